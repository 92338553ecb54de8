"""The Climb: one grid after another against a falling clock, up a tree with a bough for each."""

import math

from game.rules.duel import Settle
from game.rules.duel.courses import climb_bonus, handicaps_after, rounds_won
from game.scenes.duel.model.builder import Builder, SeatAction
from game.scenes.duel.records import best_climb
from game.scenes.duel.table.modes import HouseRulesTable
from game.speech import tr
from game.ui import LABEL, SMALL, Box, Canvas
from game.ui.colours import DARK_WOOD, INK, MIST, PAPER, WELL, WOOD, YELLOW
from game.ui.motion import arch

_PITCH, _TRUNK = 112, 36
_BOUGH = (120, 46)


class ClimbTable(HouseRulesTable):
    has_corner = True
    _best = 0

    def open(self) -> None:
        self._best = best_climb(self.app, self.live.players[0].person, self.live.language.id)

    @property
    def beats(self) -> int:
        return 0 if self.live.state.rounds else super().beats

    @property
    def lead_in(self) -> float:
        return 1.2 if self.live.state.rounds else super().lead_in

    def banner(self) -> tuple[str, str]:
        return "trophy", tr("The Climb")

    def clock_ms(self) -> int:
        round_ = self.live.round
        return (round_.time_limit or 0) - round_.ms + 999

    def notes(self, builder: Builder) -> list[str]:
        return [tr("This grid adds {seconds} s", seconds=self._bonus)]

    def shout(self) -> str:
        return tr("+{seconds} s", seconds=self._bonus)

    def actions(self, builder: Builder) -> list[SeatAction]:
        return [each for each in super().actions(builder) if each.key != "deal"]

    def end_round(self) -> None:
        if self._has_made_this_grid:
            self.live.play(Settle())
        else:
            super().end_round()

    def draw_corner(self, canvas: Canvas, box: Box) -> None:
        """The tree slides down as the bird hops up. Bough 0 is the first grid's."""
        reached = rounds_won(self.live.state.rounds, 0)
        if self._has_made_this_grid:
            reached += 1
        height = canvas.motion.value("height", reached, speed=5)
        ground = box.bottom - 90 + _PITCH * max(0, height - 1)

        def bough(number: int) -> Box:
            side = 1 if number % 2 else -1
            centre = box.centre[0] + side * (_TRUNK + _BOUGH[0] - 8) / 2, ground - _PITCH * number
            return Box.around(centre, *_BOUGH)

        with canvas.clipped(Box(box.x, 0, box.w, canvas.area.h)):
            for number in range(max(0, int(height) - 3), int(height) + 9):
                canvas.art("bough", bough(number), mirrored=number % 2 == 0)
            _draw_trunk(canvas, box.centre[0], ground)
        for number in range(max(0, int(height) - 1), int(height) + 8):
            sign = Box.around(
                (box.centre[0] * 2 - bough(number).centre[0], bough(number).y), 112, 46
            )
            if box.y < sign.y and sign.bottom < box.bottom:
                self._draw_sign(canvas, sign, number, reached)
        below = math.floor(height)
        perch = bough(below).towards(bough(below + 1), height - below)
        bird = Box.around((perch.centre[0], perch.y - 12 - 40 * arch(height - below)), 116, 87)
        canvas.art(f"birds/{self.live.face_of(0)}", bird, mirrored=round(height) % 2 == 1)

    @property
    def _bonus(self) -> int:
        return climb_bonus(len(self.live.state.rounds)) // 1000

    @property
    def _has_made_this_grid(self) -> bool:
        round_ = self.live.state.round
        return bool(round_ and round_.result and round_.result.winner == 0)

    def _draw_sign(self, canvas: Canvas, box: Box, number: int, reached: int) -> None:
        is_best = number + 1 == self._best
        canvas.box(box, YELLOW if number == reached else WELL, 10)
        title, hand = box.inset(1, 2).rows((24, 18))
        ink, faint = (INK, INK) if number == reached else (PAPER, MIST)
        label = (
            tr("Your best: {number}", number=number + 1)
            if is_best
            else tr("Grid {number}", number=number + 1)
        )
        canvas.text(label, title, LABEL._replace(grows=False), ink)
        first = handicaps_after(self.live.state.setup, ())[0]
        canvas.text(
            first.raised(number).rung_name, hand, SMALL._replace(size=13, grows=False), faint
        )


def _draw_trunk(canvas: Canvas, x: float, ground: float) -> None:
    trunk = Box(x - _TRUNK / 2, 0, _TRUNK, canvas.area.h)
    canvas.box(trunk, WOOD, 0)
    canvas.box(trunk.cut_right(8)[0], DARK_WOOD, 0)
    for ring in range(math.ceil(trunk.h / 56) + 1):
        canvas.box(Box(trunk.x + 4, ground % 56 + 56 * (ring - 1), 16, 3), DARK_WOOD, 1.5)
