"""How a round's time stands against its winner's earlier ones."""

from game.rules.core import Seat
from game.scenes.duel.drawing.pieces import clock
from game.scenes.duel.model.live_match import LiveMatch
from game.speech import figure, tr
from game.storage.matches.games.duel import FASTEST, fastest_rounds, mode_of, name_of_time, time_key


def against_best(live: LiveMatch, seat: Seat) -> tuple[str, bool]:
    """A line about the round's time, and whether that time is a new best."""
    state, player = live.state, live.players[seat]
    if player.level or state.setup.by_stars:
        return "", False
    if not (timed := next(iter(fastest_rounds([live.round])), None)):
        return tr("With a hint or a dispute, it sets no record"), False
    records, mode, match_id = live.app.profile.records, mode_of(state.setup), live.sitting.id
    key = time_key(mode, *timed[1:])
    is_known = records.has_played(player.person, "duel", mode, state.seed, without=match_id)
    if is_known and live.round.rung(seat).on_the_ladder:
        return tr("You have played this deal before, so it sets no record"), False
    earlier = records.totals(player.person, FASTEST, without=match_id).get(key)
    times = (earlier.least if earlier else None, fastest_rounds(state.rounds).get(timed))
    best = min((ms for ms in times if ms is not None), default=None)
    if best is None:
        return tr("Your first time in {mode}", mode=name_of_time(key)), False
    if live.round.ms >= best:
        return tr("Your best is {time}", time=clock(best)), False
    if (margin := best - live.round.ms) < 100:
        return tr("A new best, by a whisker!"), True
    return tr("A new best, by {seconds} s!", seconds=figure(margin / 1000, 1)), True
