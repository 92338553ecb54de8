"""Choosing how to play."""

from functools import partial
from typing import NamedTuple

from game.rivals.bandada import LEVELS
from game.rules.bandada import RULES, Setup
from game.rules.core import Match
from game.scenes.app import App, Screen
from game.scenes.bandada.migration.route_map import RouteMap
from game.scenes.bandada.model.challenges import Challenge, challenges
from game.scenes.bandada.model.decks import DECK_CHOICE, decks_on_offer
from game.scenes.bandada.model.players import BandadaSitting
from game.scenes.common.backdrops import page
from game.scenes.common.choice import YES_OR_NO, Choice
from game.scenes.common.people import person_field
from game.scenes.common.set_up import StartRow, level_name
from game.speech import to_tr, tr, tr_content
from game.storage import Sitting
from game.storage.sitting import COMPUTER, HUMAN, seated
from game.ui import HEADING, LABEL, LEFT, SMALL, Box, Canvas, Control
from game.ui.colours import INK, MIST, PAPER, PENCIL, RAISED
from game.ui.widgets import slab, toggle


class _Way(NamedTuple):
    title: str
    blurb: str
    art: str


_WAYS = {
    "computer": _Way(
        to_tr("Against the computer"), to_tr("Four levels, from easy to expert."), "owl"
    ),
    "two": _Way(to_tr("Two people"), to_tr("Take turns at this screen."), "flamingo"),
    "solo": _Way(to_tr("Solo"), to_tr("Outscore the birds that you leave."), "puffin"),
}
_MIGRATION = _Way(to_tr("Migration"), to_tr("Build a flock over six solo stops."), "arctic-tern")
_LEVELS = {
    "easy": to_tr("It picks its birds at random."),
    "greedy": to_tr("It takes whatever scores most at once."),
    "normal": to_tr("It weighs both flocks over the rounds that are left."),
    "expert": to_tr("It searches ahead, but sees no more than you do."),
}
_EXTRAS = ("bonus", "pawns")
_DECKS = {
    "standard": to_tr("Small nudges to single dice. The one to start with."),
    "shore": to_tr("Tides move whole colours, and birds count two colours together."),
    "savanna": to_tr("Dice leap by 2 or are set outright. Nothing is rerolled."),
    "all": to_tr("Each match draws 12 of the 36 birds, and 6 bonus cards."),
}
_OWN_DECK = to_tr("A deck of your own.")
_LINE, _NOTE = 48, 30


def chosen_way(app: App) -> Choice[str]:
    return Choice(
        app, "bandada way", {name: tr(way.title) for name, way in _WAYS.items()}, "computer"
    )


