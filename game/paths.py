"""Where the assets and the player's files are: in a checkout, a wheel or an executable."""

import os
import sys
from pathlib import Path

import platformdirs

HOME_VARIABLE = "BIRDS_AND_BANANAS_HOME"

_FOLDER = "birds-and-bananas"
_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the assets inside the package. A checkout or an executable has them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
LANGUAGES = ASSETS / "languages"
"""It has a folder for each language, named by the language's id."""
ENGLISH = "en"


def home() -> Path:
    """The folder that holds everything the game writes. It may not exist yet."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen).expanduser().absolute()
    if sys.platform == "darwin":
        # platformdirs would obey XDG_DATA_HOME, which Terminal may set but Finder never does.
        # English: these are the folders' real names.
        return Path.home() / "Library" / "Application Support" / _FOLDER
    return platformdirs.user_data_path(_FOLDER, appauthor=False)


def documents() -> Path:
    """Where a file goes that the player is to find, such as a backup."""
    return platformdirs.user_documents_path()
