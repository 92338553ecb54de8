"""Challenges in Duel: any game that is played alone, with our cubes and themes."""

from dataclasses import replace

from game.challenges.digits import YES_OR_NO, Digits
from game.challenges.kind import Kind, NoCodeError, Score
from game.rivals.duel import deal
from game.rivals.thinking import Thought
from game.rules.core import SetupError
from game.rules.duel import (
    RULES,
    Adjust,
    Contest,
    Course,
    Deal,
    Duel,
    Ending,
    Faces,
    Handicap,
    Mode,
    RoundResult,
    Setup,
    TakeHint,
    Wait,
    rounds_won,
)
from game.rules.duel.setup import HANDS, MAX_CARDS, MIN_LENGTHS, PINS
from game.rules.duel.stars import stars_won
from game.speech import figure, tr, tr_n
from game.storage import AnySitting, standard_cubes
from game.storage.matches.games.duel import daily_ms
from game.storage.matches.new_duel import duel_setup
from game.words import ENGLISH_WORDS, Language, Referee, language_of, shipped_themes, word_languages

_CARDS = range(1, MAX_CARDS + 1)
_FACES = (Faces.TURN, Faces.FIXED, Faces.REROLL)
_COURSES = (Course.MATCH, Course.DAILY, Course.CLIMB)
_LANGUAGE_NUMBERS = range(1000)
_HIGHEST_CLIMB = 20
"""A Climb has no set length, so this many of its deals go into the fingerprint."""


def _put_setup(digits: Digits, setup: Setup) -> None:
    pack, mode, hand = sorted(shipped_themes()), setup.mode, setup.handicaps[0]
    language = language_of(setup.language)
    if setup.cubes != standard_cubes(language):
        raise NoCodeError(tr("This game has no code, because it was played with your own cubes."))
    if not set(setup.themes) <= set(pack) & shipped_themes(language).keys():
        raise NoCodeError(tr("This game has no code, because it has a theme of your own."))
    if list(setup.themes) != sorted(set(setup.themes)):
        raise NoCodeError(tr("This game has no code, because its themes were put in an order."))
    digits.put(mode.faces, _FACES)
    digits.put(setup.course, _COURSES)
    digits.put(setup.cards, _CARDS)
    digits.put(hand.min_length, MIN_LENGTHS)
    digits.put(hand.hand, HANDS)
    digits.put(hand.pins, PINS)
    for flag in (mode.themed, mode.rhymes, mode.every_pair, hand.familiar_only, hand.hints):
        digits.put(flag, YES_OR_NO)
    for flag in (hand.forgiven, setup.by_stars, setup.fresh_words):
        digits.put(flag, YES_OR_NO)
    for theme in pack if mode.themed else ():
        digits.put(theme not in setup.themes, YES_OR_NO)
    digits.put(language.number, _LANGUAGE_NUMBERS)


def _take_language(digits: Digits) -> Language:
    number = digits.take(_LANGUAGE_NUMBERS)
    for language in word_languages().values():
        if language.number == number:
            return language
    raise SetupError(number)  # The caller tells the player that the sender has other words.


def _referee(setup: Setup) -> Referee:
    return Referee(language=language_of(setup.language))


def _take_setup(digits: Digits) -> Setup:
    faces, course, cards = digits.take(_FACES), digits.take(_COURSES), digits.take(_CARDS)
    min_length, cubes, pins = digits.take(MIN_LENGTHS), digits.take(HANDS), digits.take(PINS)
    themed, rhymes, every_pair, familiar, hints = (digits.take(YES_OR_NO) for _ in range(5))
    forgiven, by_stars, fresh_words = (digits.take(YES_OR_NO) for _ in range(3))
    pack = sorted(shipped_themes()) if themed else []
    themes = [theme for theme in pack if not digits.take(YES_OR_NO)]
    language = _take_language(digits)
    return duel_setup(
        Mode(faces, themed, rhymes, every_pair),
        themes,
        language=language,
        handicaps=(Handicap(min_length, familiar, cubes, pins, hints, forgiven), Handicap()),
        cards=cards,
        contest=Contest.PRACTICE,
        course=course,
        fresh_words=fresh_words,
        by_stars=by_stars,
    )


