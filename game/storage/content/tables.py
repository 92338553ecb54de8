"""Tables of words: which columns hold the words, which rule on them, and which are notes."""

import re
from collections.abc import Iterator, Sequence

from game.storage.content.reading import SHORT_LIST, Line, Reading, is_prose, most
from game.storage.content.rulings import Ruling, plain_ruling, yes_or_no
from game.storage.content.typed_lists import is_number
from game.storage.text import quoted
from game.words import lexicon

_MAX_TITLE_ROWS = 4
_WORDS = re.compile(r"(the |house |theme |our |my )?(words?|terms?|entry|entries|english)( ?\d+)?")
_NOTES = re.compile(
    r"(name|item|note|remark|reason|comment|meaning|definition|description|example|clue|hint|translation"
    r"|count|score|point|length|letter|number|rank|level|type|kind|group|theme|topic|source|date"
    r"|ruling|verdict|action|corner|plural)s?|why|who|status|category|frequency|id|no|#|added( by)?"
    r"|part of speech|french|spanish|german|italian|dutch|portuguese|latin"
)
_RULING_NAMES = ("status", "ruling", "verdict")
_ADD_HEADER = 'add a first row such as "Word,Note"'
_CARDS = (
    "this looks like cards for Bandada, but a deck is a .toml file: "
    "copy the standard deck, and write your cards into it"
)


def by_header(lines: list[Line], reading: Reading) -> list[Line] | None:
    """The words of a table that has a header. None if there is no header."""
    wide = [at for at, line in enumerate(lines[: _MAX_TITLE_ROWS + 1]) if _is_wide(line)]
    if not wide:
        return None
    top = next((at for at in wide[:2] if _are_known(_names(lines[at]))), wide[0])
    header, body = lines[top], lines[top + 1 :]
    names = _names(header)
    if not _is_header(header, names, body[:SHORT_LIST], top):
        return None
    above = [line for line in lines[:top] if line.labelled or _is_only_words(line)]
    for line in lines[:top]:
        if line not in above:
            reading.remark(line.number, f"{quoted(max(line.cells))} is taken as the title")
    if len({"action", "score", "corner"} & {*names}) > 1:
        reading.doubt(header.number, _CARDS)
    body = [line for line in body if line.cells != header.cells]
    if body and body[-1].cells[0].lower() == "total" and any(map(is_number, body[-1].cells)):
        reading.remark(body.pop().number, "the total is left out")
    return [*above, *_Table(header, names, body, reading).words()]


def by_columns(lines: list[Line], reading: Reading, typed: bool) -> list[Line]:
    """With no header, lines are rows of words unless a column is plainly something else."""
    wide = [line for line in lines[:SHORT_LIST] if _is_wide(line)]
    if not wide:
        return lines
    width = min(SHORT_LIST, max(len(line.cells) for line in wide))
    columns = {at: cells for at in range(width) if (cells := _column(wide, at))}
    first, *others = [at for at, cells in columns.items() if not _are_numbers(cells)] or [0]
    is_house = any(line.ruling is not Ruling.THEME for line in wide)
    if others and all(map(plain_ruling, columns[first])) and (is_house or len(wide) > 1):
        return [_labelled(line, first) for line in lines]
    for at in others:
        if (
            _are_verdicts(columns[at], is_house)
            and len(columns[at]) * 2 > len(wide)
            and len(others) < 3
        ):
            said = f"{quoted(columns[at][0])} and those below it are taken as rulings"
            reading.remark(wide[0].number, said)
            return [_judged(line, first, at, None, reading) for line in lines]
    counted = any(at > first and at not in others and len(columns[at]) > 1 for at in columns)
    if counted or any(_are_notes(columns[at], len(wide), len(others)) for at in others):
        shown = _cell(wide[0], first + 1)
        reading.remark(
            wide[0].number, f"the columns from {quoted(shown)} on are left out, as notes"
        )
        return [_only(line, first) for line in lines]
    if len(others) == 1 and len(wide) > 1:
        pair = f"{quoted(columns[others[0]][0])} may be a word, or a note: {_ADD_HEADER}"
        if is_house and _may_explain(columns[first], columns[others[0]]):
            reading.doubt(wide[0].number, f"{pair}, or put one word on each line")
            return [_only(line, first) if line.ruling is Ruling.ALLOW else line for line in lines]
        if not typed:
            reading.remark(
                wide[0].number, f"both columns are taken as words: if not, {_ADD_HEADER}"
            )
    return lines


