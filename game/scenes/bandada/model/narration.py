"""The prompt: whose turn it is, what to do, and what is being scored."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.bandada import RIVAL, ROUNDS, Phase, Table, events, prompt, wording
from game.scenes.bandada.model.descriptions import about_bonus
from game.scenes.bandada.model.moments import Moment
from game.speech import to_tr, tr, tr_content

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


def _whole(points: int) -> str:
    return str(points).replace("-", "\N{MINUS SIGN}")
