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

_VERBS = {Change.FLIP: "flipped", Change.REROLL: "rerolled"}


class Lines(NamedTuple):
    """The prompt's main line, and the smaller one under it."""

    main: str
    detail: str = ""


def instruction(table: Table, name: str, draft_advice: str) -> Lines:
    """What to tell a person whose turn it is."""
    task = uncapitalised(prompt(table))
    if table.confirming:
        return Lines(f"{name}: {task}", "Until you end it, you can take your moves back.")
    choose = (
        "Choose any die in the ring" if table.step and table.step.every else "Choose a ringed die"
    )
    if table.phase is Phase.WEATHER:
        return Lines(f"{name}, the weather: {task}", f"{choose}. Then pick a bird.")
    if bird := table.acting_bird:
        steps = len(bird.action)
        count = f", step {table.steps_done + 1} of {steps}" if steps > 1 else ""
        how = f"{choose}. Every step is compulsory."
        return Lines(f"{name}{count}: {task}", how)
    if knack := table.knack_in_hand:
        return Lines(f"{name}, your knack: {task}", wording.knack_scoring(knack))
    if table.phase is Phase.KNACK:
        last = "This is the last round, so a knack that you keep is wasted."
        how = last if table.round == ROUNDS else "Each knack works once at this stop."
        return Lines(f"{name}: {task}", how)
    if table.phase is Phase.PAWN and (colour := table.pawns[table.seat]):
        main = f"{name}: change a {colour.value} die by 1 with your pawn, or pass."
        return Lines(main, "Choose a ringed die, or press Pass.")
    if table.phase is Phase.SWAP:
        how = "Choose one of your birds to trade it, and your pawn, for the top card of the pile."
        return Lines(f"{name}: pass, or swap a bird.", how)
    return Lines(f"{name}: {task}", draft_advice)


def last_options(table: Table, later: Sequence[Table], names: Sequence[str]) -> Lines:
    """What to say when all that is left of a round is optional."""
    name, phases = names[table.seat], {turn.phase for turn in (table, *later)}
    swap = "To swap a bird, choose it. It and the pawn go, for the top card of the pile."
    if table.phase is Phase.KNACK:
        how = "Each knack works once at this stop."
        if table.round == ROUNDS:
            how = "This is the last round, so a knack that you keep is wasted."
        if Phase.PAWN in phases:
            return Lines(f"{name}: use a knack, then your pawn, or score the round.", how)
        return Lines(f"{name}: use a knack, or score the round.", how)
    if table.phase is Phase.PAWN and (colour := table.pawns[table.seat]):
        main = f"{name}: change a {colour.value} die by 1 with your pawn, or score the round."
        return Lines(main, swap)
    if later:
        return Lines(f"Score the round, or swap a bird. If both swap, {name} goes first.", swap)
    return Lines(f"{name}: score the round, or swap a bird first.", swap)


def watching(table: Table, name: str) -> str:
    """What to say while the computer takes its turn."""
    if bird := table.acting_bird:
        return f"{name} is playing the {bird.name}."
    doing = {
        Phase.PAWN: "may use the pawn",
        Phase.KNACK: "may use a knack",
        Phase.SWAP: "may swap a bird",
        Phase.WEATHER: "takes the weather",
    }
    return f"{name} {doing.get(table.phase, 'is picking a bird')}."


def scoring(moment: Moment, names: Sequence[str]) -> Lines:
    match moment.award:
        case events.BonusScored(seat, card, count):
            points = wording.points_text(count.points)
            main = f"The bonus card {card.name} scores {points} for {names[seat]}."
            return Lines(main, about_bonus(card, moment.table))
        case events.RivalScored(birds, card, head_start) as rival:
            corners = " + ".join(str(bird.corner) for bird in birds)
            how = f"Its birds' corners, {corners}, and {card.corner} on its card."
            if head_start:
                how = f"{how} It started on {_whole(head_start)}."
            return Lines(f"{names[RIVAL]} scores {rival.points} points.", how)
        case _:
            return Lines(f"Round {moment.table.round} is over.", "Now every bird scores.")


def recap(table: Table, names: Sequence[str]) -> str:
    """The latest turn, or the latest scoring, in a sentence."""
    turn: list[events.DieChanged] = []
    scored: list[str] = []
    for event in reversed(table.log):
        match event:
            case events.RoundBegan() if turn:
                (deed,) = _deeds(turn, [table.setup.weather])
                return f"For the weather, {names[table.seat]} {deed}."
            case events.RoundScored():
                points = [f"{event.points(seat)} for {names[seat]}" for seat in table.setup.players]
                birds = sum(len(table.scorers(seat)) for seat in table.setup.players)
                partway = event is table.log[-1] and len(event.birds) < birds
                verb = "so far:" if partway else "scored"
                return f"Round {event.round} {verb} {_listed(points)}."
            case events.Swapped(_, seat, out, drawn):
                return f"{names[seat]} swapped the {out.name}, and drew the {drawn.name}."
            case events.KnackScored():
                scored.append(f"scored {event.points(table.seat)}")
            case events.KnackUsed():
                deeds = ["used a knack", *_deeds(turn, [event.knack.step]), *scored]
                return f"{names[table.seat]} {_listed(deeds)}."
            case events.DieChanged(by_pawn=True):
                return f"{names[event.seat]} {_changed(event)} with the pawn."
            case events.DieChanged():
                turn.insert(0, event)
            case events.DraftScored():
                scored.append(f"scored {event.tally.points}")
            case events.Drafted():
                deeds = [f"took the {event.bird.name}", *_deeds(turn, event.bird.action), *scored]
                return f"{names[event.seat]} {_listed(deeds)}."
    return f"The dice are rolled. {names[table.first]} starts."