class BandadaSetUp(Screen):
    game = "bandada"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._start = StartRow(app, self.game, self.new_sitting)
        self._way = chosen_way(app)
        levels = {level: level_name(level) for level in LEVELS}
        self._level = Choice(app, "bandada level", levels, "easy")
        # English: the settings remember the switches under these keys.
        self._switches = {
            n: Choice(app, f"bandada {n}", YES_OR_NO, False) for n in (*_EXTRAS, "beginner")
        }

    def draw(self, canvas: Canvas) -> None:
        # English: the game has one name in every language.
        start, room = page(canvas, self, "Bandada").cut_bottom(56, 14)
        ways, room = room.cut_top(room.h - 310, 20)
        *tiles, migration = ways.columns(len(_WAYS) + 1, 14)
        for (name, way), place in zip(_WAYS.items(), tiles, strict=True):
            _draw_way(
                canvas,
                Control(name, place, partial(self._way.set, name)),
                way,
                name == self._way.value,
            )
        _draw_way(canvas, Control("migration", migration, self._open_map), _MIGRATION, picked=False)
        players, extras = room.columns(2, 28)
        self._draw_players(canvas, _under_heading(canvas, players, tr("Players and deck")))
        self._draw_extras(canvas, _under_heading(canvas, extras, tr("Variations")))
        self._start.draw(canvas, start)

    @property
    def _deck(self) -> Choice[str]:
        names = {key: tr_content(deck.name) for key, deck in decks_on_offer(self.app).items()}
        return Choice(self.app, DECK_CHOICE, names, "standard")

    @property
    def _challenges(self) -> dict[str, Challenge]:
        return challenges(self._deck.value, *map(self._is_on, _EXTRAS))

    @property
    def _challenge(self) -> Choice[str]:
        labels = {key: challenge.label for key, challenge in self._challenges.items()}
        # English: the settings remember the choice under this key.
        return Choice(self.app, "bandada head start", labels, "0")

    def _is_on(self, name: str) -> bool:
        if name == "beginner" and any(map(self._is_on, _EXTRAS)):
            return False  # The settings may remember the beginner variant and an extra together.
        return self._switches[name].value

    def _switch(self, name: str, on: bool) -> None:
        """The beginner variant and the extras rule each other out."""
        self._switches[name].set(on)
        if on:
            for rival in _EXTRAS if name == "beginner" else ("beginner",):
                self._switches[rival].set(False)

    def new_sitting(self, seed: int) -> BandadaSitting:
        solo = self._way.value == "solo"
        setup = Setup(
            decks_on_offer(self.app)[self._deck.value],
            solo=solo,
            beginner=self._is_on("beginner") and not solo,
            bonus=self._is_on("bonus"),
            pawns=self._is_on("pawns"),
            head_start=self._challenges[self._challenge.value].head_start if solo else 0,
        )
        kinds = (HUMAN, HUMAN if self._way.value == "two" else COMPUTER + self._level.value)
        players = seated(self.app.seated, kinds[: len(setup.players)])
        return Sitting(Match(RULES, setup, seed), players)

    def _open_map(self) -> None:
        self.app.push(RouteMap(self.app))

    def _draw_players(self, canvas: Canvas, room: Box) -> None:
        first, second, third = room.stack(3, _LINE, _NOTE)
        person_field(canvas, first, self.app, 0, tr("Player"))
        if self._way.value == "two":
            person_field(canvas, second, self.app, 1, tr("Rival"))
            note = tr("Share the mouse, the keys or any pads. The deal picks who starts.")
        elif self._way.value == "computer":
            self._level.draw(canvas, second, tr("Computer"), 0.7)
            note = tr(_LEVELS[self._level.value])
        else:
            self._challenge.draw(canvas, second, tr("Difficulty"), 0.7)
            note = self._challenges[self._challenge.value].note
        _note_under(canvas, second, note)
        self._deck.draw(canvas, third, tr("Deck"), 0.7)
        _note_under(canvas, third, tr(_DECKS.get(self._deck.value, _OWN_DECK)))

    def _draw_extras(self, canvas: Canvas, room: Box) -> None:
        switches = {
            "bonus": (tr("Bonus cards"), tr("A secret goal each, scored at the very end.")),
            "pawns": (
                tr("Pawns"),
                tr("Nudge a die every round, or trade the pawn to swap a bird."),
            ),
        }
        if self._way.value == "solo":
            switches["bonus"] = (
                tr("Bonus cards"),
                tr("A goal of your own, scored at the very end."),
            )
        else:
            switches["beginner"] = (
                tr("Beginner"),
                tr("Birds only, and they score just once, at the end."),
            )
        lines = room.stack(len(switches), _LINE, _NOTE)
        for (name, (label, note)), line in zip(switches.items(), lines, strict=True):
            toggle(canvas, line, label, self._is_on(name), partial(self._switch, name), name)
            _note_under(canvas, line, note)


def _draw_way(canvas: Canvas, control: Control, way: _Way, picked: bool) -> None:
    face = slab(canvas, control.box, PAPER if picked else RAISED, canvas.controls.add(control), 16)
    words, art = face.inset(12, 8).cut_bottom(64, 2)
    title, blurb = words.rows((1.3, 1))
    canvas.art(f"birds/{way.art}", art)
    canvas.text(tr(way.title), title, HEADING._replace(size=22), INK if picked else PAPER)
    canvas.text(tr(way.blurb), blurb, SMALL, PENCIL if picked else PAPER)
    if picked:
        canvas.icon("tick", Box(face.x + 10, face.y + 10, 20, 20), INK)


def _under_heading(canvas: Canvas, box: Box, heading: str) -> Box:
    line, room = box.cut_top(32, 6)
    canvas.text(heading, line, LABEL._replace(size=20), PAPER, LEFT)
    return room


def _note_under(canvas: Canvas, line: Box, note: str) -> None:
    canvas.text(note, Box(line.x + 14, line.bottom, line.w - 14, _NOTE - 4), SMALL, MIST, LEFT)
