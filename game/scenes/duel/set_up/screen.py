"""Setting up a Duel: who plays, the mode, and Start. Everything else is under More."""

from functools import partial

from game.rivals.duel import open_birds, pecking_order
from game.rules.core import SEATS
from game.rules.duel import HOUSE_RULES, MODE_NAMES
from game.scenes.app import App, Screen
from game.scenes.common.backdrops import page
from game.scenes.common.people import person_field
from game.scenes.common.set_up import StartRow
from game.scenes.duel.drawing.pieces import cube
from game.scenes.duel.pecking_order.screen import PeckingOrder
from game.scenes.duel.records import best_climb, birds_beaten, next_bird
from game.scenes.duel.rules_pages import MODE_NOTES
from game.scenes.duel.seat_options import SeatForm, about, hand_name
from game.scenes.duel.set_up.choices import Choices
from game.scenes.duel.set_up.more import More
from game.scenes.menus.records.screen import RecordsScreen
from game.speech import to_tr, tr, tr_content, tr_in
from game.storage.sitting import ANY_DEVICE, TOUCH
from game.ui import BODY, LABEL, LEFT, POINTER, SMALL, Box, Canvas, Control, Input, Kind, is_pad
from game.ui.colours import FELT, INK, MIST, PAPER, RAISED, YELLOW
from game.ui.widgets import caption, slab, tabs

_LEVELS = {
    "easy": to_tr("The computer knows everyday words, and lays 12 cubes in about 2:30."),
    "normal": to_tr("The computer lays 12 cubes in about 80 seconds."),
    "hard": to_tr("The computer lays 12 cubes in about 45 seconds."),
    "expert": to_tr("The computer knows rare words too, and lays 12 cubes in about 20 seconds."),
}
_ADVICE = {
    "race": to_tr(
        "You both build at once. A pad joins when you press a button; touch is under More."
    ),
    "turns": to_tr(
        "For one device. Each builds alone against the clock, and the faster grid wins."
    ),
    "practice": to_tr(
        "Just you and the clock, with hints when you want them and no penalty for a slip."
    ),
}
_PECKING_ORDER = to_tr(
    "The Pecking Order: twelve birds, each harder to beat than the last. Next up: {bird}."
)
_CLIMB = to_tr(
    "Our own game, for one. Start with a minute and six cubes, two of them pinned. Each grid adds "
    "time and a cube, or a pin once you have twelve. How far can you get?"
)


