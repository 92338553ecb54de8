"""The words in which people say that a word is allowed or refused."""

import re
from enum import IntEnum, auto

from game.words.spelling import plain_spelling

_ALLOW = re.compile(r"allow(s|ed)?|accept(s|ed)?")
_REFUSE = re.compile(r"refuse[sd]?|ban|banned|reject(s|ed)?|disallow(s|ed)?")
# These may also name a theme, such as Forbidden Forest, so they count only in plain company.
_ALSO_ALLOW = re.compile(
    r"permitted|(allow|white)list|permitir|permitidas|aceptar|autoriser|autorises|accepter"
)
_ALSO_REFUSE = re.compile(
    r"forbid(den)?|deny|denied|blocked|excluded?|prohibited|veto(ed)?|unacceptable|refusals"
    r"|(ban|black|block|deny)list"
    r"|rechazar|rechazadas|prohibir|prohibidas|refuser|interdire|interdits"
)
_NOT = re.compile(r"not?|non|never|dont|cant|cannot|wont|isnt|arent|doesnt")
_YES = re.compile(r"y|yes|true|1|in|keep|add|pass|ok|okay|fine|good|valid|legal")
_NO = re.compile(
    r"n|no|nope|false|0|out|drop|remove|fail|never|bad|invalid|illegal"
    r"|not (ok|okay|valid|legal|fine)"
)
_TURNING_DOWN = re.compile(
    r"\b(bad|illegal|invalid) words|\b(not|dont|doesnt|cant|cannot|never) (count|use|play|these)\b"
)
_PADDING = re.compile(
    r"words?|list|house|we|i|our|my|the|these|this|it|to|do|have|is|are|be|will|that|also|please"
    r"|extra|following|and|or|longer|any|more|palabras|mots|\d+"
)


class Ruling(IntEnum):
    """Where two notes rule on one word, the later of these wins."""

    THEME = auto()
    ALLOW = auto()
    UNCLEAR = auto()
    """The word is a house word, but the file does not say whether to allow or refuse it."""
    REFUSE = auto()

    def doubted(self) -> "Ruling":
        """A doubt can stop a word from being allowed, but never from being refused."""
        return Ruling.UNCLEAR if self is Ruling.ALLOW else self


def ruling_in(label: str) -> Ruling | None:
    """What a file's name, a title or a heading says of the words under it."""
    words = _words(label)
    plain = _is_plain(words)
    allows = any(_ALLOW.fullmatch(w) or (plain and _ALSO_ALLOW.fullmatch(w)) for w in words)
    refuses = any(_REFUSE.fullmatch(w) or (plain and _ALSO_REFUSE.fullmatch(w)) for w in words)
    negated = is_negative(label)
    if refuses:
        return Ruling.UNCLEAR if allows or negated else Ruling.REFUSE
    if allows or re.search(r"\bhouse ?words\b", " ".join(words)):
        return Ruling.REFUSE if negated else Ruling.ALLOW
    return None


def plain_ruling(text: str) -> Ruling | None:
    """As `ruling_in`, for text that says nothing else, such as "Words we don't allow"."""
    return ruling_in(text) if _is_plain(_words(text)) else None


def yes_or_no(text: str) -> bool | None:
    said = " ".join(_words(text))
    return True if _YES.fullmatch(said) else False if _NO.fullmatch(said) else None


def is_verdict(text: str) -> bool:
    return bool(plain_ruling(text)) or yes_or_no(text) is not None


def sounds_like_refusal(text: str) -> bool:
    """Whether this, found among words to allow, might be turning some of them down."""
    words = _words(text)
    opening = " ".join(_words(text.partition(",")[0]))  # As in "no, we voted against it".
    if opening in ("not", "dont", "except") or (opening != "0" and _NO.fullmatch(opening)):
        return True
    if any(map(_ALSO_REFUSE.fullmatch, words)) or _TURNING_DOWN.search(" ".join(words)):
        return True
    return ruling_in(text) in (Ruling.REFUSE, Ruling.UNCLEAR)


def is_negative(text: str) -> bool:
    return any(map(_NOT.fullmatch, _words(text)))


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", plain_spelling(text).replace("'", ""))


def _is_plain(words: list[str]) -> bool:
    known = (_PADDING, _NOT, _ALLOW, _REFUSE, _ALSO_ALLOW, _ALSO_REFUSE)
    return all(any(kind.fullmatch(word) for kind in known) for word in words)
