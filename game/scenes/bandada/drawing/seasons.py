"""The open country that Bandada is played in: each habitat's landscape, in each season.

A landscape's drawings are grey, and are tinted here. So the same ones serve all four seasons.
"""

from typing import NamedTuple

from game.rules.bandada.seasons import Season
from game.scenes.bandada.drawing.air import paint_air
from game.scenes.bandada.drawing.drift import Drift, scatter
from game.scenes.common.backdrops import in_scenery
from game.ui import Box, Canvas, Rgb
from game.ui.colours import BLACK, FELT, WHITE, mix

_SKY, _WATER, _GROUND = Box(0, 0, 1600, 520), Box(0, 490, 1600, 150), Box(0, 700, 1600, 190)
_FAR, _NEAR, _RISE = Box(0, 315, 1600, 265), Box(0, 500, 1600, 205), Box(0, 745, 1600, 45)
_BOUGH = (280, 160)
_CLOUDS = ((0.3, 0.2, 150), (0.55, 0.1, 110), (0.72, 0.28, 170), (0.1, 0.36, 100))
"""Each cloud's place, as shares of the window across and down, and its width."""


class _Land(NamedTuple):
    far: Rgb
    near: Rgb
    shade: float
    """How much darker the nearest rise is, from 0 to 1."""
    litter: Drift
    is_sea: bool = False
    """Whether the far part is water, which keeps its colour all year."""


class _Light(NamedTuple):
    sky: Rgb
    horizon: Rgb
    sun: Rgb
    cover: Rgb
    """The colour of what covers the ground: new grass, dry grass, fallen leaves or snow."""
    depth: float
    """How much of the land's own colour that hides, from 0 to 1."""


_TUFTS, _PEBBLES = Drift("scenery/tuft", 36, (16, 20, 24)), Drift("scenery/pebble", 24, (12, 20))
_LANDS = {
    "standard": _Land((0x8C, 0xCB, 0x8F), (0x4F, 0xA8, 0x66), 0.15, _TUFTS),
    "shore": _Land((0x4C, 0xB4, 0xE4), (0xF0, 0xD9, 0x9B), 0.07, _PEBBLES, is_sea=True),
    "savanna": _Land((0xDD, 0xB8, 0x78), (0xD9, 0xB4, 0x54), 0.1, _TUFTS),
}
_LIGHTS = {
    None: _Light((0x7C, 0xC6, 0xEA), (0xE6, 0xF6, 0xE4), (0xFF, 0xE2, 0x7A), WHITE, 0),
    Season.SPRING: _Light(
        (0x86, 0xCC, 0xF0), (0xFF, 0xE9, 0xEC), (0xFF, 0xF0, 0xB0), (0x9B, 0xDE, 0x70), 0.25
    ),
    Season.SUMMER: _Light(
        (0x3F, 0xA2, 0xEC), (0xD8, 0xF4, 0xFF), (0xFF, 0xD2, 0x3F), (0xD8, 0xC8, 0x48), 0.2
    ),
    Season.AUTUMN: _Light(
        (0x8E, 0x8F, 0xC4), (0xFF, 0xD9, 0x9A), (0xFF, 0xB0, 0x5C), (0xE0, 0x8A, 0x3A), 0.6
    ),
    Season.WINTER: _Light(
        (0x2B, 0x3F, 0x80), (0xC9, 0xB8, 0xE2), (0xFF, 0xF8, 0xEA), (0xF2, 0xF7, 0xFF), 0.85
    ),
}


def paint_landscape(canvas: Canvas, habitat: str, season: Season | None) -> None:
    """A whole backdrop. Its horizon is a little over half way down."""
    if canvas.look.high_contrast:
        canvas.fill(FELT)
        return
    area, land, light = canvas.area, _LANDS[habitat], _LIGHTS[season]
    canvas.fill(light.horizon)
    canvas.gradient(in_scenery(canvas, _SKY), light.sky, light.horizon)
    canvas.disc((area.w * 0.86, area.h * 0.22), 46, light.sun)
    for across, down, width in _CLOUDS:
        cloud = Box.around((area.w * across, area.h * down), width)
        canvas.art("scenery/cloud", cloud, mix(WHITE, light.horizon, 0.4))
    far = land.far if land.is_sea else mix(land.far, light.cover, light.depth)
    near = mix(land.near, light.cover, light.depth)
    _paint_ridge(canvas, f"{habitat}-far", _FAR, far)
    if land.is_sea:
        waves = Drift("scenery/wave", 30, (26, 36, 48), (mix(far, WHITE, 0.25),))
        scatter(canvas, in_scenery(canvas, _WATER), waves)
    _paint_ridge(canvas, f"{habitat}-near", _NEAR, near)
    _paint_ridge(canvas, "rise", _RISE, mix(near, BLACK, land.shade))
    litter = land.litter._replace(colours=(mix(near, BLACK, 0.28),))
    scatter(canvas, in_scenery(canvas, _GROUND), litter)
    if season:
        paint_air(canvas, season, area)
        canvas.art(f"seasons/{season.value}-bough", Box(-4, 56, *_BOUGH))


def _paint_ridge(canvas: Canvas, name: str, strip: Box, colour: Rgb) -> None:
    """Only the skyline is a drawing. The land below is a plain box, which is quicker to paint."""
    box = in_scenery(canvas, strip)
    canvas.box(canvas.area.cut_top(box.bottom - 4)[1], colour, 0)
    canvas.art(f"scenery/{name}", box, colour)
