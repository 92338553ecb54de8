"""A person's turn: their presses, hints and peeks, and what the table shows and says of them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from game.rivals.bandada import Hint, hint
from game.rules.bandada import Bird, Move, Pass, Place, Table, View, colour_of, tally_bonus, wording
from game.rules.core import IllegalMoveError, other
from game.scenes.app import Screen
from game.scenes.bandada.model import descriptions, narration
from game.scenes.bandada.model.narration import Lines
from game.scenes.bandada.model.sounds import play_for
from game.scenes.bandada.model.table_picture import (
    BonusOf,
    DieMove,
    TablePicture,
    Target,
    piece_for,
)
from game.scenes.bandada.table.peek import Peek
from game.scenes.bandada.table.selection import Selection
from game.scenes.common.key_bindings import cap, shortcuts
from game.speech import to_tr, tr, tr_content
from game.ui import Action, Rgb
from game.ui.colours import CRIMSON, FOREST, INK, PENCIL

MAIN_BUTTON = "main"
"""The key of the yellow button, whatever it says."""
_BUTTONS: dict[Hashable, tuple[str, str]] = {
    "undo": (to_tr("Take back your last move."), "X"),
    "hint": (to_tr("See the expert's move, and why."), "Y"),
}
_ICON_BUTTONS: dict[Hashable, str] = {
    "scores": to_tr("The score sheet so far."),
    "cards": to_tr("See any card large. So does a right click on it, or RB on a pad."),
}


class HumanTurn:
    """It lasts for one decision. On a `shared` screen, only a peek shows the bonus card."""

    def __init__(
        self,
        screen: Screen,
        view: View,
        shared: bool,
        play: Callable[..., object],
        later: Sequence[Table] = (),
        ends_round: bool = False,
    ) -> None:
        """`play` takes one move or several. If the way on `ends_round`, its button says so."""
        self.selection = Selection(view.table, later)
        self._ends_round = ends_round
        self.peek = Peek(screen, shared)
        self.touching = False
        """A finger cannot hover, so its first tap previews and its second plays."""
        self.asked = False
        """The player has asked for a hint."""
        self._screen, self._view, self._play = screen, view, play
        self._open_view = view.without_bonus() if shared else view
        self._hint: Hint | None = None
        self._idle: Target | None = None
        """What the pointer happened to rest on when the hint came, which must not hide it."""
        self._tapped: Target | None = None
        self._refusal: tuple[Target, str] | None = None
        self._focus_on_the_task()

    @property
    def button(self) -> tuple[str, Action] | None:
        """The way on that is not a piece, if there is one."""
        if swap := self.selection.swap:
            return tr("Swap"), partial(self._play, *self.selection.leading_to(swap))
        if not (moves := self.selection.way_on):
            return None
        label = tr("Pass") if Pass() in moves else tr("End turn")
        return tr("Score the round") if self._ends_round else label, partial(self._play, *moves)

    def press(self, target: Target) -> None:
        self._refusal = self._idle = None
        if isinstance(target, BonusOf):
            if target.seat == self._view.seat:
                self.peek.press()
            return
        self.peek.close()
        tapped, self._tapped = self._tapped, None
        if self.touching and self.selection.is_final(target) and target != tapped:
            self._tapped = target
            self._sound("pick")
        elif move := self.selection.press(target):
            self._try(move, target)
        elif target in self.selection.offered:
            self._sound("pick")
            tabs = self.selection.changes_of(self.selection.chosen)
            self._screen.controls.focus = (
                tabs[-1] if tabs else MAIN_BUTTON if self.selection.swap else target
            )

    def cancel(self) -> bool:
        """Put down whatever is half done. False if nothing was."""
        chosen, warned = self.selection.chosen, self.peek.warned
        if chosen is not None:
            self._screen.controls.focus, self.selection.chosen = chosen, None
        self.peek.close()
        return warned or chosen is not None

    def ask_for_hint(self) -> None:
        self.asked = True
        self.cancel()
        self._refusal = None
        self._screen.think(Hint, hint(self._open_view), self.show_hint)

    def show_hint(self, advice: Hint) -> None:
        self._hint, move = advice, advice.move
        if move == Pass() and self.selection.later:
            # The expert passes only this turn, and may have a use for the next.
            self.selection, self._ends_round = Selection(self._view.table), False
        if isinstance(move, DieMove) and not self.selection.is_final(move.die):
            self.selection.chosen = move.die
        self._focus_on_the_task(self._hinted())
        self._idle = self._pointed

    def add_to(self, picture: TablePicture) -> TablePicture:
        """Add what is on offer, and what the piece that is pointed at would do."""
        view, changes = self._view, self.selection.changes_of(self._pointed)
        picture = replace(
            picture,
            press=self.press,
            offered=self.selection.offered,
            chosen=self.selection.chosen,
            marked=self._hinted(),
        )
        if view.bonus and self.peek.is_open(view.seat):
            counted = tally_bonus(view.bonus, view.table.dice).dice
            return replace(picture, peeked=view.bonus, counted=counted)
        if self.selection.swap:
            return replace(picture, marked=self.selection.chosen, mark_icon="swap")
        if len(changes) == 1:
            return picture.previewing(changes[0])
        return picture

    def lines(self, names: tuple[str, ...], draft_advice: str) -> tuple[Lines, Rgb]:
        view, table = self._view, self._view.table
        name = names[view.seat]
        if view.bonus and self.peek.is_open(view.seat):
            main = tr("{card} scores once, on the final dice.", card=tr_content(view.bonus.name))
            return Lines(main, descriptions.about_bonus(view.bonus, table)), INK
        if self.peek.warned:
            detail = tr(
                "{name}: when they have, press and hold your bonus card again to see it.", name=name
            )
            return Lines(tr("{name}, look away!", name=names[other(view.seat)]), detail), CRIMSON
        main, how = self._instruction(names, draft_advice)
        if isinstance(chosen := self.selection.chosen, Bird):
            owner = names[0 if chosen in table.flocks[0] else 1]
            main = tr(
                "{name}: swap the {bird} for a card you have not seen?",
                name=owner,
                bird=tr_content(chosen.name),
            )
            how = tr("You lose your pawn for good. Press Swap to go on, or Undo to keep both.")
            return Lines(main, how), CRIMSON
        if isinstance(chosen, int):
            colour, face = wording.colour_of_one(colour_of(chosen)), table.dice[chosen]
            main = tr(
                "{name}: turn the {colour} {face} down or up?", name=name, colour=colour, face=face
            )
            how = tr("Press an arrow beside the die, or choose another die.")
        detail, tone = self._detail() or (how, PENCIL)
        return Lines(main, detail), tone

    def _instruction(self, names: tuple[str, ...], draft_advice: str) -> Lines:
        table = self._view.table
        if self._ends_round and Pass() in self.selection.way_on:
            return narration.last_options(table, self.selection.later, names)
        return narration.instruction(table, names[table.seat], draft_advice)

    @property
    def _pointed(self) -> Target | None:
        lit: Hashable = self._screen.controls.lit
        return lit if isinstance(lit, Target) else None

    def _detail(self) -> tuple[str, Rgb] | None:
        pointed, table = self._pointed, self._view.table
        if self._refusal and self._refusal[0] == pointed:
            return self._refusal[1], CRIMSON
        if self._screen.is_thinking(Hint):
            return tr("The expert is thinking\N{HORIZONTAL ELLIPSIS}"), PENCIL
        if self._hint and pointed in (None, self._idle, self._hinted()):
            if self._open_view != self._view:
                return tr("Hint, ignoring bonus cards. {hint}", hint=self._hint.text), FOREST
            return tr("Hint. {hint}", hint=self._hint.text), FOREST
        again = " " + tr("Tap again to play it.") if pointed == self._tapped else ""
        if changes := self.selection.changes_of(pointed):
            bonus = self._open_view.bonus
            return "   ".join(
                descriptions.about_change(c, table, bonus) for c in changes
            ) + again, INK
        if isinstance(pointed, Bird | Place | BonusOf):
            face_up = self._view.bonus if table.setup.solo else None
            return descriptions.about_card(pointed, table, face_up) + again, INK
        if (lit := self._screen.controls.lit) in _ICON_BUTTONS:
            return tr(_ICON_BUTTONS[lit]), PENCIL
        if lit in _BUTTONS:
            key = cap(shortcuts(self._screen.app.settings, "undo", "hint")[str(lit)])
            purpose, button = _BUTTONS[lit]
            return tr(purpose) + " " + tr(
                "Shortcut: {key}, or {button} on a pad.", key=key, button=button
            ), PENCIL
        return None

    def _hinted(self) -> Target | None:
        if not self._hint:
            return None
        move = self._hint.move
        if isinstance(move, DieMove) and move.die == self.selection.chosen:
            return move
        return piece_for(self._view.table, move)

    def _focus_on_the_task(self, piece: Target | None = None) -> None:
        controls, offered = self._screen.controls, self.selection.offered
        if piece is not None:
            controls.focus = piece
        elif self.button:
            controls.focus = MAIN_BUTTON
        elif not (isinstance(controls.focus, int) and controls.focus in offered):
            controls.focus = offered[0]

    def _try(self, move: Move, target: Target) -> None:
        try:
            self._play(*self.selection.leading_to(move))
        except IllegalMoveError as error:
            self._refusal = target, str(error)
            self._sound("refuse")

    def _sound(self, name: str) -> None:
        play_for(self._screen.app.speaker, name, self._view.seat)
