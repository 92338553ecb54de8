"""A round's result, in words."""

from collections.abc import Sequence

from game.rules.duel import Contest, Ending, Faces, Round
from game.scenes.duel.pieces import clock
from game.storage import Player


def headline(round_: Round, players: Sequence[Player]) -> str:
    result = round_.result
    if not result or result.winner is None:
        return "No card this round"
    cards = "the card" if not result.bonus else f"{1 + result.bonus} cards"
    return f"{players[result.winner].name} takes {cards}"


def explanation(round_: Round) -> str:
    result = round_.result
    if not result or result.ending is Ending.NOBODY:
        alone = round_.setup.contest is Contest.PRACTICE
        return "Those cubes got the better of you." if alone else "Nobody finished a grid."
    if result.verdict and result.ending is Ending.BAD_WORD:
        return " ".join(dict.fromkeys(bad.message for bad in result.verdict.bad_words[:3]))
    rhymes = f" One more card for each rhyming pair: {result.bonus}." * bool(result.bonus)
    if result.ending is Ending.COUNT:
        most, least = sorted((board.count for board in round_.boards), reverse=True)
        return f"Nobody finished, so the best grids count: {most} cubes to {least}.{rhymes}"
    feat = "All twelve cubes" if round_.setup.mode.faces is Faces.FIXED else "Bananas!"
    return f"{feat} in {clock(round_.ms)}.{rhymes}"
