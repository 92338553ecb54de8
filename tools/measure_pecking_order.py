"""Play each of the computer's levels against each bird: `python -m tools.measure_pecking_order`."""

import argparse
from statistics import mean

from game.rivals.duel import LEVELS, RivalBird, pecking_order, play_match
from game.storage.cube_sets import standard_cubes
from game.words import Referee

_WALKOVER = 4
"""A pairing stops after this many matches if one side has taken every card."""


def share_of_cards(level: str, bird: RivalBird, matches: int, referee: Referee) -> float:
    """The share of all the cards that a level wins when it sits in the person's seat."""
    setup = bird.setup(standard_cubes(), list(referee.themes))
    won = lost = 0
    for number in range(matches):
        if number == _WALKOVER and not (won and lost):
            break
        # A computer's seed is the match's plus its seat, so consecutive seeds would share luck.
        cards = play_match(setup, 2 * number, (level, bird.level), referee).state.cards
        won, lost = won + cards[0], lost + cards[1]
    return won / (won + lost)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=25, help="for each level and bird")
    matches, referee = parser.parse_args().matches, Referee()
    print(f"| Bird | {' | '.join(f'`{level}`' for level in LEVELS)} | Mean |")
    print("|---" * (len(LEVELS) + 2) + "|")
    means = []
    for bird in pecking_order():
        shares = [share_of_cards(level, bird, matches, referee) for level in LEVELS]
        means.append(mean(shares))
        cells = (f"{100 * share:.0f}" for share in (*shares, means[-1]))
        print(f"| {bird.name} | {' | '.join(cells)} |", flush=True)
    if means != sorted(set(means), reverse=True):
        parser.exit(1, "The order does not rise: a bird is no harder than the one before it.\n")


if __name__ == "__main__":
    main()
