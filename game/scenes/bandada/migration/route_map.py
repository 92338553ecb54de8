"""The map of a route: where the player's flock is, their best stars, and the way on."""

from functools import partial

from game.rules.bandada import Deck, wording
from game.rules.bandada.journey import Journey
from game.rules.bandada.seasons import Season
from game.scenes.app import App, Screen
from game.scenes.bandada.migration import map_drawing
from game.scenes.bandada.migration.flock import draw_fliers, fliers
from game.scenes.bandada.migration.gift import next_choice
from game.scenes.bandada.migration.marks import draw_feathers
from game.scenes.bandada.migration.outdoors import travels_of
from game.scenes.bandada.model.decks import decks_on_offer
from game.scenes.common.backdrops import corner_buttons
from game.scenes.common.choice import Choice
from game.scenes.common.people import person_field
from game.speech import tr, tr_content
from game.storage import Person
from game.storage.matches.games.bandada import JOURNEY
from game.storage.routes import ROUTES, shipped_route
from game.storage.sitting import new_seed
from game.ui import LEFT, SMALL, Box, Canvas, Control, Point
from game.ui.colours import MIST, PANEL, PAPER, YELLOW
from game.ui.widgets import button, chooser, focus_ring, tabs

_GIVEN_DECK = "given"
"""The key of a deck that the command line named."""


def open_map(app: App, person: Person, route_id: str) -> "RouteMap":
    """Leave a stop for the map, which is of whoever has the first seat."""
    app.profile.people.seat(0, person)
    route_map = RouteMap(app, route_id)
    app.show(app.scenes[0], route_map)
    return route_map