class DuelSetUp(Screen):
    game = "duel"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.choices = Choices(app)
        self._start = StartRow(app, self.game, self.choices.new_sitting)
        self._joined: set[str] = set()
        self._beaten: dict[str, bool] = {}

    def uncover(self) -> None:
        super().uncover()
        self._beaten = birds_beaten(self.app, self.app.seated[0].id)

    def handle(self, event: Input) -> bool:
        racing = self.choices.opponents.value == "race"
        return (
            racing
            and event.kind is Kind.PRESS
            and is_pad(event.device)
            and self._join(event.device)
        )

    def draw(self, canvas: Canvas) -> None:
        choices, opponents = self.choices, self.choices.opponents.value
        start, body = page(canvas, self, self.app.games[self.game].title).cut_bottom(56, 10)
        who, modes, seats, note = body.rows((50, 214, 142, 60), 18)
        tabs(canvas, who, choices.opponents.options, opponents, choices.opponents.set)
        lines = seats.rows(2, 10)
        if opponents == "climb":
            self._draw_climb(canvas, modes, lines[0])
            self._start.draw(canvas, start, (tr("Records"), "chart", self._open_records))
            return
        more = (tr("More"), "cog", self.open_more)
        if choices.in_pecking_order:
            self._draw_birds(canvas, modes._replace(h=lines[0].bottom - modes.y))
            self._draw_player(canvas, lines[1], choices.forms[0])
            advice = tr("To choose a level and a mode yourself, look under More.")
            self._start.draw(canvas, start, more, go=(tr("Choose a bird"), self._open_tree))
        else:
            self._draw_modes(canvas, modes)
            for line, form in zip(lines, choices.forms, strict=False):
                self._draw_player(canvas, line, form)
            advice = tr(_ADVICE.get(opponents) or _LEVELS[choices.level.value])
            self._start.draw(canvas, start, more)
        canvas.text(about(self.controls.lit) or advice, note, BODY, MIST)

    def _open_tree(self) -> None:
        self.app.push(PeckingOrder(self.app))

    def open_more(self, tab: str = "match") -> None:
        self.app.push(More(self.app, self.choices, self._start, tab))

    def _open_records(self) -> None:
        self.app.push(RecordsScreen(self.app, self.game))

    def _draw_modes(self, canvas: Canvas, box: Box) -> None:
        note, row = box.cut_bottom(52, 10)
        chosen, lit = self.choices.mode.value, str(self.controls.lit)
        for (mode, (icon, _)), place in zip(
            MODE_NOTES.items(), row.columns(len(MODE_NOTES), 10), strict=True
        ):
            attention = canvas.controls.add(Control(mode, place, partial(self._pick_mode, mode)))
            face = slab(canvas, place, PAPER if mode == chosen else RAISED, attention, 16)
            label, mark = face.inset(8, 10).cut_bottom(56)
            canvas.icon(icon, mark.middle(52, 52), INK if mode == chosen else MIST)
            canvas.text(
                tr(MODE_NAMES[mode]),
                label,
                LABEL._replace(size=20),
                INK if mode == chosen else PAPER,
            )
        canvas.text(
            tr(MODE_NOTES[lit if lit in MODE_NOTES else chosen][1]),
            note,
            BODY._replace(size=20),
            PAPER,
        )

    def _draw_birds(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box, FELT, 16)
        words, birds = box.inset(60, 12).cut_bottom(44, 4)
        upcoming, playable = next_bird(self._beaten), open_birds(self._beaten)
        for bird, place in zip(pecking_order(), birds.grid(6, 2, 4), strict=True):
            if bird == upcoming:
                canvas.disc(place.centre, place.h / 2 + 4, RAISED)
            canvas.art(f"birds/{bird.id}", place, None if bird in playable else RAISED)
            if bird.id in self._beaten:
                canvas.icon("tick", place.cut_bottom(24)[0].cut_right(24)[0], YELLOW)
        canvas.text(
            tr(_PECKING_ORDER, bird=tr_content(upcoming.name)), words, BODY._replace(size=20), PAPER
        )

    def _draw_player(self, canvas: Canvas, line: Box, form: SeatForm) -> None:
        canvas.box(line, FELT, 14)
        device, name, hand, child = line.inset(12, 8).columns((150, 440, 210, 210), 10)
        handicap = form.options.handicap
        if handicap.on_the_ladder and not self.choices.in_pecking_order:
            canvas.text(hand_name(handicap.hand, handicap.pins), hand, BODY, MIST)
        if form.player.level:
            caption(canvas, device, tr("Computer"), "computer", SMALL, MIST)
            self.choices.level.draw(canvas, name, "")
            return
        if form.player.seat == ANY_DEVICE:
            caption(canvas, device, tr("Any device"), "person", SMALL, MIST)
        else:
            label = self._device_name(self.choices.devices[form.seat])
            caption(canvas, device, label, form.player.seat, SMALL, MIST)
        person_field(canvas, name, self.app, form.seat)
        form.draw_child(canvas, child)

    def _device_name(self, device: str) -> str:
        short = {POINTER: tr("Mouse"), TOUCH: tr("Touch")}
        return short.get(device) or self.choices.device_names[device]

    def _draw_climb(self, canvas: Canvas, box: Box, line: Box) -> None:
        canvas.box(box, FELT, 16)
        picture, words = box.inset(24, 14).cut_left(330, 24)
        letters = tr_in("6 letters", "climbs")
        for step, place in enumerate(picture.columns(6, 4)):
            for height in range(step // 2 + 1):
                at = Box(place.x, place.bottom - (height + 1) * (place.w + 2), place.w, place.w)
                cube(
                    canvas,
                    at,
                    letters[step] if height == step // 2 else "",
                    pinned=step > 3 and height == step // 2,
                )
        canvas.text(tr(_CLIMB), words, BODY._replace(size=22), PAPER, LEFT)
        name, best = line.inset(0, 8).middle(760).columns(2, 24)
        person_field(canvas, name, self.app)
        grids = best_climb(self.app, self.app.seated[0].id, self.app.word_language.id)
        caption(
            canvas,
            best,
            tr("Your best: {number}", number=grids) if grids else tr("No best yet"),
            "star",
            colour=YELLOW,
        )

    def _pick_mode(self, mode: str) -> None:
        self.choices.mode.set(mode)
        if mode == HOUSE_RULES:
            self.open_more()

    def _join(self, pad: str) -> bool:
        """A pad's first press seats it, in the second seat unless another pad has that."""
        devices, first_press = self.choices.devices, pad not in self._joined
        self._joined.add(pad)
        free = [seat for seat in SEATS if not is_pad(devices[seat])]
        if not first_press or pad in devices or not free:
            return False
        self.choices.give(free[-1], pad)
        return True
