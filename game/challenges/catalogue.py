"""The kinds of challenge, by game. Each is imported on first use, so the title need not wait."""

from game.challenges.kind import Kind

GAMES = ("duel", "bandada")


def kind_of(game: str) -> Kind:
    if game == "duel":
        from game.challenges.duel import KIND
    else:
        from game.challenges.bandada import KIND
    return KIND
