import io
import os
import sys
from gettext import NullTranslations
from types import SimpleNamespace

import pytest
from hypothesis import settings

from game import paths, speech
from game.cli import main
from game.paths import HOME_VARIABLE

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

settings.register_profile("quick", max_examples=40, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real player's files, and every test has an awkward path to its own."""
    folder = tmp_path / "mes données 玩家"
    monkeypatch.setenv(HOME_VARIABLE, str(folder))
    return folder


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    """No test touches a real Documents folder."""
    monkeypatch.setattr(paths, "documents", lambda: tmp_path / "Documents")
    return tmp_path / "Documents"


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Each test starts in English, whatever this computer speaks or the last test chose."""
    monkeypatch.setattr("pygame.system.get_pref_locales", list)
    speech.speak(NullTranslations())


@pytest.fixture
def command(capsys, monkeypatch):
    """Run a command line; gives its `status`, `out` and `err`."""

    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run
