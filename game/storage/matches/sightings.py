"""Who has seen which deal, so that a go at a deal that its player knows can be marked.

A sighting has a source: the id of the match in which the person played the deal, or `A_LOOK` if
they only looked at it. A sighting stays when its match is discarded, or is never saved.
"""

from collections.abc import Iterable

from game.paths import ENGLISH
from game.storage.database.connection import Database
from game.storage.matches.games.catalogue import adapter_for
from game.storage.matches.match_file import Summary
from game.storage.matches.result import Result
from game.storage.people import People
from game.storage.sitting import AnySitting, Sitting

A_LOOK = ""


def deal_with(game: str, seed: int, language: str) -> str:
    """One seed deals much the same in every mode, but each language has its own cubes."""
    return f"{game} {seed}" if language == ENGLISH else f"{game} {seed} {language}"


def deal_of(go: AnySitting | Summary | Result) -> str:
    if not isinstance(go, Sitting):
        return deal_with(go.game, go.seed, go.language)
    game = go.match.rules.name
    return deal_with(game, go.match.seed, adapter_for(game).language(go.match.setup))


class Sightings:
    def __init__(self, database: Database, people: People) -> None:
        self._database, self._people = database, people

    def sit_down(self, sitting: AnySitting) -> None:
        """A match is begun or continued. Mark it if its player has seen the deal anywhere else."""
        if not adapter_for(sitting.match.rules.name).ended(sitting.match):
            sitting.seen = self.would_mark(sitting)
        if sitting.people:
            self.note_players(sitting)
        else:  # The computer plays itself, and those who are seated watch.
            self.note_look([person.id for person in self._people.seated], deal_of(sitting))

    def would_mark(self, go: AnySitting | Summary) -> bool:
        return go.seen or bool(self.sources(go.players[0].person, deal_of(go)) - {go.id})

    def sources(self, person: str, deal: str) -> set[str]:
        sql = "SELECT source FROM sightings WHERE person = ? AND deal = ?"
        return {source for (source,) in self._database.rows(sql, person, deal)}

    def note_players(self, match: AnySitting | Summary | Result) -> None:
        people = (self._people.as_today(player).person for player in match.players)
        self._note(people, deal_of(match), match.id)

    def note_look(self, people: Iterable[str], deal: str) -> None:
        self._note(people, deal, A_LOOK)

    def beyond_matches(self, person: str) -> tuple[str, ...]:
        """The deals that an export must name, as its matches do not show that they were seen."""
        sql = """SELECT DISTINCT deal FROM sightings WHERE person = ?
                 AND NOT EXISTS (SELECT 1 FROM matches WHERE id = source)
                 AND NOT EXISTS (SELECT 1 FROM results WHERE id = source)"""
        return tuple(deal for (deal,) in self._database.rows(sql, person))

    def absorb(self, absorbed: str, kept: str) -> None:
        """Call it within a write."""
        sql = "UPDATE OR REPLACE sightings SET person = ? WHERE person = ?"
        self._database.rows(sql, kept, absorbed)

    def forget(self, person: str) -> None:
        """Call it within a write."""
        self._database.rows("DELETE FROM sightings WHERE person = ?", person)

    def _note(self, people: Iterable[str], deal: str, source: str) -> None:
        rows = [(person, deal, source) for person in people if person]
        self._database.write(lambda: self._database.insert("sightings", rows, "IGNORE"))
