"""What storage knows of Duel."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from game.paths import ENGLISH
from game.rules.core import SEATS, Seat, SetupError
from game.rules.duel import (
    HAND,
    MODE_NAMES,
    RULES,
    Contest,
    Course,
    Duel,
    Handicap,
    Move,
    Round,
    Settle,
    Setup,
    Wait,
    stars_won,
)
from game.speech import spoken_language, to_tr, tr
from game.storage.cube_sets import standard_cubes, suit
from game.storage.matches.games.adapter import Adapter, AnyMatch
from game.storage.matches.result import WORD, HandTime, Mark, Result
from game.storage.sitting import DEVICES, AnySitting, computers
from game.storage.text import ContentError, quoted
from game.words import language_of, word_languages

CLIMB = "climb"
"""The mode of a Climb, and the kind of mark whose value is the grids that one came to.

The key of that mark is the id of the language.
"""
FASTEST = "fastest"
"""The kind of mark whose key is a `time_key`, and whose value is milliseconds."""
BEATEN = "beaten"
"""The kind of mark whose key is a bird of the Pecking Order. Its value is 1 for a win unaided."""
MEDAL_STARS = {"gold": 9, "silver": 7, "bronze": 5}
MEDAL_MS = {"gold": 150_000, "silver": 270_000, "bronze": 480_000}

_OWN_CUBES = "own-cubes"
_NAMES = {**MODE_NAMES, CLIMB: to_tr("The Climb"), _OWN_CUBES: to_tr("own cubes")}
# English: format 2 stored these very words.
_NAMES_IN_FORMAT_2 = {
    "Classic": "classic",
    "Themed": "themed",
    "You Get What You Get": "as-rolled",
    "Rollin'": "rollin",
    "Rhyme Time": "rhyme",
    "House rules": "house",
    "The Climb": CLIMB,
    "own cubes": _OWN_CUBES,
}
_RHYME_MS = 10_000


def mode_of(setup: Setup) -> str:
    """The id that a match's best times are kept under."""
    mode = setup.mode.id
    if setup.course is Course.CLIMB:
        mode = CLIMB
    elif sorted(setup.cubes) != sorted(standard_cubes(language_of(setup.language))):
        mode += f",{_OWN_CUBES}"
    return in_language(mode, setup.language)


def in_language(mode: str, language: str) -> str:
    """An id such as `classic,es`. English's have no language, as in the earlier formats."""
    return mode if language == ENGLISH else f"{mode},{language}"


def name_of_mode(mode: str) -> str:
    """It names the language of the words only if that is not the screens' own."""
    parts, languages = mode.split(","), word_languages()
    language = parts.pop() if parts[-1] in languages else ENGLISH
    names = [tr(_NAMES[part]) if part in _NAMES else part for part in parts]
    if language != spoken_language():
        names.append(languages[language].name)
    return ", ".join(names)


def time_key(mode: str, hand: int = HAND, pins: int = 0) -> str:
    return f"{mode}/{hand}/{pins}"


def name_of_time(key: str) -> str:
    """A `time_key` as a player would read it, such as "Classic, 3 pins"."""
    mode, hand, pins = key.rsplit("/", 2)
    with suppress(SetupError):  # An imported result may name a hand that there cannot be.
        if (handicap := Handicap(hand=int(hand), pins=int(pins))).on_the_ladder:
            return f"{name_of_mode(mode)}, {handicap.rung_name}"
    return name_of_mode(mode)


def fastest_rounds(rounds: Iterable[Round]) -> dict[tuple[Seat, int, int], int]:
    """The best time of each seat with each hand, by the seat, its cubes and its pins."""
    times: dict[tuple[Seat, int, int], int] = {}
    for round_, seat in product(rounds, SEATS):
        if round_.is_unaided_win(seat) and round_.result and round_.result.caller == seat:
            key = seat, round_.rung(seat).hand, round_.rung(seat).pins
            times[key] = min(round_.ms, times.get(key, round_.ms))
    return times


def daily_ms(rounds: Sequence[Round]) -> int:
    """The time that a daily is judged by: each pair of rhyming words takes some off."""
    return sum(max(0, r.ms - _RHYME_MS * (r.result.bonus if r.result else 0)) for r in rounds)


