"""The end of a round: both grids, what their words mean, and the table's last word."""

from functools import partial
from itertools import filterfalse

from game.rivals.duel import could_have_made, why_no_grid
from game.rules.core import Seat, with_item
from game.rules.duel import (
    HAND,
    Cell,
    Contest,
    Course,
    Ending,
    Faces,
    Grid,
    RoundResult,
    Settle,
    Status,
    Verdict,
    apply,
    from_rows,
    opinion,
    step,
)
from game.scenes.app import Screen
from game.scenes.common.backdrops import corner_buttons
from game.scenes.duel.drawing.layout import HEADER, split_review
from game.scenes.duel.drawing.pieces import Tone, clock, grid_places, still_grid, tones_of
from game.scenes.duel.drawing.seat_header import draw_header
from game.scenes.duel.model.live_match import LiveMatch
from game.scenes.duel.model.spelling import did_you_mean
from game.scenes.duel.results.disputes import ask_about_rhyme, word_sheet
from game.scenes.duel.results.headlines import explanation, headline
from game.scenes.duel.results.match_result import finish_match
from game.scenes.duel.results.rungs import (
    PINS_AGAINST_MEMORY,
    Rungs,
    against_best,
    form_of,
    has_won_with_it_before,
    note_winning_grid,
)
from game.scenes.menus.pause import Pause
from game.ui import BODY, HEADING, SMALL, STRONG, TITLE, Action, Box, Canvas, confetti
from game.ui.colours import FELT, INK, MINT, MIST, PANEL, PAPER, ROSE, WELL, YELLOW
from game.ui.motion import ease_out
from game.ui.widgets import KEYCAP, button

_LARGEST_CUBE = 84
_CHIP = STRONG._replace(size=16, grows=False)


