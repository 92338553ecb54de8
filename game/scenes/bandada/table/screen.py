"""The table that every variant is played at. It owns the match, and gives each turn to its seat."""

from collections import deque
from dataclasses import replace
from functools import partial

from game.rivals.bandada import Hint
from game.rivals.bandada.move_words import move_clause
from game.rules.bandada import Bird, EndTurn, Move, Place, Table, events, view
from game.scenes.app import App, Screen
from game.scenes.bandada.drawing.board import draw_board, draw_prompt, draw_recap
from game.scenes.bandada.drawing.layout import ICON_ENDS, Places
from game.scenes.bandada.drawing.scoreboard import draw_scoreboard
from game.scenes.bandada.model import descriptions, narration
from game.scenes.bandada.model.ceilings import Ceilings
from game.scenes.bandada.model.grading import grade
from game.scenes.bandada.model.moments import Moment, moments_between
from game.scenes.bandada.model.narration import Lines
from game.scenes.bandada.model.players import BandadaSitting, is_shared, names_at
from game.scenes.bandada.model.recap import recap
from game.scenes.bandada.model.seat_summary import SeatSummary, summaries
from game.scenes.bandada.model.sounds import announce, play_for
from game.scenes.bandada.model.table_picture import BonusOf, DieMove, TablePicture, piece_for
from game.scenes.bandada.results.score_sheet import ScoreSheet
from game.scenes.bandada.results.screen import Results
from game.scenes.bandada.table.cards_in_play import CardsInPlay
from game.scenes.bandada.table.computer_turn import ComputerTurn
from game.scenes.bandada.table.first_notes import FirstNotes
from game.scenes.bandada.table.human_turn import MAIN_BUTTON, HumanTurn
from game.scenes.bandada.table.selection import ends_round, forced_move, later_options
from game.scenes.challenges.ending import end_challenge
from game.scenes.common.faces import face_of
from game.scenes.common.key_bindings import shortcuts
from game.scenes.menus.pause import Pause
from game.speech import tr
from game.ui import POINTER, Action, Box, Canvas, Control, Input, Kind, Rgb, is_pad
from game.ui.colours import PENCIL
from game.ui.widgets import button

_PAD_ACTIONS = {"x": "undo", "y": "hint", "rb": "cards", "start": "pause"}
_FORCED_SECONDS = 0.7
"""A step with no choice is pointed out for this long, and then plays itself."""
_RESTING = "prompt"
"""Where the focus waits once the computer is hurried, so that a stray key does nothing."""


