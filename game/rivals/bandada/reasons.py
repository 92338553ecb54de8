"""A move in words, and why the expert prefers it: the biggest part of its edge, by card."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from game.rivals.bandada.judge import Judge, Values
from game.rivals.bandada.levels import HAIR, best_moves, judge_for
from game.rivals.bandada.stakes import Prospect, Stake, prospect, stakes_at
from game.rivals.bandada.worth import points
from game.rivals.thinking import Thought
from game.rules.bandada import (
    ROUNDS,
    Bird,
    Bonus,
    Change,
    ChangeDie,
    Draft,
    EndTurn,
    Move,
    Pass,
    Phase,
    Swap,
    Table,
    UseKnack,
    UsePawn,
    colour_of,
    find_bird,
    wording,
)
from game.rules.core import with_item

_SLIGHT = 0.05
"""A gain smaller than this would be written as 0, so it is no reason."""
_CLOSE_CALL = 0.5
_EFFECT = {1: "earn", -1: "cost"}


def describe(table: Table, move: Move) -> str:
    """A legal move as an instruction, such as "Flip a red 2 to 5"."""
    match move:
        case Draft():
            return f"Take the {find_bird(table.row, move.bird).name}"
        case Swap():
            return f"Swap the {find_bird(table.flocks[table.seat], move.bird).name}"
        case ChangeDie() if table.step and table.step.every:
            return wording.step_text(table.step).removesuffix(".")
        case ChangeDie() | UsePawn():
            face = table.dice[move.die]
            die = f"a {colour_of(move.die).value} {face}"
            if move.change is Change.REROLL:
                return f"Reroll {die}"
            after = move.change.outcomes(face)[0]
            if after == face:
                return f"Leave {die} as it is"
            return f"{'Flip' if move.change is Change.FLIP else 'Turn'} {die} to {after}"
        case UseKnack():
            step = wording.step_text(move.knack.step).removesuffix(".").lower()
            return f"Use your knack to {step}"
        case Pass():
            return "Pass"
        case EndTurn():
            return "End your turn"


def reason(judge: Judge, values: Values, move: Move, played: Move | None) -> Thought[str]:
    """Why `move` beats the one that was `played`, or else the others."""
    table = judge.table
    if table.phase is Phase.SWAP:
        return (yield from _why_swap(judge, move, played))
    if table.step and table.step.every:
        return "this step leaves no choice"
    if table.phase is Phase.KNACK and not table.step:
        return (yield from _why_knack(judge, move))
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    if isinstance(move, Draft):
        second = played or next(each for each in ranked if each != move)
        why = yield from _why_draft(judge, values, move, second)
        return f"a close call, but {why}" if values[move] - values[second] < _CLOSE_CALL else why
    worse = {describe(table, m): m for m in ranked if values[m] < values[move] - _SLIGHT}
    prospects = []
    for each in (move, *([played] if played else worse.values())):
        prospects.append((yield from prospect(judge, each, values[each])))
    best, *others = prospects
    if isinstance(move, Pass):
        return _why_pass(best, others)
    if not others:
        return "the choice makes next to no difference"
    for_a_card = _why_change(judge, best, others, compare=played is not None)
    return for_a_card or (yield from _for_what_follows(judge, move))


def _why_change(
    judge: Judge, best: Prospect, others: Sequence[Prospect], compare: bool
) -> str | None:
    """Why this change of a die is best, or None if no card on the table decides that.

    A review may `compare` it with the move that was played. A hint has no such move to go by.
    """
    edges = {s: best.worth[s] - fmean(each.worth[s] for each in others) for s in best.worth}
    stake = max(edges, key=edges.__getitem__)
    if edges[stake] <= max(HAIR, best.rest - fmean(each.rest for each in others)):
        return None
    name, sign = _name(stake), stake.sign
    soon = sign * best.at_once[stake]
    if soon > _SLIGHT and any(sign * each.at_once[stake] < soon - _SLIGHT for each in others):
        return _at_once(best, others, stake)
    beaten = [o for o in others if sign * (best.by_the_end[stake] - o.by_the_end[stake]) > _SLIGHT]
    if not beaten:
        later = f"it should {_EFFECT[sign]} {name} more after this turn"
        if soon < -_SLIGHT and not _rerolls(best.move):
            return f"{later}, though it {_changes(sign * soon)} now"
        return later
    foil = beaten[0]
    mine, theirs = best.by_the_end[stake], foil.by_the_end[stake]
    if sign * mine > (max(soon, 0) if compare else 0) + _SLIGHT:
        return f"with the rest of the action, {name} {_changes(mine)}{_on_average(best.by_luck)}"
    if not compare:
        return _least_harm(best, stake)
    luck = _on_average(best.by_luck or foil.by_luck)
    other, way = describe(judge.table, foil.move).lower(), "higher" if sign > 0 else "lower"
    return f"{name} ends up {_figure(mine - theirs)} {way} than if you {other}{luck}"


def _least_harm(best: Prospect, stake: Stake) -> str:
    """The step has to be taken, and other ways to take it would do this card more harm."""
    name, change = _name(stake), best.by_the_end[stake]
    if abs(change) > _SLIGHT:
        verb = "gains" if change > 0 else "loses"
        return f"{name} {verb} only {_figure(change)}{_on_average(best.by_luck)}"
    if stake.sign < 0:
        return f"it gives {name} nothing"
    return f"it spares the dice that {name} needs"


def _why_knack(judge: Judge, move: Move) -> Thought[str]:
    if not isinstance(move, UseKnack):
        return "a knack should bring more in a later round"
    if judge.table.round == ROUNDS:
        return "this is the last round, so it is now or never"
    ends = yield from (yield from judge.plan_after(move)).ends([judge.position])
    gain = 0.0
    for card in judge.table.scorers(judge.view.seat):
        shown = yield from points(card.score)
        gain += sum(odds * shown.at(end) for end, odds in ends.items()) - shown.at(judge.position)
    if gain > _SLIGHT:
        return f"it adds {_figure(gain)} to what you score in a round"
    return "it sets the dice up for the rounds to come"


def _at_once(best: Prospect, others: Sequence[Prospect], chief: Stake) -> str:
    """What the move does to the card that decides it, and to the next most affected card."""
    text = f"{_name(chief)} {_changes(best.at_once[chief])}"
    moved = {s: gain for s, gain in best.at_once.items() if s != chief and abs(gain) > _SLIGHT}
    luck = _on_average(_rerolls(best.move))
    if not moved:
        return text + luck
    also = max(moved, key=lambda s: (moved[s] * s.sign < 0, abs(moved[s])))
    link = " and" if moved[also] * also.sign > 0 else ", though"
    text += f"{link} {_name(also)} {_changes(moved[also])}{luck}"
    if sum(stake.sign * best.at_once[stake] for stake in (chief, also)) > -_SLIGHT:
        return text
    # The two figures add up to a loss, so alone they would read as a reason against the move.
    lesser = max(map(_net, others)) < _net(best) - HAIR
    return text + ("; that is the lesser loss" if lesser else "; it should pay off later")


def _net(prospect: Prospect) -> float:
    return sum(stake.sign * gain for stake, gain in prospect.at_once.items())


def _for_what_follows(judge: Judge, move: Move) -> Thought[str]:
    table = judge.table
    if table.knack_in_hand:
        return "it makes the most of the points that your knack scores at once"
    if table.phase is not Phase.WEATHER:
        if table.seat != table.order[-1]:
            return "it leaves less for your rival's pick"
        return "it leaves better dice for the birds to come"
    assert isinstance(move, ChangeDie)
    face, *other_faces = move.change.outcomes(table.dice[move.die])
    if other_faces:
        return "it gives better chances with the birds on offer"
    after = replace(table, dice=with_item(table.dice, move.die, face), phase=Phase.DRAFT)
    values = yield from judge_for("expert", replace(judge.view, table=after)).values()
    return f"it prepares the dice for the {_bird(table, best_moves(values)[0]).name}"


def _why_pass(best: Prospect, others: Sequence[Prospect]) -> str:
    if any(_net(each) > 0 for each in others):
        return "what a change gains now, it should lose later"
    if len(others) == 1:
        edges = {stake: best.worth[stake] - others[0].worth[stake] for stake in best.worth}
        stake = max(edges, key=edges.__getitem__)
        if stake.sign * (gain := others[0].at_once[stake]) < 0:
            return f"with that change, {_name(stake)} {_changes(gain)}"
        return "that change gains nothing"
    return "no change of a die would help you"


def _why_draft(judge: Judge, values: Values, move: Move, second: Move) -> Thought[str]:
    table = judge.table
    best = yield from prospect(judge, move, values[move])
    other = yield from prospect(judge, second, values[second])
    bird, left = _bird(table, move), _bird(table, second)
    own, theirs = best.worth[Stake(bird, 1)], other.worth[Stake(left, 1)]
    corners = bird.corner - left.corner if table.setup.solo else 0
    digits = 1 if round(own) == round(theirs) else 0
    scores = f"about {round(own, digits):g} in all, to the {left.name}'s {round(theirs, digits):g}"
    denies = table.seat != table.order[-1]
    edges = {
        f"it should score {scores}": own - theirs,
        f"the rival gets the {left.name}'s corner of {left.corner}, not {bird.corner}": corners,
        "it leaves less for your rival's pick"
        if denies
        else "its steps leave better dice for the birds to come": best.rest - other.rest - corners,
    }
    for stake in stakes_at(judge.view):
        edge = best.worth[stake] - other.worth[stake]
        edges[_about_steps(stake, edge, bird, left, best.by_the_end[stake])] = edge
    why = max(edges, key=edges.__getitem__)
    return why if edges[why] > _SLIGHT else f"the {left.name} is no better"


def _about_steps(stake: Stake, edge: float, bird: Bird, left: Bird, change: float) -> str:
    """Whose steps give a card its `edge`: those of the `bird` to take, or of the one `left`.

    `change` is what the steps of the bird to take do to that card's points.
    """
    name, figure = _name(stake), _figure(edge)
    helps, harms = _EFFECT[stake.sign], _EFFECT[-stake.sign]
    if stake.sign * change > _SLIGHT or not _touches(left, stake):
        return f"its steps should {helps} {name} {figure} more than the {left.name}'s"
    if not _touches(bird, stake):
        return f"the {left.name}'s steps would {harms} {name} about {figure}"
    return f"the {left.name}'s steps would {harms} {name} {figure} more"


def _touches(bird: Bird, stake: Stake) -> bool:
    scores = stake.card.either if isinstance(stake.card, Bonus) else [stake.card.score]
    colours = {None, *(colour for score in scores for colour in score.colours)}
    return any(step.colour in colours for step in bird.action)


def _why_swap(judge: Judge, move: Move, played: Move | None) -> Thought[str]:
    earns, drawn = yield from judge.swap_earnings()
    named = next((each for each in (move, played) if isinstance(each, Swap)), None)
    bird = _bird(judge.table, named) if named else min(earns, key=earns.__getitem__)
    sums = f"should still earn about {earns[bird]:.0f}, and a blind draw {drawn:.0f}"
    if isinstance(move, Swap):
        return f"it {sums}"
    if drawn > earns[bird]:
        return f"your {bird.name} {sums}, but the pawn is worth more"
    return f"your {bird.name} {sums}"


def _on_average(by_luck: bool) -> str:
    return ", on average" if by_luck else ""


def _rerolls(move: Move) -> bool:
    return isinstance(move, ChangeDie) and move.change is Change.REROLL


def _bird(table: Table, move: Move) -> Bird:
    assert isinstance(move, Draft | Swap)
    return find_bird(table.row + table.flocks[table.seat], move.bird)


def _name(stake: Stake) -> str:
    if isinstance(stake.card, Bonus):
        return "your bonus card"
    if isinstance(stake.card, Bird):
        return f"your {stake.card.name}" if stake.sign > 0 else f"their {stake.card.name}"
    return f"the {stake.card.name}"


def _changes(gain: float) -> str:
    return f"{'gains' if gain > 0 else 'loses'} {_figure(gain)}"


def _figure(gain: float) -> str:
    return f"{round(abs(gain), 1):g}"