class RoundResultScreen(Screen):
    quiet_start = 0.8

    def __init__(self, live: LiveMatch) -> None:
        super().__init__(live.app)
        self._live = live
        self._round = live.round
        self._could_have: dict[Seat, Grid] = {}
        self._hopeless: dict[Seat, str] = {}
        """Why a seat's letters had no complete grid, where that is proved."""
        self._meant: dict[str, str] = {}
        self._best = "", False
        self._sounded_for: RoundResult | None = None

    def uncover(self) -> None:
        super().uncover()
        self._follow_result()

    def _follow_result(self) -> None:
        self._round = self._live.round
        result = self._round.result
        if not result:  # An overrule has given the second player their turn after all.
            self.app.pop()
            return
        self._look_for_proofs()
        if result != self._sounded_for:
            self._sounded_for = result
            won = result.ending is not Ending.BAD_WORD and result.winner is not None
            self.app.speaker.play("bananas" if won else "rotten")
            self._best = (
                against_best(self._live, result.caller or 0)
                if result.ending is Ending.BANANAS
                else ("", False)
            )
            for bad in result.verdict.bad_words if result.verdict else ():
                word = bad.word.text
                self.think(
                    word, did_you_mean(word, self._live.referee), partial(self._suggest, word)
                )

    def _look_for_proofs(self) -> None:
        round_, self._hopeless = self._round, {}
        fixed = round_.setup.mode.faces is Faces.FIXED
        for seat in filterfalse(self._may_yet_play, range(len(self._live.players) * fixed)):
            letters = "".join(cube.top for cube in round_.boards[seat].cubes)
            proof = why_no_grid(letters, round_.demands(seat), self._live.referee, round_.overrules)
            self.think(("proof", seat), proof, partial(self._hopeless.__setitem__, seat))

    def update(self, seconds: float) -> None:
        if self._live.round is not self._round:
            self._follow_result()
            self.dirty = True

    def back(self) -> None:
        self.app.push(Pause(self.app, self._live.sitting))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(FELT)
        players = self._live.players
        bar, line, panels, row = split_review(canvas.area, len(players))
        corner_buttons(canvas, self, bar, "Pause", "pause", self.back)
        title = headline(self._round, players)
        canvas.text(title, bar.inset(140, 0), HEADING._replace(size=34), YELLOW)
        bad = self._round.result is not None and self._round.result.ending is Ending.BAD_WORD
        why = explanation(self._round, self._meant)
        canvas.text(why, line, BODY._replace(size=20), ROSE if bad else PAPER)
        winner = self._round.result.winner if self._round.result else None
        if len(panels) > 1 and winner is not None and not bad:
            both = panels[0]._replace(w=panels[1].right - panels[0].x)
            panels = both.columns(with_item((1.0, 1.0), winner, 1.55), 14)
        for seat in sorted(range(len(panels)), key=lambda seat: seat == winner):
            self._draw_seat(canvas, seat, panels[seat])  # The card flies over the loser's side.
        self._draw_buttons(canvas, row)
        if self._best[1]:
            confetti(canvas, 40)

    def _draw_seat(self, canvas: Canvas, seat: Seat, panel: Box) -> None:
        round_, player = self._round, self._live.players[seat]
        won = round_.result is not None and round_.result.winner == seat
        canvas.box(panel, PANEL, 18)
        if won:
            canvas.box(panel, YELLOW, 18, line=3)
        header, room = panel.inset(12, 8).cut_top(HEADER, 2)
        grid, scored = self._grid(seat)
        verdict = opinion(round_, seat, grid, self._live.referee)
        words = list(dict.fromkeys(word.text for word in verdict.words))
        chips = _flowed([canvas.measure(word.upper(), _CHIP) + 52 for word in words], room)
        room = room._replace(h=min((chip.y for chip in chips), default=room.bottom) - room.y - 6)
        offer, well = room.cut_bottom(44, 6)
        canvas.box(well, WELL, 12)
        if why := self._hopeless.get(seat):
            note, well = well.cut_bottom(50)
            text = f"No complete grid existed: {why}."
            canvas.text(text, note.inset(12, 3), BODY._replace(size=17), YELLOW)
        tones = tones_of(verdict)
        if seat in self._could_have:
            built = round_.boards[seat].grid
            tones = {cell: Tone.NEW for cell in grid if built.get(cell) != grid[cell]}
        if won and round_.result and round_.result.ending is Ending.BANANAS:
            well = self._draw_time(canvas, well)
        stage, most = well.inset(30 if verdict.rhyme_pairs else 14), _LARGEST_CUBE if won else 54
        if won and scored:
            _link_rhymes(canvas, verdict, grid_places(stage, grid, most))
        own = grid == round_.boards[seat].grid
        pins = [cube.cell for cube in round_.boards[seat].cubes if cube.pinned and own]
        still_grid(canvas, stage, grid, tones, most, pins)
        if not grid:
            none = "I can find no grid." if seat in self._could_have else "No cubes placed."
            canvas.text(none, well, BODY, MIST)
        self._draw_offer(canvas, seat, offer, verdict, words)
        refused = {bad.word.text: bad.reason for bad in verdict.bad_words}
        for word, place in zip(words, chips, strict=True):
            press = partial(self._open_word, word, refused.get(word), scored)
            icon = "cross" if word in refused else ""
            button(canvas, place, word.upper(), press, icon=icon, key=(seat, word), style=_CHIP)
        draw_header(canvas, header, player, self._live.state, seat, dealer=canvas.area.centre)

    def _draw_time(self, canvas: Canvas, well: Box) -> Box:
        """Gives the room that is left for the grid."""
        side, rest = well.cut_right(170)
        time, best = side.inset(10, 0).middle(h=170).cut_top(60, 4)
        counted = ease_out(canvas.motion.progress("time", 0.7))
        canvas.text(
            clock(round(self._round.ms * counted)),
            time,
            TITLE._replace(size=48, grows=False),
            YELLOW,
        )
        canvas.text(
            self._best[0],
            best,
            STRONG if self._best[1] else SMALL,
            MINT if self._best[1] else MIST,
            top=True,
        )
        return rest

    def _draw_offer(
        self, canvas: Canvas, seat: Seat, box: Box, verdict: Verdict, words: list[str]
    ) -> None:
        result = self._round.result
        won = result is not None and result.winner == seat
        offers: dict[str, tuple[str, str, Action]] = {}
        if seat in self._could_have:
            offers["could"] = "Back to what was built", "", partial(self._could_have.pop, seat)
        elif not (won and result and result.ending is Ending.BANANAS) and not self._may_yet_play(
            seat
        ):
            offers["could"] = "A grid you could have made", "", partial(self._show_could_have, seat)
        if won and self._round.setup.mode.rhymes and len(words) > 1 and self._grid(seat)[1]:
            offers["rhyme"] = (
                "Dispute a rhyme",
                "note",
                partial(ask_about_rhyme, self._live, seat, words),
            )
        if won and has_won_with_it_before(self._live, seat):
            pin = partial(form_of(self._live, seat).change, hand=HAND, pins=PINS_AGAINST_MEMORY)
            offers["pins"] = f"That grid again! Try {PINS_AGAINST_MEMORY} pins", "pin", pin
        left, right = box.columns((1, 1.3), 8)
        if words and len(offers) < 2:
            dispute = ", or to dispute it" * self._grid(seat)[1]
            canvas.text(f"Pick a word for its meaning{dispute}.", left, SMALL, MIST)
        for place, (key, (label, icon, press)) in zip((right, left), offers.items(), strict=False):
            button(canvas, place, label, press, key=(key, seat), icon=icon)

    def _draw_buttons(self, canvas: Canvas, row: Box) -> None:
        state = self._live.state
        last = apply(state, Settle()).is_over
        label = "Finish the match" if last else "Next round"
        button(canvas, row.middle(280), label, self._settle, icon="play", primary=True, key="next")
        if state.setup.course is Course.MATCH and not last:
            button(
                canvas,
                row.cut_right(230)[0],
                "Rungs and help",
                self._open_rungs,
                icon="pin",
                key="rungs",
            )
        if (devices := self._live.devices).can_swap:
            button(
                canvas, row.cut_left(200)[0], "Swap devices", devices.swap, icon="swap", key="swap"
            )

    def _grid(self, seat: Seat) -> tuple[Grid, bool]:
        """What to show for a seat, and whether the result hangs on it."""
        result, board = self._round.result, self._round.boards[seat]
        if seat in self._could_have:
            return self._could_have[seat], False
        if result and result.ending is Ending.COUNT and board.best:
            return from_rows(board.best), True
        return board.grid, bool(result and (result.caller == seat or board.tried))

    def _may_yet_play(self, seat: Seat) -> bool:
        """If the table accepts the first player's word, the second has their turn after all."""
        waiting = self._round.boards[seat].status is Status.BUILDING
        return waiting and self._round.setup.contest is Contest.TURNS

    def _show_could_have(self, seat: Seat) -> None:
        thought = could_have_made(self._live.view(seat), self._live.referee)
        self.think(seat, thought, lambda found: self._could_have.update({seat: found.grid}))

    def _open_word(self, word: str, refusal: str | None, at_stake: bool) -> None:
        self.app.push(word_sheet(self._live, word, refusal, at_stake, self._follow_result))

    def _suggest(self, word: str, question: str) -> None:
        self._meant[word] = question

    def _open_rungs(self) -> None:
        self.app.push(Rungs(self._live))

    def _settle(self) -> None:
        note_winning_grid(self._live)
        self._live.play(Settle())
        if self._live.sitting.match.is_over:
            finish_match(self.app, self._live.sitting)
        else:
            self.app.pop()


