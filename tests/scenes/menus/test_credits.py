import re

import pytest

from game import __version__
from game.paths import ASSETS
from tools.layout import faults

LICENCES = ASSETS / "licences"


def test_the_credits_say_what_must_be_said(driver):
    driver.click("Credits")
    shown = " ".join(driver.text.split())
    assert " ".join((LICENCES / "ukacd.txt").read_text().split()) in shown
    for phrase in ("unofficial", "our own", "model-written", __version__):
        assert phrase in shown


@pytest.mark.parametrize("large_text", [False, True])
def test_every_word_of_every_licence_can_be_read(driver, large_text):
    driver.app.change_settings(large_text=large_text, muted=True)
    driver.click("Credits")
    driver.click("Read the licences")
    for file in sorted(file for file in LICENCES.rglob("*") if file.is_file()):
        pages = re.search(r"\| 1 of (\d+)", driver.text)
        words = []
        for _ in range(int(pages[1]) if pages else 1):
            assert faults(driver.app) == []
            words += driver.app.writings[-1].text.split()
            driver.key("pagedown")
            driver.wait()
        assert words == file.read_text(encoding="utf-8", errors="replace").split(), file.name
        driver.click("licence")
