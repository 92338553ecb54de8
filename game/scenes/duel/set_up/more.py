"""All of Duel's set-up that the first minute can do without."""

from functools import partial
from typing import Any

from game.rules.core import Seat
from game.rules.duel import HOUSE_RULES
from game.scenes.app import App, Screen
from game.scenes.common.backdrops import page
from game.scenes.common.choice import Choice
from game.scenes.common.set_up import StartRow
from game.scenes.duel.set_up.choices import Choices
from game.scenes.duel.set_up.device_check import DeviceCheck
from game.scenes.duel.set_up.seat_options import about
from game.ui import BODY, HEADING, LEFT, Box, Canvas, Input
from game.ui.colours import MIST
from game.ui.widgets import button, chooser, tabs

_TABS = {"match": "The match", "players": "Handicaps and help", "devices": "Devices"}
_CATCH_UP = "With catch-up, whoever leads plays one rung higher for each round of their lead."
_CONTENT = "Drop a file on the window to add your own theme or cubes."


class More(Screen):
    wants_moves = True

    def __init__(self, app: App, choices: Choices, start: StartRow, tab: str) -> None:
        super().__init__(app)
        self._choices, self._start, self._tab = choices, start, tab
        self._check = DeviceCheck()

    def handle(self, event: Input) -> bool:
        if self._tab == "devices":
            self._check.notice(event, self._choices.devices, self.app.now)
        return False

    def draw(self, canvas: Canvas) -> None:
        top, room = page(canvas, self, "More").cut_top(48, 14)
        foot, room = room.cut_bottom(54, 10)
        done, note = foot.cut_right(200, 20)
        racing = self._choices.opponents.value == "race"
        tabs(canvas, top, dict(list(_TABS.items())[: 2 + racing]), self._tab, self._show)
        draw = {
            "match": self._draw_match,
            "players": self._draw_players,
            "devices": self._draw_devices,
        }
        canvas.text(draw[self._tab](canvas, room), note, BODY._replace(size=17), MIST, LEFT)
        button(canvas, done, "Done", self.back, key="done", primary=True)

    def _show(self, tab: str) -> None:
        self._tab = tab

    def _draw_match(self, canvas: Canvas, box: Box) -> str:
        choices, two = self._choices, len(self._choices.players) > 1
        match: dict[str, Choice[Any]] = {"Cards to win": choices.cards}
        if two:
            match["Catch-up"] = choices.catch_up
        match["Cube set"] = choices.cube_set
        if choices.rules.themed:
            match["Theme cards"] = choices.theme
        house: dict[str, Choice[Any]] = {}
        if choices.mode.value == HOUSE_RULES:
            house = {"Cubes": choices.faces, "A theme each round": choices.themed}
            house["A card for each rhyming pair"] = choices.rhymes
            if choices.rhymes.value:
                house["A word may rhyme in many pairs"] = choices.every_pair
        columns = box.inset(0, 14).spread(1 + bool(house), 640, 24)
        for rows, column in zip((match, house), columns, strict=False):
            for (label, choice), place in zip(rows.items(), column.stack(4, 56, 12), strict=False):
                choice.draw(canvas, place, label)
        self._start.draw_seed(canvas, columns[0].stack(5, 56, 12)[len(match)])
        return f"{_CATCH_UP}\n{_CONTENT}" if two else _CONTENT

    def _draw_players(self, canvas: Canvas, box: Box) -> str:
        forms = self._choices.forms
        for form, column in zip(forms, box.spread(len(forms), 520, 32), strict=True):
            form.draw(canvas, column)
        return about(self.controls.lit) or "A player's rung and help are remembered by their name."

    def _draw_devices(self, canvas: Canvas, box: Box) -> str:
        choices, devices = self._choices, self._choices.devices
        names, pickers, check = box.middle(h=300).rows((40, 56, 120), 20)
        for seat, (name, picker) in enumerate(
            zip(names.columns(2, 60), pickers.columns(2, 60), strict=True)
        ):
            canvas.text(self.app.seated[seat].name, name, HEADING)
            give = partial(self._give, seat)
            chooser(
                canvas,
                picker,
                "Plays with",
                choices.device_names,
                devices[seat],
                give,
                ("device", seat),
            )
        swap = partial(self._give, 0, devices[1])
        button(canvas, Box.around(pickers.centre, 44), "", swap, icon="swap", key="swap")
        self._check.draw(canvas, check, devices)
        return (
            "On a touch screen you can both drag at once: give one of you Touch, and the other "
            "Mouse or touch."
        )

    def _give(self, seat: Seat, device: str) -> None:
        self._choices.give(seat, device)
        self._check.start_again()
