"""A gift as a card, and in words."""

from game.rules.bandada import Bird, find_bird, wording
from game.rules.bandada.gifts import Companion, Gift, GiftKind, Knack, Training
from game.rules.bandada.journey import Journey
from game.scenes.bandada.drawing.pieces import draw_example, draw_step
from game.scenes.bandada.migration.flock import draw_portrait
from game.scenes.common.furniture import draw_paper
from game.speech import to_tr, tr, tr_content
from game.ui import BODY, HEADING, LABEL, SMALL, Box, Canvas
from game.ui.colours import BROWN, FOREST, INK, PENCIL, PURPLE, WHITE, YELLOW

_BANDS = {GiftKind.COMPANION: FOREST, GiftKind.TRAINING: BROWN, GiftKind.KNACK: PURPLE}
_KINDS = {
    GiftKind.COMPANION: (to_tr("Companion"), to_tr("Golden companion")),
    GiftKind.TRAINING: (to_tr("Training"), to_tr("Golden training")),
    GiftKind.KNACK: (to_tr("Knack"), to_tr("Golden knack")),
}


def gift_name(gift: Gift, journey: Journey) -> str:
    """How a sentence refers to a gift on offer, such as "the Puffin's training"."""
    if isinstance(gift, Knack):
        return tr("the knack to {step}", step=wording.step_clause(gift.step))
    bird = tr_content(find_bird(journey.deck.birds, gift.bird).name)
    return (
        tr("the {bird}", bird=bird)
        if isinstance(gift, Companion)
        else tr("the {bird}'s training", bird=bird)
    )


def bird_of(gift: Companion | Training, journey: Journey) -> Bird:
    """The bird of a gift on offer, as it will be once the gift is taken."""
    return find_bird(journey.with_gift(gift).flock, gift.bird)


def draw_gift(canvas: Canvas, box: Box, gift: Gift, journey: Journey) -> None:
    draw_paper(canvas, box)
    band, room = box.inset(10).cut_top(32, 4)
    note, room = room.cut_bottom(42, 2)
    rule, room = room.cut_bottom(78, 2)
    name, picture = room.cut_bottom(32, 2)
    if gift.golden:
        canvas.art("journey/glow", picture.inset(-6))
    canvas.box(band, YELLOW if gift.golden else _BANDS[gift.kind], 16)
    plain, gilded = _KINDS[gift.kind]
    canvas.text(tr(gilded if gift.golden else plain), band, LABEL, INK if gift.golden else WHITE)
    if isinstance(gift, Knack):
        canvas.art("journey/knack", picture)
        draw_step(canvas, name.middle(170, 30), gift.step)
        text = f"{wording.step_text(gift.step)} {wording.knack_scoring(gift)}"
        canvas.text(text, rule, BODY, INK)
    else:
        bird = bird_of(gift, journey)
        _draw_nest(canvas, picture, bird, trained=gift.points > 0)
        canvas.text(tr_content(bird.name), name, HEADING._replace(size=22), INK)
        dice, words = rule.cut_bottom(28, 2)
        canvas.text(wording.score_label(bird.score), words, BODY, INK)
        draw_example(canvas, dice, bird.score)
    canvas.text(_small_print(gift, journey), note, SMALL, PENCIL)


def _draw_nest(canvas: Canvas, box: Box, bird: Bird, trained: bool) -> None:
    draw_portrait(canvas, box.cut_bottom(14)[1], bird)
    canvas.art("journey/nest", box.cut_bottom(42)[0])
    if trained:
        canvas.art("journey/rosette", Box(box.right - 66, box.y + 10, 52, 72))


def _small_print(gift: Gift, journey: Journey) -> str:
    if isinstance(gift, Knack):
        return tr("Use it once at every stop, after any bird's steps.")
    now = bird_of(gift, journey).score.points
    if isinstance(gift, Training):
        return tr(
            "Your companion scores {now} each, in place of {before}.",
            now=now,
            before=now - gift.points,
        )
    if gift.points:
        return tr(
            "It joins your flock, and scores {now} each in place of {before}.",
            now=now,
            before=now - gift.points,
        )
    return tr("It starts every stop in your flock. You do not take its steps.")
