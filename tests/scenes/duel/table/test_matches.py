"""Whole matches and rounds, in every mode, through input events."""

import pygame
import pytest

from game.rules.duel import STUCK_AFTER_MS, Concede, Contest, Place, Stuck, Wait
from game.scenes.duel.drawing.layout import resting_place
from game.scenes.duel.results.match_result import MatchResult
from game.scenes.duel.results.replay import DuelReplay
from game.scenes.duel.results.round_result import RoundResultScreen
from game.scenes.menus.pause import Pause
from tests.rules.duel.rounds import GOOD
from tests.scenes.duel.steps import go, reach, start, start_against_level
from tools.duel_players import by_keyboard, by_pad, by_pointer, face_point, plan_for


def test_a_whole_match_with_the_two_seats_events_interleaved(driver, act):
    driver.app.change_settings(reduced_motion=True)
    table = start(driver)
    for winner in [1, 0, 1] + [0] * 9:
        mouse, keyboard = table.builders
        act(
            by_pointer(driver, mouse, plan_for(mouse)),
            by_keyboard(driver, keyboard, plan_for(keyboard)),
        )
        driver.press("return") if winner else driver.click(("tool", 0, "bananas"))
        reach(driver, RoundResultScreen)
        assert f"Player {winner + 1} takes the card" in driver.text
        driver.click("next")
        if "Try Fresh words?" in driver.text:
            driver.click("No, thanks")
        if driver.app.scene is table:
            go(driver)
    assert isinstance(driver.app.scene, MatchResult)
    assert "Player 1 wins!" in driver.text
    assert driver.app.profile.records.results()[0].scores == (10, 2)
    driver.click("Step through")
    assert isinstance(driver.app.scene, DuelReplay)
    driver.click("Next result")
    assert "Player 2 takes the card" in driver.text
    driver.click("Back")
    driver.click("Rematch")
    assert "Player 1: 12 cubes, 2 pinned\nPlayer 2: 10 cubes" in driver.text
    driver.click("Play these hands")
    assert [len(board.cubes) for board in go(driver).live.round.boards] == [12, 10]
    assert go(driver).live.state.cards == (0, 0)


@pytest.mark.parametrize(
    ("mode", "its_own"),
    [
        ("classic", "Classic"),
        ("themed", "Theme: "),
        ("rollin", "Roll loose"),
        ("rhyme", "Rhymes: +0"),
    ],
)
def test_a_pad_joins_at_set_up_and_wins_a_round(driver, plug_pad, act, mode, its_own):
    pad = plug_pad()
    driver.click("duel")
    pad.press("x")
    assert "Pad 1" in driver.text
    driver.click("Back")
    table = start(driver, mode)
    assert its_own in driver.text
    act(by_pad(pad.tap, table.race.seats[1], plan_for(table.builders[1])), seconds=0.25)
    pad.press("y")
    reach(driver, RoundResultScreen)
    assert "Player 2 takes" in driver.text


def test_as_rolled_ends_by_count(driver, sit, type_grid):
    table = sit(mode="as-rolled")
    type_grid(table.builders[1], cubes=6)
    driver.wait(STUCK_AFTER_MS / 1000, step=5)
    driver.click(("tool", 0, "stuck"))
    assert "frozen" in driver.text
    driver.press("ctrl+s")
    reach(driver, RoundResultScreen)
    assert "6 cubes to 0" in driver.text


def test_a_roll_hides_the_letter_until_it_lands(driver, sit):
    table = sit(mode="rollin")
    builder = table.builders[0]
    driver.down(face_point(builder, 0, "q"))
    driver.up(face_point(builder, 0, "q"))
    driver.drag(face_point(builder, 0), builder.camera.box_of((0, 0)).centre)
    assert (builder.board.cubes[0].rolls, builder.board.grid) == (1, {})

    def on_top():
        place = resting_place(builder.layout.slots[0])
        return [text for text, box, _ in driver.app.writings if place.inset(15).holds(box.centre)]

    assert on_top() == []
    driver.wait(0.7)
    driver.settle()
    assert on_top() == [builder.board.cubes[0].top.upper()]


def test_a_word_is_put_to_the_table_with_the_boards_hidden(driver, sit, type_grid):
    table = sit(mode="themed", theme="money")
    type_grid(table.builders[1])
    driver.press("return")
    assert "No word fits the theme." in driver.text
    driver.press("tab", "return")
    stopped_at = table.live.round.ms
    driver.click(("pick", "nest"))
    assert "Player 1 decides." in driver.text
    driver.wait(1)
    driver.press("right", "return")  # The caller's own keys cannot agree.
    driver.click("Yes")
    reach(driver, RoundResultScreen)
    assert "Player 2 takes the card" in driver.text
    assert table.live.round.ms == stopped_at


@pytest.mark.parametrize("mode", ["classic", "as-rolled", "rollin", "rhyme", "themed"])
def test_taking_turns_against_the_clock(driver, sit, type_grid, mode):
    theme = "birds" if mode == "themed" else None
    table = sit(seats=("both", "both"), contest=Contest.TURNS, mode=mode, theme=theme)
    for seat, cubes in ((0, 12), (1, 3)):
        driver.until(lambda seat=seat: f"Your turn, Player {seat + 1}" in driver.text)
        driver.click("Ready")
        go(driver)
        type_grid(table.builders[seat], cubes=cubes)
        driver.key("return")
    reach(driver, RoundResultScreen)
    first, second = table.live.round.boards
    assert (len(second.grid), second.ms) == (3, first.ms)
    assert "Player 1 takes the card" in driver.text


