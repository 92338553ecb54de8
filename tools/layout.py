"""Visits a screen at its most crowded, and finds what is cut off, overlaps or is out of reach."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import combinations
from typing import Any

from game.scenes.app import NAME, App
from game.self_test.sights import Sight
from game.self_test.sights.bandada import wordy_deck
from game.self_test.tour import visiting
from game.storage.sitting import MAX_NAME_LENGTH
from game.ui import Window

SIZES = ((1024, 600), (1280, 720), (1920, 1080), (2560, 1080), (3840, 2160))
LONGEST_NAMES = ("W" * MAX_NAME_LENGTH, "Wilhelmine Łódź-Moreau 玩")
_WORDY = wordy_deck()
_WORDY_NAMES = [bird.name for bird in _WORDY.birds] + [bonus.name for bonus in _WORDY.bonuses]


@contextmanager
def visit(sight: Sight, size: tuple[int, int], **settings: Any) -> Iterator[App]:
    window = Window(NAME, size, exact=True)
    with closing(window), visiting(window, sight, **settings) as app:
        yield app


def faults(app: App) -> list[str]:
    """In the last frame that was drawn. Only a player's own words may end in an ellipsis."""
    theirs = (*LONGEST_NAMES, *_WORDY_NAMES)
    cut = [text for text, _, clipped in app.writings if clipped]
    width, height = (side * app.window.units_per_point for side in app.window.size)
    boxes = [(f"text {text!r}", box) for text, box, _ in app.writings]
    boxes += [(f"control {key!r}", one.box) for key, one in app.scene.controls.all.items()]
    return [
        *(f"text {text!r} is clipped" for text in cut if not any(own in text for own in theirs)),
        *(
            f"{what} is outside the window"
            for what, box in boxes
            if min(box.x, box.y, width - box.right, height - box.bottom) < -1
        ),
        *(
            # A line of text has a little air above and below, which may be shared.
            f"text {a.text!r} overlaps {b.text!r}"
            for a, b in combinations(app.writings, 2)
            if a.box.inset(0.5, 2).overlaps(b.box.inset(0.5, 2))
        ),
    ]
