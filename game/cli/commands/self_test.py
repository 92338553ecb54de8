"""`self-test`: is this copy of the game whole, and does it work on this computer?"""

import gzip
import os
import sys
import tomllib
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import extract_tb
from typing import TYPE_CHECKING

from game import __version__
from game.cli.arguments import Commands, UsageError
from game.cli.output import show
from game.paths import ASSETS, HOME_VARIABLE
from game.rivals.bandada import play_out
from game.rivals.duel import play_match
from game.rules import bandada, duel
from game.storage.content.cubes import parse_cubes
from game.storage.cube_sets import standard_cubes
from game.storage.decks import parse_deck, standard_deck
from game.storage.routes import parse_route
from game.storage.text import read_text
from game.words import (
    Language,
    Referee,
    Theme,
    enchant_works,
    meaning,
    shipped_themes,
    suggestions,
    system_dictionaries,
    word_languages,
)

if TYPE_CHECKING:
    from game.self_test.media import Trials

_FAILED = "FAILED"
_LEVELS = ("normal", "normal")
_SEED = 1


def register(commands: Commands) -> None:
    parser = commands.add_parser("self-test", help="check that this copy of the game works")
    parser.add_argument("--report", type=Path, metavar="FILE", help="also write the result here")
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> int:
    lines: list[str] = []

    def say(line: str) -> None:
        lines.append(line)
        if options.report:  # Writing after each line leaves a report even if a library crashes.
            try:
                options.report.write_text("\n".join((*lines, "")), "utf-8", "replace")
            except OSError as error:
                raise UsageError(f"{options.report} cannot be written: {error.strerror}") from error
        show(line)

    say(f"Birds & Bananas {__version__}, Python {sys.version.split()[0]}, {sys.platform}")
    with _borrowed_home():
        for group, trials in _groups().items():
            for line in _outcomes(group, trials):
                say(line)
        say(f"Enchant: {_state_of_enchant()}")
    failures = sum(line.startswith(_FAILED) for line in lines)
    say(f"{failures} failed." if failures else "All is well.")
    return 1 if failures else 0


def _groups() -> dict[str, Callable[[], "Trials"]]:
    from game.self_test import media  # It loads pygame, which the other commands do without.

    return {
        "drawings": media.drawings,
        "fonts": media.fonts,
        "sounds": media.sounds,
        "pictures": media.pictures,
        "words": _words,
        "themes": _themes,
        "cubes and cards": _pieces,
        "licences": _licences,
        "matches": _matches,
        "window": media.window_system,
        "screens": media.screens,
    }


def _outcomes(group: str, trials: Callable[[], "Trials"]) -> list[str]:
    """A line for each failure, or else one line for the group."""
    failures, count = [], 0
    try:
        for name, trial in trials():
            count += 1
            try:
                trial()
            except Exception as error:
                failures.append(f"{_FAILED} {group}, {name}: {_cause(error)}")
        _expect(count, "there are none")
    except Exception as error:
        failures.append(f"{_FAILED} {group}: {_cause(error)}")
    return failures or [f"ok {group}: {count}"]


def _cause(error: Exception) -> str:
    place = extract_tb(error.__traceback__)[-1]
    return f"{error} ({type(error).__name__} at {Path(place.filename).name}:{place.lineno})"


def _expect(condition: object, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)


@contextmanager
def _borrowed_home() -> Iterator[None]:
    """Use a temporary home folder, since Enchant and the screens may write in it."""
    before = os.environ.get(HOME_VARIABLE, "")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ[HOME_VARIABLE] = folder
        try:
            yield
        finally:
            os.environ[HOME_VARIABLE] = before


def _words() -> "Trials":
    def read_to_end(language: Language, path: Path) -> None:
        data = path.read_bytes()
        text = (gzip.decompress(data) if path.suffix == ".gz" else data).decode()
        _expect(text.endswith("\n"), "it is cut short")
        word, _, entry = text[text.rindex("\n", 0, -1) + 1 : -1].partition("\t")
        table = language.table(path.name.partition(".")[0])
        _expect(table.get(word) == entry, "its last word cannot be looked up")

    for language in word_languages().values():
        for path in sorted(language.folder.glob("words/*.tsv*")):
            yield f"{language.id}/{path.name}", partial(read_to_end, language, path)
    referee = Referee()
    yield "a word", lambda: _expect(not referee.refusal("banana"), "BANANA is refused")
    yield "a non-word", lambda: _expect(referee.refusal("bnnaa"), "BNNAA is accepted")
    yield "a rhyme", lambda: _expect(referee.rhyme("bird", "word"), "BIRD and WORD do not rhyme")
    yield "a meaning", lambda: _expect(meaning("banana"), "BANANA has none")
    yield "a suggestion", lambda: _expect("banana" in suggestions("bananna"), "BANANNA gets none")


def _themes() -> "Trials":
    def inflect(theme: Theme) -> None:
        _expect(theme.words, "it has no words")

    for language in word_languages().values():
        for name, theme in shipped_themes(language).items():
            yield f"{language.id}/{name}", partial(inflect, theme)


def _pieces() -> "Trials":
    def load(path: Path, parse: Callable[[str], object]) -> None:
        _expect(parse(read_text(path)), "it is empty")

    for pattern, parse in (
        ("languages/*/cubes/*.txt", parse_cubes),
        ("decks/*.toml", parse_deck),
        ("routes/*.toml", parse_route),
        ("bird-facts.toml", tomllib.loads),
    ):
        paths = sorted(ASSETS.glob(pattern))
        _expect(paths, f"there is no {pattern}")
        for path in paths:
            yield path.name, partial(load, path, parse)


def _licences() -> "Trials":
    def read(path: Path) -> None:
        _expect(path.read_text(encoding="utf-8").strip(), "it is empty")

    for path in sorted((ASSETS / "licences").glob("*.txt")):
        yield path.name, partial(read, path)


def _matches() -> "Trials":
    def play_duel() -> None:
        match = play_match(duel.Setup(standard_cubes(), cards=3), _SEED, _LEVELS, Referee())
        _expect([*match.replay()][-1] == match.state, "it replays differently")

    def play_bandada() -> None:
        match = play_out(bandada.Setup(standard_deck(), bonus=True, pawns=True), _LEVELS, _SEED)
        _expect([*match.replay()][-1] == match.state, "it replays differently")

    yield "Duel", play_duel
    yield "Bandada", play_bandada


def _state_of_enchant() -> str:
    """A missing Enchant is no failure, since the game judges words the same without it."""
    if not enchant_works():
        return "not installed"
    return f"installed, with {', '.join(system_dictionaries()) or 'no English dictionary'}"
