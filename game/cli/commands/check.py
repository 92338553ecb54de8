"""`check`: would this grid win a round?"""

import json
from argparse import Namespace
from functools import partial

from game.cli.arguments import Commands, read_input, whole_number
from game.cli.options import referee as house
from game.cli.output import show
from game.rules.duel import Demands, judge
from game.storage.content.grids import MAX_GRID_BYTES, parse_grid
from game.words.spelling import LONGEST, SHORTEST


def register(commands: Commands) -> None:
    parser = commands.add_parser("check", help="judge a grid; exit 0 if it would win, else 1")
    house.add_flags(parser, "one word must fit this theme")
    parser.add_argument(
        "--min-length",
        type=whole_number(SHORTEST, LONGEST),
        default=SHORTEST,
        metavar="N",
        help="the shortest word allowed",
    )
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    parser.add_argument(
        "file", metavar="FILE", help="rows of letters, with . or a space for a gap; - for stdin"
    )
    parser.set_defaults(run=_check)


def _check(options: Namespace) -> int:
    referee, theme, _ = house.judging(options)
    grid = read_input(options.file, partial(parse_grid, language=referee.language), MAX_GRID_BYTES)
    verdict = judge(grid, Demands(theme, options.min_length), referee)
    words = [word.text for word in verdict.words]
    problems = [problem.message for problem in verdict.problems]
    bad_words = {bad.word.text: bad.message for bad in verdict.bad_words}
    if options.json:
        report = {
            "valid": verdict.valid,
            "words": words,
            "bad_words": list(bad_words),
            "rhyme_pairs": verdict.rhyme_pairs,
            "problems": problems,
        }
        show(json.dumps(report))
    else:
        show("Bananas! This grid would win." if verdict.valid else "This grid would not win.")
        for line in (*problems, *bad_words.values()):
            show(f"  {line}")
        show("Words: " + (", ".join(words).upper() or "none"))
        if verdict.rhyme_pairs:
            show("Rhymes: " + ", ".join(f"{a}/{b}" for a, b in verdict.rhyme_pairs).upper())
    return 0 if verdict.valid else 1
