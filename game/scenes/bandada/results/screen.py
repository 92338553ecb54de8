"""The end of a game: one verdict, and the flocks with what they earned."""

from game.rivals.thinking import Thought
from game.rules.bandada import Outcome
from game.scenes.app import App, Screen
from game.scenes.bandada.drawing.board import draw_scenery
from game.scenes.bandada.model.grading import grade, rank_of
from game.scenes.bandada.model.players import BandadaSitting, names_at, people_at
from game.scenes.bandada.model.sounds import play_for
from game.scenes.bandada.results import report
from game.scenes.bandada.results.review import Review
from game.scenes.bandada.results.score_sheet import ScoreSheet
from game.scenes.common.backdrops import corner_buttons
from game.scenes.common.match_end import copy_result, ending_buttons, footnote
from game.speech import tr, tr_in
from game.storage.sitting import Grade
from game.ui import BODY, HEADING, SMALL, TITLE, Action, Box, Canvas, confetti
from game.ui.colours import MIST, PAPER, WELL, YELLOW
from game.ui.motion import overshoot

_NO_CUP = "card-back"


class Results(Screen):
    game = "bandada"
    quiet_start = 0.6

    def __init__(self, app: App, sitting: BandadaSitting) -> None:
        super().__init__(app)
        self.sitting, self.names = sitting, names_at(sitting)
        self._table = sitting.match.state.table
        self.outcome = Outcome.of(self._table)
        self._footnote = footnote(app, sitting)
        winner, people = self.outcome.winner, people_at(sitting)
        self._happy = winner is not None and (winner in people or not people)

    def open(self) -> None:
        winner = self.outcome.winner
        play_for(
            self.app.speaker, "win" if self._happy else "turn" if winner is None else "lose", winner
        )
        if self._is_graded and not self.sitting.grade:
            # The title screen shares the work, so that it is finished even if this one is left.
            grading = grade(self.sitting, self.app.profile)
            for scene in (self, self.app.scenes[0]):
                scene.think((Grade, self.sitting.id), grading, lambda _: None)

    @property
    def _is_graded(self) -> bool:
        return self._table.setup.solo

    def draw(self, canvas: Canvas) -> None:
        table = self._table
        draw_scenery(canvas, table.setup)
        room = canvas.area.middle(1252, 696)
        corner_buttons(canvas, self, room.cut_top(44)[0], tr("Back"), "left", self.back)
        buttons, room = room.cut_bottom(56, 14)
        flocks, verdict = room.cut_bottom(210, 44)
        verdict = verdict.middle(940).cut_bottom(330)[0]
        canvas.box(verdict, WELL, 24)
        self.draw_verdict(canvas, verdict.inset(24, 16))
        for seat, branch in enumerate(flocks.columns(len(table.setup.players), 28)):
            report.draw_earnings(canvas, branch, table, seat, seat == self.outcome.winner)
        self.draw_buttons(canvas, buttons)
        if self.celebrates():
            confetti(canvas)

    def celebrates(self) -> bool:
        return self._happy and self._emblem() not in ("", _NO_CUP)

    def draw_buttons(self, canvas: Canvas, box: Box) -> None:
        extras: dict[str, tuple[str, Action]] = {
            "sheet": (tr("Score sheet"), self.open_sheet),
            "review": (tr("Review"), self.review),
        }
        if self.sitting.daily and not self.sitting.grade:  # In place of the usual button.
            extras["again"] = tr("Copy result"), self._copy_when_graded
        ending_buttons(canvas, box, self.app, self.sitting, **extras)

    def draw_verdict(self, canvas: Canvas, box: Box) -> None:
        winner = self.outcome.winner
        emblem, words = box.cut_left(200, 16)
        if art := self._emblem():
            risen = overshoot(canvas.motion.progress("trophy", 0.6))
            canvas.art(art, emblem.middle(h=180).moved(0, 30 * (1 - risen)))
        if stars := self._stars_won():
            for star in emblem.cut_bottom(40)[0].spread(stars, 40, 4):
                canvas.icon("star", star, YELLOW)
        headline, why, coach, note = words.rows((70, 66, 116 if self._is_graded else 1, 34), 4)
        text = tr("A draw!") if winner is None else tr("{name} wins!", name=self.names[winner])
        canvas.text(text, headline, TITLE._replace(size=48), YELLOW)
        if self.outcome.tied:
            canvas.text(self.outcome.explain(self.names), why, BODY, PAPER)
        else:
            low, high = sorted(self.outcome.totals)
            score = tr_in("score", "{high} to {low}", high=high, low=low)
            canvas.text(score, why, HEADING._replace(size=34), PAPER)
        if self._is_graded:
            canvas.text(report.coachs_verdict(self.sitting), coach, BODY._replace(size=20), PAPER)
        canvas.text(self._footnote, note, SMALL, MIST)

    def open_sheet(self) -> None:
        self.app.push(ScoreSheet(self.app, self._table, self.names))

    def _stars_won(self) -> int:
        return self.outcome.stars(self._table.setup.star_margins) if self._is_graded else 0

    def review(self) -> None:
        self.app.push(Review(self.app, self.sitting))

    def _emblem(self) -> str:
        """A solo win's cup is by how well it was played, so there is none until that is known."""
        if not self._is_graded:
            return _NO_CUP if self.outcome.winner is None else "trophy"
        if self.outcome.winner != 0:
            return _NO_CUP
        known = self.sitting.grade
        return (rank_of(known, self.sitting.hints).cup or _NO_CUP) if known else ""

    def _copy_when_graded(self) -> None:
        def wait() -> Thought[None]:
            while not self.sitting.grade:
                yield

        self.think(copy_result, wait(), lambda _: copy_result(self.app, self.sitting))