@pytest.mark.parametrize("mode", ["classic", "themed", "as-rolled", "rollin", "rhyme"])
def test_the_computer_builds_cube_by_cube_to_a_result(driver, mode):
    driver.app.change_settings(reduced_motion=True)
    table = start_against_level(driver, ("duel_level", -1), mode)
    counts = set()
    driver.until(lambda: counts.add(len(table.builders[1].board.grid)) or table.live.round.result)
    assert table.live.round.result.winner == 1
    assert counts >= set(range(8))


def test_the_computer_gives_up_hopeless_cubes_while_frames_keep_coming(driver, sit):
    table = sit(GOOD, "qqqqqqzzzzzz", seats=("both", "computer:expert"))
    driver.until(lambda: table.builders[1].board.wants_deal, seconds=120)
    driver.press("b")
    assert table.builders[0].board.grid
    assert "Asks for a new deal" in driver.text


def test_a_race_comes_back_paused_after_a_restart(driver, launch):
    table = start(driver)
    driver.press(table.builders[1].board.cubes[0].top)
    driver.wait(7.3)
    driver.post(pygame.QUIT)
    driver.wait()
    left = table.live.state
    again = launch()
    again.press("return")
    reach(again, Pause)
    assert again.app.scenes[1].live.state == left
    assert left.current.ms > 7000


@pytest.mark.parametrize("mode", ["classic", "rollin"])
def test_leaving_the_table_neither_stalls_the_computer_nor_changes_its_mind(driver, mode):
    app, rounds = driver.app, []
    app.change_settings(reduced_motion=True)
    app.remember(duel_level="hard")
    for visit_ms in (200_000, 4000):
        live = start_against_level(driver, mode).live
        live.play(Place(0, 0, (0, 0)))
        while not live.round.result:
            assert live.round.ms < 200_000
            due = live.round.ms + visit_ms
            driver.until(lambda live=live, due=due: live.round.result or live.round.ms >= due)
            app.go_home()
            app.resume(app.profile.matches.unfinished()[0])
            live = app.scene.live
            driver.wait(0.5)
            if not live.round.result:
                driver.click("Resume")
        rounds.append(live.round)
        app.go_home()
        driver.wait()
    stayed, left = rounds
    assert left.boards[1].grid == stayed.boards[1].grid
    assert left.ms == pytest.approx(stayed.ms, rel=0.1)


@pytest.mark.parametrize(
    ("cubes", "task"),
    [(0, "no grid. Make any"), (6, "6 cubes left. Leave fewer"), (11, "1 cube left. Leave fewer")],
)
def test_the_second_player_is_told_what_beats_one_who_got_stuck(
    driver, sit, type_grid, cubes, task
):
    rows = "banana i.e... r.t... d.s..."
    table = sit(rows, seats=("both", "both"), contest=Contest.TURNS, mode="as-rolled")
    driver.wait(1)
    driver.click("Ready")
    type_grid(go(driver).builders[0], rows, cubes)
    for move in (Wait(STUCK_AFTER_MS), Stuck(0)):
        table.live.play(move)
    driver.until(lambda: "Your turn, Player 2" in driver.text)
    assert f"Player 1 got stuck with {task} to take the card." in driver.text


@pytest.mark.parametrize(("mode", "shown"), [("classic", True), ("as-rolled", False)])
def test_catch_up_is_noted_only_where_it_has_changed_a_hand(driver, sit, mode, shown):
    table = sit(mode=mode, catch_up=True)
    assert "Harder while ahead" not in driver.text
    table.live.play(Concede(1))
    reach(driver, RoundResultScreen)
    driver.click("next")
    go(driver)
    assert ("Harder while ahead" in driver.text) == shown


def test_the_computers_move_is_drawn_in_the_frame_that_makes_it(driver, sit, monkeypatch):
    table = sit(seats=("mouse", "computer:expert"))
    computer, drawn, draw = table.builders[1], [], table.draw
    monkeypatch.setattr(table, "draw", lambda on: (drawn.append(computer.board.grid), draw(on)))
    while len(computer.board.grid) < 3:
        before = computer.board.grid
        driver.wait()
        assert computer.board.grid == before or drawn[-1] == computer.board.grid


def test_go_is_not_called_again_when_the_board_is_cleared(driver, sit, type_grid):
    table = sit()
    type_grid(table.builders[1], cubes=1)
    driver.wait(1)
    driver.key("delete")
    driver.wait()
    assert not table.builders[1].board.grid
    assert "Go!" not in driver.text


def test_alone_against_the_computer_a_dispute_says_what_it_costs(driver, sit, type_grid):
    table = sit(mode="themed", theme="money", seats=("keyboard", "computer:easy"))
    type_grid(table.builders[0])
    driver.press("return", "tab", "return")
    driver.click(("pick", "nest"))
    assert "this round sets no record" in driver.text
