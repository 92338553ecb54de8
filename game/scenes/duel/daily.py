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
from game.scenes.duel.seat_options import SeatForm, form_alone, hand_name
from game.speech import to_tr, tr, tr_n
from game.storage import Sitting
from game.storage.matches.games.duel import (
    MEDAL_MS,
    MEDAL_STARS,
    daily_ms,
    in_language,
    medal,
    name_of_mode,
)
from game.storage.matches.new_duel import duel_setup
from game.words import shipped_themes

STARS_FROM = date(2027, 1, 1)
"""Earlier days were played against the clock. They still are, so that they keep their deals."""

_TIMED_MODES = ("classic", "themed", "rollin", "rhyme")
STAR_MODES = ("classic", "themed", "rollin")
_MODE_NOTES = {
    "classic": to_tr("Use any face of any cube that is not pinned."),
    "themed": to_tr("A card sets each grid's theme, and one of its words must fit."),
    "rollin": to_tr("Cubes cannot be turned, but you may roll them again as often as you like."),
    "rhyme": to_tr("Each pair of rhyming words takes 10 seconds off your time."),
}
_MEDALS = {
    "gold": to_tr("gold medal"),
    "silver": to_tr("silver medal"),
    "bronze": to_tr("bronze medal"),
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
        shipped_themes(app.word_language),
        language=app.word_language,
        handicaps=(hand, Handicap()),
        contest=Contest.PRACTICE,
        course=Course.DAILY,
        by_stars=by_stars,
    )
    player = form.options.given_to(form.player)
    return Sitting(Match(RULES, setup, seed_on(day)), (player,), day.isoformat())


def seed_on(day: date) -> int:
    return Chance.of("duel daily", day.isoformat()).below(MAX_SEED + 1)


def hand_of(form: SeatForm) -> Handicap:
    """In a challenge everyone has twelve cubes, but a child keeps her own hand size."""
    if form.options.is_child:
        return Handicap(hand=form.options.handicap.hand, hints=True, forgiven=True)
    return Handicap()


def briefing(setup: Setup, has_medals: bool) -> str:
    cubes = setup.handicaps[0].hand
    task = tr_n(
        "Make {count} grid. Pinned cubes keep the letter that they show.",
        "Make {count} grids. Pinned cubes keep the letter that they show.",
        setup.hands,
    )
    if setup.by_stars:
        prizes = tr(
            "There is no clock. A complete grid earns a star, one with a word of {two} letters "
            "earns two, and one with a word of {three} earns three.",
            two=letters_for(2, cubes),
            three=letters_for(3, cubes),
        )
        if has_medals:
            prizes += " " + tr(
                "{gold} stars win gold, {silver} silver and {bronze} bronze.", **MEDAL_STARS
            )
    elif has_medals:
        prizes = tr(
            "With no hint or dispute, there is gold within {gold}, silver within {silver} and "
            "bronze within {bronze}.",
            **{name: clock(ms) for name, ms in MEDAL_MS.items()},
        )
    else:
        prizes = tr("The fastest time wins. A go with a hint or dispute ranks below those without.")
    mode = setup.mode
    return "\n\n".join(
        (task, tr(_MODE_NOTES[mode.id]) if mode.id in _MODE_NOTES else mode.name, prizes)
    )


def daily_summary(sitting: DuelSitting) -> str:
    """A line of text and then, for a daily, a line of symbols for the copied result.

    It serves for practice too, and for the dailies of format 1, which were played to three cards.
    """
    state, moves = sitting.match.state, sitting.match.moves
    mode, picture = name_of_mode(in_language(state.setup.mode.id, state.setup.language)), []
    if state.setup.by_stars:
        stars = [stars_won(past) for past in state.rounds]
        facts = [
            mode,
            tr("{stars} of {most} stars", stars=sum(stars), most=MOST_STARS * state.setup.hands),
        ]
        if (cubes := state.setup.handicaps[0].hand) < HAND:
            facts.append(hand_name(cubes, 0))
        picture = [" ".join(map(_row_of_stars, stars))]
    elif state.setup.course is Course.DAILY:
        facts = [tr("{mode} in {time}", mode=mode, time=clock(daily_ms(state.rounds)))]
        picture = ["".join(map(_square, state.rounds))]
    else:
        # The time comes from the moves, so that time on cubes that were dealt again counts too.
        ms = sum(move.ms for move in moves if isinstance(move, Wait))
        facts = [
            mode,
            tr_n(
                "{count} card in {time}", "{count} cards in {time}", state.cards[0], time=clock(ms)
            ),
        ]
    if any(isinstance(move, TakeHint) for move in moves):
        facts.append(tr("with hints"))
    if state.overruled:
        facts.append(tr("with a dispute"))
    if won := medal(sitting):
        facts.append(tr(_MEDALS[won]))
    return "\n".join((", ".join(facts), *picture))


def _row_of_stars(stars: int) -> str:
    return ("\N{BLACK STAR}" * stars).ljust(MOST_STARS, "\N{WHITE STAR}")


def _square(round_: Round) -> str:
    if not round_.is_unaided_win(0):
        return "\N{WHITE LARGE SQUARE}"
    paces = zip(_SQUARES, MEDAL_MS.values(), strict=True)
    pace = daily_ms([round_]) * len(DAILY_PINS)
    return next((square for square, ms in paces if pace <= ms), "\N{LARGE RED SQUARE}")
