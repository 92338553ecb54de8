"""Challenges, from the title screen, through input events."""

import json
from datetime import date

import pytest

from game.challenges import codes
from game.challenges.kind import Challenge, Score
from game.rivals.thinking import finish
from game.scenes.challenges.round_the_table import HandOver
from game.scenes.challenges.standings import Standings
from game.scenes.duel.daily import daily
from game.scenes.duel.results.round_result import RoundResultScreen
from game.speech import tr
from game.storage.matches.result import WORD
from tests.scenes.bandada.playing import click_on, play_to_the_end, sit
from tests.scenes.duel.steps import go, reach
from tools.duel_players import by_keyboard, plan_for


@pytest.fixture(autouse=True)
def clipboard(driver, monkeypatch):
    driver.app.change_settings(reduced_motion=True)
    held = [""]
    monkeypatch.setattr("pygame.scrap.put_text", held.append)
    monkeypatch.setattr("pygame.scrap.get_text", lambda: held[-1])
    return held


def click(driver, *targets):
    for target in targets:
        driver.settle()
        driver.click(target)


def play_bandada(driver):
    table = driver.app.scene
    while driver.app.scene is table:
        driver.until(lambda: driver.app.scene is not table or table.turn or table.main_button())
        if driver.app.scene is table:
            click_on(driver)
    driver.wait(1)


def play_duel_hand(driver):
    """Returns the hand that was dealt."""
    driver.wait()
    driver.click("Ready")
    return make_grid(driver)


def make_grid(driver):
    builder = go(driver).builders[0]
    hand = builder.board.cubes
    for _ in by_keyboard(driver, builder, plan_for(builder)):
        driver.wait(0.1)
    driver.press("return")
    reach(driver, RoundResultScreen)
    driver.click("next")
    driver.wait(1)
    return hand


def test_three_people_and_a_child_go_round_the_table_across_a_restart(driver, launch):
    people = driver.app.profile.people
    people.remember(people.add("Cleo").id, duel_hand=8, duel_hints=True, duel_forgiven=True)
    cleo = people.named("Cleo").id
    people.remember(cleo, duel_find_letters=True, duel_mark_words=True)
    click(driver, "Daily", "Round the table", "add", ("person", cleo), "start", "Ready")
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
    click(driver, "Back", "Daily")
    assert "Carry on" not in driver.text


def test_a_table_that_stops_early_shows_those_who_played(driver):
    click(driver, "Daily", "Round the table", ("tab", "bandada"), "start", "Ready")
    play_bandada(driver)
    assert " to " not in driver.text
    click(driver, "Stop here", "Stop")
    (only,) = driver.app.scene.goes
    assert f"{only.score.points} to {only.score.against}" in driver.text


def test_a_friend_pastes_the_message_plays_the_same_deal_and_replies(driver, clipboard):
    sent = sit(driver, solo=True, head_start=8, pawns=True)
    play_to_the_end(driver, lambda: click_on(driver))
    click(driver, "Challenge a friend", "OK", "Menu")
    mine, rivals = sent.state.table.totals
    assert f"{mine} to {rivals}" in clipboard[-1]
    assert "Player 1" not in clipboard[-1]

    driver.press("ctrl+v")
    driver.settle()
    assert "You have seen this deal" in driver.text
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
    assert (codes.MISTYPED in driver.text, driver.app.scene.text) == (True, code.lower()[:-1])
    driver.type(code[-1])
    driver.press("return")
    click(driver, "Start")
    driver.app.profile.content.rule_word("cat", False)
    assert not driver.app.table.live.referee.refusal("cat")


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
    (only,) = app.scene.goes
    assert (only.sitting.match.setup.language, only.score.seen) == ("es", False)


def paste_code_of(driver, clipboard, match):
    challenge = Challenge(match.rules.name, match.setup, match.seed)
    mark = finish(codes.fingerprint(challenge))
    clipboard.append(codes.write(codes.Dare(challenge, Score(3, 600), mark)))
    driver.press("ctrl+v")
    driver.settle()


def test_a_code_of_an_unfinished_daily_continues_it_and_does_not_give_it_up(driver, clipboard):
    app = driver.app
    click(driver, "Daily", ("daily", "duel"))
    begun = app.table.live.sitting
    app.go_home()
    paste_code_of(driver, clipboard, begun.match)
    click(driver, "Start")
    assert (app.table.live.sitting.id, app.profile.records.count()) == (begun.id, 0)


@pytest.mark.parametrize("game", ["duel", "bandada"])
def test_an_unfinished_go_at_a_dailys_code_is_no_free_look_at_the_daily(driver, clipboard, game):
    app = driver.app
    paste_code_of(driver, clipboard, app.games[game].screens().daily(app, date.today()).match)
    click(driver, "Start")
    (looked,) = app.profile.matches.unfinished()
    app.go_home()
    click(driver, "Daily", ("daily", game))
    assert [save.id for save in app.profile.matches.unfinished()] == [looked.id]
    assert app.table in app.scenes


def test_an_invitation_warns_of_an_unfinished_ordinary_game_on_its_deal(driver, clipboard):
    sit(driver, solo=True)
    match = driver.app.scene.match
    while not driver.app.profile.matches.unfinished():
        driver.until(lambda: driver.app.scene.turn)
        click_on(driver)
    driver.app.go_home()
    paste_code_of(driver, clipboard, match)
    assert "You have seen this deal" in driver.text


def test_a_friends_challenge_is_offered_in_the_screens_language(driver, clipboard):
    paste_code_of(driver, clipboard, daily(driver.app, date.today()).match)
    click(driver, "Start")
    driver.app.speak("fr")
    driver.app.go_home()
    driver.settle()
    assert tr("A challenge from a friend") in driver.text
    assert "friend" not in driver.text


def test_records_do_not_replay_todays_daily_to_someone_who_has_yet_to_play_it(driver):
    first, second = driver.app.seated
    click(driver, "Daily", ("daily", "bandada"))
    play_bandada(driver)
    click(driver, "Menu", "Records", "Recent matches")
    for person, is_offered in ((second, False), (first, True)):
        click(driver, "who", ("person", person.id))
        assert ("Step through" in driver.text, "Same deal" in driver.text) == (is_offered,) * 2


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
