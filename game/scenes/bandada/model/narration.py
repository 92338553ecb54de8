"""What the table says: whose turn it is, what to do, what happened, and what a change would do."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.rivals.bandada.advice import Gap
from game.rules.bandada import (
    DICE_PER_COLOUR,
    RIVAL,
    ROUNDS,
    Bird,
    Bonus,
    Change,
    Phase,
    Place,
    Step,
    Table,
    colour_of,
    events,
    points_after,
    preview,
    prompt,
    tally,
    tally_bonus,
    wording,
)
from game.rules.core import other
from game.scenes.bandada.model.moments import Moment
from game.scenes.bandada.model.seat_summary import bonus_corners
from game.scenes.bandada.model.table_picture import BonusOf, DieMove
from game.speech import all_of, to_tr, tr, tr_content, tr_in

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
_DOINGS = {
    Phase.PAWN: to_tr("{name} may use the pawn."),
    Phase.KNACK: to_tr("{name} may use a knack."),
    Phase.SWAP: to_tr("{name} may swap a bird."),
    Phase.WEATHER: to_tr("{name} takes the weather."),
}
_PICKING = to_tr("{name} is picking a bird.")


class Lines(NamedTuple):
    """The prompt's main line, and the smaller one under it."""

    main: str
    detail: str = ""


def instruction(table: Table, name: str, draft_advice: str) -> Lines:
    """What to tell a person whose turn it is."""
    sentence = prompt(table)
    task = sentence[0].lower() + sentence[1:]  # Here it follows a colon.
    main = tr("{name}: {task}", name=name, task=task)
    if table.confirming:
        return Lines(main, tr("Until you end it, you can take your moves back."))
    every = table.step and table.step.every
    choose = tr("Choose any die in the ring.") if every else tr("Choose a ringed die.")
    if table.phase is Phase.WEATHER:
        return Lines(
            tr("{name}, the weather: {task}", name=name, task=task),
            choose + " " + tr("Then pick a bird."),
        )
    if bird := table.acting_bird:
        step, steps = table.steps_done + 1, len(bird.action)
        if steps > 1:
            main = tr(
                "{name}, step {step} of {steps}: {task}",
                name=name,
                step=step,
                steps=steps,
                task=task,
            )
        return Lines(main, choose + " " + tr("Every step is compulsory."))
    if knack := table.knack_in_hand:
        return Lines(
            tr("{name}, your knack: {task}", name=name, task=task), wording.knack_scoring(knack)
        )
    if table.phase is Phase.KNACK:
        return Lines(main, _about_knacks(table))
    if table.phase is Phase.PAWN and (pawn := table.pawns[table.seat]):
        colour = wording.colour_of_one(pawn)
        main = tr(
            "{name}: change a {colour} die by 1 with your pawn, or pass.", name=name, colour=colour
        )
        return Lines(main, tr("Choose a ringed die, or press Pass."))
    if table.phase is Phase.SWAP:
        how = tr(
            "Choose one of your birds to trade it, and your pawn, for the top card of the pile."
        )
        return Lines(tr("{name}: pass, or swap a bird.", name=name), how)
    return Lines(main, draft_advice)


def _about_knacks(table: Table) -> str:
    if table.round == ROUNDS:
        return tr("This is the last round, so a knack that you keep is wasted.")
    return tr("Each knack works once at this stop.")


def last_options(table: Table, later: Sequence[Table], names: Sequence[str]) -> Lines:
    """What to say when all that is left of a round is optional."""
    name, phases = names[table.seat], {turn.phase for turn in (table, *later)}
    swap = tr("To swap a bird, choose it. It and the pawn go, for the top card of the pile.")
    if table.phase is Phase.KNACK:
        how = _about_knacks(table)
        if Phase.PAWN in phases:
            return Lines(
                tr("{name}: use a knack, then your pawn, or score the round.", name=name), how
            )
        return Lines(tr("{name}: use a knack, or score the round.", name=name), how)
    if table.phase is Phase.PAWN and (pawn := table.pawns[table.seat]):
        colour = wording.colour_of_one(pawn)
        main = tr(
            "{name}: change a {colour} die by 1 with your pawn, or score the round.",
            name=name,
            colour=colour,
        )
        return Lines(main, swap)
    if later:
        return Lines(
            tr("Score the round, or swap a bird. If both swap, {name} goes first.", name=name), swap
        )
    return Lines(tr("{name}: score the round, or swap a bird first.", name=name), swap)


def watching(table: Table, name: str) -> str:
    """What to say while the computer takes its turn."""
    if bird := table.acting_bird:
        return tr("{name} is playing the {bird}.", name=name, bird=tr_content(bird.name))
    return tr(_DOINGS.get(table.phase, _PICKING), name=name)


