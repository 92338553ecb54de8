"""A table for each of the rulebook's modes, and one for house rules, which mixes their parts."""

from game.scenes.duel.table.mode_parts import (
    FixedFaces,
    ModePart,
    Rerolls,
    RhymeBonus,
    ThemeCard,
    parts_of,
)
from game.scenes.duel.table.screen import DuelTable


class ClassicTable(DuelTable):
    """Any face of any cube may be used, which is what the plain table offers."""


class ThemedTable(DuelTable):
    def make_parts(self) -> list[ModePart]:
        return [ThemeCard(self.live)]


class AsRolledTable(DuelTable):
    def make_parts(self) -> list[ModePart]:
        return [FixedFaces(self.live)]


class RollinTable(DuelTable):
    def make_parts(self) -> list[ModePart]:
        return [Rerolls(self.live)]


class RhymeTable(DuelTable):
    def make_parts(self) -> list[ModePart]:
        return [RhymeBonus(self.live)]


class HouseRulesTable(DuelTable):
    """It plays any mode at all, so the daily and the Climb build on it."""

    def make_parts(self) -> list[ModePart]:
        return [part(self.live) for part in parts_of(self.live.state.setup.mode)]


RULEBOOK_TABLES: dict[str, type[DuelTable]] = {
    "classic": ClassicTable,
    "themed": ThemedTable,
    "as-rolled": AsRolledTable,
    "rollin": RollinTable,
    "rhyme": RhymeTable,
}
