"""The real program under Xvfb. What it did is read from the save that it writes."""

import subprocess
import sys
import time
from contextlib import closing, suppress

import pytest

from game.paths import home as home_folder
from game.rivals.duel import could_have_made
from game.rivals.thinking import finish
from game.rules.duel import view
from game.scenes.duel.drawing.layout import Tray, layout_of, resting_place, split_table
from game.storage import ContentError, Profile
from game.storage.database.connection import Database
from game.storage.database.file import FILE_NAME
from game.storage.files.disk import NoDisk
from game.storage.inbox import Inbox
from game.ui import BASE_SIZE, Box
from game.words import Referee
from tools import real_window
from tools.real_window import GAME, Hands, desktop, running, wait_for

pytestmark = pytest.mark.skipif(
    not real_window.is_possible(), reason=f"needs {', '.join(real_window.NEEDS)}"
)

CUBE_KEYS = [*"1234567890", "minus", "equal"]


@pytest.fixture
def screen(home):
    with desktop(home) as environment:
        yield environment


def states():
    """They are read from a copy of the database, so as not to take a match from the game."""
    with suppress(ContentError):
        profile = Profile(
            NoDisk(home_folder()), Database.copy_of(home_folder() / FILE_NAME, Inbox())
        )
        return [profile.matches.resume(save).match.state for save in profile.matches.unfinished()]
    return []


def saved(wanted=lambda state: True):
    """Wait for the unfinished match to be as wanted."""
    return wait_for(lambda: next(filter(wanted, states()), None))


def results():
    with closing(Profile.open()) as profile:
        return profile.records.results()[::-1]


def keep_pressing(hands, key, until):
    def press():
        hands.press(key)
        time.sleep(0.9 if key == "space" else 0.35)
        return until()

    return wait_for(press, 180)


def under_way(hands):
    """A match is saved once somebody has moved, so turn a cube. X11's key 10 is its key."""
    return keep_pressing(hands, "10", states)[0]


def test_the_window_has_the_class_that_the_menu_entry_names(screen):
    with running(GAME, screen) as game:
        assert Hands(game, screen).do("search", "--class", "^birds-and-bananas$").strip()


def test_a_round_of_duel_typed_while_the_mouse_drags(screen):
    with running([*GAME, "duel", "--seed", "4", "--cards", "1"], screen) as game:
        hands = Hands(game, screen)
        state = under_way(hands)
        mouse = layout_of(split_table(Box(0, 0, *BASE_SIZE), 2)[1][0], Tray())
        hands.point(resting_place(mouse.slots[0]).centre)
        hands.do("mousedown", 1)
        hands.point(mouse.well.centre)

        x, y = 0, 0
        for cube, cell, letter in finish(could_have_made(view(state, 1), Referee())).placements:
            steps = ["Right"] * (cell[0] - x) + ["Left"] * (x - cell[0])
            steps += ["Down"] * (cell[1] - y) + ["Up"] * (y - cell[1])
            hands.press(*steps, CUBE_KEYS[cube], letter)
            saved(lambda state, cell=cell: cell in state.round.boards[1].grid)
            x, y = cell[0] + 1, cell[1]
        assert saved().round.boards[0].grid == {}

        hands.do("mouseup", 1)
        saved(lambda state: state.round.boards[0].cubes[0].cell)
        hands.press("Return")
        assert saved(lambda state: state.round.result).round.result.cards == (0, 1)
        assert keep_pressing(hands, "space", results)[0].winner == 1
        assert game.poll() is None


def test_a_solo_game_of_bandada_survives_a_kill_and_is_played_to_its_end(screen):
    with running([*GAME, "bandada", "--solo", "--seed", "4"], screen) as game:
        hands = Hands(game, screen)
        keep_pressing(hands, "Return", lambda: any(state.table.round >= 2 for state in states()))
        game.kill()
    with running(GAME, screen) as game:
        (result,) = keep_pressing(Hands(game, screen), "Return", results)
    assert (result.game, result.seed, result.complete) == ("bandada", 4, True)


def test_on_a_french_keyboard_letters_follow_the_caps_and_cube_keys_keep_their_places(screen):
    subprocess.run(["setxkbmap", "fr"], env=screen, check=True)
    with running([*GAME, "duel", "--seed", "4"], screen) as game:
        hands = Hands(game, screen)
        cubes = under_way(hands).round.boards[1].cubes
        cube = next(index for index, cube in enumerate(cubes) if "a" in cube.faces)
        # X11 numbers keys by place: 10 starts the top row, and 24 is Q in the US and A in France.
        hands.press("Caps_Lock", str(10 + cube), "24")
        board = saved(lambda state: state.round.boards[1].grid).round.boards[1]
    assert (board.grid, board.cube_at((0, 0))) == ({(0, 0): "a"}, cube)


@pytest.mark.parametrize(("layout", "key", "letter"), [("gr", "24", "q"), ("il", "25", "w")])
def test_a_letter_whose_key_types_punctuation_goes_by_its_place(screen, layout, key, letter):
    subprocess.run(["setxkbmap", layout], env=screen, check=True)
    listen = (
        "import pygame; from game.ui import Window, keyboard; window = Window('Keys')\n"
        "while (event := pygame.event.wait()).type != pygame.KEYDOWN: window.flip([])\n"
        "print(keyboard.key_input(event).text)"
    )
    with running([sys.executable, "-c", listen], screen) as program:
        hands = Hands(program, screen)
        keep_pressing(hands, key, lambda: program.poll() is not None)
        assert program.stdout.read().split()[-1] == letter


def test_full_screen_and_back_keeps_the_size_and_the_match(screen):
    with running([*GAME, "duel", "--seed", "4", "--size", "1100x640"], screen) as game:
        hands = Hands(game, screen)
        under_way(hands)
        for size in ("1400x860", "1100x640"):
            hands.press("F11")
            wait_for(lambda size=size: size in hands.do("getwindowgeometry", hands.window))
        hands.do("windowsize", hands.window, 900, 600)
        wait_for(lambda: "900x600" in hands.do("getwindowgeometry", hands.window))
        assert (game.poll(), saved().seed) == (None, 4)


def test_a_size_kept_from_a_bigger_screen_fits_and_a_maximised_window_comes_back(screen):
    profile = Profile.open()
    profile.settings.change(window_size=(2560, 1440))
    profile.close()
    with running(GAME, screen) as game:
        hands = Hands(game, screen)

        def size():
            return hands.do("getwindowgeometry", hands.window).split()[-1]

        width, height = map(int, size().split("x"))
        for corner in ((0, -20), (width - 1, height - 1)):  # The pointer cannot leave the screen.
            hands.do("mousemove", "--window", hands.window, "--", *corner)
            x, y = (int(part[2:]) for part in hands.do("getmouselocation").split()[:2])
            assert 0 < x < 1399 and 0 < y < 859
        hands.do("mousemove", "--window", hands.window, "--", 300, -10, "click", "--repeat", 2, 1)
        maximised = wait_for(lambda: size().startswith("1400x") and size())
        hands.press("F11")
        wait_for(lambda: size() == "1400x860")
        hands.press("F11")
        wait_for(lambda: size() == maximised, 10)
