"""The Duel table: it deals, sends each device to its seat, and ends the round."""

from game.rivals.duel import deal
from game.rules.duel import Contest
from game.scenes.app import App, Screen
from game.scenes.common.backdrops import corner_buttons
from game.scenes.duel.drawing.layout import split_table
from game.scenes.duel.drawing.pieces import clock
from game.scenes.duel.input.seat import SeatInputs
from game.scenes.duel.model.builder import Builder, Remark, SeatAction
from game.scenes.duel.model.live_match import DuelSitting, LiveMatch
from game.scenes.duel.results.match_result import finish_match
from game.scenes.duel.results.round_result import RoundResultScreen
from game.scenes.duel.table import view
from game.scenes.duel.table.actions import actions_for
from game.scenes.duel.table.board_view import draw_board
from game.scenes.duel.table.prompts import TURNING, prompt, turn_notice
from game.scenes.duel.table.race import Phase, Race
from game.scenes.duel.table.toolbar import draw_toolbar
from game.scenes.menus.pause import Pause
from game.ui import POINTER, Box, Canvas, Input, Kind, is_pad


class DuelTable(Screen):
    """Each mode's class, in `modes`, adds to what this one shows and offers."""

    game = "duel"
    wants_moves = True
    advice = TURNING
    lead_in = 0.5
    """The seconds before the countdown."""

    def __init__(self, app: App, sitting: DuelSitting, keep: bool = True) -> None:
        super().__init__(app)
        self.live = LiveMatch(app, sitting, keep)
        self._race: Race | None = None
        self._resumed = self.live.state.round is not None
        self._window = Box(0, 0, 0, 0)
        self.wants_fingers = self.live.devices.share_the_screen

    @property
    def race(self) -> Race | None:
        """None while the table waits for a deal."""
        return self._race if self._race and self._race.phase is not Phase.CLEARED else None

    @property
    def builders(self) -> list[Builder]:
        return [seat.builder for seat in self._race.seats] if self._race else []

    @property
    def racing(self) -> bool:
        return self._race is not None and self._race.phase is Phase.RACING and not self.covered

    @property
    def opening(self) -> bool:
        return not self.racing

    def divide(self, area: Box) -> tuple[Box, list[Box]]:
        """The bar along the top, and each seat's panel."""
        return split_table(area, len(self.live.players))

    def banner(self) -> tuple[str, str]:
        """Art and text for the top of the table."""
        return "banana", self.live.state.setup.mode.name

    def progress(self) -> tuple[str, int]:
        """What stands on either side of the banner: the round, and the clock."""
        return f"Round {len(self.live.state.rounds) + 1}", self.live.round.ms

    def status(self, builder: Builder) -> list[str]:
        return []

    def actions(self, builder: Builder) -> list[SeatAction]:
        """All of a seat's buttons but "Bananas!"."""
        return actions_for(self, builder)

    def draw_opening(self, canvas: Canvas, box: Box) -> bool:
        """Before Go. True if it has taken the middle of the table."""
        return False

    def update(self, seconds: float) -> None:
        if not self.live.state.round:
            self._deal()
        elif not (race := self.race):
            self._lay_table()
        else:
            if race.update(seconds):  # Not `|=`, which would undo what a seat has set meanwhile.
                self.dirty = True
            if race.phase is Phase.BETWEEN:
                self._go_on(race)

    def handle(self, event: Input) -> bool:
        pulled = event.kind is Kind.UNPLUG and self.live.devices.seats_of(event.device)
        if pulled or event.kind is Kind.CANCEL:
            self.pause()
        elif event.device == POINTER and self.wants_fingers and self._race:
            return self._race.fingers.handle(event, self._seats_of(POINTER), self._window)
        elif event.device == POINTER and event.finger is None:
            return any(seat.pointer.handle(event, self._window) for seat in self._seats_of(POINTER))
        elif event.kind is Kind.PRESS:
            self._press(event)
        return True

    def lay_out(self, canvas: Canvas) -> None:
        self._window = canvas.area
        for builder, panel in zip(
            self.builders * bool(self.race), self.divide(canvas.area)[1], strict=False
        ):
            builder.lay_out(panel, canvas.motion)

    def draw(self, canvas: Canvas) -> None:
        bar, panels = self.divide(canvas.area)
        view.draw_felt(canvas, panels, [builder.layout.tray for builder in self.builders])
        self._draw_bar(canvas, bar)
        if not (race := self.race):
            return
        boards = []
        for seat in race.seats:
            shown = race.shows(seat.builder) and not self.covered
            self._draw_around(canvas, seat, shown)
            boards.append(draw_board(canvas, seat, shown))
        for board in filter(None, boards):
            board.draw_carried()
        if race.phase is Phase.SHOUT:
            view.draw_shout(canvas, self.builders)
        elif not self.covered:
            card = Box.around((bar.centre[0], self.builders[0].layout.well.centre[1]), 200, 270)
            view.draw_countdown(canvas, race, race.before_go and self.draw_opening(canvas, card))

    def cover(self) -> None:
        super().cover()
        self.live.write_time()
        if self.race:
            self.race.interrupt()

    def pause(self) -> None:
        players, devices = self.live.players, self.live.devices
        if names := [one.name for seat, one in enumerate(players) if devices.lacks_pad(seat)]:
            note = f"No pad for {' or '.join(names)}. Plug one in and resume."
            self.app.push(
                Pause(
                    self.app,
                    self.live.sitting,
                    note,
                    {"Play without a pad": devices.do_without_pads},
                )
            )
        else:
            self.app.push(Pause(self.app, self.live.sitting))

    def end_round(self) -> None:
        self.app.push(RoundResultScreen(self.live))

    def _draw_bar(self, canvas: Canvas, bar: Box) -> None:
        corner_buttons(canvas, self, bar, "Pause", "pause", self.pause, focusable=False)
        if self.race:
            count, ms = self.progress()
            view.draw_banner(canvas, bar, *self.banner(), count, clock(ms))

    def _draw_around(self, canvas: Canvas, seat: SeatInputs, shown: bool) -> None:
        builder = seat.builder
        view.draw_status(canvas, builder, self.status(builder))
        view.draw_prompt(canvas, builder, prompt(seat, self.advice))
        if builder.is_active:
            draw_toolbar(canvas, seat, self._all_actions(builder), shown)

    def _all_actions(self, builder: Builder) -> list[SeatAction]:
        return [*self.actions(builder), SeatAction("bananas", "Bananas!", "", builder.call_bananas)]

    def _seats_of(self, device: str) -> list[SeatInputs]:
        if not (self._race and self.racing):
            return []
        seats = self.live.devices.seats_of(device)
        return [self._race.seats[seat] for seat in seats if seat in self.live.round.building]

    def _press(self, event: Input) -> None:
        if is_pad(event.device):
            self.live.devices.join(event.device)
        if event.button == ("start" if is_pad(event.device) else "escape"):
            self.pause()
        for seat in self._seats_of(event.device)[:1]:
            seat.press(event, self._all_actions(seat.builder))

    def _deal(self) -> None:
        state = self.live.state
        if state.is_over:  # The program ended between the last card and the records.
            finish_match(self.app, self.live.sitting)
        elif not self.is_thinking("deal"):
            self.think("deal", deal(state, self.live.referee), self.live.play)

    def _lay_table(self) -> None:
        resumed, self._resumed = self._resumed, False
        self._race, self.dirty = Race(self, self.live, self.lead_in), True
        for builder in self.builders:
            dealt, wanted = (
                self.live.round.rung(builder.seat),
                self.live.round.setup.handicaps[builder.seat],
            )
            if dealt.pins < wanted.pins:
                text = (
                    f"No grid fits {wanted.pins} pins under this handicap, so there are "
                    f"{dealt.pins}."
                )
                builder.say(Remark(text, refusal=False))
        if not resumed:
            self.app.speaker.play("shuffle")
        elif not self.live.round.result:
            self.pause()

    def _go_on(self, race: Race) -> None:
        race.begin_turn()
        self.dirty = True
        if self.live.round.result:
            self.end_round()
        elif self.live.state.setup.contest is Contest.TURNS:
            self.app.push(turn_notice(self.live))
