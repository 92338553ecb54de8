"""`simulate`: computer against computer, without a window or waiting."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, TextIO

from game.cli.arguments import Commands, Parser, add_seed, whole_number
from game.cli.commands.simulate import bandada as simulate_bandada
from game.cli.commands.simulate import duel as simulate_duel
from game.cli.options import duel as duel_flags
from game.cli.output import answer, show
from game.rules.core import MAX_SEED
from game.storage.sitting import new_seed

MAX_GAMES = 1_000_000


class Simulation(Protocol):
    """A run of matches of one game."""

    def play(self, seed: int) -> Mapping[str, object] | Sequence[Mapping[str, object]]:
        """Play one more match or journey, count it towards the summary, and give its JSON."""

    def summary(self) -> str: ...


def register(commands: Commands) -> None:
    parser = commands.add_parser("simulate", help="play computer against computer")
    games = parser.add_subparsers(title="games", metavar="GAME", required=True)
    _add_game(games, "duel", duel_flags.add_flags, simulate_duel.prepare)
    _add_game(games, "bandada", simulate_bandada.add_flags, simulate_bandada.prepare)


def _add_game(
    games: Commands,
    name: str,
    add_flags: Callable[[Parser], None],
    prepare: Callable[[Namespace], Simulation],
) -> None:
    parser = games.add_parser(name, help=f"simulate {name.title()}")
    add_flags(parser)
    parser.add_argument(
        "--games",
        type=whole_number(1, MAX_GAMES),
        default=100,
        metavar="N",
        help="how many matches, each on the seed after the last (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print a line as each match ends")
    add_seed(parser)
    parser.set_defaults(run=lambda options: _run(prepare(options), options))


def _run(simulation: Simulation, options: Namespace) -> int:
    from tqdm import trange  # It is slow to load, and no other command needs it.

    first = new_seed() if options.seed is None else options.seed
    # Lines of JSON on the same terminal are progress enough, and a bar would garble them.
    show_bar = _is_terminal(sys.stderr) and not (options.json and _is_terminal(sys.stdout))
    with trange(options.games, unit="game", leave=False, disable=not show_bar) as numbers:
        for number in numbers:
            record = simulation.play((first + number) % (MAX_SEED + 1))
            if options.json:
                for line in record if isinstance(record, Sequence) else [record]:
                    answer(json.dumps(line))
    if not options.json:
        show(*simulation.summary().split("\n"), "", f"To play these again: --seed {first}")
    return 0


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()  # A windowed executable has no streams.
