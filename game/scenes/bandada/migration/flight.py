"""The flight to a stop, during which the target is fitted to the deal."""

from game.rivals.bandada.fitting import fit
from game.rules.bandada import Setup
from game.rules.bandada.journey import Journey
from game.rules.bandada.ways import Way
from game.scenes.app import App
from game.scenes.bandada.drawing.cards import place_art
from game.scenes.bandada.migration.flock import draw_fliers, fliers
from game.scenes.bandada.migration.map_drawing import along
from game.scenes.bandada.migration.outdoors import Outdoors, draw_note, travels_of
from game.speech import tr, tr_content
from game.storage.matches.journeys import Travels
from game.ui import Canvas, Control
from game.ui.colours import INK, PAPER

_SECONDS = 1.8
_DOTS = 16


def weather_art(way: Way) -> str:
    if way.hard:
        return "journey/gale"
    return "journey/breeze" if way.weather else "journey/calm"


class Flight(Outdoors):
    """It goes on to the table once the flock has landed and the target is known."""

    def __init__(self, app: App, travels: Travels, journey: Journey, way: Way) -> None:
        super().__init__(app, travels, journey)
        self._way = way
        self.flown = 0.0
        """The share of the way that has been flown."""
        self._setup: Setup | None = None

    def open(self) -> None:
        self.app.speaker.play("go")
        self.think(fit, fit(self.journey.setup(self._way), self.journey.deal), self._note_target)
        if self.app.look.reduced_motion:
            self._hurry()

    def update(self, seconds: float) -> None:
        if self.flown < 1:
            self.flown, self.dirty = min(1, self.flown + seconds / _SECONDS), True
        elif self._setup:
            self._land(self._setup)

    def draw(self, canvas: Canvas) -> None:
        journey = self.journey
        place = journey.place(journey.stop)
        note, room = self.draw_setting(
            canvas, tr("Flying to {place}", place=tr_content(place.name))
        ).cut_bottom(56, 10)
        # A click anywhere hurries the flock, and so does Enter.
        canvas.controls.add(Control("sky", room, self._hurry, focusable=False, sound=""))
        canvas.controls.add(Control("hurry", note.middle(640), self._hurry, default=True, sound=""))
        behind = room.cut_left(260)[0].cut_bottom(270)[0]
        ahead = room.cut_right(480)[0].cut_bottom(390)[0]
        left = place_art(journey.place(journey.stop - 1)) if journey.stop else "journey/nest"
        canvas.art(left, behind.inset(0 if journey.stop else 40))
        canvas.art(place_art(place), ahead)
        canvas.art(weather_art(self._way), room.cut_top(190)[0].middle(300))
        start, end = (behind.centre[0] + 50, behind.y + 30), (ahead.x + 130, ahead.y + 30)
        for dot in range(1, _DOTS):
            canvas.disc(along(start, end, dot / _DOTS), 6, INK)
            canvas.disc(along(start, end, dot / _DOTS), 4.5, PAPER)
        eased = self.flown * self.flown * (3 - 2 * self.flown)
        flock = fliers(journey, self.travels.route_id)
        draw_fliers(canvas, along(start, end, eased), flock, 130, self.flown)
        text = tr("The rival is playing your cards first, to set a fair target.")
        draw_note(canvas, note.middle(640), text)

    def _note_target(self, setup: Setup) -> None:
        self._setup = setup

    def _hurry(self) -> None:
        self.flown = 1

    def _land(self, setup: Setup) -> None:
        """Another copy of the game may have flown on meanwhile. Its journey is the one to keep."""
        now = travels_of(self.app, self.travels.person, self.travels.route_id)
        if (now.journey, now.save) == (self.travels.journey, self.travels.save):
            self.app.play(now.sitting(self.journey, self._way, setup))
        else:
            self.app.notices.add(tr("This journey has gone on in another window."))
            self.app.go_home()
