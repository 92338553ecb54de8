"""Building by typing."""

from collections.abc import Sequence

from game.rules.duel import Faces
from game.scenes.common.key_bindings import BINDINGS
from game.scenes.common.letter_keys import cube_chosen_by, typed_letters
from game.scenes.duel.input.keys import KeyInput
from game.scenes.duel.model.builder import SeatAction
from game.ui import Input

_SHIFT_KEYS = ("left shift", "right shift")  # English: they are pygame's names.


class KeyboardInput(KeyInput):
    own_actions = BINDINGS
    _last_cube: int | None = None
    """The cube whose key was the last to be pressed."""
    _last_key = ""

    def press(self, event: Input, name: str | None, actions: Sequence[SeatAction]) -> None:
        if event.button in _SHIFT_KEYS:  # It is part of the next key, and must not part a pair.
            return
        language = self._builder.live.language
        slot = cube_chosen_by(event, language)
        last, self._last_cube = self._last_cube, slot
        character = event.text or (event.button if len(event.button) == 1 else "")
        letter = typed_letters(character, language, after=self._last_key)
        self._last_key = event.button
        if slot is not None:
            if slot < len(self._builder.board.cubes):
                self.button = None
                self._choose(slot, again=slot in (self.held, last))
        elif letter and name is None:  # A key that was bound to an action keeps that job.
            self.button = None
            self._type(letter)
        else:
            self._act(event, name, actions)

    def _take_back(self) -> None:
        if self.held is None:
            self._builder.take_back()
        self.held = None

    def _choose(self, index: int, again: bool) -> None:
        builder, cell = self._builder, self._builder.board.cubes[index].cell
        self.held = None
        if cell is None and self._speller.fill_gap(index):
            self._last_cube = None
            return
        if again:
            builder.change_face(index)
        else:
            builder.say(None)
            builder.sound("pick")
        if cell is None:
            self.held = index
        elif not again:
            self._speller.cross_at(cell)

    def _type(self, letter: str) -> None:
        builder, held, self.held = self._builder, self.held, None
        if held is not None and builder.faces_of(held) is not Faces.TURN:
            held = held if builder.board.cubes[held].top == letter else None
        self._speller.spell(letter, held)
