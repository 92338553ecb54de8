"""The faces and backs of the cards. Each is painted once, and then moved about as a sprite."""

from pygame import Surface

from game.rules.bandada import Bird, Bonus, Colour, Dice, Place, Score, tally, tally_bonus, wording
from game.scenes.bandada.drawing.pieces import (
    CHIP,
    SUITS,
    draw_example,
    draw_step,
    draw_steps,
    pill,
    rows_of_steps,
)
from game.scenes.bandada.model.decks import likeness
from game.speech import tr, tr_content
from game.ui import LABEL, LEFT, SMALL, Box, Canvas, Rgb, Style, has_art
from game.ui.colours import BROWN, CREAM, FOREST, INK, PAPER, PENCIL, PURPLE, WHITE, YELLOW, mix

CARD = (200.0, 280.0)
_SKY = (0xCF, 0xEA, 0xF7)
_RULE = SMALL._replace(size=16)
_CHIP_HEIGHT, _FOOT, _EXAMPLE = 28, 26, 24
_LEAST_PICTURE = 40
"""When larger text would leave a picture less than this, the card does without its small dice."""


def draw_card(canvas: Canvas, box: Box, card: Bird | Bonus | Place, width: float = CARD[0]) -> None:
    """The card is painted `width` wide. A box of another size stretches it, as in flight."""
    zoom = width / CARD[0]
    size = width, CARD[1] * zoom
    canvas.sprite(box, _paint_card, card, _photo(canvas, card), size=size, zoom=zoom)


def draw_worth(canvas: Canvas, card: Box, bird: Bird, dice: Dice, most: int | None = None) -> None:
    """What a bird would score now, and at `most` after its steps, at the foot of its card."""
    now = tally(bird.score, dice).points
    if most is None:
        text = tr("now {points}", points=now)
    else:
        text = tr("now {points}, at best {most}", points=now, most=most)
    foot = card.inset(8, 10).cut_bottom(29)[0].cut_left(44)[1]
    pill(canvas, foot.cut_right(min(foot.w, canvas.measure(text, CHIP) + 20))[0], text, style=CHIP)


def draw_small_bonus(canvas: Canvas, box: Box, bonus: Bonus, dice: Dice) -> None:
    """A bonus card that lies face up at a seat, with what it would score now."""
    canvas.box(box, PAPER, 11)
    head, rules = box.inset(4).cut_top(26, 1)
    points, name = head.cut_right(40, 2)
    canvas.box(head, PURPLE, 13)
    canvas.text(tr_content(bonus.name), name.cut_left(8)[1], CHIP, WHITE, LEFT)
    pill(canvas, points, str(tally_bonus(bonus, dice).points), style=CHIP)
    first, second = (wording.score_label(score, terse=True) for score in bonus.either)
    text = tr("{first}, or {second}", first=first, second=second)
    canvas.text(text, rules.inset(4, 0), SMALL, INK, LEFT)


def draw_back(
    canvas: Canvas, box: Box, colour: Rgb = BROWN, size: tuple[float, float] | None = None
) -> None:
    canvas.sprite(box, _paint_back, colour, size=size)


def draw_thumbnail(canvas: Canvas, box: Box, card: Bird | Bonus | Place) -> None:
    canvas.sprite(box, _paint_thumbnail, card, _photo(canvas, card))


def bird_art(bird: Bird) -> str:
    """The drawing to show for a bird, where it has no picture of its own that can be shown."""
    art = f"birds/{likeness(bird)}"
    return art if has_art(art) and not bird.picture else "birds/generic"


def art_of(card: Bird | Bonus) -> str:
    if isinstance(card, Bird):
        return bird_art(card)
    art = f"bonus/{likeness(card)}"
    return art if has_art(art) and not card.picture else "bonus/generic"


def tint_of(colour: Colour | None) -> Rgb:
    return mix(SUITS[colour].body if colour else YELLOW, WHITE, 0.82)


def place_art(place: Place) -> str:
    return f"places/{place.id}" if has_art(f"places/{place.id}") else "bonus/generic"


def _photo(canvas: Canvas, card: Bird | Bonus | Place) -> Surface | None:
    return None if isinstance(card, Place) else canvas.photo(card.picture)


def _paint_thumbnail(canvas: Canvas, card: Bird | Bonus | Place, photo: Surface | None) -> None:
    canvas.box(canvas.area, PAPER, 9)
    _draw_picture(canvas, canvas.area.inset(5), card, photo)


