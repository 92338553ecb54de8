"""Setting text: choosing fonts, wrapping, and shrinking to fit. Sizes here are real pixels."""

import io
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache
from itertools import groupby

import pygame

from game.paths import ASSETS
from game.ui.colours import WHITE, Rgb
from game.ui.shapes import blank

LINE_HEIGHT = 1.25

_SURELY_TOO_LONG = 1.05
"""A line's width is in proportion to its size, to within this factor."""
_NO_SUCH_CHARACTER = "\U0010fffd"
_NO_BREAK = "\N{NO-BREAK SPACE}"
_SPACES = re.compile("( +)")
_RIGHT_TO_LEFT = re.compile("([\u0590-\u06ff]+(?: +[\u0590-\u06ff]+)*)")
"""Words of Hebrew or Arabic, with the spaces between them."""
# English: these are the names of fonts.
_SYSTEM_FONTS = """
    dejavusans segoeui arial notosans notosanscjksc notosanscjkjp microsoftyahei yugothic
    malgungothic pingfangsc hiraginosansgb applesdgothicneo wenquanyimicrohei droidsansfallback
    nirmalaui notosansdevanagari notosansthai leelawadeeui notosansarabic notosanshebrew
    segoeuisymbol notoemoji notosanssymbols2 symbola arialunicodems unifont
""".split()  # noqa: SIM905


# English: these are the names of files.
class Face(Enum):
    HEADING = "Fredoka-SemiBold"
    TEXT = "AtkinsonHyperlegibleNext-Regular"
    BOLD = "AtkinsonHyperlegibleNext-Bold"


@cache
def _font_data(face: Face) -> bytes:
    return (ASSETS / "fonts" / f"{face.value}.ttf").read_bytes()


@lru_cache(maxsize=96)
def _font(source: Face | str, size: int, right_to_left_script: str = "") -> pygame.Font:
    font = pygame.Font(io.BytesIO(_font_data(source)) if isinstance(source, Face) else source, size)
    if right_to_left_script:
        with suppress(pygame.error):  # SDL may have been built without shaping.
            font.set_script(right_to_left_script)
            font.set_direction(pygame.DIRECTION_RTL)
    return font


def _can_draw(source: Face | str, character: str) -> bool:
    try:
        font = _font(source, 16)
        glyph, missing = (font.render(one, True, WHITE) for one in (character, _NO_SUCH_CHARACTER))
    except (pygame.error, OSError):
        return False
    return glyph.get_buffer().raw != missing.get_buffer().raw


@lru_cache(maxsize=4096)
def _source_for(face: Face, character: str) -> Face | str:
    """Our font if it has the glyph, or else the first system font that has."""
    for ours in (face, Face.BOLD):
        if character.isascii() or _can_draw(ours, character):
            return ours
    paths = filter(None, map(pygame.font.match_font, _SYSTEM_FONTS))
    return next((path for path in paths if _can_draw(path, character)), face)


def _runs(line: str, face: Face, size: int) -> list[tuple[pygame.Font, str]]:
    """Text is set word by word, as kerning against a space makes small text run together."""
    if line.isascii():
        return [(_font(face, size), part) for part in _SPACES.split(line) if part]
    runs = []
    for part in _RIGHT_TO_LEFT.split(line):
        if _RIGHT_TO_LEFT.match(part):
            # English: these are the scripts' codes in Unicode.
            script = "Hebr" if part[0] < "\u0600" else "Arab"
            runs.append((_font(_source_for(face, part[0]), size, script), part))
        else:
            for word in _SPACES.split(part):
                groups = groupby(word, lambda character: _source_for(face, character))
                runs += [(_font(source, size), "".join(run)) for source, run in groups]
    return runs


def printable(text: str) -> str:
    """The text without the characters that have no shape, some of which SDL refuses."""
    if text.isascii() and text.isprintable():
        return text
    composed = unicodedata.normalize("NFC", text)
    # Our fonts lack the narrow no-break space, so the usual one stands in for it.
    spaced = composed.replace("\N{NARROW NO-BREAK SPACE}", _NO_BREAK)
    return "".join(one for one in spaced if one in f"\n{_NO_BREAK}" or one.isprintable())


@lru_cache(maxsize=2048)
def width(line: str, face: Face, size: int) -> int:
    if line.isascii():
        font = _font(face, size)
        return sum([_run_width(font, part) for part in _SPACES.split(line)])
    return sum(_run_width(font, run) for font, run in _runs(line, face, size))


@lru_cache(maxsize=2048)
def _run_width(font: pygame.Font, run: str) -> int:
    return font.size(run)[0]


def wrap(text: str, face: Face, size: int, room: int) -> list[str]:
    lines, space = [], width(" ", face, size)
    for paragraph in text.split("\n"):
        line, *words = paragraph.split(" ")
        taken = width(line, face, size)
        for word in words:
            joined = f"{line} {word}"
            # Plain text is set word by word, so its widths add up.
            if word and line[-1:].strip() and joined.isascii():
                taken += space + width(word, face, size)
            else:
                taken = width(joined, face, size)
            if taken <= room:
                line = joined
            else:
                lines.append(line)
                line, taken = word, width(word, face, size)
        lines.append(line)
    return lines


def fit(
    text: str, face: Face, sizes: Sequence[int], room: tuple[int, int]
) -> tuple[list[str], int, bool]:
    """Returns the lines, the first of `sizes` at which they fit, and whether they had to be cut."""
    natural = max(width(line, face, sizes[0]) for line in text.split("\n"))
    for size in sizes:
        most = max(1, int(room[1] / (size * LINE_HEIGHT) + 0.15))
        if size != sizes[-1] and natural * size > _SURELY_TOO_LONG * most * room[0] * sizes[0]:
            continue  # To try it would be to open a font, and measure every word again.
        lines = wrap(text, face, size, room[0])
        fits = len(lines) <= most and all(width(line, face, size) <= room[0] for line in lines)
        if fits and (size <= room[1] or size == sizes[-1]):
            return lines, size, False
    lines[most - 1 :] = [" ".join(lines[most - 1 :])] if len(lines) >= most else []
    return [_elided(line, face, size, room[0]) for line in lines], size, True


def _elided(line: str, face: Face, size: int, room: int) -> str:
    if width(line, face, size) <= room:
        return line
    line = line[: 4 * room // size]
    while line and width(f"{line}\u2026", face, size) > room:
        line = line[:-1]
    return f"{line.rstrip()}\u2026"


def render(lines: list[str], face: Face, size: int, colour: Rgb, align: float) -> pygame.Surface:
    """`align` is 0 for left, 0.5 for centre and 1 for right."""
    pitch = size * LINE_HEIGHT
    widths = [width(line, face, size) for line in lines]
    surface = blank((max(widths), round(pitch * len(lines))))
    for row, line in enumerate(lines):
        x = round((surface.width - widths[row]) * align)
        baseline = round(pitch * row + size * 0.97)
        for font, run in _runs(line, face, size):
            if (across := _run_width(font, run)) and not run.isspace():
                surface.blit(font.render(run, True, colour), (x, baseline - font.get_ascent()))
            x += across
    return surface
