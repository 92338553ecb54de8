"""The toolkit: a window, a stack of scenes, input, drawing, motion and sound. It knows no game.

Scenes also use the modules `colours`, `widgets` and `motion` by name.
"""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

if not getattr(pygame, "IS_CE", False) or pygame.version.vernum < (2, 5, 8):
    raise ImportError("it is plain pygame, which shares its name, or too old", name="pygame")

from game.ui.box import Box, Point
from game.ui.canvas import (
    BASE_SIZE,
    BODY,
    CENTRE,
    HEADING,
    LABEL,
    LEFT,
    RIGHT,
    SMALL,
    STRONG,
    TITLE,
    Canvas,
    Look,
    Style,
)
from game.ui.colours import Rgb
from game.ui.confetti import confetti
from game.ui.controls import Action, Attention, Control
from game.ui.fonts import Face
from game.ui.input import KEYBOARD, POINTER, Input, Kind, Nav, is_pad
from game.ui.keyboard import top_row_caps
from game.ui.scene import Scene
from game.ui.shapes import has_art
from game.ui.stage import Stage
from game.ui.window import NoDisplayError, Window
