"""A table for each variant. What each says of its seats is in `model.seat_summary`."""

from game.rules.bandada import ROUNDS, Table
from game.rules.bandada.route import STOPS
from game.scenes.app import App, Screen
from game.scenes.bandada.migration.stop_result import StopResult
from game.scenes.bandada.model.players import BandadaSitting, Trial
from game.scenes.bandada.model.seat_summary import bonus_corners
from game.scenes.bandada.table.screen import BandadaTable
from game.scenes.bandada.table.trial import TrialTable
from game.speech import to_tr, tr
from game.storage.matches.journeys import route_of


class StandardTable(BandadaTable):
    def draft_advice(self, table: Table) -> str:
        return tr(
            "The top of its card changes the dice. The bottom scores at once, "
            "and after every round."
        )


class BeginnerTable(BandadaTable):
    title = to_tr("Beginner")

    def draft_advice(self, table: Table) -> str:
        return tr(
            "The top of its card changes the dice. The bottom scores once, after round {last}.",
            last=ROUNDS,
        )


class SoloTable(BandadaTable):
    title = to_tr("Solo")

    def draft_advice(self, table: Table) -> str:
        if table.round == 1:
            return tr("The top of its card changes the dice. The bottom scores after every round.")
        last = bonus_corners(table)
        return tr(
            "The rival scores the corner of the bird you leave, and {last} more at the end.",
            last=last,
        )


class MigrationTable(SoloTable):
    def __init__(self, app: App, sitting: BandadaSitting, route_id: str) -> None:
        super().__init__(app, sitting)
        assert sitting.occasion, "a stop has its occasion"
        self._route_id = route_id
        self._stop = sitting.occasion.stop + 1

    def heading(self) -> str:
        return tr("Stop {stop} of {stops}", stop=self._stop, stops=STOPS)

    def results(self) -> Screen:
        return StopResult(self.app, self.sitting, self._route_id)


def table_for(app: App, sitting: BandadaSitting) -> BandadaTable:
    if isinstance(sitting, Trial):
        return TrialTable(app, sitting)
    if route_id := route_of(sitting.occasion):
        return MigrationTable(app, sitting, route_id)
    setup = sitting.match.setup
    variant = SoloTable if setup.solo else BeginnerTable if setup.beginner else StandardTable
    return variant(app, sitting)
