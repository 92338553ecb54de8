"""Keys, on any layout: letters follow the keycaps, and the top row goes by position."""

import sys
import unicodedata
from functools import cache
from typing import Any, cast

import pygame

from game.ui.input import KEYBOARD, Input, Kind

TOP_ROW = (*range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), pygame.KSCAN_MINUS, pygame.KSCAN_EQUALS)
_US_CAPS = "1234567890-="
_AZERTY_LETTERS = {1: "é", 6: "è", 8: "ç", 9: "à"}
"""What AZERTY's top row types without Shift, by place. SDL reports these keys as digits."""
TILDE = "~"
"""The name of whichever keys make the accent of Ñ."""

_LOWER_CASE = "Ll"  # English: it is a category of Unicode.
_LAST_LATIN = 0x24F
_MAC_MENU_LETTERS = ("h", "m", "q", "w")


def is_system_shortcut(event: pygame.Event) -> bool:
    """A shortcut such as Cmd+H, which reaches us although the system acts on it."""
    if not (event.mod & pygame.KMOD_GUI and (letter := _letter(event.key, event.scancode))):
        return False
    return sys.platform != "darwin" or letter in _MAC_MENU_LETTERS


def key_input(event: pygame.Event) -> Input:
    kind = Kind.PRESS if event.type == pygame.KEYDOWN else Kind.RELEASE
    if _is_tilde(event):
        return Input(kind, KEYBOARD, TILDE)
    slot = TOP_ROW.index(event.scancode) if event.scancode in TOP_ROW else None
    letter = "" if slot is not None else _letter(event.key, event.scancode)
    name = "return" if event.key == pygame.K_KP_ENTER else pygame.key.name(event.key, False)
    shift = bool(event.mod & pygame.KMOD_SHIFT)
    if letter and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return Input(kind, KEYBOARD, f"ctrl+{letter}", shift=shift)
    is_bare = not event.mod & ~pygame.KMOD_NUM
    text = top_row_letter(slot) if slot is not None and is_bare else letter
    return Input(kind, KEYBOARD, letter or name.lower(), text=text, slot=slot, shift=shift)


def top_row_letter(slot: int) -> str:
    """The letter that shares a key of the top row with its digit, if the layout has one there."""
    return _AZERTY_LETTERS.get(slot, "") if _is_azerty() else ""


def _is_azerty() -> bool:
    return _place_of(pygame.K_a) == pygame.KSCAN_Q


def has_key_for(letter: str) -> bool:
    """Whether the current layout has a key with this letter on its cap."""
    return _place_of(ord(letter)) != pygame.KSCAN_UNKNOWN


def _is_tilde(event: pygame.Event) -> bool:
    """SDL does not say which accent a dead key stands for, so we go by the tilde's usual places."""
    if event.scancode == pygame.KSCAN_GRAVE:  # This is its place on a US keyboard.
        return bool(event.mod & pygame.KMOD_SHIFT)
    if event.scancode == pygame.KSCAN_2 and event.mod & (pygame.KMOD_RALT | pygame.KMOD_MODE):
        return _is_azerty()  # AltGr and 2 make it on AZERTY.
    return (
        sys.platform == "darwin" and event.key == pygame.K_n and bool(event.mod & pygame.KMOD_ALT)
    )


def _letter(key: int, scancode: int) -> str:
    if 0 <= key <= _LAST_LATIN and unicodedata.category(chr(key)) == _LOWER_CASE:
        return chr(key)
    if not pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return ""
    # Greek, Hebrew and Cyrillic keyboards also print the Latin letters, in their US places. Most
    # of those keys type another script's letter, but a few type punctuation.
    us_letter = pygame.K_a + scancode - pygame.KSCAN_A
    is_other_script = _LAST_LATIN < key <= 0xFFFF
    if is_other_script or _place_of(us_letter) == pygame.KSCAN_UNKNOWN:
        return chr(us_letter)
    return ""


@cache
def top_row_caps() -> tuple[str, ...]:
    """What is printed on the twelve keys of the top row, in the current layout."""
    caps = {_place_of(key): chr(key) for key in range(_LAST_LATIN, ord(" "), -1)}
    return tuple(caps.get(place, cap) for place, cap in zip(TOP_ROW, _US_CAPS, strict=True))


def forget_layout() -> None:
    """The player may have switched to another layout."""
    top_row_caps.cache_clear()


def _place_of(key: int) -> int:
    """The scancode of the key that types this character, in the current layout."""
    # pygame looks that up only when it indexes this class, so we index a table of all scancodes.
    places: Any = pygame.key.ScancodeWrapper(cast(Any, range(512)))
    return int(places[key])
