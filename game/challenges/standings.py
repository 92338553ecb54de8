"""Who has had a go at a challenge, and how they rank."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.challenges.catalogue import kind_of, score_of
from game.challenges.kind import Score
from game.storage import AnySitting, Person, Profile, Result, Summary
from game.storage.matches.sightings import deal_of
from game.storage.sitting import ROUND_THE_TABLE, Occasion


class Go(NamedTuple):
    sitting: AnySitting | None
    """A friend's go is known only by its score."""
    score: Score | None
    """A go that was given up has no score."""
    place: int = 0
    """Goes that are as good as each other share a place."""


class Gathering(NamedTuple):
    """A challenge that is going round the table."""

    game: str
    occasion: Occasion
    waiting: list[tuple[int, Person]]
    """Those who have yet to finish a go, each with their turn."""


def go_of(sitting: AnySitting) -> Go:
    return Go(sitting, score_of(sitting) if sitting.match.is_over else None)


def goes_of(profile: Profile, results: Iterable[Result]) -> list[Go]:
    """Each person's first go among these results, which are given newest first."""
    firsts = {result.players[0].person: result for result in results}
    sittings = filter(None, map(profile.matches.finished, reversed(firsts.values())))
    return [go_of(sitting) for sitting in sittings]


def ranked(game: str, setup: object, goes: Iterable[Go]) -> list[Go]:
    """The best comes first. A go at a deal that was seen before ranks after those that were not."""

    def merit(go: Go) -> tuple[int, ...]:
        return (1, not go.score.seen, *kind_of(game).merit(setup, go.score)) if go.score else (0,)

    ordered = sorted(goes, key=merit, reverse=True)
    merits = [merit(go) for go in ordered]
    return [go._replace(place=merits.index(merit(go)) + 1) for go in ordered]


def results_round(profile: Profile, occasion: Occasion) -> list[Result]:
    return profile.records.results(occasion=ROUND_THE_TABLE, series=occasion.series)


def gathering_of(profile: Profile, game: str, occasion: Occasion) -> Gathering:
    played = {each.occasion.turn for each in results_round(profile, occasion) if each.occasion}
    people = enumerate(map(profile.people.get, occasion.people))
    waiting = [
        (turn, one) for turn, one in people if one and not one.removed and turn not in played
    ]
    return Gathering(game, occasion, waiting)


def saves_round(profile: Profile, occasion: Occasion) -> list[Summary]:
    """The unfinished goes of one time round the table. The newest comes first."""
    saves = profile.matches.unfinished()
    return [save for save in saves if save.occasion and save.occasion.series == occasion.series]


def under_way(profile: Profile, unfinished: Iterable[Summary]) -> Gathering | None:
    """The challenge that was left on its way round the table, if there is one."""
    latest = profile.records.results(occasion=ROUND_THE_TABLE, limit=1)
    goes: list[Summary | Result] = [*unfinished, *latest]
    for each in goes:
        if each.occasion and each.occasion.sealed:
            return gathering_of(profile, each.game, each.occasion)
    return None


def unseal(profile: Profile, occasion: Occasion) -> None:
    """The last go has been played, or the table has stopped. Now every go may be seen."""
    for save in saves_round(profile, occasion):
        profile.matches.call_off(save)
    for sitting in map(profile.matches.finished, reversed(results_round(profile, occasion))):
        if sitting and sitting.occasion and sitting.occasion.sealed:
            sitting.occasion = replace(sitting.occasion, sealed=False)
            profile.matches.finish(sitting)
            company = filter(None, map(profile.people.get, occasion.people))
            profile.sightings.note_look([each.id for each in company], deal_of(sitting))
