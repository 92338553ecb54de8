"""Merging and removing people. Each is done only once a backup has been made."""

from functools import partial

from game.speech import tr
from game.storage.matches.rows import REMOVED
from game.storage.sitting import Person
from game.storage.store import Store


class NoBackupError(Exception):
    def __init__(self) -> None:
        super().__init__(tr("The game cannot make a backup just now, so nothing has been changed."))


def merge(store: Store, absorbed: Person, kept: Person) -> None:
    """Two people become one, with the name and face of `kept`, and every result of both."""
    if absorbed.id != kept.id:
        _back_up(store)
        store.database.write(partial(_merge, store, absorbed.id, kept.id))


def remove(store: Store, person: Person) -> None:
    """Their matches go too, but for the results that they share with somebody else."""
    _back_up(store)
    store.database.write(partial(_remove, store, person.id))


def _back_up(store: Store) -> None:
    store.matches.flush()
    if not store.database.file.back_up("before-change"):
        raise NoBackupError


def _merge(store: Store, absorbed: str, kept: str) -> None:
    results = store.records.ids_of(absorbed)
    store.people.absorb(absorbed, kept)
    store.sightings.absorb(absorbed, kept)
    for match_id in results:
        store.records.work_out_again(match_id)


def _remove(store: Store, person: str) -> None:
    others = {each.id for each in store.people.all()} - {person}
    for result in store.records.results(person):
        if others.isdisjoint(player.person for player in result.players):
            store.matches.rows.delete(result.id, REMOVED)
    for save in store.matches.rows.open_summaries():
        if any(player.person == person for player in save.players):
            if store.records.has(save.id) and (sitting := store.matches.resume(save)):
                store.matches.finish(sitting)  # It is won, so it is one of the shared results.
            else:
                store.matches.rows.delete(save.id, REMOVED)
    store.sightings.forget(person)
    store.people.forget(person)
