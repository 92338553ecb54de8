"""What is wrong with a line that is not TOML, and how to mend it, in a player's words."""

import re
from collections.abc import Iterator

from game.storage.text import ContentError, quoted

_TEXT = re.compile(r'"(?:[^"\\]|\\.)*"|' + r"(?<!\w)'[^']*'")
_BARE = re.compile(r"(\w{1,20})\s*=\s*(?!true\b|false\b)([^\W\d][^,}\]#]*)")
_EXAMPLES = {
    "faces": "faces = [4, 5, 6]",
    "action": 'action = ["flip red", "+1 blue"]',
    "dice": 'dice = ["red", "blue"]',
    "stars": "stars = [8, 16]",
}
_SCORE = '{ count = "run", dice = "red", points = 2 }'
# Each pattern is sought in a line whose quoted text has been emptied. The first match is reported.
_SLIPS = (
    (r"^\s*\[\w+\]\s*$|^\s*\[\[\w+\]?\s*$", "a heading has two brackets each side, as [[bird]]"),
    (r"^\s*(//|;|--|/\*)", "a note of your own must begin with #"),
    (r"(^|[{,])\s*\w+\s*:", 'write = where there is a colon, as name = "Robin"'),
    (
        r"faces\s*=\s*\[?[^\]}]*\d\s*(-|\u2013|\.\.|to)\s*\d",
        "list every face, as faces = [4, 5, 6]",
    ),
    (r"faces\s*=\s*[\d(]", "a list needs square brackets, as faces = [4, 5, 6]"),
    (
        r'=\s*(\(\s*)?""\s*,\s*""(?!\s*=)',
        'a list needs square brackets, as ["flip red", "+1 blue"]',
    ),
    (r"=\s*\d+,\d+\s*([,}]|$)", "a number must be whole, with no comma in it"),
    (r"[=\[,]\s*0\d", "write a number without a 0 in front"),
    (r"\w\s*=\s*([,}]|$)", "something must follow the ="),
    (r'("")\s*""|\[[^\]]*\d\s+\d|[\d"\]}]\s+\w+\s*=|;', "a comma is missing between two items"),
    (r"=\s*\d+\s*[^\W\d]", "write the number alone, with no word after it"),
    (r",\s*,|,\s*}|=[^\[{]*,\s*$", "there is one comma too many"),
    (r"\{[^}]*$", f"all from {{ to }} must stand on one line, as {_SCORE}"),
)


def mistake_in(lines: list[str], number: int, complaint: str) -> ContentError:
    """Explain the `complaint` that the TOML parser made about line `number`."""
    if opened := _unclosed_list(lines, number):
        return ContentError("a list is opened with [ but never closed with ]", opened)
    line = lines[number - 1].strip()
    fallback = f'{quoted(line)} is not understood: a line should look like name = "Robin"'
    return ContentError(next(_causes(line, complaint), fallback), number)


def _causes(line: str, complaint: str) -> Iterator[str]:
    bare = _emptied(line)
    if re.search("overwrite|Duplicate", complaint) and not line.startswith("["):
        yield "this is given twice: is the heading of a new card, such as [[bird]], missing?"
    if re.search("Unescaped|hex value|Unicode", complaint):
        yield "a \\ in text must be written twice"
    if '"' in bare.replace('""', ""):
        yield "a quotation mark is missing: text needs one at each end"
    if re.search(r'""\w[^=,]*""', bare):
        yield "use 'single' quotation marks inside text, not double ones"
    if (found := _BARE.search(bare)) and found[1].lower() in ("points", "corner"):
        yield f"{found[1]} should be a whole number, in digits"
    elif found and found[1].lower() not in ("action", "faces"):
        yield f"text needs quotation marks, as {found[1]} = {quoted(found[2].strip())}"
    if re.search(r"^action\s*=\s*[^\s\[\"(]|^action\s*=\s*\[[^\]]*[a-z]", bare, re.IGNORECASE):
        yield f"each step needs quotation marks, as {_EXAMPLES['action']}"
    yield from (cause for pattern, cause in _SLIPS if re.search(pattern, bare, re.IGNORECASE))
    for key, example in _EXAMPLES.items():
        if re.search(rf"\b{key}\s*=\s*\[(?![\d\s,\"]*\])", bare, re.IGNORECASE):
            yield f"this list should look like {example}"
    if "Unclosed array" in complaint:
        yield "a comma is missing at the end of the line before"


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
