"""Sound, picture and the desktop."""

from functools import partial

from game.scenes.app import App
from game.scenes.menus.settings.tab import Tab
from game.speech import to_tr, tr
from game.storage import desktop_entry
from game.ui import BODY, HEADING, SMALL, Box, Canvas
from game.ui.colours import CREAM, INK, MIST, PAPER, PENCIL
from game.ui.widgets import button, slider, toggle

_SWITCHES = {
    "muted": (to_tr("Mute"), to_tr("Silences the game, and remembers the volume.")),
    "fullscreen": (to_tr("Full screen"), to_tr("F11 does this too, on any screen.")),
    "large_text": (
        to_tr("Larger text"),
        to_tr("Words are a quarter bigger, wherever they have room."),
    ),
    "high_contrast": (
        to_tr("High contrast"),
        to_tr("Darker tables, brighter words and outlined buttons."),
    ),
    "reduced_motion": (to_tr("Reduced motion"), to_tr("Pieces go straight to their places.")),
}
_ADVICE = {name: advice for name, (_, advice) in _SWITCHES.items()}


class GeneralTab(Tab):
    title = to_tr("Sound and picture")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._in_menu = desktop_entry.is_possible() and desktop_entry.is_added()

    def draw(self, canvas: Canvas, box: Box) -> None:
        form, side = box.columns((3, 2), 24)
        volume, *switches, desktop = form.rows(len(_SWITCHES) + 2, 12)
        settings = self.app.settings
        slider(
            canvas, volume, tr("Volume"), settings.volume, partial(self._change, "volume"), "volume"
        )
        for place, (name, (label, _)) in zip(switches, _SWITCHES.items(), strict=True):
            toggle(
                canvas, place, tr(label), getattr(settings, name), partial(self._change, name), name
            )
        if desktop_entry.is_possible():
            label = (
                tr("In the applications menu")
                if self._in_menu
                else tr("Add to the applications menu")
            )
            icon = "tick" if self._in_menu else "plus"
            button(canvas, desktop, label, self._add_entry, icon=icon, key="menu entry")
        note, card = side.cut_bottom(desktop.h, 12)
        _sample(canvas, card)
        advice = _ADVICE.get(str(canvas.controls.lit), to_tr("Changes hold at once."))
        canvas.text(tr(advice), note, SMALL, MIST)

    def _change(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})

    def _add_entry(self) -> None:
        self.app.notices.add(desktop_entry.add())
        self._in_menu = desktop_entry.is_added()


def _sample(canvas: Canvas, card: Box) -> None:
    canvas.shadow(card)
    canvas.box(card, PAPER, 16)
    words, picture = card.inset(14).cut_bottom(124, 8)
    canvas.box(picture, CREAM, 10)
    canvas.art("birds/toucan", picture.inset(14))
    name, text = words.cut_top(42)
    canvas.text(tr("How it looks"), name, HEADING, INK)
    canvas.text(tr("Cards and messages will be as easy to read as this one."), text, BODY, PENCIL)
