"""What Records shows of a person's Duels."""

from collections.abc import Collection

from game.rivals.duel import RivalBird, open_birds, pecking_order
from game.scenes.app import App, Bests, Feat
from game.speech import figure, to_tr, tr, tr_content, tr_n
from game.storage import Person, Result
from game.storage.matches.games.duel import BEATEN, CLIMB, FASTEST, in_language, name_of_time
from game.storage.matches.result import WORD
from game.storage.sitting import is_challenge

_CLIMBS_SHOWN = 10
_IN_THE_DAILY = {
    "gold": to_tr("{name} won gold in the daily"),
    "silver": to_tr("{name} won silver in the daily"),
    "bronze": to_tr("{name} won bronze in the daily"),
    "": to_tr("{name} finished the daily"),
}


def bests(app: App, person: Person) -> Bests:
    records = app.profile.records
    longest = records.longest_keys(person.id, WORD, 1)
    times = sorted((total.least, key) for key, total in records.totals(person.id, FASTEST).items())
    climb = in_language(CLIMB, app.word_language.id)
    climbs = records.results(person.id, game="duel", mode=climb, first_go=True, limit=_CLIMBS_SHOWN)
    return Bests(
        tr("Longest word"),
        longest[0].upper() if longest else tr("None yet"),
        tr("Best times"),
        "clock",
        tr("Win a round unaided to set a time."),
        [(name_of_time(key), _to_a_tenth(ms)) for ms, key in times],
        [each.scores[0] for each in reversed(climbs) if each.complete and not each.overruled],
        best_climb(app, person.id, app.word_language.id),
    )


def headline(result: Result) -> str:
    name = result.names[0]
    if result.has_rival:
        return ""
    if result.daily and result.stars is not None:
        return tr_n(
            "{name} earned {count} star in the daily",
            "{name} earned {count} stars in the daily",
            result.stars,
            name=name,
        )
    if result.daily:
        return tr(_IN_THE_DAILY.get(result.medal, _IN_THE_DAILY[""]), name=name)
    if is_challenge(result.occasion):
        if result.complete:
            return tr("{name} finished a challenge", name=name)
        return tr("{name} gave up a challenge", name=name)
    if result.stars is not None:
        return tr_n(
            "{name} earned {count} star in practice",
            "{name} earned {count} stars in practice",
            result.stars,
            name=name,
        )
    if result.mode == in_language(CLIMB, result.language):
        return tr_n(
            "{name} made {count} grid in the Climb",
            "{name} made {count} grids in the Climb",
            result.scores[0],
            name=name,
        )
    return tr_n(
        "{name} won {count} card in practice",
        "{name} won {count} cards in practice",
        result.scores[0],
        name=name,
    )


def feats(app: App, person: Person) -> list[Feat]:
    beaten, birds = birds_beaten(app, person.id), pecking_order()
    bird, count = next_bird(beaten), sum(each.id in beaten for each in birds)
    note = (
        tr("Every bird is beaten")
        if count == len(birds)
        else tr("Next: {bird}", bird=tr_content(bird.name))
    )
    return [Feat(bird.id, tr("The Pecking Order"), note, count, len(birds), "tick")]


def birds_beaten(app: App, person: str, without: str = "") -> dict[str, bool]:
    """The id of each bird that a person has beaten, and whether they have done so unaided."""
    totals = app.profile.records.totals(person, BEATEN, without)
    return {bird: wins.most > 0 for bird, wins in totals.items()}


def next_bird(beaten: Collection[str]) -> RivalBird:
    """The bird after the highest one beaten. At the top, it is the lowest that was passed by."""
    birds = open_birds(beaten)
    highest = max((at for at, bird in enumerate(birds) if bird.id in beaten), default=-1)
    waiting = (bird for bird in (*birds[highest + 1 :], *birds) if bird.id not in beaten)
    return next(waiting, birds[-1])


def best_climb(app: App, person: str, language: str, without: str = "") -> int:
    """The most grids that a person has made in one Climb, perhaps `without` one match."""
    climbs = app.profile.records.totals(person, CLIMB, without).get(language)
    return climbs.most if climbs else 0


def _to_a_tenth(ms: int) -> str:
    minutes, tenths = divmod(ms // 100, 600)
    return f"{minutes}:{figure(tenths / 10, 1).zfill(4)}"