def _flowed(widths: list[float], room: Box) -> list[Box]:
    """Places of these widths, in lines along the bottom of the room."""
    places, x, line = [], room.x, 0
    for width in widths:
        if x + width > room.right and x > room.x:
            x, line = room.x, line + 1
        places.append(Box(x, 40 * line, width, 36))
        x += width + 5
    return [place.moved(0, room.bottom - 40 * (line + 1)) for place in places]


def _link_rhymes(canvas: Canvas, verdict: Verdict, places: dict[Cell, Box]) -> None:
    """Tag the end of both words of each pair with the pair's number, and tie the tags together."""
    cells = {word.text: word.cells for word in verdict.words}
    for number, pair in enumerate(verdict.rhyme_pairs, 1):
        if not canvas.motion.progress(("rhyme", pair), 0.1, 0.3 + 0.35 * number):
            continue
        tags = []
        for *_, before, last in (cells[word] for word in pair):
            box, (across, down) = places[last], step(last, before, -1)
            tags.append(box.moved(across * (box.w / 2 + 14), down * (box.h / 2 + 14)).centre)
        canvas.line(tags, YELLOW, 2)
        for tag in tags:
            canvas.disc(tag, 15, WELL)
            canvas.disc(tag, 13, YELLOW)
            canvas.text(str(number), Box.around(tag, 24), KEYCAP._replace(size=16), INK)
