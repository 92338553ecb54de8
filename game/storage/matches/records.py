"""The results of finished matches, and the questions that screens ask of them."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import Any, NamedTuple

from game.paths import ENGLISH
from game.rules.core import Seat, other
from game.storage.database.connection import Database
from game.storage.files.codec import from_json, to_json
from game.storage.matches.games.catalogue import adapter_for
from game.storage.matches.result import MEDAL, Mark, Result
from game.storage.matches.sightings import Sightings
from game.storage.people import People
from game.storage.sitting import PAST_DAILY

_OUTCOMES = ("won", "lost", "drawn")
_ALL = -1  # To SQLite, this is no limit.


class WinLoss(NamedTuple):
    wins: int
    losses: int
    draws: int


class Total(NamedTuple):
    """What the values of the marks with one key come to."""

    count: int  # type: ignore[assignment]  # It hides the method of tuple, which nobody needs.
    sum: int
    least: int
    most: int


class Records:
    def __init__(self, database: Database, people: People, sightings: Sightings) -> None:
        self._database, self._people, self._sightings = database, people, sightings

    def results(
        self, person: str | None = None, *, limit: int = _ALL, offset: int = 0, **where: object
    ) -> list[Result]:
        """The newest come first.

        They can be narrowed by `game`, `daily`, `occasion` (its kind) and `series`. One person's
        can also be narrowed by `mode`, `first_go` and `contest`.
        """
        chosen, values = _chosen(person, where)
        page = f"SELECT number, at {chosen} ORDER BY at DESC, number DESC LIMIT ? OFFSET ?"
        sql = f"""SELECT result FROM ({page}) AS page JOIN results USING (number)
                  ORDER BY page.at DESC, number DESC"""
        return [self._read(text) for (text,) in self._database.rows(sql, *values, limit, offset)]

    def count(self, person: str | None = None, **where: object) -> int:
        """How many `results` there are."""
        chosen, values = _chosen(person, where)
        return int(self._database.value(f"SELECT count(*) {chosen}", *values))

    def ids(self) -> list[str]:
        """The oldest comes first."""
        return [each for (each,) in self._database.rows("SELECT id FROM results ORDER BY at")]

    def has(self, match_id: str) -> bool:
        return bool(self._database.value("SELECT 1 FROM results WHERE id = ?", match_id))

    def get(self, match_id: str) -> Result | None:
        text = self._database.value("SELECT result FROM results WHERE id = ?", match_id)
        return self._read(text) if text else None

    def totals(self, person: str, kind: str, without: str = "") -> dict[str, Total]:
        """A person's marks of one kind, added up by key, perhaps `without` one match's."""
        sql = "SELECT key, count, sum, least, most FROM totals WHERE person = ? AND kind = ?"
        totals = {key: Total(*rest) for key, *rest in self._database.rows(sql, person, kind)}
        number = self._database.value("SELECT number FROM results WHERE id = ?", without)
        if number is not None:
            sql = "SELECT DISTINCT key FROM marks WHERE number = ? AND person = ? AND kind = ?"
            for (key,) in self._database.rows(sql, number, person, kind):
                if (total := self._total_without(person, kind, key, number)).count:
                    totals[key] = total
                else:
                    del totals[key]
        return totals

    def count_keys(self, person: str, kind: str) -> int:
        sql = "SELECT count(*) FROM totals WHERE person = ? AND kind = ?"
        return int(self._database.value(sql, person, kind))

    def longest_keys(self, person: str, kind: str, limit: int) -> list[str]:
        return self._first_keys(person, kind, "length(key) DESC, most DESC", limit)

    def highest_keys(self, person: str, kind: str, limit: int) -> list[str]:
        """The keys that have the highest values."""
        return self._first_keys(person, kind, "most DESC, length(key) DESC", limit)

    def holder(self, person: str, kind: str, key: str, least: bool = False) -> Result | None:
        """The result that gave a mark its highest value, or its lowest."""
        text = self._database.value(
            f"""SELECT result FROM marks JOIN results USING (number)
                WHERE person = ? AND kind = ? AND key = ?
                ORDER BY value {"ASC" if least else "DESC"} LIMIT 1""",
            *(person, kind, key),
        )
        return self._read(text) if text else None

    def win_loss(self, person: str, game: str, rival: str | None = None) -> WinLoss:
        """Against one `Player.identity`, or else against anyone, the solo rival included."""
        sql = """SELECT total(count) FROM totals
                 WHERE person = ? AND kind = ? AND key = coalesce(?, key)"""
        kinds = (f"{outcome} {game}" for outcome in _OUTCOMES)
        return WinLoss(*(int(self._database.value(sql, person, kind, rival)) for kind in kinds))

    def rivals(self, person: str, game: str) -> dict[str, WinLoss]:
        """How a person has done against each `Player.identity`. The latest met comes first."""
        totals = [self.totals(person, f"{outcome} {game}") for outcome in _OUTCOMES]
        meetings = sorted((t.most, rival) for each in totals for rival, t in each.items() if rival)
        return {
            rival: WinLoss(*(each[rival].count if rival in each else 0 for each in totals))
            for _, rival in reversed(meetings)
        }

    def has_played(self, person: str, game: str, mode: str, seed: int, without: str = "") -> bool:
        sql = """SELECT 1 FROM plays JOIN results USING (number)
                 WHERE person = ? AND deal = ? AND id != ? LIMIT 1"""
        return bool(self._database.value(sql, person, _deal(game, mode, seed, None), without))

    def go(self, person: str, game: str, day: date, language: str = ENGLISH) -> Result | None:
        """A person's first go at a day's challenge, whether they finished it or gave it up."""
        sql = """SELECT result FROM plays JOIN results USING (number)
                 WHERE person = ? AND deal = ? AND first_go"""
        text = self._database.value(sql, person, _deal(game, "", 0, day.isoformat(), language))
        return self._read(text) if text else None

    def streak(self, person: str, game: str, today: date) -> int:
        """Days in a row with the challenge finished. Today breaks no streak until it is over."""

        def days_done(first: date, last: date) -> int:
            sql = (
                "SELECT count(*) FROM totals WHERE person = ? AND kind = ? AND key BETWEEN ? AND ?"
            )
            return int(self._database.value(sql, person, _streak_in(game), str(first), str(last)))

        last = today if days_done(today, today) else today - timedelta(1)
        # A binary search finds how many days back the first gap is.
        backs = range(days_done(date.min, last))
        return bisect_left(backs, True, key=lambda n: days_done(last - timedelta(n), last) <= n)

    def add(self, result: Result) -> None:
        """Call it within a write. A match that has a result already keeps its date."""
        if earlier := self.get(result.id):
            result = replace(result, when=earlier.when)
        self.remove(result.id)
        self._database.rows(
            "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            *(result.id, *_columns(result), to_json(Result, result)),
        )
        self.work_out_again(result.id)
        self._sightings.note_players(result)

    def remove(self, match_id: str) -> None:
        """Call it within a write."""
        sql = "SELECT person, deal FROM plays JOIN results USING (number) WHERE id = ?"
        deals = self._database.rows(sql, match_id)
        self._database.rows("DELETE FROM results WHERE id = ?", match_id)
        for person, deal in deals:
            self._settle_first_go(person, deal)

    def ids_of(self, person: str) -> list[str]:
        sql = "SELECT id FROM plays JOIN results USING (number) WHERE person = ?"
        return [match_id for (match_id,) in self._database.rows(sql, person)]

    def work_out_again(self, match_id: str) -> None:
        """Derive a result's plays and marks, for its people as they are now. Within a write."""
        sql = "SELECT number, result FROM results WHERE id = ?"
        [(number, text)] = self._database.rows(sql, match_id)
        result = self._read(text)
        self._database.rows("DELETE FROM plays WHERE number = ?", number)
        self._database.rows("DELETE FROM marks WHERE number = ?", number)
        deal = _deal(result.game, result.mode, result.seed, result.daily, result.language)
        is_contest = result.is_contest and not result.is_sealed
        for person in {player.person for player in result.players if player.person}:
            play = number, person, *_columns(result), result.mode, deal, False, is_contest
            self._database.insert("plays", [play], "ABORT")
            is_first = self._first_go(person, deal) == number
            if is_first:
                self._demote_other_goes(person, deal)
            self._mark(number, result, person, is_first)

    def _first_go(self, person: str, deal: str) -> int | None:
        sql = "SELECT number FROM plays WHERE person = ? AND deal = ? ORDER BY at, number LIMIT 1"
        number: int | None = self._database.value(sql, person, deal)
        return number

    def _demote_other_goes(self, person: str, deal: str) -> None:
        """An earlier go has arrived, by a merge or an import."""
        sql = "SELECT number FROM plays WHERE person = ? AND deal = ? AND first_go"
        for (number,) in self._database.rows(sql, person, deal):
            self._mark(number, self._numbered(number), person, first_go=False)

    def _settle_first_go(self, person: str, deal: str) -> None:
        """A go has been removed, and the next may now be the first."""
        if (number := self._first_go(person, deal)) is not None:
            self._mark(number, self._numbered(number), person, first_go=True)

    def _mark(self, number: int, result: Result, person: str, first_go: bool) -> None:
        where = "WHERE number = ? AND person = ?"
        self._database.rows(f"UPDATE plays SET first_go = ? {where}", first_go, number, person)
        self._database.rows(f"DELETE FROM marks INDEXED BY marks_by_result {where}", number, person)
        marks = {
            mark
            for seat, player in enumerate(result.players)
            if player.person == person
            for mark in _marks(result, seat, first_go)
        }
        self._database.insert("marks", [(person, *mark, number) for mark in marks], "ABORT")

    def _total_without(self, person: str, kind: str, key: str, number: int) -> Total:
        sql = """SELECT count(*), sum(value), min(value), max(value) FROM marks
                 WHERE person = ? AND kind = ? AND key = ? AND number != ?"""
        return Total(*self._database.rows(sql, person, kind, key, number)[0])

    def _first_keys(self, person: str, kind: str, order: str, limit: int) -> list[str]:
        sql = f"SELECT key FROM totals WHERE person = ? AND kind = ? ORDER BY {order}, key LIMIT ?"
        return [key for (key,) in self._database.rows(sql, person, kind, limit)]

    def _numbered(self, number: int) -> Result:
        sql = "SELECT result FROM results WHERE number = ?"
        return self._read(self._database.value(sql, number))

    def _read(self, text: str) -> Result:
        result: Result = from_json(Result, text)
        return replace(result, players=tuple(map(self._people.as_today, result.players)))


