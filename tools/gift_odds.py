"""Measure what choosing gifts is worth: python -m tools.gift_odds [--journeys N] [--season S]

Each journey builds one flock well and one at random, and `expert` plays the last stop with both.
The routes take turns. It fails if one kind of gift was the best on offer over half the time.
"""

import argparse
import sys
from collections import Counter

from game.rivals.bandada import play_out
from game.rivals.bandada.fitting import fit
from game.rivals.bandada.gifts import choose_gift, choose_way
from game.rivals.thinking import finish
from game.rules.bandada import Outcome
from game.rules.bandada.gifts import GiftKind
from game.rules.bandada.journey import Journey
from game.rules.bandada.route import STOPS
from game.rules.bandada.seasons import SEASONS, Season
from game.rules.core import Chance
from game.storage.routes import ROUTES, shipped_route

CHOOSERS = {"well": "expert", "at random": "easy"}


def build(journey: Journey, chooser: str) -> tuple[Journey, list[set[GiftKind]]]:
    """The journey at its last stop, and the kinds that each offer held.

    The earlier games only decide which birds are offered, so the quicker `normal` plays them.
    """
    chance, offered = Chance.of(journey.seed, "choices"), []
    while journey.stop < STOPS - 1:
        way = choose_way("expert", journey, chance)
        table = play_out(journey.setup(way), ["normal"], journey.deal).state.table
        journey = journey.won(1, (bird.id for bird in table.drafted), way.golden)
        offered.append({gift.kind for gift in journey.offer})
        journey = journey.with_gift(finish(choose_gift(chooser, journey, table.dice, chance)))
    return journey, offered


def wins_last_stop(journey: Journey) -> bool:
    setup = finish(fit(journey.setup(journey.ways[0]), journey.deal))
    return Outcome.of(play_out(setup, ["expert"], journey.deal).state.table).winner == 0


def shares(kinds: Counter[GiftKind]) -> str:
    each = (f"{kind.value} {kinds[kind] / max(1, kinds.total()):.0%}" for kind in GiftKind)
    return f"{', '.join(each)}, of {kinds.total()}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--journeys", type=int, default=120)
    parser.add_argument("--season", type=Season, choices=SEASONS, default=Season.SPRING)
    parser.add_argument("--seed", type=int, default=8_000_000, help="the first journey's")
    parser.add_argument("--only-well", action="store_true", help="build no flock at random")
    options = parser.parse_args()
    best, best_of_three = Counter[GiftKind](), Counter[GiftKind]()
    for name in ["well"] if options.only_well else CHOOSERS:
        wins = []
        for seed in range(options.seed, options.seed + options.journeys):
            route = shipped_route(ROUTES[seed % len(ROUTES)])
            start = Journey.begin(route, route.deck, seed, options.season)
            journey, offered = build(start, CHOOSERS[name])
            wins.append(wins_last_stop(journey))
            if name == "well":
                choices = list(zip(journey.gifts, offered, strict=True))
                best.update(gift.kind for gift, _ in choices)
                best_of_three.update(gift.kind for gift, kinds in choices if kinds == set(GiftKind))
        print(f"Choosing {name}, expert won {wins.count(True)} of {len(wins)}.", flush=True)
    print(f"The best gift, in every offer: {shares(best)}.")
    print(f"In the offers that held all three kinds: {shares(best_of_three)}.")
    return 1 if max(best.values()) > best.total() / 2 else 0


if __name__ == "__main__":
    sys.exit(main())
