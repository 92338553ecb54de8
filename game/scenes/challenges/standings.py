"""The standings of one challenge, with each person's grids or flock side by side."""

from collections.abc import Mapping, Sequence

from game.challenges.catalogue import kind_of
from game.challenges.kind import Challenge
from game.challenges.messages import caveat_of
from game.challenges.standings import Go, ranked
from game.scenes.app import App, Screen
from game.scenes.common.backdrops import corner_buttons, jungle
from game.scenes.common.faces import draw_face, face_of
from game.scenes.common.furniture import draw_frame, draw_paper
from game.scenes.common.paging import Paging
from game.scenes.common.trophies import CUPS
from game.speech import tr
from game.storage import AnySitting
from game.ui import BODY, HEADING, LABEL, LEFT, SMALL, TITLE, Action, Box, Canvas, Input, confetti
from game.ui.colours import CRIMSON, INK, MIST, WELL, YELLOW
from game.ui.motion import ease_out
from game.ui.widgets import buttons, chooser

_AT_ONCE = 4


class Standings(Screen):
    quiet_start = 0.6

    def __init__(
        self,
        app: App,
        challenge: Challenge,
        goes: Sequence[Go],
        extras: Mapping[str, tuple[str, Action]] | None = None,
    ) -> None:
        """`extras` are buttons, each a label and an action under its key."""
        super().__init__(app)
        self.game, self._challenge, self._extras = challenge.game, challenge, extras or {}
        self.goes = ranked(challenge.game, challenge.setup, goes)
        self._paging = Paging(_AT_ONCE, self.goes)
        self._screens = app.games[challenge.game].screens().challenges
        hands = (self._screens.hands_in(go.sitting) for go in goes if go.sitting)
        self._hand, self._hands = 0, max(hands, default=1)

    def handle(self, event: Input) -> bool:
        return self._paging.handle(event)

    def draw(self, canvas: Canvas) -> None:
        jungle(canvas)
        bar, room = canvas.area.middle(1252, 696).cut_top(84, 12)
        corner_buttons(canvas, self, bar.cut_top(44)[0], tr("Back"), "left", self.back)
        canvas.box(bar.inset(140, 0), WELL, 20)
        headline, task = bar.inset(160, 4).cut_top(48)
        canvas.text(self._headline(), headline, TITLE._replace(size=38, grows=False), YELLOW)
        kind = kind_of(self._challenge.game)
        canvas.text(kind.describe_setup(self._challenge.setup), task, BODY, MIST)
        foot, room = room.cut_bottom(54, 14)
        pager = foot.cut_right(220)[0]
        if len(self.goes) > _AT_ONCE:
            canvas.box(pager, WELL, 12)
        shown = self._paging.draw(canvas, pager)
        if self._hands > 1:
            self._draw_hands(canvas, foot.cut_left(220)[0])
        for number, (go, column) in enumerate(
            zip(shown, room.spread(len(shown), 420, 14), strict=True)
        ):
            arrived = ease_out(canvas.motion.progress(("go", go.place, number), 0.4, 0.15 * number))
            self._draw_go(canvas, column.moved(0, 24 * (1 - arrived)), go)
        choices = {**self._extras, "menu": (tr("Menu"), self.app.go_home)}
        buttons(canvas, foot.inset(230, 0).spread(len(choices), 240, 14), choices)
        if self.goes and self.goes[0].score and self.goes[0].sitting:
            confetti(canvas, 40)

    def _draw_hands(self, canvas: Canvas, box: Box) -> None:
        """The grids of one hand are shown at a time, so that they are large enough to read."""
        names = {
            hand: tr("Grid {number} of {total}", number=hand + 1, total=self._hands)
            for hand in range(self._hands)
        }
        chooser(canvas, box, "", names, self._hand, self._show_hand, "hand", 1)

    def _show_hand(self, hand: int) -> None:
        self._hand = hand

    def _headline(self) -> str:
        best = [go for go in self.goes if go.place == 1 and go.score]
        if not best:
            return tr("Nobody finished")
        if len(self.goes) == 1:
            return tr("The first to play")
        return tr("A tie!") if len(best) > 1 else tr("{name} wins!", name=_name_of(best[0].sitting))

    def _draw_go(self, canvas: Canvas, box: Box, go: Go) -> None:
        card, board = box.cut_top(124, 10)
        draw_paper(canvas, card, 16)
        who, result = card.inset(12, 8).cut_top(48, 2)
        face, who = who.cut_left(48, 10)
        prize, name = who.cut_right(48, 4)
        draw_face(
            canvas, face, face_of(self.app, go.sitting.players[0]) if go.sitting else "generic"
        )
        canvas.text(_name_of(go.sitting), name, HEADING, INK, LEFT)
        if go.score and go.place <= len(CUPS):
            canvas.art(CUPS[go.place - 1], prize)
        elif go.score:
            canvas.text(str(go.place), prize, HEADING, INK)
        score, caveat = result.cut_top(38)
        if go.score:
            text = kind_of(self._challenge.game).describe_score(self._challenge.setup, go.score)
            canvas.text(text, score, HEADING._replace(size=30, grows=False), INK)
            canvas.text(caveat_of(go.score), caveat, SMALL, CRIMSON)
        else:
            canvas.text(tr("Gave up"), score, LABEL, INK)
        inside = draw_frame(canvas, board).inset(10)
        if go.sitting:
            self._screens.draw_go(canvas, inside, go.sitting, self._hand)
        else:
            canvas.art("birds/generic", inside.middle(200, 150).moved(0, -30))
            canvas.text(tr("Played far away"), inside.middle(h=40).moved(0, 70), BODY, MIST)


def _name_of(sitting: AnySitting | None) -> str:
    return sitting.players[0].shown_name if sitting else tr("Your friend")
