"""The daily challenge: the same solo deal for everyone, at a place, with a fitted target."""

from dataclasses import replace
from datetime import date

from game.rivals.bandada.fitting import fit
from game.rivals.thinking import Thought, finish, remembered
from game.rules.bandada import RULES, Outcome, Setup, wording
from game.rules.bandada.sheet import earnings
from game.rules.bandada.ways import WEATHERS
from game.rules.core import MAX_SEED, Chance, Match
from game.scenes.app import App
from game.scenes.bandada.model.grading import hints_text, rank_of
from game.scenes.bandada.model.players import BandadaSitting
from game.storage import Sitting
from game.storage.decks import shipped_deck, standard_deck
from game.storage.routes import shipped_route
from game.storage.sitting import HUMAN, seated

FIRST_FITTED_DAY = date(2027, 1, 1)
"""Earlier days keep the deals that they had: plain solo, with the standard deck."""

# These are spelt out, because a deck or a route that is added later must not change a day's deal.
_DECKS = ("standard", "shore", "savanna", "all")
_ROUTES = ("standard", "shore", "savanna")

_DEMAND = -10
"""The target is this far from the deal's par, so that careful play usually wins."""
_STAR_MARGINS = (10, 17)


def daily(app: App, day: date) -> BandadaSitting:
    match = Match(RULES, finish(setup_on(day)), seed_on(day))
    return Sitting(match, seated(app.seated, [HUMAN]), day.isoformat())


def seed_on(day: date) -> int:
    return Chance.of("bandada", "daily", day.isoformat()).below(MAX_SEED + 1)


@remembered
def setup_on(day: date) -> Thought[Setup]:
    """Fitting can take half a second, so the daily's page has this worked out before it is due."""
    if day < FIRST_FITTED_DAY:
        return Setup(standard_deck(), solo=True)
    seed = seed_on(day)
    chance = Chance.of(seed, "daily setting")
    deck = shipped_deck(chance.pick(_DECKS))
    place = chance.pick(shipped_route(chance.pick(_ROUTES)).stops).place
    weather = chance.pick((place.weather, chance.pick(WEATHERS)))
    setup = Setup(
        deck,
        solo=True,
        head_start=_DEMAND,
        place=replace(place, weather=weather),
        star_margins=_STAR_MARGINS,
    )
    return (yield from fit(setup, seed))


def daily_summary(sitting: BandadaSitting) -> str:
    """How a daily went, to be shared. It names no card, so that it does not spoil the deal."""
    table, grade = sitting.match.state.table, sitting.grade
    outcome = Outcome.of(table)
    verb = {0: "beat", 1: "lost to", None: "drew with"}[outcome.winner]
    tie_break = " on the tie-break" if outcome.tied and outcome.winner is not None else ""
    result = f"{verb} the rival{tie_break}, {outcome.totals[0]} to {outcome.totals[1]}"
    if sitting.hints is not None:
        result += f", with {hints_text(sitting.hints)}"
    lines = [result]
    if grade:
        praise, lost = rank_of(grade, sitting.hints).praise, wording.points_text(grade.given_away)
        lines.append(f"{praise}: {lost} given away. The expert scored {grade.expert[0]}.")
    lines.append("Cards: " + " + ".join(map(str, earnings(table, 0).values())))
    return "\n".join(lines)
