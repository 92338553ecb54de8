"""The flags that `bandada` and `simulate bandada` share."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Parser, UsageError, read_input, whole_number
from game.cli.output import remark
from game.rivals.bandada import LEVELS
from game.rules.bandada import Deck, Setup
from game.rules.bandada.route import Route
from game.storage.content.names import title_of
from game.storage.decks import SHIPPED, DeckFile, parse_deck_file, shipped_deck, titled
from game.storage.routes import ROUTES, shipped_route
from game.storage.sitting import COMPUTER, HUMAN


def add_flags(parser: Parser) -> None:
    parser.add_argument("--solo", action="store_true", help="the rulebook's game for one")
    parser.add_argument("--beginner", action="store_true", help="score only once, at the end")
    parser.add_argument("--bonus", action="store_true", help="deal secret bonus cards")
    parser.add_argument("--pawns", action="store_true", help="deal personal power pawns")
    parser.add_argument(
        "--head-start",
        type=whole_number(0, 60),
        default=0,
        metavar="N",
        help="the solo rival's extra points, from 0 to 60",
    )
    parser.add_argument(
        "--seats",
        metavar="A,B",
        help="each is human or computer:LEVEL (easy, greedy, normal, expert); solo has one seat",
    )
    parser.add_argument(
        "--deck", metavar="ID|FILE", help="standard, shore, savanna, all, or a deck of your own"
    )
    parser.add_argument("--route", metavar="ID", help="Migration: standard, shore or savanna")


def route_from(options: Namespace) -> tuple[str, Route] | None:
    """The route that was asked for, with its id. A route makes the game solo."""
    if options.route is None:
        return None
    route_id = options.route.lower()
    if route_id not in ROUTES:
        raise UsageError(f"--route: {options.route!r} is not one of {', '.join(ROUTES)}")
    for flag in ("beginner", "bonus", "pawns", "head_start"):
        if getattr(options, flag):
            raise UsageError(
                f"--route sets each stop's rules, so takes no --{flag.replace('_', '-')}"
            )
    options.solo = True
    return route_id, shipped_route(route_id)


def setup_from(options: Namespace) -> Setup:
    return Setup(
        deck_from(options) or shipped_deck("standard"),
        solo=options.solo,
        beginner=options.beginner,
        bonus=options.bonus,
        pawns=options.pawns,
        head_start=options.head_start,
    )


def deck_from(options: Namespace) -> Deck | None:
    """The deck that was asked for, if one was."""
    return None if options.deck is None else _deck(options.deck)


def _deck(name: str) -> Deck:
    """A shipped deck's id comes first, so a file called `shore` is written `./shore`."""

    def parse(text: str) -> tuple[Deck, DeckFile]:
        file = parse_deck_file(text)
        return file.deck(), file

    if name.lower() in SHIPPED:
        return shipped_deck(name.lower())
    if name.isalpha() and len(name) < 30 and not Path(name).exists():
        raise UsageError(f"--deck: {name!r} is not a file, nor one of {', '.join(SHIPPED)}")
    deck, file = read_input(name, parse)
    for line in file.remarks:
        remark(line)
    return deck if name == "-" else titled(deck, title_of(Path(name)))


def seats_from(options: Namespace, default: tuple[str, str] = (HUMAN, HUMAN)) -> tuple[str, ...]:
    """Each seat as "human" or "computer:LEVEL": two of them, or in solo one."""
    wanted = 1 if options.solo else 2
    if options.seats is None:
        return default[:wanted]
    seats = tuple(seat.strip().lower() for seat in options.seats.split(","))
    known = (HUMAN, *(COMPUTER + level for level in LEVELS))
    for seat in seats:
        if seat not in known:
            raise UsageError(f"--seats: {seat!r} is not one of {', '.join(known)}")
    if len(seats) != wanted:
        rule = (
            "solo has one seat" if options.solo else "Bandada has two seats (or one, with --solo)"
        )
        raise UsageError(f"--seats: {rule}, not {len(seats)}")
    return seats
