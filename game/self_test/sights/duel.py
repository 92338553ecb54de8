"""Duel's screens, in each state that is worth a look."""

import math
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from game.rivals.duel import could_have_made, deal, pecking_order, three_star_grid
from game.rivals.thinking import finish
from game.rules import duel
from game.rules.core import Match, Seat
from game.scenes.app import App
from game.scenes.duel.daily import daily
from game.scenes.duel.lesson import Lesson
from game.scenes.duel.model.builder import Remark
from game.scenes.duel.model.live_match import DuelSitting, LiveMatch
from game.scenes.duel.pecking_order.screen import PeckingOrder, match_against
from game.scenes.duel.results.between_rounds import CubesAndHelp
from game.scenes.duel.results.disputes import ask_about_rhyme, ask_for_ruling
from game.scenes.duel.results.match_result import finish_match
from game.scenes.duel.results.replay import DuelReplay
from game.scenes.duel.seat_options import form_alone
from game.scenes.duel.set_up.screen import DuelSetUp
from game.scenes.duel.table.hints import ask_for_hint
from game.scenes.duel.table.screen import DuelTable
from game.scenes.duel.table.tables import table_for
from game.scenes.menus.dropped_file import practise
from game.self_test.sights import Sight
from game.speech import tr
from game.storage import Sitting
from game.storage.matches.new_duel import duel_players, duel_setup
from game.words import ENGLISH_WORDS

_PEOPLE = ("mouse", "keyboard")
_MIXED = duel.Mode(duel.Faces.FIXED, themed=True, rhymes=True)


def _set_up(app: App, more: str = "", **choices: str) -> None:
    app.remember(**choices)
    app.push(screen := DuelSetUp(app))
    if more:
        screen.open_more(more)


def _table(
    app: App,
    mode: duel.Mode = duel.MODES["classic"],
    kinds: tuple[str, ...] = _PEOPLE,
    **setup: Any,
) -> DuelTable:
    rules = duel_setup(mode, ["fruit-and-veg"], **setup)
    players = duel_players(app.seated, kinds, any(each.pins for each in rules.handicaps))
    return _at_go(app, Sitting(Match(duel.RULES, rules, 7), players))


def _at_go(app: App, sitting: DuelSitting) -> DuelTable:
    table = table_for(app, sitting)
    table.live.play(finish(deal(table.live.state, table.live.referee)))
    app.push(table)
    while not table.racing and app.scene is table:
        table.update(1)
    return table


def _build(live: LiveMatch, seat: Seat, cubes: int = 12) -> None:
    """Lay out so many cubes of a good grid."""
    found = finish(could_have_made(live.view(seat), live.referee))
    for cube, cell, letter in found.placements[:cubes]:
        rolled = live.state.setup.mode.faces is duel.Faces.REROLL
        live.play(duel.Place(seat, cube, cell, None if rolled else letter))


def _race(app: App, mode: duel.Mode = duel.MODES["classic"], **setup: Any) -> DuelTable:
    table = _table(app, mode, **setup)
    table.live.play(duel.Wait(42_000))
    for seat in table.live.round.building:
        _build(table.live, seat, 7 - 2 * seat)
        table.builders[seat].point_at(max(table.builders[seat].board.grid, default=(0, 0)))
        table.builders[seat].point_at(table.builders[seat].free_cell)
    return table


def _refused(app: App) -> None:
    table = _race(app, handicaps=(duel.Handicap(5, True), duel.Handicap(4)), cards=20)
    for cube in range(12):
        table.live.play(duel.Place(0, cube, (cube + 2 if cube > 8 else cube, 9)))
        table.live.play(duel.Place(1, cube, (9, cube) if cube < 11 else (5, 5)))
    for builder in table.builders:
        builder.point_at((9, 9))
        builder.call_bananas()


def _crowded(app: App) -> None:
    """The most buttons that a seat can have."""
    child = duel.Handicap(hand=8, hints=True)
    for builder in _race(app, _MIXED, handicaps=(child, child)).builders:
        builder.say(Remark(tr("No word fits the theme."), topic=duel.Flaw.THEME.value))


def _called(
    app: App, mode: duel.Mode = duel.MODES["classic"], slip: bool = False, **setup: Any
) -> DuelTable:
    table = _race(app, mode, **setup)
    live = table.live
    _build(live, 0)
    cubes = enumerate(live.round.boards[0].cubes)
    for wrong in (duel.Turn(0, index, face) for index, cube in cubes for face in cube.faces):
        if slip and table.builders[0].verdict.valid:
            live.play(wrong)
    live.play(duel.call(live.view(0), live.referee))
    return table


