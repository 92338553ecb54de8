"""What the set-up screen has been told, and the match that it adds up to."""

from collections.abc import Mapping
from typing import TypeVar

from game.rivals.duel import LEVELS
from game.rules.core import SEATS, Match, Seat, other
from game.rules.duel import (
    HOUSE_RULES,
    MODE_NAMES,
    MODES,
    RULES,
    Contest,
    Course,
    Faces,
    Handicap,
    Mode,
    Setup,
)
from game.scenes.app import WORD_LANGUAGE, App
from game.scenes.common.choice import YES_OR_NO, Choice
from game.scenes.common.set_up import level_name
from game.scenes.duel.model.live_match import DuelSitting
from game.scenes.duel.seat_options import RememberedOptions, SeatForm
from game.speech import to_tr, tr, tr_in
from game.storage import Player, Sitting
from game.storage.cube_sets import suit
from game.storage.matches.new_duel import duel_setup, has_pins
from game.storage.sitting import ANY_DEVICE, COMPUTER, PAD, TOUCH, new_seed, seated
from game.ui import KEYBOARD, POINTER, is_pad
from game.words import word_languages

T = TypeVar("T")

_OPPONENTS = {
    "race": to_tr("Two people race"),
    "computer": to_tr("Against the computer"),
    "turns": to_tr("Two take turns"),
    "practice": to_tr("Practice alone"),
    "climb": to_tr("The Climb"),
}


class Choices:
    def __init__(self, app: App) -> None:
        self._app = app
        self.mode = self._choice("mode", _translated(MODE_NAMES), "classic")
        self.opponents = self._choice("company", _translated(_OPPONENTS), "race")
        self.free_level = self._choice("free_level", YES_OR_NO, False)
        self.level = self._choice("level", {level: level_name(level) for level in LEVELS}, "easy")
        faces = {
            Faces.TURN: tr("Turn freely"),
            Faces.FIXED: tr("Stay fixed"),
            Faces.REROLL: tr("Roll again"),
        }
        self.faces = self._choice("faces", faces, Faces.TURN)
        self.themed = self._choice("themed", YES_OR_NO, True)
        self.rhymes = self._choice("rhymes", YES_OR_NO, True)
        self.every_pair = self._choice("every_pair", YES_OR_NO, False)
        self.catch_up = self._choice("catch_up", YES_OR_NO, False)

    def _choice(self, name: str, options: Mapping[T, str], default: T) -> Choice[T]:
        return Choice(self._app, f"duel_{name}", options, default)

    @property
    def in_pecking_order(self) -> bool:
        return self.opponents.value == "computer" and not self.free_level.value

    @property
    def fresh_words(self) -> Choice[bool]:
        """The computer cannot object to one word learnt by heart, so against it this starts on."""
        if self.opponents.value == "computer":
            return self._choice("fresh_words_computer", YES_OR_NO, True)
        return self._choice("fresh_words", YES_OR_NO, False)

    @property
    def cards(self) -> Choice[int]:
        targets = {number: str(number) for number in (1, 2, 3, 4, 5, 7, 10, 15, 20)}
        if self.opponents.value == "practice":
            return self._choice("practice_cards", targets, 3)
        return self._choice("cards", targets, Setup.cards)

    @property
    def language(self) -> Choice[str]:
        names = {each.id: each.name for each in word_languages().values()}
        return Choice(self._app, WORD_LANGUAGE, {"": tr("As the screens"), **names}, "")

    @property
    def cube_set(self) -> Choice[str]:
        sets = self._app.profile.content.current.cube_sets
        own = {name: name for name in sets if suit(sets[name], self._app.word_language)}
        return self._choice("cubes", {"": tr_in("cubes", "Standard"), **own}, "")

    @property
    def theme(self) -> Choice[str]:
        themes = self._app.referee.themes.values()
        names = {theme.id: theme.name for theme in sorted(themes, key=lambda theme: theme.name)}
        return self._choice("theme", {"": tr("The whole pack"), **names}, "")

    @property
    def rules(self) -> Mode:
        if self.mode.value != HOUSE_RULES:
            return MODES[self.mode.value]
        rhymes = self.rhymes.value
        return Mode(self.faces.value, self.themed.value, rhymes, rhymes and self.every_pair.value)

    @property
    def device_names(self) -> dict[str, str]:
        pads = {
            name: tr("Pad {number}", number=name.split()[-1])
            for name in self._app.devices.pads.names
        }
        return {
            POINTER: tr("Mouse or touch"),
            KEYBOARD: tr("Keyboard"),
            **pads,
            TOUCH: tr("Touch, on this side"),
        }

    @property
    def devices(self) -> list[str]:
        """The device of each seat. A seat whose pad has gone gets a device that is free."""
        names = self.device_names
        kept = [self._choice(f"device_{seat}", names, "").value for seat in SEATS]
        if kept[1] == kept[0] != TOUCH:
            kept[1] = ""
        free = [name for name in names if name not in kept]
        return [device or free.pop(0) for device in kept]

    def give(self, seat: Seat, device: str) -> None:
        """If the other seat has the device, the seats swap. A touch screen can be shared."""
        devices = self.devices
        if devices[other(seat)] == device != TOUCH:
            devices[other(seat)] = devices[seat]
        devices[seat] = device
        self._app.remember(duel_device_0=devices[0], duel_device_1=devices[1])

    @property
    def players(self) -> tuple[Player, ...]:
        kinds = {
            "race": [PAD if is_pad(device) else device for device in self.devices],
            "computer": [ANY_DEVICE, COMPUTER + self.level.value],
            "turns": [ANY_DEVICE, ANY_DEVICE],
        }
        return seated(self._app.seated, kinds.get(self.opponents.value, [ANY_DEVICE]))

    @property
    def forms(self) -> list[SeatForm]:
        players, faces = self.players, self.rules.faces
        alone = sum(not player.level for player in players) == 1
        kept = [RememberedOptions(self._app, *seated_, alone) for seated_ in enumerate(players)]
        handicaps = [each.recall(faces).handicap for each in kept]
        finding = alone or has_pins(handicaps, faces, self.catch_up.value, self.cards.value)
        return [
            SeatForm(seat, player, kept[seat].recall(faces, finding), faces, kept[seat].remember)
            for seat, player in enumerate(players)
        ]

    def new_sitting(self, seed: int) -> DuelSitting:
        forms = self.forms
        if self.opponents.value == "climb":  # A deal that one has seen would spoil its records.
            seed = new_seed()
        self.give(0, self.devices[0])  # The table looks there for which pad sits where.
        players = tuple(form.options.given_to(form.player) for form in forms)
        return Sitting(
            Match(RULES, self._setup([f.options.handicap for f in forms]), seed), players
        )

    def _setup(self, handicaps: list[Handicap]) -> Setup:
        profile, opponents = self._app.profile, self.opponents.value
        language = self._app.word_language
        if opponents == "climb":
            return duel_setup(
                Mode(), (), language=language, contest=Contest.PRACTICE, course=Course.CLIMB
            )
        return duel_setup(
            self.rules,
            self._app.referee.themes,
            [self.theme.value] if self.theme.value else [],
            profile.content.current.cube_sets.get(self.cube_set.value),
            language,
            handicaps=(*handicaps, Handicap())[:2],
            cards=self.cards.value,
            contest=Contest.RACE if opponents == "computer" else Contest(opponents),
            catch_up=self.catch_up.value and len(handicaps) > 1,
            fresh_words=self.fresh_words.value,
        )


def _translated(names: Mapping[str, str]) -> dict[str, str]:
    return {key: tr(name) for key, name in names.items()}
