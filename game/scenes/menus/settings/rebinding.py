"""Choosing other keys."""

from functools import partial

from game.scenes.app import App, Screen
from game.scenes.common.backdrops import sheet
from game.scenes.common.key_bindings import BINDINGS, cap, key_for, rebound, refusal
from game.scenes.menus.settings.tab import Tab
from game.speech import to_tr, tr
from game.ui import KEYBOARD, Attention, Box, Canvas, Control, Input, Kind
from game.ui.canvas import BODY, LEFT, SMALL, STRONG
from game.ui.colours import INK, MIST, PAPER, ROSE
from game.ui.widgets import button, row, slab

_ADVICE = to_tr(
    "Choose an action, then press its new key. If another action has that key, the two swap. "
    "Letters and the top row always choose cubes; menus always use the arrows, Enter and Esc."
)
_MODIFIERS = ("ctrl", "shift", "alt", "gui", "command", "option", "windows", "meta")


class KeysTab(Tab):
    title = to_tr("Keys")

    def draw(self, canvas: Canvas, box: Box) -> None:
        advice, room = box.cut_bottom(60, 10)
        rows = len(BINDINGS) // 2 + 1
        places = [place for column in room.columns(2, 20) for place in column.rows(rows, 10)]
        for place, (action, binding) in zip(places, BINDINGS.items(), strict=False):
            control = Control(("key", action), place, partial(self._ask, action))
            key = row(canvas, control, tr(binding.label), 0.4).inset(10, 8)
            face = slab(canvas, key, PAPER, Attention(), 8).inset(6, 0)
            canvas.text(cap(key_for(self.app.settings, action)), face, STRONG, INK)
        reset = partial(self.app.change_settings, keys={}) if self.app.settings.keys else None
        button(canvas, places[-1], tr("Reset all keys"), reset, icon="undo", key="reset")
        canvas.text(tr(_ADVICE), advice, SMALL, MIST, LEFT)

    def _ask(self, action: str) -> None:
        self.app.push(KeyPrompt(self.app, action))


class KeyPrompt(Screen):
    overlay = True
    offers_rules = False

    def __init__(self, app: App, action: str) -> None:
        super().__init__(app)
        self._action = action
        self._problem = ""

    def handle(self, event: Input) -> bool:
        if (event.kind, event.device) != (Kind.PRESS, KEYBOARD) or event.button == "escape":
            return False
        if event.button.rpartition(" ")[2] in _MODIFIERS:
            return True  # A modifier alone is no key, so wait for the one that it goes with.
        self._problem = refusal(event) or ""
        if not self._problem:
            self.app.change_settings(keys=rebound(self.app.settings, self._action, event.button))
            self.app.pop()
        return True

    def draw(self, canvas: Canvas) -> None:
        cancel, room = sheet(canvas, tr(BINDINGS[self._action].label), 620, 320).cut_bottom(54, 12)
        mark, text = room.cut_top(60)
        canvas.icon("keyboard", mark)
        key = cap(key_for(self.app.settings, self._action))
        prompt = tr("Press the key to use in place of {key}, or Esc to keep it.", key=key)
        canvas.text(self._problem or prompt, text, BODY, ROSE if self._problem else PAPER)
        button(canvas, cancel.middle(240), tr("Cancel"), self.back, key="cancel")
