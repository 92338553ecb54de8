"""Time the solver, and measure the computer's pace.

Run `python -m tools.bench_solver`. It exits 1 if the solver misses a budget.
"""

import random
import sys
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from statistics import median, quantiles
from typing import TypeVar

from game.rivals.duel import LEVELS, Computer, deal
from game.rivals.duel.simulation import play_round
from game.rivals.solver import EVERY_WORD, Puzzle, index_at, solve
from game.rivals.thinking import Thought, finish
from game.rules.core import Match
from game.rules.duel import HAND, MODES, RULES, Contest, Duel, Mode, Setup, propose_deal
from game.storage.cubes import standard_cubes
from game.words import FAMILIAR, Referee

T = TypeVar("T")

HANDS = 200


def fixed_hands() -> list[tuple[str, ...]]:
    bag = sorted("".join(standard_cubes()))
    chance = random.Random(12)
    return [tuple(chance.sample(bag, HAND)) for _ in range(HANDS)]


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=0, help="also play so many at each level")
    rounds = parser.parse_args().rounds
    every_word, steps = _timed(index_at(EVERY_WORD))
    print(f"Index of every word: {sum(steps):.0f} ms")
    familiar, steps = _timed(index_at(FAMILIAR))
    print(f"Index of familiar words: {sum(steps):.0f} ms")

    complete, middle, slow = _bench(
        "12 fixed letters", [Puzzle(hand, every_word) for hand in fixed_hands()]
    )
    met = complete >= 190 and middle < 5 and slow < 100
    deals = (propose_deal(Duel(Setup(standard_cubes()), seed)) for seed in range(HANDS))
    complete, _, slow = _bench("12 cubes", [Puzzle(each.cubes[0], familiar) for each in deals])
    met = met and complete == HANDS and slow < 50

    if rounds:
        _report_paces(rounds)
    return 0 if met else 1


def _bench(name: str, puzzles: Sequence[Puzzle]) -> tuple[int, float, float]:
    runs = [_timed(solve(puzzle)) for puzzle in puzzles]
    complete = sum(solution.complete for solution, _ in runs)
    totals = [sum(steps) for _, steps in runs]
    steps = [step for _, steps in runs for step in steps]
    middle, slow = median(totals), quantiles(totals, n=20)[-1]
    print(
        f"{name}: {complete} of {len(runs)} complete; median {middle:.1f} ms, "
        f"95th percentile {slow:.1f} ms, slowest {max(totals):.0f} ms; "
        f"a step: median {median(steps):.2f} ms, "
        f"99th percentile {quantiles(steps, n=100)[-1]:.2f} ms"
    )
    return complete, middle, slow


def _timed(thought: Thought[T]) -> tuple[T, list[float]]:
    """The answer, and the milliseconds of processor time that each step took."""
    steps: list[float] = []
    while True:
        started = time.process_time()
        try:
            next(thought)
        except StopIteration as done:
            return done.value, [*steps, (time.process_time() - started) * 1000]
        steps.append((time.process_time() - started) * 1000)


def _report_paces(rounds: int) -> None:
    referee = Referee()
    print("Median seconds for a round played alone (and the share with a complete grid):")
    for mode in MODES.values():
        paces = (f"{level} {_pace(mode, level, rounds, referee)}" for level in LEVELS)
        print(f"  {mode.name}: {', '.join(paces)}")


def _pace(mode: Mode, level: str, rounds: int, referee: Referee) -> str:
    setup = Setup(standard_cubes(), mode, contest=Contest.PRACTICE, themes=tuple(referee.themes))
    seconds, finished = [], 0
    for seed in range(rounds):
        match = Match(RULES, setup, seed)
        match.play(finish(deal(match.state, referee)))
        play_round(match, [Computer(level, seed, referee)], referee)
        played = match.state.current
        seconds.append(played.ms / 1000)
        finished += played.result is not None and played.result.caller is not None
    return f"{median(seconds):.0f} ({finished / rounds:.0%})"


if __name__ == "__main__":
    sys.exit(main())
