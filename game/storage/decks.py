"""Bandada decks, written in TOML. A refusal names the line and the cause."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, repeat
from typing import Any, TypeVar

from game.paths import ASSETS
from game.rules.bandada import Bird, Bonus, Colour, Count, Deck, Op, Score, Step
from game.rules.core import SetupError
from game.storage.text import ContentError, decode, quoted, read_text

T = TypeVar("T")
Card = TypeVar("Card", Bird, Bonus)

FORMAT = 1
MAX_DECK_BYTES = 200_000
MAX_LINE_LENGTH = 1_000

_HEADER = re.compile(r"""^[ \t]*\[\[[ \t]*["']?(\w+)["']?[ \t]*\]\]""", re.MULTILINE)
_KEY = re.compile(r"""\s*(?:\[\w+\.)?["']?(\w+)["']?\s*[=.\]]""")
_KINDS = {str: "text in quotes", int: "a whole number", list: "a [list]", dict: "a {table}"}
_COLOURS = {colour.value: colour for colour in Colour}
_OPS = {op.value: op for op in Op}
_COUNTS = {count.value: count for count in Count}
_SIGNS = str.maketrans({"\N{PLUS-MINUS SIGN}": "+/-", "\N{MINUS SIGN}": "-", "\N{EN DASH}": "-"})


@cache
def standard_deck() -> Deck:
    return parse_deck(read_text(ASSETS / "decks" / "standard.toml"))


def parse_deck(text: str) -> Deck:
    text = decode(text.encode(errors="replace"), MAX_DECK_BYTES)
    text = _HEADER.sub(lambda header: header[0].lower(), text)
    data = _load(text)
    places = _places(text)
    top = _Fields(data, places[""][0], "a deck", ("format", "name", "bird", "bonus"))
    if top.get("format", int, default=FORMAT) != FORMAT:
        raise top.error("format", f"this version of the game reads only format = {FORMAT}")

    ids: set[str] = set()

    def cards(kind: str, read: Callable[[Any, _Place], Card]) -> Iterator[Card]:
        # Cards that are written inline have no header of their own.
        where = chain(places.get(kind, ()), repeat(top.place.at(kind)))
        for entry, place in zip(top.get(kind, list, default=[]), where, strict=False):
            card = read(entry, place)
            if card.id in ids:
                raise ContentError(f"two cards have the id {quoted(card.id)}", place.at("id").line)
            ids.add(card.id)
            yield card

    birds, bonuses = tuple(cards("bird", _bird)), tuple(cards("bonus", _bonus))
    return top.build(Deck, top.get("name", str).strip(), birds, bonuses)


@dataclass(frozen=True)
class _Place:
    """Where a table starts in the file, and the line of each of its keys."""

    line: int | None
    keys: dict[str, int] = field(default_factory=dict)
    rows: list[int | None] = field(default_factory=list)
    """The lines that begin with an inline table."""

    def at(self, key: str) -> "_Place":
        return _Place(self.keys.get(key, self.line))


class _Fields:
    """A TOML table, read without regard to letter case."""

    def __init__(self, data: Any, place: _Place, what: str, keys: tuple[str, ...]) -> None:
        self.place, self._what = place, what
        if not isinstance(data, dict):
            raise ContentError(f"{what} should be a table of {', '.join(keys)}", place.line)
        self._data: dict[str, Any] = {}
        for written, value in data.items():
            key = written.lower()
            if key not in keys:
                raise self.error(key, f"{what} has no {quoted(written)}, only {', '.join(keys)}")
            if key in self._data:
                raise self.error(key, f"{key} is given twice")
            self._data[key] = value

    def error(self, key: str, cause: str) -> ContentError:
        return ContentError(cause, self.place.at(key).line)

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = self._data.get(key, default)
        if value is None:
            raise self.error(key, f"{self._what} is missing its {key}")
        if type(value) is not kind:  # Exactly: to `isinstance`, true is a whole number.
            raise self.error(key, f"{key} should be {_KINDS[kind]}")
        return value

    def items(self, key: str, kind: type[T], default: list[T] | None = None) -> tuple[T, ...]:
        items = self.get(key, list, default)
        if any(type(item) is not kind for item in items):
            raise self.error(key, f"each item of {key} should be {_KINDS[kind]}")
        return tuple(items)

    def choice(self, key: str, word: str, choices: Mapping[str, T]) -> T:
        try:
            return choices[word.strip().lower()]
        except KeyError:
            cause = f"in {key}, {quoted(word)} should be one of {', '.join(choices)}"
            raise self.error(key, cause) from None

    def build(self, make: Callable[..., T], *values: object) -> T:
        """The rules check the values; this finds the line for their refusal."""
        try:
            return make(*values)
        except SetupError as error:
            named = (word for word in re.findall(r"\w+", str(error)) if word in self._data)
            raise self.error(next(named, ""), str(error)) from error


def _load(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            raise ContentError(f"a line may have at most {MAX_LINE_LENGTH:,} characters", number)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ContentError("not a deck: its brackets are nested too deeply") from None
    except tomllib.TOMLDecodeError as error:
        cause, _, position = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", position)
        number = int(found[1]) if found else len(text.rstrip().split("\n"))
        raise ContentError(f"not TOML: {cause[:1].lower()}{cause[1:]}", number) from error


def _places(text: str) -> dict[str, list[_Place]]:
    """The places of each kind of card, and under "" the top; tomllib keeps no line numbers."""
    place = _Place(None)
    places = {"": [place]}
    for number, line in enumerate(text.split("\n"), 1):
        if header := _HEADER.match(line):
            place = _Place(number)
            places.setdefault(header[1], []).append(place)
            if header[1] not in ("bird", "bonus"):
                raise ContentError(f"a card is a bird or a bonus, not {quoted(header[1])}", number)
        elif key := _KEY.match(line):
            place.keys[key[1].lower()] = number
        elif line.lstrip().startswith("{"):
            place.rows.append(number)
    return places


def _bird(data: Any, place: _Place) -> Bird:
    fields = _Fields(data, place, "a bird", ("id", "name", "action", "score", "corner"))
    action = tuple(_step(text, fields) for text in fields.items("action", str))
    score = _score(fields.get("score", dict), place.at("score"))
    return fields.build(Bird, *_identity(fields), action, score, fields.get("corner", int))


def _bonus(data: Any, place: _Place) -> Bonus:
    fields = _Fields(data, place, "a bonus card", ("id", "name", "either", "corner"))
    scores = fields.items("either", dict)
    own_lines = len(place.rows) == len(scores)
    lines = place.rows if own_lines else [place.at("either").line] * len(scores)
    either = tuple(_score(score, _Place(line)) for score, line in zip(scores, lines, strict=True))
    return fields.build(Bonus, *_identity(fields), either, fields.get("corner", int))


def _identity(fields: _Fields) -> tuple[str, str]:
    return fields.get("id", str).strip().lower(), fields.get("name", str).strip()


def _step(text: str, fields: _Fields) -> Step:
    words = text.translate(_SIGNS).split()
    if len(words) != 2:
        raise fields.error("action", f'the step {quoted(text)} should be two words, as "flip red"')
    op = fields.choice("action", words[0], _OPS)
    return Step(op, fields.choice("action", words[1], {**_COLOURS, "any": None}))


def _score(data: Any, place: _Place) -> Score:
    fields = _Fields(data, place, "a score", ("count", "dice", "faces", "points"))
    count = fields.choice("count", fields.get("count", str), _COUNTS)
    colour = fields.choice("dice", fields.get("dice", str), {**_COLOURS, "all": None})
    faces = fields.items("faces", int, default=[])
    return fields.build(Score, count, colour, fields.get("points", int), faces)