def _paint_card(canvas: Canvas, card: Bird | Bonus | Place, photo: Surface | None) -> None:
    canvas.box(canvas.area, CREAM if isinstance(card, Place) else PAPER, 13)
    foot, room = canvas.area.inset(9).cut_bottom(_FOOT, 3)
    if isinstance(card, Bonus):
        _draw_bonus(canvas, room, card, photo)
        note = foot.cut_left(38)[1]
        canvas.text(tr("the higher scores"), note, SMALL._replace(size=13), PENCIL)
    elif isinstance(card, Bird):
        rows = rows_of_steps(canvas, room.w, card.action)
        for steps in rows:
            chips, room = room.cut_top(_CHIP_HEIGHT, 4)
            draw_steps(canvas, chips, steps)
        _draw_scorer(canvas, room, card, photo)
    else:
        top, room = room.cut_top(_CHIP_HEIGHT, 4)
        _draw_weather(canvas, top, card)
        _draw_scorer(canvas, room, card, photo)
    if isinstance(card, Place):
        canvas.text(tr("Place"), foot, CHIP, FOREST, LEFT)
    else:
        corner = foot.cut_left(34)[0]
        canvas.box(corner, CREAM, 7)
        canvas.text(str(card.corner), corner, CHIP, INK)


def _draw_weather(canvas: Canvas, box: Box, place: Place) -> None:
    if not place.weather:
        canvas.text(tr("Calm weather"), box, CHIP, PENCIL)
        return
    word, chip = box.cut_left(canvas.measure(tr("Weather"), CHIP) + 2, 4)
    canvas.text(tr("Weather"), word, CHIP, INK, LEFT)
    draw_step(canvas, chip, place.weather)


def _draw_scorer(canvas: Canvas, room: Box, card: Bird | Place, photo: Surface | None) -> None:
    """The words take the room that they need, and the picture has the rest."""
    rule = wording.score_label(card.score)
    name_height = _height_of(canvas, tr_content(card.name), room.w, LABEL, most_lines=2)
    rule_height = max(44, _height_of(canvas, rule, room.w, _RULE, most_lines=3))
    if room.h - name_height - rule_height - _EXAMPLE >= _LEAST_PICTURE:
        dice, room = room.cut_bottom(_EXAMPLE, 2)
        draw_example(canvas, dice, card.score)
    words, room = room.cut_bottom(rule_height)
    name, picture = room.cut_bottom(name_height, 1)
    if picture.h > 12:
        _draw_picture(canvas, picture, card, photo)
    canvas.text(tr_content(card.name), name, LABEL, INK)
    canvas.text(rule, words, _RULE, INK)


def _draw_bonus(canvas: Canvas, room: Box, bonus: Bonus, photo: Surface | None) -> None:
    name, room = room.cut_top(_CHIP_HEIGHT, 5)
    canvas.box(name, PURPLE, 14)
    canvas.text(tr_content(bonus.name), name.inset(6, 0), LABEL, WHITE)
    first, second = map(wording.score_label, bonus.either)
    ways: list[tuple[str, Score]] = [
        (first, bonus.either[0]),
        (tr("or {score}", score=second), bonus.either[1]),
    ]
    heights = [_height_of(canvas, text, room.w, SMALL, most_lines=3) for text, _ in ways]
    has_dice = room.h - sum(heights) - 2 * _EXAMPLE >= _LEAST_PICTURE
    for (text, score), height in reversed([*zip(ways, heights, strict=True)]):
        if has_dice:
            dice, room = room.cut_bottom(_EXAMPLE - 2, 2)
            draw_example(canvas, dice, score)
        words, room = room.cut_bottom(height, 2)
        canvas.text(text, words, SMALL, INK)
    _draw_picture(canvas, room, bonus, photo)


def _height_of(canvas: Canvas, text: str, width: float, style: Style, most_lines: int) -> float:
    return min(most_lines, len(canvas.wrap(text, width, style))) * canvas.line_height(style) + 2


def _draw_picture(
    canvas: Canvas, box: Box, card: Bird | Bonus | Place, photo: Surface | None
) -> None:
    if isinstance(card, Bird):
        _draw_ground(canvas, box, card.score)
    if photo:
        canvas.image(photo, box.inset(2))
    elif isinstance(card, Bird):
        canvas.art(bird_art(card), box.inset(2))
    elif isinstance(card, Place):
        canvas.box(box, _SKY, 7)
        canvas.art(place_art(card), box.inset(1))
    else:
        cover = max(box.w, box.h * 4 / 3) + 2
        with canvas.clipped(box):
            canvas.art(art_of(card), box.middle(cover, cover * 3 / 4))


def _draw_ground(canvas: Canvas, box: Box, score: Score) -> None:
    """Behind a bird is a pale tint of the colour, or the two colours, that it counts."""
    canvas.box(box, tint_of(score.colour), 7)
    if score.second:
        half, tint = box.cut_right(box.w / 2)[0], tint_of(score.second)
        canvas.box(half, tint, 7)
        canvas.box(half.cut_left(8)[0], tint, 0)


def _paint_back(canvas: Canvas, colour: Rgb) -> None:
    box = canvas.area
    canvas.box(box, colour, 9)
    canvas.box(box.inset(5), mix(colour, PAPER, 0.5), 6, line=1.5)
    canvas.art("card-back", box.scaled(0.68))
