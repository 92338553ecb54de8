"""`solve`: the best grid that the solver finds for a hand."""

import json
import re
import time
from argparse import Namespace
from typing import TYPE_CHECKING

from game.cli.arguments import Commands, UsageError, input_lines, whole_number
from game.cli.words import known_theme
from game.rivals.thinking import finish
from game.rules.duel import HAND, MIN_LENGTHS, SIDES, to_rows
from game.storage.text import quoted
from game.words import FAMILIAR, Referee, plain_spelling
from game.words.spelling import is_letters

if TYPE_CHECKING:
    from game.rivals.solver import Solution


def register(commands: Commands) -> None:
    parser = commands.add_parser("solve", help="find a grid for a hand of letters or cubes")
    parser.add_argument("--theme", metavar="ID", help="one word must fit this theme")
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
    from game.rivals.solver import EVERY_WORD, Puzzle, index_at, solve

    referee = Referee()
    theme = known_theme(referee, options.theme)
    hands = [(typed, _cubes(typed)) for typed in options.hands or input_lines()]
    index = finish(index_at(FAMILIAR if options.familiar else EVERY_WORD))
    wanted = (referee.themes[theme].words,) if theme else ()
    for typed, cubes in hands:
        started = time.perf_counter()
        solution = finish(solve(Puzzle(cubes, index, wanted, options.min_length)))
        ms = (time.perf_counter() - started) * 1000
        print(_as_json(typed, solution, ms) if options.json else _as_text(cubes, solution))
    return 0


def _cubes(typed: str) -> tuple[str, ...]:
    parts = re.findall(r"[^\s,]+", plain_spelling(typed))
    letters = "".join(parts)
    if not is_letters(letters):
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


def _as_json(typed: str, solution: "Solution", ms: float) -> str:
    return json.dumps(
        {
            "hand": typed,
            "rows": to_rows(solution.grid),
            "used": solution.used,
            "complete": solution.complete,
            "ms": round(ms, 2),
        }
    )


def _as_text(cubes: tuple[str, ...], solution: "Solution") -> str:
    hand = ("" if len(cubes[0]) == 1 else ",").join(cubes).upper()
    if not solution.used:
        return f"{hand}: no grid found\n"
    used = {placement.cube for placement in solution.placements}
    left = " ".join(faces.upper() for cube, faces in enumerate(cubes) if cube not in used)
    outcome = f"{solution.used} of {HAND} cubes, leaving {left}" if left else "complete"
    rows = (" ".join(row.upper()) for row in to_rows(solution.grid))
    return "\n".join([f"{hand}: {outcome}", *rows, ""])
