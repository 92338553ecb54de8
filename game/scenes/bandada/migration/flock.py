"""What a player has built, as pictures: companions on a branch, knacks, and the flock in flight."""

import math
from collections.abc import Sequence

from pygame import Surface

from game.rules.bandada import Bird, Deck, find_bird, wording
from game.rules.bandada.gifts import Knack, knacks
from game.rules.bandada.journey import Journey
from game.scenes.bandada.drawing.cards import bird_art
from game.scenes.bandada.drawing.pieces import CHIP, draw_step
from game.scenes.bandada.records import FIRST_FLIERS
from game.speech import tr
from game.storage.decks import ALL_THE_BIRDS, shipped_deck
from game.ui import SMALL, Box, Canvas, Point
from game.ui.colours import INK, PAPER, WELL, YELLOW

_PERCH_WIDTH = 190
_KNACK = (150, 28)


def draw_portrait(canvas: Canvas, box: Box, bird: Bird) -> None:
    """The bird alone, with no card around it."""
    _portrait(canvas, box, bird, canvas.photo(bird.picture))


def is_trained(bird: Bird, deck: Deck) -> bool:
    return bird.score.points > find_bird(deck.birds, bird.id).score.points


def draw_flock(canvas: Canvas, box: Box, journey: Journey) -> None:
    """The companions on a branch, each over what it scores, and the knacks beside them."""
    if tricks := knacks(journey.gifts):
        column, box = box.cut_right(_KNACK[0] + 16, 10)
        draw_knacks(canvas, column, tricks)
    draw_branch(canvas, box, journey.flock, journey.deck)


def draw_branch(
    canvas: Canvas, box: Box, flock: Sequence[Bird], deck: Deck, width: float = _PERCH_WIDTH
) -> None:
    if not flock:
        return
    labels, birds = box.cut_bottom(52, 12)
    perches = birds.spread(len(flock), width, 8)
    span = perches[-1].right - perches[0].x + 40
    canvas.art("journey/branch", Box.around((birds.centre[0], birds.bottom + span / 90), span, 70))
    for bird, perch in zip(flock, perches, strict=True):
        draw_portrait(canvas, perch.cut_bottom(min(perch.h, perch.w * 0.75))[0], bird)
        label = perch._replace(y=labels.y, h=labels.h)
        canvas.box(label, PAPER, 10)
        canvas.text(wording.score_label(bird.score), label.inset(6, 1), SMALL, INK)
        if is_trained(bird, deck):
            canvas.art("journey/rosette", Box(label.x + 2, label.y - 46, 34, 46))


def draw_knacks(canvas: Canvas, box: Box, tricks: Sequence[Knack]) -> None:
    """A short list, which stands at the foot of its box."""
    width, height = _KNACK
    panel = box.cut_bottom(32 + (height + 4) * len(tricks))[0]
    canvas.box(panel, WELL, 12)
    heading, room = panel.middle(width).cut_top(28)
    canvas.text(tr("Your knacks"), heading, CHIP)
    for knack, line in zip(tricks, room.stack(len(tricks), height, 4), strict=True):
        draw_knack(canvas, line, knack)


def draw_knack(canvas: Canvas, box: Box, knack: Knack) -> None:
    draw_step(canvas, box, knack.step)
    if knack.golden:
        canvas.icon("star", Box(box.x - 7, box.y - 4, 18, 18), YELLOW)


def fliers(journey: Journey | None, route_id: str) -> tuple[Bird, ...]:
    """The birds to show in flight. A guide shows the way until there is a companion."""
    guide = find_bird(shipped_deck(ALL_THE_BIRDS).birds, FIRST_FLIERS[route_id])
    return (journey.flock if journey else ()) or (guide,)


def draw_fliers(
    canvas: Canvas, at: Point, birds: Sequence[Bird], size: float, beat: float = 0
) -> None:
    """A leader with the others behind it. As `beat` goes from 0 to 1, they bob along."""
    places = ((0, 0), (-0.72, -0.42), (-0.78, 0.42))
    for number, bird in reversed(list(enumerate(birds))):
        across, down = places[number]
        bob = 0.1 * math.sin(math.pi * beat) * math.sin(6 * math.pi * beat + 2 * number)
        centre = at[0] + across * size, at[1] + (down + bob) * size
        box = Box.around(centre, size * 0.8 if number else size)
        canvas.sprite(box, _paint_medallion, bird, canvas.photo(bird.picture))


def _paint_medallion(canvas: Canvas, bird: Bird, photo: Surface | None) -> None:
    area = canvas.area
    canvas.disc(area.centre, area.w / 2, YELLOW)
    canvas.disc(area.centre, area.w * 0.45, PAPER)
    picture = area.scaled(0.62) if photo else area.middle(area.w * 0.86, area.w * 0.66)
    _portrait(canvas, picture, bird, photo)


def _portrait(canvas: Canvas, box: Box, bird: Bird, photo: Surface | None) -> None:
    if photo:
        canvas.image(photo, box)
    else:
        canvas.art(bird_art(bird), box)
