"""The end of a route: the flock that was built on the way, and the stars of every stop."""

from game.rules.bandada import wording
from game.rules.bandada.gifts import knacks
from game.rules.bandada.route import STOPS
from game.rules.bandada.seasons import SEASONS
from game.rules.bandada.setup import MAX_STARS
from game.scenes.bandada.drawing.cards import place_art
from game.scenes.bandada.migration.flock import draw_branch, draw_knacks, fliers
from game.scenes.bandada.migration.map_drawing import draw_label
from game.scenes.bandada.migration.marks import about_season
from game.scenes.bandada.migration.outdoors import Outdoors, draw_note
from game.scenes.bandada.migration.route_map import open_map
from game.scenes.bandada.model.sounds import call_of
from game.speech import tr, tr_content
from game.ui import Action, Box, Canvas, confetti
from game.ui.colours import YELLOW
from game.ui.motion import overshoot
from game.ui.widgets import buttons

_GLOW = (160, 160)
"""The glow is painted this small and then stretched, which softens its edges."""


class Arrival(Outdoors):
    def open(self) -> None:
        for bird in fliers(self.journey, self.travels.route_id):
            self.app.speaker.play(call_of(self.app.speaker, bird))

    def draw(self, canvas: Canvas) -> None:
        journey = self.journey
        title = tr("{route}: you have arrived!", route=tr_content(journey.route.name))
        foot, room = self.draw_setting(canvas, title).cut_bottom(64, 12)
        trail, perch = room.cut_bottom(170, 10)
        glow = Box.around(perch.centre, perch.h + 20).moved(0, -10)
        canvas.sprite(glow, _paint_glow, size=_GLOW)
        if tricks := knacks(journey.gifts):
            draw_knacks(canvas, perch.cut_right(166)[0], tricks)
        draw_branch(canvas, perch.inset(190, 0), journey.flock, journey.deck, width=330)
        for stop, column in enumerate(trail.columns(STOPS, 12)):
            self._draw_stop(canvas, column, stop)
        row, note = foot.cut_right(380, 12)
        draw_note(canvas, note, self._news())
        choices: dict[str, tuple[str, Action]] = {
            "map": (tr("Fly again"), self._to_map),
            "menu": (tr("Menu"), self.app.go_home),
        }
        buttons(canvas, row.middle(h=56).columns((3, 2), 12), choices)
        confetti(canvas)

    def _draw_stop(self, canvas: Canvas, box: Box, stop: int) -> None:
        place = self.journey.place(stop)
        label, picture = box.cut_bottom(54)
        risen = overshoot(canvas.motion.progress(("stop", stop), 0.4, 0.15 * stop))
        canvas.art(place_art(place), picture.moved(0, 24 * (1 - risen)))
        draw_label(canvas, label.middle(168), tr_content(place.name), self.journey.stars[stop])

    def _news(self) -> str:
        journey = self.journey
        season = wording.season_name(journey.season)
        stars = tr(
            "{season} is flown, with {stars} of {most} stars.",
            season=season,
            stars=sum(journey.stars),
            most=STOPS * MAX_STARS,
        )
        if journey.season is SEASONS[-1]:
            return (
                stars + " " + tr("That was the hardest season. Try another deck, or another route.")
            )
        following = SEASONS[SEASONS.index(journey.season) + 1]
        opened = tr("{season} is open.", season=wording.season_name(following))
        return f"{stars} {opened}\n{about_season(following)}"

    def _to_map(self) -> None:
        open_map(self.app, self.travels.person, self.travels.route_id)


def _paint_glow(canvas: Canvas) -> None:
    canvas.fill(YELLOW, alpha=0)  # Stretching blends the rays with the clear pixels between them.
    canvas.art("journey/glow", canvas.area)
