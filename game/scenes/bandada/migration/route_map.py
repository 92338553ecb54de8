"""The map of a route: where the player's bird is, their best stars, and the way on."""

import math
from functools import partial

from game.rules.bandada.migration import MAX_STARS, SEASONS, STOPS, Journey
from game.scenes.app import App, Screen
from game.scenes.bandada.migration.companion import ChooseCompanion
from game.scenes.bandada.migration.map_drawing import (
    LANDMARK,
    along,
    centres_of,
    divided,
    draw_label,
    draw_terms,
    paint_map,
)
from game.scenes.bandada.migration.marks import draw_feathers, feathers_text, travels_of
from game.scenes.bandada.records import FIRST_FLIERS
from game.scenes.common.backdrops import corner_buttons
from game.scenes.common.choice import Choice
from game.scenes.common.people import person_field
from game.storage import Person
from game.storage.matches.games.bandada import JOURNEY
from game.storage.routes import ROUTES, shipped_route
from game.storage.sitting import new_seed
from game.ui import BODY, HEADING, LEFT, SMALL, Action, Box, Canvas, Control, Point
from game.ui.colours import MIST, PANEL, PAPER, YELLOW
from game.ui.motion import arch
from game.ui.widgets import button, chooser, focus_ring, tabs

_FLIGHT_SECONDS = 1.6


