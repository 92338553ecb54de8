"""Write a home of today, and its export: `python -m tests.storage.make_fixtures FOLDER`.

Once a format has been released, its fixtures must never be written again.
"""

import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from game.paths import ASSETS
from game.storage import Profile
from game.storage.carrying.exporter import export
from game.storage.database.file import FILE_NAME
from game.storage.decks import parse_deck_file
from game.storage.own_deck import OwnDeck
from tests.storage.playing import samples, samples_of_format_2, samples_of_format_3

SETTINGS = {
    "volume": 35,
    "muted": True,
    "fullscreen": True,
    "window_size": (1600, 900),
    "large_text": True,
    "high_contrast": True,
    "reduced_motion": True,
    "keys": {"undo": "f2"},
    "dictionary": "en_GB",
    "taught": frozenset({"duel", "bandada"}),
    "choices": {"duel.mode": "rhyme"},
}
NAMES = ("Ann", "Zoë 玩家")
SAVANNA = ASSETS / "decks" / "savanna.toml"
HOUSE_WORDS = {"zorb": True, "qi": False}


def fill(profile):
    profile.settings.change(**SETTINGS)
    for person, name in zip(profile.people.seated, NAMES, strict=True):
        profile.people.change(person, name, person.face)
    profile.people.remember(profile.people.seated[1].id, duel_hand=8)
    for word, allowed in HOUSE_WORDS.items():
        profile.content.rule_word(word, allowed)
    OwnDeck.new(profile, parse_deck_file(SAVANNA.read_text(encoding="utf-8")))
    for name, sitting in (samples() | samples_of_format_2() | samples_of_format_3()).items():
        profile.matches.keep(replace(sitting, id=name))


def make(folder):
    with tempfile.TemporaryDirectory() as scratch:
        fill(profile := Profile.open(Path(scratch)))
        list(export(profile, folder / "export"))
        profile.close()
        shutil.copytree(Path(scratch, "content"), folder / "home" / "content")
        shutil.copy(Path(scratch, FILE_NAME), folder / "home")


if __name__ == "__main__":
    make(Path(sys.argv[1]))
