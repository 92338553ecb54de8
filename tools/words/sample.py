"""Print meanings for a reader to judge: `python -m tools.words.sample SEED`."""

import argparse
from random import Random

from game.words import ENGLISH_WORDS, explanation
from game.words.lexicon import LEVELS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("--level", type=int, choices=LEVELS, default=20, help="the rarest to draw")
    options = parser.parse_args()
    for word in Random(options.seed).sample(ENGLISH_WORDS.lexicon.vocabulary(options.level), 60):
        print(f"{word.upper():14}{explanation(word)}")


if __name__ == "__main__":
    main()
