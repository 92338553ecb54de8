"""The Duel table: it deals, sends each device to its seat, and ends the round."""

from game.rivals.duel import deal
from game.rules.core import Seat, other
from game.rules.duel import Contest, Status
from game.scenes.app import App, Screen
from game.scenes.common.backdrops import jungle
from game.scenes.common.spelling import read_ahead
from game.scenes.duel.drawing.layout import CORNER, TablePlaces, split_table
from game.scenes.duel.drawing.seat_header import draw_header
from game.scenes.duel.input.seat import SeatInputs
from game.scenes.duel.model.builder import Builder, Remark, SeatAction
from game.scenes.duel.model.live_match import DuelSitting, LiveMatch
from game.scenes.duel.results.match_result import finish_match
from game.scenes.duel.results.round_result import RoundResultScreen
from game.scenes.duel.table import corner, signs
from game.scenes.duel.table.actions import actions_for
from game.scenes.duel.table.board_view import draw_furniture, draw_side
from game.scenes.duel.table.countdown import BEATS
from game.scenes.duel.table.cubes import draw_carried
from game.scenes.duel.table.mode_parts import ModePart
from game.scenes.duel.table.prompts import TURNING, prompt, turn_notice
from game.scenes.duel.table.race import Phase, Race
from game.scenes.duel.table.toolbar import draw_toolbar
from game.scenes.menus.pause import Pause
from game.speech import any_of, tr
from game.ui import POINTER, Box, Canvas, Input, Kind, is_pad
from game.ui.colours import WELL
from game.ui.widgets import button


