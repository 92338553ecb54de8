"""`duel` and `bandada`, which open straight into a match."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Commands, UsageError, add_seed, language_from
from game.cli.options import bandada as bandada_flags
from game.cli.options import duel as duel_flags
from game.cli.window import Opening, add_window_flags, open_window
from game.rules import duel
from game.rules.bandada import RULES, Bird, Bonus, Deck
from game.rules.core import Match
from game.storage import AnySitting, Profile, Sitting
from game.storage.matches.new_duel import duel_players, has_pins
from game.storage.sitting import HUMAN, new_seed, seated


def register(commands: Commands) -> None:
    for name, flags, sit_down, own_themes in (
        ("duel", duel_flags, _duel, duel_flags.own_themes),
        ("bandada", bandada_flags, _bandada, None),
    ):
        parser = commands.add_parser(name, help=f"open straight into a match of {name.title()}")
        flags.add_flags(parser)
        add_seed(parser)
        add_window_flags(parser)
        parser.set_defaults(run=open_window, sit_down=sit_down, own_themes=own_themes)


def _duel(options: Namespace, profile: Profile) -> AnySitting:
    referee = profile.content.referee(language_from(options))
    setup = duel_flags.setup_from(options, referee, profile.content.current)
    seats = duel_flags.seats_from(options, ("mouse", "keyboard"))
    match = Match(duel.RULES, setup, new_seed() if options.seed is None else options.seed)
    pins = has_pins(setup.handicaps, setup.mode.faces, setup.catch_up, setup.cards)
    return Sitting(match, duel_players(profile.people.seated, seats, pins))


def _find_pictures(deck: Deck, options: Namespace, profile: Profile) -> None:
    """The pictures of a deck that was named by its file lie beside that file."""
    cards: list[Bird | Bonus] = [*deck.birds, *deck.bonuses]
    pictures = (card.picture for card in cards if card.picture)
    profile.content.change().elsewhere = {name: Path(options.deck).parent for name in pictures}


def _bandada(options: Namespace, profile: Profile) -> Opening:
    if route := bandada_flags.route_from(options):
        from game.scenes.bandada.migration.route_map import RouteMap

        if bandada_flags.seats_from(options) != (HUMAN,):
            raise UsageError("--route is for a person; `simulate bandada` has the computer fly it")
        if deck := bandada_flags.deck_from(options):
            _find_pictures(deck, options, profile)
        return lambda app: app.push(RouteMap(app, route[0], options.seed, deck))
    setup, seats = bandada_flags.setup_from(options), bandada_flags.seats_from(options)
    _find_pictures(setup.deck, options, profile)
    match = Match(RULES, setup, new_seed() if options.seed is None else options.seed)
    return Sitting(match, seated(profile.people.seated, seats))