def _hands_in(setup: Setup) -> int:
    return {Course.CLIMB: _HIGHEST_CLIMB, Course.DAILY: setup.hands}.get(setup.course, setup.cards)


def _dealt(setup: Setup, seed: int) -> Thought[str]:
    """The player's hand in each round, if every round is won and none is dealt again."""
    state, referee, hands = Duel(setup, seed), _referee(setup), []
    for _ in range(_hands_in(setup)):
        dealt = yield from deal(state, referee)
        hands.append(_hand_of(dealt))
        state = RULES.apply(state, dealt)
        won = replace(state.current, result=RoundResult(Ending.BANANAS, winner=0))
        state = replace(state, rounds=(*state.rounds, won), round=None)
    return " ".join(hands)


def _hand_of(dealt: Deal) -> str:
    return f"{dealt.cubes[0]} {dealt.rolled[0]} {dealt.pinned[0]} {dealt.theme}"


def _check_dealt(sitting: AnySitting) -> Thought[None]:
    """The dealer heeds house words, which a friend does not have."""
    match, referee = sitting.match, _referee(sitting.match.setup)
    if any(isinstance(move, Adjust) for move in match.moves):
        raise NoCodeError(tr("This game has no code, because its hand was changed on the way."))
    for state, move in zip(match.replay(), match.moves, strict=False):
        if isinstance(move, Deal) and _hand_of(move) != _hand_of((yield from deal(state, referee))):
            raise NoCodeError(
                tr("This game has no code, because it was dealt with words that a friend lacks.")
            )


def _score(sitting: AnySitting) -> Score:
    state, moves = sitting.match.state, sitting.match.moves
    referee = _referee(state.setup)
    points = rounds_won(state.rounds, 0)
    if state.setup.by_stars:
        points = sum(map(stars_won, state.rounds))
    # The time comes from the moves, so that hands which were dealt again or given up count too.
    ms = sum(move.ms for move in moves if isinstance(move, Wait))
    if state.setup.course is Course.DAILY:  # No hand is dealt again, and rhymes take time off.
        ms = daily_ms(state.rounds)
    words = (word for past in state.rounds for word in past.winning_words(0))
    hinted = any(isinstance(move, TakeHint) for move in moves)
    return Score(points, ms // 100, hinted or state.overruled or any(map(referee.refusal, words)))


def _merit(setup: Setup, score: Score) -> tuple[int, ...]:
    if setup.by_stars:  # A hint has cost its stars already.
        return (score.points,)
    if setup.course is Course.CLIMB:
        return not score.helped, score.points
    is_done = setup.course is Course.MATCH or score.points >= setup.hands
    return is_done, not score.helped, 0 if is_done else score.points, -score.against


def _describe_setup(setup: Setup) -> str:
    language, task = language_of(setup.language), _describe_task(setup)
    return task if language == ENGLISH_WORDS else f"{task} ({language.name})"


def _describe_task(setup: Setup) -> str:
    if setup.course is Course.CLIMB:
        return tr("The Climb")
    if setup.by_stars:
        task = tr_n("{count} hand for stars", "{count} hands for stars", setup.hands)
    elif setup.course is Course.DAILY:
        task = tr_n(
            "{count} hand against the clock", "{count} hands against the clock", setup.hands
        )
    else:
        task = tr_n(
            "{count} card against the clock", "{count} cards against the clock", setup.cards
        )
    return f"{setup.mode.name}, {task}"


def _describe_score(setup: Setup, score: Score) -> str:
    if setup.by_stars:
        return tr_n("{count} star", "{count} stars", score.points)
    if setup.course is Course.CLIMB:
        return tr_n("{count} grid", "{count} grids", score.points)
    minutes, tenths = divmod(score.against, 600)
    time = f"{minutes}:{figure(tenths / 10, 1):0>4}"
    if setup.course is Course.DAILY and score.points < setup.hands:
        return tr_n("{count} grid in {time}", "{count} grids in {time}", score.points, time=time)
    return time


KIND = Kind(
    rules=RULES,
    put_setup=_put_setup,
    take_setup=_take_setup,
    points=range(100),
    against=range(2 * 60 * 60 * 10),
    dealt=_dealt,
    check_dealt=_check_dealt,
    score=_score,
    merit=_merit,
    describe_setup=_describe_setup,
    describe_score=_describe_score,
)
