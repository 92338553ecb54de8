"""A player's cubes, handicaps and help: at set-up, and between rounds."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.rules.core import SEATS, Seat
from game.rules.duel import HAND, HANDS, MIN_LENGTHS, PINS, Faces, Handicap, Setup
from game.scenes.app import App
from game.scenes.common.choice import YES_OR_NO, Choice
from game.speech import to_tr, tr, tr_n
from game.storage import Person, Player
from game.storage.matches.new_duel import has_pins
from game.storage.sitting import ANY_DEVICE, seated
from game.ui import HEADING, LEFT, Box, Canvas, Control
from game.ui.colours import INK, PAPER, RAISED
from game.ui.widgets import caption, chooser, slab, toggle

_CHILD_HAND = 8
_LADDER = (*((hand, 0) for hand in HANDS), *((HAND, pins) for pins in PINS[1:]))
_ABOUT = {
    "hand": to_tr(
        "Fewer cubes are easier. Pinned cubes are harder: they keep the letter they show."
    ),
    "child": to_tr(
        "A child gets easy hints and help with spelling, and a slip does not cost the card."
    ),
    "min_length": to_tr("A handicap: every word in this player's grid must be at least this long."),
    "familiar_only": to_tr("A handicap for word-game experts: rare words such as QI do not count."),
    "find_letters": to_tr("Type or pick any letter, and a cube that has it turns to show it."),
    "mark_words": to_tr("Ticks real words and crosses the others, while you build."),
    "hints": to_tr("Hints in a race too. A round with a hint sets no record."),
    "forgiven": to_tr("A bad word is pointed out, and does not cost the card."),
}


@dataclass(frozen=True)
class SeatOptions:
    handicap: Handicap
    find_letters: bool = False
    mark_words: bool = False

    @property
    def is_child(self) -> bool:
        """Whether all of Child's help is on. The number of cubes may have been changed since."""
        return self.find_letters and self.mark_words and self.handicap.is_child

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
    """Cubes and help go with a person, and the handicaps with a seat. The computer has its own."""

    def __init__(self, app: App, seat: Seat, player: Player, alone: bool) -> None:
        whose, side = (" computer", "computer") if player.level else ("", str(seat))
        person = player.person

        def switch(name: str, default: bool | None, person: str = "") -> Choice[Any]:
            return Choice(app, f"duel_{name}", {**YES_OR_NO, None: ""}, default, person)

        self._choices: dict[str, Choice[Any]] = {
            "hand": Choice(app, f"duel_hand{whose}", dict.fromkeys(HANDS, ""), HAND, person),
            "pins": Choice(app, f"duel_pins{whose}", dict.fromkeys(PINS, ""), 0, person),
            "min_length": Choice(app, f"duel_min_length_{side}", _lengths(), MIN_LENGTHS[0]),
            "familiar_only": switch(f"familiar_only_{side}", False),
            "hints": switch(f"hints{whose}", False, person),
            "forgiven": switch(f"forgiven{whose}", False, person),
        }
        for name in ("find_letters", "mark_words"):  # Format 1 kept these by seat.
            by_seat = switch(f"{name}_{'alone' if alone else seat}", None)
            self._choices[name] = switch(f"{name}{whose}", by_seat.value, person)

    def recall(self, faces: Faces, finds_letters: bool = False) -> SeatOptions:
        """`finds_letters` is the default for a player who has never switched it on or off."""
        kept = {name: choice.value for name, choice in self._choices.items()}
        if faces is Faces.FIXED or kept["hand"] < HAND:
            kept["pins"] = 0
        if kept["find_letters"] is None:
            kept["find_letters"] = finds_letters
        return SeatOptions(Handicap()).changed(**kept | {"mark_words": bool(kept["mark_words"])})

    def remember(self, **changes: Any) -> None:
        for name, value in changes.items():
            self._choices[name].set(value)


