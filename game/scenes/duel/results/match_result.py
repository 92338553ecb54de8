"""The end of a match."""

from dataclasses import replace
from functools import partial

from game.rules.core import Match
from game.rules.duel import RULES, Course, Ending, closer_handicaps, rounds_won
from game.scenes.app import App, Screen
from game.scenes.common.backdrops import corner_buttons, jungle
from game.scenes.common.dialog import Dialog
from game.scenes.common.match_end import ending_buttons, footnote, rematch
from game.scenes.duel.daily import daily_summary
from game.scenes.duel.drawing.pieces import banana_card, clock
from game.scenes.duel.drawing.seat_header import cards_held
from game.scenes.duel.model.live_match import DuelSitting
from game.scenes.duel.records import best_climb
from game.scenes.duel.set_up.seat_options import RememberedOptions, finding_letters
from game.storage import Sitting
from game.storage.matches.games.duel import CLIMB, medal
from game.storage.sitting import new_seed
from game.storage.text import counted
from game.ui import BODY, HEADING, LABEL, SMALL, TITLE, Box, Canvas, confetti
from game.ui.colours import MIST, PAPER, RAISED, WELL, YELLOW
from game.ui.motion import overshoot

_MOST_CARDS_SHOWN = 12
_METALS = {"gold": YELLOW, "silver": (0xDD, 0xE4, 0xEC), "bronze": (0xDB, 0x93, 0x52)}


def finish_match(app: App, sitting: DuelSitting) -> None:
    app.profile.matches.finish(sitting)
    app.show(app.scenes[0], MatchResult(app, sitting))


class MatchResult(Screen):
    game = "duel"
    quiet_start = 0.8

    def __init__(self, app: App, sitting: DuelSitting) -> None:
        super().__init__(app)
        self._sitting, self._state = sitting, sitting.match.state
        self._winner = sitting.players[self._state.winner or 0]
        self._footnote = footnote(app, sitting)
        self._medal = medal(sitting)
        self._title = f"{self._winner.name} wins!"
        if self._state.setup.course is Course.CLIMB:
            self._title, self._footnote = _climb_news(app, sitting)
        elif len(sitting.players) == 1:
            self._title = f"{self._medal.title()} medal!" if self._medal else "Well played!"
            self._footnote = f"{daily_summary(sitting).splitlines()[0]}. {self._footnote}"
        self._cheer = not self._winner.level or all(player.level for player in sitting.players)

    def open(self) -> None:
        self.app.speaker.play("win" if self._cheer else "lose")

    def draw(self, canvas: Canvas) -> None:
        jungle(canvas)
        players = self._sitting.players
        corner_buttons(
            canvas, self, canvas.area.inset(14).cut_top(44)[0], "Back", "left", self.back
        )
        trophy, title, seats, note, buttons = canvas.area.middle(900, 660).rows(
            (160, 70, 264, 52, 56), 12
        )
        risen = overshoot(canvas.motion.progress("trophy", 0.5))
        art, tint = ("icons/medal", _METALS[self._medal]) if self._medal else ("trophy", None)
        canvas.art(art, trophy.moved(0, 60 * (1 - risen)), tint)
        canvas.text(self._title, title, TITLE._replace(size=54), YELLOW)
        for seat, panel in enumerate(seats.spread(len(players), 442, 16)):
            self._draw_seat(canvas, seat, panel)
        canvas.text(self._footnote, note, BODY, PAPER)
        again = (
            {}
            if self._sitting.daily
            else {"again": ("Rematch" if len(players) > 1 else "Again", self._rematch)}
        )
        ending_buttons(canvas, buttons, self.app, self._sitting, **again)
        if self._cheer:
            confetti(canvas)

    def _rematch(self) -> None:
        app, sitting, setup = self.app, self._sitting, self._state.setup
        same = partial(rematch, app, sitting)
        if not (closer := closer_handicaps(setup, self._state.rounds)):
            same()
            return

        def even_out() -> None:
            for seat, (player, handicap) in enumerate(zip(sitting.players, closer, strict=True)):
                RememberedOptions(app, seat, player, False).remember(
                    hand=handicap.hand, pins=handicap.pins
                )
            match = Match(RULES, replace(setup, handicaps=closer), new_seed())
            app.play(Sitting(match, finding_letters(app, sitting.players, match.setup)))

        rungs = "\n".join(
            f"{p.name}: {h.rung_name}" for p, h in zip(sitting.players, closer, strict=True)
        )
        text = f"That was one-sided. These rungs should be closer:\n{rungs}"
        app.push(
            Dialog(app, "Even it out?", text, {"Play these rungs": even_out, "As before": same})
        )

    def _draw_seat(self, canvas: Canvas, seat: int, panel: Box) -> None:
        canvas.box(panel, WELL, 18)
        canvas.box(panel, YELLOW if seat == self._state.winner else RAISED, 18, line=3)
        name, count, cards, facts = panel.inset(18, 12).rows((38, 62, 60, 70), 4)
        by_cards = self._state.setup.course is Course.MATCH
        won = self._state.cards[seat] if by_cards else rounds_won(self._state.rounds, seat)
        canvas.text(self._sitting.players[seat].name, name, HEADING)
        so_far = round(won * canvas.motion.progress("count", 0.9))
        colour = YELLOW if seat == self._state.winner else PAPER
        canvas.text(counted(so_far, "card" if by_cards else "grid"), count, TITLE, colour)
        shown = cards_held(self._state, seat)[: min(won, _MOST_CARDS_SHOWN)]
        for theme, place in zip(shown[:so_far], cards.spread(len(shown), 38, 3), strict=False):
            banana_card(canvas, place.middle(h=place.w * 1.4), theme)
        rounds = [
            (past.ms, result.verdict.words)
            for past in self._state.rounds
            if (result := past.result) and result.verdict
            if result.ending is Ending.BANANAS and result.winner == seat
        ]
        if rounds:
            longest = max((word.text for _, words in rounds for word in words), key=len)
            values = {"Fastest grid": clock(min(ms for ms, _ in rounds)), "Longest word": longest}
            for (label, value), place in zip(values.items(), facts.columns(2), strict=True):
                top, bottom = place.rows(2)
                canvas.text(label, top, SMALL, MIST)
                canvas.text(value.upper(), bottom, LABEL._replace(size=22))


def _climb_news(app: App, sitting: DuelSitting) -> tuple[str, str]:
    state = sitting.match.state
    person = sitting.players[0].person
    best = best_climb(app, person, without=sitting.id)
    is_known = app.profile.records.has_played(person, "duel", CLIMB, state.seed, sitting.id)
    reached = f"It ended at {state.rounds[-1].rung(0).rung_name}."
    if state.overruled or is_known:
        why = "With an overrule" if state.overruled else "On a deal that you have played before"
        return "The Climb is over", f"{reached} {why}, it sets no record."
    if state.cards[0] > best:
        return "Your highest Climb!", reached
    return "The Climb is over", f"{reached} Your best is {best}." if best else reached
