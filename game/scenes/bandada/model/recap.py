"""What has just happened at the table, in a sentence."""

from collections.abc import Sequence

from game.rules.bandada import DICE_PER_COLOUR, Change, Step, Table, colour_of, events, wording
from game.speech import all_of, to_tr, tr, tr_content

_WHOLE_COLOUR_DEEDS = {
    # Translators: a deed follows a player's name, alone or in a list of deeds.
    Change.UP: to_tr("turned all the {colours}s up"),
    Change.DOWN: to_tr("turned all the {colours}s down"),
    Change.FLIP: to_tr("flipped all the {colours}s"),
    Change.REROLL: to_tr("rerolled all the {colours}s"),
}
_DEEDS = {
    Change.FLIP: to_tr("flipped {colour} {before} to {after}"),
    Change.REROLL: to_tr("rerolled {colour} {before} to {after}"),
}
_TURNED = to_tr("turned {colour} {before} to {after}")


def recap(table: Table, names: Sequence[str]) -> str:
    """The latest turn, or the latest scoring, in a sentence."""
    turn: list[events.DieChanged] = []
    scored: list[str] = []
    for event in reversed(table.log):
        match event:
            case events.RoundBegan() if turn:
                (deed,) = _deeds(turn, [table.setup.weather])
                return tr("For the weather, {name} {deed}.", name=names[table.seat], deed=deed)
            case events.RoundScored():
                points = [
                    tr("{points} for {name}", points=event.points(seat), name=names[seat])
                    for seat in table.setup.players
                ]
                birds = sum(len(table.scorers(seat)) for seat in table.setup.players)
                partway = event is table.log[-1] and len(event.birds) < birds
                if partway:
                    return tr(
                        "Round {round} so far: {scores}.", round=event.round, scores=all_of(points)
                    )
                return tr(
                    "Round {round} scored {scores}.", round=event.round, scores=all_of(points)
                )
            case events.Swapped(_, seat, out, drawn):
                return tr(
                    "{name} swapped the {bird}, and drew the {drawn}.",
                    name=names[seat],
                    bird=tr_content(out.name),
                    drawn=tr_content(drawn.name),
                )
            case events.KnackScored():
                scored.append(tr("scored {points}", points=event.points(table.seat)))
            case events.KnackUsed():
                deeds = [tr("used a knack"), *_deeds(turn, [event.knack.step]), *scored]
                return _told(names[table.seat], deeds)
            case events.DieChanged(by_pawn=True):
                return tr(
                    "{name} {deed} with the pawn.", name=names[event.seat], deed=_changed(event)
                )
            case events.DieChanged():
                turn.insert(0, event)
            case events.DraftScored():
                scored.append(tr("scored {points}", points=event.tally.points))
            case events.Drafted():
                deeds = [
                    tr("took the {bird}", bird=tr_content(event.bird.name)),
                    *_deeds(turn, event.bird.action),
                    *scored,
                ]
                return _told(names[event.seat], deeds)
    return tr("The dice are rolled. {name} starts.", name=names[table.first])


def _told(name: str, deeds: Sequence[str]) -> str:
    return tr("{name} {deeds}.", name=name, deeds=all_of(deeds))


def _deeds(changes: Sequence[events.DieChanged], steps: Sequence[Step | None]) -> list[str]:
    """What has been done so far of some steps. A whole colour's four changes are one deed."""
    deeds = []
    for step in filter(None, steps):
        if changes and step.every:
            colours = wording.colour_of_many(colour_of(changes[0].die))
            deeds.append(tr(_WHOLE_COLOUR_DEEDS[changes[0].change], colours=colours))
        elif changes:
            deeds.append(_changed(changes[0]))
        changes = changes[DICE_PER_COLOUR if step.every else 1 :]
    return deeds


def _changed(event: events.DieChanged) -> str:
    colour = wording.colour_of_one(colour_of(event.die))
    if event.before == event.after and event.change is not Change.REROLL:
        return tr("kept {colour} {face}", colour=colour, face=event.before)
    deed = _DEEDS.get(event.change, _TURNED)
    return tr(deed, colour=colour, before=event.before, after=event.after)
