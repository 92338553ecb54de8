"""Measure a language that has a recipe: `python -m tools.measure_language es`.

See docs/measurements.md for what each figure is.
"""

from argparse import ArgumentParser
from collections import Counter
from random import Random

from game.rivals.duel.coach import could_have_made
from game.rivals.thinking import finish
from game.rules.duel import Cube, Duel, Handicap, Setup, apply, propose_deal, view, words_in
from game.rules.duel.dealing import hands_of
from game.rules.duel.setup import HAND
from game.storage.cube_sets import standard_cubes
from game.words import Language, Referee, language_of, meaning
from game.words.lexicon import LEVELS
from tools.words.from_recipe.fetch import fetch_sources
from tools.words.from_recipe.recipe import FOLDER, read_recipe

Hand = tuple[Cube, ...]

_COMMONEST = 20_000
_PINNED_DEALS = 1000


def missed_words(language: Language) -> tuple[int, list[str]]:
    """How many of the commonest tokens count, and the others but for known names and the like."""
    frequencies = fetch_sources(read_recipe(FOLDER / language.id)).frequencies
    tokens = [word for word in map(language.plain_spelling, frequencies) if word.isalpha()]
    commonest = [word for word in tokens if language.is_spellable(word)][:_COMMONEST]
    missed = [word for word in commonest if word not in language.lexicon]
    unexplained = [word for word in missed if not language.table("refused").get(word)]
    return len(commonest) - len(missed), unexplained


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


def hinted_words(language: Language, deals: int) -> list[str]:
    """The words of the grid that hints lead to from an empty board, for each deal."""
    referee, setup, words = Referee(language=language), _setup(language, Handicap()), []
    for seed in range(deals):
        state = Duel(setup, seed)
        seen = view(apply(state, propose_deal(state)), 0)
        words += [word.text for word in words_in(finish(could_have_made(seen, referee)).grid)]
    return words


def _setup(language: Language, handicap: Handicap) -> Setup:
    return Setup(
        standard_cubes(language),
        handicaps=(handicap, handicap),
        language=language.id,
        letters=language.letters,
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=sorted(folder.name for folder in FOLDER.iterdir()))
    language = language_of(parser.parse_args().language)
    accepted, missed = missed_words(language)
    print(f"Of the {_COMMONEST:,} commonest tokens, {accepted:,} count. Missed: {len(missed):,}")
    print("Missed tokens to label:", *Random(0).sample(missed, 100))
    print("Words to label:", *Random(0).sample(language.lexicon.vocabulary(max(LEVELS)), 100))
    words = hinted_words(language, 300)
    explained = sum(bool(meaning(word, language)) for word in words)
    print(f"Hinted words with a meaning: {explained / len(words):.1%} of {len(words):,}")
    letters = best_twelve(language, pinned_hands(language, range(_PINNED_DEALS)))
    fresh = pinned_hands(language, range(_PINNED_DEALS, 5 * _PINNED_DEALS))
    share = sum(fits(letters, hand) for hand in fresh) / len(fresh)
    print(f"{letters.upper()} fits {share:.1%} of other deals with four pins")


if __name__ == "__main__":
    main()
