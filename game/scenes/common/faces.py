"""A bird's face in a ring, which stands for a person or for the computer."""

from game.scenes.app import App
from game.storage import Player
from game.storage.people import FACES
from game.ui import Box, Canvas, Rgb
from game.ui.colours import CREAM, MINT, MIST, PAPER, ROSE

_COMPUTERS_FACE = "owl"
_GROUNDS: tuple[Rgb, ...] = (CREAM, MIST, ROSE, MINT)


def draw_face(canvas: Canvas, box: Box, bird: str, ring: Rgb = PAPER) -> None:
    """`bird` is the id of any of our birds. The face is as big as fits in the box."""
    side = min(box.w, box.h)
    ground = _GROUNDS[FACES.index(bird) % len(_GROUNDS)] if bird in FACES else CREAM
    canvas.disc(box.centre, side / 2, ring)
    canvas.disc(box.centre, side / 2 - max(2, side / 24), ground)
    canvas.art(f"birds/{bird}", box.middle(side * 0.94, side * 0.705))


def face_of(app: App, player: Player) -> str:
    person = app.profile.people.get(player.person)
    if player.level:
        return _COMPUTERS_FACE
    return person.face if person else "generic"
