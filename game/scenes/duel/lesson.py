"""A guided first round, on the real table."""

from dataclasses import dataclass

from game.rules.core import Match
from game.rules.duel import HAND, RULES, Contest, Deal, Handicap, Setup, from_rows, step, words_in
from game.scenes.app import App
from game.scenes.common.dialog import Dialog
from game.scenes.common.key_bindings import cap, key_for
from game.scenes.duel.model.builder import Builder, Remark, SeatAction
from game.scenes.duel.table.screen import DuelTable
from game.storage import Sitting, standard_cubes
from game.storage.sitting import ANY_DEVICE, seated
from game.ui import BODY, HEADING, KEYBOARD, LEFT, POINTER, SMALL, Box, Canvas
from game.ui.colours import INK, PAPER, PENCIL
from game.ui.widgets import button

_PLAN = from_rows(("banana", "i.e...", "r.s...", "d.t..."))
# Made for the lesson: each letter that it asks for is on just the cube that is meant for it.
_CUBES = (
    "aoulcm", "boulgp", "holrum", "nluopy", "aulmow", "gloduc",
    "eluomf", "aoupkl", "nmulov", "tloumy", "oluicp", "slumog",
)  # fmt: skip
_ACTIONS = ("direction", "undo", "clear")


@dataclass(frozen=True)
class Step:
    word: str
    """It is done once this is on the board."""
    title: str
    text: str
    pointer: str
    keyboard: str
    pad: str


_STEPS = (
    Step(
        "ba",
        "Twelve cubes, one crossword",
        "Use all twelve of your cubes in one grid of words, before the other player does.",
        "Drag the B to the faint B on the board, and then an A beside it.",
        "Type B, and then A. Each lands at the yellow cursor.",
        "Pick the B with LT or RT and press A. Then place an A.",
    ),
    Step(
        "banana",
        "Finish the word",
        "Make BANANA. The grey B is pinned: it moves, but keeps its letter.",
        "There is a quicker way than dragging: just click each cube.",
        "Type the rest. Backspace takes a cube back.",
        "Place the rest in the same way. B takes a cube back.",
    ),
    Step(
        "bird",
        "Every cube has six faces",
        "Make BIRD, downwards. Its letters are on the sides of your cubes.",
        "Click or drag the small letter that is lit.",
        "Just type it. Where two cubes have a letter, you would also press a cube's key.",
        "Pick the cube with the lit letter, and turn it with LB or RB.",
    ),
    Step(
        "nest",
        "Words cross",
        "Make NEST. Every run of cubes, across or down, must be a real word.",
        "To start a word across another, click one of its cubes. Drag a cube to move it.",
        "To start a word across another, press the key on one of its cubes, and type it whole.",
        "X switches between across and down. A picks a placed cube up.",
    ),
    Step(
        "",
        "Call it!",
        "Check your words first: in a race, a bad word gives the card to the other player.",
        "Click Bananas!",
        "Press {bananas} to call Bananas!",
        "Press Y to call Bananas!",
    ),
)


class Lesson(DuelTable):
    has_corner = True
    corner_width = 360

    def __init__(self, app: App) -> None:
        cubes = (_CUBES, standard_cubes()[:HAND])
        handicaps = Handicap(pins=1), Handicap()
        setup = Setup(cubes[0] + cubes[1], handicaps=handicaps, cards=1, contest=Contest.PRACTICE)
        sitting = Sitting(Match(RULES, setup, 0), seated(app.seated, [ANY_DEVICE]))
        super().__init__(app, sitting, keep=False)
        first, second = ("".join(cube[0] for cube in hand) for hand in cubes)
        self.live.play(Deal(cubes, (first, second), pinned=((1,), ())))
        self._step = _STEPS[0]
        self._guided_for: object = None

    def actions(self, builder: Builder) -> list[SeatAction]:
        return [action for action in super().actions(builder) if action.key in _ACTIONS]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.racing and (grid := self.builders[0].board.grid) != self._guided_for:
            self._guided_for, self.dirty = grid, True
            self._guide(self.builders[0])

    def pause(self) -> None:
        choices = {"Carry on": None, "Leave the lesson": self.app.pop}
        self.app.push(Dialog(self.app, "Paused", "The lesson takes about two minutes.", choices))

    def end_round(self) -> None:
        text = (
            "That grid wins a banana card, and ten cards win the match. "
            "In a race you both build at once, each with your own device.\n\nAt set-up, "
            "give a learner fewer cubes or press Child, and give an old hand more pins."
        )
        self.app.replace(Dialog(self.app, "You know how to play", text, {"Done": None}))

    def draw_corner(self, canvas: Canvas, card: Box) -> None:
        canvas.box(card, PAPER, 18)
        skip, room = card.inset(24, 20).cut_bottom(50, 8)
        bird, count, title, text, how = room.rows((150, 26, 76, 140, 150), 4)
        canvas.art("birds/toucan", bird)
        canvas.text(
            f"Step {_STEPS.index(self._step) + 1} of {len(_STEPS)}", count, SMALL, PENCIL, LEFT
        )
        canvas.text(self._step.title, title, HEADING._replace(size=27), INK, LEFT)
        canvas.text(self._step.text, text, BODY._replace(size=20), INK, LEFT, top=True)
        ways = {POINTER: self._step.pointer, KEYBOARD: self._step.keyboard}
        way = ways.get(self.app.last_device, self._step.pad)
        way = way.format(bananas=cap(key_for(self.app.settings, "bananas")))
        canvas.text(way, how, HEADING._replace(size=21), INK, LEFT, top=True)
        button(canvas, skip, "Skip the lesson", self.app.pop, focusable=False, key="skip")

    def _guide(self, builder: Builder) -> None:
        """Pencil in the next word, wherever the B has been put, and point out any stray cube."""
        grid = builder.board.grid
        if builder.verdict.valid:  # Ours, or one of their own.
            self._step = _STEPS[-1]
            builder.guide("", (), 0)
            return
        origin = next((cell for cell, letter in grid.items() if letter == "b"), (0, 0))
        plan = {step(cell, origin): letter for cell, letter in _PLAN.items()}
        for each in _STEPS[:-1]:
            word = next(word for word in words_in(plan) if word.text.startswith(each.word))
            self._step = each
            builder.guide(each.word, word.cells, len(each.word))
            if builder.pencil.marks:
                break
        if strays := [cell for cell, letter in grid.items() if plan.get(cell) != letter]:
            text = "The marked cubes are not part of our grid: take them back, or Undo."
            builder.say(Remark(text, cubes=frozenset(builder.cubes_on(strays))))
            builder.point_at(strays[-1])
