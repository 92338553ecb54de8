import pytest

from game.ui import colours
from game.ui.colours import BLACK, HIGH_CONTRAST, WHITE

LEAST_CONTRAST = 4.5

TEXT_ON = {
    "FELT": "PAPER MIST YELLOW ROSE MINT",
    "PANEL": "PAPER MIST YELLOW ROSE",
    "WELL": "PAPER MIST YELLOW ROSE MINT",
    "RAISED": "PAPER CREAM",
    "INK": "PAPER CREAM YELLOW",
    "PAPER": "INK PENCIL CRIMSON FOREST",
    **dict.fromkeys(("CREAM", "YELLOW", "ROSE", "MINT", "GREEN"), "INK"),
    **dict.fromkeys(("RED", "BLUE", "PURPLE", "PENCIL", "CRIMSON", "FOREST"), "WHITE"),
}


def luminance(colour):
    shares = (channel / 255 for channel in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*pair):
    """As WCAG 2 defines it."""
    dark, light = sorted(map(luminance, pair))
    return (light + 0.05) / (dark + 0.05)


def test_contrast_is_worked_out_as_wcag_does():
    assert contrast(BLACK, WHITE) == pytest.approx(21)
    assert contrast(WHITE, (0x77,) * 3) < LEAST_CONTRAST < contrast(WHITE, (0x76,) * 3)


@pytest.mark.parametrize(
    "names", [(text, ground) for ground in TEXT_ON for text in TEXT_ON[ground].split()], ids=str
)
def test_text_stands_out_from_its_ground_and_no_less_in_high_contrast(names):
    pair = [getattr(colours, name) for name in names]
    heightened = [HIGH_CONTRAST.get(colour, colour) for colour in pair]
    assert LEAST_CONTRAST <= contrast(*pair) <= contrast(*heightened)
