"""`challenge`: open the challenge in a friend's code."""

from argparse import Namespace

from game.challenges import codes
from game.challenges.kind import NoCodeError
from game.cli.arguments import Commands, UsageError
from game.cli.window import Opening, add_window_flags, open_window
from game.rivals.thinking import finish
from game.storage import Profile


def register(commands: Commands) -> None:
    parser = commands.add_parser("challenge", help="open the challenge in a friend's code")
    parser.add_argument("code", nargs="+", metavar="CODE", help="the code, or the whole message")
    add_window_flags(parser)
    parser.set_defaults(run=open_window, sit_down=_sit_down, own_themes=None)


def _sit_down(options: Namespace, profile: Profile) -> Opening:
    try:
        dare = codes.read(" ".join(options.code))
        finish(codes.check_deal(dare))
    except NoCodeError as error:
        raise UsageError(str(error)) from error
    # The screens load pygame, which the commands that only print must not wait for.
    from game.scenes.challenges.friend import Invitation

    return lambda app: app.push(Invitation(app, dare))
