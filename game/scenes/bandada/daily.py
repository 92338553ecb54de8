"""The daily challenge: the same solo deal for everyone, with the shipped deck."""

from datetime import date

from game.rules.bandada import RULES, Outcome, Setup, wording
from game.rules.bandada.sheet import earnings
from game.rules.core import MAX_SEED, Chance, Match
from game.scenes.app import App
from game.scenes.bandada.model.grading import hints_text, rank_of
from game.scenes.bandada.model.players import BandadaSitting
from game.storage import Sitting
from game.storage.decks import standard_deck
from game.storage.sitting import HUMAN, seated


def daily(app: App, day: date) -> BandadaSitting:
    seed = Chance.of("bandada", "daily", day.isoformat()).below(MAX_SEED + 1)
    match = Match(RULES, Setup(standard_deck(), solo=True), seed)
    return Sitting(match, seated(app.seated, [HUMAN]), day.isoformat())


def daily_summary(sitting: BandadaSitting) -> str:
    """Birds go unnamed, so as not to spoil the deal."""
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
    lines.append("Birds: " + " + ".join(map(str, earnings(table, 0).values())))
    return "\n".join(lines)
