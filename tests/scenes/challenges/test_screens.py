"""Challenges, from the title screen, through input events."""

import json
from datetime import date

import pytest

from game.challenges import codes
from game.challenges.kind import Score
from game.scenes.challenges.round_the_table import HandOver
from game.scenes.challenges.standings import Standings
from game.scenes.duel.daily import daily
from game.scenes.duel.results.round_result import RoundResultScreen
from game.speech import tr
from game.storage.matches.result import WORD
from tests.scenes.bandada.playing import click_on, play_to_the_end, sit
from tests.scenes.challenges.steps import (
    click,
    make_grid,
    paste_code_of,
    play_bandada,
    play_daily,
    play_duel_hand,
)
from tests.scenes.duel.steps import go, reach


def test_three_people_and_a_child_go_round_the_table_across_a_restart(driver, launch):
    cleo = driver.app.profile.people.add("Cleo").id
    click(driver, "Daily", "Round the table", "add", ("person", cleo), ("child", cleo))
    click(driver, "start", "Ready")
    hands = [play_duel_hand(driver)]
    assert isinstance(driver.app.scene, HandOver)
    assert "Your turn, Player 2" in driver.text

    driver = launch()
    first, records = driver.app.seated[0].id, driver.app.profile.records
    click(driver, "Records", "Recent matches")
    assert ("is hidden until" in driver.text, "Step through" in driver.text) == (True, False)
    assert records.count_keys(first, WORD) == 0
    click(driver, "Back", "Daily", "Carry on round the table")
    for _ in range(2):
        driver.click("Ready")
        hands.append(play_duel_hand(driver))
    assert (hands[0] == hands[1], len(hands[2])) == (True, 8)
    assert isinstance(driver.app.scene, Standings)
    assert {"Player 1", "Player 2", "Cleo"} < set(driver.text.split(" | "))
    assert driver.text.count(" star") >= 4
    assert records.count_keys(first, WORD) > 0
    click(driver, "Menu", "Records", "Recent matches")
    assert "Cleo finished a challenge" in driver.text
    click(driver, "Standings")
    assert len(driver.app.scene.goes) == 3
    click(driver, "Back")
    click(driver, "Back", "Daily")
    assert "Carry on" not in driver.text


def test_people_are_named_and_sent_away_at_the_set_up(driver):
    first, second = driver.app.seated
    click(driver, "Daily", "Round the table", ("change", first.id))
    driver.type("Ann")
    driver.press("return")
    click(driver, "Done", ("leave", second.id))
    assert ("Ann" in driver.text, "Add a second player" in driver.text) == (True, True)
    click(driver, "add")
    assert ("Ann" in driver.text, "Player 2" in driver.text) == (False, True)


def test_a_table_that_stops_early_shows_those_who_played(driver):
    click(driver, "Daily", "Round the table", ("tab", "bandada"), "start", "Ready")
    play_bandada(driver)
    assert "rival" not in driver.text
    click(driver, "Stop here", "Stop")
    (only,) = driver.app.scene.goes
    assert f"{only.score.points} to the rival's {only.score.against}" in driver.text


def test_a_friend_pastes_the_message_plays_the_same_deal_and_replies(driver, clipboard):
    sent = sit(driver, solo=True, head_start=8, pawns=True)
    play_to_the_end(driver, lambda: click_on(driver))
    click(driver, "Challenge a friend", "OK", "Menu")
    mine, rivals = sent.state.table.totals
    assert f"{mine} to the rival's {rivals}" in clipboard[-1]
    assert "Player 1" not in clipboard[-1]

    driver.press("ctrl+v")
    driver.settle()
    assert "You have played this deal" in driver.text
    click(driver, ("name", 0), ("person", driver.app.seated[1].id))
    assert "You have one go" in driver.text
    driver.click("Start")
    assert (driver.app.scene.match.setup, driver.app.scene.match.seed) == (sent.setup, sent.seed)
    play_bandada(driver)
    assert "A tie!" in driver.text
    click(driver, "Copy a reply", "OK")
    assert codes.read(clipboard[-1]).score == (mine, rivals, False, False)

    click(driver, "Menu")
    driver.press("ctrl+v")
    click(driver, "Start")
    play_bandada(driver)
    assert ("deal seen before" in driver.text, "Your friend wins!" in driver.text) == (True, True)
    click(driver, "Copy a reply", "OK")
    assert "deal seen before" in clipboard[-1]


