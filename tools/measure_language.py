"""Measure a language that has a recipe: `python -m tools.measure_language es`.

It needs msgpack and the `hunspell` program. See docs/measurements.md for what each figure is.
"""

import os
import subprocess
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from random import Random

from game.rivals.duel import could_have_made, three_star_grid
from game.rivals.solver import Solution
from game.rivals.thinking import Thought, finish
from game.rules.duel import Cube, Duel, Handicap, Setup, View, apply, propose_deal, view, words_in
from game.rules.duel.dealing import hands_of
from game.rules.duel.setup import HAND
from game.storage.cube_sets import standard_cubes
from game.words import Language, Referee, language_of, meaning
from game.words.lexicon import LEVELS
from tools.words.from_recipe.fetch import fetch_sources, path_of
from tools.words.from_recipe.recipe import FOLDER, Recipe, read_recipe

Hand = tuple[Cube, ...]
_GridSearch = Callable[[View, Referee], Thought[Solution | None]]

_COMMONEST = 20_000
# Our own lists were corrected from the commoner tokens' misses, and never from these.
_HELD_OUT = slice(30_000, 40_000)
_SHOWN_DEALS = 300
_PINNED_DEALS = 1000


def tokens_of(language: Language, recipe: Recipe) -> list[str]:
    """wordfreq's tokens of 2 to 12 letters, the commonest first. Names are among them."""
    frequencies = fetch_sources(recipe).frequencies
    return [token for token in frequencies if language.is_spellable(language.plain_spelling(token))]


def passed_by_hunspell(tokens: list[str], recipe: Recipe) -> list[str]:
    """The tokens that the `hunspell` program accepts. In lower case, it refuses most names."""
    dictionary = path_of(recipe.sources["stems"]).with_suffix("")
    checked = subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", dictionary, "-G"],
        input="\n".join(tokens),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        check=True,
    )
    return checked.stdout.split()


def pinned_hands(language: Language, seeds: range) -> list[Hand]:
    setup = _setup(language, Handicap(pins=4))
    return [hands_of(propose_deal(Duel(setup, seed)))[0] for seed in seeds]


def fits(letters: str, hand: Hand) -> bool:
    """Whether each letter can have a cube of its own."""
    if any(cube.pinned and cube.top not in letters for cube in hand):
        return False
    shown: dict[int, str] = {}

    def seat(letter: str, tried: set[int]) -> bool:
        for at, cube in enumerate(hand):
            if at not in tried and letter in cube.options:
                tried.add(at)
                if at not in shown or seat(shown[at], tried):
                    shown[at] = letter
                    return True
        return False

    return all(seat(letter, set()) for letter in letters)


def best_twelve(language: Language, hands: list[Hand]) -> str:
    """Starts from the likeliest pins and the vowels, and changes a letter while that fits more."""
    pins = Counter(cube.top for hand in hands for cube in hand if cube.pinned)
    start = "".join(letter for letter, _ in pins.most_common(8)) + language.letters.vowels
    best = "".join(sorted(start[:HAND]))
    while True:
        others = {
            "".join(sorted(best[:at] + letter + best[at + 1 :]))
            for at in range(HAND)
            for letter in language.letters.alphabet
        }
        counts = {each: sum(fits(each, hand) for hand in hands) for each in sorted(others)}
        if max(counts.values()) == counts[best]:
            return best
        best = max(counts, key=counts.__getitem__)


def shown_words(
    language: Language, grid_for: _GridSearch, deals: int, most_pins: int = 0
) -> list[str]:
    """The words of the grids that a search finds from an empty board, for each deal."""
    referee, words = Referee(language=language), []
    for seed in range(deals):
        state = Duel(_setup(language, Handicap(pins=seed % (most_pins + 1))), seed)
        if found := finish(grid_for(view(apply(state, propose_deal(state)), 0), referee)):
            words += [word.text for word in words_in(found.grid)]
    return words


def _setup(language: Language, handicap: Handicap) -> Setup:
    return Setup(
        standard_cubes(language),
        handicaps=(handicap, handicap),
        language=language.id,
        letters=language.letters,
    )


def _report_coverage(language: Language) -> None:
    def missed(name: str, tokens: list[str]) -> list[str]:
        misses = [each for each in tokens if language.plain_spelling(each) not in language.lexicon]
        share = 1 - len(misses) / len(tokens)
        print(f"{name}: {share:.1%} of {len(tokens):,} count, and {len(misses):,} do not")
        return misses

    recipe = read_recipe(FOLDER / language.id)
    tokens = tokens_of(language, recipe)
    spelt_right = passed_by_hunspell(tokens[: 2 * _COMMONEST], recipe)
    missed("The commonest tokens that Hunspell accepts", spelt_right[:_COMMONEST])
    missed("The commonest tokens", tokens[:_COMMONEST])
    held_out = missed("Rarer tokens, held out", tokens[_HELD_OUT])
    print("Those to label:", *Random(0).sample(held_out, 200))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=sorted(folder.name for folder in FOLDER.iterdir()))
    language = language_of(parser.parse_args().language)
    _report_coverage(language)
    print("Words to label:", *Random(0).sample(language.lexicon.vocabulary(max(LEVELS)), 100))
    for name, search in (("Hinted", could_have_made), ("Three-star", three_star_grid)):
        words = shown_words(language, search, _SHOWN_DEALS, most_pins=4)
        explained = sum(bool(meaning(word, language)) for word in words)
        print(f"{name} words with a meaning: {explained / len(words):.1%} of {len(words):,}")
    letters = best_twelve(language, pinned_hands(language, range(_PINNED_DEALS)))
    fresh = pinned_hands(language, range(_PINNED_DEALS, 5 * _PINNED_DEALS))
    share = sum(fits(letters, hand) for hand in fresh) / len(fresh)
    print(f"{letters.upper()} fits {share:.1%} of other deals with four pins")


if __name__ == "__main__":
    main()