class RouteMap(Screen):
    game = "bandada"

    def __init__(self, app: App, route_id: str | None = None, seed: int | None = None) -> None:
        """With a `seed`, a new journey is dealt from it."""
        super().__init__(app)
        self._chosen = Choice(
            app, "bandada route", {r: shipped_route(r).name for r in ROUTES}, ROUTES[0]
        )
        self._seed = seed
        self._look_up(route_id or self._chosen.value, app.seated[0])

    def open(self) -> None:
        self._chosen.set(self.travels.route_id)

    def uncover(self) -> None:
        """Somebody else may have been chosen, or a companion."""
        if self.opened:
            self._look_up(self.travels.route_id, self.app.seated[0])
        super().uncover()

    def draw(self, canvas: Canvas) -> None:
        bar, land, panel, place, player, way_on = divided(canvas.area)
        route_id, route = self.travels.route_id, self.travels.route
        canvas.backdrop(paint_map, land, route_id, route)
        corner_buttons(canvas, self, bar, "Back", "left", self.back)
        names = self._chosen.options
        tabs(canvas, bar.middle(760, 44), names, route_id, self._turn_to)
        for number, centre in enumerate(centres_of(land, route)):
            self._draw_stop(canvas, centre, number)
        self._draw_bird(canvas, centres_of(land, route))
        canvas.box(panel, PANEL, 18)
        draw_terms(canvas, place, route, self._shown, self._season)
        self._draw_player(canvas, player)
        self._draw_way_on(canvas, way_on)

    @property
    def _under_way(self) -> Journey | None:
        return self._journey if self._journey and not self._journey.is_over else None

    @property
    def _shown(self) -> int:
        """The stop that the panel tells of."""
        match self.controls.lit:
            case ("stop", int(number)):
                return number
            case "go":
                return self._here
        return self._picked

    @property
    def _here(self) -> int:
        """The stop to be played next, or the last for as long as an arrival is on show."""
        return self._under_way.stop if self._under_way else (STOPS - 1) * self._arrived

    def _look_up(self, route_id: str, person: Person) -> None:
        self.travels = travels_of(self.app, person, route_id)
        self._journey, self._seasons = self.travels.journey, self.travels.seasons
        self._show_season(self._journey.season if self._journey else 0)
        self._arrived = bool(self._journey and self._journey.arrived)
        self._picked = self._here

    def _show_season(self, season: int) -> None:
        self._season, self._best = season, self.travels.best_stars(season)
        self._arrived = False
        self._picked = self._here

    def _turn_to(self, route_id: str) -> None:
        self._chosen.set(route_id)
        self._look_up(route_id, self.travels.person)

    def _pick(self, number: int) -> None:
        self._picked = number

    def _draw_stop(self, canvas: Canvas, centre: Point, number: int) -> None:
        box = Box.around(centre, *LANDMARK)
        label = Box.around((centre[0], box.bottom + 22), 156, 54)
        whole = Box.between(box[:2], (box.right, label.bottom))
        attention = canvas.controls.add(
            Control(("stop", number), whole, partial(self._pick, number))
        )
        focus_ring(canvas, label, attention, 14)
        if number == self._shown:
            canvas.box(label.inset(-3), YELLOW if number == self._here else PAPER, 17)
        draw_label(canvas, label, self.travels.route.stops[number].place.name, self._best[number])

    def _draw_bird(self, canvas: Canvas, centres: list[Point]) -> None:
        """It flies in from the last stop, or waits there while a companion is to be chosen."""
        journey = self._journey if self._arrived else self._under_way
        route_id = self.travels.route_id
        at = self._here - bool(journey and journey.offered)
        perches = [(x - 66, y - 52) for x, y in centres]
        start = perches[at - 1] if at else (perches[0][0], perches[0][1] - 40)
        share = canvas.motion.progress(("flight", route_id, at), _FLIGHT_SECONDS if at else 0.5)
        if journey and journey.offered:
            share = 1
        x, y = along(start, perches[at], share * share * (3 - 2 * share))
        box = Box.around((x, y - 10 * abs(math.sin(5 * math.pi * share)) * arch(share)), 84)
        bird = (journey and journey.companion) or FIRST_FLIERS[route_id]
        canvas.disc(box.centre, 42, YELLOW)
        canvas.disc(box.centre, 38, PAPER)
        canvas.art(f"birds/{bird}", box.middle(76, 57))

    def _draw_player(self, canvas: Canvas, box: Box) -> None:
        name, season, stars = box.rows((44, 44, 36), 6)
        person_field(canvas, name, self.app)
        if self._under_way or len(self._seasons) == 1:
            canvas.text(SEASONS[self._season], season, HEADING._replace(size=22))
        else:
            seasons = {number: SEASONS[number] for number in self._seasons}
            chooser(
                canvas, season, "Season", seasons, self._season, self._show_season, "season", 0.65
            )
        text = f"Your best: {sum(self._best)} of {STOPS * MAX_STARS} stars"
        canvas.text(text, stars, BODY, MIST)

    def _draw_way_on(self, canvas: Canvas, box: Box) -> None:
        go, room = box.cut_bottom(56, 6)
        marks, words = room.cut_left(104, 8)
        left = (self._under_way or Journey(0)).feathers
        draw_feathers(canvas, marks.middle(h=33), left)
        text = f"{feathers_text(left)}. A loss costs one, and a win brings one back."
        canvas.text(text, words, SMALL, MIST, LEFT)
        button(canvas, go, self._way_on()[0], self._go, icon="play", primary=True, key="go")

    def _way_on(self) -> tuple[str, Action]:
        journey, travels = self._under_way, self.travels
        if self._arrived:
            later = self._seasons[-1]
            return f"Fly again in {SEASONS[later]}", partial(self._show_season, later)
        if not journey:
            return "Set off", self._set_off
        if journey.offered:
            return "Choose a companion", lambda: self.app.push(ChooseCompanion(self.app, travels))
        label = f"Play {travels.route.stops[journey.stop].place.name}"
        if travels.save:
            return label, partial(self.app.resume, travels.save)
        return label, lambda: self.app.play(travels.sitting(journey))

    def _go(self) -> None:
        """Another copy of the game may have flown on. If so, the map shows that first."""
        travels = travels_of(self.app, self.travels.person, self.travels.route_id)
        if (travels.results, travels.save) == (self.travels.results, self.travels.save):
            self._way_on()[1]()
        else:
            self._look_up(travels.route_id, travels.person)

    def _set_off(self) -> None:
        flown = self.app.profile.records.totals(self.travels.person.id, JOURNEY)
        seed = new_seed() if self._seed is None or str(self._seed) in flown else self._seed
        self.app.play(self.travels.sitting(Journey(seed, self._season)))
