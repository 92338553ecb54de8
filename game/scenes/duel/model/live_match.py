"""Between the screen and the match: keeps the clock, plays the moves and saves them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeAlias

from game.rivals.duel.birds import RivalBird, rival_bird
from game.rules.core import IllegalMoveError, Seat
from game.rules.duel import Deal, Duel, Ending, Move, Round, Setup, View, Wait, apply, play, view
from game.scenes.app import App
from game.scenes.common.faces import face_of
from game.scenes.duel.model.devices import SeatDevices
from game.speech import tr_content
from game.storage import Player, Sitting
from game.words import Referee, language_of

DuelSitting: TypeAlias = Sitting[Setup, Duel, Move]

_GIVEN_AWAY = (Ending.BAD_WORD, Ending.CONCEDED)
_TICK_MS = 500
"""Time is written into the match at least this often, so a crash loses no more."""


def bird_at(sitting: DuelSitting, seat: Seat) -> RivalBird | None:
    """The bird that plays a seat for the computer, or None at a person's seat."""
    level = sitting.players[seat].level
    return rival_bird(sitting.match.setup, level) if level else None


def face_at(app: App, sitting: DuelSitting, seat: Seat) -> str:
    """The id of the bird that stands for a seat."""
    bird = bird_at(sitting, seat)
    return bird.id if bird else face_of(app, sitting.players[seat])


def names_at(sitting: DuelSitting) -> list[str]:
    """What each seat is called at the table. A person's rival goes by the name of its bird."""
    names = [player.shown_name for player in sitting.players]
    for seat in range(len(names)):
        if sitting.people and (bird := bird_at(sitting, seat)):
            names[seat] = tr_content(bird.name)
    return names


class LiveMatch:
    def __init__(self, app: App, sitting: DuelSitting, keep: bool = True) -> None:
        """The lesson passes `keep=False`, so that its match is never saved."""
        self.app, self.sitting = app, sitting
        self._save: Callable[[DuelSitting], object] = (
            app.profile.matches.keep if keep else lambda _: None
        )
        self.devices = SeatDevices(app, sitting)
        self.language = language_of(sitting.match.setup.language)
        self._shipped_words = Referee(language=self.language) if sitting.is_challenge else None
        self.unwritten_ms = 0.0

    @property
    def state(self) -> Duel:
        return self.sitting.match.state

    @property
    def round(self) -> Round:
        return self.sitting.match.state.current

    @property
    def players(self) -> tuple[Player, ...]:
        return self.sitting.players

    @property
    def referee(self) -> Referee:
        """A challenge is the same everywhere, so house words have no say in it."""
        return self._shipped_words or self.app.profile.content.referee(self.language)

    @property
    def coach(self) -> Referee:
        """The referee for hints, which never give a word that the house refuses."""
        if not self._shipped_words:
            return self.referee
        refused = self.app.profile.content.house_lists(self.language).refused
        return Referee(refused=refused, language=self.language)

    @property
    def theme_name(self) -> str:
        return self.referee.theme_name(self.round.deal.theme or "")

    def face_of(self, seat: Seat) -> str:
        return face_at(self.app, self.sitting, seat)

    def bird_at(self, seat: Seat) -> RivalBird | None:
        return bird_at(self.sitting, seat)

    def birds_last_word(self, seat: Seat) -> str:
        """What a bird says of the result. Its lines are about a race, so a gift gets none."""
        bird, result = self.bird_at(seat), self.state.round and self.round.result
        if not bird or not result or result.winner is None or result.ending in _GIVEN_AWAY:
            return ""
        return tr_content(bird.lines.wins_card if result.winner == seat else bird.lines.loses_card)

    def view(self, seat: Seat) -> View:
        return view(self.state, seat)

    def round_so_far(self) -> Iterator[tuple[Duel, Move]]:
        """Each move from the deal on, with the state that it was made in."""
        moves = self.sitting.match.moves
        dealt = max(at for at, move in enumerate(moves) if isinstance(move, Deal))
        state = replace(self.state, round=None, deals=self.state.deals - 1)
        for move in moves[dealt:]:
            yield state, move
            state = apply(state, move)

    def play(self, move: Move) -> None:
        """Raises `IllegalMoveError`."""
        waited = self._wait()
        try:
            play(self.sitting.match, move, self.referee)
        except IllegalMoveError:
            if waited:
                self._save(self.sitting)
            raise
        self._save(self.sitting)

    def pass_time(self, seconds: float) -> bool:
        """Count time, and write it into the match when it is due. Returns True if it was."""
        self.unwritten_ms += 1000 * seconds
        round_ = self.round
        due = _TICK_MS - round_.ms % _TICK_MS
        for seat in round_.building:
            board, deadline = round_.boards[seat], round_.deadline(seat)
            moments = [cube.ready_at for cube in board.cubes if cube.rolls] + [deadline or 0]
            due = min([due, *(moment - board.ms for moment in moments if moment > board.ms)])
        return self.unwritten_ms >= due and self.write_time()

    def write_time(self) -> bool:
        if waited := self._wait():
            self._save(self.sitting)
        return waited

    def _wait(self) -> bool:
        ms, self.unwritten_ms = int(self.unwritten_ms), self.unwritten_ms % 1
        if not ms or not self.state.round or self.round.result:
            return False
        self.sitting.match.play(Wait(ms))
        return True
