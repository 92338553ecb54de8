"""Stars, feathers, and what a stop holds, in words."""

from game.rules.bandada import Setup
from game.rules.bandada.migration import FEATHERS, MAX_STARS, Stop
from game.scenes.app import App
from game.storage import Person
from game.storage.matches.journeys import Travels
from game.ui import Box, Canvas
from game.ui.colours import PAPER, RAISED, YELLOW
from game.ui.motion import overshoot


def travels_of(app: App, person: Person, route_id: str) -> Travels:
    return Travels.of(person, route_id, app.profile.records, app.profile.matches.unfinished())


def draw_stars(canvas: Canvas, box: Box, earned: int, arriving: bool = False) -> None:
    """Stars that are `arriving` spring up one after another."""
    for number, place in enumerate(box.spread(MAX_STARS, box.h, box.h / 8)):
        canvas.icon("star", place.scaled(0.7), RAISED)  # Smaller, so that colour is not all.
        share = canvas.motion.progress(("star", number), 0.4, 0.3 * number) if arriving else 1
        if number < earned and share:
            size = place.w, place.h
            grown = place.scaled(max(0.1, overshoot(share)))
            canvas.sprite(grown, _paint_star, size=size)


def _paint_star(canvas: Canvas) -> None:
    canvas.icon("star", canvas.area, YELLOW)


def draw_feathers(canvas: Canvas, box: Box, left: int) -> None:
    for number, place in enumerate(box.spread(FEATHERS, box.h, 2)):
        kept = number < left
        canvas.icon("feather", place.scaled(1 if kept else 0.6), PAPER if kept else RAISED)


def feathers_text(left: int) -> str:
    return f"{left or 'No'} feather{'s' * (left != 1)}"


def terms(stop: Stop, setup: Setup) -> str:
    """What the place's card does not say."""
    extras = " and ".join(["a pawn"] * stop.pawn + ["a bonus card"] * stop.bonus)
    return (
        f"You get {extras}. " * bool(extras)
        + f"The rival starts on {setup.head_start}. "
        + "Win by {} for two stars, or by {} for three.".format(*stop.stars)
    )
