"""All of Duel's set-up that the first minute can do without."""

from functools import partial
from typing import Any

from game.rules.core import Seat
from game.rules.duel import HOUSE_RULES
from game.scenes.app import WORD_LANGUAGE, App, Screen
from game.scenes.common.backdrops import page
from game.scenes.common.choice import Choice
from game.scenes.common.set_up import StartRow
from game.scenes.duel.seat_options import about
from game.scenes.duel.set_up.choices import Choices
from game.scenes.duel.set_up.device_check import DeviceCheck
from game.speech import to_tr, tr
from game.ui import BODY, HEADING, LEFT, Box, Canvas, Input
from game.ui.colours import MIST
from game.ui.widgets import button, chooser, tabs
from game.words import word_languages

_ROWS = 8
_TABS = {
    "match": to_tr("The match"),
    "players": to_tr("Cubes and help"),
    "devices": to_tr("Devices"),
}
_ABOUT = {
    WORD_LANGUAGE: to_tr("It also holds for the Climb, the daily and Look up a word."),
    "duel_catch_up": to_tr(
        "With catch-up, the further a player leads, the harder their hand gets."
    ),
    "duel_free_level": to_tr(
        "Leave the Pecking Order, and set the level, mode and cubes yourself."
    ),
    **dict.fromkeys(
        ("duel_fresh_words", "duel_fresh_words_computer"),
        to_tr(
            "With Fresh words, a word that has won you a card cannot win you another in that match."
        ),
    ),
}
_CONTENT = to_tr("Drop a file on the window to add your own theme or cubes.")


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
        top, room = page(canvas, self, tr("More")).cut_top(48, 14)
        foot, room = room.cut_bottom(54, 10)
        done, note = foot.cut_right(200, 20)
        racing = self._choices.opponents.value == "race"
        shown = {tab: tr(name) for tab, name in _TABS.items() if racing or tab != "devices"}
        tabs(canvas, top, shown, self._tab, self._show)
        draw = {
            "match": self._draw_match,
            "players": self._draw_players,
            "devices": self._draw_devices,
        }
        canvas.text(draw[self._tab](canvas, room), note, BODY._replace(size=17), MIST, LEFT)
        button(canvas, done, tr("Done"), self.back, key="done", primary=True)

    def _show(self, tab: str) -> None:
        self._tab = tab

    def _draw_match(self, canvas: Canvas, box: Box) -> str:
        match, house = self._match_choices(), self._house_choices()
        columns = box.inset(0, 8).spread(2 if house else 1, 640, 24)
        for rows, column in zip((match, house), columns, strict=False):
            for (label, choice), place in zip(
                rows.items(), column.stack(_ROWS, 50, 6), strict=False
            ):
                choice.draw(canvas, place, label)
        if self._choices.in_pecking_order:
            return tr(_ABOUT["duel_free_level"])
        self._start.draw_seed(canvas, columns[0].stack(_ROWS, 50, 6)[len(match)])
        return tr(_ABOUT.get(str(self.controls.lit), _CONTENT))

    def _match_choices(self) -> dict[str, Choice[Any]]:
        choices = self._choices
        rows: dict[str, Choice[Any]] = {}
        if len(word_languages()) > 1:
            rows[tr("Language of the words")] = choices.language
        if choices.opponents.value == "computer":
            rows[tr("Choose the level myself")] = choices.free_level
        if choices.in_pecking_order:
            return rows
        rows |= {tr("Cards to win"): choices.cards, tr("Fresh words"): choices.fresh_words}
        if len(choices.players) > 1:
            rows[tr("Catch-up")] = choices.catch_up
        rows[tr("Cube set")] = choices.cube_set
        if choices.rules.themed:
            rows[tr("Theme cards")] = choices.theme
        return rows

    def _house_choices(self) -> dict[str, Choice[Any]]:
        choices = self._choices
        if choices.mode.value != HOUSE_RULES or choices.in_pecking_order:
            return {}
        rows: dict[str, Choice[Any]] = {
            tr("Cubes"): choices.faces,
            tr("A theme each round"): choices.themed,
            tr("A card for each rhyming pair"): choices.rhymes,
        }
        if choices.rhymes.value:
            rows[tr("A word may rhyme in many pairs")] = choices.every_pair
        return rows

    def _draw_players(self, canvas: Canvas, box: Box) -> str:
        help_only = self._choices.in_pecking_order
        forms = self._choices.forms[:1] if help_only else self._choices.forms
        for form, column in zip(forms, box.spread(len(forms), 520, 32), strict=True):
            form.draw(canvas, column, help_only)
        return about(self.controls.lit) or tr("Each person's cubes and help are remembered.")

    def _draw_devices(self, canvas: Canvas, box: Box) -> str:
        choices, devices = self._choices, self._choices.devices
        names, pickers, check = box.middle(h=300).rows((40, 56, 120), 20)
        for seat, (name, picker) in enumerate(
            zip(names.columns(2, 60), pickers.columns(2, 60), strict=True)
        ):
            canvas.text(self.app.seated[seat].shown_name, name, HEADING)
            give = partial(self._give, seat)
            chooser(
                canvas,
                picker,
                tr("Plays with"),
                choices.device_names,
                devices[seat],
                give,
                ("device", seat),
            )
        swap = partial(self._give, 0, devices[1])
        button(canvas, Box.around(pickers.centre, 44), "", swap, icon="swap", key="swap")
        self._check.draw(canvas, check, devices)
        return tr(
            "On a touch screen you can both drag at once: give one of you Touch, and the other "
            "Mouse or touch."
        )

    def _give(self, seat: Seat, device: str) -> None:
        self._choices.give(seat, device)
        self._check.start_again()