def test_a_code_is_typed_and_a_slip_keeps_what_was_typed(driver):
    code = "HMQE-6MWQ-W548-583N-R4YN-XD6Y"
    click(driver, "Daily", "code")
    driver.type(code.lower()[:-1])
    driver.press("return")
    assert (codes.MISTYPED in driver.text, driver.app.scene.text) == (True, code[:-1])
    driver.type(code[-1])
    driver.press("return")
    click(driver, "Start")
    driver.app.profile.content.rule_word("cat", False)
    assert not driver.app.table.live.referee.refusal("cat")


def test_a_message_is_pasted_with_the_pointer_alone(driver, clipboard):
    clipboard.append("milk, eggs")
    click(driver, "Daily", "code", "Paste")
    assert codes.NOT_FOUND in driver.text
    clipboard.append("Try this!\nHMQE-6MWQ-W548-583N-R4YN-XD6Y\nLove, Gran")
    click(driver, "Paste", "Start")
    assert driver.app.table in driver.app.scenes


def test_pasting_other_text_says_so_and_starts_nothing(driver, clipboard):
    clipboard.append("milk, eggs")
    driver.press("ctrl+v")
    assert codes.NOT_FOUND in driver.text


def test_the_daily_shows_standings_only_to_those_who_have_played(driver):
    for person in reversed(driver.app.seated):
        click(driver, "Daily", ("name", 0), ("person", person.id))
        assert "Standings" not in driver.text
        driver.click(("daily", "bandada"))
        play_bandada(driver)
        click(driver, "Menu")
    click(driver, "Daily", "Standings")
    dailies = {each.sitting.daily for each in driver.app.scene.goes}
    assert (len(driver.app.scene.goes), dailies) == (2, {date.today().isoformat()})


def test_one_who_gave_up_the_daily_sees_the_standings_too(driver):
    click(driver, "Daily", ("daily", "duel"))
    driver.app.go_home()
    click(driver, "saves", "Discard", "Discard", "Daily", "Standings")
    assert ("Nobody finished" in driver.text, "Gave up" in driver.text) == (True, True)


def test_the_command_line_gives_and_opens_codes(driver, command, tmp_path):
    sit(driver, solo=True)
    play_to_the_end(driver, lambda: click_on(driver))
    driver.app.profile.matches.flush()
    assert command("export", tmp_path / "out").status == 0
    (file,) = (tmp_path / "out" / "finished").iterdir()
    code = json.loads(command("replay", "--json", file).out)["code"]
    picture = tmp_path / "a.png"
    assert (
        command("challenge", code.lower(), "--screenshot", picture, "--size", "800x450").status == 0
    )
    assert picture.exists()
    bad = command("challenge", code[1:], "--screenshot", picture)
    assert (bad.status, codes.MISTYPED in bad.err) == (2, True)


def test_the_daily_of_another_language_is_another_deal_with_its_own_standings(driver):
    app = driver.app
    for person in reversed(app.seated):
        app.profile.people.seat(0, person)
        app.profile.matches.finish(daily(app, date.today()))
    app.remember(word_language="es")
    click(driver, "Daily", ("daily", "duel"), "Ready")
    for _ in range(3):
        make_grid(driver)
    click(driver, "Menu", "Daily", "Standings")
    first = driver.text
    click(driver, "hand")
    assert ("Grid 1 of 3" in first, "Grid 2 of 3" in driver.text) == (True, True)
    (only,) = app.scene.goes
    assert (only.sitting.match.setup.language, only.score.seen) == ("es", False)


def test_a_friends_challenge_is_offered_in_the_screens_language(driver, clipboard):
    paste_code_of(driver, clipboard, daily(driver.app, date(2020, 1, 1)).match)
    click(driver, "Start")
    driver.app.speak("fr")
    driver.app.go_home()
    driver.settle()
    assert tr("A challenge from a friend") in driver.text
    assert "friend" not in driver.text


def test_a_table_by_the_clock_says_what_a_hint_costs_and_ranks_it_so(driver):
    driver.app.remember(**{"table stars": False})
    click(driver, "Daily", "Round the table", "start", "Ready")
    assert "hint or dispute ranks below" in driver.text
    click(driver, "Ready")
    go(driver)
    driver.press("ctrl+h")
    make_grid(driver)
    click(driver, "Ready", "Ready")
    go(driver)
    driver.wait(60, step=1)
    make_grid(driver)
    slow, helped = driver.app.scene.goes
    assert (helped.score.helped, helped.score.against < slow.score.against) == (True, True)


