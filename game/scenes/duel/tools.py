"""Which buttons a seat has, and what those that involve the whole table do."""

from functools import partial

from game.rivals.duel import Hint, hint
from game.rules.core import other
from game.rules.duel import ACROSS, AskDeal, Contest, Faces, GiveUp, TakeHint, step
from game.scenes.duel.rulings import put_to_the_table
from game.scenes.duel.side import Remark, Side, Tool
from game.ui import Scene


def tools_for(table: Scene, side: Side, extras: list[Tool]) -> list[Tool]:
    contest, across = side.umpire.state.setup.contest, side.direction == ACROSS
    way = ("Across", "arrow-right") if across else ("Down", "arrow-down")
    deal = "Play on" if side.board.wants_deal else "New deal"
    tools = [
        Tool(*way, side.switch_direction, "direction"),
        Tool("Undo", "undo", side.undo, "undo"),
        Tool("Clear", "clear", side.clear, "clear"),
        Tool(deal, "refresh", partial(_ask_deal, side)),
    ]
    # With fixed faces, "I'm stuck" ends a turn and keeps its count.
    if contest is Contest.PRACTICE or (contest is Contest.TURNS and side.faces is not Faces.FIXED):
        tools.append(Tool("Give up", "door", partial(side.play, GiveUp(side.seat))))
    if contest is Contest.PRACTICE:
        tools.append(Tool("Hint", "bulb", partial(_ask_hint, table, side), "hint"))
    return [*tools, *extras, Tool("Bananas!", "star", side.call_bananas, "bananas")]


def _ask_deal(side: Side) -> None:
    umpire = side.umpire

    def both_ask() -> None:
        umpire.play(AskDeal(side.seat))
        umpire.play(AskDeal(other(side.seat)))

    if umpire.state.setup.contest is Contest.TURNS:
        put_to_the_table(umpire, side.seat, "Deal both hands again?", both_ask)
    else:
        side.play(AskDeal(side.seat, not side.board.wants_deal))


def _ask_hint(table: Scene, side: Side) -> None:
    cubes = side.board.cubes

    def show(found: Hint) -> None:
        if not side.dealt or side.board.cubes != cubes:
            return  # They have moved on while it was being worked out.
        side.remark = Remark(found.text, False, frozenset(found.take_back + found.roll))
        side.ghosts = {placement.cell: placement.letter for placement in found.place}
        if side.ghosts:
            side.point_at(min(side.ghosts))
            side.direction = step(found.cells[1], found.cells[0], -1)

    if side.play(TakeHint(side.seat)):
        table.think("hint", hint(side.view, side.umpire.referee), show)
