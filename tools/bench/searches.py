"""The solver, the verdict, the dealer and Bandada's rivals, in processor time."""

import random
import time
from collections.abc import Callable, Iterable
from statistics import median, quantiles
from typing import TypeVar

from game.rivals import bandada as bandada_rivals
from game.rivals.solver import EVERY_WORD, Puzzle, index_at, solve
from game.rivals.thinking import finish
from game.rules import bandada, duel
from game.rules.core import Chance, Match
from game.storage.decks import SHIPPED, shipped_deck
from game.storage.matches.new_duel import duel_setup
from game.words import FAMILIAR, Language, Referee, word_languages
from tools.bench.rows import Row, Rows

T = TypeVar("T")


def duel_searches() -> Rows:
    for language in word_languages().values():
        for row in _searches_in(language):
            yield Row(f"{row[0]} ({language.id})", *row[1:])


def _searches_in(language: Language) -> Rows:
    setup = duel_setup(duel.Mode(), (), language=language)
    levels = FAMILIAR, EVERY_WORD
    familiar, every_word = (finish(index_at(level, language=language)) for level in levels)
    bag, drawing = sorted("".join(setup.cubes)), random.Random(12)
    hands = [Puzzle(tuple(drawing.sample(bag, duel.HAND)), every_word) for _ in range(200)]
    times = _milliseconds(lambda hand: finish(solve(hand)), hands)
    unsolved = sum(not finish(solve(hand)).complete for hand in hands)
    yield Row(f"Solver, 12 fixed letters: hands of {len(hands)} not completed", unsolved, 10, "")
    yield Row("Solver, 12 fixed letters: median", median(times), 5, "ms")
    yield Row("Solver, 12 fixed letters: 95th percentile", quantiles(times, n=20)[-1], 100, "ms")

    deals = (duel.propose_deal(duel.Duel(setup, seed)) for seed in range(200))
    hands = [Puzzle(deal.cubes[0], familiar) for deal in deals]
    times = _milliseconds(lambda hand: finish(solve(hand)), hands)
    yield Row("Solver, 12 cubes: 95th percentile", quantiles(times, n=20)[-1], 50, "ms")

    referee, demands = Referee(language=language), duel.Demands(theme="animals")
    grids = [finish(solve(hand, Chance(seed))).grid for seed, hand in enumerate(hands)]
    for grid in grids:  # Each table of words loads when it is first needed.
        duel.judge(grid, demands, referee)
    times = _milliseconds(lambda grid: duel.judge(grid, demands, referee), grids)
    yield Row(
        "Verdict, with theme and rhymes: 99th percentile", quantiles(times, n=100)[-1], 1, "ms"
    )


def bandada_searches() -> Rows:
    setups = [bandada.Setup(shipped_deck(each), bonus=True, pawns=True) for each in SHIPPED]
    for level, budget in (("normal", 0.1), ("expert", 3)):
        games = [_decisions(setup, level, seed) for setup in setups for seed in range(20)]
        yield Row(f"Bandada `{level}`, both seats: slowest game", max(map(sum, games)), budget, "s")
    yield Row("Bandada `expert`: slowest decision", max(map(max, games)), 1, "s")


def _decisions(setup: bandada.Setup, level: str, seed: int) -> list[float]:
    match, chance, seconds = Match(bandada.RULES, setup, seed), Chance(seed), []
    while not match.is_over:
        view, started = bandada.view(match.state, match.state.table.seat), time.process_time()
        match.play(finish(bandada_rivals.choose(level, view, chance)))
        seconds.append(time.process_time() - started)
    return seconds


def _milliseconds(work: Callable[[T], object], cases: Iterable[T]) -> list[float]:
    times = []
    for case in cases:
        started = time.process_time()
        work(case)
        times.append(1000 * (time.process_time() - started))
    return times
