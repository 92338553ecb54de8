"""The end of a stop: its stars or its lost feather, and the way on."""

from game.rivals.bandada.companions import companion_worths
from game.rules.bandada import Bird, find_bird, wording
from game.rules.bandada.migration import MAX_STARS, SEASONS, STOPS, Journey
from game.scenes.app import App
from game.scenes.bandada.migration.companion import CLOSE_CALL, ChooseCompanion
from game.scenes.bandada.migration.marks import draw_feathers, draw_stars, feathers_text, travels_of
from game.scenes.bandada.migration.route_map import RouteMap
from game.scenes.bandada.model.players import BandadaSitting
from game.scenes.bandada.results.screen import Results
from game.ui import BODY, SMALL, TITLE, Action, Box, Canvas
from game.ui.colours import MIST, PAPER, YELLOW
from game.ui.widgets import buttons


class StopResult(Results):
    def __init__(self, app: App, sitting: BandadaSitting, route_id: str) -> None:
        super().__init__(app, sitting)
        assert sitting.occasion, "a stop has its occasion"
        person = app.profile.people.get(sitting.players[0].person) or app.seated[0]
        self._travels = travels_of(app, person, route_id)
        self._stop = self._travels.route.stops[sitting.occasion.stop]
        self._stars = self._stop.stars_for(self.outcome.totals, self.outcome.winner)
        self._steps = self._travels.steps() or [Journey(0)]
        self._about_companion = ""

    def open(self) -> None:
        super().open()
        setup = self.sitting.match.setup
        offers = [step.offered for step in self._steps[:-1] if step.offered]
        if offers and setup.companion in offers[-1]:
            birds = [find_bird(setup.deck.birds, each) for each in offers[-1]]
            self.think("companion", companion_worths(birds, setup), self._review_companion)

    def celebrates(self) -> bool:
        return bool(self._stars)

    def draw_verdict(self, canvas: Canvas, box: Box) -> None:
        journey, winner = self._steps[-1], self.outcome.winner
        stars, headline, why, feathers, news, note = box.rows((72, 52, 80, 32, 62, 48), 4)
        draw_stars(canvas, stars, self._stars, arriving=True)
        title = "A draw" if winner is None else "Blown back"
        if self._stars:
            title = "You have arrived!" if journey.arrived else f"{self._stop.place.name} is won!"
        canvas.text(title, headline, TITLE, YELLOW)
        canvas.text(f"{self.outcome.explain(self.names)} {self._next_star()}", why, BODY, PAPER)
        draw_feathers(canvas, feathers, journey.feathers)
        canvas.text(self._news(journey), news, BODY, PAPER)
        canvas.text(self._about_companion, note, SMALL, MIST)

    def draw_buttons(self, canvas: Canvas, box: Box) -> None:
        journey, choices = self._steps[-1], dict[str, tuple[str, Action]]()
        if journey.offered:
            choices["on"] = "Fly on", self._fly_on
        elif not journey.is_over and not self._travels.save:
            choices["on"] = "Try again", lambda: self.app.play(self._travels.sitting(journey))
        choices["map"] = "Map", self._to_map
        choices["review"] = "Review", self.review
        choices["menu"] = "Menu", self.app.go_home
        buttons(canvas, box.spread(len(choices), 210, 14), choices)

    def _next_star(self) -> str:
        if not 0 < self._stars < MAX_STARS:
            return ""
        mine, rivals = self.outcome.totals
        short = self._stop.stars[self._stars - 1] - (mine - rivals)
        return f"Another star needed {wording.points_text(short)} more."

    def _news(self, journey: Journey) -> str:
        if journey.arrived:
            stars = f"You flew the route with {sum(journey.stars)} of {STOPS * MAX_STARS} stars."
            later = SEASONS[journey.season + 1 :]
            return f"{stars} {later[0]} has a stronger rival." if later else stars
        if journey.is_over:
            return "No feathers are left, so this journey ends here. You keep your stars."
        left = feathers_text(journey.feathers)
        if self._stars:
            return f"{left}. Next: {self._travels.route.stops[journey.stop].place.name}."
        cost = "A draw costs nothing" if self.outcome.winner is None else f"{left} left"
        return f"{cost}. You try this place again, on a new deal."

    def _review_companion(self, worths: dict[Bird, float]) -> None:
        (taken,), best = self.sitting.match.setup.companions, max(worths, key=worths.__getitem__)
        self._about_companion = f"The {taken.name} was as good a companion as you were offered."
        if (cost := worths[best] - worths[taken]) >= CLOSE_CALL:
            self._about_companion = (
                f"As your companion here, the {best.name} should bring about "
                f"{wording.points_text(round(cost))} more than the {taken.name}."
            )

    def _to_map(self) -> None:
        """The map is of whoever has the first seat, which may have changed since this save."""
        self.app.profile.people.seat(0, self._travels.person)
        self.app.show(self.app.scenes[0], RouteMap(self.app, self._travels.route_id))

    def _fly_on(self) -> None:
        self._to_map()
        self.app.push(ChooseCompanion(self.app, self._travels))
