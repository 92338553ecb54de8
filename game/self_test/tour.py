"""Every screen in a known state, called a sight, for `self-test` and the checks of layout."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from game.scenes.app import App
from game.scenes.launch import at_title, settle
from game.self_test.sights import Sight, bandada, challenges, duel, editor, menus, migration
from game.storage import Profile
from game.ui import Window


def sights() -> dict[str, Sight]:
    tours = {
        "menus": menus.SIGHTS,
        "duel": duel.SIGHTS,
        "bandada": bandada.SIGHTS,
        "cards": editor.SIGHTS,
        "migration": migration.SIGHTS,
        "challenge": challenges.SIGHTS,
    }
    return {f"{part}-{name}": sight for part, tour in tours.items() for name, sight in tour.items()}


@contextmanager
def visiting(
    window: Window, sight: Sight, names: Sequence[str] = (), **settings: object
) -> Iterator[App]:
    """Open a sight in a new player's game, muted, and wait for its animations to end."""
    with closing(Profile.temporary()) as profile:
        profile.settings.change(muted=True, reduced_motion=True, **settings)
        for person, name in zip(profile.people.seated, names, strict=False):
            profile.people.change(person, name, person.face)
        app = at_title(window, profile)
        sight(app)
        settle(app)
        yield app
        app.show()
