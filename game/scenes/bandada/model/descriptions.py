"""What the table says of a card that is pointed at, or of a change to a die."""

from statistics import fmean

from game.rules.bandada import (
    RIVAL,
    Bird,
    Bonus,
    Phase,
    Place,
    Table,
    points_after,
    preview,
    tally,
    tally_bonus,
    wording,
)
from game.rules.core import other
from game.scenes.bandada.model.seat_summary import bonus_corners
from game.scenes.bandada.model.table_picture import BonusOf, DieMove
from game.speech import to_tr, tr, tr_content, tr_in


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
