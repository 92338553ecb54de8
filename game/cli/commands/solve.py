"""`solve`: the best grid that the solver finds for a hand."""

import json
import re
import time
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace

from game.cli.arguments import Commands, UsageError, whole_number
from game.cli.options import referee as house
from game.cli.options.stdin import questions
from game.cli.output import answer
from game.rivals.duel import why_no_grid
from game.rivals.solver import EVERY_WORD, Puzzle, Solution, index_at, solve
from game.rivals.thinking import finish
from game.rules.duel import HAND, MIN_LENGTHS, SIDES, Demands, to_rows
from game.storage.text import quoted
from game.words import FAMILIAR, Language


def register(commands: Commands) -> None:
    parser = commands.add_parser("solve", help="find a grid for a hand of letters or cubes")
    house.add_flags(parser, "one word must fit this theme")
    parser.add_argument(
        "--min-length",
        type=whole_number(MIN_LENGTHS[0], HAND),
        default=MIN_LENGTHS[0],
        metavar="N",
        help="the shortest word allowed",
    )
    parser.add_argument("--familiar", action="store_true", help="use familiar words only")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each hand")
    parser.add_argument(
        "hands",
        nargs="*",
        metavar="HAND",
        help="12 letters, or 12 comma-separated cubes; default: a line each from stdin",
    )
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> int:
    referee, theme, allowed = house.judging(options)
    language = referee.language
    hands = _hands(options.hands, language)
    level = FAMILIAR if options.familiar else EVERY_WORD
    extra = frozenset(word for word in allowed if not language.lexicon.in_vocabulary(word, level))
    index = finish(index_at(level, extra, language))
    wanted = (referee.themes[theme].words,) if theme else ()
    puzzle = Puzzle((), index, wanted, options.min_length)
    if options.house:
        puzzle = replace(puzzle, allows=lambda word: not referee.refusal(word))
    demands = Demands(theme, options.min_length, options.familiar)
    for typed, cubes in hands:
        started = time.perf_counter()
        solution = finish(solve(replace(puzzle, cubes=cubes)))
        ms = (time.perf_counter() - started) * 1000
        provable = not solution.complete and len(cubes[0]) == 1
        why = finish(why_no_grid("".join(cubes), demands, referee)) if provable else ""
        lines = (
            [_as_json(typed, solution, ms, why)] if options.json else _drawn(cubes, solution, why)
        )
        for line in lines:
            answer(line)
    return 0


def _hands(arguments: list[str], language: Language) -> Iterable[tuple[str, tuple[str, ...]]]:
    """Each hand, both as it was typed and as cubes."""
    if len(arguments) == HAND and all(len(each.strip(",")) <= SIDES for each in arguments):
        arguments = [" ".join(arguments)]  # One hand, typed with spaces and without quotes.
    hands = [(typed, _cubes(typed, language)) for typed in arguments]
    return hands or questions(lambda typed: (typed, _cubes(typed, language)))


def _cubes(typed: str, language: Language) -> tuple[str, ...]:
    parts = re.findall(r"[^\s,;]+", language.plain_spelling(typed))
    letters = "".join(parts)
    if not language.is_letters(letters):
        raise UsageError(f"a hand has only the letters A to Z, unlike {quoted(typed)}")
    if len(letters) == HAND and not ("," in typed and max(map(len, parts)) > 1):
        return tuple(letters)
    if len(parts) == 1 or max(map(len, parts)) == 1:
        raise UsageError(f"a hand is {HAND} letters, and {quoted(typed)} has {len(letters)}")
    if len(parts) != HAND:
        raise UsageError(f"a hand is {HAND} cubes, and {quoted(typed)} has {len(parts)}")
    for cube in parts:
        if len(cube) != SIDES:
            raise UsageError(f"a cube has {SIDES} letters, and {quoted(cube)} has {len(cube)}")
    return tuple(parts)


def _as_json(typed: str, solution: Solution, ms: float, why: str) -> str:
    return json.dumps(
        {
            "hand": typed,
            "rows": to_rows(solution.grid),
            "used": solution.used,
            "complete": solution.complete,
            "ms": round(ms, 2),
            **({"impossible": why} if why else {}),
        }
    )


def _drawn(cubes: tuple[str, ...], solution: Solution, why: str) -> list[str]:
    hand = ("" if len(cubes[0]) == 1 else ",").join(cubes).upper()
    proof = f". No complete grid exists: {why}." if why else ""
    if not solution.used:
        return [f"{hand}: no grid found{proof}", ""]
    used = {placement.cube for placement in solution.placements}
    left = " ".join(faces.upper() for cube, faces in enumerate(cubes) if cube not in used)
    outcome = f"{solution.used} of {HAND} cubes, leaving {left}" if left else "complete"
    rows = (" ".join(row.upper()) for row in to_rows(solution.grid))
    return [f"{hand}: {outcome}{proof}", *rows, ""]