class _Table:
    def __init__(self, header: Line, names: list[str], body: list[Line], reading: Reading) -> None:
        self._header, self._names, self._body, self._reading = header, names, body, reading
        width = min(SHORT_LIST, max(len(line.cells) for line in (header, *body)))
        names += [""] * (width - len(names))
        sample = body[:SHORT_LIST]
        self._columns = {
            at: _column(sample, at) for at in range(width) if names[at] or _column(body, at)
        }
        self._ruled = {at: said for at in self._columns if (said := plain_ruling(names[at]))}
        self._named = [at for at in self._columns if _WORDS.fullmatch(names[at])]
        for at in self._named:
            self._ruled.pop(at, None)

    def words(self) -> Iterator[Line]:
        if self._ruled and not self._named and not self._verdicts():
            return self._side_by_side()
        plain = [at for at, cells in self._columns.items() if not _are_numbers(cells)]
        first = (self._named or [at for at in plain if at not in self._verdicts()] or [0])[0]
        verdicts = [at for at in sorted({*self._ruled, *self._verdicts()}) if at != first]
        if verdicts:
            return self._judged(first, verdicts)
        return self._listed(self._named or [first])

    def _verdicts(self) -> list[int]:
        return [
            at
            for at, cells in self._columns.items()
            if _are_verdicts(cells, at in self._ruled or self._header.ruling is not Ruling.THEME)
            and (at in self._ruled or not _are_numbers(cells))
        ]

    def _side_by_side(self) -> Iterator[Line]:
        """Read a table with a column for each ruling, headed like "Allow,Refuse"."""
        self._leave_out([*self._ruled], is_house=True)
        for line in self._body:
            if line.labelled or line.ruling is not self._header.ruling:  # Under a later heading.
                yield line
                continue
            for at, ruling in self._ruled.items():
                yield Line(line.number, (_cell(line, at),), ruling)

    def _judged(self, first: int, verdicts: list[int]) -> Iterator[Line]:
        """Read a table with a verdict beside each word, headed like "Word,Allowed"."""
        self._leave_out([first, *verdicts], is_house=False)
        asked = self._ruled.get(verdicts[0], Ruling.UNCLEAR)
        if len(verdicts) > 1:
            cause = 'more than one column rules on the words: keep one, such as "Allowed"'
            self._reading.doubt(self._header.number, cause)
            return (
                _only(line, first)._replace(ruling=line.ruling.doubted()) for line in self._body
            )
        return (_judged(line, first, verdicts[0], asked, self._reading) for line in self._body)

    def _listed(self, kept: list[int]) -> Iterator[Line]:
        allows = self._header.ruling is Ruling.ALLOW
        sure = self._leave_out(kept, is_house=allows and not self._named)
        for at, cells in self._columns.items():
            is_note = _NOTES.fullmatch(self._names[at]) and self._names[at] not in _RULING_NAMES
            if allows and at not in kept and not is_note and len(set(cells)) == 2:
                name = quoted(_cell(self._header, at))
                cause = f'the column {name} may rule on the words: call it "Allowed" or "Note"'
                self._reading.doubt(self._header.number, cause)
                sure = False
        for line in self._body:
            ruling = line.ruling if sure else line.ruling.doubted()
            yield _only(line, *kept)._replace(ruling=ruling)

    def _leave_out(self, kept: list[int], is_house: bool) -> bool:
        """Remark on the other columns. Returns whether they are surely just notes."""
        sure = True
        for at in self._columns:
            if at not in kept:
                name = quoted(_cell(self._header, at) or str(at + 1))
                if is_house and not _NOTES.fullmatch(self._names[at]):
                    cause = f'the column {name} is not clear: call it "Allow", "Refuse" or "Note"'
                    self._reading.doubt(self._header.number, cause)
                    sure = False
                else:
                    self._reading.remark(self._header.number, f"the column {name} is left out")
        return sure


def _names(header: Line) -> list[str]:
    return [cell.lower().strip(": ?") for cell in header.cells]


def _are_known(names: list[str]) -> bool:
    return all(_WORDS.fullmatch(n) or _NOTES.fullmatch(n) or plain_ruling(n) for n in names if n)


