"""What is wrong with a line that is not TOML, and how to mend it, in a player's words."""

import re
from collections.abc import Iterator

from game.speech import to_tr, tr
from game.storage.text import ContentError, quoted

_TEXT = re.compile(r'"(?:[^"\\]|\\.)*"|' + r"(?<!\w)'[^']*'")
_BARE = re.compile(r"(\w{1,20})\s*=\s*(?!true\b|false\b)([^\W\d][^,}\]#]*)")
_EXAMPLES = {
    "faces": "faces = [4, 5, 6]",
    "action": 'action = ["flip red", "+1 blue"]',
    "dice": 'dice = ["red", "blue"]',
    "stars": "stars = [8, 16]",
}
# Each pattern is sought in a line whose quoted text has been emptied. The first match is reported.
_SLIPS = (
    (
        r"^\s*\[\w+\]\s*$|^\s*\[\[\w+\]?\s*$",
        to_tr("a heading has two brackets each side, as [[bird]]"),
    ),
    (r"^\s*(//|;|--|/\*)", to_tr("a note of your own must begin with #")),
    (r"(^|[{,])\s*\w+\s*:", to_tr('write = where there is a colon, as name = "Robin"')),
    (
        r"faces\s*=\s*\[?[^\]}]*\d\s*(-|\u2013|\.\.|to)\s*\d",
        to_tr("list every face, as faces = [4, 5, 6]"),
    ),
    (r"faces\s*=\s*[\d(]", to_tr("a list needs square brackets, as faces = [4, 5, 6]")),
    (
        r'=\s*(\(\s*)?""\s*,\s*""(?!\s*=)',
        to_tr('a list needs square brackets, as ["flip red", "+1 blue"]'),
    ),
    (r"=\s*\d+,\d+\s*([,}]|$)", to_tr("a number must be whole, with no comma in it")),
    (r"[=\[,]\s*0\d", to_tr("write a number without a 0 in front")),
    (r"\w\s*=\s*([,}]|$)", to_tr("something must follow the =")),
    (
        r'("")\s*""|\[[^\]]*\d\s+\d|[\d"\]}]\s+\w+\s*=|;',
        to_tr("a comma is missing between two items"),
    ),
    (r"=\s*\d+\s*[^\W\d]", to_tr("write the number alone, with no word after it")),
    (r",\s*,|,\s*}|=[^\[{]*,\s*$", to_tr("there is one comma too many")),
    (
        r"\{[^}]*$",
        to_tr(
            "all from {{ to }} must stand on one line, "
            'as {{ count = "run", dice = "red", points = 2 }}'
        ),
    ),
)


def mistake_in(lines: list[str], number: int, complaint: str) -> ContentError:
    """Explain the `complaint` that the TOML parser made about line `number`."""
    if opened := _unclosed_list(lines, number):
        return ContentError(tr("a list is opened with [ but never closed with ]"), opened)
    line = lines[number - 1].strip()
    fallback = tr(
        '{text} is not understood: a line should look like name = "Robin"', text=quoted(line)
    )
    return ContentError(next(_causes(line, complaint), fallback), number)


def _causes(line: str, complaint: str) -> Iterator[str]:
    bare = _emptied(line)
    if re.search("overwrite|Duplicate", complaint) and not line.startswith("["):
        yield tr("this is given twice: is the heading of a new card, such as [[bird]], missing?")
    if re.search("hex value|Unescaped|Unicode", complaint):
        yield tr("a \\ in text must be written twice")
    if '"' in bare.replace('""', ""):
        yield tr("a quotation mark is missing: text needs one at each end")
    if re.search(r'""\w[^=,]*""', bare):
        yield tr("use 'single' quotation marks inside text, not double ones")
    if (found := _BARE.search(bare)) and found[1].lower() in ("points", "corner"):
        yield tr("{key} should be a whole number, in digits", key=found[1])
    elif found and found[1].lower() not in ("action", "faces"):
        yield tr(
            "text needs quotation marks, as {key} = {text}",
            key=found[1],
            text=quoted(found[2].strip()),
        )
    if re.search(r"^action\s*=\s*[^\s\[\"(]|^action\s*=\s*\[[^\]]*[a-z]", bare, re.IGNORECASE):
        yield tr("each step needs quotation marks, as {example}", example=_EXAMPLES["action"])
    yield from (tr(cause) for pattern, cause in _SLIPS if re.search(pattern, bare, re.IGNORECASE))
    for key, example in _EXAMPLES.items():
        if re.search(rf"\b{key}\s*=\s*\[(?![\d\s,\"]*\])", bare, re.IGNORECASE):
            yield tr("this list should look like {example}", example=example)
    if "Unclosed array" in complaint:  # English: the parser says so.
        yield tr("a comma is missing at the end of the line before")


def _unclosed_list(lines: list[str], number: int) -> int | None:
    """The line that opened a list, if the parser has run on from it into another key or card."""
    opened: list[int] = []
    for at, line in enumerate(lines[: number - 1], 1):
        for mark in re.findall(r"[\[\]]", _emptied(line)):
            opened = [*opened, at] if mark == "[" else opened[:-1]
    moved_on = re.match(r"\s*(\w+\s*=|\[\[|$)", lines[number - 1])
    return opened[-1] if opened and moved_on else None


def _emptied(line: str) -> str:
    return _TEXT.sub('""', line).partition("#")[0]
