"""Which words and themes a command judges by. The player's files are read, and never changed."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import PurePath
from typing import NamedTuple

from game.cli.arguments import Parser, UsageError, add_language, language_from
from game.cli.output import complain
from game.storage import Content, Profile
from game.storage.content.names import theme_id_of, title_of
from game.storage.text import quoted
from game.words import Language, Referee, Theme, shipped_themes


class Judging(NamedTuple):
    referee: Referee
    theme: str | None
    allowed: frozenset[str] = frozenset()
    """The house words that the referee allows."""


def add_flags(parser: Parser, theme_help: str) -> None:
    parser.add_argument("--theme", metavar="ID", help=f"{theme_help}; it may be one of your own")
    parser.add_argument("--house", action="store_true", help="apply your house words")
    add_language(parser)


def judging(options: Namespace) -> Judging:
    """What `--theme`, `--house` and `--language` ask for."""
    typed: str | None = options.theme
    language = language_from(options)
    if not options.house:
        referee = Referee(
            themes=own_themes([] if typed is None else [typed], language), language=language
        )
        return Judging(referee, None if typed is None else known_theme(referee, typed))
    profile = Profile.read_only()
    allowed, refused = profile.content.house_lists(language)
    referee = Referee(allowed, refused, profile.content.current.themes, language=language)
    theme = None if typed is None else known_theme(referee, typed, profile.content.current)
    for notice in profile.take_notices():
        complain(notice)
    return Judging(referee, theme, allowed)


def own_themes(typed: Iterable[str], language: Language) -> tuple[Theme, ...]:
    """The player's themes among those named. A shipped theme's name always means ours."""
    names = [name for name in typed if theme_id_of(name) not in shipped_themes(language)]
    if not names:
        return ()
    content = Profile.read_only().content.current
    referee = Referee(themes=content.themes, language=language)
    return tuple(referee.themes[known_theme(referee, name, content)] for name in names)


def known_theme(referee: Referee, typed: str, content: Content | None = None) -> str:
    """The id that a `--theme` option names. `content` may know why there is no such theme."""
    theme_id = theme_id_of(typed)
    if theme_id in referee.themes:
        return theme_id
    for theme in content.themes if content else ():
        if theme.id == theme_id:
            flag = f"--language {theme.language.id}"
            raise UsageError(f"your theme {quoted(typed)} is in another language: add {flag}")
    for name, cause in content.unusable.items() if content else ():
        if theme_id_of(title_of(PurePath(name))) == theme_id:
            raise UsageError(f"your {name} cannot be used: {cause}")
    raise UsageError(f"there is no theme {quoted(typed)}: choose from {', '.join(referee.themes)}")