def _chosen(person: str | None, where: dict[str, object]) -> tuple[str, list[object]]:
    """The FROM and WHERE clauses for some results, and the values that go with them."""
    if person:
        where = {"person": person, **where}
    conditions = " AND ".join(f"{column} = ?" for column in where) or "1"
    return f"FROM {'plays' if person else 'results'} WHERE {conditions}", list(where.values())


def _columns(result: Result) -> tuple[Any, ...]:
    """The columns that results and plays both have, from `at` to `series`."""
    kind, series = (at.kind, at.series) if (at := result.occasion) else (None, None)
    return result.when.timestamp(), result.game, result.daily, kind, series


def _deal(game: str, mode: str, seed: int, daily: str | None, language: str = ENGLISH) -> str:
    """Each language has its own daily. Any other deal has its language in its mode."""
    if not daily:
        return f"{game} {seed} {mode}"
    return f"{game} {daily}" if language == ENGLISH else f"{game} {daily} {language}"


def _marks(result: Result, seat: Seat, first_go: bool) -> Iterator[Mark]:
    if result.is_sealed:  # Its words or its score would show on the person's page.
        return
    if result.is_contest:
        won, lost, drawn = _OUTCOMES
        outcome = {seat: won, other(seat): lost, None: drawn}[result.winner]
        rival = result.players[other(seat)].identity if len(result.players) > 1 else ""
        yield Mark(f"{outcome} {result.game}", rival, int(result.when.timestamp()))
    if result.daily and result.complete and result.occasion != PAST_DAILY:
        yield Mark(_streak_in(result.game), result.daily)
    if result.medal and first_go:
        yield Mark(MEDAL, result.medal)
    yield from adapter_for(result.game).marks(result, seat, first_go)


def _streak_in(game: str) -> str:
    return f"streak {game}"  # English: it is a stored key.
