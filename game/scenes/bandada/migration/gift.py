"""After a win: three gifts to choose from, with the flock so far and the places still to come."""

from functools import partial

from game.rivals.bandada.gifts import CLOSE_CALL, gift_worths
from game.rules.bandada.gifts import Gift, Knack
from game.rules.bandada.journey import Journey
from game.rules.bandada.route import STOPS
from game.scenes.app import App
from game.scenes.bandada.drawing.cards import place_art
from game.scenes.bandada.drawing.pieces import CHIP, draw_example
from game.scenes.bandada.migration.flock import draw_flock
from game.scenes.bandada.migration.gift_cards import bird_of, draw_gift, gift_name
from game.scenes.bandada.migration.marks import about_place
from game.scenes.bandada.migration.outdoors import Outdoors, draw_note
from game.scenes.bandada.migration.way import ChooseWay
from game.scenes.bandada.model.sounds import call_of
from game.scenes.common.furniture import draw_paper
from game.speech import to_tr, tr, tr_content
from game.storage.matches.journeys import Travels
from game.ui import LEFT, Box, Canvas, Control
from game.ui.colours import FOREST, INK, PAPER, YELLOW
from game.ui.motion import ease_out
from game.ui.widgets import button, focus_ring

_CARD = (290, 360)
_ADVICE = to_tr(
    "A gift stays with you for the whole journey. Cards that want the same dice go well together."
)


def next_choice(app: App, travels: Travels, journey: Journey) -> Outdoors:
    """The screen for what a journey has to decide before its next game."""
    return (ChooseGift if journey.offer else ChooseWay)(app, travels, journey)


class ChooseGift(Outdoors):
    """The gift is stored with the next game. Until that is dealt, Back allows a change of mind."""

    def __init__(self, app: App, travels: Travels, journey: Journey) -> None:
        super().__init__(app, travels, journey)
        self._offer = journey.offer
        self._advised: Gift | None = None
        self._advice = ""

    def draw(self, canvas: Canvas) -> None:
        owed = self.journey.stop - len(self.journey.gifts)
        title = tr("Choose a gift, {owed} to go", owed=owed) if owed > 1 else tr("Choose a gift")
        foot, room = self.draw_setting(canvas, title).cut_bottom(56, 10)
        cards, ground = room.cut_top(_CARD[1], 14)
        for number, place in enumerate(cards.spread(len(self._offer), _CARD[0], 30)):
            self._draw_gift(canvas, place, number)
        ahead, perch = ground.cut_right(32 + 116 * (STOPS - self.journey.stop), 16)
        draw_flock(canvas, perch, self.journey)
        self._draw_ahead(canvas, ahead.cut_bottom(156)[0])
        hint, note = foot.cut_right(140, 12)
        draw_note(canvas, note, self._note(), FOREST if self._advice else INK)
        button(canvas, hint, tr("Hint"), self._ask, icon="bulb", key="hint")

    def _note(self) -> str:
        match self.controls.lit:
            case ("ahead", int(stop)):
                place = self.journey.place(stop)
                return f"{tr_content(place.name)}. {about_place(place)}"
        if self.is_thinking():
            return tr("The expert is thinking\N{HORIZONTAL ELLIPSIS}")
        return self._advice or tr(_ADVICE)

    def _draw_gift(self, canvas: Canvas, box: Box, number: int) -> None:
        gift = self._offer[number]
        control = Control(gift, box, partial(self._take, gift), default=number == 0, sound="")
        attention = canvas.controls.add(control)
        risen = ease_out(canvas.motion.progress(("risen", number), 0.35, 0.08 * number))
        lifted = canvas.motion.value(("lifted", number), float(attention.lit), speed=22)
        box = box.moved(0, 30 * (1 - risen) - 5 * lifted)
        canvas.box(box.inset(-5, -6).moved(0, 1), YELLOW, 17)
        focus_ring(canvas, box.inset(-3), attention, 18)
        draw_gift(canvas, box, gift, self.journey)
        if gift == self._advised:
            badge = Box.around((box.right - 4, box.y + 4), 40)
            canvas.box(badge, FOREST, 20)
            canvas.icon("bulb", badge.inset(7), PAPER)

    def _draw_ahead(self, canvas: Canvas, box: Box) -> None:
        """What the places to come will score, which is much of what makes a gift good."""
        draw_paper(canvas, box)
        heading, room = box.inset(16, 6).cut_top(26)
        canvas.text(tr("Still to come"), heading, CHIP, INK, LEFT)
        stops = range(self.journey.stop, STOPS)
        for stop, column in zip(stops, room.columns(len(stops), 6), strict=True):
            place = self.journey.place(stop)
            canvas.controls.add(Control(("ahead", stop), column))
            dice, picture = column.cut_bottom(28, 4)
            canvas.art(place_art(place), picture)
            draw_example(canvas, dice.middle(h=22), place.score)

    def _ask(self) -> None:
        self.think("hint", gift_worths(self.journey), self._advise)

    def _advise(self, worths: dict[Gift, float]) -> None:
        best, second, *_ = sorted(worths, key=worths.__getitem__, reverse=True)
        first_name, second_name = (gift_name(gift, self.journey) for gift in (best, second))
        self._advised = self.controls.focus = best
        if worths[best] - worths[second] < CLOSE_CALL:
            self._advice = tr(
                "Hint. Take {gift}, though it is a close call with {other}.",
                gift=first_name,
                other=second_name,
            )
        else:
            self._advice = tr(
                "Hint. Take {gift}: it should add about {points} points at each "
                "stop, and the next best {second}.",
                gift=first_name,
                points=round(worths[best]),
                second=round(worths[second]),
            )

    def _take(self, gift: Gift) -> None:
        speaker = self.app.speaker
        speaker.play(
            "flip" if isinstance(gift, Knack) else call_of(speaker, bird_of(gift, self.journey))
        )
        self.app.push(next_choice(self.app, self.travels, self.journey.with_gift(gift)))
