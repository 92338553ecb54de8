"""`export` and `import`: everything that the players have, as a folder or a zip."""

import sys
from argparse import Namespace
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from game.cli.arguments import Commands, UsageError
from game.cli.output import printable, remark, show
from game.storage import ContentError, Profile
from game.storage.carrying.bundle import open_bundle
from game.storage.carrying.exporter import export
from game.storage.carrying.importer import Importer
from game.storage.carrying.survey import survey

T = TypeVar("T")


def register(commands: Commands) -> None:
    parser = commands.add_parser("export", help="write all progress to a new folder or .zip")
    parser.add_argument("path", metavar="PATH", type=Path, help="a folder, or a name ending .zip")
    parser.set_defaults(run=_export)
    parser = commands.add_parser("import", help="add an export or an old home to this computer's")
    parser.add_argument("path", metavar="PATH", type=Path, help="a folder or a .zip")
    parser.add_argument(
        "--same-players",
        action="store_true",
        help='its "Player 1" and "Player 2" are the same people as this computer\'s',
    )
    parser.set_defaults(run=_import)


def _export(options: Namespace) -> int:
    with _refusing(options.path), _profile() as profile:
        _run(export(profile, options.path))
        finished, unfinished = profile.records.count(), len(profile.matches.unfinished())
    path = printable(str(options.path))
    show(f"Wrote {path}. Finished matches: {finished:,}. Unfinished matches: {unfinished:,}.")
    return 0


def _import(options: Namespace) -> int:
    with _refusing(options.path), closing(open_bundle(options.path)) as bundle:
        found = _run(survey(bundle))
        with _profile() as profile:
            _check_saving(profile)
            for line in found.describe():
                show(printable(line))
            names = Importer(profile, bundle).unnamed_in_doubt(found)
            joined = frozenset(name for name in names if options.same_players or _is_same(name))
            report = _run(Importer(profile, bundle, joined).run())
            profile.flush()
            _check_saving(profile)
    for line in report.describe():
        show(printable(line))
    return 1 if report.unfit else 0


def _is_same(name: str) -> bool:
    """With nobody to ask they are kept apart, as that can be put right later."""
    if not (sys.stdin and sys.stdin.isatty()):
        show(f"Its {name} is kept apart from this computer's. Records can merge the two.")
        return False
    show(f"Is its {name} the same person as this computer's? Type yes or no.")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _check_saving(profile: Profile) -> None:
    if not (profile.database.file.is_saving and profile.content.folder.is_all_filed):
        raise UsageError(f"the home folder {profile.disk.root} cannot be written")


@contextmanager
def _profile() -> Iterator[Profile]:
    with closing(Profile.open()) as profile:
        try:
            if profile.database.file.is_newer:
                raise UsageError("the home folder was made by a newer version of the game")
            profile.finish_arriving()
            yield profile
        finally:
            for notice in [] if profile.database.file.is_newer else profile.take_notices():
                remark(notice)


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        raise UsageError(f"{path}: {error}") from error


def _run(steps: Generator[object, None, T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            outcome: T = end.value
            return outcome
