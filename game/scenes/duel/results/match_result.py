"""The end of a match."""

from dataclasses import replace
from functools import partial

from game.rivals.duel import open_birds, pecking_order
from game.rules.core import Match
from game.rules.duel import RULES, Course, Ending, closer_handicaps, rounds_won, stars_won
from game.scenes.app import App, Screen
from game.scenes.challenges.ending import end_challenge
from game.scenes.common.backdrops import corner_buttons, jungle
from game.scenes.common.dialog import Dialog
from game.scenes.common.faces import draw_face
from game.scenes.common.furniture import draw_frame
from game.scenes.common.match_end import ending_buttons, footnote, rematch
from game.scenes.common.trophies import TROPHIES
from game.scenes.duel.daily import daily_summary
from game.scenes.duel.drawing.pieces import banana_card, clock, draw_stars
from game.scenes.duel.drawing.seat_header import cards_held
from game.scenes.duel.model.live_match import DuelSitting, face_at, names_at
from game.scenes.duel.pecking_order.screen import PeckingOrder
from game.scenes.duel.records import best_climb, birds_beaten
from game.scenes.duel.seat_options import RememberedOptions, finding_letters, hand_name
from game.speech import to_tr, tr, tr_content, tr_n
from game.storage import Sitting
from game.storage.matches.games.duel import medal, mode_of
from game.storage.sitting import new_seed
from game.ui import BODY, HEADING, LABEL, LEFT, SMALL, TITLE, Action, Box, Canvas, confetti
from game.ui.colours import MIST, PAPER, YELLOW
from game.ui.motion import overshoot

_MOST_CARDS_SHOWN = 12
_MEDALS = {
    "gold": to_tr("Gold medal!"),
    "silver": to_tr("Silver medal!"),
    "bronze": to_tr("Bronze medal!"),
}


def finish_match(app: App, sitting: DuelSitting) -> None:
    app.profile.matches.finish(sitting)
    if not end_challenge(app, sitting):
        app.show(app.scenes[0], MatchResult(app, sitting))


