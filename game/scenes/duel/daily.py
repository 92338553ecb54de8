"""The day's Duel: three pinned grids against one clock."""

from datetime import date

from game.rules.core import MAX_SEED, Chance, Match
from game.rules.duel import DAILY_PINS, MODES, RULES, Contest, Course, Mode, Round, TakeHint, Wait
from game.scenes.app import App
from game.scenes.duel.drawing.pieces import clock
from game.scenes.duel.model.live_match import DuelSitting
from game.storage import Sitting
from game.storage.matches.games.duel import MEDAL_MS, daily_ms, medal
from game.storage.matches.new_duel import duel_players, duel_setup
from game.storage.sitting import ANY_DEVICE
from game.words import shipped_themes

_MODES = {
    "classic": "Use any face of any cube that is not pinned.",
    "themed": "A card sets each grid's theme, and one of its words must fit.",
    "rollin": "Cubes cannot be turned, but you may roll them again as often as you like.",
    "rhyme": "Each pair of rhyming words takes 10 seconds off your time.",
}
_SQUARES = "\N{LARGE GREEN SQUARE}\N{LARGE YELLOW SQUARE}\N{LARGE ORANGE SQUARE}"
"""For a grid made at the pace of each medal."""


def daily(app: App, day: date) -> DuelSitting:
    mode = MODES[list(_MODES)[day.toordinal() % len(_MODES)]]
    setup = duel_setup(mode, shipped_themes(), contest=Contest.PRACTICE, course=Course.DAILY)
    seed = Chance.of("duel daily", day.isoformat()).below(MAX_SEED + 1)
    players = duel_players(app.seated, [ANY_DEVICE])
    return Sitting(Match(RULES, setup, seed), players, day.isoformat())


def briefing(mode: Mode) -> str:
    *first, last = DAILY_PINS
    medals = ", ".join(f"{name} within {clock(ms)}" for name, ms in MEDAL_MS.items())
    return (
        f"Make three grids, with {', '.join(map(str, first))} and {last} cubes pinned: those "
        f"keep the letter that they show.\n\n{_MODES[mode.id]}\n\nWith no hint or overrule, there "
        f"is {medals}."
    )


def daily_summary(sitting: DuelSitting) -> str:
    """It serves for practice too, and for the dailies of format 1, which were three cards."""
    state, moves = sitting.match.state, sitting.match.moves
    hinted = any(isinstance(move, TakeHint) for move in moves)
    asides = " with hints" * hinted + ", overruled" * state.overruled
    if state.setup.course is not Course.DAILY:
        # From the moves, so that time on cubes that were dealt again counts too.
        ms = sum(move.ms for move in moves if isinstance(move, Wait))
        cards = f"{state.cards[0]} card{'s' * (state.cards[0] > 1)}"
        return f"{state.setup.mode.name}, {cards} in {clock(ms)}{asides}"
    prize = f", {won} medal" if (won := medal(sitting)) else ""
    squares = "".join(map(_square, state.rounds))
    return f"{state.setup.mode.name} in {clock(daily_ms(state.rounds))}{asides}{prize}\n{squares}"


def _square(round_: Round) -> str:
    if not round_.is_unaided_win(0):
        return "\N{WHITE LARGE SQUARE}"
    paces = zip(_SQUARES, MEDAL_MS.values(), strict=True)
    pace = daily_ms([round_]) * len(DAILY_PINS)
    return next((square for square, ms in paces if pace <= ms), "\N{LARGE RED SQUARE}")
