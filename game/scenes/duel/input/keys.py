"""What the keyboard and a pad do alike: move the cursor, and reach the seat's buttons."""

from collections.abc import Collection, Sequence

from game.rules.duel import step
from game.scenes.duel.model.builder import Builder, SeatAction
from game.scenes.duel.model.speller import Speller
from game.ui import Input
from game.ui.input import ARROWS, Nav


class KeyInput:
    own_actions: Collection[str]
    """The actions that have a key of their own on this device."""

    def __init__(self, builder: Builder, speller: Speller) -> None:
        self._builder, self._speller = builder, speller
        self.held: int | None = None
        """The cube that is about to be placed."""
        self.button: int | None = None
        """The seat's button that has the focus, if the board has not."""

    def _act(self, event: Input, name: str | None, actions: Sequence[SeatAction]) -> None:
        builder = self._builder
        if event.repeat and name not in ARROWS:
            return
        if name == "more":
            self.button = self._first_button(actions) if self.button is None else None
            if not any(action.fresh for action in actions):  # Those last as long as their remark.
                builder.say(None)
        elif self.button is not None and event.nav:
            self._among_buttons(self.button, event.nav, actions)
        elif name in ARROWS and event.shift:
            builder.slide_word(ARROWS[name].value)
        elif name in ARROWS:
            builder.steer_to(step(builder.cursor, ARROWS[name].value))
        elif name == "take back":
            self._take_back()
        elif action := next((action for action in actions if action.key == name), None):
            builder.use(action)

    def _take_back(self) -> None:
        raise NotImplementedError

    def _first_button(self, actions: Sequence[SeatAction]) -> int:
        """The button that has just been offered, or else the first with no key of its own."""
        ranks = [(not action.fresh, action.key in self.own_actions) for action in actions]
        return ranks.index(min(ranks))

    def _among_buttons(self, at: int, nav: Nav, actions: Sequence[SeatAction]) -> None:
        self.button = (at + nav.value[0]) % len(actions) if nav in (Nav.LEFT, Nav.RIGHT) else None
        if nav is Nav.CONFIRM:
            self._builder.use(actions[at % len(actions)])
