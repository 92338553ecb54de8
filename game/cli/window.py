"""Opening the window, at the title screen or at a match."""

from argparse import SUPPRESS, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from game.cli.arguments import Parser, UsageError
from game.storage import AnySitting, Content, Profile, desktop_entry
from game.storage.log import start_logging

if TYPE_CHECKING:
    from game.scenes.app import App

Opening: TypeAlias = "AnySitting | Callable[[App], object]"
"""What the window opens on: a match to play, or a function that opens another screen."""

_FORMATS = (".png", ".jpg", ".jpeg", ".bmp", ".tga")
_SMALLEST, _BIGGEST = (320, 180), (7680, 4320)


def title_options() -> Namespace:
    return Namespace(
        run=open_window, screenshot=None, size=None, sit_down=None, own_themes=None, language=None
    )


def register_title(parser: Parser) -> None:
    add_window_flags(parser)
    parser.set_defaults(**vars(title_options()))


def check_window_flags(options: Namespace) -> None:
    """Refuse --screenshot and --size in front of a command that opens no window."""
    if options.run is not open_window and (options.screenshot or options.size):
        raise UsageError("--screenshot and --size go with duel, bandada or challenge, or alone")


def add_window_flags(parser: Parser) -> None:
    # These flags may come before the command or after it. Given a default, the command's parser
    # would overwrite what came before.
    parser.add_argument(
        "--screenshot",
        type=_picture_path,
        default=SUPPRESS,
        metavar="FILE",
        help="save the first settled frame, and exit",
    )
    parser.add_argument(
        "--size", type=_size, default=SUPPRESS, metavar="WxH", help="the window's size"
    )


def _picture_path(text: str) -> Path:
    if Path(text).suffix.lower() not in _FORMATS:
        raise ArgumentTypeError(f"{text!r} should end in one of {', '.join(_FORMATS)}")
    return Path(text)


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.lower().partition("x")
    if width.isdecimal() and height.isdecimal() and len(text) < 20:
        size = int(width), int(height)
        if all(_SMALLEST[axis] <= size[axis] <= _BIGGEST[axis] for axis in (0, 1)):
            return size
    limits = " to ".join(f"{w}x{h}" for w, h in (_SMALLEST, _BIGGEST))
    raise ArgumentTypeError(f"{text!r} is not a size from {limits}")


def open_window(options: Namespace) -> int:
    desktop_entry.name_windows_to_match()
    # pygame loads only now, so that the commands that print neither wait for it nor need it.
    from game.scenes import launch, screen_language
    from game.ui import BASE_SIZE, NoDisplayError

    picture: Path | None = options.screenshot
    sit_down: Callable[[Namespace, Profile], Opening] | None = options.sit_down
    if picture:
        themes = options.own_themes(options) if options.own_themes else ()
        profile = Profile.temporary(Content(themes))
        profile.settings.change(muted=True)
    else:
        start_logging()
        # Opening the profile may have news for the player, before their own choice can be read.
        screen_language.speak(screen_language.chosen_or_computers(""))
        profile = Profile.open()
    opening = sit_down(options, profile) if sit_down else None
    try:
        with launch.opened(profile, options.size or (BASE_SIZE if picture else None)) as app:
            if options.language:
                app.speak(options.language.id)
            if callable(opening):
                opening(app)
            elif opening:
                app.play(opening)
            return _save_screenshot(app, picture) if picture else launch.run(app)
    except NoDisplayError as error:
        raise UsageError(str(error)) from error


def _save_screenshot(app: "App", path: Path) -> int:
    from game.scenes.launch import screenshot

    try:
        screenshot(app, path)
    except (OSError, ValueError) as error:
        raise UsageError(f"{path} cannot be written: {error}") from error
    return 0
