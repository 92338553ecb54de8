"""Stepping through a finished Duel."""

from game.rules.duel import Adjust, AgreeFreshWords, Count, Duel, Wait
from game.scenes.app import App, Screen
from game.scenes.common.backdrops import corner_buttons, jungle
from game.scenes.common.furniture import draw_frame, draw_paper
from game.scenes.common.paging import Stepper
from game.scenes.duel.drawing.layout import HEADER, split_review
from game.scenes.duel.drawing.pieces import clock, cube, still_grid, tones_of
from game.scenes.duel.drawing.seat_header import draw_header
from game.scenes.duel.model.live_match import DuelSitting, face_at, names_at
from game.scenes.duel.results.headlines import explanation, headline
from game.speech import tr
from game.ui import BODY, HEADING, Box, Canvas
from game.ui.colours import DARK_WOOD, INK, WELL
from game.ui.widgets import button
from game.words import language_of


class DuelReplay(Screen):
    game = "duel"

    def __init__(self, app: App, sitting: DuelSitting) -> None:
        super().__init__(app)
        self._sitting = sitting
        steps = zip((None, *sitting.match.moves), sitting.match.replay(), strict=True)
        self._states: list[Duel] = [
            state
            for move, state in steps
            if state.round
            and (state.round.result or not isinstance(move, Wait | Count))
            and not isinstance(move, Adjust | AgreeFreshWords)
        ]
        self._stepper = Stepper(len(self._states))

    def draw(self, canvas: Canvas) -> None:
        jungle(canvas)
        names = names_at(self._sitting)
        bar, line, panels, row = split_review(canvas.area, len(names))
        corner_buttons(canvas, self, bar, tr("Back"), "left", self.back)
        if not self._states:
            canvas.text(tr("No cubes were dealt in this match."), canvas.area)
            return
        state = self._states[self._stepper.at]
        round_ = state.current
        number, time = len(state.rounds) + 1, clock(round_.ms)
        title = tr("Round {number}, at {time}", number=number, time=time)
        if round_.deal.theme:
            theme = self.app.profile.content.referee(language_of(round_.setup.language)).theme_name(
                round_.deal.theme
            )
            title = tr("Round {number}, {theme}, at {time}", number=number, theme=theme, time=time)
        canvas.text(title, bar.inset(140, 0), HEADING)
        if round_.result:
            text = f"{headline(round_, names)} \N{MIDDLE DOT} {explanation(round_)}"
            draw_paper(canvas, line)
            canvas.text(text, line.inset(12, 0), BODY, INK)
        for seat, panel in enumerate(panels):
            self._draw_seat(canvas, state, seat, panel)
        skip, steps = row.middle(860).cut_right(220, 20)
        canvas.box(steps.inset(-6, -4), WELL, 14)
        self._stepper.draw(canvas, steps)
        button(
            canvas, skip, tr("Next result"), self.next_result, icon="flag", rapid=True, key="next"
        )

    def _draw_seat(self, canvas: Canvas, state: Duel, seat: int, panel: Box) -> None:
        round_, board = state.current, state.current.boards[seat]
        header, room = draw_frame(canvas, panel).inset(8, 6).cut_top(HEADER, 2)
        tray, well = room.cut_bottom(54, 8)
        name, face = names_at(self._sitting)[seat], face_at(self.app, self._sitting, seat)
        draw_header(canvas, header, name, face, state, seat)
        canvas.box(tray, DARK_WOOD, 12)
        tones = tones_of(round_.verdict(seat)) if round_.result else None
        still_grid(
            canvas,
            well.inset(14),
            board.grid,
            tones,
            pins=[c.cell for c in board.cubes if c.pinned],
        )
        for one, place in zip(
            board.cubes, tray.inset(5).spread(len(board.cubes), 44, 5), strict=True
        ):
            if one.cell is None:
                cube(canvas, place.middle(h=place.w), one.top, pinned=one.pinned)

    def next_result(self) -> None:
        later = range(self._stepper.at + 1, len(self._states))
        ends = (at for at in later if self._states[at].current.result)
        self._stepper.at = next(ends, self._stepper.at)