class BandadaTable(Screen):
    game = "bandada"
    title = ""
    pause_note = ""

    def __init__(self, app: App, sitting: BandadaSitting) -> None:
        super().__init__(app)
        self.sitting, self.match = sitting, sitting.match
        self.names = names_at(sitting)
        table = self.match.state.table
        self.moment = Moment(table, () if self.match.moves else table.log)
        self.turn: HumanTurn | None = None
        """None unless a person is to decide."""
        self._coming: deque[Moment] = deque()
        self._shown_for = 0.0
        self._computer = ComputerTurn(self, self.match, self.play)
        self._touching = False
        self._notes = FirstNotes(app)
        self._ceilings = Ceilings(self)
        self._faces = [face_of(app, player) for player in sitting.players]
        self._forced: Move | None = None
        self._undo_floor = 0
        """Undo stops at so many moves, as the last was forced and would only play itself again."""

    def open(self) -> None:
        if not self.match.moves:
            self.sitting.hints = self.sitting.hints or 0
        self.save()
        self._begin(self.moment)

    def seats(self) -> tuple[SeatSummary, ...]:
        return summaries(self.sitting, self.moment.table, self._faces)

    def draft_advice(self, table: Table) -> str:
        """What taking a bird means in this variant."""
        raise NotImplementedError

    def heading(self) -> str:
        """The small line over the round's number."""
        return tr("Daily") if self.sitting.daily else tr(self.title)

    def results(self) -> Screen:
        return Results(self.app, self.sitting)

    def pause_extras(self) -> dict[str, Action]:
        return {}

    def play(self, *moves: Move) -> None:
        before = self.match.state.table
        for move in moves:
            self.match.play(move)
        self._coming = deque(moments_between(before, self.match.state.table))
        self.save()
        self._show(self._coming.popleft())

    def suggest(self, advice: Hint) -> None:
        """Show a person this hint, or have the computer take it."""
        if self.turn:
            self.turn.show_hint(advice)
        else:
            self._computer.intent = advice.move

    def save(self) -> None:
        self.app.profile.matches.keep(self.sitting)
        if self.match.is_over:  # The last round's scoring gives the expert time.
            self.think(grade, grade(self.sitting, self.app.profile), lambda _: None)

    def update(self, seconds: float) -> None:
        table = self.moment.table
        self._ceilings.look_at(table)
        self._shown_for += seconds
        if self._coming:
            if self._shown_for >= self.moment.seconds:
                self._show(self._coming.popleft())
        elif self._forced:
            if self._shown_for >= _FORCED_SECONDS:
                self._play_forced(self._forced)
        elif table.is_over:
            if not end_challenge(self.app, self.sitting):
                self.app.replace(self.results())
        elif self.turn:
            self.turn.peek.update(table.seat)
        elif level := self.sitting.players[table.seat].level:
            self._computer.update(seconds, level)

    def handle(self, event: Input) -> bool:
        if event.kind is Kind.UNPLUG:
            self._pause(tr("A pad was pulled out. Plug it in, or carry on with another device."))
        elif event.kind is Kind.PRESS:
            self._touching = event.device == POINTER and event.touch
            if self.turn:
                self.turn.touching = self._touching
            if action := self._shortcut(event):
                action()
                return True
            if self._is_watching and self._is_idle_click(event):
                self._computer.hurry()
        return False

    def back(self) -> None:
        if not (self.turn and self.turn.cancel()):
            self._pause()

    def draw(self, canvas: Canvas) -> None:
        picture = replace(self.picture(), look_at=self._open_cards)
        places = draw_board(canvas, picture)
        buttons, paper = places.prompt.cut_right(408, 10)
        draw_prompt(canvas, paper, *self.lines())
        if not (self.turn or self.main_button()):
            canvas.controls.add(Control(_RESTING, paper, default=True))
        self._draw_buttons(canvas, buttons.middle(h=58))
        self._draw_bar(canvas, places, picture)
        for key, pile in (("pile", places.pile), ("discards", places.discards)):
            canvas.controls.add(Control(key, pile, self._open_cards, focusable=False))

    def picture(self) -> TablePicture:
        moment, table, lit = self.moment, self.moment.table, self.controls.lit
        seats = self.seats()
        if moment.seconds or table.is_over:
            if isinstance(moment.award, events.BirdScored | events.BonusScored):
                return TablePicture(moment, seats, counted=moment.award.tally.dice)
            return TablePicture(moment, seats)
        note, ceilings = self._notes.at(table), self._ceilings.at(table)
        picture = TablePicture(moment, seats, table.seat, note=note, ceilings=ceilings)
        picture = picture.pointing_at(lit)
        if self.turn:
            return self.turn.add_to(picture)
        intent = self._forced or self._computer.intent
        if isinstance(intent, DieMove):
            picture = picture.previewing(intent)
        marked = piece_for(table, intent) if intent else None
        return replace(picture, marked=marked, mark_icon="tick" if self._forced else "computer")

    def lines(self) -> tuple[Lines, Rgb]:
        table, lit = self.moment.table, self.controls.lit
        if self.turn:
            return self.turn.lines(self.names, self.draft_advice(table))
        if self.moment.seconds or table.is_over:
            return narration.scoring(self.moment, self.names), PENCIL
        if self._forced:
            task = narration.instruction(table, self.names[table.seat], "").main
            return Lines(
                task, tr("There is only one way to do that, so it is done for you.")
            ), PENCIL
        detail, intent = tr("Thinking\N{HORIZONTAL ELLIPSIS}"), self._computer.intent
        if intent and intent != EndTurn():
            detail = tr("Next: {move}.", move=move_clause(table, intent))
        elif isinstance(lit, Bird | BonusOf):
            detail = descriptions.about_card(lit, table, self.seats()[0].bonus)
        elif table.confirming:
            detail = tr("That ends the turn.")
        return Lines(narration.watching(table, self.names[table.seat]), detail), PENCIL

    def main_button(self) -> tuple[str, Action] | None:
        """The label and the action of the yellow button, when there is one."""
        if self._coming:
            return tr("Skip"), self._skip
        if self._is_watching and not self._computer.hurried:
            return tr("Hurry"), self._computer.hurry
        return self.turn.button if self.turn else None

    def begin_turn(self) -> None:
        table = self.moment.table
        if table.is_over:
            self.controls.focus = _RESTING
        elif self._is_watching:
            self.controls.focus = MAIN_BUTTON
        elif forced := forced_move(table):
            self._forced, self.controls.focus = forced, _RESTING
        else:
            self._notes.meet(table)
            state, shared = self.match.state, is_shared(self.sitting)
            later = later_options(state, self.sitting.people)
            last = ends_round(later[-1] if later else table)
            self.turn = HumanTurn(self, view(state, table.seat), shared, self.play, later, last)
            self.turn.touching = self._touching

    @property
    def _is_watching(self) -> bool:
        return self._is_computers(self.moment)

    def _is_computers(self, moment: Moment) -> bool:
        playing = not (moment.seconds or moment.table.is_over)
        return playing and bool(self.sitting.players[moment.table.seat].level)

    def _is_idle_click(self, event: Input) -> bool:
        buttons = (control.box for control in self.controls.all.values() if control.press)
        clicked = (event.device, event.button) == (POINTER, "left")
        return clicked and not any(box.holds(event.at) for box in buttons)

    def _show(self, moment: Moment) -> None:
        """While the computer plays on, the watcher keeps their focus, and a press under way."""
        if self._is_watching and self._is_computers(moment):
            self.moment, self.dirty = moment, True
            announce(self.app.speaker, moment)
        else:
            self._begin(moment)

    def _begin(self, moment: Moment) -> None:
        """Nothing that was held, chosen or asked for is carried over."""
        self.moment, self._shown_for, self.turn, self.dirty = moment, 0, None, True
        self._computer.hurried, self._forced = False, None
        self.forget(Hint)
        announce(self.app.speaker, moment)
        if moment.seconds:
            self.controls.focus = MAIN_BUTTON
        else:
            self.controls.let_go()
            self.begin_turn()

    def _skip(self) -> None:
        last = self._coming.pop()
        self._coming.clear()
        self._show(last)

    def _play_forced(self, move: Move) -> None:
        if not self._can_undo:
            self._undo_floor = len(self.match.moves) + 1
        self.play(move)

    @property
    def _can_undo(self) -> bool:
        return self.match.can_undo and len(self.match.moves) > self._undo_floor

    def _undo(self) -> None:
        """Go back to the player's last real choice."""
        table = self.match.undo().table
        while forced_move(table) and self._can_undo:
            table = self.match.undo().table
        self.save()
        play_for(self.app.speaker, "take-back", table.seat)
        self._show(Moment(table))

    def _hint(self, turn: HumanTurn) -> None:
        if not (turn.asked or self.moment.table.confirming):
            self.sitting.hints = (self.sitting.hints or 0) + 1
            self.save()
        turn.ask_for_hint()

    def _actions(self) -> dict[str, Action | None]:
        always: dict[str, Action | None] = {"pause": self._pause, "cards": self._open_lit_card}
        if not self.turn:
            return always
        undo = self._undo if self._can_undo else None
        return {
            "undo": undo if self.turn.selection.chosen is None else self.turn.cancel,
            "hint": partial(self._hint, self.turn),
            **always,
        }

    def _shortcut(self, event: Input) -> Action | None:
        if event.repeat:
            return None
        if (event.device, event.button) == (POINTER, "right"):
            self.controls.point_at(event.at)
            return self._open_lit_card if isinstance(self.controls.lit, Bird | Place) else None
        if is_pad(event.device):
            return self._actions().get(_PAD_ACTIONS.get(event.button, ""))
        keys = shortcuts(self.app.settings, "undo", "hint")
        return next((self._actions().get(act) for act in keys if keys[act] == event.button), None)

    def _draw_bar(self, canvas: Canvas, places: Places, picture: TablePicture) -> None:
        left, middle = places.bar.cut_left(ICON_ENDS, 8)
        right, middle = middle.cut_right(ICON_ENDS, 8)
        buttons = {
            "corner": ("pause", self._pause),
            "scores": ("chart", self._open_scores),
            "cards": ("cards", self._open_cards),
            "rules": ("book", self.app.open_rules),
        }
        boxes = (*left.columns(2, 6), *right.columns(2, 6))
        for box, (key, (icon, press)) in zip(boxes, buttons.items(), strict=True):
            button(canvas, box.middle(h=52), "", press, icon=icon, key=key)
        draw_scoreboard(canvas, middle, self.heading(), picture)
        draw_recap(canvas, places.recap, recap(self.moment.table, self.names))

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        undo, hint, main = box.columns((1.3, 1.05, 1.6), 6)
        actions = self._actions()
        button(canvas, undo, tr("Undo"), actions.get("undo"), icon="undo", key="undo")
        button(canvas, hint, tr("Hint"), actions.get("hint"), icon="bulb", key="hint")
        label, press = self.main_button() or (tr("End turn"), None)
        button(canvas, main, label, press, key=MAIN_BUTTON, primary=True)

    def _pause(self, note: str = "") -> None:
        self.app.push(
            Pause(self.app, self.sitting, note or tr(self.pause_note), self.pause_extras())
        )

    def _open_cards(self, shown: Bird | Place | None = None) -> None:
        self.app.push(CardsInPlay(self.app, self.moment.table, self.names, shown))

    def _open_lit_card(self) -> None:
        lit = self.controls.lit
        self._open_cards(lit if isinstance(lit, Bird | Place) else None)

    def _open_scores(self) -> None:
        self.app.push(ScoreSheet(self.app, self.moment.table, self.names))
