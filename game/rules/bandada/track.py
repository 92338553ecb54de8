"""How a solo game stands: the score, where it is heading, and the marks that it has to reach."""

from dataclasses import dataclass
from statistics import fmean

from game.rules.bandada.cards import Bird, Score
from game.rules.bandada.events import BonusScored, RivalScored, RoundScored
from game.rules.bandada.scoring import tally, tally_bonus
from game.rules.bandada.setup import RIVAL, ROUNDS
from game.rules.bandada.state import Table, View


@dataclass(frozen=True)
class Threshold:
    """The final score that a goal needs. It is a range while the rival's card is hidden."""

    low: int
    high: int


@dataclass(frozen=True)
class Track:
    score: int
    pace: int
    """The final score if the dice stayed as they are, with an average bird in each later draft."""
    marks: tuple[Threshold, ...]
    """The marks for a win, which is one star, for two stars and for three."""
    estimated: bool
    """Whether the marks may still move, because the rival has birds to come."""


def track(view: View) -> Track:
    """The solo player's track. It is made from their view, so it cannot give a secret away."""
    table = view.table
    rounds_to_draft = range(len(table.drafted) + 1, ROUNDS + 1)
    corners = sum(bird.corner for bird in table.flocks[RIVAL]) + sum(
        fmean(bird.corner for bird in _on_offer(table, number)) for number in rounds_to_draft
    )
    rival = table.setup.head_start + round(corners)
    cards = rival_card_corners(view)
    marks = tuple(
        Threshold(rival + min(cards) + margin, rival + max(cards) + margin)
        for margin in (1, *table.setup.star_margins)
    )
    score = table.totals[view.seat]
    pace = score + round(_to_come(view, rounds_to_draft))
    return Track(score, pace, marks, estimated=bool(rounds_to_draft))


def _on_offer(table: Table, number: int) -> tuple[Bird, ...]:
    """The birds that the draft of a round may offer, for all that the player knows."""
    return table.row if number == table.round and table.row else table.unseen


def rival_card_corners(view: View) -> list[int]:
    """The corner of each card that the rival may have, which is one card once it is shown."""
    table = view.table
    last = table.log[-1]
    if shown := (last.card if isinstance(last, RivalScored) else table.rival_card):
        return [shown.corner]
    return [card.corner for card in table.setup.deck.bonuses if card != view.bonus]


def _to_come(view: View, rounds_to_draft: range) -> float:
    """What the player's cards have yet to score, on the dice as they stand.

    It goes by the log, as a table is already over while its last scores are being shown.
    """
    table, setup = view.table, view.table.setup
    scored = max((event.round for event in table.log if isinstance(event, RoundScored)), default=0)

    def points(score: Score) -> int:
        return tally(score, table.dice).points

    def scorings_from(first: int) -> int:
        return sum(map(setup.scores_round, range(first, ROUNDS + 1)))

    each_round = sum(points(card.score) for card in table.scorers(view.seat))
    total: float = each_round * scorings_from(scored + 1)
    for number in rounds_to_draft:
        average = fmean(points(bird.score) for bird in _on_offer(table, number))
        total += average * scorings_from(number)
        if setup.scores_drafts:
            total += average
    if setup.scores_drafts and table.acting_bird and table.step:
        total += points(table.acting_bird.score)
    knacks = () if table.is_over else (*table.knacks, table.knack_in_hand)
    for knack in filter(None, knacks):
        total += sum(line.tally.points for line in table.best_birds(knack.birds))
    if view.bonus and not any(isinstance(event, BonusScored) for event in table.log):
        total += tally_bonus(view.bonus, table.dice).points
    return total
