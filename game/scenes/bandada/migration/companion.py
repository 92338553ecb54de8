"""After a win: the next place, and the four birds of which one may come along."""

from functools import partial

from game.rivals.bandada.companions import companion_worths
from game.rules.bandada import Bird, Setup, find_bird, wording
from game.scenes.app import App, Screen
from game.scenes.bandada.drawing.cards import CARD, draw_card
from game.scenes.bandada.migration.marks import terms
from game.scenes.bandada.model.sounds import call_of
from game.scenes.common.backdrops import page
from game.storage.matches.journeys import Travels
from game.ui import BODY, LABEL, LEFT, SMALL, Box, Canvas, Control
from game.ui.colours import FOREST, INK, MIST, PAPER, WELL, YELLOW
from game.ui.widgets import button, focus_ring

CLOSE_CALL = 1.5
"""The flights that rate a companion cannot tell smaller differences apart."""

_ADVICE = (
    "A companion scores from the first round, but its steps are not taken. "
    "Look for one that wants the dice that the place wants, and that the weather will spare."
)


class ChooseCompanion(Screen):
    """It closes on to the map, with the next stop dealt and saved."""

    game = "bandada"
    quiet_start = 0.4

    def __init__(self, app: App, travels: Travels) -> None:
        super().__init__(app)
        journey, route = travels.journey, travels.route
        assert journey, "a companion is chosen on a journey"
        self._travels, self._journey = travels, journey
        self._stop = route.stops[journey.stop]
        self._ahead: Setup = route.setup(journey.stop, journey.season)
        self._birds = [find_bird(route.deck.birds, each) for each in journey.offered]
        self._chosen: Bird | None = None
        self._hint = ""

    def draw(self, canvas: Canvas) -> None:
        buttons, room = page(canvas, self, "Who flies on with you?", 1240).cut_bottom(56, 14)
        paper, room = room.cut_bottom(84, 14)
        ahead, flock = room.middle(h=CARD[1] + 124).cut_left(CARD[0] + 84, 24)
        self._draw_ahead(canvas, ahead)
        heading, flock = flock.cut_top(40, 4)
        canvas.text("The birds that you drafted", heading, LABEL, PAPER)
        places = flock.cut_top(CARD[1])[0].spread(len(self._birds), CARD[0], 20)
        for bird, place in zip(self._birds, places, strict=True):
            self._draw_bird(canvas, place, bird)
        if old := self._journey.companion:
            name = find_bird(self._ahead.deck.birds, old).name
            canvas.text(f"The {name} goes home.", flock.cut_bottom(60)[0], BODY, MIST)
        canvas.box(paper, PAPER, 14)
        text = "The expert is thinking\N{HORIZONTAL ELLIPSIS}" if self.is_thinking() else self._hint
        canvas.text(text or _ADVICE, paper.inset(18, 6), BODY, FOREST if text else INK, LEFT)
        go, hint = buttons.cut_right(380, 14)
        button(canvas, hint.cut_right(140)[0], "Hint", self._ask, icon="bulb", key="hint")
        label = f"Fly with the {self._chosen.name}" if self._chosen else "Choose a bird"
        button(canvas, go, label, self._fly if self._chosen else None, primary=True, key="go")

    def _draw_ahead(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box, WELL, 16)
        heading, room = box.cut_top(40, 4)
        card, words = room.cut_top(CARD[1], 4)
        canvas.text("Next stop", heading, LABEL, PAPER)
        draw_card(canvas, card.middle(CARD[0]), self._stop.place)
        canvas.text(terms(self._stop, self._ahead), words.inset(10, 2), SMALL, MIST)

    def _draw_bird(self, canvas: Canvas, box: Box, bird: Bird) -> None:
        press, first = partial(self._choose, bird), bird is self._birds[0]
        attention = canvas.controls.add(Control(bird, box, press, default=first, sound=""))
        box = box.moved(0, -6 * canvas.motion.value(bird.id, attention.lit, speed=22))
        if self._chosen in (None, bird):
            canvas.box(box.inset(-6), YELLOW, 19, line=6 if self._chosen else 3)
        focus_ring(canvas, box, attention, 13)
        draw_card(canvas, box, bird)
        if bird is self._chosen:
            badge = Box.around((box.right - 24, box.bottom - 22), 30)
            canvas.box(badge, FOREST, 15)
            canvas.icon("tick", badge.inset(6), PAPER)

    def _choose(self, bird: Bird) -> None:
        self._chosen, self.controls.focus = bird, "go"
        self.app.speaker.play(call_of(self.app.speaker, bird))

    def _ask(self) -> None:
        self.think("hint", companion_worths(self._birds, self._ahead), self._advise)

    def _advise(self, worths: dict[Bird, float]) -> None:
        best, second, *_ = sorted(worths, key=worths.__getitem__, reverse=True)
        lead = worths[best] - worths[second]
        why = (
            f"it should bring about {wording.points_text(round(lead))} more than the {second.name}"
        )
        if lead < CLOSE_CALL:
            why = f"it is a close call with the {second.name}"
        self._hint = f"Hint. Take the {best.name}: at this place {why}."
        self._choose(best)

    def _fly(self) -> None:
        assert self._chosen
        self.app.profile.matches.keep(
            self._travels.sitting(self._journey.with_companion(self._chosen.id))
        )
        self.app.pop()
