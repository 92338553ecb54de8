"""Duel's part in challenges: what can be chosen round the table, and how a go is shown."""

from dataclasses import replace
from typing import Any

from game.rules.duel import (
    DAILY_PINS,
    MODE_NAMES,
    MODES,
    Contest,
    Course,
    Handicap,
    Setup,
    stars_won,
)
from game.scenes.app import App, ChallengeScreens
from game.scenes.common.choice import Choice
from game.scenes.duel.daily import STAR_MODES, hand_of, seed_on
from game.scenes.duel.drawing.pieces import clock, draw_stars, still_grid
from game.scenes.duel.model.live_match import DuelSitting
from game.scenes.duel.results.match_result import MatchResult
from game.scenes.duel.seat_options import form_alone
from game.speech import tr, tr_n
from game.storage import Person, Player
from game.storage.matches.new_duel import duel_setup
from game.ui import LABEL, Box, Canvas
from game.ui.colours import MIST
from game.words import shipped_themes


def _table_choices(app: App) -> dict[str, Choice[Any]]:
    hands = {
        count: tr_n("{count} hand", "{count} hands", count)
        for count in range(1, len(DAILY_PINS) + 1)
    }
    ways = {True: tr("Stars, for long words"), False: tr("The clock")}
    return {
        tr("Hands"): Choice(app, "table hands", hands, 1),
        tr("Judged by"): Choice(app, "table stars", ways, True),
        tr("Mode"): Choice(
            app, "table mode", {mode: tr(MODE_NAMES[mode]) for mode in STAR_MODES}, "classic"
        ),
    }


def _table_setup(app: App) -> Setup:
    hands, by_stars, mode = (choice.value for choice in _table_choices(app).values())
    return duel_setup(
        MODES[mode],
        shipped_themes(app.word_language),
        language=app.word_language,
        cards=hands,
        contest=Contest.PRACTICE,
        course=Course.DAILY,
        by_stars=by_stars,
    )


def _own_setup(app: App, person: Person, setup: Setup) -> Setup:
    return replace(setup, handicaps=(hand_of(form_alone(app, person)), Handicap()))


def _players(app: App, person: Person) -> tuple[Player, ...]:
    form = form_alone(app, person)
    return (form.options.given_to(form.player),)


def _draw_go(canvas: Canvas, box: Box, sitting: DuelSitting, hand: int) -> None:
    """One grid, with its stars or its time below it."""
    state = sitting.match.state
    note, grid = box.cut_bottom(36, 6)
    past = state.rounds[hand] if hand < len(state.rounds) else None
    if past:
        board = past.boards[0]
        pins = [cube.cell for cube in board.cubes if cube.pinned]
        still_grid(canvas, grid, board.grid, most=54, pins=pins)
    if not (past and past.winning_words(0)):
        canvas.text(tr("No grid"), note, LABEL, MIST)
    elif state.setup.by_stars:
        draw_stars(canvas, note.middle(120, 34), stars_won(past))
    else:
        canvas.text(clock(past.ms), note, LABEL)


def _draw_child(app: App, canvas: Canvas, box: Box, person: Person) -> None:
    form_alone(app, person).draw_child(canvas, box, key=("child", person.id))


CHALLENGES = ChallengeScreens(
    _table_choices,
    _table_setup,
    _own_setup,
    _players,
    _draw_go,
    result=MatchResult,
    daily_seed=seed_on,
    hands_in=lambda sitting: len(sitting.match.state.rounds),
    draw_help=_draw_child,
)