def medal(sitting: AnySitting) -> str:
    """The medal that a daily earned, or "". There is none for a deal that was seen before."""
    state: Duel = sitting.match.state
    if sitting.seen or not (sitting.daily and state.is_over and state.setup.course is Course.DAILY):
        return ""
    if state.setup.by_stars:
        stars = sum(map(stars_won, state.rounds))
        return next((name for name, least in MEDAL_STARS.items() if stars >= least), "")
    if not all(round_.is_unaided_win(0) for round_ in state.rounds):
        return ""
    return next((name for name, ms in MEDAL_MS.items() if daily_ms(state.rounds) <= ms), "")


def _language(setup: Setup) -> str:
    language = word_languages().get(setup.language)
    if not language or not suit(setup.cubes, language):
        cause = tr("this game lacks the language {name}", name=quoted(setup.language))
        raise ContentError(cause)
    return language.id


def _scores(state: Duel) -> tuple[int, int]:
    """A round counts from the moment that it is won, before the table accepts its result."""
    won = state.round.result.cards if state.round and state.round.result else (0, 0)
    return state.cards[0] + won[0], state.cards[1] + won[1]


def _ended(match: AnyMatch) -> AnyMatch | None:
    if match.state.round and match.state.round.result:
        match = match.branch()
        match.play(Settle())
    return match if match.is_over else None


def _facts(sitting: AnySitting) -> dict[str, Any]:
    state: Duel = sitting.match.state
    words: tuple[list[str], ...] = ([], [])
    for round_, seat in product(state.rounds, SEATS):
        if round_.is_unaided_win(seat):
            words[seat].extend(round_.winning_words(seat))
    by_stars = state.setup.by_stars
    times = {} if by_stars else fastest_rounds(state.rounds)
    return {
        "mode": mode_of(state.setup),
        "language": state.setup.language,
        "scores": state.cards,
        "winner": state.winner,
        "overruled": state.overruled,
        "best_ms": tuple(times.get((seat, HAND, 0)) for seat in SEATS),
        "hand_times": tuple(HandTime(*k, ms) for k, ms in times.items() if k[1:] != (HAND, 0)),
        "longest_words": tuple(max(each, key=len, default="") for each in words),
        "words": tuple(tuple(dict.fromkeys(each)) for each in words),
        "medal": medal(sitting),
        "stars": sum(map(stars_won, state.rounds)) if by_stars else None,
        "rival_bird": state.setup.rival,
        "hinted": any(board.hinted for past in state.rounds for board in past.boards),
    }


def _marks(result: Result, seat: Seat, first_go: bool) -> Iterator[Mark]:
    """A deal that one has played before sets no record on the ladder, as its grids are known."""
    language = word_languages().get(result.language)
    for word in filter(None, {*result.words[seat], result.longest_words[seat]}):
        yield Mark(WORD, word, (language and language.lexicon.level(word)) or 0)
    if result.rival_bird and result.winner == seat:
        is_unaided = first_go and not (result.hinted or result.overruled)
        yield Mark(BEATEN, result.rival_bird, 1 if is_unaided else 0)
    if result.mode == in_language(CLIMB, result.language):
        if result.complete and first_go and not result.overruled:
            yield Mark(CLIMB, result.language, result.scores[seat])
        return
    if (ms := result.best_ms[seat]) is not None:
        yield Mark(FASTEST, time_key(result.mode), ms)
    for time in result.hand_times:
        if time.seat == seat and first_go:
            yield Mark(FASTEST, time_key(result.mode, time.hand, time.pins), time.ms)


def _mode_from_name(result: Result) -> str:
    return ",".join(_NAMES_IN_FORMAT_2.get(part, part) for part in result.mode.split(", "))


ADAPTER = Adapter(
    rules=RULES,
    setup_type=Setup,
    move_type=Move,
    seats=(*DEVICES, *computers("easy", "normal", "hard", "expert")),
    players_in=lambda setup: 1 if setup.contest is Contest.PRACTICE else 2,
    scores=_scores,
    movers=lambda match: (move.seat for move in match.moves if hasattr(move, "seat")),
    ended=_ended,
    waited_ms=lambda move: move.ms if isinstance(move, Wait) else None,
    facts=_facts,
    marks=_marks,
    mode_name=lambda result: name_of_mode(result.mode),
    mode_from_name=_mode_from_name,
    language=_language,
)