@pytest.mark.parametrize("game", ["duel", "bandada"])
@pytest.mark.parametrize("is_begun", [False, True])
@pytest.mark.parametrize("today", [date(2026, 12, 30), date(2027, 1, 2)])
def test_the_code_of_todays_daily_is_that_daily_and_ends_in_a_reply(
    driver, launch, clipboard, monkeypatch, game, is_begun, today
):
    day = type("Day", (date,), {"today": staticmethod(lambda: today)})
    for module in ("scenes.challenges.friend", "scenes.menus.daily", "storage.matches.saves"):
        monkeypatch.setattr(f"game.{module}.date", day)
    if is_begun:
        click(driver, "Daily", ("daily", game))
        driver.app.go_home()
    paste_code_of(
        driver, clipboard, driver.app.games[game].screens().daily(driver.app, today).match
    )
    assert ("counts for both" in driver.text) is not is_begun
    click(driver, "start")
    driver = launch()
    click(driver, "continue")
    play_daily(driver, game)
    assert "Your friend" in driver.text
    click(driver, "Copy a reply", "OK", "Your result")
    assert ("Streak: 1" in driver.text, codes.read(clipboard[-1]).score.seen) == (True, False)
    (result,) = driver.app.profile.records.results()
    assert result.daily == today.isoformat()


def test_a_reply_is_compared_with_the_go_that_was_sent(driver, clipboard):
    sent = sit(driver, solo=True)
    play_to_the_end(driver, lambda: click_on(driver))
    click(driver, "Menu")
    paste_code_of(driver, clipboard, sent)
    click(driver, "Compare")
    (mine,) = (each for each in driver.app.scene.goes if each.sitting)
    assert (mine.score, driver.app.profile.records.count()) == (Score(*sent.state.table.totals), 1)


@pytest.mark.parametrize("by_stars", [True, False])
def test_a_stuck_player_gives_up_a_grid_and_the_table_goes_on(driver, by_stars):
    driver.app.remember(**{"table stars": by_stars})
    click(driver, "Daily", "Round the table", "start", "Ready", "Ready")
    go(driver)
    driver.click(("tool", 0, "give up"))
    assert "no second try" in driver.text
    click(driver, "Give up")
    reach(driver, RoundResultScreen)
    click(driver, "next", "Ready")
    play_duel_hand(driver)
    assert "Player 2 wins!" in driver.text
    click(driver, "Challenge a friend")
    driver.settle()
    assert "The message is copied" in driver.text


def test_somebody_else_goes_first_and_an_absent_one_leaves_no_result(driver):
    click(driver, "Daily", "Round the table", "start", ("turn", 1))
    assert "Your turn, Player 2" in driver.text
    click(driver, "Ready")
    play_duel_hand(driver)
    assert "Your turn, Player 1" in driver.text
    click(driver, "Stop here", "Stop")
    (result,) = driver.app.profile.records.results()
    assert (result.names, driver.app.profile.matches.unfinished()) == (("Player 2",), [])


def test_a_go_that_is_left_at_its_last_result_is_not_shown_to_the_next(driver, launch):
    click(driver, "Daily", "Round the table", "start", "Ready", "Ready")
    make_grid(driver, go_on=False)
    assert "Finish my go" in driver.text
    click(driver, ("word", 0))
    if "Which word" in driver.text:
        click(driver, next(iter(driver.app.scene.controls.all)))
    assert ("Strike once" in driver.text, "for good" in driver.text) == (True, False)
    driver = launch()
    click(driver, "continue")
    assert "Your turn, Player 2" in driver.text
    driver = launch()
    assert "Player 2, round the table" in driver.text


def test_no_score_of_an_earlier_go_is_in_records_or_the_saved_matches(driver):
    click(driver, "Daily", "Round the table", ("tab", "bandada"), "start", "Ready")
    play_bandada(driver)
    click(driver, "Back", "Records", ("tab", "bandada"))
    assert "will be charted here" in driver.text
    assert {part for part in driver.text.split(" | ") if part.isdigit()} == {"0"}
    click(driver, "Back", "saves")
    assert not any(part.isdigit() for part in driver.text.split(" | "))
