"""What each of the rulebook's variations adds to a table. House rules can mix them."""

from functools import partial

from game.rules.duel import STUCK_AFTER_MS, Contest, Faces, Flaw, Mode, Overrule, Question, Stuck
from game.scenes.duel.drawing.pieces import clock, emblem, theme_card
from game.scenes.duel.model.builder import Builder, SeatAction
from game.scenes.duel.model.live_match import LiveMatch
from game.scenes.duel.results.disputes import AskOtherPlayer, PickWord
from game.scenes.duel.table.prompts import Advice
from game.speech import to_tr, tr, tr_in, tr_n
from game.ui import Box, Canvas
from game.ui.motion import ease_out


class ModePart:
    advice: Advice | None = None
    """How to handle the cubes, where it is not by turning them."""
    opening_seconds = 0.0
    """The time that `draw_opening` needs, before the countdown."""

    def __init__(self, live: LiveMatch) -> None:
        self.live = live

    def banner(self) -> tuple[str, str] | None:
        """Art and text for the top of the table once the round is on, in place of its name."""
        return None

    def notes(self, builder: Builder) -> list[str]:
        return []

    def actions(self, builder: Builder, actions: list[SeatAction]) -> list[SeatAction]:
        """A seat's buttons, given those that it would otherwise have."""
        return actions

    def draw_opening(self, canvas: Canvas, box: Box) -> None:
        """Show something in the middle of the table, until Go."""


class ThemeCard(ModePart):
    """Turns a theme card before Go, and lets a caller put a word to the table."""

    opening_seconds = 1.6

    def banner(self) -> tuple[str, str]:
        return emblem(self.live.round.deal.theme or ""), tr(
            "Theme: {theme}", theme=self.live.theme_name
        )

    def draw_opening(self, canvas: Canvas, box: Box) -> None:
        # The card waits for the cubes to be dealt, comes in face down, and is turned.
        arrived = ease_out(canvas.motion.progress("theme arrives", 0.3, 1.0))
        turned = canvas.motion.progress("theme turns", 0.45, 1.4)
        box = box.moved(0, (arrived - 1) * box.bottom)
        theme_card(canvas, box, self.live.round.deal.theme or "", self.live.theme_name, turned)

    def actions(self, builder: Builder, actions: list[SeatAction]) -> list[SeatAction]:
        if not builder.remark or builder.remark.topic != Flaw.THEME.value:
            return actions
        pick = partial(self._pick_word, builder)
        return [*actions, SeatAction("fits", tr("It fits!"), "people", pick, fresh=True)]

    def _pick_word(self, builder: Builder) -> None:
        words, ask = (word.text for word in builder.verdict.words), partial(self._ask, builder)
        question = tr("Which word fits the theme?")
        self.live.app.push(PickWord(self.live, question, words, ask, builder.seat))

    def _ask(self, builder: Builder, word: str) -> None:
        def agreed() -> None:
            if builder.play(Overrule(Question.THEME, (word,))) and builder.view.can_build:
                builder.call_bananas()

        question = tr("Does {word} fit {theme}?", word=word.upper(), theme=self.live.theme_name)
        self.live.app.push(AskOtherPlayer(self.live, builder.seat, question, agreed))


class FixedFaces(ModePart):
    """Shows each seat's best count, and offers "I'm stuck"."""

    advice = Advice(
        to_tr("Drag a cube to a cell, or click it. Drop it off the board to take it back."),
        to_tr("Type a letter that is on top."),
    )

    def notes(self, builder: Builder) -> list[str]:
        return [tr_n("Best: {count} cube", "Best: {count} cubes", builder.board.count)]

    def actions(self, builder: Builder, actions: list[SeatAction]) -> list[SeatAction]:
        view = builder.view
        if view.contest is Contest.TURNS:  # Being stuck ends a turn too, and keeps its count.
            actions = [action for action in actions if action.key != "give up"]
        wait = clock(max(0, STUCK_AFTER_MS - view.board.ms) + 999)
        stuck = SeatAction("stuck", tr("Stuck {time}", time=wait), "flag", None)
        if view.can_be_stuck:
            stuck = stuck._replace(
                label=tr("I'm stuck"), use=partial(builder.play, Stuck(view.seat))
            )
        return [
            *actions,
            SeatAction("roll", tr_in("cubes", "Shuffle"), "swap", builder.shuffle_tray),
            stuck,
        ]


class Rerolls(ModePart):
    """Counts the rolls, and can roll all the loose cubes at once."""

    advice = Advice(
        to_tr("Drag or click a cube. Right-click it, or click its small letters, to roll."),
        to_tr("Type a letter on top. A cube's key, twice, rolls it."),
        to_tr("LT, RT: cube. LB, RB: roll. A: place or pick up. B: take back."),
    )

    def notes(self, builder: Builder) -> list[str]:
        return [tr("Rolls: {number}", number=sum(cube.rolls for cube in builder.board.cubes))]

    def actions(self, builder: Builder, actions: list[SeatAction]) -> list[SeatAction]:
        loose = [cube for cube in builder.loose if builder.faces_of(cube) is Faces.REROLL]

        def roll() -> None:
            for cube in loose:
                builder.change_face(cube)

        return [*actions, SeatAction("roll", tr("Roll loose"), "dice", roll if loose else None)]


class RhymeBonus(ModePart):
    """Shows the bonus that a grid would earn."""

    def notes(self, builder: Builder) -> list[str]:
        return [tr("Rhymes: +{number}", number=len(builder.verdict.rhyme_pairs))]


def parts_of(mode: Mode) -> tuple[type[ModePart], ...]:
    wanted = {
        FixedFaces: mode.faces is Faces.FIXED,
        Rerolls: mode.faces is Faces.REROLL,
        ThemeCard: mode.themed,
        RhymeBonus: mode.rhymes,
    }
    return tuple(part for part, is_wanted in wanted.items() if is_wanted)
