"""The games. No other scene module names both.

Their screens are imported on first use, so that the title need not wait for them.
"""

from game.scenes.app import App, Game, GameScreens
from game.scenes.menus.covers import bandada_cover, duel_cover
from game.speech import to_tr
from game.ui import Scene


def _duel() -> GameScreens:
    from game.scenes.duel.screens import SCREENS

    return SCREENS


def _bandada() -> GameScreens:
    from game.scenes.bandada.screens import SCREENS

    return SCREENS


def _bandada_cards(app: App) -> Scene:
    from game.scenes.bandada.gallery import Gallery

    return Gallery(app)


# English: the games keep their names in every language.
_DUEL, _BANDADA = "Bananagrams Duel", "Bandada"

GAMES = (
    Game(
        "duel",
        _DUEL,
        to_tr(
            "A word race. Turn your twelve letter cubes into a crossword before your rival does."
        ),
        to_tr("Three grids with pinned cubes, in a mode that changes daily."),
        duel_cover,
        emblem="bunch",
        screens=_duel,
        has_words=True,
    ),
    Game(
        "bandada",
        _BANDADA,
        to_tr("Draft birds, then change the shared dice so that your flock scores the most."),
        to_tr("One solo game, the same for everyone. Can your flock beat the target?"),
        bandada_cover,
        emblem="birds/macaw",
        screens=_bandada,
        gallery=_bandada_cards,
    ),
)