def _result(app: App, mode: duel.Mode = duel.MODES["classic"], slip: bool = False) -> None:
    _called(app, mode, slip).end_round()


def _rhymes(app: App, dispute: bool = False) -> None:
    table = _called(app, duel.MODES["rhyme"])
    words = [word.text for word in table.builders[0].verdict.words]
    table.live.play(duel.Overrule(duel.Question.RHYME, (words[0], words[-1])))
    table.end_round()
    if dispute:
        ask_about_rhyme(table.live, 0, words)


def _counted(app: App) -> None:
    table = _race(app, duel.MODES["as-rolled"])
    for move in (duel.Wait(duel.STUCK_AFTER_MS), duel.Stuck(0), duel.Stuck(1)):
        table.live.play(move)
    table.end_round()


def _hopeless(app: App) -> None:
    """This seed deals a Q that no word takes."""
    rules = duel_setup(duel.MODES["as-rolled"], ())
    table = _at_go(app, Sitting(Match(duel.RULES, rules, 30), duel_players(app.seated, _PEOPLE)))
    _build(table.live, 0)
    _build(table.live, 1, 5)
    for move in (duel.Wait(duel.STUCK_AFTER_MS), duel.Stuck(0), duel.Stuck(1)):
        table.live.play(move)
    table.end_round()


def _finished(app: App, replay: bool = False) -> None:
    live = _called(app, cards=1).live
    live.play(duel.Settle())
    finish_match(app, live.sitting)
    if replay:
        app.push(screen := DuelReplay(app, live.sitting))
        screen.next_result()


def _ladder(app: App, hints: int = 0) -> None:
    """A child against a grown-up with pins."""
    child = duel.Handicap(3, True, hand=8, hints=True, forgiven=True)
    table = _table(app, handicaps=(child, duel.Handicap(pins=4)), catch_up=True)
    sitting = table.live.sitting
    sitting.players = (replace(sitting.players[0], mark_words=True), sitting.players[1])
    _build(table.live, 1, 5)
    for _ in range(hints):
        ask_for_hint(table, table.builders[0])
        table.ponder(math.inf)


def _gaps(app: App) -> None:
    if race := _table(app).race:
        for letter in "house":
            race.seats[1].speller.spell(letter)


def _win_rounds(table: DuelTable, rounds: int) -> None:
    """Seat 0 wins so many rounds, and the last one is left at its result."""
    live = table.live
    for number in range(rounds):
        if number:
            live.play(duel.Settle())
            live.play(finish(deal(live.state, live.referee)))
        live.play(duel.Wait(31_000 - 2_300 * number))
        _build(live, 0)
        live.play(duel.call(live.view(0), live.referee))


def _course(app: App, course: duel.Course, rounds: int = 0, end: bool = False) -> None:
    setup = duel_setup(duel.Mode(), (), contest=duel.Contest.PRACTICE, course=course)
    day = "2030-01-01" if course is duel.Course.DAILY else None
    table = _at_go(
        app, Sitting(Match(duel.RULES, setup, 7), duel_players(app.seated, ["both"]), day)
    )
    _win_rounds(table, rounds)
    live = table.live
    if end and not day:
        for move in (
            duel.Settle(),
            finish(deal(duel.apply(live.state, duel.Settle()), live.referee)),
            duel.Wait(10**6),
        ):
            live.play(move)
    if end:
        live.play(duel.Settle())
        finish_match(app, live.sitting)
    elif rounds:
        table.end_round()


def _new_best(app: App, more: bool = False) -> None:
    table = _table(app, handicaps=(duel.Handicap(pins=3), duel.Handicap(hand=7)))
    _win_rounds(table, 2)
    table.end_round()
    if more:
        app.push(CubesAndHelp(table.live))


def _against_bird(app: App, number: int, rounds: int, end: bool = False) -> DuelTable:
    table = _at_go(app, match_against(app, pecking_order()[number], 7))
    _win_rounds(table, rounds)
    if end:
        table.live.play(duel.Settle())
        finish_match(app, table.live.sitting)
    return table


def _spent_words(app: App) -> None:
    sitting = _against_bird(app, 4, 2).live.sitting
    sitting.match.play(duel.Settle())
    _build(_at_go(app, sitting).live, 0, 5)


def _tree(app: App, wins: int = 0) -> None:
    for number in (0, 2, 4)[:wins]:
        _against_bird(app, number, 3, end=True)
    app.push(PeckingOrder(app))


