"""Where the assets and the player's files are: in a checkout, a wheel or an executable."""

import os
from pathlib import Path

HOME_VARIABLE = "BIRDS_AND_BANANAS_HOME"

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the assets inside the package; a checkout and an executable, beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def home() -> Path:
    """The folder that holds everything the game writes. It may not exist yet."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen).expanduser().absolute()
    import platformdirs  # Late: most commands write nothing.

    return platformdirs.user_data_path("birds-and-bananas", appauthor=False)
