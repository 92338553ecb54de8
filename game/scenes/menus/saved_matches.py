"""Every unfinished match, to continue or to discard."""

from functools import partial

from game.scenes.app import App, Screen
from game.scenes.challenges.ending import take_up
from game.scenes.common.backdrops import page
from game.scenes.common.dates import full_date
from game.scenes.common.dialog import Dialog
from game.scenes.common.paging import Paging
from game.scenes.menus.who_plays import who_plays
from game.speech import tr
from game.storage.matches.match_file import Summary
from game.storage.sitting import MIGRATION
from game.ui import HEADING, LEFT, SMALL, STRONG, Box, Canvas, Input
from game.ui.colours import MIST, PAPER, WELL
from game.ui.widgets import button

_ROWS = 6


class SavedMatches(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paging = Paging(_ROWS, app.profile.matches.unfinished())

    def handle(self, event: Input) -> bool:
        return self._paging.handle(event)

    def draw(self, canvas: Canvas) -> None:
        pager, room = page(canvas, self, tr("Saved matches")).cut_bottom(46, 10)
        shown = self._paging.draw(canvas, pager.middle(320))
        for row, (place, save) in enumerate(zip(room.rows(_ROWS, 8), shown, strict=False)):
            self._draw_row(canvas, place, save, row)

    def _draw_row(self, canvas: Canvas, box: Box, save: Summary, row: int) -> None:
        game = self.app.games[save.game]
        canvas.box(box, WELL, 12)
        emblem, words, score, resume, discard = box.inset(10, 6).columns(
            (56, 560, 120, 150, 130), 10
        )
        canvas.art(game.emblem, emblem.middle(h=48))
        first, second = words.rows(2)
        when = f"{full_date(save.when)}, {save.when:%H:%M}"
        canvas.text(who_plays(save), first, STRONG, PAPER, LEFT)
        about = (game.title, when, tr("Over, and recorded")) if save.decided else (game.title, when)
        canvas.text(" · ".join(about), second, SMALL, MIST, LEFT)
        if not (save.occasion and save.occasion.sealed):
            scores = save.scores[: len(save.players)]
            canvas.text(" \N{EN DASH} ".join(map(str, scores)), score, HEADING)
        go, ask = partial(self._resume, save), partial(self._ask, save)
        button(
            canvas, resume.middle(h=46), tr("Continue"), go, key=("continue", row), primary=not row
        )
        button(canvas, discard.middle(h=46), tr("Discard"), ask, key=("discard", row))

    def _resume(self, save: Summary) -> None:
        if not take_up(self.app, save):
            self._look_again()

    def _ask(self, save: Summary) -> None:
        text = tr("It cannot be brought back.")
        if save.decided:
            text = tr("Its result stays in the records.")
        elif save.occasion and save.occasion.kind == MIGRATION:
            text = tr("That counts as losing this stop, and costs a feather.")
        elif save.daily or save.occasion:
            text = tr("That counts as giving it up: there is no second try at this deal.")
        choices = {tr("Keep it"): None, tr("Discard"): partial(self._discard, save)}
        self.app.push(Dialog(self.app, tr("Discard this match?"), text, choices))

    def _discard(self, save: Summary) -> None:
        self.app.profile.matches.discard(save)
        self._look_again()

    def _look_again(self) -> None:
        self._paging.items = self.app.profile.matches.unfinished()
        if not self._paging.items:
            self.back()
