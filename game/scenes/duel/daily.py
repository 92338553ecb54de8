"""The day's Duel: three hands with pinned cubes, played for stars."""

from datetime import date

from game.rules.core import MAX_SEED, Chance, Match
from game.rules.duel import (
    DAILY_PINS,
    HAND,
    MODES,
    MOST_STARS,
    RULES,
    Contest,
    Course,
    Handicap,
    Round,
    Setup,
    TakeHint,
    Wait,
    letters_for,
    stars_won,
)
from game.scenes.app import App
from game.scenes.duel.drawing.pieces import clock
from game.scenes.duel.model.live_match import DuelSitting
from game.scenes.duel.seat_options import SeatForm, form_alone
from game.storage import Sitting
from game.storage.matches.games.duel import MEDAL_MS, MEDAL_STARS, daily_ms, medal
from game.storage.matches.new_duel import duel_setup
from game.storage.text import counted
from game.words import shipped_themes

STARS_FROM = date(2027, 1, 1)
"""Earlier days were played against the clock. They still are, so that they keep their deals."""

_TIMED_MODES = ("classic", "themed", "rollin", "rhyme")
STAR_MODES = ("classic", "themed", "rollin")
_MODE_NOTES = {
    "classic": "Use any face of any cube that is not pinned.",
    "themed": "A card sets each grid's theme, and one of its words must fit.",
    "rollin": "Cubes cannot be turned, but you may roll them again as often as you like.",
    "rhyme": "Each pair of rhyming words takes 10 seconds off your time.",
}
_SQUARES = "\N{LARGE GREEN SQUARE}\N{LARGE YELLOW SQUARE}\N{LARGE ORANGE SQUARE}"
"""A timed daily's copied result has these for a grid that was made at the pace of each medal."""


def daily(app: App, day: date) -> DuelSitting:
    form, by_stars = form_alone(app), day >= STARS_FROM
    if by_stars:
        mode = STAR_MODES[(day - STARS_FROM).days % len(STAR_MODES)]
    else:
        mode = _TIMED_MODES[day.toordinal() % len(_TIMED_MODES)]
    hand = hand_of(form) if by_stars else Handicap()
    setup = duel_setup(
        MODES[mode],
        shipped_themes(),
        handicaps=(hand, Handicap()),
        contest=Contest.PRACTICE,
        course=Course.DAILY,
        by_stars=by_stars,
    )
    seed = Chance.of("duel daily", day.isoformat()).below(MAX_SEED + 1)
    return Sitting(
        Match(RULES, setup, seed), (form.options.given_to(form.player),), day.isoformat()
    )


def hand_of(form: SeatForm) -> Handicap:
    """In a challenge everyone has twelve cubes, but a child keeps her own hand size."""
    if form.options.is_child:
        return Handicap(hand=form.options.handicap.hand, hints=True, forgiven=True)
    return Handicap()


def briefing(setup: Setup, is_daily: bool) -> str:
    """Only the daily gives medals."""
    cubes = setup.handicaps[0].hand
    task = f"Make {counted(setup.hands, 'grid')}. Pinned cubes keep the letter that they show."
    prizes = ["The fastest time wins."]
    if setup.by_stars:
        prizes = [
            f"There is no clock. A complete grid earns a star, one with a word of "
            f"{letters_for(2, cubes)} letters earns two, and one with a word of "
            f"{letters_for(3, cubes)} earns three."
        ]
    if is_daily and setup.by_stars:
        prizes += [
            "{gold} stars win gold, {silver} silver and {bronze} bronze.".format(**MEDAL_STARS)
        ]
    elif is_daily:
        prizes = [
            "With no hint or dispute, there is gold within {gold}, silver within {silver} and "
            "bronze within {bronze}.".format(**{name: clock(ms) for name, ms in MEDAL_MS.items()})
        ]
    return "\n\n".join((task, _MODE_NOTES.get(setup.mode.id, setup.mode.name), " ".join(prizes)))


def daily_summary(sitting: DuelSitting) -> str:
    """A line of text and then, for a daily, a line of symbols for the copied result.

    It serves for practice too, and for the dailies of format 1, which were played to three cards.
    """
    state, moves = sitting.match.state, sitting.match.moves
    mode, picture = state.setup.mode.name, []
    if state.setup.by_stars:
        stars = [stars_won(past) for past in state.rounds]
        facts = [mode, f"{sum(stars)} of {MOST_STARS * state.setup.hands} stars"]
        if (cubes := state.setup.handicaps[0].hand) < HAND:
            facts.append(f"{cubes} cubes")
        picture = [" ".join(map(_row_of_stars, stars))]
    elif state.setup.course is Course.DAILY:
        facts = [f"{mode} in {clock(daily_ms(state.rounds))}"]
        picture = ["".join(map(_square, state.rounds))]
    else:
        # The time comes from the moves, so that time on cubes that were dealt again counts too.
        ms = sum(move.ms for move in moves if isinstance(move, Wait))
        facts = [mode, f"{counted(state.cards[0], 'card')} in {clock(ms)}"]
    if any(isinstance(move, TakeHint) for move in moves):
        facts.append("with hints")
    if state.overruled:
        facts.append("with a dispute")
    if won := medal(sitting):
        facts.append(f"{won} medal")
    return "\n".join((", ".join(facts), *picture))


def _row_of_stars(stars: int) -> str:
    return ("\N{BLACK STAR}" * stars).ljust(MOST_STARS, "\N{WHITE STAR}")


def _square(round_: Round) -> str:
    if not round_.is_unaided_win(0):
        return "\N{WHITE LARGE SQUARE}"
    paces = zip(_SQUARES, MEDAL_MS.values(), strict=True)
    pace = daily_ms([round_]) * len(DAILY_PINS)
    return next((square for square, ms in paces if pace <= ms), "\N{LARGE RED SQUARE}")
