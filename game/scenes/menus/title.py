"""The title screen."""

import sys
from collections.abc import Callable
from functools import partial

from game.scenes.app import App, Game, Screen
from game.scenes.common.backdrops import jungle
from game.scenes.menus import catalogue
from game.scenes.menus.covers import logo
from game.scenes.menus.reading import once_read
from game.scenes.menus.who_plays import who_plays
from game.scenes.screen_language import languages
from game.speech import tr, tr_n
from game.storage import Summary, desktop_entry
from game.ui import (
    BODY,
    HEADING,
    LABEL,
    LEFT,
    SMALL,
    Action,
    Box,
    Canvas,
    Control,
    Input,
    Kind,
    Scene,
)
from game.ui.colours import INK, PAPER, PENCIL, YELLOW
from game.ui.motion import ease_out
from game.ui.widgets import button, slab

_WIDTH, _TALLEST = 1020, 780
_OFFER = "menu entry"


class Title(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves: list[Summary] = []
        self._has_languages = len(languages()) > 1
        self._offers_entry = _first_run_of_linux_executable(app)

    def open(self) -> None:
        if self._offers_entry:
            self.app.remember(**{_OFFER: "offered"})

    def uncover(self) -> None:
        super().uncover()
        before, self._saves = self._saves, self.app.profile.matches.unfinished()
        if self._saves != before:
            self.controls.focus = None  # The focus then falls on Continue.
        if self._saves:
            self.think(
                "newest", self.app.profile.matches.read_ahead(self._saves[0]), lambda _: None
            )

    def handle(self, event: Input) -> bool:
        if (event.kind, event.button) != (Kind.PRESS, "ctrl+v"):
            return False
        self._once_read(partial(catalogue.paste_code, self.app))()
        return True

    def back(self) -> None:
        """There is nothing behind the title."""

    def draw(self, canvas: Canvas) -> None:
        jungle(canvas)
        games = self.app.games
        room = canvas.area.middle(_WIDTH, min(canvas.area.h, _TALLEST)).inset(0, 18)
        top, room = room.cut_top(190, 16)
        logo(canvas, top)
        if self._saves:
            row, room = room.cut_top(72, 14)
            self._draw_continue(canvas, row.middle(800))
        offer, room = room.cut_bottom(36, 10) if self._offers_entry else (None, room)
        row, room = room.cut_bottom(54, 18)
        places = room.columns(len(games), 24)
        for index, (place, game) in enumerate(zip(places, games.values(), strict=True)):
            arrived = ease_out(canvas.motion.progress(("card", game.id), 0.45, 0.1 * index))
            self._draw_game(canvas, place.moved(0, 16 * (1 - arrived)), game)
        self._draw_menu(canvas, row)
        corner = canvas.area.inset(16).cut_top(40)[0].cut_right(190)[0]
        if self._has_languages:
            globe = canvas.area.inset(16).cut_top(40)[0].cut_left(48)[0]
            button(
                canvas,
                globe,
                "",
                self._opening(catalogue.choose_language),
                icon="globe",
                key="language",
            )
        look_up = self._once_read(self._opening(catalogue.look_up))
        button(
            canvas, corner, tr("Look up a word"), look_up, icon="search", style=SMALL, key="look up"
        )
        if offer:
            label = tr("Add to the applications menu")
            place = offer.middle(420)
            button(canvas, place, label, self._add_entry, icon="plus", style=SMALL, key=_OFFER)

    def _draw_continue(self, canvas: Canvas, row: Box) -> None:
        save, others = self._saves[0], len(self._saves) - 1
        listing, box = row.cut_right(190, 12)
        control = Control(
            "continue", box, self._once_read(partial(self._resume, save)), default=True
        )
        face = slab(canvas, box, YELLOW, canvas.controls.add(control), 14).inset(12, 5)
        mark, face = face.cut_left(26, 10)
        canvas.icon("calendar" if save.daily else "play", mark, INK)
        what, who = face.rows((5, 4))
        title = self.app.games[save.game].title
        canvas.text(tr("Continue {game}", game=title), what, LABEL._replace(size=21), INK, LEFT)
        canvas.text(who_plays(save), who, SMALL, INK, LEFT)
        label = tr_n("{count} more", "{count} more", others) if others else tr("Saved match")
        button(
            canvas,
            listing,
            label,
            self._once_read(self._opening(catalogue.saved_matches)),
            key="saves",
            icon="folder",
        )

    def _draw_game(self, canvas: Canvas, box: Box, game: Game) -> None:
        attention = canvas.controls.add(
            Control(game.id, box, self._once_read(partial(self._set_up, game)))
        )
        lifted = canvas.motion.value(("lift", game.id), float(attention.lit), speed=16)
        canvas.shadow(box, 12, 6)
        face = slab(canvas, box.moved(0, -4 * lifted), PAPER, attention, 20).inset(10)
        words, picture = face.cut_bottom(94, 4)
        game.cover(canvas, picture, lifted)
        name, blurb = words.inset(12, 0).cut_top(42)
        canvas.text(game.title, name, HEADING._replace(size=30, grows=False), INK)
        canvas.text(tr(game.blurb), blurb, BODY._replace(size=17), PENCIL)

    def _draw_menu(self, canvas: Canvas, row: Box) -> None:
        items = (
            (tr("Daily"), "calendar", self._once_read(self._opening(catalogue.daily))),
            (tr("Rules"), "book", self.app.open_rules),
            (tr("Cards"), "cards", self._once_read(self._opening(_gallery))),
            (tr("Records"), "chart", self._once_read(self._opening(catalogue.records))),
            (tr("Settings"), "cog", self._once_read(self._opening(catalogue.settings))),
            (tr("Credits"), "heart", self._opening(catalogue.credits_page)),
            (tr("Quit"), "door", self.app.show),
        )
        for place, (label, icon, press) in zip(row.columns(len(items), 10), items, strict=True):
            button(canvas, place, label, press, icon=icon, key=icon)

    def _opening(self, menu: Callable[[App], Scene]) -> Action:
        return lambda: self.app.push(menu(self.app))

    def _once_read(self, action: Action) -> Action:
        return partial(once_read, self.app, action)

    def _resume(self, save: Summary) -> None:
        if not catalogue.take_up(self.app, save):
            self._saves = self.app.profile.matches.unfinished()

    def _set_up(self, game: Game) -> None:
        self.app.push(game.screens().set_up(self.app))

    def _add_entry(self) -> None:
        self._offers_entry = False
        self.app.notices.add(desktop_entry.add())


def _gallery(app: App) -> Scene:
    return next(game.gallery(app) for game in app.games.values() if game.gallery)


def _first_run_of_linux_executable(app: App) -> bool:
    frozen = getattr(sys, "frozen", False) and desktop_entry.is_possible()
    return frozen and _OFFER not in app.settings.choices and not desktop_entry.is_added()
