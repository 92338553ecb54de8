"""A person's decision in the making: which pieces can be pressed, and which moves a press means."""

from collections.abc import Collection, Sequence

from game.rules.bandada import (
    RULES,
    Bird,
    Change,
    ChangeDie,
    Draft,
    EndTurn,
    Move,
    Pass,
    Phase,
    State,
    Swap,
    Table,
    colour_of,
    legal_moves,
)
from game.rules.bandada.rounds import next_turn
from game.rules.core import Seat
from game.scenes.bandada.model.table_picture import DieMove, Target, piece_for


def forced_move(table: Table) -> Move | None:
    """The move to make for a step that gives no choice, as all its moves come to the same."""
    moves = legal_moves(table)
    changes = [move for move in moves if isinstance(move, ChangeDie)]
    if not table.step or len(changes) < len(moves):
        return None
    if table.step.every:
        kinds: set[object] = {move.change for move in changes}
    else:
        kinds = {(colour_of(move.die), table.dice[move.die], move.change) for move in changes}
    return changes[0] if len(kinds) == 1 else None


def ends_round(table: Table) -> bool:
    """Whether the round is scored as soon as this turn is ended or passed."""
    return next_turn(table) is None


def later_options(state: State, people: Collection[Seat]) -> list[Table]:
    """The optional turns that follow if this one is passed, and that can be offered along with it.

    They are the same player's knack, pawn and swap, and one person's swap after the other's.
    """
    tables: list[Table] = []
    while Pass() in legal_moves(now := state.table):
        state = RULES.apply(state, Pass())
        then = state.table
        both_swap = now.phase is then.phase is Phase.SWAP and then.seat in people
        if Pass() not in legal_moves(then) or not (then.seat == now.seat or both_swap):
            break
        tables.append(then)
    return tables


class Selection:
    """One is made for each state of the table, so no choice outlives the turn it was made in."""

    def __init__(self, table: Table, later: Sequence[Table] = ()) -> None:
        """A piece of one of the `later` turns is played by passing those before it."""
        self.table, self.later = table, later
        self.chosen: Target | None = None
        """A die that may go up or down, or a bird that is to be swapped."""
        self._moves: dict[Target, list[Move]] = {}
        self._passes: dict[Move, int] = {}
        for passes, turn in enumerate((table, *later)):
            for move in legal_moves(turn):
                if (piece := piece_for(turn, move)) is not None:
                    self._moves.setdefault(piece, []).append(move)
                    self._passes[move] = passes

    @property
    def offered(self) -> list[Target]:
        return [*self._moves, *self.changes_of(self.chosen)]

    @property
    def way_on(self) -> list[Move]:
        """The moves that go on without any piece, if there are any."""
        if self.table.confirming:
            return [EndTurn()]
        return [Pass() for turn in (self.table, *self.later) if Pass() in legal_moves(turn)]

    @property
    def swap(self) -> Swap | None:
        """The swap that only needs confirming, as it cannot be undone."""
        return Swap(self.chosen.id) if isinstance(self.chosen, Bird) else None

    def leading_to(self, move: Move) -> list[Move]:
        """The move, after the passes that bring its turn."""
        return [*(Pass() for _ in range(self._passes.get(move, 0))), move]

    def changes_of(self, target: Target | None) -> list[DieMove]:
        """What could be done to a die, or is done by one of its tabs."""
        if isinstance(target, DieMove):
            return [target] if target in self._moves.get(target.die, ()) else []
        moves = [] if target is None else self._moves.get(target, [])
        return [move for move in reversed(moves) if isinstance(move, DieMove)]

    def is_final(self, target: Target) -> bool:
        """Whether pressing it makes a move, rather than a choice."""
        moves = self._moves.get(target, [])
        return isinstance(target, DieMove) or (len(moves) == 1 and not isinstance(moves[0], Swap))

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
