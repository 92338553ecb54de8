"""Parse the command line, run the command, and turn every refusal into one line."""

import sys
from collections.abc import Sequence

from game import __version__
from game.cli import window
from game.cli.arguments import Parser, UsageError
from game.cli.output import PROGRAM, OutputError, complain
from game.rules.core import SetupError
from game.storage.text import ContentError

_MEND_PYGAME = "Run `pip uninstall pygame`, then `pip install --force-reinstall pygame-ce`"


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        options = _parser().parse_args(arguments) if arguments else window.title_options()
        window.check_window_flags(options)
        status: int = options.run(options)
    except (UsageError, SetupError, ContentError, OutputError) as error:
        complain(str(error))
        return 2
    except ImportError as error:
        if not (error.name or "").startswith("pygame"):
            raise
        complain(f"pygame-ce cannot be loaded: {error}. {_MEND_PYGAME}")
        return 2
    except BrokenPipeError:  # The reader has had all the answers that it wants.
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> Parser:
    # This is the catalogue of commands. They load both games and the computer players, for which
    # a double click should not wait.
    from game.cli.commands import (
        carry,
        challenge,
        check,
        play,
        replay,
        self_test,
        solve,
        validate,
        words,
    )
    from game.cli.commands.simulate import command as simulate

    parser = Parser(prog=PROGRAM, description="Two table games for one screen.")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    window.register_title(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (
        play,
        challenge,
        words,
        check,
        solve,
        simulate,
        validate,
        replay,
        carry,
        self_test,
    ):
        module.register(commands)
    return parser
