"""The guided lesson: two rounds at the real table, with a coach. Nothing of it is kept."""

from typing import NamedTuple

from game.rules.bandada import RULES, Phase, Setup, Table
from game.rules.core import Match
from game.scenes.app import App
from game.scenes.bandada.drawing.layout import Places, places_in, spanning
from game.scenes.bandada.migration.route_map import RouteMap
from game.scenes.bandada.model.narration import Lines
from game.scenes.bandada.model.table_picture import TablePicture
from game.scenes.bandada.results.screen import Results
from game.scenes.bandada.set_up import chosen_way
from game.scenes.bandada.table.human_turn import MAIN_BUTTON
from game.scenes.bandada.table.screen import BandadaTable
from game.speech import to_tr, tr
from game.storage import Sitting
from game.storage.decks import standard_deck
from game.storage.sitting import HUMAN, seated
from game.ui import BODY, LABEL, LEFT, Action, Box, Canvas, Rgb
from game.ui.colours import INK, PAPER, PENCIL, YELLOW
from game.ui.widgets import button

_ROUNDS = 2


class _Tip(NamedTuple):
    title: str
    text: str


class _Script(NamedTuple):
    seed: int
    """A deal in which the learner starts, with simple birds to choose from."""
    introduction: tuple[_Tip, ...]
    """The dice, the top of a card, its bottom, and in solo its corner."""
    confirm: _Tip
    scoring: _Tip
    second_round: _Tip
    done: _Tip


_TOP = _Tip(
    to_tr("The top of a card"),
    to_tr(
        "This is what a bird does to the dice when you take it: add 1, take 1, flip or reroll a "
        "die of that colour."
    ),
)
_FOR_TWO = _Script(
    28,
    (
        _Tip(
            to_tr("Twelve shared dice"),
            to_tr(
                "Both players score from these dice. They are rolled once; after that, only birds "
                "change them."
            ),
        ),
        _TOP,
        _Tip(
            to_tr("The bottom of a card"),
            to_tr(
                "This is what the bird scores. The tag says how much now, and the most after its "
                "steps. The corner only breaks a tie."
            ),
        ),
    ),
    _Tip(
        to_tr("It scores at once"),
        to_tr("Not happy? Undo, and try again. Otherwise end your turn."),
    ),
    _Tip(
        to_tr("Every bird scores"),
        to_tr("They all score after every round, so early birds earn most."),
    ),
    _Tip(
        to_tr("Help or hinder"),
        to_tr("A change can feed your birds, or starve your rival's. If in doubt, press Hint."),
    ),
    _Tip(
        to_tr("That is all of it"),
        to_tr("A real game has four rounds, and the most points wins. Enjoy!"),
    ),
)
_SOLO = _Script(
    34,
    (
        _Tip(
            to_tr("Twelve dice"),
            to_tr(
                "Your birds score from these dice. They are rolled once; after that, only the "
                "birds that you take change them."
            ),
        ),
        _TOP,
        _Tip(
            to_tr("The bottom of a card"),
            to_tr(
                "This is what the bird scores as each round ends. The tag says how much now, and "
                "the most after its steps."
            ),
        ),
        _Tip(
            to_tr("The corner"),
            to_tr(
                "The rival gets the bird that you leave, and scores its corner, once. So a big "
                "corner is worth keeping from it."
            ),
        ),
    ),
    _Tip(
        to_tr("The round ends next"),
        to_tr("Then your bird scores. Not happy? Undo, and try again. Otherwise end your turn."),
    ),
    _Tip(
        to_tr("Your birds score"), to_tr("They do so after every round, so early birds earn most.")
    ),
    _Tip(
        to_tr("Mind your flock"),
        to_tr("Your first bird scores again, so do not spoil its dice. If in doubt, press Hint."),
    ),
    _Tip(
        to_tr("That is all of it"),
        to_tr(
            "After four rounds the rival adds the corner of one bonus card. Beat its total to win!"
        ),
    ),
)
_DRAFT = _Tip(
    to_tr("Take a bird"), to_tr("Point at each card to light up the dice that it counts. Take any.")
)
_ACTION = _Tip(
    to_tr("Change the dice"),
    to_tr(
        "Point at a ringed die: the line below says what you would gain. Then choose one. "
        "6 goes up to 1, and 1 down to 6."
    ),
)
_WATCH = _Tip(
    to_tr("Now your rival"), to_tr("It takes a bird too, and changes the very same dice.")
)
_SECOND = _Tip(
    to_tr("You go second"),
    to_tr("The first player alternates, so this time the last word is yours."),
)


