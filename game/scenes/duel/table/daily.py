"""The table for the day's challenge."""

from game.rules.duel import DAILY_PINS
from game.scenes.common.dialog import Dialog
from game.scenes.duel.daily import briefing
from game.scenes.duel.model.builder import Builder, SeatAction
from game.scenes.duel.table.modes import HouseRulesTable
from game.storage.matches.games.duel import daily_ms


class DailyTable(HouseRulesTable):
    """Explains the day's mode first, and has one clock for its three rounds."""

    def open(self) -> None:
        self._briefed = bool(self.live.sitting.match.moves)

    def update(self, seconds: float) -> None:
        if self._briefed:
            super().update(seconds)
        else:
            self._briefed, mode = True, self.live.state.setup.mode
            self.app.push(
                Dialog(self.app, f"The daily: {mode.name}", briefing(mode), {"Ready": None})
            )

    def clock_ms(self) -> int:
        return daily_ms(self.live.state.rounds) + self.live.round.ms

    def notes(self, builder: Builder) -> list[str]:
        grid = f"Grid {len(self.live.state.rounds) + 1} of {len(DAILY_PINS)}"
        return [grid, *super().notes(builder)]

    def actions(self, builder: Builder) -> list[SeatAction]:
        return [each for each in super().actions(builder) if each.key not in ("deal", "give up")]