class MatchResult(Screen):
    game = "duel"
    quiet_start = 0.8

    def __init__(self, app: App, sitting: DuelSitting) -> None:
        super().__init__(app)
        self._sitting, self._state = sitting, sitting.match.state
        self._names = names_at(sitting)
        winner = self._state.winner or 0
        self._footnote = footnote(app, sitting)
        self._medal = medal(sitting)
        self._title = tr("{name} wins!", name=self._names[winner])
        if self._state.setup.course is Course.CLIMB:
            self._title, self._footnote = _climb_news(app, sitting)
        elif self._state.setup.rival:
            self._footnote = _tree_news(app, sitting)
        elif len(sitting.players) == 1:
            self._title = tr(_MEDALS[self._medal]) if self._medal else tr("Well played!")
            self._footnote = f"{daily_summary(sitting).splitlines()[0]}. {self._footnote}"
        self._cheer = winner in sitting.people or not sitting.people

    def open(self) -> None:
        self.app.speaker.play("win" if self._cheer else "lose")

    def draw(self, canvas: Canvas) -> None:
        jungle(canvas)
        bar = canvas.area.inset(14).cut_top(44)[0]
        corner_buttons(canvas, self, bar, tr("Back"), "left", self.back)
        trophy, title, seats, note, buttons = canvas.area.middle(900, 660).rows(
            (160, 70, 264, 52, 56), 12
        )
        risen = overshoot(canvas.motion.progress("trophy", 0.5))
        canvas.art(self._prize, trophy.moved(0, 60 * (1 - risen)))
        canvas.text(self._title, title, TITLE._replace(size=54), YELLOW)
        if self._state.setup.by_stars:
            self._draw_stars(canvas, seats.middle(620))
        else:
            for seat, panel in enumerate(seats.spread(len(self._names), 442, 16)):
                self._draw_seat(canvas, seat, panel)
        canvas.text(self._footnote, note, BODY, PAPER)
        ending_buttons(canvas, buttons, self.app, self._sitting, **self._ways_on())
        if self._cheer:
            confetti(canvas)

    @property
    def _prize(self) -> str:
        """The picture at the top: a trophy, or the bird that has won instead."""
        if not self._cheer:
            return f"birds/{face_at(self.app, self._sitting, self._state.winner or 0)}"
        if self._sitting.daily and not self._medal:
            return "bunch"
        return TROPHIES.get(self._medal, "trophy")

    def _ways_on(self) -> dict[str, tuple[str, Action]]:
        """The first button, "again", has the focus."""
        if self._sitting.daily:
            return {}
        if not self._state.setup.rival:
            return {
                "again": (tr("Rematch") if len(self._names) > 1 else tr("Again"), self._rematch)
            }
        same = partial(rematch, self.app, self._sitting)
        if self._cheer:
            return {"again": (tr("To the tree"), self._open_tree), "same": (tr("Rematch"), same)}
        return {"again": (tr("Rematch"), same), "tree": (tr("To the tree"), self._open_tree)}

    def _open_tree(self) -> None:
        """The match may have been continued after somebody else took the first seat."""
        people = self.app.profile.people
        if (person := people.get(self._sitting.players[0].person)) and not person.removed:
            people.seat(0, person)
        self.app.replace(PeckingOrder(self.app))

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

        hands = "\n".join(
            tr("{name}: {hand}", name=name, hand=hand_name(each.hand, each.pins))
            for name, each in zip(self._names, closer, strict=True)
        )
        text = tr("That was one-sided. These hands should make it closer:\n{hands}", hands=hands)
        choices: dict[str, Action] = {tr("Play these hands"): even_out, tr("As before"): same}
        app.push(Dialog(app, tr("Even it out?"), text, choices))

    def _draw_stars(self, canvas: Canvas, panel: Box) -> None:
        rounds = self._state.rounds
        rows = draw_frame(canvas, panel).inset(26, 12).rows(len(rounds), 6)
        for past, row in zip(rounds, rows, strict=True):
            stars, word = row.cut_right(190, 12)
            longest = max(past.winning_words(0), key=len, default=tr("No grid"))
            canvas.text(longest.upper(), word, HEADING._replace(size=32), PAPER, LEFT)
            draw_stars(canvas, stars.middle(h=58), stars_won(past), one_by_one=True)

    def _draw_seat(self, canvas: Canvas, seat: int, panel: Box) -> None:
        draw_frame(canvas, panel)
        if seat == self._state.winner:
            canvas.box(panel, YELLOW, 18, line=4)
        draw_face(
            canvas, Box(panel.x + 16, panel.y + 16, 76, 76), face_at(self.app, self._sitting, seat)
        )
        name, count, cards, facts = panel.inset(18, 12).rows((38, 62, 60, 70), 4)
        count = count.inset(76, 0)  # It keeps clear of the face.
        by_cards = self._state.setup.course is Course.MATCH
        won = self._state.cards[seat] if by_cards else rounds_won(self._state.rounds, seat)
        canvas.text(self._names[seat], name.inset(84, 0), HEADING)
        so_far = round(won * canvas.motion.progress("count", 0.9))
        colour = YELLOW if seat == self._state.winner else PAPER
        if by_cards:
            canvas.text(tr_n("{count} card", "{count} cards", so_far), count, TITLE, colour)
        else:
            canvas.text(tr_n("{count} grid", "{count} grids", so_far), count, TITLE, colour)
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
            values = {
                tr("Fastest grid"): clock(min(ms for ms, _ in rounds)),
                tr("Longest word"): longest,
            }
            for (label, value), place in zip(values.items(), facts.columns(2), strict=True):
                top, bottom = place.rows(2)
                canvas.text(label, top, SMALL, MIST)
                canvas.text(value.upper(), bottom, LABEL._replace(size=22))


def _tree_news(app: App, sitting: DuelSitting) -> str:
    """What a match of the Pecking Order has changed. It must be in the records already."""
    person, bird = sitting.players[0].person, names_at(sitting)[1]
    if sitting.match.state.winner != 0:
        return tr("{bird} keeps its perch. Try again whenever you like.", bird=bird)
    before, now = birds_beaten(app, person, without=sitting.id), birds_beaten(app, person)
    if opened := open_birds(now)[len(open_birds(before)) :]:
        return tr(
            "New birds to play: {birds}.", birds=", ".join(tr_content(each.name) for each in opened)
        )
    if sitting.match.setup.rival == pecking_order()[-1].id:
        return tr("You are at the top of the Pecking Order!")
    return tr(
        "You have beaten {beaten} of the {total} birds.",
        beaten=len(now),
        total=len(pecking_order()),
    )


def _climb_news(app: App, sitting: DuelSitting) -> tuple[str, str]:
    state = sitting.match.state
    person = sitting.players[0].person
    best = best_climb(app, person, state.setup.language, without=sitting.id)
    is_known = app.profile.records.has_played(
        person, "duel", mode_of(state.setup), state.seed, sitting.id
    )
    reached = tr("It ended at {hand}.", hand=state.rounds[-1].rung(0).rung_name)
    if state.overruled:
        note = tr("With a dispute, it sets no record.")
    elif is_known:
        note = tr("On a deal that you have played before, it sets no record.")
    elif state.cards[0] > best:
        return tr("Your highest Climb!"), reached
    else:
        note = tr("Your best is {best}.", best=best) if best else ""
    return tr("The Climb is over"), f"{reached} {note}".strip()
