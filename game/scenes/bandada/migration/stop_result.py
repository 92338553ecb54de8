"""The end of a stop: its stars or its lost feather, what each card earned, and the way on."""

from game.rules.bandada import Outcome, wording
from game.rules.bandada.setup import MAX_STARS
from game.scenes.app import App
from game.scenes.bandada.drawing.cards import place_art
from game.scenes.bandada.migration.arrival import Arrival
from game.scenes.bandada.migration.marks import draw_feathers, draw_stars
from game.scenes.bandada.migration.outdoors import Outdoors, travels_of
from game.scenes.bandada.migration.route_map import open_map
from game.scenes.bandada.model.grading import grade
from game.scenes.bandada.model.players import BandadaSitting, names_at
from game.scenes.bandada.results.report import coachs_verdict, draw_earnings
from game.scenes.bandada.results.review import Review
from game.scenes.bandada.results.score_sheet import ScoreSheet
from game.speech import tr, tr_content
from game.storage.sitting import Grade
from game.ui import BODY, HEADING, LEFT, TITLE, Action, Box, Canvas, confetti
from game.ui.colours import BLACK, MIST, PAPER, WELL, YELLOW, mix
from game.ui.widgets import buttons


class StopResult(Outdoors):
    quiet_start = 0.6

    def __init__(self, app: App, sitting: BandadaSitting, route_id: str) -> None:
        person = app.profile.people.get(sitting.players[0].person) or app.seated[0]
        travels = travels_of(app, person, route_id)
        assert travels.journey, "the stop that was just played is part of a journey"
        super().__init__(app, travels, travels.journey)
        self.sitting, self._table = sitting, sitting.match.state.table
        self._outcome = Outcome.of(self._table)
        self._stars = self._outcome.stars(self._table.setup.star_margins)

    def open(self) -> None:
        drawn = self._outcome.winner is None
        self.app.speaker.play("win" if self._stars else "turn" if drawn else "lose")
        if not self.sitting.grade:
            # The title screen shares the work, so that it is finished even if this one is left.
            grading = grade(self.sitting, self.app.profile)
            for scene in (self, self.app.scenes[0]):
                scene.think((Grade, self.sitting.id), grading, lambda _: None)

    def back(self) -> None:
        self._to_map()

    def draw(self, canvas: Canvas) -> None:
        place = self._table.setup.place
        assert place, "every stop has a place"
        row, room = self.draw_setting(canvas, tr_content(place.name)).cut_bottom(56, 12)
        perch, upper = room.cut_bottom(176, 34)
        picture, verdict = upper.inset(30, 0).columns((5, 6), 30)
        canvas.art(place_art(place), picture)
        self._draw_verdict(canvas, verdict)
        draw_earnings(canvas, perch, self._table, 0, cheering=self._stars > 0)
        choices = self._choices()
        buttons(canvas, row.spread(len(choices), 220, 14), choices)
        if self._stars == MAX_STARS:
            confetti(canvas)

    def _draw_verdict(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box.moved(0, 4), mix(WELL, BLACK, 0.45), 22)
        canvas.box(box, WELL, 22)
        stars, title, score, why, foot = box.inset(24, 14).rows((70, 54, 36, 110, 54), 4)
        draw_stars(canvas, stars, self._stars, arriving=True)
        canvas.text(self._title(), title, TITLE, YELLOW)
        own, rivals = self._outcome.totals
        canvas.text(tr("{own} to the rival's {rivals}", own=own, rivals=rivals), score, HEADING)
        lines = filter(None, (self._about_margin(), coachs_verdict(self.sitting)))
        canvas.text("\n".join(lines), why, BODY, PAPER)
        feathers, news = foot.cut_left(110, 12)
        draw_feathers(canvas, feathers.middle(h=34), self.journey.feathers)
        canvas.text(self._news(), news, BODY, MIST, LEFT)

    def _title(self) -> str:
        if self._stars:
            return tr("The stop is won!")
        return tr("A draw") if self._outcome.winner is None else tr("Blown back")

    def _about_margin(self) -> str:
        own, rivals = self._outcome.totals
        if self._outcome.tied and self._outcome.winner is not None:
            return tr("Level on points, so the corners of the birds decided.")
        if not 0 < self._stars < MAX_STARS:
            return ""
        short = self._table.setup.star_margins[self._stars - 1] - (own - rivals)
        return tr("Another star needed {points} more.", points=wording.points_text(short))

    def _news(self) -> str:
        journey = self.journey
        if journey.arrived:
            return tr("That was the last stop.")
        if journey.is_over:
            return tr("No feathers are left, so this journey ends here. You keep your stars.")
        if self._stars:
            return tr("Next: {place}.", place=tr_content(journey.place(journey.stop).name))
        if self._outcome.winner is None:
            return tr("A draw costs no feather. You try again, on a new deal.")
        return tr("That cost a feather. You keep your gifts, and try again on a new deal.")

    def _choices(self) -> dict[str, tuple[str, Action]]:
        journey, choices = self.journey, dict[str, tuple[str, Action]]()
        if journey.arrived:
            choices["on"] = tr("Arrive"), self._arrive
        elif not journey.is_over:
            choices["on"] = tr("Choose a gift") if journey.offer else tr("Try again"), self._fly_on
        return choices | {
            "map": (tr("Map"), self._to_map),
            "sheet": (tr("Score sheet"), self._open_sheet),
            "review": (tr("Review"), lambda: self.app.push(Review(self.app, self.sitting))),
            "menu": (tr("Menu"), self.app.go_home),
        }

    def _open_sheet(self) -> None:
        self.app.push(ScoreSheet(self.app, self._table, names_at(self.sitting)))

    def _arrive(self) -> None:
        self.app.push(Arrival(self.app, self.travels, self.journey))

    def _to_map(self) -> None:
        open_map(self.app, self.travels.person, self.travels.route_id)

    def _fly_on(self) -> None:
        open_map(self.app, self.travels.person, self.travels.route_id).go_on()
