"""The people who play on this computer, who has which seat, and what each has chosen."""

import os
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from game.rules.core import SEATS, Seat, SetupError, other
from game.speech import tr
from game.storage.database.connection import Database
from game.storage.sitting import MAX_NAME_LENGTH, PLACEHOLDERS, REMOVED, Person, Player

FACES = (
    *("cardinal", "blue-jay", "puffin", "owl", "flamingo", "toucan", "kingfisher", "macaw"),
    *("hummingbird", "parakeet", "peacock", "hoopoe", "emperor-penguin", "blue-footed-booby"),
    *("bee-eater", "roller", "quetzal", "pelican", "shoebill", "crowned-crane", "mute-swan"),
    *("ostrich", "hornbill", "weaver"),
)
"""The birds that a person can have for a face, in the order in which they are given out."""


def new_person_id() -> str:
    return os.urandom(8).hex()


def is_unnamed(name: str) -> bool:
    return name in PLACEHOLDERS


def folded(name: str) -> str:
    """Two names that differ only in case or in Unicode form fold to the same text."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> tuple[Person, ...]:
        """They come in the order in which they were added."""
        return tuple(person for person in self.ever().values() if not person.removed)

    def ever(self) -> Mapping[str, Person]:
        """Everyone by id, with those who were removed."""

        def read() -> dict[str, Person]:
            rows = self._database.rows("SELECT * FROM people ORDER BY rowid")
            return {row[0]: Person(row[0], row[1], row[2], bool(row[3])) for row in rows}

        return self._database.remembered("people", read)

    def get(self, known_as: str) -> Person | None:
        """The person who has this id or alias now. After a merge, both ids give the same one."""
        aliases: dict[str, str] = self._database.remembered(
            "aliases", lambda: dict(self._database.rows("SELECT * FROM aliases"))
        )
        return self.ever().get(aliases.get(known_as, known_as))

    def named(self, name: str) -> Person | None:
        """An earlier release may have left both "Ann" and "ann", so an exact match comes first."""
        alike = [person for person in self.all() if folded(person.name) == folded(name)]
        return next((person for person in alike if person.name == name), next(iter(alike), None))

    def add(self, name: str, face: str = "", person_id: str = "") -> Person:
        """Gives the person who has this name, who is new only if nobody had it."""
        new_id = person_id or new_person_id()

        def write() -> Person:
            if person := self.named(name):  # Another copy of the game has just added them.
                self.add_alias(new_id, person.id)
            return person or self.create(name, face, new_id)

        return self.named(name) or self._database.write(write)

    def create(self, name: str, face: str = "", person_id: str = "") -> Person:
        """Add a person, whoever else has that name."""
        if face not in FACES:
            faces = [person.face for person in self.all()]
            face = min(FACES, key=faces.count)
        person = Person(person_id or new_person_id(), name, face)
        row = person.id, person.name, person.face, False
        self._database.write(lambda: self._database.insert("people", [row], "IGNORE"))
        return self.get(person.id) or person

    def free_name(self, name: str) -> str:
        """The name with a number added, so that nobody has it."""
        endings = (f" ({number})" for number in count(2))
        names = (name[: MAX_NAME_LENGTH - len(ending)] + ending for ending in endings)
        return next(each for each in names if not self.named(each))

    def change(self, person: Person, name: str, face: str) -> Person:
        """Raises `ValueError` if the name is unfit, or is somebody else's."""
        changed = replace(person, name=name, face=face)
        if not name.strip():
            raise SetupError(tr("A name needs at least one letter."))
        if name != person.name and self.namesake(person, name):
            raise SetupError(tr("Somebody else has that name."))
        sql = "UPDATE people SET name = ?, face = ? WHERE id = ?"
        self._database.write(lambda: self._database.rows(sql, name, face, person.id))
        return changed

    def namesake(self, person: Person, name: str) -> Person | None:
        """Anyone but this person who has the name."""
        others = (each for each in self.all() if each.id != person.id)
        return next((each for each in others if folded(each.name) == folded(name)), None)

    def as_today(self, player: Player) -> Player:
        """The same player, with the id and the name that their person has now."""
        person = self.get(player.person) if player.person else None
        return replace(player, name=person.name, person=person.id) if person else player

    def enrol(self, player: Player) -> Player:
        """As `as_today`, but a player whom the database does not know is added to it first."""
        if player.level or self.get(player.person):
            return self.as_today(player)
        person = self.add(player.name, person_id=player.person)
        return replace(player, name=person.name, person=person.id)

    @property
    def seated(self) -> tuple[Person, Person]:
        """Who has each seat. One who plays alone has the first."""
        kept: dict[Seat, str] = self._database.remembered(
            "seats", lambda: dict(self._database.rows("SELECT * FROM seats"))
        )
        first = self._present(kept.get(0))
        second = self._present(kept.get(1))
        if not first:
            first = self._stand_in(0, second)
        if not second or second == first:
            second = self._stand_in(1, first)
        return first, second

    def seat(self, seat: Seat, person: Person) -> None:
        """If they have the other seat, the two swap."""
        people = list(self.seated)
        if people[other(seat)].id == person.id:
            people[other(seat)] = people[seat]
        people[seat] = person
        self.set_seats({each: people[each].id for each in SEATS})

    def set_seats(self, people: Mapping[Seat, str]) -> None:
        rows = list(people.items())
        self._database.write(lambda: self._database.insert("seats", rows, "REPLACE"))

    def choices(self, person: str) -> Mapping[str, str]:
        """What the set-up screens remember for one person, such as their help."""
        sql = "SELECT key, value FROM choices WHERE person = ?"
        return self._database.remembered(
            ("choices", person), lambda: dict(self._database.rows(sql, person))
        )

    def remember(self, person: str, /, **choices: object) -> None:
        rows = [(person, key, str(value)) for key, value in choices.items()]
        self._database.write(lambda: self._database.insert("choices", rows, "REPLACE"))

    def fill_in_choices(self, person: str, choices: Mapping[str, str]) -> None:
        """Take only those that the person has not made here."""
        rows = [(person, key, value) for key, value in choices.items()]
        self._database.write(lambda: self._database.insert("choices", rows, "IGNORE"))

    def add_alias(self, alias: str, person: str) -> None:
        self._database.write(lambda: self._database.insert("aliases", [(alias, person)], "REPLACE"))

    def with_aliases(self, prefix: str) -> set[str]:
        """The ids of those who have an alias that begins so."""
        rows = self._database.rows("SELECT * FROM aliases")
        return {person for alias, person in rows if alias.startswith(prefix)}

    def absorb(self, absorbed: str, kept: str) -> None:
        """From now on one person's id stands for another. See `household.merge`."""
        self.fill_in_choices(kept, self.choices(absorbed))
        self._database.rows("DELETE FROM choices WHERE person = ?", absorbed)
        self._database.rows("UPDATE aliases SET person = ? WHERE person = ?", kept, absorbed)
        self._database.rows("DELETE FROM people WHERE id = ?", absorbed)
        self.add_alias(absorbed, kept)

    def forget(self, person: str) -> None:
        """Keep nothing of a person but their id. See `household.remove`."""
        self._database.rows("DELETE FROM choices WHERE person = ?", person)
        sql = "UPDATE people SET name = ?, face = 'generic', removed = 1 WHERE id = ?"
        self._database.rows(sql, REMOVED, person)

    def _present(self, person_id: str | None) -> Person | None:
        person = self.get(person_id) if person_id else None
        return None if not person or person.removed else person

    def _stand_in(self, seat: Seat, opposite: Person | None) -> Person:
        """Fill an empty seat, so that no game ever has to wait for a name."""
        is_taken = opposite and folded(opposite.name) == folded(PLACEHOLDERS[seat])
        person = self.add(PLACEHOLDERS[other(seat) if is_taken else seat])
        self.set_seats({seat: person.id})
        return person
