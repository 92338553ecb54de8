"""Building with a gamepad."""

from collections.abc import Sequence

from game.scenes.duel.input.keys import KeyInput
from game.scenes.duel.model.builder import Builder, SeatAction
from game.scenes.duel.model.speller import Speller
from game.ui import Input
from game.ui.input import ARROWS

PAD_ACTIONS = {name: name for name in ARROWS} | {
    "b": "take back",
    "x": "direction",
    "y": "bananas",
    "back": "more",
    "ls": "undo",
    "rs": "roll",
}


_STRIP_STEPS = {"lt": -1, "rt": 1, "lb": -5, "rb": 5}


class PadInput(KeyInput):
    own_actions = PAD_ACTIONS.values()

    def __init__(self, builder: Builder, speller: Speller) -> None:
        super().__init__(builder, speller)
        self._alphabet = builder.live.language.letters.alphabet
        self.letter = self._alphabet[0] if builder.tray.finds else ""
        """The pad's place in the alphabet. With Find my letters it picks letters, not cubes."""
        self.held = None if self.letter else next(iter(builder.loose), None)

    @property
    def lifting(self) -> bool:
        """The pad has picked up a cube that is on the board."""
        return self.held is not None and self.held not in self._builder.loose

    def press(self, event: Input, actions: Sequence[SeatAction]) -> None:
        builder = self._builder
        under = None if self.lifting else builder.board.cube_at(builder.cursor)
        if self.held is None and builder.loose and not self.letter:
            self.held = builder.loose[0]
        if self.button is not None or event.button in PAD_ACTIONS:
            self._act(event, PAD_ACTIONS.get(event.button), actions)
        elif self.letter:
            self._on_the_strip(event.button)
        elif event.button in ("lt", "rt"):
            self._next_loose(1 if event.button == "rt" else -1)
        elif event.button in ("lb", "rb"):
            if (cube := self.held if under is None else under) is not None:
                builder.change_face(cube, 1 if event.button == "rb" else -1)
        elif under is not None:
            self.held = under
            builder.sound("pick")
        elif (cube := self.held) is not None and builder.place(cube, None, builder.cursor):
            self.held = min(builder.loose, key=lambda loose: (loose < cube, loose), default=None)

    def _on_the_strip(self, button: str) -> None:
        letters = sorted({*self._speller.letters, self.letter}, key=self._alphabet.index)
        if by := _STRIP_STEPS.get(button):
            self.letter = letters[(letters.index(self.letter) + by) % len(letters)]
            self._builder.sound("pick")
        elif button == "a":
            self._speller.pick(self.letter)

    def _take_back(self) -> None:
        if self.lifting:
            self.held = None
        else:
            self._builder.take_back()

    def _next_loose(self, by: int) -> None:
        slots = self._builder.layout.slots
        if loose := sorted(self._builder.loose, key=lambda cube: (slots[cube].y, slots[cube].x)):
            at = loose.index(self.held) if self.held in loose else min(0, -by)
            self.held = loose[(at + by) % len(loose)]
            self._builder.sound("pick")
