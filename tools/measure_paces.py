"""How long Duel's computer takes over a round: python -m tools.measure_paces"""

from argparse import ArgumentParser
from dataclasses import replace
from statistics import median

from game.rivals.duel import LEVELS, Computer, deal
from game.rivals.duel.simulation import play_round
from game.rivals.thinking import finish
from game.rules.core import Match
from game.rules.duel import MODES, RULES, Contest, Handicap, Setup
from game.storage.cube_sets import standard_cubes
from game.words import Referee


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100, help="at each level, in each mode")
    rounds = parser.parse_args().rounds
    referee = Referee()
    print("Median seconds for a round played alone (and the share with a complete grid):")
    alone = Setup(standard_cubes(), contest=Contest.PRACTICE, themes=tuple(referee.themes))
    setups = {mode.name: replace(alone, mode=mode) for mode in MODES.values()}
    for rung in (Handicap(hand=6), Handicap(pins=4), Handicap(pins=8)):
        setups[f"Classic, {rung.rung_name}"] = replace(alone, handicaps=(rung, rung))
    for name, setup in setups.items():
        paces = (f"{level} {_pace(setup, level, rounds, referee)}" for level in LEVELS)
        print(f"  {name}: {', '.join(paces)}", flush=True)


def _pace(setup: Setup, level: str, rounds: int, referee: Referee) -> str:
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
    main()
