"""The faces and backs of the cards. Each is painted once, and then moved about as a sprite."""

from pygame import Surface

from game.rules.bandada import Bird, Bonus, Dice, Place, tally, tally_bonus, wording
from game.scenes.bandada.drawing.pieces import (
    CHIP,
    SUITS,
    draw_example,
    draw_step,
    draw_steps,
    pill,
)
from game.scenes.bandada.model.decks import likeness
from game.ui import LABEL, LEFT, SMALL, Box, Canvas, Rgb, has_art
from game.ui.colours import BROWN, CREAM, FOREST, INK, PAPER, PENCIL, PURPLE, WHITE, YELLOW, mix

CARD = (200.0, 280.0)
_SKY = (0xCF, 0xEA, 0xF7)
_ROOMY_STRIP = 96
"""A strip this high has room for its small dice."""


def draw_card(canvas: Canvas, box: Box, card: Bird | Bonus) -> None:
    canvas.sprite(box, _paint_card, card, _photo(canvas, card), size=CARD)


def draw_large_card(canvas: Canvas, box: Box, card: Bird | Bonus) -> None:
    canvas.sprite(box, _paint_card, card, _photo(canvas, card), zoom=box.w / CARD[0])


def draw_place(canvas: Canvas, box: Box, place: Place) -> None:
    canvas.sprite(box, _paint_place, place, size=CARD)


def weather_chip(card: Box) -> Box:
    """Where a place's card shows its weather."""
    return card.inset(9).cut_top(28)[0].cut_left(66)[1]


def place_art(place: Place) -> str:
    return f"places/{place.id}" if has_art(f"places/{place.id}") else "bonus/generic"


def draw_worth(canvas: Canvas, card: Box, bird: Bird, dice: Dice, most: int | None = None) -> None:
    """What a bird would score now, and at `most` after its steps, at the foot of its card."""
    text = f"now {tally(bird.score, dice).points}"
    text, width = (text, 84) if most is None else (f"{text}, at best {most}", 142)
    pill(canvas, card.inset(9).cut_bottom(26)[0].cut_right(width)[0], text, style=CHIP)


def draw_small_bonus(canvas: Canvas, box: Box, bonus: Bonus, dice: Dice) -> None:
    """Face up at a seat, with what it would score now."""
    canvas.sprite(box, _paint_small_bonus, bonus)
    points = box.inset(3).cut_top(22)[0].cut_right(36)[0]
    pill(canvas, points, str(tally_bonus(bonus, dice).points), style=CHIP)


def draw_back(
    canvas: Canvas, box: Box, colour: Rgb = BROWN, size: tuple[float, float] | None = None
) -> None:
    canvas.sprite(box, _paint_back, colour, size=size)


def draw_strip(
    canvas: Canvas, box: Box, bird: Bird, by_corner: bool, opacity: float = 1, bare: bool = False
) -> None:
    """A bird in a flock. The solo rival's birds count only `by_corner`.

    A `bare` strip leaves the line beside its points free, for a preview.
    """
    canvas.sprite(box, _paint_strip, bird, _photo(canvas, bird), by_corner, bare, opacity=opacity)


def strip_pill(strip: Box) -> Box:
    """Where a strip leaves room for its points."""
    column = strip.inset(6).cut_right(40)[0]
    return (
        column.cut_top(min(28, strip.h - 47))[0]
        if strip.h < _ROOMY_STRIP
        else column.cut_bottom(30)[0]
    )


def draw_thumbnail(canvas: Canvas, box: Box, card: Bird | Bonus) -> None:
    canvas.sprite(box, _paint_thumbnail, card, _photo(canvas, card))


def _paint_thumbnail(canvas: Canvas, card: Bird | Bonus, photo: Surface | None) -> None:
    canvas.box(canvas.area, PAPER, 9)
    _picture(canvas, canvas.area.inset(5), card, photo)


def _paint_card(canvas: Canvas, card: Bird | Bonus, photo: Surface | None) -> None:
    if isinstance(card, Bird):
        _paint_bird(canvas, card, photo)
    else:
        _paint_bonus(canvas, card)


def _photo(canvas: Canvas, card: Bird | Bonus) -> Surface | None:
    return canvas.photo(card.picture) if isinstance(card, Bird) else None


def _picture(canvas: Canvas, box: Box, card: Bird | Bonus, photo: Surface | None = None) -> None:
    folder = "birds" if isinstance(card, Bird) else "bonus"
    art = f"{folder}/{likeness(card)}"
    art = art if has_art(art) else f"{folder}/generic"
    if isinstance(card, Bird):
        tint = SUITS[card.score.colour].body if card.score.colour else YELLOW
        canvas.box(box, mix(tint, WHITE, 0.82), 7)
        if card.score.second:
            half, tint = box.cut_right(box.w / 2)[0], SUITS[card.score.second].body
            canvas.box(half, mix(tint, WHITE, 0.82), 7)
            canvas.box(half.cut_left(8)[0], mix(tint, WHITE, 0.82), 0)
        if photo:
            canvas.image(photo, box.inset(2))
        else:
            canvas.art("birds/generic" if card.picture else art, box.inset(2))
    else:
        cover = max(box.w, box.h * 4 / 3) + 2
        with canvas.clipped(box):
            canvas.art(art, box.middle(cover, cover * 3 / 4))


