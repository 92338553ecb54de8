"""A guided first round, on the real table."""

from dataclasses import replace

from game.rules.core import Match
from game.rules.duel import HAND, RULES, Contest, Deal, Handicap, Setup, step, words_in
from game.scenes.app import App, Screen
from game.scenes.common.backdrops import sheet
from game.scenes.common.dialog import Dialog
from game.scenes.common.key_bindings import cap, key_for
from game.scenes.duel.drawing.pieces import banana_card
from game.scenes.duel.lesson_plans import lesson_language, plan_for_child, plan_for_grown_up
from game.scenes.duel.model.builder import Builder, Remark, SeatAction
from game.scenes.duel.set_up.choices import Choices
from game.scenes.duel.table.screen import DuelTable
from game.speech import tr
from game.storage import Sitting
from game.storage.cube_sets import standard_cubes
from game.storage.sitting import ANY_DEVICE, seated
from game.ui import BODY, HEADING, KEYBOARD, LEFT, POINTER, SMALL, Box, Canvas, confetti
from game.ui.colours import INK, PAPER, PENCIL
from game.ui.motion import overshoot
from game.ui.widgets import button

_ACTIONS = ("direction", "undo", "clear")


class Lesson(DuelTable):
    """If anyone on the set-up screen has Child on, the lesson has that child's cubes and help."""

    has_corner = True
    corner_width = 360

    def __init__(self, app: App) -> None:
        bananas = cap(key_for(app.settings, "bananas"))
        language = lesson_language(app.word_language)
        if child := next((form for form in Choices(app).forms if form.options.is_child), None):
            self._plan = plan_for_child(child.options.handicap.hand, bananas, language)
            player = replace(child.options.given_to(child.player), seat=ANY_DEVICE)
        else:
            self._plan = plan_for_grown_up(bananas, language)
            (player,) = seated(app.seated, [ANY_DEVICE])
        own, spare = self._plan.cubes, standard_cubes(language)[len(self._plan.cubes) :]
        handicaps = Handicap(hand=len(own), pins=len(self._plan.pinned)), Handicap()
        # The lesson pins its first letter, whether or not the language finds that one awkward.
        letters = replace(language.letters, awkward=self._plan.grid[0, 0])
        setup = Setup(
            own + spare,
            handicaps=handicaps,
            cards=1,
            contest=Contest.PRACTICE,
            language=language.id,
            letters=letters,
        )
        super().__init__(app, Sitting(Match(RULES, setup, 0), (player,)), keep=False)
        hands = own, spare[:HAND]
        first, second = ("".join(cube[0] for cube in hand) for hand in hands)
        self.live.play(Deal(hands, (first, second), pinned=(self._plan.pinned, ())))
        self._step = self._plan.steps[0]
        self._guided_for: object = None

    def clock_ms(self) -> None:
        return None

    def actions(self, builder: Builder) -> list[SeatAction]:
        return [action for action in super().actions(builder) if action.key in _ACTIONS]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.racing:
            return
        builder = self.builders[0]
        # A mistyped letter rubs our word out even if it gets no cube, so gaps count as a change.
        if (written := (builder.board.grid, dict(builder.pencil.gaps))) != self._guided_for:
            self._guided_for, self.dirty = written, True
            self._guide(builder)

    def pause(self) -> None:
        choices = {tr("Carry on"): None, tr("Leave the lesson"): self.app.pop}
        self.app.push(
            Dialog(self.app, tr("Paused"), tr("The lesson takes about two minutes."), choices)
        )

    def end_round(self) -> None:
        self.app.push(LessonWon(self.app, self.live.face_of(0), self._plan.farewell))

    def draw_corner(self, canvas: Canvas, card: Box) -> None:
        canvas.box(card, PAPER, 18)
        skip, room = card.inset(24, 20).cut_bottom(50, 8)
        bird, count, title, text, how = room.rows((150, 26, 76, 140, 150), 4)
        canvas.art("birds/toucan", bird)
        steps = self._plan.steps
        canvas.text(
            tr("Step {number} of {total}", number=steps.index(self._step) + 1, total=len(steps)),
            count,
            SMALL,
            PENCIL,
            LEFT,
        )
        canvas.text(self._step.title, title, HEADING._replace(size=27), INK, LEFT)
        canvas.text(self._step.text, text, BODY._replace(size=20), INK, LEFT, top=True)
        ways = {POINTER: self._step.pointer, KEYBOARD: self._step.keyboard}
        way = ways.get(self.app.last_device, self._step.pad)
        canvas.text(way, how, HEADING._replace(size=21), INK, LEFT, top=True)
        button(canvas, skip, tr("Skip the lesson"), self.app.pop, focusable=False, key="skip")

    def _guide(self, builder: Builder) -> None:
        """Pencil in the next word, wherever the first cube was put, and point out stray cubes."""
        grid = builder.board.grid
        if builder.verdict.valid:  # A grid of the player's own will do as well as ours.
            self._step = self._plan.steps[-1]
            builder.guide("", (), 0)
            return
        first = self._plan.grid[0, 0]
        origin = next((cell for cell, letter in grid.items() if letter == first), (0, 0))
        plan = {step(cell, origin): letter for cell, letter in self._plan.grid.items()}
        for each in self._plan.steps[:-1]:
            word = next(word for word in words_in(plan) if word.text.startswith(each.word))
            self._step = each
            builder.guide(each.word, word.cells, len(each.word))
            if any(grid.get(cell) != plan[cell] for cell in word.cells[: len(each.word)]):
                break
        if strays := [cell for cell, letter in grid.items() if plan.get(cell) != letter]:
            text = tr("The marked cubes are not part of our grid. Move them off it, or Undo.")
            builder.say(Remark(text, cubes=frozenset(builder.cubes_on(strays))))
            builder.point_at(strays[-1])


class LessonWon(Screen):
    overlay = True
    quiet_start = 0.8

    def __init__(self, app: App, face: str, farewell: str) -> None:
        super().__init__(app)
        self._face, self._farewell = face, farewell

    def open(self) -> None:
        self.app.speaker.play("win")

    def back(self) -> None:
        """The finished lesson closes too."""
        self.app.show(*self.app.scenes[:-2])

    def draw(self, canvas: Canvas) -> None:
        prize, text, row = sheet(canvas, tr("You win a banana card!"), 640, 440).rows(
            (170, 90, 54), 12
        )
        bird, card = prize.middle(400).columns((5, 3))
        canvas.art(f"birds/{self._face}", bird)
        risen = overshoot(canvas.motion.progress("card", 0.5))
        banana_card(canvas, card.middle(104, 142).moved(0, round(40 * (1 - risen))), angle=-8)
        canvas.text(self._farewell, text, BODY._replace(size=20))
        button(canvas, row.middle(240), tr("Done"), self.back, key="done", primary=True)
        confetti(canvas)