class DuelTable(Screen):
    """A mode adds to it through its parts, and a course, such as the Climb, by a subclass."""

    game = "duel"
    wants_moves = True
    has_corner = False
    """It has a corner even with no rival to stand in it."""
    corner_width = CORNER

    def __init__(self, app: App, sitting: DuelSitting, keep: bool = True) -> None:
        super().__init__(app)
        self.live = LiveMatch(app, sitting, keep)
        read_ahead(self.live.language)
        self.parts = self.make_parts()
        self._race: Race | None = None
        self._resumed = self.live.state.round is not None
        self._window = Box(0, 0, 0, 0)
        self.wants_fingers = self.live.devices.share_the_screen

    def make_parts(self) -> list[ModePart]:
        return []

    @property
    def race(self) -> Race | None:
        """None while the table waits for a deal."""
        return self._race if self._race and self._race.phase is not Phase.CLEARED else None

    @property
    def builders(self) -> list[Builder]:
        return [seat.builder for seat in self._race.seats] if self._race else []

    @property
    def on_stage(self) -> list[Seat]:
        """The seats that have a whole board. One person has the stage alone, against any rival."""
        if self.live.state.setup.contest is Contest.TURNS:
            return [self.race.turn_holder if self.race else 0]
        people = self.live.sitting.people
        return people if len(people) == 1 else [*range(len(self.live.players))]

    @property
    def racing(self) -> bool:
        return self._race is not None and self._race.phase is Phase.RACING and not self.covered

    @property
    def opening(self) -> bool:
        return not self.racing

    @property
    def beats(self) -> int:
        """The numbers that are counted down before Go."""
        return BEATS

    @property
    def lead_in(self) -> float:
        """The seconds before the countdown, in which the cubes are dealt."""
        return 0.5 + sum(part.opening_seconds for part in self.parts)

    def banner(self) -> tuple[str, str]:
        """Art and text for the top of the table."""
        if self.race and not self.race.before_go:
            for part in self.parts:
                if banner := part.banner():
                    return banner
        return "banana", self.app.naming(self.live.state.setup.mode.name, self.live.language)

    def clock_ms(self) -> int | None:
        """The time to show, or None where the clock does not count."""
        return None if self.live.state.setup.by_stars else self.live.round.ms

    def notes(self, builder: Builder) -> list[str]:
        """What the mode has to say under a seat's name."""
        return [note for part in self.parts for note in part.notes(builder)]

    def shout(self) -> str:
        return tr("Bananas!")

    def actions(self, builder: Builder) -> list[SeatAction]:
        """All of a seat's buttons but "Bananas!"."""
        actions = actions_for(self, builder)
        for part in self.parts:
            actions = part.actions(builder, actions)
        return actions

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
        if self.race:
            sides = self._places(canvas).sides
            for seat, panel in zip(self.on_stage, sides, strict=True):
                self.builders[seat].lay_out(panel, panel != sides[0], canvas.motion)

    def draw(self, canvas: Canvas) -> None:
        jungle(canvas)
        places = self._places(canvas)
        if places.corner:
            self.draw_corner(canvas, places.corner)
        self._draw_bar(canvas, places)
        if not self._race:
            return
        seats = [self._race.seats[seat] for seat in self.on_stage]
        for seat in seats:
            draw_furniture(canvas, seat.builder.layout)
        if not (race := self.race):
            return
        for seat in seats:
            self._draw_seat(canvas, seat, self._is_face_up(seat.builder))
        for seat in seats:
            draw_carried(canvas, seat)
        if race.phase is Phase.SHOUT:
            self._draw_shout(canvas)
        elif not self.covered:
            self._draw_opening(canvas, race)

    def draw_corner(self, canvas: Canvas, box: Box) -> None:
        seat = other(self.on_stage[0])
        rival = self.builders[seat] if self.race else None
        corner.draw_rival(canvas, box, self.live, seat, rival, self._notes_on(seat))
        if rival and rival.player.level and self._is_face_up(rival):
            corner.draw_rivals_grid(canvas, box, rival)

    def cover(self) -> None:
        super().cover()
        self.live.write_time()
        if self.race:
            self.race.interrupt()

    def pause(self) -> None:
        players, devices = self.live.players, self.live.devices
        if names := [one.shown_name for seat, one in enumerate(players) if devices.lacks_pad(seat)]:
            note = tr("No pad for {names}. Plug one in and resume.", names=any_of(names))
            self.app.push(
                Pause(
                    self.app,
                    self.live.sitting,
                    note,
                    {tr("Play without a pad"): devices.do_without_pads},
                )
            )
        else:
            self.app.push(Pause(self.app, self.live.sitting))

    def end_round(self) -> None:
        self.app.push(RoundResultScreen(self.live))

    def _places(self, canvas: Canvas) -> TablePlaces:
        sides = len(self.on_stage)
        has_corner = self.has_corner or sides < len(self.live.players)
        return split_table(canvas.area, sides, self.corner_width if has_corner else 0)

    def _is_face_up(self, builder: Builder) -> bool:
        return self.race is not None and self.race.shows(builder) and not self.covered

    def _notes_on(self, seat: Seat) -> str:
        if not self.race:
            return ""
        return signs.notes_on(self.builders[seat], self.notes(self.builders[seat]))

    def _draw_bar(self, canvas: Canvas, places: TablePlaces) -> None:
        pause, room = places.bar.inset(4, 0).cut_left(48, 8)
        rules, room = room.cut_right(48, 8)
        for place, icon, press, key in (
            (pause, "pause", self.pause, "corner"),
            (rules, "book", self.app.open_rules, "rules"),
        ):
            button(canvas, place.middle(h=48), "", press, icon=icon, key=key, focusable=False)
        left, plate, right = room.columns(((room.w - 350) / 2, 330, (room.w - 350) / 2), 10)
        ms = self.clock_ms() if self.race else None
        signs.draw_banner(canvas, plate.middle(h=46), *self.banner(), ms)
        live = self.live
        for seat, box in zip(self.on_stage, (left, right), strict=False):
            name, face = live.players[seat].shown_name, live.face_of(seat)
            canvas.box(box, WELL, box.h / 2)
            draw_header(canvas, box.inset(3, 1), name, face, live.state, seat, self._notes_on(seat))

    def _draw_seat(self, canvas: Canvas, seat: SeatInputs, face_up: bool) -> None:
        builder = seat.builder
        advice = next((part.advice for part in self.parts if part.advice), TURNING)
        signs.draw_prompt(canvas, builder, prompt(seat, advice))
        if builder.layout.spent:
            signs.draw_spent_words(canvas, builder.layout.spent, builder.spent_words)
        if builder.is_active:
            draw_toolbar(canvas, seat, self._all_actions(builder), face_up)
        draw_side(canvas, seat, face_up)

    def _draw_opening(self, canvas: Canvas, race: Race) -> None:
        """The countdown on each board, and beside it whatever the mode shows before Go."""
        wells = [self.builders[seat].layout.well for seat in self.on_stage]
        middle = wells[0].towards(wells[-1], 0.5).centre
        showing = [part for part in self.parts if part.opening_seconds and race.before_go]
        for part in showing:
            part.draw_opening(canvas, Box.around(middle, 200, 270))
        across = 190 if showing and len(wells) == 1 else 0
        for seat, well in zip(self.on_stage, wells, strict=True):
            has_grid = bool(self.builders[seat].board.grid)
            race.countdown.draw(canvas, well.moved(across, 0).centre, has_grid)

    def _draw_shout(self, canvas: Canvas) -> None:
        statuses = [builder.board.status for builder in self.builders]
        for seat in self.on_stage:
            if statuses[seat] is Status.CALLED and Status.OUT_OF_TIME not in statuses:
                signs.draw_shout(canvas, self.builders[seat], self.shout())

    def _all_actions(self, builder: Builder) -> list[SeatAction]:
        return [
            *self.actions(builder),
            SeatAction("bananas", tr("Bananas!"), "", builder.call_bananas),
        ]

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
        self._race, self.dirty = Race(self, self.live, self.lead_in, self.beats), True
        for builder in self.builders:
            dealt = self.live.round.rung(builder.seat)
            wanted = self.live.round.setup.handicaps[builder.seat]
            if dealt.pins < wanted.pins:
                text = tr(
                    "No grid fits {wanted} pins under this handicap, so there are {dealt}.",
                    wanted=wanted.pins,
                    dealt=dealt.pins,
                )
                builder.say(Remark(text, refusal=False))
            elif self.live.round.deal.waives_spent:
                text = tr("No grid was left without the spent words, so they count this round.")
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
