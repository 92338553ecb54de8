"""The flags that `duel` and `simulate duel` share, and what they add up to."""

from argparse import ArgumentTypeError, Namespace
from dataclasses import replace
from functools import partial

from game.cli.arguments import (
    Parser,
    UsageError,
    add_language,
    language_from,
    read_input,
    whole_number,
)
from game.cli.options import referee as house
from game.rivals.duel import LEVELS
from game.rules.duel import HAND, HANDS, MAX_CARDS, MIN_LENGTHS, MODES, PINS, Handicap, Setup
from game.storage import Content
from game.storage.content.cubes import parse_cubes
from game.storage.cube_sets import suit
from game.storage.matches.new_duel import duel_setup
from game.storage.sitting import COMPUTER
from game.storage.text import quoted
from game.words import Referee, Theme

_DEVICES = ("mouse", "keyboard", "pad", "touch")


def add_flags(parser: Parser) -> None:
    parser.add_argument(
        "--mode", type=str.lower, choices=MODES, default="classic", help="default: classic"
    )
    parser.add_argument(
        "--theme", metavar="ID[,ID]", help="play with only these theme cards, in any mode"
    )
    parser.add_argument(
        "--seats",
        type=_seats,
        metavar="A,B",
        help=f"each is {', '.join(_DEVICES)} or {COMPUTER}LEVEL (easy, normal, hard, expert)",
    )
    for flag, numbers, default, meaning in (
        ("--min-length", MIN_LENGTHS, MIN_LENGTHS[0], "the shortest word allowed"),
        ("--hand", HANDS, HAND, "the cubes in a hand"),
        ("--pins", PINS, 0, "how many of them cannot turn"),
    ):
        parser.add_argument(
            flag,
            type=partial(_by_seat, numbers),
            default=(default, default),
            metavar="N[,N]",
            help=f"{meaning}, {numbers[0]} to {numbers[-1]}, for both seats or for each",
        )
    parser.add_argument("--catch-up", action="store_true", help="whoever leads gets a harder hand")
    parser.add_argument(
        "--fresh-words", action="store_true", help="nobody may win twice with the same word"
    )
    parser.add_argument(
        "--cards",
        type=whole_number(1, MAX_CARDS),
        default=Setup.cards,
        metavar="N",
        help="the cards that win the match (default: %(default)s)",
    )
    parser.add_argument("--cubes", metavar="FILE", help="play with your own set of 24 cubes")
    add_language(parser)


def own_themes(options: Namespace) -> tuple[Theme, ...]:
    """The player's themes that `--theme` names, for a match that uses nothing else of theirs."""
    named = [] if options.theme is None else options.theme.split(",")
    return house.own_themes(named, language_from(options))


def setup_from(options: Namespace, referee: Referee, content: Content | None = None) -> Setup:
    """The referee says which language and themes there are, and the content why one is missing."""
    mode, only = MODES[options.mode], []
    if options.theme is not None:
        named = (house.known_theme(referee, typed, content) for typed in options.theme.split(","))
        mode, only = replace(mode, themed=True), list(dict.fromkeys(named))
    cubes = None if options.cubes is None else read_input(options.cubes, parse_cubes)
    if cubes and not suit(cubes, referee.language):
        raise UsageError(
            f"{options.cubes}: a cube has a letter that --language {referee.language.id} lacks"
        )
    seats = zip(options.min_length, options.hand, options.pins, strict=True)
    handicaps = tuple(Handicap(length, hand=hand, pins=pins) for length, hand, pins in seats)
    return duel_setup(
        mode,
        referee.themes,
        only,
        cubes,
        referee.language,
        handicaps=handicaps,
        cards=options.cards,
        catch_up=options.catch_up,
        fresh_words=options.fresh_words,
    )


def seats_from(options: Namespace, default: tuple[str, str]) -> tuple[str, str]:
    """Each is `mouse`, `keyboard`, `pad`, `touch` or `computer:LEVEL`."""
    return options.seats or default


def _seats(text: str) -> tuple[str, str]:
    seats = [_seat(typed) for typed in text.split(",")]
    if len(seats) != 2:
        raise ArgumentTypeError(f"name two seats, as in mouse,{COMPUTER}easy")
    if seats[0] == seats[1] and seats[0] in ("mouse", "keyboard"):
        raise ArgumentTypeError(f"two seats cannot share the {seats[0]}")
    return seats[0], seats[1]


def _seat(typed: str) -> str:
    seat = typed.strip().lower()
    if seat in _DEVICES or (seat.startswith(COMPUTER) and seat.removeprefix(COMPUTER) in LEVELS):
        return seat
    raise ArgumentTypeError(
        f"{quoted(typed)} is not a seat: choose {', '.join(_DEVICES)} "
        f"or {COMPUTER}LEVEL ({', '.join(LEVELS)})"
    )


def _by_seat(allowed: range, text: str) -> tuple[int, int]:
    numbers = [whole_number(allowed[0], allowed[-1])(each) for each in text.split(",")]
    if len(numbers) > 2:
        example = f"{allowed[2]},{allowed[0]}"
        raise ArgumentTypeError(f"give one number, or one for each seat, as in {example}")
    return numbers[0], numbers[-1]
