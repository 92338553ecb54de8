"""A choice on a set-up screen. It is stored, so it is there next time."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.scenes.app import App
from game.ui import Box, Canvas
from game.ui.widgets import chooser, toggle

T = TypeVar("T")

YES_OR_NO = {False: "", True: ""}
"""A choice with these options is drawn as a switch, which has its own words."""


@dataclass(frozen=True)
class Choice(Generic[T]):
    app: App
    key: str
    """The name that it is stored under, and the key of its control."""
    options: Mapping[T, str]
    """What each value is called, in the players' language."""
    default: T
    person: str = ""
    """The id of the person whose own choice it is. Without one, it is the whole computer's."""

    @property
    def value(self) -> T:
        people = self.app.profile.people
        choices = people.choices(self.person) if self.person else self.app.settings.choices
        kept = choices.get(self.key)
        return next((option for option in self.options if str(option) == kept), self.default)

    def set(self, value: object) -> None:
        if self.person:
            self.app.profile.people.remember(self.person, **{self.key: value})
        else:
            self.app.remember(**{self.key: value})

    def draw(self, canvas: Canvas, box: Box, label: str, share: float = 0.55) -> None:
        if self.options is YES_OR_NO:
            toggle(canvas, box, label, bool(self.value), self.set, self.key)
        else:
            chooser(canvas, box, label, self.options, self.value, self.set, self.key, share)