def _stars(app: App, grids: int, end: bool = False, called: bool = True) -> None:
    """The first grid is an ordinary one, and any after it earn three stars."""
    table = _at_go(app, daily(app, date(2030, 1, 3)))
    live = table.live
    for number in range(grids):
        if number:
            live.play(duel.Settle())
            live.play(finish(deal(live.state, live.referee)))
        search = three_star_grid if number else could_have_made
        for placement in (
            grid.placements if (grid := finish(search(live.view(0), live.referee))) else ()
        ):
            live.play(duel.Place(0, *placement))
        if called:
            live.play(duel.call(live.view(0), live.referee))
    if end:
        live.play(duel.Settle())
        finish_match(app, live.sitting)
    elif called:
        table.end_round()


def _childs_lesson(app: App, won: bool = False) -> None:
    form_alone(app).change(hand=8, find_letters=True, mark_words=True, hints=True, forgiven=True)
    app.push(lesson := Lesson(app))
    if won:
        lesson.end_round()


def _practising(app: App) -> None:
    practise(app, ["watermelon"], ENGLISH_WORDS)
    app.draw()
    if start := app.scene.controls.all[0].press:
        start()


SIGHTS: dict[str, Sight] = {
    "practising": _practising,
    "set-up": _set_up,
    "set-up-computer": partial(_set_up, duel_company="computer"),
    "set-up-practice": partial(_set_up, duel_company="practice"),
    "house-rules": partial(_set_up, more="match", duel_mode="house"),
    "set-up-expert": partial(
        _set_up, duel_company="computer", duel_level="expert", duel_free_level="True"
    ),
    "more-computer": partial(
        _set_up, more="match", duel_company="computer", duel_free_level="True", duel_mode="house"
    ),
    "more-pecking-order": partial(_set_up, more="players", duel_company="computer"),
    "set-up-climb": partial(_set_up, duel_company="climb"),
    "more-players": partial(_set_up, more="players", duel_company="race"),
    "more-devices": partial(_set_up, more="devices", duel_company="race"),
    "ladder": _ladder,
    "hint": partial(_ladder, hints=2),
    "gaps": _gaps,
    "touch": partial(_race, kinds=("mouse", "touch")),
    "daily-briefing": lambda app: app.play(daily(app, date(2030, 1, 2))),
    "daily": partial(_course, course=duel.Course.DAILY),
    "daily-medal": partial(_course, course=duel.Course.DAILY, rounds=3, end=True),
    "climb": partial(_course, course=duel.Course.CLIMB),
    "climb-result": partial(_course, course=duel.Course.CLIMB, rounds=2),
    "climb-over": partial(_course, course=duel.Course.CLIMB, rounds=3, end=True),
    "result-best": _new_best,
    "cubes-and-help": partial(_new_best, more=True),
    **{mode: partial(_race, mode=rules) for mode, rules in duel.MODES.items()},
    "house": partial(_race, mode=_MIXED, handicaps=(duel.Handicap(3), duel.Handicap(4))),
    "pads": partial(_race, kinds=("pad", "pad")),
    "computer": partial(_race, kinds=("mouse", "computer:expert")),
    "practice": partial(_race, mode=_MIXED, kinds=("mouse",), contest=duel.Contest.PRACTICE),
    "turns": partial(_table, kinds=("both", "both"), contest=duel.Contest.TURNS),
    "refused": _refused,
    "crowded": _crowded,
    "paused": lambda app: _race(app).pause(),
    "result": partial(_result, mode=duel.MODES["themed"]),
    "result-bad-word": partial(_result, slip=True),
    "result-rhymes": _rhymes,
    "result-count": _counted,
    "result-no-grid": _hopeless,
    "dispute": partial(_rhymes, dispute=True),
    "winner": _finished,
    "replay": partial(_finished, replay=True),
    "ruling": lambda app: ask_for_ruling(_called(app).live, "fone", None),
    "tree": _tree,
    "tree-climbed": partial(_tree, wins=3),
    "spent-words": _spent_words,
    "result-bird": lambda app: _against_bird(app, 0, 1).end_round(),
    "bird-beaten": partial(_against_bird, number=0, rounds=3, end=True),
    "stars": partial(_stars, grids=1, called=False),
    "stars-result": partial(_stars, grids=1),
    "stars-medal": partial(_stars, grids=3, end=True),
    "lesson-child": _childs_lesson,
    "lesson-won": partial(_childs_lesson, won=True),
    "lesson": lambda app: app.push(Lesson(app)),
}
