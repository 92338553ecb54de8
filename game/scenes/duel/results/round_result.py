"""The end of a round: both grids, what their words mean, and the table's last word."""

from functools import partial
from itertools import filterfalse

from game.rivals.duel import could_have_made, three_star_grid, why_no_grid
from game.rivals.solver import Solution
from game.rules.core import Seat, with_item
from game.rules.duel import (
    HAND,
    MOST_STARS,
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
    stars_won,
    step,
)
from game.scenes.app import Screen
from game.scenes.common.backdrops import corner_buttons, jungle
from game.scenes.common.dialog import Dialog
from game.scenes.common.furniture import draw_frame, draw_paper
from game.scenes.common.spelling import did_you_mean
from game.scenes.duel.drawing.layout import HEADER, split_review
from game.scenes.duel.drawing.pieces import (
    Tone,
    clock,
    draw_stars,
    grid_places,
    still_grid,
    tones_of,
)
from game.scenes.duel.drawing.seat_header import draw_header
from game.scenes.duel.model.live_match import LiveMatch, names_at
from game.scenes.duel.results.best_times import against_best
from game.scenes.duel.results.between_rounds import (
    PINS_AGAINST_MEMORY,
    CubesAndHelp,
    form_of,
    has_won_with_it_before,
    note_winning_grid,
    offer_fresh_words,
)
from game.scenes.duel.results.disputes import ask_about_rhyme, ask_about_word
from game.scenes.duel.results.headlines import explanation, headline
from game.scenes.duel.results.match_result import finish_match
from game.scenes.duel.results.three_stars import draw_example
from game.scenes.menus.pause import Pause
from game.speech import tr
from game.ui import BODY, HEADING, LABEL, SMALL, STRONG, TITLE, Action, Box, Canvas, confetti
from game.ui.colours import CRIMSON, INK, MINT, MIST, WELL, YELLOW
from game.ui.motion import ease_out
from game.ui.widgets import KEYCAP, button
from game.words import explanation as meaning_of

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
        self._example: Solution | None = None
        self._best = "", False
        self._sounded_for: RoundResult | None = None

    def open(self) -> None:
        if self._round.setup.by_stars:
            search = three_star_grid(self._live.view(0), self._live.coach)
            self.think("example", search, partial(setattr, self, "_example"))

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
        if round_.setup.mode.faces is not Faces.FIXED:
            return
        for seat in filterfalse(self._may_yet_play, range(len(self._live.players))):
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
        jungle(canvas)
        round_, seats = self._round, len(self._live.players)
        bar, line, panels, row = split_review(canvas.area, 2 if round_.setup.by_stars else seats)
        corner_buttons(canvas, self, bar, tr("Pause"), "pause", self.back)
        title = headline(round_, names_at(self._live.sitting))
        canvas.text(title, bar.inset(140, 0), HEADING._replace(size=34), YELLOW)
        bad = round_.result is not None and round_.result.ending is Ending.BAD_WORD
        draw_paper(canvas, line)
        why = explanation(round_, self._meant)
        canvas.text(why, line.inset(12, 0), BODY._replace(size=20), CRIMSON if bad else INK)
        winner = round_.result.winner if round_.result else None
        if round_.setup.by_stars:
            draw_example(canvas, panels[1], round_.boards[0], self._example, self._live.language)
        elif seats > 1 and winner is not None and not bad:
            both = panels[0]._replace(w=panels[1].right - panels[0].x)
            panels = both.columns(with_item((1.0, 1.0), winner, 1.55), 14)
        # The winner's side is drawn last, because the card flies over the loser's.
        for seat in sorted(range(seats), key=lambda seat: seat == winner):
            self._draw_seat(canvas, seat, panels[seat])
        self._draw_buttons(canvas, row)
        if self._best[1] or (round_.setup.by_stars and stars_won(round_) == MOST_STARS):
            confetti(canvas, 40)

    def _draw_seat(self, canvas: Canvas, seat: Seat, panel: Box) -> None:
        live, round_ = self._live, self._round
        won = round_.result is not None and round_.result.winner == seat
        header, room = draw_frame(canvas, panel).inset(8, 6).cut_top(HEADER, 2)
        if won and len(live.players) > 1:
            canvas.box(panel, YELLOW, 18, line=4)
        grid, scored = self._grid(seat)
        verdict = opinion(round_, seat, grid, live.referee)
        offers, room = room.cut_bottom(44, 6)
        self._draw_offers(canvas, seat, offers, verdict)
        well = self._draw_words(canvas, seat, room, verdict)
        if why := self._hopeless.get(seat):
            note, well = well.cut_bottom(50)
            text = tr("No complete grid existed: {why}.", why=why)
            canvas.text(text, note.inset(12, 3), BODY._replace(size=17), YELLOW)
        well = self._draw_birds_line(canvas, seat, well)
        if round_.setup.by_stars:
            stars, well = well.cut_top(70)
            draw_stars(canvas, stars, stars_won(round_), one_by_one=True)
        elif won and round_.result and round_.result.ending is Ending.BANANAS:
            well = self._draw_time(canvas, well)
        tones = tones_of(verdict)
        if seat in self._could_have:
            built = round_.boards[seat].grid
            tones = {cell: Tone.NEW for cell in grid if built.get(cell) != grid[cell]}
        stage, most = well.inset(30 if verdict.rhyme_pairs else 10), _LARGEST_CUBE if won else 54
        if won and scored:
            _link_rhymes(canvas, verdict, grid_places(stage, grid, most))
        own = grid == round_.boards[seat].grid
        pins = [cube.cell for cube in round_.boards[seat].cubes if cube.pinned and own]
        still_grid(canvas, stage, grid, tones, most, pins)
        if not grid:
            none = tr("I can find no grid.") if seat in self._could_have else tr("No cubes placed.")
            canvas.text(none, well, BODY, MIST)
        name, face = names_at(live.sitting)[seat], live.face_of(seat)
        draw_header(canvas, header, name, face, live.state, seat, dealer=canvas.area.centre)

    def _draw_words(self, canvas: Canvas, seat: Seat, room: Box, verdict: Verdict) -> Box:
        """A button for each word, which tells its meaning. Returns the room that is left."""
        words = list(dict.fromkeys(word.text for word in verdict.words))
        chips = _flowed([canvas.measure(word.upper(), _CHIP) + 52 for word in words], room)
        refused = {bad.word.text: bad.message for bad in verdict.bad_words}
        for word, place in zip(words, chips, strict=True):
            press = partial(self._explain, word, refused.get(word))
            icon = "cross" if word in refused else "book"
            button(canvas, place, word.upper(), press, icon=icon, key=(seat, word), style=_CHIP)
        return room._replace(h=min((chip.y for chip in chips), default=room.bottom) - room.y - 6)

    def _draw_birds_line(self, canvas: Canvas, seat: Seat, well: Box) -> Box:
        """What the computer's bird has to say of the result. Returns the room that is left."""
        bird, line = self._live.bird_at(seat), self._live.birds_last_word(seat)
        if not bird or not line:
            return well
        strip, rest = well.cut_top(84)
        picture, speech = strip.cut_left(112, 4)
        canvas.art(f"birds/{bird.id}", picture)
        speech = speech.cut_left(min(speech.w, 400))[0].middle(h=56)
        draw_paper(canvas, speech, 16)
        canvas.text(line, speech.inset(12, 3), BODY, INK)
        return rest

    def _draw_time(self, canvas: Canvas, well: Box) -> Box:
        """Returns the room that is left for the grid."""
        side, rest = well.cut_right(170)
        time, best = side.inset(10, 0).middle(h=170).cut_top(60, 4)
        ms = round(self._round.ms * ease_out(canvas.motion.progress("time", 0.7)))
        canvas.text(clock(ms), time, TITLE._replace(size=48, grows=False), YELLOW)
        news, is_best = self._best
        canvas.text(news, best, STRONG if is_best else SMALL, MINT if is_best else MIST, top=True)
        return rest

    def _draw_offers(self, canvas: Canvas, seat: Seat, row: Box, verdict: Verdict) -> None:
        live, result, scored = self._live, self._round.result, self._grid(seat)[1]
        won = result is not None and result.winner == seat
        finished = won and result is not None and result.ending is Ending.BANANAS
        offers: dict[str, tuple[str, str, Action]] = {}
        if seat in self._could_have:
            offers["could"] = tr("Back to what was built"), "", partial(self._could_have.pop, seat)
        elif not (finished or self._may_yet_play(seat) or live.players[seat].level):
            offers["could"] = (
                tr("A grid you could have made"),
                "",
                partial(self._show_could_have, seat),
            )
        if scored and verdict.words:
            dispute = partial(ask_about_word, live, seat, verdict, self._follow_result)
            offers["word"] = tr("Dispute a word"), "flag", dispute
        words = list(dict.fromkeys(word.text for word in verdict.words))
        if won and scored and self._round.setup.mode.rhymes and len(words) > 1:
            offers["rhyme"] = (
                tr("Dispute a rhyme"),
                "note",
                partial(ask_about_rhyme, live, seat, words),
            )
        if won and has_won_with_it_before(live, seat):
            pin = partial(form_of(live, seat).change, hand=HAND, pins=PINS_AGAINST_MEMORY)
            offers["pins"] = (
                tr("That grid again! Try {pins} pins", pins=PINS_AGAINST_MEMORY),
                "pin",
                pin,
            )
        widths = [canvas.measure(label, LABEL) + 60 for label, _, _ in offers.values()]
        places = row.cut_right(min(row.w, sum(widths) + 8 * len(widths)))[0].columns(widths, 8)
        for place, (key, (label, icon, press)) in zip(places, offers.items(), strict=True):
            button(canvas, place, label, press, key=(key, seat), icon=icon)

    def _draw_buttons(self, canvas: Canvas, row: Box) -> None:
        setup, last = self._live.state.setup, self._is_last
        if setup.course is Course.MATCH:
            label = tr("Finish the match") if last else tr("Next round")
        elif last and self._live.sitting.is_sealed:
            label = tr("Finish my go")
        else:
            label = tr("See how you did") if last else tr("Next grid")
        button(canvas, row.middle(280), label, self._go_on, icon="play", primary=True, key="next")
        if setup.course is Course.MATCH and not last and not setup.rival:
            place = row.cut_right(230)[0]
            button(canvas, place, tr("Cubes and help"), self._open_help, icon="pin", key="help")
        if (devices := self._live.devices).can_swap:
            place = row.cut_left(200)[0]
            button(canvas, place, tr("Swap devices"), devices.swap, icon="swap", key="swap")

    @property
    def _is_last(self) -> bool:
        return apply(self._live.state, Settle()).is_over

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

    def _explain(self, word: str, refusal: str | None) -> None:
        text = refusal or meaning_of(word, self._live.language)
        self.app.push(Dialog(self.app, word.upper(), text, {tr("Close"): None}))

    def _suggest(self, word: str, question: str) -> None:
        self._meant[word] = question

    def _open_help(self) -> None:
        self.app.push(CubesAndHelp(self._live))

    def _go_on(self) -> None:
        if self._is_last:
            self._settle()
        else:
            offer_fresh_words(self._live, self._settle)

    def _settle(self) -> None:
        note_winning_grid(self._live)
        self._live.play(Settle())
        if self._live.sitting.match.is_over:
            finish_match(self.app, self._live.sitting)
        else:
            self.app.pop()


def _flowed(widths: list[float], room: Box) -> list[Box]:
    """Boxes of these widths, wrapped into lines along the bottom of the room."""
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
