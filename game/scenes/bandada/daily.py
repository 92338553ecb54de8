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
from game.speech import to_tr, tr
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
    result = tr(_how_it_ended(outcome), own=outcome.totals[0], rivals=outcome.totals[1])
    if sitting.hints is not None:
        result = tr("{result}, with {hints}", result=result, hints=hints_text(sitting.hints))
    lines = [result]
    if grade:
        praise = tr(rank_of(grade, sitting.hints).praise)
        lost = wording.points_text(grade.given_away)
        lines.append(
            tr(
                "{praise}: {lost} given away. The expert scored {expert}.",
                praise=praise,
                lost=lost,
                expert=grade.expert[0],
            )
        )
    points = " + ".join(map(str, earnings(table, 0).values()))
    lines.append(tr("Cards: {points}", points=points))
    return "\n".join(lines)


def _how_it_ended(outcome: Outcome) -> str:
    if outcome.winner is None:
        return to_tr("drew with the rival, {own} to {rivals}")
    if outcome.winner == 0 and outcome.tied:
        return to_tr("beat the rival on the tie-break, {own} to {rivals}")
    if outcome.winner == 0:
        return to_tr("beat the rival, {own} to {rivals}")
    if outcome.tied:
        return to_tr("lost to the rival on the tie-break, {own} to {rivals}")
    return to_tr("lost to the rival, {own} to {rivals}")
