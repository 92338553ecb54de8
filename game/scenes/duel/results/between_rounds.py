"""What can change between rounds: cubes and help, and the cures for a grid learnt by heart."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from game.rules.core import SEATS, Seat, with_item
from game.rules.duel import Adjust, AgreeFreshWords, Course, Faces, Round
from game.scenes.app import Screen
from game.scenes.common.backdrops import page
from game.scenes.common.dialog import Dialog
from game.scenes.duel.model.live_match import LiveMatch
from game.scenes.duel.seat_options import (
    RememberedOptions,
    SeatForm,
    SeatOptions,
    about,
    finding_letters,
)
from game.speech import tr
from game.ui import BODY, LEFT, Action, Canvas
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


class CubesAndHelp(Screen):
    def __init__(self, live: LiveMatch) -> None:
        super().__init__(live.app)
        self._live = live

    def draw(self, canvas: Canvas) -> None:
        foot, room = page(canvas, self, tr("Cubes and help")).cut_bottom(54, 14)
        done, note = foot.cut_right(200, 20)
        for seat, column in enumerate(room.spread(len(self._live.players), 520, 32)):
            form_of(self._live, seat).draw(canvas, column)
        advice = about(self.controls.lit) or tr("Changes hold from the next round.")
        canvas.text(advice, note, BODY._replace(size=17), MIST, LEFT)
        button(canvas, done, tr("Done"), self.back, key="done", primary=True)


def has_won_with_it_before(live: LiveMatch, seat: Seat) -> bool:
    """Whether a person has won with the very same grid, in this match or in their last win."""
    setup, words = live.state.setup, _grid_key(live.round, seat)
    can_take_pins = setup.course is Course.MATCH and setup.mode.faces is not Faces.FIXED
    if not can_take_pins or setup.rival or setup.handicaps[seat].pins:
        return False
    earlier = [_grid_key(past, seat) for past in live.state.rounds]
    last = live.app.profile.people.choices(live.players[seat].person).get("duel_last_grid")
    return bool(words) and not live.players[seat].level and words in (*earlier, last)


def note_winning_grid(live: LiveMatch) -> None:
    for seat in live.sitting.people:
        if words := _grid_key(live.round, seat):
            live.app.profile.people.remember(live.players[seat].person, duel_last_grid=words)


def _grid_key(round_: Round, seat: Seat) -> str:
    return " ".join(sorted(round_.winning_words(seat)))


def offer_fresh_words(live: LiveMatch, then: Action) -> None:
    """Ask two people the first time that either wins twice with a word. `then` follows anyway."""
    state, repeats = live.state, list(_repeats([*live.state.rounds, live.round]))
    is_first = bool(repeats) and repeats[0][0] == len(state.rounds)
    if not is_first or state.setup.fresh_words or len(live.sitting.people) < 2:
        then()
        return

    def agree() -> None:
        live.play(AgreeFreshWords())
        then()

    _, seat, word = repeats[0]
    text = tr(
        "{name} has now won twice with {word}.\n\nWith Fresh words, a word that has won you a card "
        "cannot win you another in this match.",
        name=live.players[seat].shown_name,
        word=word.upper(),
    )
    choices = {tr("Play Fresh words"): agree, tr("No, thanks"): then}
    live.app.push(Dialog(live.app, tr("Try Fresh words?"), text, choices))


def _repeats(rounds: Sequence[Round]) -> Iterator[tuple[int, Seat, str]]:
    """The round, the seat and the word, each time that a seat won again with a word."""
    for (number, round_), seat in product(enumerate(rounds), SEATS):
        earlier = {word for past in rounds[:number] for word in past.winning_words(seat)}
        if again := [word for word in round_.winning_words(seat) if word in earlier]:
            yield number, seat, max(again, key=len)
