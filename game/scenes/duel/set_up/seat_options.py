"""A player's rung, handicaps and help: at set-up, and between rounds."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.rules.core import SEATS, Seat
from game.rules.duel import HAND, HANDS, MIN_LENGTHS, PINS, Faces, Handicap, Setup
from game.scenes.app import App
from game.scenes.common.choice import YES_OR_NO, Choice
from game.storage import Player
from game.storage.matches.new_duel import has_pins
from game.ui import HEADING, LEFT, Box, Canvas, Control
from game.ui.colours import INK, PAPER, RAISED
from game.ui.widgets import caption, chooser, slab, toggle

_CHILD_HAND = 8
_LADDER = (*((hand, 0) for hand in HANDS), *((HAND, pins) for pins in PINS[1:]))
_LENGTHS = {length: f"{length} letters" for length in MIN_LENGTHS}
_ABOUT = {
    "rung": (
        "Fewer cubes are easier. Past twelve, cubes are pinned: they keep the letter they show."
    ),
    "child": "Eight cubes, both assists, hints, and a bad word does not cost the card.",
    "min_length": "A handicap: every word in this player's grid must be at least this long.",
    "familiar_only": "A handicap for word-game experts: rare words such as QI do not count.",
    "find_letters": "Type or pick any letter, and a cube that has it turns to show it.",
    "mark_words": "Ticks real words and crosses the others, while you build.",
    "hints": "Hints in a race too. A round with a hint sets no record.",
    "forgiven": "A bad word is pointed out, and does not cost the card.",
}


@dataclass(frozen=True)
class SeatOptions:
    handicap: Handicap
    find_letters: bool = False
    mark_words: bool = False

    @property
    def is_child(self) -> bool:
        """Their rung may have moved since."""
        return (
            self.find_letters and self.mark_words and self.handicap.hints and self.handicap.forgiven
        )

    def changed(self, **changes: Any) -> "SeatOptions":
        assists = {
            name: changes.pop(name) for name in ("find_letters", "mark_words") if name in changes
        }
        return replace(self, handicap=replace(self.handicap, **changes), **assists)

    def given_to(self, player: Player) -> Player:
        if player.level:
            return player
        return replace(player, find_letters=self.find_letters, mark_words=self.mark_words)


class RememberedOptions:
    """A rung and help go with a person, and the handicaps with a seat. The computer has its own."""

    def __init__(self, app: App, seat: Seat, player: Player, alone: bool) -> None:
        whose, side = (" computer", "computer") if player.level else ("", str(seat))
        person = player.person

        def switch(name: str, default: bool | None, person: str = "") -> Choice[Any]:
            return Choice(app, f"duel_{name}", {**YES_OR_NO, None: ""}, default, person)

        self._choices: dict[str, Choice[Any]] = {
            "hand": Choice(app, f"duel_hand{whose}", dict.fromkeys(HANDS, ""), HAND, person),
            "pins": Choice(app, f"duel_pins{whose}", dict.fromkeys(PINS, ""), 0, person),
            "min_length": Choice(app, f"duel_min_length_{side}", _LENGTHS, MIN_LENGTHS[0]),
            "familiar_only": switch(f"familiar_only_{side}", False),
            "hints": switch(f"hints{whose}", False, person),
            "forgiven": switch(f"forgiven{whose}", False, person),
        }
        for name in ("find_letters", "mark_words"):  # Format 1 kept these by seat.
            by_seat = switch(f"{name}_{'alone' if alone else seat}", None)
            self._choices[name] = switch(f"{name}{whose}", by_seat.value, person)

    def recall(self, faces: Faces, finds_letters: bool = False) -> SeatOptions:
        """`finds_letters` holds for a player who has not said either way."""
        kept = {name: choice.value for name, choice in self._choices.items()}
        kept["pins"] *= faces is not Faces.FIXED and kept["hand"] == HAND
        if kept["find_letters"] is None:
            kept["find_letters"] = finds_letters
        return SeatOptions(Handicap()).changed(**kept | {"mark_words": bool(kept["mark_words"])})

    def remember(self, **changes: Any) -> None:
        for name, value in changes.items():
            self._choices[name].set(value)


def finding_letters(app: App, players: Sequence[Player], setup: Setup) -> tuple[Player, ...]:
    """Whoever has not said either way has "Find my letters" as set-up would give it."""
    alone, faces = sum(not player.level for player in players) == 1, setup.mode.faces
    usual = alone or has_pins(setup.handicaps, faces, setup.catch_up * (setup.cards - 1))

    def given(seat: Seat, player: Player) -> Player:
        kept = RememberedOptions(app, seat, player, alone).recall(faces, usual)
        return replace(player, find_letters=kept.find_letters and not player.level)

    return tuple(map(given, SEATS, players))


@dataclass(frozen=True)
class SeatForm:
    seat: Seat
    player: Player
    options: SeatOptions
    faces: Faces
    change: Callable[..., object]
    """Given some of the options by name. None takes "Find my letters" back to its default."""

    def draw_rung(self, canvas: Canvas, box: Box, label: str = "") -> None:
        now = self.options.handicap.hand, self.options.handicap.pins
        rungs = [
            rung for rung in sorted({*_LADDER, now}) if not (rung[1] and self.faces is Faces.FIXED)
        ]
        names = {
            (hand, pins): f"{hand} cubes" + f", {pins} pinned" * bool(pins) for hand, pins in rungs
        }
        key = ("rung", self.seat)
        chooser(canvas, box, label, names, now, self._set_rung, key, 0.66, wraps=False)

    def draw_child(self, canvas: Canvas, box: Box) -> None:
        on = self.options.is_child
        control = Control(("child", self.seat), box, partial(self._set_child, not on))
        face = slab(canvas, box, PAPER if on else RAISED, canvas.controls.add(control))
        caption(
            canvas,
            face.inset(8, 1),
            "Child",
            "tick" if on else "heart",
            colour=INK if on else PAPER,
        )

    def draw(self, canvas: Canvas, box: Box) -> None:
        """All of it, in a column."""
        title, rung, length, *rows = box.rows(8, 6)
        child, name = title.cut_right(130, 10)
        canvas.text(self.player.name, name, HEADING, align=LEFT)
        self.draw_rung(canvas, rung, "Rung")
        handicap = self.options.handicap
        change = partial(self._set, "min_length")
        chooser(
            canvas,
            length,
            "Shortest word",
            _LENGTHS,
            handicap.min_length,
            change,
            ("min_length", self.seat),
        )
        if self.player.level:
            return
        self.draw_child(canvas, child)
        switches = {
            "familiar_only": ("Familiar words only", handicap.familiar_only),
            "find_letters": ("Find my letters", self.options.find_letters),
            "mark_words": ("Mark my words", self.options.mark_words),
            "hints": ("Hints in a race", handicap.hints),
            "forgiven": ("Safe calls", handicap.forgiven),
        }
        for row, (key, (label, on)) in zip(rows, switches.items(), strict=True):
            toggle(canvas, row, label, on, partial(self._set, key), (key, self.seat))

    def _set(self, name: str, value: object) -> None:
        self.change(**{name: value})

    def _set_rung(self, rung: tuple[int, int]) -> None:
        self.change(hand=rung[0], pins=rung[1])

    def _set_child(self, on: bool) -> None:
        help_ = dict.fromkeys(("mark_words", "hints", "forgiven"), on)
        self.change(hand=_CHILD_HAND if on else HAND, pins=0, find_letters=on or None, **help_)


def about(lit: Hashable) -> str | None:
    """What the option that is being pointed at does."""
    while isinstance(lit, tuple):
        lit = lit[0]
    return _ABOUT.get(str(lit))
