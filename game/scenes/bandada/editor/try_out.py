"""Some dice to try a card on."""

from game.rules.bandada import COLOURS, Bird, Bonus, colour_of, tally, wording
from game.rules.bandada.dice import DICE_PER_COLOUR, roll
from game.rules.bandada.scoring import tally_bonus
from game.rules.core import Chance
from game.scenes.bandada.drawing.pieces import draw_die
from game.speech import tr
from game.ui import HEADING, LABEL, SMALL, Box, Canvas
from game.ui.colours import MIST, PAPER, WELL, YELLOW
from game.ui.motion import arch
from game.ui.sound import Speaker
from game.ui.widgets import button

_DIE, _GAP = 40, 9


class TryOut:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker, self._chance = speaker, Chance.of(0, "editor")
        self.dice = roll(self._chance)

    def draw(self, canvas: Canvas, box: Box, card: Bird | Bonus) -> None:
        dice = self.dice
        scored = tally(card.score, dice) if isinstance(card, Bird) else tally_bonus(card, dice)
        canvas.box(box, WELL, 16)
        title, room = box.inset(12).cut_top(32, 12)
        again, room = room.cut_bottom(50, 8)
        tray, room = room.cut_top(len(COLOURS) * (_DIE + _GAP) - _GAP, 8)
        canvas.text(tr("Try it"), title, LABEL._replace(size=20), PAPER)
        places = tray.middle(DICE_PER_COLOUR * (_DIE + _GAP) - _GAP)
        for die, place in enumerate(places.grid(DICE_PER_COLOUR, len(COLOURS), _GAP)):
            hop = arch(canvas.motion.progress((dice, die), 0.25, 0.015 * die))
            place, counted = place.moved(0, -round(9 * hop)), die in scored.dice
            if counted:
                canvas.box(place.inset(-3), PAPER, 11)
            draw_die(canvas, place, colour_of(die), dice[die], opacity=1 if counted else 0.55)
        lead, points = room.middle(h=90).rows((1, 2))
        what = (
            tr("On these dice it scores")
            if isinstance(card, Bird)
            else tr("Its higher score here is")
        )
        canvas.text(what, lead, SMALL, MIST)
        canvas.text(
            wording.points_text(scored.points),
            points,
            HEADING._replace(size=34, grows=False),
            YELLOW,
        )
        button(canvas, again, tr("Roll again"), self._roll, icon="dice", key="roll", rapid=True)

    def _roll(self) -> None:
        self.dice = roll(self._chance)
        self._speaker.play("roll")
