"""Before a stop: the place, and the two ways in to it."""

from functools import partial

from game.rivals.bandada.gifts import edge
from game.rules.bandada import wording
from game.rules.bandada.gifts import GiftKind
from game.rules.bandada.journey import Journey
from game.rules.bandada.route import STOPS
from game.rules.bandada.ways import Way
from game.scenes.app import App
from game.scenes.bandada.drawing.cards import place_art
from game.scenes.bandada.drawing.pieces import draw_example, draw_step
from game.scenes.bandada.migration.flight import Flight, weather_art
from game.scenes.bandada.migration.flock import draw_flock
from game.scenes.bandada.migration.marks import about_extras, about_place, about_season
from game.scenes.bandada.migration.outdoors import Outdoors, draw_note
from game.scenes.common.furniture import draw_paper
from game.speech import to_tr, tr, tr_content
from game.storage.matches.journeys import Travels
from game.ui import BODY, HEADING, LABEL, LEFT, SMALL, TITLE, Box, Canvas, Control, Rgb
from game.ui.colours import CREAM, CRIMSON, FOREST, INK, PENCIL, YELLOW
from game.ui.widgets import focus_ring

_CARD = (320, 410)
_SKY: Rgb = (0xA9, 0xDA, 0xF3)
_STORMY_SKY: Rgb = (0xB4, 0xBC, 0xD6)
_ADVICE = to_tr(
    "Par is what a steady player, with no gifts, makes of the very cards that you will be dealt. "
    "So a bad deal has a low target."
)
_PROMISES = {
    GiftKind.COMPANION: to_tr("Win for a golden companion"),
    GiftKind.TRAINING: to_tr("Win for golden training"),
    GiftKind.KNACK: to_tr("Win for a golden knack"),
}


class ChooseWay(Outdoors):
    def __init__(self, app: App, travels: Travels, journey: Journey) -> None:
        super().__init__(app, travels, journey)
        self._ways = journey.ways
        self._edges: dict[Way, float] = {}
        """What the player's gifts should add in each way's weather, once that is worked out."""

    def open(self) -> None:
        for way in self._ways if self.journey.gifts else ():
            self.think(way, edge(self.journey.setup(way)), partial(self._edges.__setitem__, way))

    def draw(self, canvas: Canvas) -> None:
        title = tr(
            "Stop {stop} of {stops}: choose your way in", stop=self.journey.stop + 1, stops=STOPS
        )
        note, room = self.draw_setting(canvas, title).cut_bottom(56, 10)
        upper, ground = room.cut_top(_CARD[1], 8)
        if not self.journey.gifts:
            upper = room.middle(h=_CARD[1])
        gentle, place, hard = upper.inset(24, 0).columns((_CARD[0], 500, _CARD[0]), 32)
        self._draw_place(canvas, place)
        for way, box in zip(self._ways, (gentle, hard), strict=True):
            self._draw_way(canvas, box, way)
        draw_flock(canvas, ground.middle(790), self.journey)
        draw_note(canvas, note, tr(_ADVICE))

    def _draw_place(self, canvas: Canvas, box: Box) -> None:
        journey = self.journey
        place = journey.place(journey.stop)
        paper, picture = box.cut_bottom(156, -6)
        canvas.art(place_art(place), picture)
        draw_paper(canvas, paper)
        head, rule, extras = paper.inset(18, 8).rows((36, 48, 52), 2)
        dice, name = head.cut_right(150, 8)
        canvas.text(tr_content(place.name), name, HEADING, INK, LEFT)
        draw_example(canvas, dice.middle(h=28), place.score)
        canvas.text(about_place(place), rule, BODY, INK, LEFT)
        lines = about_season(journey.season), about_extras(journey.route.stops[journey.stop])
        canvas.text("\n".join(filter(None, lines)), extras, SMALL, PENCIL, LEFT, top=True)

    def _draw_way(self, canvas: Canvas, box: Box, way: Way) -> None:
        key = "hard" if way.hard else "gentle"
        control = Control(key, box, partial(self._take, way), default=not way.hard)
        attention = canvas.controls.add(control)
        box = box.moved(0, -5 * canvas.motion.value(key, float(attention.lit), speed=22))
        canvas.box(box.inset(-5, -6).moved(0, 1), YELLOW, 17)
        focus_ring(canvas, box.inset(-3), attention, 18)
        draw_paper(canvas, box)
        name, sky, weather, target, gifts, prize = box.inset(12, 10).rows(
            (36, 140, 50, 46, 28, 58), 4
        )
        title, ink = (tr("The hard way"), CRIMSON) if way.hard else (tr("The gentle way"), FOREST)
        canvas.text(title, name, HEADING, ink)
        canvas.box(sky, _STORMY_SKY if way.hard else _SKY, 12)
        canvas.art(weather_art(way), sky.cut_bottom(26)[1].inset(4))
        if way.weather:
            draw_step(canvas, sky.cut_bottom(36)[0].middle(180, 28), way.weather)
            text = wording.step_text(way.weather) + " " + tr("That begins every round.")
        else:
            text = tr("It is calm. No weather touches the dice.")
        canvas.text(text, weather, SMALL._replace(size=16), INK)
        canvas.text(
            tr("Target: {target}", target=_from_par(way.demand)),
            target,
            TITLE._replace(size=26, grows=False),
            INK,
        )
        canvas.text(self._about_gifts(way), gifts, SMALL._replace(size=16), PENCIL)
        canvas.box(prize, YELLOW if way.hard else CREAM, 12)
        canvas.text(self._prize(way), prize.inset(10, 2), LABEL, INK)

    def _about_gifts(self, way: Way) -> str:
        if not self.journey.gifts:
            return tr("You have no gifts yet.")
        if way not in self._edges:
            return tr("Weighing your gifts\N{HORIZONTAL ELLIPSIS}")
        return tr("Your gifts should add about {points}.", points=round(self._edges[way]))

    def _prize(self, way: Way) -> str:
        """What a win brings. At the last stop that is the stars, by the score that they need."""
        if way.golden:
            return tr(_PROMISES[way.golden])
        if self.journey.stop + 1 < STOPS:
            return tr("Win for a gift")
        return tr("Three stars at {target}", target=_from_par(way.demand + way.star_margins[-1]))

    def _take(self, way: Way) -> None:
        self.app.push(Flight(self.app, self.travels, self.journey, way))


def _from_par(points: int) -> str:
    if points < 0:
        return tr("{points} under par", points=-points)
    return tr("{points} over par", points=points) if points else tr("par")