def finding_letters(app: App, players: Sequence[Player], setup: Setup) -> tuple[Player, ...]:
    """The players, with Find my letters as each has chosen or else as set-up would give it."""
    alone, faces = sum(not player.level for player in players) == 1, setup.mode.faces
    usual = alone or has_pins(setup.handicaps, faces, setup.catch_up, setup.cards)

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
    """It takes the changed options by name. None puts Find my letters back to its default."""

    def draw_child(self, canvas: Canvas, box: Box, key: Hashable = None) -> None:
        on = self.options.is_child
        control = Control(key or ("child", self.seat), box, partial(self._set_child, not on))
        face = slab(canvas, box, PAPER if on else RAISED, canvas.controls.add(control))
        caption(
            canvas,
            face.inset(8, 1),
            tr("Child"),
            "tick" if on else "heart",
            colour=INK if on else PAPER,
        )

    def draw(self, canvas: Canvas, box: Box, help_only: bool = False) -> None:
        """Every option, in a column. In the Pecking Order, only the help is a person's to set."""
        title, *rows = box.rows(8, 6)
        child, name = title.cut_right(130, 10)
        canvas.text(self.player.shown_name, name, HEADING, align=LEFT)
        handicap, switches = self.options.handicap, {}
        if not help_only:
            self._draw_hand(canvas, rows.pop(0))
            change, key = partial(self._set, "min_length"), ("min_length", self.seat)
            chooser(
                canvas,
                rows.pop(0),
                tr("Shortest word"),
                _lengths(),
                handicap.min_length,
                change,
                key,
            )
            switches["familiar_only"] = tr("Familiar words only"), handicap.familiar_only
        if self.player.level:
            return
        self.draw_child(canvas, child)
        switches |= {
            "find_letters": (tr("Find my letters"), self.options.find_letters),
            "mark_words": (tr("Mark my words"), self.options.mark_words),
            "hints": (tr("Hints in a race"), handicap.hints),
            "forgiven": (tr("Slips cost nothing"), handicap.forgiven),
        }
        for row, (option, (label, on)) in zip(rows, switches.items(), strict=False):
            toggle(canvas, row, label, on, partial(self._set, option), (option, self.seat))

    def _draw_hand(self, canvas: Canvas, box: Box) -> None:
        now = self.options.handicap.hand, self.options.handicap.pins
        names = {
            (cubes, pins): hand_name(cubes, pins)
            for cubes, pins in sorted({*_LADDER, now})
            if not (pins and self.faces is Faces.FIXED)
        }
        key = ("hand", self.seat)
        chooser(canvas, box, tr("Cubes"), names, now, self._set_hand, key, 0.66, wraps=False)

    def _set(self, name: str, value: object) -> None:
        self.change(**{name: value})

    def _set_hand(self, hand: tuple[int, int]) -> None:
        self.change(hand=hand[0], pins=hand[1])

    def _set_child(self, on: bool) -> None:
        help_ = dict.fromkeys(("mark_words", "hints", "forgiven"), on)
        self.change(hand=_CHILD_HAND if on else HAND, pins=0, find_letters=on or None, **help_)


def form_alone(app: App, person: Person | None = None) -> SeatForm:
    """The options of one who plays alone. By default, that is whoever has the first seat."""
    (player,) = seated([person or app.seated[0]], [ANY_DEVICE])
    kept = RememberedOptions(app, 0, player, alone=True)
    return SeatForm(0, player, kept.recall(Faces.TURN, True), Faces.TURN, kept.remember)


def hand_name(cubes: int, pins: int) -> str:
    if pins:
        return tr_n(
            "{cubes} cubes, {count} pinned", "{cubes} cubes, {count} pinned", pins, cubes=cubes
        )
    return tr_n("{count} cube", "{count} cubes", cubes)


def _lengths() -> dict[int, str]:
    return {length: tr_n("{count} letter", "{count} letters", length) for length in MIN_LENGTHS}


def about(lit: Hashable) -> str:
    """What the option that is being pointed at does. It is empty for any other control."""
    while isinstance(lit, tuple):
        lit = lit[0]
    return tr(_ABOUT.get(str(lit), ""))