def scoring(moment: Moment, names: Sequence[str]) -> Lines:
    match moment.award:
        case events.BonusScored(seat, card, count):
            points = wording.points_text(count.points)
            main = tr(
                "The bonus card {card} scores {points} for {name}.",
                card=tr_content(card.name),
                points=points,
                name=names[seat],
            )
            return Lines(main, about_bonus(card, moment.table))
        case events.RivalScored(birds, card, head_start) as rival:
            corners = " + ".join(str(bird.corner) for bird in birds)
            how = tr(
                "Its birds' corners, {corners}, and {corner} on its card.",
                corners=corners,
                corner=card.corner,
            )
            if head_start:
                how = how + " " + tr("It started on {points}.", points=_whole(head_start))
            return Lines(
                tr(
                    "{name} scores {points}.",
                    name=names[RIVAL],
                    points=wording.points_text(rival.points),
                ),
                how,
            )
        case _:
            return Lines(
                tr("Round {round} is over.", round=moment.table.round), tr("Now every bird scores.")
            )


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


def about_card(card: Bird | Place | BonusOf, table: Table, face_up: Bonus | None = None) -> str:
    """What to say of a card that is pointed at. It gives away nothing that is face down."""
    if isinstance(card, Bird):
        return _about_bird(card, table)
    if isinstance(card, Place):
        return tr(
            "{card} scores for you after every round: {score}",
            card=tr_content(card.name),
            score=wording.score_text(card.score),
        )
    if table.rival_card and card.seat == RIVAL:
        shown = table.rival_card
        return tr(
            "The rival's card is {card}. At the end it adds its corner: {corner}.",
            card=tr_content(shown.name),
            corner=shown.corner,
        )
    if table.setup.solo and card.seat == RIVAL:
        return tr(
            "At the end the rival draws a bonus card, and adds its corner: {corners}.",
            corners=bonus_corners(table),
        )
    if face_up:
        first, second = map(wording.score_label, face_up.either)
        return tr(
            "It scores once, on the final dice: {first}, or {second}.", first=first, second=second
        )
    return tr(
        "A secret way to score once, on the final dice. Its owner may peek in their own turn."
    )


def _about_bird(bird: Bird, table: Table) -> str:
    score = wording.score_text(bird.score)
    if bird in table.row and table.phase in (Phase.DRAFT, Phase.WEATHER):
        steps = " ".join(map(wording.step_text, bird.action))
        return tr(
            "{bird}. {steps} Scores {score}", bird=tr_content(bird.name), steps=steps, score=score
        )
    now = tally(bird.score, table.dice).points
    return tr(
        "{bird}: {score} Now {now}. Corner value {corner}.",
        bird=tr_content(bird.name),
        score=score,
        now=now,
        corner=bird.corner,
    )


def about_bonus(card: Bonus, table: Table) -> str:
    first, second = (tally(score, table.dice).points for score in card.either)
    return tr(
        "On these dice it makes {first} the first way and {second} the second. The higher counts.",
        first=first,
        second=second,
    )


def about_change(move: DieMove, table: Table, bonus: Bonus | None) -> str:
    """What a change would do, such as "4 to 5: your birds +4, their birds -3".

    Pass a `bonus` card only if nobody else can see the screen.
    """
    face, effects = table.dice[move.die], preview(table, move.die, move.change)
    faces = move.change.outcomes(face)
    flocks = {
        to_tr("your birds {gain}"): table.seat,
        to_tr("their birds {gain}"): other(table.seat),
    }
    gains = {
        whose: sum(
            each.gain for each in effects if each.seat == seat and isinstance(each.bird, Bird)
        )
        for whose, seat in flocks.items()
    }
    gains[to_tr("the place {gain}")] = sum(
        each.gain for each in effects if isinstance(each.bird, Place)
    )
    if bonus:
        after = points_after(bonus.either, table, move.die, move.change)
        gains[to_tr("your bonus card {gain}")] = (
            fmean(after) - tally_bonus(bonus, table.dice).points
        )
    changes = ", ".join(
        tr(what, gain=signed(gain)) for what, gain in gains.items() if round(gain, 1)
    )
    what = (
        tr_in("die", "{before} to {after}", before=face, after=faces[0])
        if len(faces) == 1
        else tr("Rerolling the {face}, on average", face=face)
    )
    if len(table.changed_with(move.die)) > 1:
        what = tr("Changing all four") if len(faces) == 1 else tr("Rerolling all four, on average")
    return tr("{change}: {gains}.", change=what, gains=changes or tr("no change in points"))


def signed(points: float) -> str:
    sign = "\N{MINUS SIGN}" if round(points, 1) < 0 else "+"
    return sign + wording.tenths(abs(points))


def _whole(points: int) -> str:
    return str(points).replace("-", "\N{MINUS SIGN}")


def about_gap(gap: Gap | None) -> str:
    """How the expert's finish on the same deal compares with the player's."""
    if not gap:
        return tr("The expert did no better on this deal.")
    points = wording.points_text(gap.points)
    if not gap.choices:
        return tr("The expert did {points} better on this deal, all by luck.", points=points)
    if not gap.luck:
        return tr("The expert did {points} better on this deal, all by its choices.", points=points)
    return tr(
        "The expert did {points} better on this deal: {luck} by luck.", points=points, luck=gap.luck
    )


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
