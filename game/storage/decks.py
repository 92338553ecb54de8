"""Bandada decks, written in TOML. A refusal names the line and the cause."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from typing import Any

from game.paths import ASSETS
from game.rules.bandada import COLOURS, Bird, Bonus, Colour, Count, Deck, Op, Score, Step
from game.rules.bandada.cards import (
    BIRDS_IN_DECK,
    BONUSES_IN_DECK,
    MAX_BIRDS,
    MAX_BONUSES,
    MAX_NAME_LENGTH,
    check_name,
)
from game.rules.core import SetupError
from game.speech import all_of, to_tr_in, tr, tr_n
from game.storage.text import ContentError, quoted, read_text
from game.storage.toml_fields import Fields, Where, read_fields

HABITATS = ("standard", "shore", "savanna")
"""The decks that have a file in `assets/decks`."""
ALL_THE_BIRDS = "all"
SHIPPED = (*HABITATS, ALL_THE_BIRDS)

_COLOURS = {colour.value: colour for colour in Colour}
_OTHER_PRINTING = {"black": Colour.RED, "yellow": Colour.GREEN}
_OPS = {op.value: op for op in Op}
_COUNTS = {count.value: count for count in Count}
_SIGNS = str.maketrans({"\N{PLUS-MINUS SIGN}": "+/-", "\N{MINUS SIGN}": "-", "\N{EN DASH}": "-"})


@dataclass(frozen=True)
class DeckFile:
    """What a file holds: cards that are all sound, though perhaps too few to play with."""

    name: str
    birds: tuple[Bird, ...]
    bonuses: tuple[Bonus, ...]
    remarks: tuple[str, ...] = ()
    id: str = ""
    """It keeps a player's deck and its album together when the deck is renamed."""

    @property
    def lack(self) -> str:
        """What a draft still needs, such as "3 more birds and 1 more bonus card"."""
        if len(self.birds) > MAX_BIRDS or len(self.bonuses) > MAX_BONUSES:
            return ""
        birds, bonuses = BIRDS_IN_DECK - len(self.birds), BONUSES_IN_DECK - len(self.bonuses)
        lacks = []
        if birds > 0:
            lacks.append(tr_n("{count} more bird", "{count} more birds", birds))
        if bonuses > 0:
            lacks.append(tr_n("{count} more bonus card", "{count} more bonus cards", bonuses))
        return all_of(lacks)

    @property
    def cards(self) -> tuple[Bird | Bonus, ...]:
        return (*self.birds, *self.bonuses)

    @property
    def pictures(self) -> list[str]:
        return list(dict.fromkeys(card.picture for card in self.cards if card.picture))

    def with_pictures_renamed(self, names: Mapping[str, str]) -> "DeckFile":
        birds = (replace(b, picture=names.get(b.picture, b.picture)) for b in self.birds)
        bonuses = (replace(b, picture=names.get(b.picture, b.picture)) for b in self.bonuses)
        return replace(self, birds=tuple(birds), bonuses=tuple(bonuses))

    def deck(self) -> Deck:
        try:
            return Deck(self.name, self.birds, self.bonuses, self.id)
        except SetupError as error:
            raise ContentError(str(error)) from error


@cache
def shipped_deck(deck_id: str) -> Deck:
    """`deck_id` is one of `SHIPPED`."""
    if deck_id != ALL_THE_BIRDS:
        return parse_deck(read_text(ASSETS / "decks" / f"{deck_id}.toml"))
    decks = [shipped_deck(habitat) for habitat in HABITATS]
    birds = tuple(chain.from_iterable(deck.birds for deck in decks))
    bonuses = tuple(chain.from_iterable(deck.bonuses for deck in decks))
    return Deck(to_tr_in("content", "All the birds"), birds, bonuses)


def standard_deck() -> Deck:
    return shipped_deck("standard")


def is_shipped(deck: Deck) -> bool:
    """Whether the deck is ours, or drawn from ours. The name alone could be a player's too."""
    decks = map(shipped_deck, SHIPPED)
    return not deck.id and any(
        deck.name == ours.name and set(deck.birds) <= set(ours.birds) for ours in decks
    )


def titled(deck: Deck, title: str) -> Deck:
    """A player's deck goes by its file's title, whatever name is written inside."""
    return replace(deck, name=title[:MAX_NAME_LENGTH])


def id_of(deck: Deck | DeckFile, title: str) -> str:
    """A player's deck that has no id is known by its title, as all were in format 2."""
    return deck.id or title[:MAX_NAME_LENGTH]


