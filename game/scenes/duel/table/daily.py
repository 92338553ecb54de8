"""The tables for the day's challenge: by stars, and by the clock, as earlier days were."""

from game.rules.duel import letters_for, stars_for, stars_won
from game.scenes.common.dialog import Dialog
from game.scenes.common.furniture import draw_frame, draw_paper
from game.scenes.duel.daily import briefing
from game.scenes.duel.drawing.pieces import draw_stars
from game.scenes.duel.model.builder import Builder, SeatAction
from game.scenes.duel.table.modes import HouseRulesTable
from game.speech import tr
from game.storage.matches.games.duel import daily_ms
from game.ui import BODY, HEADING, LABEL, LEFT, Box, Canvas
from game.ui.colours import BROWN, INK, MIST, PAPER, PENCIL, YELLOW


class DailyTable(HouseRulesTable):
    """Explains the day's mode first, and has one clock for its three rounds."""

    def open(self) -> None:
        self._briefed = bool(self.live.sitting.match.moves)

    def update(self, seconds: float) -> None:
        if self._briefed:
            super().update(seconds)
        else:
            self._briefed, setup = True, self.live.state.setup
            is_daily = self.live.sitting.daily is not None
            title = tr("The daily: {mode}", mode=setup.mode.name) if is_daily else setup.mode.name
            title = self.app.naming(title, self.live.language)
            text = briefing(setup, has_medals=is_daily and not self.live.sitting.seen)
            self.app.push(Dialog(self.app, title, text, {tr("Ready"): None}))

    def clock_ms(self) -> int | None:
        return daily_ms(self.live.state.rounds) + self.live.round.ms

    def notes(self, builder: Builder) -> list[str]:
        grid = tr(
            "Grid {number} of {total}",
            number=len(self.live.state.rounds) + 1,
            total=self.live.state.setup.hands,
        )
        return [grid, *super().notes(builder)]

    def actions(self, builder: Builder) -> list[SeatAction]:
        """Nobody waits for the daily's player, and a streak should take more than three clicks."""
        left_out = ("deal", "give up") if self.live.sitting.daily else ("deal",)
        return [each for each in super().actions(builder) if each.key not in left_out]


class StarsTable(DailyTable):
    """There is no clock and no countdown. The corner shows what the grid would earn."""

    has_corner = True

    @property
    def beats(self) -> int:
        return 0

    def clock_ms(self) -> None:
        return None

    def draw_corner(self, canvas: Canvas, box: Box) -> None:
        bird, room = box.cut_top(150, 6)
        goals, grids = room.cut_top(250, 14)
        canvas.art(f"birds/{self.live.face_of(0)}", bird, mirrored=True)
        now = stars_for(self.live.round, 0, self.builders[0].verdict) if self.race else 0
        self._draw_goals(canvas, goals, now)
        earned = [*map(stars_won, self.live.state.rounds), now]
        hands = self.live.state.setup.hands
        rows = draw_frame(canvas, grids.cut_top(28 + 54 * hands)[0]).inset(14, 8).rows(hands)
        for number, row in enumerate(rows):
            name, stars = row.cut_left(86)
            in_hand = number == len(earned) - 1
            canvas.text(
                tr("Grid {number}", number=number + 1),
                name,
                LABEL,
                YELLOW if in_hand else MIST,
                LEFT,
            )
            draw_stars(canvas, stars.middle(h=40), earned[number] if number < len(earned) else 0)

    def _draw_goals(self, canvas: Canvas, box: Box, earned: int) -> None:
        draw_paper(canvas, box, 16)
        title, *rows = box.inset(10, 8).rows((44, 60, 60, 60), 2)
        canvas.text(tr("Find a long word"), title, HEADING, INK)
        cubes = self.live.state.setup.handicaps[0].hand
        goals = [
            tr("Any complete grid"),
            *(tr("A word of {number} letters", number=letters_for(n, cubes)) for n in (2, 3)),
        ]
        if self.race and self.live.round.was_helped(0):
            goals[1:] = [tr("Not after help"), tr("Not after help")]
        for stars, (goal, row) in enumerate(zip(goals, rows, strict=True), 1):
            reached = stars == earned
            canvas.box(row, YELLOW if reached else PAPER, 10)
            marks, words = row.inset(6, 2).cut_left(78, 8)
            for mark in marks.spread(stars, 26):
                canvas.icon("star", mark.middle(24, 24), BROWN)
            canvas.text(goal, words, BODY, INK if reached else PENCIL, LEFT)
