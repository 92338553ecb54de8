"""One deal at the table: its seats, and the phase that it is in."""

from enum import Enum, auto

from game.rules.core import Seat
from game.rules.duel import Contest
from game.scenes.duel.input.fingers import Fingers
from game.scenes.duel.input.seat import SeatInputs
from game.scenes.duel.model.builder import Builder
from game.scenes.duel.model.live_match import LiveMatch
from game.scenes.duel.table.countdown import Countdown
from game.ui import Scene

_BEAT, _QUICK_BEAT = 0.75, 0.45
_SHOUT_SECONDS = 1.2
"""The finished boards stay up this long, which also soaks up the loser's last clicks."""


class Phase(Enum):
    BETWEEN = auto()
    """A turn is about to begin, or the result to be shown."""
    COUNTDOWN = auto()
    RACING = auto()
    SHOUT = auto()
    """A round or a turn has just ended, and its boards are still on show."""
    CLEARED = auto()
    """Its cubes have left the table."""


class Race:
    def __init__(self, table: Scene, live: LiveMatch, lead_in: float, beats: int) -> None:
        self.live, self._lead_in, self._beats = live, lead_in, beats
        builders = (Builder(table, live, seat) for seat in range(len(live.players)))
        self.seats = [SeatInputs(table, builder) for builder in builders]
        self.fingers = Fingers(table.controls)
        self.countdown = Countdown(live.app.speaker, _BEAT, lead_in, beats)
        self._turn: tuple[Seat, ...] = ()
        self._shouted_for = 0.0

    @property
    def phase(self) -> Phase:
        if not self.seats[0].builder.dealt:
            return Phase.CLEARED
        if not self._turn or self._shouted_for >= _SHOUT_SECONDS:
            return Phase.BETWEEN
        if self._turn != self._turn_now():
            return Phase.SHOUT
        return Phase.COUNTDOWN if self.countdown.running else Phase.RACING

    @property
    def before_go(self) -> bool:
        return self.countdown.running and not self.live.round.ms

    @property
    def turn_holder(self) -> Seat:
        """When taking turns, the seat that is building, has just finished, or is about to begin."""
        return next(iter(self._turn or self._turn_now()), self.live.round.starter)

    def shows(self, builder: Builder) -> bool:
        """Whether a seat's cubes are face up."""
        round_ = self.live.round
        if round_.setup.contest is Contest.TURNS and not round_.result:
            # A grid is hidden as soon as its turn ends, or the next player could copy it.
            return self.phase is Phase.RACING and builder.seat in self._turn
        return self.phase in (Phase.RACING, Phase.SHOUT)

    def begin_turn(self) -> None:
        self._turn, self._shouted_for = self._turn_now(), 0
        if not self.live.round.ms:  # It begins, rather than goes on.
            self.countdown = Countdown(self.live.app.speaker, _BEAT, self._lead_in, self._beats)

    def interrupt(self) -> None:
        self._let_go()
        if not self.countdown.running:
            self.countdown = Countdown(self.live.app.speaker, _QUICK_BEAT)

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns True if the picture changes."""
        if (phase := self.phase) is Phase.COUNTDOWN:
            return self.countdown.update(seconds)
        if phase is Phase.SHOUT:
            if begins := not self._shouted_for:
                self.live.app.speaker.play("go")
                self._let_go()
            self._shouted_for += seconds
            return begins
        changed = phase is Phase.RACING and self.live.pass_time(seconds)
        for seat in self.seats:
            if seat.computer and self.phase is Phase.RACING:
                seat.computer.update(seconds)
            elif self.phase is Phase.RACING:
                seat.builder.query_rare_words(seconds)
        return changed

    def _turn_now(self) -> tuple[Seat, ...]:
        """Who is building when taking turns; in a race, everyone until there is a result."""
        round_ = self.live.round
        if round_.result or round_.setup.contest is Contest.TURNS:
            return round_.building
        return tuple(range(len(self.seats)))

    def _let_go(self) -> None:
        self.fingers.let_go()
        for seat in self.seats:
            seat.pointer.let_go()
