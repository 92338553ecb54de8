"""A person's decision in the making: which pieces can be pressed, and which move a press means."""

from game.rules.bandada import (
    Bird,
    Change,
    ChangeDie,
    Draft,
    EndTurn,
    Move,
    Pass,
    Phase,
    Swap,
    Table,
    legal_moves,
)
from game.scenes.bandada.model.table_picture import DieMove, Target, piece_for


class Selection:
    """One is made for each state of the table, so no choice outlives the turn it was made in."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.chosen: Target | None = None
        """A die that may go up or down, or a bird that is to be swapped."""
        self._moves: dict[Target, list[Move]] = {}
        self.way_on: EndTurn | Pass | None = None
        """The move that needs no piece."""
        for move in legal_moves(table):
            if isinstance(move, EndTurn | Pass):
                self.way_on = self.way_on or move
            if (piece := piece_for(table, move)) is not None:
                self._moves.setdefault(piece, []).append(move)

    @property
    def offered(self) -> list[Target]:
        return [*self._moves, *self.changes_of(self.chosen)]

    @property
    def swap(self) -> Swap | None:
        """The swap that only needs confirming, as it cannot be undone."""
        return Swap(self.chosen.id) if isinstance(self.chosen, Bird) else None

    def changes_of(self, target: Target | None) -> list[DieMove]:
        """What could be done to a die, or is done by one of its tabs."""
        if isinstance(target, DieMove):
            return [target] if target in self._moves.get(target.die, ()) else []
        moves = [] if target is None else self._moves.get(target, [])
        return [move for move in reversed(moves) if isinstance(move, DieMove)]

    def is_final(self, target: Target) -> bool:
        """Whether pressing it makes a move, rather than a choice."""
        one_move = len(self._moves.get(target, ())) == 1 and self.table.phase is not Phase.SWAP
        return one_move or isinstance(target, DieMove)

    def press(self, target: Target) -> Move | None:
        """The move that is meant, if any. For a piece out of turn, the rules will say why not."""
        if isinstance(target, DieMove):
            return target
        if self.is_final(target):
            return self._moves[target][0]
        if target in self._moves:
            self.chosen = None if target == self.chosen else target
            return None
        if isinstance(target, int):
            return ChangeDie(target, Change.UP)
        return Draft(target.id) if isinstance(target, Bird) and target in self.table.row else None
