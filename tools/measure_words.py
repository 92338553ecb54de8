"""Measure the word data: `python -m tools.measure_words FOLDER`. See docs/measurements.md."""

import argparse
import csv
import gzip
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from game.words import ENGLISH_WORDS, FAMILIAR, meaning, suggestions
from game.words.rhymes import endings, rhyme
from game.words.spelling import is_spellable

WORD_LISTS = {"ENABLE": "enable1.txt.gz", "Wordnik": "wordnik.txt.gz", "12dicts": "3of6game.txt.gz"}
RHYME_PAIRS = "rhyme_pairs.tsv"
MISSPELLINGS = ("recieve", "freind", "becuase", "wierd", "tomatoe", "bananna", "qat", "zxqv")


def report_speed() -> None:
    """Runs first, while nothing is loaded."""
    print(f"Load the lexicon: {_milliseconds(lambda: ENGLISH_WORDS.lexicon):.1f} ms")
    print(f"Load the rhymes: {_milliseconds(ENGLISH_WORDS.table, 'rhymes'):.1f} ms")
    print(f"Load the meanings: {_milliseconds(ENGLISH_WORDS.table, 'meanings'):.1f} ms")
    print(
        f"List familiar words: {_milliseconds(ENGLISH_WORDS.lexicon.vocabulary, FAMILIAR):.1f} ms"
    )
    familiar = ENGLISH_WORDS.lexicon.vocabulary(FAMILIAR)
    for label, words in (("word", familiar), ("non-word", [word + "qx" for word in familiar])):
        total = _milliseconds(sum, (word in ENGLISH_WORDS.lexicon for word in words))
        print(f"Look up a {label}: {1000 * total / len(words):.1f} microseconds")
    print(f"First suggestion: {_milliseconds(suggestions, 'teh'):.0f} ms")
    later = median(_milliseconds(suggestions, word) for word in MISSPELLINGS)
    print(f"Later suggestions, median: {later:.0f} ms")


def report_coverage() -> None:
    familiar = ENGLISH_WORDS.lexicon.vocabulary(FAMILIAR)
    _share("Familiar words with a meaning", [bool(meaning(word)) for word in familiar])
    _share(
        "Familiar words with a pronunciation",
        [bool(endings(word, ENGLISH_WORDS)) for word in familiar],
    )


def report_recall(folder: Path) -> None:
    for title, name in WORD_LISTS.items():
        entries = gzip.decompress((folder / name).read_bytes()).decode().split()
        words = set(filter(is_spellable, (entry.rstrip("$^&+!") for entry in entries)))
        _share(f"{title} accepted", [word in ENGLISH_WORDS.lexicon for word in words])


def report_rhymes(folder: Path) -> None:
    with (folder / RHYME_PAIRS).open(encoding="utf-8", newline="") as file:
        pairs = list(csv.DictReader(file, delimiter="\t"))
    spoken = [
        pair
        for pair in pairs
        if endings(pair["a"], ENGLISH_WORDS) and endings(pair["b"], ENGLISH_WORDS)
    ]
    for title, label in (("Rhymed", "1"), ("Unrhymed", "0")):
        verdicts = [
            rhyme(pair["a"], pair["b"], ENGLISH_WORDS) for pair in spoken if pair["rhymes"] == label
        ]
        _share(f"{title} pairs accepted", verdicts)


def _share(title: str, verdicts: list[bool]) -> None:
    print(f"{title}: {sum(verdicts) / len(verdicts):.2%} ({sum(verdicts):,} of {len(verdicts):,})")


def _milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the yardsticks")
    folder = parser.parse_args().folder
    for name in (*WORD_LISTS.values(), RHYME_PAIRS):
        if not (folder / name).is_file():
            parser.error(f"{folder / name} is missing")
    report_speed()
    report_coverage()
    report_recall(folder)
    report_rhymes(folder)


if __name__ == "__main__":
    main()