def _corner(canvas: Canvas, foot: Box, card: Bird | Bonus) -> None:
    place = foot.cut_left(34)[0]
    canvas.box(place, CREAM, 7)
    canvas.text(str(card.corner), place, CHIP, INK)


def _paint_bird(canvas: Canvas, bird: Bird, photo: Surface | None) -> None:
    canvas.box(canvas.area, PAPER, 13)
    chips, room = canvas.area.inset(9).cut_top(28, 6)
    draw_steps(canvas, chips, bird.action)
    picture, room = room.cut_top(106, 1)
    name, room = room.cut_top(26)
    foot, room = room.cut_bottom(26, 3)
    dice, rule = room.cut_bottom(24, 3)
    _picture(canvas, picture, bird, photo)
    canvas.text(bird.name, name, LABEL, INK)
    canvas.text(wording.score_label(bird.score), rule, SMALL._replace(size=16), INK)
    draw_example(canvas, dice, bird.score)
    _corner(canvas, foot, bird)


def _paint_place(canvas: Canvas, place: Place) -> None:
    canvas.box(canvas.area, CREAM, 13)
    top, room = canvas.area.inset(9).cut_top(28, 6)
    picture, room = room.cut_top(106, 1)
    name, room = room.cut_top(26)
    foot, room = room.cut_bottom(26, 3)
    dice, rule = room.cut_bottom(24, 3)
    if place.weather:
        canvas.text("Weather", top.cut_left(64)[0], CHIP, INK, LEFT)
        draw_step(canvas, weather_chip(canvas.area), place.weather)
    else:
        canvas.text("Calm weather", top, CHIP, PENCIL)
    canvas.box(picture, _SKY, 7)
    canvas.art(place_art(place), picture.inset(1))
    canvas.text(place.name, name, LABEL, INK)
    canvas.text(wording.score_label(place.score), rule, SMALL._replace(size=16), INK)
    draw_example(canvas, dice, place.score)
    canvas.text("Place", foot.cut_left(50)[0], CHIP, FOREST, LEFT)


def _paint_bonus(canvas: Canvas, bonus: Bonus) -> None:
    canvas.box(canvas.area, PAPER, 13)
    name, room = canvas.area.inset(9).cut_top(28, 5)
    picture, room = room.cut_top(68, 4)
    foot, room = room.cut_bottom(26, 4)
    canvas.box(name, PURPLE, 14)
    canvas.text(bonus.name, name.inset(8, 0), LABEL, WHITE)
    _picture(canvas, picture, bonus)
    for score, place in zip(bonus.either, room.rows(2, 4), strict=True):
        dice, rule = place.cut_bottom(22, 2)
        either = "or " if place.y > room.y else ""
        canvas.text(either + wording.score_label(score), rule, SMALL, INK)
        draw_example(canvas, dice, score)
    _corner(canvas, foot, bonus)
    canvas.text("the higher one scores", foot.cut_left(38)[1], SMALL._replace(size=13), PENCIL)


def _paint_small_bonus(canvas: Canvas, bonus: Bonus) -> None:
    canvas.box(canvas.area, PAPER, 11)
    head, rules = canvas.area.inset(3).cut_top(22, 1)
    canvas.box(head, PURPLE, 11)
    canvas.text(bonus.name, head.cut_right(38)[1].cut_left(8)[1], CHIP, WHITE, LEFT)
    text = ", or ".join(map(wording.score_label, bonus.either))
    canvas.text(text, rules.inset(4, 0), SMALL, INK, LEFT)


def _paint_back(canvas: Canvas, colour: Rgb) -> None:
    box = canvas.area
    canvas.box(box, colour, 9)
    canvas.box(box.inset(5), mix(colour, PAPER, 0.5), 6, line=1.5)
    canvas.art("card-back", box.scaled(0.68))


def _paint_strip(
    canvas: Canvas, bird: Bird, photo: Surface | None, by_corner: bool, bare: bool
) -> None:
    box = canvas.area
    canvas.box(box, PAPER, 11)
    picture, room = box.inset(6).cut_left(
        min(box.w * 0.37, min(63, box.h - 14) if box.h < _ROOMY_STRIP else box.h), 6
    )
    name, room = room.cut_top(min(28, box.h - 47))
    if roomy := box.h >= _ROOMY_STRIP:
        dice, room = room.cut_bottom(31)
        if not (bare or by_corner):
            draw_example(canvas, dice.cut_right(44)[1].middle(h=22), bird.score, left=True)
    else:
        name = name.cut_right(42)[1]
    _picture(canvas, picture, bird, photo)
    if roomy or not bare:
        canvas.text(bird.name, name, LABEL._replace(size=17), INK, LEFT)
    rule = "Corner value" if by_corner else wording.score_label(bird.score)
    canvas.text(rule, room, SMALL, INK, LEFT)
