"""Changing rungs and help between rounds, and what a round's time means to its winner."""

from dataclasses import replace
from typing import Any

from game.rules.core import Seat, with_item
from game.rules.duel import Adjust, Course, Ending, Faces, Round, climb_bonus
from game.scenes.app import Screen
from game.scenes.common.backdrops import page
from game.scenes.duel.drawing.pieces import clock
from game.scenes.duel.model.live_match import LiveMatch
from game.scenes.duel.set_up.seat_options import (
    RememberedOptions,
    SeatForm,
    SeatOptions,
    about,
    finding_letters,
)
from game.storage.matches.games.duel import FASTEST, fastest_rounds, mode_of, name_of_time, time_key
from game.ui import BODY, LEFT, Canvas
from game.ui.colours import MIST
from game.ui.widgets import button

PINS_AGAINST_MEMORY = 4


def form_of(live: LiveMatch, seat: Seat) -> SeatForm:
    player, setup = live.players[seat], live.state.setup
    options = SeatOptions(setup.handicaps[seat], player.find_letters, player.mark_words)
    alone = len(live.sitting.people) == 1

    def change(**changes: Any) -> None:
        RememberedOptions(live.app, seat, player, alone).remember(**changes)
        changed = options.changed(**changes)
        players = with_item(live.players, seat, changed.given_to(player))
        first, second = with_item(setup.handicaps, seat, changed.handicap)
        after = replace(setup, handicaps=(first, second))
        live.sitting.players = finding_letters(live.app, players, after)
        live.play(Adjust(seat, changed.handicap))

    return SeatForm(seat, player, options, setup.mode.faces, change)


class Rungs(Screen):
    def __init__(self, live: LiveMatch) -> None:
        super().__init__(live.app)
        self._live = live

    def draw(self, canvas: Canvas) -> None:
        foot, room = page(canvas, self, "Rungs and help").cut_bottom(54, 14)
        done, note = foot.cut_right(200, 20)
        for seat, column in enumerate(room.spread(len(self._live.players), 520, 32)):
            form_of(self._live, seat).draw(canvas, column)
        advice = about(self.controls.lit) or "Changes hold from the next round."
        canvas.text(advice, note, BODY._replace(size=17), MIST, LEFT)
        button(canvas, done, "Done", self.back, key="done", primary=True)


def has_won_with_it_before(live: LiveMatch, seat: Seat) -> bool:
    """With the same words, in this match or the last that they won a round of."""
    setup, words = live.state.setup, _winning_words(live.round, seat)
    if (
        setup.handicaps[seat].pins
        or setup.mode.faces is Faces.FIXED
        or setup.course is not Course.MATCH
    ):
        return False
    earlier = [_winning_words(past, seat) for past in live.state.rounds]
    last = live.app.profile.people.choices(live.players[seat].person).get("duel_last_grid")
    return bool(words) and not live.players[seat].level and words in (*earlier, last)


def note_winning_grid(live: LiveMatch) -> None:
    for seat in live.sitting.people:
        if words := _winning_words(live.round, seat):
            live.app.profile.people.remember(live.players[seat].person, duel_last_grid=words)


def _winning_words(round_: Round, seat: Seat) -> str:
    result = round_.result
    if not (
        result and result.verdict and result.ending is Ending.BANANAS and result.winner == seat
    ):
        return ""
    return " ".join(sorted(word.text for word in result.verdict.words))


def against_best(live: LiveMatch, seat: Seat) -> tuple[str, bool]:
    """How the round's time stands, and whether it is a new best."""
    state, player = live.state, live.players[seat]
    if state.setup.course is Course.CLIMB:
        return f"{climb_bonus(len(state.rounds)) // 1000} seconds more on the clock", False
    timed = next(iter(fastest_rounds([live.round])), None)
    if player.level or not timed:
        return "" if player.level else "With a hint or an overrule, it sets no record", False
    records, mode, match_id = live.app.profile.records, mode_of(state.setup), live.sitting.id
    key = time_key(mode, *timed[1:])
    is_known = records.has_played(player.person, "duel", mode, state.seed, without=match_id)
    if is_known and live.round.rung(seat).on_the_ladder:
        return "You have played this deal before, so it sets no record", False
    earlier = records.totals(player.person, FASTEST, without=match_id).get(key)
    times = (earlier.least if earlier else None, fastest_rounds(state.rounds).get(timed))
    best = min((ms for ms in times if ms is not None), default=None)
    if best is None:
        return f"Your first time in {name_of_time(key)}", False
    if live.round.ms < best:
        return f"A new best, by {(best - live.round.ms) / 1000:.1f} s!", True
    return f"Your best is {clock(best)}", False
