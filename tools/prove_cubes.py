"""Prove a cube set: every deal can be completed in familiar words, and can meet every theme.

Run `python -m tools.prove_cubes`. Deals are the rules' own first proposals for seeds 0, 1, 2...,
before the dealer has vetted them. A deal passes if both hands do, and the referee judges every
grid. It exits 1 if a Classic deal fails, or a theme is met in under 99% of deals.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from game.rivals.solver import Puzzle, index_at, solve
from game.rivals.thinking import finish
from game.rules.duel import Demands, Duel, Setup, judge, propose_deal
from game.storage.content.cubes import parse_cubes
from game.storage.cube_sets import standard_cubes
from game.storage.text import ContentError, read_text
from game.words import ENGLISH_WORDS, FAMILIAR, Language, Referee, word_languages

THEME_SHARE = 0.99


def failing_seeds(
    cubes: tuple[str, ...], theme: str | None, deals: int, language: Language = ENGLISH_WORDS
) -> list[int]:
    referee = Referee(language=language)
    setup = Setup(cubes, language=language.id, letters=language.letters)
    index = finish(index_at(FAMILIAR, language=language))
    wanted = (referee.themes[theme].words,) if theme else ()
    demands = Demands(theme, familiar_only=True, rhymes=False)

    def can_win(hand: tuple[str, ...]) -> bool:
        solution = finish(solve(Puzzle(hand, index, wanted)))
        cubes_used = {cube for cube, _, letter in solution.placements if letter in hand[cube]}
        return len(cubes_used) == len(hand) and judge(solution.grid, demands, referee).valid

    hands = (propose_deal(Duel(setup, seed)).cubes for seed in range(deals))
    return [seed for seed, both in enumerate(hands) if not all(map(can_win, both))]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--cubes", type=Path, metavar="FILE", help="default: the standard set")
    parser.add_argument("--deals", type=int, default=10_000, help="Classic deals")
    parser.add_argument("--themed-deals", type=int, default=500, help="deals for each theme")
    parser.add_argument("--language", choices=word_languages(), default=ENGLISH_WORDS.id)
    options = parser.parse_args(arguments)
    language = word_languages()[options.language]
    try:
        cubes = standard_cubes(language)
        if options.cubes:
            cubes = parse_cubes(read_text(options.cubes))
    except ContentError as error:
        parser.error(f"{options.cubes}: {error}")
    proved = _report(cubes, None, options.deals, 1, language)
    for theme in Referee(language=language).themes:
        proved &= _report(cubes, theme, options.themed_deals, THEME_SHARE, language)
    return 0 if proved else 1


def _report(
    cubes: tuple[str, ...], theme: str | None, deals: int, share: float, language: Language
) -> bool:
    failed = failing_seeds(cubes, theme, deals, language)
    passed = deals - len(failed)
    examples = f"; not seeds {', '.join(map(str, failed[:5]))}" if failed else ""
    print(f"{theme or 'classic'}: {passed:,} of {deals:,}{examples}", flush=True)
    return passed >= share * deals


if __name__ == "__main__":
    sys.exit(main())
