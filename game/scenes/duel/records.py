"""What Records shows of a person's Duels."""

from game.scenes.app import App, Bests
from game.storage import Person, Result
from game.storage.matches.games.duel import CLIMB, FASTEST, name_of_time
from game.storage.matches.result import WORD
from game.storage.text import counted

_CLIMBS_SHOWN = 10
_IN_THE_DAILY = {
    "gold": "{} won gold in the daily",
    "silver": "{} won silver in the daily",
    "bronze": "{} won bronze in the daily",
}


def bests(app: App, person: Person) -> Bests:
    records = app.profile.records
    longest = records.longest_keys(person.id, WORD, 1)
    times = sorted((total.least, key) for key, total in records.totals(person.id, FASTEST).items())
    climbs = records.results(person.id, game="duel", mode=CLIMB, first_go=True, limit=_CLIMBS_SHOWN)
    return Bests(
        "Longest word",
        longest[0].upper() if longest else "None yet",
        "Best times",
        "clock",
        "Win a round unaided to set a time.",
        [(name_of_time(key), _to_a_tenth(ms)) for ms, key in times],
        [each.scores[0] for each in reversed(climbs) if each.complete and not each.overruled],
        best_climb(app, person.id),
    )


def headline(result: Result) -> str:
    name = result.names[0]
    if result.has_rival:
        return ""
    if result.daily:
        return _IN_THE_DAILY.get(result.medal, "{} finished the daily").format(name)
    if result.mode == CLIMB:
        return f"{name} made {counted(result.scores[0], 'grid')} in the Climb"
    return f"{name} won {counted(result.scores[0], 'card')} in practice"


def best_climb(app: App, person: str, without: str = "") -> int:
    """The most grids that a person has made in one Climb, perhaps `without` one match."""
    climbs = app.profile.records.totals(person, CLIMB, without).values()
    return max((total.most for total in climbs), default=0)


def _to_a_tenth(ms: int) -> str:
    minutes, tenths = divmod(ms // 100, 600)
    return f"{minutes}:{tenths / 10:04.1f}"
