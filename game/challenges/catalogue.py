"""The kinds of challenge, by game. Each is imported on first use, so the title need not wait."""

from game.challenges.kind import Kind, Score
from game.storage import AnySitting

GAMES = ("duel", "bandada")


def kind_of(game: str) -> Kind:
    if game == "duel":
        from game.challenges.duel import KIND
    else:
        from game.challenges.bandada import KIND
    return KIND


def score_of(sitting: AnySitting) -> Score:
    return kind_of(sitting.match.rules.name).score(sitting)._replace(seen=sitting.seen)
