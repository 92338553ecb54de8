"""Stars and feathers, and a place with what it scores."""

from game.rules.bandada import Place, wording
from game.rules.bandada.journey import FEATHERS
from game.rules.bandada.route import Stop
from game.rules.bandada.seasons import Season
from game.rules.bandada.setup import MAX_STARS
from game.speech import tr
from game.ui import Box, Canvas, Rgb
from game.ui.colours import PAPER, RAISED, YELLOW
from game.ui.motion import overshoot


def draw_stars(canvas: Canvas, box: Box, earned: int, arriving: bool = False) -> None:
    """Stars that are `arriving` spring up one after another."""
    for number, place in enumerate(box.spread(MAX_STARS, box.h, box.h / 8)):
        # A star that was not earned is smaller, so that colour is not the only difference.
        canvas.icon("star", place.scaled(0.7), RAISED)
        share = canvas.motion.progress(("star", number), 0.4, 0.3 * number) if arriving else 1
        if number < earned and share:
            grown = place.scaled(max(0.1, overshoot(share)))
            canvas.sprite(grown, _paint_star, size=(place.w, place.h))


def draw_feathers(canvas: Canvas, box: Box, left: int, colour: Rgb = PAPER) -> None:
    for number, place in enumerate(box.spread(FEATHERS, box.h, 2)):
        if number < left:
            canvas.icon("feather", place, colour)
        else:
            canvas.icon("feather", place.scaled(0.6), RAISED)


def about_place(place: Place) -> str:
    return tr("Every round: {score}.", score=wording.score_label(place.score))


def about_extras(stop: Stop) -> str:
    """What a stop lends the player, or nothing."""
    if stop.pawn and stop.bonus:
        return tr("You get a pawn and a bonus card here.")
    if stop.pawn:
        return tr("You get a pawn here.")
    return tr("You get a bonus card here.") if stop.bonus else ""


def about_season(season: Season) -> str:
    return f"{wording.twist_name(season)}. {wording.twist_text(season)}"


def _paint_star(canvas: Canvas) -> None:
    canvas.icon("star", canvas.area, YELLOW)
