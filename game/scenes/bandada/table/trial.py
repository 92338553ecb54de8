"""Playing on from a moment of a finished match, to see what might have been."""

from game.rules.bandada import Outcome, Table
from game.scenes.app import App, Screen
from game.scenes.bandada.model.players import Trial, names_at
from game.scenes.bandada.results.score_sheet import draw_sheet
from game.scenes.bandada.table.screen import BandadaTable
from game.scenes.common.backdrops import page
from game.speech import to_tr, tr
from game.ui import BODY, HEADING, SMALL, TITLE, Action, Canvas
from game.ui.colours import MIST, PAPER, YELLOW
from game.ui.widgets import button

_NOT_KEPT = to_tr("This is only a trial: it changes no record.")


class TrialTable(BandadaTable):
    title = to_tr("What if")
    pause_note = _NOT_KEPT

    def __init__(self, app: App, trial: Trial) -> None:
        super().__init__(app, trial)
        self._trial = trial

    def open(self) -> None:
        super().open()
        if better := self._trial.better:
            self.suggest(better)

    def save(self) -> None:
        """A trial is neither saved nor recorded."""

    def draft_advice(self, table: Table) -> str:
        return tr(_NOT_KEPT)

    def pause_extras(self) -> dict[str, Action]:
        return {tr("End the trial"): self.app.pop}

    def results(self) -> Screen:
        return TrialResult(self.app, self._trial)


class TrialResult(Screen):
    quiet_start = 0.6

    def __init__(self, app: App, trial: Trial) -> None:
        super().__init__(app)
        self._trial = trial

    def draw(self, canvas: Canvas) -> None:
        table, names = self._trial.match.state.table, names_at(self._trial)
        foot, room = page(canvas, self, tr("What if")).cut_bottom(56, 14)
        verdict, paper = room.columns((1, 1.25), 28)
        headline, why, real, note = verdict.middle(h=360).rows((84, 104, 60, 70), 6)
        first, second = table.totals
        canvas.text(
            tr("This way: {first} to {second}", first=first, second=second), headline, TITLE, YELLOW
        )
        canvas.text(Outcome.of(table).explain(names), why, BODY, PAPER)
        first, second = self._trial.real.totals
        canvas.text(
            tr("As played: {first} to {second}", first=first, second=second), real, HEADING, PAPER
        )
        canvas.text(
            tr("The pile was the same, but rolls may differ.") + " " + tr(_NOT_KEPT),
            note,
            SMALL,
            MIST,
        )
        draw_sheet(canvas, paper, table, names)
        button(
            canvas, foot.middle(260), tr("Back to the replay"), self.back, primary=True, key="done"
        )
