"""Bandada's part in challenges: what can be chosen round the table, and how a go is shown."""

from typing import Any

from game.rules.bandada import Setup
from game.rules.bandada.sheet import earnings
from game.scenes.app import App, ChallengeScreens
from game.scenes.bandada.daily import seed_on
from game.scenes.bandada.drawing.cards import draw_thumbnail
from game.scenes.bandada.drawing.pieces import pill
from game.scenes.bandada.model.players import BandadaSitting
from game.scenes.bandada.results.screen import Results
from game.scenes.common.choice import YES_OR_NO, Choice
from game.speech import tr, tr_content
from game.storage.decks import SHIPPED, shipped_deck
from game.storage.sitting import HUMAN, seated
from game.ui import LABEL, LEFT, Box, Canvas


def _table_choices(app: App) -> dict[str, Choice[Any]]:
    decks = {deck: tr_content(shipped_deck(deck).name) for deck in SHIPPED}
    return {
        tr("Deck"): Choice(app, "table deck", decks, SHIPPED[0]),
        tr("Bonus card"): Choice(app, "table bonus", YES_OR_NO, False),
        tr("Pawn"): Choice(app, "table pawn", YES_OR_NO, False),
    }


def _table_setup(app: App) -> Setup:
    deck, bonus, pawns = (choice.value for choice in _table_choices(app).values())
    return Setup(shipped_deck(deck), solo=True, bonus=bonus, pawns=pawns)


def _draw_go(canvas: Canvas, box: Box, sitting: BandadaSitting, hand: int) -> None:
    """Each card of the flock, with all that it scored."""
    earned = earnings(sitting.match.state.table, 0)
    for (card, points), row in zip(earned.items(), box.rows(max(4, len(earned)), 6), strict=False):
        picture, row = row.cut_left(min(row.h * 1.25, row.w * 0.26), 8)
        figure, name = row.cut_right(42, 2)
        draw_thumbnail(canvas, picture, card)
        canvas.text(tr_content(card.name), name, LABEL, align=LEFT)
        pill(canvas, figure.middle(h=32), str(points))


CHALLENGES = ChallengeScreens(
    _table_choices,
    _table_setup,
    own_setup=lambda app, person, setup: setup,
    players=lambda app, person: seated([person], [HUMAN]),
    draw_go=_draw_go,
    result=Results,
    daily_seed=seed_on,
)
