"""`simulate bandada`: its flags. The matches are played in `bandada_trials`."""

from argparse import Namespace

from game.cli.arguments import Parser, UsageError, whole_number
from game.cli.commands.simulate.bandada_trials import Flights, Trials
from game.cli.options import bandada as bandada_flags
from game.rules.bandada.seasons import SEASONS
from game.storage.sitting import COMPUTER, HUMAN


def add_flags(parser: Parser) -> None:
    bandada_flags.add_flags(parser)
    parser.add_argument(
        "--alternate", action="store_true", help="the two players change seats after each match"
    )
    parser.add_argument(
        "--season",
        type=whole_number(1, len(SEASONS)),
        metavar="N",
        help="with --route: 1 (the default) to 4",
    )


def prepare(options: Namespace) -> Trials | Flights:
    route = bandada_flags.route_from(options)
    seats = bandada_flags.seats_from(options, default=(f"{COMPUTER}normal",) * 2)
    if HUMAN in seats:
        raise UsageError(f"--seats: a simulation has no {HUMAN} seat; use {COMPUTER}LEVEL")
    if options.alternate and len(seats) == 1:
        raise UsageError("--alternate needs two seats, and solo has one")
    levels = tuple(seat.removeprefix(COMPUTER) for seat in seats)
    if route:
        season = SEASONS[(options.season or 1) - 1]
        return Flights(*route, bandada_flags.deck_from(options), season, levels[0])
    if options.season:
        raise UsageError("--season needs --route")
    return Trials(bandada_flags.setup_from(options), levels, options.alternate)
