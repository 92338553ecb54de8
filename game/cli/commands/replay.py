"""`replay`: play a saved match through the rules again, and print its score sheet."""

import json
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from game.challenges import codes
from game.challenges.kind import NoCodeError
from game.cli.arguments import Commands, read_input
from game.cli.output import printable, show
from game.rivals.thinking import finish
from game.rules import bandada, duel
from game.storage import AnySitting
from game.storage.files.formats import MAX_STORED_BYTES
from game.storage.matches.games.catalogue import mode_name, result_of
from game.storage.matches.match_file import parse_match


class _Line(NamedTuple):
    label: str
    points: tuple[int | None, ...]
    note: str = ""


def register(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="print a saved match's score sheet")
    parser.add_argument("file", metavar="FILE", help="a .jsonl file of a match; - for stdin")
    parser.add_argument("--json", action="store_true", help="print it as JSON")
    parser.set_defaults(run=_replay)


def _replay(options: Namespace) -> int:
    sitting, summary = read_input(options.file, parse_match, MAX_STORED_BYTES)
    result = result_of(sitting, summary.when)
    sheet = _SHEETS[result.game](sitting.match.state)
    report = {
        "game": result.game,
        "mode": mode_name(result),
        "players": result.names,
        "date": result.when.date().isoformat(),
        "seed": result.seed if result.complete else None,  # It would give away what is to come.
        "over": result.complete,
        "overruled": result.overruled,
        "scores": result.scores,
        "winner": result.winner,
    }
    if options.json:
        lines = [line._asdict() for line in sheet]
        show(json.dumps(report | {"code": _code_of(sitting), "sheet": lines}))
    else:
        _print_sheet(report, sheet, result.has_rival)
    return 0


def _code_of(sitting: AnySitting) -> str | None:
    with suppress(NoCodeError):
        if codes.can_have_code(sitting):
            return codes.write(finish(codes.dare_of(sitting)))
    return None


def _duel_sheet(state: duel.Duel) -> list[_Line]:
    lines = []
    for number, round_ in enumerate(state.rounds, start=1):
        assert round_.result, "a settled round has a result"
        verdict = round_.result.verdict
        words = [bad.word for bad in verdict.bad_words] or verdict.words if verdict else ()
        note = f"{round_.ms / 1000:.1f} s, {round_.result.ending.value}"
        note += f", theme {round_.deal.theme}" if round_.deal.theme else ""
        note += f": {' '.join(word.text for word in words).upper()}" if words else ""
        lines.append(_Line(f"Round {number}", round_.result.cards, note))
    return lines


def _bandada_sheet(state: bandada.State) -> list[_Line]:
    return [_Line(line.label, line.points) for line in bandada.score_sheet(state.table)]


_SHEETS: dict[str, Callable[[Any], list[_Line]]] = {"duel": _duel_sheet, "bandada": _bandada_sheet}


def _print_sheet(report: dict[str, Any], sheet: list[_Line], has_rival: bool) -> None:
    names = [printable(name) for name in report["players"]]
    if len(names) == 1 and has_rival:
        names.append("Rival")
    seed = f", seed {report['seed']}" if report["over"] else ""
    show(f"{report['game'].title()}: {report['mode']}. {report['date']}{seed}.")
    show(" " * 16 + "".join(f"{name:>{len(name) + 4}}" for name in names))
    for label, points, note in (*sheet, _Line("Total", report["scores"])):
        cells = (
            f"{'' if score is None else score:>{len(name) + 4}}"
            for name, score in zip(names, points, strict=False)
        )
        show(f"{label:<16}{''.join(cells)}   {note}".rstrip())
    if not report["over"]:
        show("The match is not over.")
    elif report["winner"] is None:
        show("A draw.")
    elif report["overruled"]:
        show(f"{names[report['winner']]} won, with an overrule.")
    else:
        show(f"{names[report['winner']]} won.")
