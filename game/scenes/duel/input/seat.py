"""All that can move one seat's cubes."""

from collections.abc import Sequence

from game.scenes.common.key_bindings import action_of
from game.scenes.duel.input.computer import ComputerInput
from game.scenes.duel.input.keyboard import KeyboardInput
from game.scenes.duel.input.keys import KeyInput
from game.scenes.duel.input.pad import PadInput
from game.scenes.duel.input.pointer import PointerInput
from game.scenes.duel.model.builder import Builder, SeatAction
from game.scenes.duel.model.speller import Speller
from game.ui import KEYBOARD, Input, Scene, is_pad


class SeatInputs:
    def __init__(self, table: Scene, builder: Builder) -> None:
        self.builder, level = builder, builder.player.level
        self.speller = speller = Speller(builder)
        self.pointer = PointerInput(builder, speller)
        self.keyboard = KeyboardInput(builder, speller)
        self.pad = PadInput(builder, speller)
        self.computer = ComputerInput(table, builder, level) if level else None

    @property
    def keys(self) -> KeyInput | None:
        device = self.builder.device
        return self.keyboard if device == KEYBOARD else self.pad if is_pad(device) else None

    @property
    def held(self) -> int | None:
        holder = self.computer or self.keys
        return holder.held if holder else None

    @property
    def in_hand(self) -> int | None:
        """The cube whose other faces are wanted: held, pointed at, or else under the cursor."""
        if not self.builder.is_active:
            return None
        at_cursor = self.builder.board.cube_at(self.builder.cursor)
        pointed = self.pointer.pointed_at()[0]
        # A pad always holds some loose cube, but its buttons turn the one under the cursor first.
        held = at_cursor if self.keys is self.pad and at_cursor is not None else self.held
        return next((cube for cube in (pointed, held, at_cursor) if cube is not None), None)

    def press(self, event: Input, actions: Sequence[SeatAction]) -> None:
        self.pointer.let_go()
        if event.device == KEYBOARD:
            self.keyboard.press(event, action_of(self.builder.live.app.settings, event), actions)
        else:
            self.pad.press(event, actions)