def parse_deck(text: str) -> Deck:
    return parse_deck_file(text).deck()


def parse_deck_file(text: str) -> DeckFile:
    top, reader = read_fields(text, tr("a deck"), ("name", "id"), ("bird", "bonus")), CardReader()
    birds = tuple(reader.bird(*table) for table in top.tables("bird"))
    bonuses = tuple(reader.bonus(*table) for table in top.tables("bonus"))
    name = top.get("name", str).strip()
    top.build(check_name, tr("the deck's name"), name)
    return DeckFile(name, birds, bonuses, reader.remarks, top.get("id", str, default=""))


class CardReader:
    """Reads the cards of one file, and notes what it had to interpret."""

    def __init__(self) -> None:
        self._ids: set[str] = set()
        self._remarks: dict[str, str] = {}

    @property
    def remarks(self) -> tuple[str, ...]:
        return tuple(self._remarks.values())

    def bird(self, data: Any, place: Where) -> Bird:
        keys = ("id", "name", "action", "score", "corner", "picture", "fact")
        fields = Fields(data, place, tr("a bird"), keys)
        action = tuple(self.step(text, fields, "action") for text in fields.items("action", str))
        score = self.score(fields.get("score", dict), place.at("score"))
        extras = (fields.get(key, str, default="").strip() for key in ("picture", "fact"))
        corner = fields.get("corner", int)
        return fields.build(Bird, *self.identity(fields), action, score, corner, *extras)

    def bonus(self, data: Any, place: Where) -> Bonus:
        keys = ("id", "name", "either", "corner", "picture")
        fields = Fields(data, place, tr("a bonus card"), keys)
        scores = fields.items("either", dict)
        own_lines = len(place.rows) == len(scores)
        lines = place.rows if own_lines else [place.at("either").line] * len(scores)
        either = tuple(map(self.score, scores, map(Where, lines)))
        corner, picture = fields.get("corner", int), fields.get("picture", str, default="")
        return fields.build(Bonus, *self.identity(fields), either, corner, picture.strip())

    def identity(self, fields: Fields) -> tuple[str, str]:
        card_id = fields.get("id", str).strip().lower()
        if card_id in self._ids:
            raise fields.error("id", tr("two cards have the id {id}", id=quoted(card_id)))
        self._ids.add(card_id)
        return card_id, fields.get("name", str).strip()

    def step(self, text: str, fields: Fields, key: str) -> Step:
        face, every = None, False
        match text.translate(_SIGNS).lower().split():
            case [op, "all", *named] if len(named) <= 1:
                colour, every = named[0] if named else "any", True
            case [op, colour]:
                pass
            case [op, colour, "to", number] if number.isdecimal():
                face = int(number)
            case _:
                cause = tr(
                    'the step {step} should look like "flip red", "flip all red" or "set red to 6"',
                    step=quoted(text),
                )
                raise fields.error(key, cause)
        change = fields.choice(key, op, _OPS)
        dice = self._colour(fields, key, colour, {**_COLOURS, "any": None})
        return fields.build(Step, change, dice, face, every, key=key)

    def score(self, data: Any, place: Where) -> Score:
        fields = Fields(data, place, tr("a score"), ("count", "dice", "faces", "points"))
        count = fields.choice("count", fields.get("count", str), _COUNTS)
        first, second = self._dice(fields)
        faces = fields.items("faces", int, default=[])
        return fields.build(Score, count, first, fields.get("points", int), faces, second)

    def _dice(self, fields: Fields) -> tuple[Colour | None, Colour | None]:
        if not fields.holds("dice", list):
            word = fields.get("dice", str)
            return self._colour(fields, "dice", word, {**_COLOURS, "all": None}), None
        named = [self._colour(fields, "dice", w, _COLOURS) for w in fields.items("dice", str)]
        if not named or len(set(named)) < len(named):
            raise fields.error("dice", tr('dice should name different colours, as ["red", "blue"]'))
        if len(named) == len(COLOURS):
            return None, None
        return named[0], named[1] if len(named) > 1 else None

    def _colour(
        self, fields: Fields, key: str, word: str, choices: Mapping[str, Colour | None]
    ) -> Colour | None:
        name = word.strip().lower()
        if ours := _OTHER_PRINTING.get(name):
            remark = fields.error(
                key,
                tr(
                    "{theirs} dice are read as {ours}, all through the file",
                    theirs=name,
                    ours=ours.value,
                ),
            )
            self._remarks.setdefault(name, str(remark))
            return ours
        return fields.choice(key, word, choices)