def _is_header(header: Line, names: list[str], body: list[Line], titles: int) -> bool:
    named = [name for name in names if name]
    has_columns = any(len(line.cells) > 1 for line in body)
    if _are_known(names):
        has_words = (bool(body) or len(named) == 2) and any(map(_WORDS.fullmatch, named))
        return has_columns or has_words or any(map(plain_ruling, named))
    if not has_columns:
        return False
    if any(len(line.cells) > len(names) for line in body) or any(map(is_number, named)):
        return False
    columns = [_column(body, at) for at, name in enumerate(names) if name]
    if any(map(_are_numbers, columns)) or (len(names) == 2 and names[0] == "word"):
        return True
    capitals = all(cell[0].isupper() for cell in header.cells if cell)
    if capitals and not titles and any(map(_WORDS.fullmatch, named)):
        return True
    return capitals and bool(columns[0]) and all(cell[0].islower() for cell in columns[0])


def _judged(line: Line, first: int, at: int, asked: Ruling | None, reading: Reading) -> Line:
    """Rule on a word by the verdict in column `at`. `asked` is what the header says yes means."""
    word, verdict = _cell(line, first), _cell(line, at)
    if asked is None:
        asked = Ruling.ALLOW if line.ruling is Ruling.ALLOW else Ruling.UNCLEAR
    ruling, answer = plain_ruling(verdict), yes_or_no(verdict)
    if not ruling and answer is not None and asked is not Ruling.UNCLEAR:
        ruling = Ruling.ALLOW if answer == (asked is Ruling.ALLOW) else Ruling.REFUSE
    if word and not ruling:
        said = f"{quoted(verdict)} beside {quoted(word)} is not clear"
        cause = said if verdict else f"{quoted(word)} has no ruling"
        reading.doubt(line.number, f'{cause}: write "allow" or "refuse"')
    return Line(line.number, (word,), ruling or line.ruling.doubted())


def _labelled(line: Line, first: int) -> Line:
    """Read a row whose first cell is its heading, such as "Refuse,qi,za"."""
    if not (_is_wide(line) and (ruling := plain_ruling(_cell(line, first)))):
        return line
    return Line(line.number, line.cells[first + 1 :], ruling, line.note, labelled=True)


def _only(line: Line, *kept: int) -> Line:
    if not _is_wide(line) and (line.labelled or line.noted or any(_cell(line, at) for at in kept)):
        return line
    notes = (cell for at, cell in enumerate(line.cells) if cell and at not in kept)
    cells = tuple(_cell(line, at) for at in kept)
    return Line(line.number, cells, line.ruling, "\n".join((*notes, line.note)).strip())


def _are_numbers(cells: Sequence[str]) -> bool:
    return most([is_number(cell) for cell in cells]) and set(cells) != {"0", "1"}


def _are_verdicts(cells: Sequence[str], is_house: bool) -> bool:
    return most([plain_ruling(c) or (is_house and yes_or_no(c) is not None) for c in cells])


def _are_notes(cells: Sequence[str], rows: int, columns: int) -> bool:
    if rows < 2 and columns > 1:
        return False
    if len(cells) > 1 and len(cells) >= 2 * len({cell.lower() for cell in cells}):
        return True
    if columns > 1:
        return len(cells) > 1 and most([is_prose(cell) for cell in cells])
    return any(map(is_prose, cells)) or (rows > 1 and most([" " in cell for cell in cells]))


def _may_explain(words: Sequence[str], beside: Sequence[str]) -> bool:
    """Whether a column may be notes, as in "qi,obscure": everyday words beside odd ones."""

    def is_everyday(cell: str) -> bool:
        return all(lexicon().is_familiar(word) for word in cell.lower().split())

    return most([is_everyday(c) for c in beside]) and not most([is_everyday(c) for c in words])


def _is_only_words(line: Line) -> bool:
    text = "".join(line.cells)
    return text.isalpha() and text.islower()


def _is_wide(line: Line) -> bool:
    return len(line.cells) - line.cells.count("") > 1 and not (line.labelled or line.noted)


def _column(lines: Sequence[Line], at: int) -> list[str]:
    return [cell for line in lines if (cell := _cell(line, at))]


def _cell(line: Line, at: int) -> str:
    return line.cells[at] if at < len(line.cells) else ""
