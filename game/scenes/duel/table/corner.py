"""The rival's corner, while one person has the stage: a bird that talks, its cards and its grid."""

import math
from enum import Enum, auto

from game.rivals.duel.birds import RivalBird
from game.rules.core import Seat
from game.scenes.common.furniture import draw_frame, draw_speech
from game.scenes.duel.drawing import pieces
from game.scenes.duel.drawing.seat_header import draw_cards
from game.scenes.duel.model.builder import Builder
from game.scenes.duel.model.live_match import LiveMatch
from game.speech import tr, tr_content
from game.ui import HEADING, SMALL, Box, Canvas
from game.ui.colours import WELL, YELLOW
from game.ui.motion import arch, overshoot

_NEARLY_DONE = 2
_GREETING_MS = 4000
_SMALL_CUBE = 34


class Mood(Enum):
    BUSY = auto()
    GREETING = auto()
    NEARLY_DONE = auto()
    STUCK = auto()
    WON = auto()
    LOST = auto()


def mood_of(rival: Builder) -> Mood:
    round_ = rival.live.round
    if round_.result and round_.result.winner is not None:
        return Mood.WON if round_.result.winner == rival.seat else Mood.LOST
    if rival.board.wants_deal:
        return Mood.STUCK
    if len(rival.loose) <= _NEARLY_DONE:
        return Mood.NEARLY_DONE
    is_first_round = not rival.live.state.rounds
    return Mood.GREETING if is_first_round and round_.ms < _GREETING_MS else Mood.BUSY


def draw_rival(
    canvas: Canvas, box: Box, live: LiveMatch, seat: Seat, rival: Builder | None, notes: str
) -> None:
    """There is no `rival` at work while the table waits for a deal."""
    player = live.players[seat]
    # A person's grid stays hidden, or whoever goes next could copy it.
    speech, bird, plate, board = _divided(box if player.level else box.moved(0, box.h / 6))
    mood = mood_of(rival) if rival and player.level else Mood.BUSY
    _draw_bird(canvas, bird, live.face_of(seat), mood)
    if (talker := live.bird_at(seat)) and (
        line := _line(talker, mood) or live.birds_last_word(seat)
    ):
        grown = overshoot(canvas.motion.progress(("line", line), 0.25))
        draw_speech(canvas, speech.moved(0, 12 * (1 - grown)), line)
    canvas.box(plate.inset(10, 0), WELL, 16)
    name, cards, note = plate.inset(20, 3).rows((32, 38, 20))
    canvas.text(tr_content(talker.name) if talker else player.shown_name, name, HEADING)
    draw_cards(canvas, cards, live.state, seat)
    canvas.text(notes, note, SMALL._replace(size=14, grows=False), YELLOW)
    if player.level:
        draw_frame(canvas, board)


def draw_rivals_grid(canvas: Canvas, box: Box, rival: Builder) -> None:
    """The computer's cubes fly from its bird to the small board at the foot of its corner."""
    _, bird, _, board = _divided(box)
    places = pieces.grid_places(board.inset(14), rival.board.grid, _SMALL_CUBE)
    beak = Box.around(bird.centre, _SMALL_CUBE)
    for index, cube in enumerate(rival.board.cubes):
        if cube.cell:
            home = places[cube.cell].scaled(0.94)
            at = canvas.motion.follow((rival, index), home, beak, speed=12)
            pieces.cube(canvas, at, cube.top, side=home.w, pinned=cube.pinned)


def _divided(corner: Box) -> tuple[Box, Box, Box, Box]:
    """The places of the speech bubble, the bird, its name plate and its board."""
    speech, room = corner.cut_top(62, 8)
    bird, room = room.cut_top(196)
    plate, room = room.cut_top(96, 8)
    return speech, bird, plate, room.cut_top(min(room.h - 4, room.w))[0]


def _draw_bird(canvas: Canvas, box: Box, bird: str, mood: Mood) -> None:
    """It bobs when it is nearly done, leaps when it wins, and droops when it loses."""
    share = canvas.motion.progress(("mood", mood), 1.0)
    lift = angle = 0.0
    if mood is Mood.WON:
        lift = 30 * abs(math.sin(3 * math.pi * share)) * (1 - share / 2)
    elif mood in (Mood.NEARLY_DONE, Mood.GREETING):
        lift = 10 * abs(math.sin(4 * math.pi * share))
    elif mood is Mood.LOST:
        lift, angle = -10 * arch(share), round(9 * arch(share))
    canvas.art(f"birds/{bird}", box.moved(0, -round(lift)), angle=angle, mirrored=True)


def _line(bird: RivalBird, mood: Mood) -> str:
    if mood is Mood.STUCK:
        return tr("I'm stuck. Shall we take new cubes?")
    lines = {Mood.GREETING: bird.lines.greeting, Mood.NEARLY_DONE: bird.lines.nearly_done}
    return tr_content(lines.get(mood, ""))
