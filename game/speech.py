"""The language that the game speaks to players, through `gettext`.

Every text for players is written in English, as a whole sentence with named placeholders, and
passes through one of these functions when it is shown. Until `speak` is called they give the
English back, which is why the command line stays English.
"""

import re
from collections.abc import Sequence
from gettext import NullTranslations

_translations = NullTranslations()
_I_SOUND = re.compile(r"\W*h?[ií](?![aeoáéó])", re.IGNORECASE)
_O_SOUND = re.compile(r"\W*(h?[oó]|8|11\b)", re.IGNORECASE)
"""Spanish changes its "and" and its "or" before these sounds, as in "7 u 8" for "siete u ocho"."""


def speak(translations: NullTranslations) -> None:
    global _translations
    _translations = translations


def spoken_language() -> str:
    return _translations.info().get("language", "en")


def tr(message: str, /, **values: object) -> str:
    """The message in the players' language, with its `{placeholders}` filled in."""
    return _translations.gettext(message).format(**values) if message else ""


def tr_n(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `tr`, in the form that suits a count. The message has the count as `{count}`."""
    return _translations.ngettext(one, many, abs(count)).format(count=figure(count), **values)


def tr_in(context: str, message: str, /, **values: object) -> str:
    """Like `tr`, for a word whose translation depends on where it stands."""
    return _translations.pgettext(context, message).format(**values)


def to_tr(message: str) -> str:
    """Mark a constant for translation. It is passed to `tr` later, once the language is known."""
    return message


def to_tr_in(context: str, message: str) -> str:
    """Like `to_tr`, for a constant that is later translated in a context."""
    return message


def tr_content(text: str) -> str:
    """A name or a line from a deck, a route or another data file. Only ours have translations."""
    return _translations.pgettext("content", text) if text else ""


def figure(number: float, places: int = 0) -> str:
    """A number, with the language's own marks for thousands and for decimals."""
    marks = {ord(","): tr_in("thousands", ","), ord("."): tr_in("decimals", ".")}
    return f"{number:,.{places}f}".translate(marks)


def all_of(items: Sequence[str]) -> str:
    """A list such as "A, B and C"."""
    if len(items) < 2:
        return "".join(items)
    others, last = ", ".join(items[:-1]), items[-1]
    if _I_SOUND.match(last):
        return tr_in("before the sound of i", "{others} and {last}", others=others, last=last)
    return tr("{others} and {last}", others=others, last=last)


def any_of(items: Sequence[str]) -> str:
    """A list such as "A, B or C"."""
    if len(items) < 2:
        return "".join(items)
    others, last = ", ".join(items[:-1]), items[-1]
    if _O_SOUND.match(last):
        return tr_in("before the sound of o", "{others} or {last}", others=others, last=last)
    return tr("{others} or {last}", others=others, last=last)
