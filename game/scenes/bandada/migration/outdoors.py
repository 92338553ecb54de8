"""The base of the screens between two stops, which all stand in the route's landscape."""

from game.rules.bandada.journey import Journey
from game.scenes.app import App, Screen
from game.scenes.bandada.drawing.seasons import paint_landscape
from game.scenes.common.backdrops import corner_buttons
from game.scenes.common.furniture import draw_paper
from game.speech import tr
from game.storage import Person
from game.storage.matches.journeys import Travels
from game.ui import BODY, HEADING, LEFT, Box, Canvas, Rgb
from game.ui.colours import INK, WELL

_ROOM = (1252, 704)


def travels_of(app: App, person: Person, route_id: str) -> Travels:
    return Travels.of(person, route_id, app.profile.records, app.profile.matches)


class Outdoors(Screen):
    game = "bandada"
    quiet_start = 0.4

    def __init__(self, app: App, travels: Travels, journey: Journey) -> None:
        """The `journey` may be ahead of the stored `travels`, by a gift that was just chosen."""
        super().__init__(app)
        self.travels, self.journey = travels, journey

    def draw_setting(self, canvas: Canvas, title: str) -> Box:
        """Draws the landscape and the bar at the top. Returns the room under the bar."""
        canvas.backdrop(paint_landscape, self.travels.route_id, self.journey.season)
        bar, room = canvas.area.middle(*_ROOM).cut_top(52, 12)
        style = HEADING._replace(size=28, grows=False)
        plaque = bar.middle(canvas.measure(title, style) + 64)
        canvas.box(plaque, WELL, 26)
        canvas.text(title, plaque, style)
        corner_buttons(canvas, self, bar, tr("Back"), "left", self.back)
        return room


def draw_note(canvas: Canvas, box: Box, text: str, ink: Rgb = INK) -> None:
    draw_paper(canvas, box)
    canvas.text(text, box.inset(18, 4), BODY, ink, LEFT)
