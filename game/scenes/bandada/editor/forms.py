"""The editor's pages: how a card looks, what a bird does, and what a card scores."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.rules.bandada import COLOURS, Bird, Count, Op, Score, Step, wording
from game.rules.bandada.cards import (
    MAX_CORNER,
    MAX_FACT_LENGTH,
    MAX_NAME_LENGTH,
    MAX_POINTS,
    MAX_STEPS,
    WHOLE_COLOUR_OPS,
)
from game.rules.core import with_item
from game.scenes.app import App
from game.scenes.bandada.drawing.pieces import draw_step
from game.scenes.bandada.editor import changes
from game.scenes.bandada.editor.parts import (
    LINE,
    chip,
    colour_chip,
    colour_chips,
    face_chips,
    labelled,
    tile,
)
from game.scenes.bandada.editor.workbench import NEW_BIRD, NEW_BONUS, NEW_STEP, Card, Workbench
from game.scenes.bandada.model.decks import fact_of, likeness
from game.scenes.bandada.model.sounds import call_of
from game.scenes.common.text_entry import TextEntry
from game.speech import to_tr, tr, tr_content
from game.storage.decks import ALL_THE_BIRDS, shipped_deck
from game.ui import BODY, SMALL, STRONG, Box, Canvas, Control
from game.ui.colours import INK, PAPER, WELL, YELLOW
from game.ui.widgets import button, caption, chooser, field, focus_ring, toggle

T = TypeVar("T")

_GAP = 10
_OPS = {
    Op.UP: to_tr("Add 1"),
    Op.DOWN: to_tr("Take 1"),
    Op.UP_OR_DOWN: to_tr("Up or down"),
    Op.FLIP: to_tr("Flip"),
    Op.UP_TWO: to_tr("Add 2"),
    Op.DOWN_TWO: to_tr("Take 2"),
    Op.SET: to_tr("Set"),
    Op.REROLL: to_tr("Reroll"),
}
_COUNTS = {
    Count.FACES: to_tr("Numbers"),
    Count.RUN: to_tr("Run"),
    Count.GROUP: to_tr("Biggest set"),
    Count.PAIRS: to_tr("Pairs"),
    Count.LOWEST: to_tr("Lowest"),
    Count.HIGHEST: to_tr("Highest"),
    Count.DIFFERENT: to_tr("Different"),
    Count.MATCHES: to_tr("Matches"),
    Count.SUM: to_tr("Sum"),
    Count.SPREAD: to_tr("Spread"),
}
_POINTS = {number: str(number) for number in range(1, MAX_POINTS + 1)}
_CORNERS = {number: str(number) for number in range(MAX_CORNER + 1)}


class Form:
    def __init__(self, app: App, bench: Workbench, title: str) -> None:
        self.app, self.bench, self.title = app, bench, title

    def draw(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError


class LookForm(Form):
    def draw(self, canvas: Canvas, box: Box) -> None:
        card, ours = self.bench.card, shipped_deck(ALL_THE_BIRDS)
        line, room = box.cut_top(LINE, _GAP)
        ask = partial(
            self._ask, "name", tr("The card's name"), tr_content(card.name), MAX_NAME_LENGTH
        )
        field(canvas, labelled(canvas, line, tr("Name")), "", tr_content(card.name), ask, "name")
        hint, room = room.cut_bottom(28, 8)
        drawings: Sequence[Card] = (*ours.bonuses, NEW_BONUS)
        *places, last = room.inset(0, 4).grid(5, 4, 9)
        if isinstance(card, Bird):
            line, room = room.cut_top(LINE, _GAP + 4)
            self._draw_fact(canvas, labelled(canvas, line, tr("Fact")), fact_of(card))
            drawings = (*ours.birds, NEW_BIRD)
            *places, last = room.grid(10, 4, 7)
        self._draw_drawings(canvas, places, drawings)
        if card.picture:
            tile(canvas, Control("own picture", last, focusable=False), card, picked=True)
        drop = tr("Or drop your own picture on this window: a PNG, JPEG or WebP")
        caption(canvas, hint, drop, "folder", SMALL._replace(size=16), PAPER)

    def _draw_drawings(self, canvas: Canvas, places: list[Box], drawings: Sequence[Card]) -> None:
        card = self.bench.card
        shown = "" if card.picture else likeness(card)
        for drawing, place in zip(drawings, places, strict=False):
            press = partial(self._look_like, drawing.id)
            control = Control(("drawing", drawing.id), place, press, sound="")
            tile(canvas, control, drawing, drawing.id == shown)

    def _draw_fact(self, canvas: Canvas, box: Box, fact: str) -> None:
        start, *rest = canvas.wrap(fact or " ", box.w - 90, STRONG) or [""]
        ask = partial(self._ask, "fact", tr("Something about this bird"), fact, MAX_FACT_LENGTH)
        field(canvas, box, "", f"{start}\N{HORIZONTAL ELLIPSIS}" if rest else start, ask, "fact")

    def _ask(self, part: str, title: str, text: str, limit: int) -> None:
        def accept(typed: str) -> None:
            if part == "name" and not typed:
                raise ValueError(tr("Every card needs a name."))
            if typed != text:
                self.bench.change(**{part: typed})

        self.app.push(TextEntry(self.app, title, text, accept, limit))

    def _look_like(self, drawing: str) -> None:
        self.bench.look_like(drawing)
        card, speaker = self.bench.card, self.app.speaker
        speaker.play(call_of(speaker, card) if isinstance(card, Bird) else "card")


class ActionForm(Form):
    _chosen = 0

    @property
    def _steps(self) -> tuple[Step, ...]:
        return card.action if isinstance(card := self.bench.card, Bird) else ()

    @property
    def _at(self) -> int:
        return min(self._chosen, len(self._steps) - 1)

    def draw(self, canvas: Canvas, box: Box) -> None:
        step = self._steps[self._at]
        steps, room = box.cut_top(LINE + 6, _GAP + 4)
        ops, room = room.cut_top(2 * LINE + 6, _GAP)
        dice, more = room.stack(2, LINE, _GAP)
        self._draw_steps(canvas, labelled(canvas, steps, tr("Steps")))
        places = labelled(canvas, ops, tr("Change")).grid(4, 2, 6)
        for (op, label), place in zip(_OPS.items(), places, strict=True):
            press = partial(self._set, changes.with_op(step, op))
            chip(canvas, place, tr(label), op is step.op, press, op)
        places = labelled(canvas, dice, tr("Which die")).columns(4, 6)
        for colour, place in zip((*COLOURS, None), places, strict=True):
            press = partial(self._set, changes.with_die(step, colour))
            colour_chip(canvas, place, colour, colour is step.colour, press)
        self._draw_more(canvas, more, step)
        said = " ".join(map(wording.step_text, self._steps))
        _sentence(canvas, room.cut_top(2 * (LINE + _GAP))[1], said)

    def _draw_steps(self, canvas: Canvas, box: Box) -> None:
        remove, room = box.cut_right(LINE + 6, 8)
        places = room.columns(MAX_STEPS, 8)
        for number, (step, place) in enumerate(zip(self._steps, places, strict=False)):
            control = Control(("step", number), place, partial(self._choose, number))
            focus_ring(canvas, place, canvas.controls.add(control))
            canvas.box(place, WELL)
            if number == self._at:
                canvas.box(place, YELLOW, line=3)
            draw_step(canvas, place.inset(8, 10), step)
        if len(self._steps) < MAX_STEPS:
            free = places[len(self._steps)]
            button(canvas, free, tr("Add a step"), self._add, icon="plus", key="add step")
        press = self._remove if len(self._steps) > 1 else None
        button(canvas, remove, "", press, icon="cross", key="remove step")

    def _draw_more(self, canvas: Canvas, box: Box, step: Step) -> None:
        if step.op is Op.SET:
            room = labelled(canvas, box, tr("To"))
            face_chips(
                canvas, room, step.colour, {step.face}, lambda n: self._set(replace(step, face=n))
            )
        elif step.op in WHOLE_COLOUR_OPS:
            toggle(
                canvas,
                labelled(canvas, box, ""),
                tr("All four dice of the colour"),
                step.every,
                lambda on: self._set(changes.with_whole_colour(step, on)),
                "every",
            )

    def _choose(self, number: int) -> None:
        self._chosen = number

    def _set(self, step: Step) -> None:
        self.bench.change(action=with_item(self._steps, self._at, step))

    def _add(self) -> None:
        self._chosen = len(self._steps)
        self.bench.change(action=(*self._steps, NEW_STEP))
        self.app.scene.controls.focus = ("step", self._chosen)

    def _remove(self) -> None:
        self.bench.change(action=self._steps[: self._at] + self._steps[self._at + 1 :])


class ScoreForm(Form):
    def __init__(self, app: App, bench: Workbench, title: str, way: int = 0) -> None:
        """`way` is which of a bonus card's two scores it is for."""
        super().__init__(app, bench, title)
        self._way = way

    @property
    def _score(self) -> Score:
        card = self.bench.card
        return card.score if isinstance(card, Bird) else card.either[self._way]

    def draw(self, canvas: Canvas, box: Box) -> None:
        score = self._score
        counts, room = box.cut_top(2 * LINE + 6, _GAP)
        dice, faces, numbers = room.stack(3, LINE, _GAP)
        places = labelled(canvas, counts, tr("It counts")).grid(5, 2, 6)
        for (count, label), place in zip(_COUNTS.items(), places, strict=True):
            press = partial(self._set, changes.with_count(score, count))
            chip(canvas, place, tr(label), count is score.count, press, count)
        room_for_dice = labelled(canvas, dice, tr("On dice"))
        colour_chips(
            canvas, room_for_dice, score.colours, partial(self._try, changes.toggling_colour)
        )
        if score.count is Count.FACES:
            colour = None if score.second else score.colour
            toggle_face = partial(self._try, changes.toggling_face)
            face_chips(
                canvas, labelled(canvas, faces, tr("Showing")), colour, score.faces, toggle_face
            )
        points, corner = labelled(canvas, numbers, tr("Points")).columns((1, 2.2), 8)
        chooser(canvas, points, "", _POINTS, score.points, self._set_points, "points")
        label, number = tr("Corner number"), self.bench.card.corner
        chooser(canvas, corner, label, _CORNERS, number, self._set_corner, "corner number", 0.42)
        _sentence(canvas, room.cut_top(3 * (LINE + _GAP))[1], wording.score_text(score))

    def _set(self, score: Score) -> None:
        if isinstance(card := self.bench.card, Bird):
            self.bench.change(score=score)
        else:
            self.bench.change(either=with_item(card.either, self._way, score))

    def _set_points(self, points: int) -> None:
        self._set(replace(self._score, points=points))

    def _set_corner(self, corner: int) -> None:
        self.bench.change(corner=corner)

    def _try(self, change: Callable[[Score, T], Score], choice: T) -> None:
        try:
            self._set(change(self._score, choice))
        except ValueError as error:
            self.app.notices.add(str(error))


def _sentence(canvas: Canvas, box: Box, text: str) -> None:
    """What the choices come to, in words."""
    box = box.cut_top(min(box.h, 110))[0]
    canvas.box(box, PAPER, 12)
    canvas.text(text, box.inset(14, 4), BODY._replace(size=19), INK)