def about_card(card: Bird | Place | BonusOf, table: Table, face_up: Bonus | None = None) -> str:
    """What to say of a card that is pointed at. It gives away nothing that is face down."""
    if isinstance(card, Bird):
        return _about_bird(card, table)
    if isinstance(card, Place):
        return f"{card.name} scores for you after every round: {wording.score_text(card.score)}"
    if table.rival_card and card.seat == RIVAL:
        shown = table.rival_card
        return f"The rival's card is {shown.name}. At the end it adds its corner: {shown.corner}."
    if table.setup.solo and card.seat == RIVAL:
        return (
            f"At the end the rival draws a bonus card, and adds its corner: {bonus_corners(table)}."
        )
    if face_up:
        ways = ", or ".join(map(wording.score_label, face_up.either))
        return f"It scores once, on the final dice: {ways}."
    return "A secret way to score once, on the final dice. Its owner may peek in their own turn."


def _about_bird(bird: Bird, table: Table) -> str:
    score = wording.score_text(bird.score)
    if bird in table.row and table.phase in (Phase.DRAFT, Phase.WEATHER):
        return f"{bird.name}. {' '.join(map(wording.step_text, bird.action))} Scores {score}"
    now = tally(bird.score, table.dice).points
    return f"{bird.name}: {score} Now {now}. Corner value {bird.corner}."


def about_bonus(card: Bonus, table: Table) -> str:
    first, second = (tally(score, table.dice).points for score in card.either)
    return (
        f"On these dice it makes {first} the first way and {second} the second. The higher counts."
    )


def about_change(move: DieMove, table: Table, bonus: Bonus | None) -> str:
    """What a change would do, such as "4 to 5: your birds +4, their birds -3".

    Pass a `bonus` card only if nobody else can see the screen.
    """
    face, effects = table.dice[move.die], preview(table, move.die, move.change)
    faces = move.change.outcomes(face)
    flocks = {"your birds": table.seat, "their birds": other(table.seat)}
    gains = {
        whose: sum(
            each.gain for each in effects if each.seat == seat and isinstance(each.bird, Bird)
        )
        for whose, seat in flocks.items()
    }
    gains["the place"] = sum(each.gain for each in effects if isinstance(each.bird, Place))
    if bonus:
        after = points_after(bonus.either, table, move.die, move.change)
        gains["your bonus card"] = fmean(after) - tally_bonus(bonus, table.dice).points
    changes = ", ".join(f"{what} {signed(gain)}" for what, gain in gains.items() if round(gain, 1))
    what = f"{face} to {faces[0]}" if len(faces) == 1 else f"Rerolling the {face}, on average"
    if len(table.changed_with(move.die)) > 1:
        what = "Changing all four" if len(faces) == 1 else "Rerolling all four, on average"
    return f"{what}: {changes or 'no change in points'}."


def signed(points: float) -> str:
    # Adding 0 turns a rounded -0.0 into 0.0, which would otherwise be written with a minus.
    return f"{round(points, 1) + 0:+g}".replace("-", "\N{MINUS SIGN}")


def _whole(points: int) -> str:
    return str(points).replace("-", "\N{MINUS SIGN}")


def about_gap(gap: Gap | None) -> str:
    """How the expert's finish on the same deal compares with the player's."""
    if not gap:
        return "The expert did no better on this deal."
    points = wording.points_text(gap.points)
    if not gap.choices:
        return f"The expert did {points} better on this deal, all by luck."
    if not gap.luck:
        return f"The expert did {points} better on this deal, all by its choices."
    return f"The expert did {points} better on this deal: {gap.luck} by luck."


def uncapitalised(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


def _deeds(changes: Sequence[events.DieChanged], steps: Sequence[Step | None]) -> list[str]:
    """What has been done so far of some steps. A whole colour's four changes are one deed."""
    deeds = []
    for step in filter(None, steps):
        if changes and step.every:
            verb, colour = _VERBS.get(changes[0].change, "turned"), colour_of(changes[0].die).value
            way = {Change.UP: " up", Change.DOWN: " down"}.get(changes[0].change, "")
            deeds.append(f"{verb} all the {colour}s{way}")
        elif changes:
            deeds.append(_changed(changes[0]))
        changes = changes[DICE_PER_COLOUR if step.every else 1 :]
    return deeds


def _changed(event: events.DieChanged) -> str:
    if event.before == event.after and event.change is not Change.REROLL:
        return f"kept {colour_of(event.die).value} {event.before}"
    verb = _VERBS.get(event.change, "turned")
    return f"{verb} {colour_of(event.die).value} {event.before} to {event.after}"


def _listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))
