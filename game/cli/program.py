"""Parse the command line, run the command, and turn every refusal into one line."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game import __version__
from game.cli.arguments import Parser, UsageError
from game.rules.core import SetupError
from game.storage.text import ContentError

PROGRAM = "birds-and-bananas"


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = _parser().parse_args(arguments)
        status: int = options.run(options)
    except (UsageError, SetupError, ContentError) as error:
        print(f"{PROGRAM}: {' '.join(str(error).split())}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> Parser:
    parser = Parser(prog=PROGRAM, description="Two table games for one screen.")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    import_module("game.cli.play").register_title(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in "play words check solve simulate validate replay self_test".split():
        try:
            import_module(f"game.cli.{name}").register(commands)
        except ModuleNotFoundError:
            pass
    return parser