def lesson_for(app: App) -> "Lesson":
    """Solo's, for someone who is at a solo table, on the map, or has chosen Solo at set-up."""
    for scene in app.scenes:
        if isinstance(scene, BandadaTable | Results):
            return Lesson(app, scene.sitting.match.setup.solo)
    on_the_map = any(isinstance(scene, RouteMap) for scene in app.scenes)
    return Lesson(app, on_the_map or chosen_way(app).value == "solo")


class Lesson(BandadaTable):
    title = to_tr("Lesson")
    pause_note = to_tr("The lesson is not saved.")

    def __init__(self, app: App, solo: bool = False) -> None:
        players = seated(app.seated, (HUMAN,) if solo else (HUMAN, "computer:easy"))
        self._script, self._page = _SOLO if solo else _FOR_TWO, 0
        match = Match(RULES, Setup(standard_deck(), solo), self._script.seed)
        super().__init__(app, Sitting(match, players))

    def draft_advice(self, table: Table) -> str:
        return tr("The top of its card changes the dice. The bottom scores.")

    def save(self) -> None:
        """A lesson is neither saved nor recorded."""

    def update(self, seconds: float) -> None:
        if self._is_talking:
            self._ceilings.look_at(self.moment.table)
        else:
            super().update(seconds)

    def begin_turn(self) -> None:
        if self._is_talking:
            self.controls.focus = MAIN_BUTTON
        else:
            super().begin_turn()

    def picture(self) -> TablePicture:
        picture = super().picture()
        return (
            TablePicture(self.moment, picture.seats, ceilings=picture.ceilings)
            if self._is_talking
            else picture
        )

    def lines(self) -> tuple[Lines, Rgb]:
        if self._is_done:
            return Lines(
                tr("You have learnt Bandada."), tr("Press Finish, and start a real game.")
            ), PENCIL
        if self._is_talking:
            return Lines(
                tr("Welcome to Bandada."), tr("Read the note above, then press Next.")
            ), PENCIL
        return super().lines()

    def main_button(self) -> tuple[str, Action] | None:
        if self._is_done:
            return tr("Finish"), self.app.pop
        return (tr("Next"), self._turn_page) if self._is_talking else super().main_button()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        places = places_in(canvas.area, self.match.setup)
        for box in self.pointed_out(places):
            canvas.box(box, YELLOW, 16, line=4)
        # The coach sits where the birds of later rounds would.
        card = spanning([roost for side in places.seats for roost in side.roosts[_ROUNDS:]])
        card = card.cut_bottom(196)[0]
        canvas.box(card, PAPER, 12)
        canvas.box(card, YELLOW, 12, line=4)
        title, room = card.inset(14, 10).cut_top(30, 2)
        skip, room = room.cut_bottom(38, 4)
        mark, title = title.cut_left(24, 8)
        canvas.icon("cap", mark, INK)
        canvas.text(tr(self._tip.title), title, LABEL, INK, LEFT)
        canvas.text(tr(self._tip.text), room, BODY._replace(size=20), INK, LEFT, top=True)
        if not self._is_done:
            button(
                canvas,
                skip.cut_right(190)[0],
                tr("Skip the lesson"),
                self.app.pop,
                style=LABEL._replace(size=15),
                key="skip",
            )

    @property
    def _is_done(self) -> bool:
        return self.moment.table.round > _ROUNDS

    @property
    def _is_talking(self) -> bool:
        return self._page < len(self._script.introduction) or self._is_done

    @property
    def _tip(self) -> _Tip:
        table, script = self.moment.table, self._script
        if self._is_talking:
            return script.done if self._is_done else script.introduction[self._page]
        if self.moment.seconds:
            return script.scoring
        if not self.turn:
            return _WATCH if table.round == 1 else _SECOND
        if table.confirming:
            return script.confirm
        if table.round > 1:
            return script.second_round
        return _DRAFT if table.phase is Phase.DRAFT else _ACTION

    def pointed_out(self, places: Places) -> list[Box]:
        """What this page of the introduction is about."""
        pages = (
            [places.tray],
            [card.cut_top(47)[0].inset(-3) for card in places.row],
            [card.cut_bottom(121)[0].inset(-3) for card in places.row],
            [card.inset(10).cut_bottom(29)[0].cut_left(38)[0].inset(-5) for card in places.row],
        )
        return pages[self._page] if self._page < len(self._script.introduction) else []

    def _turn_page(self) -> None:
        self._page += 1
        self.begin_turn()
