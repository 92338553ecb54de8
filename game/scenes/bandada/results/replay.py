"""Stepping through a finished match, move by move, on the table that it was played at."""

from dataclasses import replace
from functools import partial

from game.rivals.bandada import Hint, Slip
from game.rivals.bandada.move_words import move_clause
from game.rules.bandada import Bird, Outcome, Table
from game.rules.core import Match
from game.scenes.app import App, Screen
from game.scenes.bandada.drawing.board import draw_board, draw_prompt, draw_recap
from game.scenes.bandada.drawing.scoreboard import draw_scoreboard
from game.scenes.bandada.model import descriptions
from game.scenes.bandada.model.ceilings import Ceilings
from game.scenes.bandada.model.moments import Moment
from game.scenes.bandada.model.narration import Lines
from game.scenes.bandada.model.players import BandadaSitting, Trial, names_at
from game.scenes.bandada.model.recap import recap
from game.scenes.bandada.model.seat_summary import SeatSummary, summaries
from game.scenes.bandada.model.table_picture import BonusOf, TablePicture, piece_for
from game.scenes.common.faces import face_of
from game.scenes.common.paging import Stepper
from game.speech import to_tr, tr
from game.storage.sitting import COMPUTER, seated
from game.ui import Canvas
from game.ui.colours import FOREST, PENCIL
from game.ui.widgets import button

_EXPERT = COMPUTER + "expert"


class BandadaReplay(Screen):
    """Each step shows the table and the move that is about to be made. It opens at a `slip`."""

    game = "bandada"

    def __init__(self, app: App, sitting: BandadaSitting, slip: Slip | None = None) -> None:
        super().__init__(app)
        self._sitting, self._names, self._slip = sitting, names_at(sitting), slip
        tables = [state.table for state in sitting.match.replay()]
        self._moments = [
            Moment(table, table.log[len(before.log) :])
            for before, table in zip([tables[0], *tables], tables, strict=False)
        ]
        self.stepper = Stepper(len(tables))
        self.stepper.at = tables.index(slip.table) if slip else 0
        self._ceilings = Ceilings(self)
        self._faces = [face_of(app, player) for player in sitting.players]

    def update(self, seconds: float) -> None:
        self._ceilings.look_at(self._moments[self.stepper.at].table)

    def draw(self, canvas: Canvas) -> None:
        moment, lit = self._moments[self.stepper.at], self.controls.lit
        table, moves = moment.table, self._sitting.match.moves[self.stepper.at :]
        seats = self._seats(table)
        better = self._better
        picture = TablePicture(
            moment,
            seats,
            active=table.seat if moves else None,
            chosen=piece_for(table, moves[0]) if moves else None,
            marked=piece_for(table, better.move) if better else None,
            ceilings=self._ceilings.at(table),
        )
        places = draw_board(canvas, picture if better else picture.pointing_at(lit))
        draw_recap(canvas, places.recap, recap(table, self._names))
        if moves:
            move = move_clause(table, moves[0])
            main = tr("Next, {name}: {move}.", name=self._names[table.seat], move=move)
        elif table.is_over:
            main = Outcome.of(table).explain(self._names)
        else:
            main = tr("The match stopped here.")
        detail = tr("Deal {number}", number=self._sitting.match.seed)
        if better:
            detail = tr("The expert's choice. {hint}", hint=better.text)
        elif isinstance(lit, Bird | BonusOf):
            detail = descriptions.about_card(lit, table, seats[0].bonus)
        if lit == "watch":
            detail = tr("Watch the expert play on from here. That changes no record.")
        buttons, paper = places.prompt.cut_right(470, 12)
        draw_prompt(canvas, paper, Lines(main, detail), FOREST if better else PENCIL)
        self.stepper.draw(canvas, buttons.middle(h=58), to_tr("Step {number} of {total}"))
        back, middle = places.bar.cut_left(50, 8)
        ways, middle = middle.cut_right(216, 8)
        button(canvas, back.middle(h=52), "", self.back, icon="left", key="corner")
        draw_scoreboard(canvas, middle, tr("Replay"), picture)
        left, right = ways.middle(h=52).columns(2, 6)
        play, watch = (partial(self.play_on, each) if moves else None for each in (False, True))
        label = tr("Try it") if better else tr("Play on")
        button(canvas, left, label, play, key="try", primary=bool(better))
        button(canvas, right, tr("Watch"), watch, icon="computer", key="watch")

    def play_on(self, by_the_expert: bool) -> None:
        real, players = self._sitting.match, self._sitting.players
        if by_the_expert:
            people = self._sitting.people or range(len(players))
            kinds = [_EXPERT if n in people else each.seat for n, each in enumerate(players)]
            players = seated(self.app.seated, kinds)
        match = Match(real.rules, real.setup, real.seed, real.moves[: self.stepper.at])
        trial = Trial(match, players, real=real.state.table, better=self._better)
        self.app.table = self.app.game_of(trial).screens().table(self.app, trial)
        self.app.push(self.app.table)

    @property
    def _better(self) -> Hint | None:
        table = self._moments[self.stepper.at].table
        return self._slip.better if self._slip and self._slip.table == table else None

    def _seats(self, table: Table) -> tuple[SeatSummary, ...]:
        secret = table.setup.bonus and not (table.setup.solo or table.is_over)
        hidden = table.setup.players if secret else ()
        seats = enumerate(summaries(self._sitting, table, self._faces))
        return tuple(
            replace(s, bonus_label=tr("face down")) if n in hidden else s for n, s in seats
        )
