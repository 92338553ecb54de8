"""The table for practising a list, where each theme card is one word that the grid must have."""

from game.scenes.duel.model.builder import Builder, SeatAction
from game.scenes.duel.table.mode_parts import ModePart, ThemeCard
from game.scenes.duel.table.screen import DuelTable
from game.speech import tr


class WordCard(ThemeCard):
    def banner(self) -> tuple[str, str]:
        return super().banner()[0], tr("Make {word}", word=self.live.theme_name)

    def actions(self, builder: Builder, actions: list[SeatAction]) -> list[SeatAction]:
        """No other word can be agreed to fit."""
        return actions


class WordPracticeTable(DuelTable):
    def make_parts(self) -> list[ModePart]:
        return [WordCard(self.live)]

    def banner(self) -> tuple[str, str]:
        if self.race and not self.race.before_go:
            return super().banner()
        return "banana", tr("Practise these words")