class RouteMap(Screen):
    game = "bandada"

    def __init__(
        self,
        app: App,
        route_id: str | None = None,
        seed: int | None = None,
        deck: Deck | None = None,
    ) -> None:
        """A new journey is dealt from the `seed`, and flies with the `deck`, if they are given."""
        super().__init__(app)
        names = {each: tr_content(shipped_route(each).name) for each in ROUTES}
        self._route = Choice(app, "bandada route", names, ROUTES[0])
        self._seed = seed
        self._given = {_GIVEN_DECK: deck} if deck else {}
        self._look_up(route_id or self._route.value, app.seated[0])

    def open(self) -> None:
        self._route.set(self.travels.route_id)

    def uncover(self) -> None:
        """Somebody else may have been chosen to play."""
        if self.opened and self.app.seated[0] != self.travels.person:
            self._look_up(self.travels.route_id, self.app.seated[0])
        super().uncover()

    def draw(self, canvas: Canvas) -> None:
        bar, land, panel, place, player, way_on = map_drawing.divided(canvas.area)
        route_id, journey = self.travels.route_id, self._journey
        canvas.backdrop(map_drawing.paint_map, land, route_id, journey.season)
        corner_buttons(canvas, self, bar, tr("Back"), "left", self.back)
        tabs(canvas, bar.middle(760, 44), self._route.options, route_id, self._turn_to)
        best = self.travels.best_stars(journey.season)
        centres = map_drawing.centres_of(land, journey.route)
        for stop, centre in enumerate(centres):
            self._draw_stop(canvas, centre, stop, best[stop])
        x, y = centres[journey.stop]
        draw_fliers(canvas, (x - 44, y - 36), fliers(journey, route_id), 64)
        map_drawing.draw_banners(canvas, land, journey.season, sum(best))
        canvas.box(panel, PANEL, 18)
        map_drawing.draw_terms(canvas, place, journey, self._shown)
        self._draw_player(canvas, player)
        self._draw_way_on(canvas, way_on)

    def go_on(self) -> None:
        """Another copy of the game may have flown on. If so, the map shows that first."""
        before = self.travels
        now = travels_of(self.app, before.person, before.route_id)
        if (now.journey, now.save) != (before.journey, before.save):
            self._look_up(now.route_id, now.person)
        elif now.save:
            self.app.resume(now.save)
        else:
            self.app.push(next_choice(self.app, now, self._journey))

    @property
    def _under_way(self) -> Journey | None:
        journey = self.travels.journey
        return journey if journey and not journey.is_over else None

    @property
    def _journey(self) -> Journey:
        """The journey that is under way, or the one that the player would set off on."""
        if self._under_way:
            return self._under_way
        deck = self._decks[self._deck_key]
        return Journey.begin(self.travels.route, deck, self._new_seed, self._season)

    @property
    def _shown(self) -> int:
        """The stop that the panel tells of."""
        match self.controls.lit:
            case ("stop", int(stop)):
                return stop
            case "go":
                return self._journey.stop
        return self._picked

    def _look_up(self, route_id: str, person: Person) -> None:
        travels = self.travels = travels_of(self.app, person, route_id)
        last = travels.journey
        self._season = last.season if last and not last.arrived else travels.seasons[-1]
        self._decks = self._given | decks_on_offer(self.app)
        names = {key: tr_content(deck.name) for key, deck in self._decks.items()}
        # English: the settings remember the choice under this key.
        self._deck = Choice(self.app, f"bandada deck on {route_id}", names, route_id)
        self._deck_key = _GIVEN_DECK if self._given else self._deck.value
        # A seed that has been flown would be taken for the old journey, so it is not used again.
        flown = self.app.profile.records.totals(person.id, JOURNEY)
        self._new_seed = (
            new_seed() if self._seed is None or str(self._seed) in flown else self._seed
        )
        self._picked = self._journey.stop

    def _turn_to(self, route_id: str) -> None:
        self._route.set(route_id)
        self._look_up(route_id, self.travels.person)

    def _pick(self, stop: int) -> None:
        self._picked = stop

    def _choose_season(self, season: Season) -> None:
        self._season = season

    def _choose_deck(self, key: str) -> None:
        self._deck_key = key
        self._deck.set(key)

    def _draw_stop(self, canvas: Canvas, centre: Point, stop: int, stars: int) -> None:
        box = Box.around(centre, *map_drawing.LANDMARK)
        label = Box.around((centre[0], box.bottom + 22), 156, 54)
        whole = Box.between(box[:2], (box.right, label.bottom))
        attention = canvas.controls.add(Control(("stop", stop), whole, partial(self._pick, stop)))
        focus_ring(canvas, label, attention, 14)
        if stop == self._shown:
            canvas.box(label.inset(-3), YELLOW if stop == self._journey.stop else PAPER, 17)
        map_drawing.draw_label(
            canvas, label, tr_content(self.travels.route.stops[stop].place.name), stars
        )

    def _draw_player(self, canvas: Canvas, box: Box) -> None:
        """A journey keeps its deck and its season, so they give way to its gifts once it begins."""
        name, room = box.cut_top(44, 5)
        person_field(canvas, name, self.app)
        if self._under_way:
            map_drawing.draw_tokens(canvas, room, self._under_way)
            return
        deck, season = room.rows(2, 5)
        decks = self._deck.options
        chooser(canvas, deck, tr("Deck"), decks, self._deck_key, self._choose_deck, "deck", 0.76)
        seasons = {each: wording.season_name(each) for each in self.travels.seasons}
        if len(seasons) > 1:
            choose = self._choose_season
            chooser(canvas, season, tr("Season"), seasons, self._season, choose, "season", 0.76)
        else:
            canvas.text(tr("Reach the last stop to open Summer."), season, SMALL, MIST)

    def _draw_way_on(self, canvas: Canvas, box: Box) -> None:
        go, room = box.cut_bottom(56, 6)
        marks, words = room.cut_left(104, 8)
        draw_feathers(canvas, marks.middle(h=33), self._journey.feathers)
        canvas.text(
            tr("A loss costs a feather, and a win brings one back."), words, SMALL, MIST, LEFT
        )
        button(canvas, go, self._way_on(), self.go_on, icon="play", primary=True, key="go")

    def _way_on(self) -> str:
        journey = self._under_way
        if not journey:
            return tr("Set off")
        place = tr_content(journey.place(journey.stop).name)
        if self.travels.save:
            return tr("Back to {place}", place=place)
        return tr("Choose a gift") if journey.offer else tr("Fly to {place}", place=place)
