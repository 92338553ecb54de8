"""A challenge and the score to beat, as a code that can be pasted or typed.

A code is one number, written in Crockford's base 32 in groups of four. Its last group is a
checksum, and its lowest digit is the version. Those two never move, so any release can tell a slip
of the finger from a code that is newer than itself. Next comes a fingerprint of the deal.
"""

import re
import zlib
from typing import NamedTuple

from game.challenges.catalogue import GAMES, kind_of, score_of
from game.challenges.digits import YES_OR_NO, Digits
from game.challenges.kind import Challenge, NoCodeError, Score
from game.rivals.thinking import Thought
from game.rules.core import MAX_SEED, SetupError
from game.speech import to_tr, tr
from game.storage import AnySitting
from game.storage.sitting import MIGRATION

VERSION = 1
LONGEST = 39
"""Eight groups of four, with their dashes."""

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_GROUP, _SHORTEST = 4, 20
_VERSIONS, _FINGERPRINTS, _SEEDS = range(16), range(2**16), range(MAX_SEED + 1)
# Groups may be parted by a dash of any kind, as messaging programs change them, or by spaces.
_DASH = r"[-\u2010-\u2015\u2212]"
_DASHED = re.compile(rf"[0-9A-Z]+(?:\s*{_DASH}\s*[0-9A-Z]+){{3,}}")
_NOT_A_DIGIT = re.compile(rf"{_DASH}|\s")

MISTYPED = to_tr("That code has a slip in it. Check each character against the message.")
NEWER = to_tr("That code is from a newer version of the game. Update this one to play it.")
DEALS_OTHERWISE = to_tr(
    "That code would deal another game here, as its version of the game has other words or cards."
)
NOT_FOUND = to_tr("There is no challenge code in that text.")


class Dare(NamedTuple):
    """All that a code holds."""

    challenge: Challenge
    score: Score
    fingerprint: int


def can_have_code(sitting: AnySitting) -> bool:
    """Every finished game for one person can, but a stop of Migration."""
    is_stop = sitting.occasion is not None and sitting.occasion.kind == MIGRATION
    is_alone = len(sitting.players) == len(sitting.people) == 1
    return sitting.match.is_over and is_alone and not is_stop


def dare_of(sitting: AnySitting) -> Thought[Dare]:
    """A finished game as a dare. Raises `NoCodeError` if a friend could not play the same one."""
    challenge = Challenge.of(sitting)
    kind = kind_of(challenge.game)
    kind.put_setup(Digits(), challenge.setup)
    yield from kind.check_dealt(sitting)
    return Dare(challenge, score_of(sitting), (yield from fingerprint(challenge)))


def fingerprint(challenge: Challenge) -> Thought[int]:
    dealt = yield from kind_of(challenge.game).dealt(challenge.setup, challenge.seed)
    return zlib.crc32(dealt.encode()) % len(_FINGERPRINTS)


def check_deal(dare: Dare) -> Thought[None]:
    """Raises `NoCodeError` unless the challenge deals here as it did for whoever sent it."""
    if (yield from fingerprint(dare.challenge)) != dare.fingerprint:
        raise NoCodeError(tr(DEALS_OTHERWISE))


def write(dare: Dare, version: int = VERSION) -> str:
    (game, setup, seed), score, digits = dare.challenge, dare.score, Digits()
    kind = kind_of(game)
    digits.put(version, _VERSIONS)
    digits.put(dare.fingerprint, _FINGERPRINTS)
    digits.put(game, GAMES)
    digits.put(seed, _SEEDS)
    digits.put(_within(score.points, kind.points), kind.points)
    digits.put(_within(score.against, kind.against), kind.against)
    digits.put(score.helped, YES_OR_NO)
    digits.put(score.seen, YES_OR_NO)
    kind.put_setup(digits, setup)
    body = _in_base_32(digits.number)
    text = body + _checksum(body)
    return "-".join(text[start : start + _GROUP] for start in range(0, len(text), _GROUP))


def read(text: str) -> Dare:
    """Find a code in a whole message, or read one as it was typed. Raises `NoCodeError`."""
    text = text.upper()
    found = [*_DASHED.findall(text), *text.splitlines(), *text.split()]
    bare = [_NOT_A_DIGIT.sub("", each).translate(_LOOKALIKES) for each in found]
    for code in bare:
        body, checksum = code[:-_GROUP], code[-_GROUP:]
        if len(code) >= _SHORTEST and set(code) <= set(_ALPHABET) and _checksum(body) == checksum:
            return _unpacked(sum(_ALPHABET.index(one) * 32**at for at, one in enumerate(body)))
    # A sentence has no digits, but a code has almost always.
    is_like_a_code = re.compile(r"(?=.*\d)[0-9A-Z]{12,}")
    words = [*_DASHED.findall(text), text] if "\n" not in text.strip() else _DASHED.findall(text)
    if any(is_like_a_code.fullmatch(_NOT_A_DIGIT.sub("", each)) for each in words):
        raise NoCodeError(tr(MISTYPED))
    raise NoCodeError(tr(NOT_FOUND))


def _unpacked(number: int) -> Dare:
    digits = Digits(number)
    if digits.take(_VERSIONS) != VERSION:
        raise NoCodeError(tr(NEWER))
    mark, game, seed = digits.take(_FINGERPRINTS), digits.take(GAMES), digits.take(_SEEDS)
    kind = kind_of(game)
    points, against = digits.take(kind.points), digits.take(kind.against)
    score = Score(points, against, digits.take(YES_OR_NO), digits.take(YES_OR_NO))
    try:
        setup = kind.take_setup(digits)
    except SetupError as error:
        raise NoCodeError(tr(DEALS_OTHERWISE)) from error
    if digits.number:  # The sender's game has more themes than this one, for instance.
        raise NoCodeError(tr(DEALS_OTHERWISE))
    return Dare(Challenge(game, setup, seed), score, mark)


def _within(value: int, values: range) -> int:
    return max(values[0], min(value, values[-1]))


def _in_base_32(number: int) -> str:
    """The lowest digit comes first, and the last group is filled up with zeros."""
    text = ""
    while number or len(text) % _GROUP or len(text) < _SHORTEST - _GROUP:
        number, digit = divmod(number, len(_ALPHABET))
        text += _ALPHABET[digit]
    return text


def _checksum(body: str) -> str:
    return _in_base_32(zlib.crc32(body.encode()))[:_GROUP]
