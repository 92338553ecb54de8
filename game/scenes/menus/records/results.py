"""Putting a result into words."""

from game.storage import Result


def is_practice(result: Result) -> bool:
    """Duel alone has nobody to beat; solo Bandada has its rival."""
    return len(result.players) == 1 and result.game == "duel"


def headline(result: Result) -> str:
    if is_practice(result):
        return f"{result.names[0]} played alone"
    first, second = (*result.names, "the solo rival")[:2]
    if not result.complete:
        return f"{first} and {second} stopped early"
    if result.winner is None:
        return f"{first} drew with {second}"
    return f"{first} {'lost to' if result.winner else 'beat'} {second}"


def details(result: Result) -> str:
    mode = "Daily challenge" if result.daily else result.mode
    return f"{result.when.day} {result.when:%b %Y} · Seed {result.seed} · {mode}"


def score(result: Result) -> str:
    ours, theirs = result.scores
    return str(ours) if is_practice(result) else f"{ours} \u2013 {theirs}"
