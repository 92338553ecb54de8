"""A made-up language that puts every translated text in brackets, so that the rest stands out."""

import re
from collections.abc import Iterable
from gettext import NullTranslations

_OPEN, _CLOSE = (
    "\N{LEFT-POINTING DOUBLE ANGLE QUOTATION MARK}",
    "\N{RIGHT-POINTING DOUBLE ANGLE QUOTATION MARK}",
)


class Pseudo(NullTranslations):
    """A placeholder is left outside the brackets, so that what fills it is checked too."""

    def gettext(self, message: str) -> str:
        return re.sub(r"\{[^{}]*\}|([^{}]*[^\W\d_][^{}]*)", _bracketed, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)


def _bracketed(found: re.Match[str]) -> str:
    return f"{_OPEN}{found[1]}{_CLOSE}" if found[1] else found[0]


def untranslated(text: str, allowed: Iterable[str]) -> str:
    """The words of a text that did not pass through a translation.

    Words in capitals are those of Duel's grids, which are in the match's language.
    """
    rest = re.sub(f"{_OPEN}[^{_CLOSE}]*{_CLOSE}", " ", text)
    for each in sorted(allowed, key=len, reverse=True):
        rest = rest.replace(each, " ")
    return " ".join(word for word in re.findall(r"[^\W\d_]{2,}", rest) if not word.isupper())
