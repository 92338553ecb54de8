"""Measure the theme lists: `python -m tools.measure_themes categories.tsv.gz`.

The file holds named categories' members, as tab-separated source, category, word and weight.
Only shares are printed, never a missed answer, so that the lists cannot be fitted to the file.
"""

import argparse
import csv
import gzip
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping
from pathlib import Path

from game.words import ENGLISH_WORDS, FAMILIAR, Theme, shipped_themes

Answers = Counter[str]  # the weight of each word

# For each theme, the "source/category" whose members should all fit it.
CATEGORIES = {
    "animals": (
        "battig/four-footed animal",
        "battig/bird",
        "battig/fish",
        "battig/insect",
        "battig/snake",
        "snafu/animals",
        "things/animal",
        "things/mammal",
        "things/insect",
        "corpora/animals/common",
    ),
    "birds": ("battig/bird", "things/bird"),
    "body": ("battig/part of the human body", "things/body part", "corpora/humans/bodyparts"),
    "clothes": (
        "battig/article of clothing",
        "battig/type of footgear",
        "things/clothing",
        "things/footwear",
        "things/headwear",
        "things/outerwear",
        "things/women's clothing",
        "corpora/objects/clothing",
    ),
    "colours": ("battig/color",),
    "drinks": ("battig/alcoholic beverage", "battig/nonalcoholic beverage", "things/drink"),
    "family": ("battig/relative",),
    "farm": ("things/farm animal",),
    "feelings": ("corpora/humans/moods",),
    "food": (
        "battig/substance to flavor food",
        "snafu/foods",
        "things/food",
        "things/breakfast food",
        "things/candy",
        "things/condiment",
        "things/dessert",
        "things/seafood",
        "corpora/foods/condiments",
    ),
    "fruit-and-veg": (
        "battig/fruit",
        "battig/vegetable",
        "snafu/fruits",
        "snafu/vegetables",
        "things/fruit",
        "things/vegetable",
        "corpora/foods/fruits",
        "corpora/foods/vegetables",
    ),
    "games": ("things/game",),
    "garden": ("battig/flower", "things/garden tool", "corpora/plants/flowers"),
    "home": (
        "battig/article of furniture",
        "battig/type of human dwelling",
        "things/furniture",
        "things/home appliance",
    ),
    "jobs": ("battig/occupation or profession", "corpora/humans/occupations"),
    "kitchen": ("battig/kitchen utensil", "things/kitchen appliance", "things/kitchen tool"),
    "money": ("battig/kind of money",),
    "music": (
        "battig/musical instrument",
        "battig/type of music",
        "things/musical instrument",
        "corpora/music/instruments",
    ),
    "nature": ("battig/natural earth formation", "battig/tree"),
    "ocean": ("things/sea animal",),
    "school": ("things/school supply",),
    "sports": ("battig/sport", "things/sports equipment", "corpora/sports/sports"),
    "time": ("battig/unit of time",),
    "tools": ("battig/carpenters tool", "snafu/tools", "things/tool"),
    "transport": (
        "battig/type of vehicle",
        "battig/type of ship",
        "things/vehicle",
        "things/watercraft",
    ),
    "weather": ("battig/weather phenomenon",),
}


def read_answers(path: Path) -> dict[str, Answers]:
    """Each category's answers, less the phrases and typos that nobody could play."""
    categories: dict[str, Answers] = defaultdict(Counter)
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""):
            if (word := row["word"].lower()) in ENGLISH_WORDS.lexicon:
                categories[f"{row['source']}/{row['category']}"][word] += int(row["weight"])
    return dict(categories)


def accepted(answers: Answers, words: Container[str]) -> float:
    """The share of the answers, by weight, that are among the words."""
    return sum(weight for word, weight in answers.items() if word in words) / answers.total()


def report(theme: Theme, categories: Mapping[str, Answers], familiar: Answers) -> Iterator[str]:
    matched = {
        name: categories[name] for name in CATEGORIES.get(theme.id, ()) if name in categories
    }
    line = f"{theme.id:<14}{len(theme.base_words):>4} words"
    line += f"  familiar {accepted(familiar, theme.words):.2%}"
    if matched:
        line += f"  answers {accepted(sum(matched.values(), Answers()), theme.words):.1%}"
    yield line
    for name, answers in matched.items():
        yield f"    {accepted(answers, theme.words):>6.1%}  {name}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how generous each theme list is.")
    parser.add_argument("categories", type=Path, help="the path of categories.tsv.gz")
    path = parser.parse_args().categories
    try:
        categories = read_answers(path)
    except (OSError, EOFError, ValueError) as error:
        parser.error(f"cannot read {path}: {error}")
    except KeyError as column:
        parser.error(f"{path} has no {column} column")
    familiar = Counter(ENGLISH_WORDS.lexicon.vocabulary(FAMILIAR))
    for theme in shipped_themes().values():
        print(*report(theme, categories, familiar), sep="\n")


if __name__ == "__main__":
    main()
