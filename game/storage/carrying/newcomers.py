"""Working out who, of the people on this computer, each person in some imported files is."""

from collections.abc import Container, Iterable
from dataclasses import replace

from game.storage.people import People, folded, is_unnamed, new_person_id
from game.storage.sitting import Person, Player
from game.storage.store import Store


class Newcomers:
    """Each answer is kept as an alias, so it still holds after a rename, a merge or a removal."""

    def __init__(self, store: Store, source: str, joined: Container[str]) -> None:
        """`source` tells one old home's "Player 1" from another's, as old files have no ids.

        `joined` holds those placeholders that are known to mean the same person in both places.
        """
        self._store, self._source, self._joined = store, source, joined
        self._unclaimed = {person.id for person in store.people.all()}
        self._unclaimed -= store.people.with_aliases(f"{source}:")
        """Two who are apart in the files stay apart, so each person here is matched only once."""
        self.added: list[str] = []

    def seat(self, players: Iterable[Player]) -> tuple[Player, ...]:
        """The players of a match that is new here, as people of this computer."""
        return tuple(player if player.level else self._as_local(player) for player in players)

    def known(self, person_id: str, name: str) -> Person | None:
        return self._people.get(self._alias(person_id, name))

    def welcome(self, person_id: str, name: str, face: str = "") -> Person:
        """Who this is here. They are added if they are nobody."""
        if person := self.known(person_id, name):
            self._unclaimed.discard(person.id)
            return person
        return self._adopt(person_id, name, face)

    def welcome_removed(self, person: Person) -> None:
        """Somebody who was removed elsewhere remains as the rival in other people's results."""
        if not self._people.get(person.id):
            self._people.create(person.name, person_id=person.id)
            self._store.database.write(lambda: self._people.forget(person.id))

    def is_in_doubt(self, person_id: str, name: str) -> bool:
        """Whether both computers have an unnamed player called this, who may or may not be one."""
        here = self._people.named(name)
        if not here or not is_unnamed(name) or self.known(person_id, name):
            return False
        saves = self._store.matches.unfinished()
        is_playing = any(player.person == here.id for save in saves for player in save.players)
        return is_playing or bool(self._store.records.results(here.id, limit=1))

    @property
    def _people(self) -> People:
        return self._store.people

    def _alias(self, person_id: str, name: str) -> str:
        return person_id or f"{self._source}:{name}"

    def _as_local(self, player: Player) -> Player:
        person = self.welcome(player.person, player.name)
        if person.removed and player.name != person.name:  # They have played on since then.
            person = self._adopt(player.person, player.name)
        return replace(player, name=person.name, person=person.id)

    def _adopt(self, person_id: str, name: str, face: str = "") -> Person:
        alias = self._alias(person_id, name)
        if self.is_in_doubt(person_id, name) and name not in self._joined:
            name, namesake = self._people.free_name(name), None
        else:
            namesake = self._namesake(name)
        # The id is chosen first, as the write may be run again.
        is_free = bool(person_id) and not self._people.get(person_id)
        new_id = person_id if is_free else new_person_id()

        def write() -> Person:
            if (person := self._people.get(alias)) and not person.removed:
                return person  # Another copy of the game is reading the same files.
            person = namesake or self._people.create(name, face, new_id)
            self._people.add_alias(alias, person.id)
            return person

        person = self._store.database.write(write)
        self._unclaimed.discard(person.id)
        if not namesake:
            self.added.append(person.name)
        return person

    def _namesake(self, name: str) -> Person | None:
        alike = [person for person in self._people.all() if folded(person.name) == folded(name)]
        exact = (person for person in alike if person.name == name)
        unclaimed = (person for person in alike if person.id in self._unclaimed)
        return next(exact, None) or next(unclaimed, None)
