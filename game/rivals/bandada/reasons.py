"""Why the expert prefers a move: the biggest part of its edge, by card."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from game.rivals.bandada.judge import Judge, Values
from game.rivals.bandada.levels import HAIR, best_moves, judge_for
from game.rivals.bandada.move_words import bird_in, describe, move_clause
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
    Move,
    Pass,
    Phase,
    Swap,
    UseKnack,
    wording,
)
from game.rules.core import with_item
from game.speech import all_of, to_tr, tr, tr_content

_SLIGHT = 0.05
"""A gain smaller than this would be written as 0, so it is no reason."""
_CLOSE_CALL = 0.5


def reason(judge: Judge, values: Values, move: Move, played: Move | None) -> Thought[str]:
    """Why `move` beats the one that was `played`, or else the others."""
    table = judge.table
    if table.phase is Phase.SWAP:
        return (yield from _why_swap(judge, move, played))
    if table.step and table.step.every:
        return tr("this step leaves no choice")
    if table.phase is Phase.KNACK and not table.step:
        return (yield from _why_knack(judge, move))
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    if isinstance(move, Draft):
        second = played or next(each for each in ranked if each != move)
        why = yield from _why_draft(judge, values, move, second)
        return (
            tr("a close call, but {reason}", reason=why)
            if values[move] - values[second] < _CLOSE_CALL
            else why
        )
    worse = {describe(table, m): m for m in ranked if values[m] < values[move] - _SLIGHT}
    prospects = []
    for each in (move, *([played] if played else worse.values())):
        prospects.append((yield from prospect(judge, each, values[each])))
    best, *others = prospects
    if isinstance(move, Pass):
        return _why_pass(best, others)
    if not others:
        return tr("the choice makes next to no difference")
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
    card, sign = _name(stake), stake.sign
    soon = sign * best.at_once[stake]
    if soon > _SLIGHT and any(sign * each.at_once[stake] < soon - _SLIGHT for each in others):
        return _at_once(best, others, stake)
    beaten = [o for o in others if sign * (best.by_the_end[stake] - o.by_the_end[stake]) > _SLIGHT]
    if not beaten:
        later = (
            tr("it should earn {card} more after this turn", card=card)
            if sign > 0
            else tr("it should cost {card} more after this turn", card=card)
        )
        if soon >= -_SLIGHT or _rerolls(best.move):
            return later
        if sign > 0:
            return tr("{reason}, though it loses {points} now", reason=later, points=_figure(soon))
        return tr("{reason}, though it gains {points} now", reason=later, points=_figure(soon))
    foil = beaten[0]
    mine, theirs = best.by_the_end[stake], foil.by_the_end[stake]
    if sign * mine > (max(soon, 0) if compare else 0) + _SLIGHT:
        why = tr("with the rest of the action, {effect}", effect=_effect(stake, mine))
        return _on_average(why, best.by_luck)
    if not compare:
        return _least_harm(best, stake)
    move, points = move_clause(judge.table, foil.move), _figure(mine - theirs)
    if sign > 0:
        why = tr(
            "{card} ends up {points} higher than if you {move}", card=card, points=points, move=move
        )
    else:
        why = tr(
            "{card} ends up {points} lower than if you {move}", card=card, points=points, move=move
        )
    return _on_average(why, best.by_luck or foil.by_luck)


def _least_harm(best: Prospect, stake: Stake) -> str:
    """The step has to be taken, and other ways to take it would do this card more harm."""
    card, change = _name(stake), best.by_the_end[stake]
    points = _figure(change)
    if change > _SLIGHT:
        return _on_average(tr("{card} gains only {points}", card=card, points=points), best.by_luck)
    if change < -_SLIGHT:
        return _on_average(tr("{card} loses only {points}", card=card, points=points), best.by_luck)
    if stake.sign < 0:
        return tr("it gives {card} nothing", card=card)
    return tr("it spares the dice that {card} needs", card=card)


def _why_knack(judge: Judge, move: Move) -> Thought[str]:
    if not isinstance(move, UseKnack):
        return tr("a knack should bring more in a later round")
    if judge.table.round == ROUNDS:
        return tr("this is the last round, so it is now or never")
    ends = yield from (yield from judge.plan_after(move)).ends([judge.position])
    gain = 0.0
    for card in judge.table.scorers(judge.view.seat):
        shown = yield from points(card.score)
        gain += sum(odds * shown.at(end) for end, odds in ends.items()) - shown.at(judge.position)
    if gain > _SLIGHT:
        return tr("it adds {points} to what you score in a round", points=_figure(gain))
    return tr("it sets the dice up for the rounds to come")


def _at_once(best: Prospect, others: Sequence[Prospect], chief: Stake) -> str:
    """What the move does to the card that decides it, and to the next most affected card."""
    first = _effect(chief, best.at_once[chief])
    moved = {s: gain for s, gain in best.at_once.items() if s != chief and abs(gain) > _SLIGHT}
    if not moved:
        return _on_average(first, _rerolls(best.move))
    also = max(moved, key=lambda s: (moved[s] * s.sign < 0, abs(moved[s])))
    second = _effect(also, moved[also])
    if moved[also] * also.sign > 0:
        both = all_of([first, second])
    else:
        both = tr("{first}, though {second}", first=first, second=second)
    reason = _on_average(both, _rerolls(best.move))
    if sum(stake.sign * best.at_once[stake] for stake in (chief, also)) > -_SLIGHT:
        return reason
    # The two figures add up to a loss, so alone they would read as a reason against the move.
    if max(map(_net, others)) < _net(best) - HAIR:
        return tr("{reason}; that is the lesser loss", reason=reason)
    return tr("{reason}; it should pay off later", reason=reason)


def _net(prospect: Prospect) -> float:
    return sum(stake.sign * gain for stake, gain in prospect.at_once.items())


def _for_what_follows(judge: Judge, move: Move) -> Thought[str]:
    table = judge.table
    if table.knack_in_hand:
        return tr("it makes the most of the points that your knack scores at once")
    if table.phase is not Phase.WEATHER:
        if table.seat != table.order[-1]:
            return tr("it leaves less for your rival's pick")
        return tr("it leaves better dice for the birds to come")
    assert isinstance(move, ChangeDie)
    face, *other_faces = move.change.outcomes(table.dice[move.die])
    if other_faces:
        return tr("it gives better chances with the birds on offer")
    after = replace(table, dice=with_item(table.dice, move.die, face), phase=Phase.DRAFT)
    values = yield from judge_for("expert", replace(judge.view, table=after)).values()
    return tr(
        "it prepares the dice for the {bird}",
        bird=tr_content(bird_in(table, best_moves(values)[0]).name),
    )


def _why_pass(best: Prospect, others: Sequence[Prospect]) -> str:
    if any(_net(each) > 0 for each in others):
        return tr("what a change gains now, it should lose later")
    if len(others) == 1:
        edges = {stake: best.worth[stake] - others[0].worth[stake] for stake in best.worth}
        stake = max(edges, key=edges.__getitem__)
        if stake.sign * (gain := others[0].at_once[stake]) < 0:
            return tr("with that change, {effect}", effect=_effect(stake, gain))
        return tr("that change gains nothing")
    return tr("no change of a die would help you")


def _why_draft(judge: Judge, values: Values, move: Move, second: Move) -> Thought[str]:
    table = judge.table
    best = yield from prospect(judge, move, values[move])
    other = yield from prospect(judge, second, values[second])
    bird, left = bird_in(table, move), bird_in(table, second)
    own, theirs = best.worth[Stake(bird, 1)], other.worth[Stake(left, 1)]
    corners = bird.corner - left.corner if table.setup.solo else 0
    digits = 1 if round(own) == round(theirs) else 0
    scores = tr(
        "it should score about {points} in all, to the {other}'s {theirs}",
        points=wording.tenths(round(own, digits)),
        other=tr_content(left.name),
        theirs=wording.tenths(round(theirs, digits)),
    )
    corner = tr(
        "the rival gets the {other}'s corner of {corner}, not {instead}",
        other=tr_content(left.name),
        corner=left.corner,
        instead=bird.corner,
    )
    edges = {scores: own - theirs, corner: corners}
    if table.seat != table.order[-1]:
        rest = tr("it leaves less for your rival's pick")
    else:
        rest = tr("its steps leave better dice for the birds to come")
    edges[rest] = best.rest - other.rest - corners
    for stake in stakes_at(judge.view):
        edge = best.worth[stake] - other.worth[stake]
        edges[_about_steps(stake, edge, bird, left, best.by_the_end[stake])] = edge
    why = max(edges, key=edges.__getitem__)
    return (
        why if edges[why] > _SLIGHT else tr("the {other} is no better", other=tr_content(left.name))
    )


def _about_steps(stake: Stake, edge: float, bird: Bird, left: Bird, change: float) -> str:
    """Whose steps give a card its `edge`: those of the `bird` to take, or of the one `left`.

    `change` is what the steps of the bird to take do to that card's points.
    """
    if stake.sign * change > _SLIGHT or not _touches(left, stake):
        for_ours = to_tr("its steps should earn {card} {points} more than the {other}'s")
        for_theirs = to_tr("its steps should cost {card} {points} more than the {other}'s")
    elif not _touches(bird, stake):
        for_ours = to_tr("the {other}'s steps would cost {card} about {points}")
        for_theirs = to_tr("the {other}'s steps would earn {card} about {points}")
    else:
        for_ours = to_tr("the {other}'s steps would cost {card} {points} more")
        for_theirs = to_tr("the {other}'s steps would earn {card} {points} more")
    message = for_ours if stake.sign > 0 else for_theirs
    return tr(message, card=_name(stake), points=_figure(edge), other=tr_content(left.name))


def _touches(bird: Bird, stake: Stake) -> bool:
    scores = stake.card.either if isinstance(stake.card, Bonus) else [stake.card.score]
    colours = {None, *(colour for score in scores for colour in score.colours)}
    return any(step.colour in colours for step in bird.action)


def _why_swap(judge: Judge, move: Move, played: Move | None) -> Thought[str]:
    earns, drawn = yield from judge.swap_earnings()
    named = next((each for each in (move, played) if isinstance(each, Swap)), None)
    bird = bird_in(judge.table, named) if named else min(earns, key=earns.__getitem__)
    points = earns[bird]
    if isinstance(move, Swap):
        return tr(
            "it should still earn about {points}, and a blind draw {drawn}",
            points=round(points),
            drawn=round(drawn),
        )
    reason = tr(
        "your {bird} should still earn about {points}, and a blind draw {drawn}",
        bird=tr_content(bird.name),
        points=round(points),
        drawn=round(drawn),
    )
    return tr("{reason}, but the pawn is worth more", reason=reason) if drawn > points else reason


def _on_average(reason: str, by_luck: bool) -> str:
    return tr("{reason}, on average", reason=reason) if by_luck else reason


def _rerolls(move: Move) -> bool:
    return isinstance(move, ChangeDie) and move.change is Change.REROLL


def _name(stake: Stake) -> str:
    if isinstance(stake.card, Bonus):
        return tr("your bonus card")
    name = tr_content(stake.card.name)
    if not isinstance(stake.card, Bird):
        return tr("the {place}", place=name)
    return tr("your {bird}", bird=name) if stake.sign > 0 else tr("their {bird}", bird=name)


def _effect(stake: Stake, gain: float) -> str:
    card, points = _name(stake), _figure(gain)
    # Translators: {card} is "your Toucan", "their Toucan", "your bonus card" or a place.
    return (
        tr("{card} gains {points}", card=card, points=points)
        if gain > 0
        else tr("{card} loses {points}", card=card, points=points)
    )


def _figure(gain: float) -> str:
    return wording.tenths(abs(gain))
