"""The editor: the deck along the top, the card in hand drawn large, and a form to change it."""

from functools import partial
from pathlib import Path

from game.rules.bandada import Bird
from game.rules.bandada.cards import MAX_NAME_LENGTH
from game.scenes.app import App, Screen
from game.scenes.bandada.drawing.cards import CARD, draw_card
from game.scenes.bandada.editor.forms import ActionForm, Form, LookForm, ScoreForm
from game.scenes.bandada.editor.parts import tile
from game.scenes.bandada.editor.play import play_deck
from game.scenes.bandada.editor.trial_chart import TrialChart
from game.scenes.bandada.editor.try_out import TryOut
from game.scenes.bandada.editor.workbench import NEW_BIRD, NEW_BONUS, Card, Workbench, named
from game.scenes.bandada.model.decks import DECK_CHOICE
from game.scenes.common.backdrops import page
from game.scenes.common.dialog import Dialog
from game.scenes.common.paging import page_turn
from game.scenes.common.text_entry import TextEntry
from game.speech import tr
from game.storage.decks import titled
from game.storage.own_deck import OwnDeck
from game.storage.pictures import read_picture
from game.ui import HEADING, SMALL, Action, Box, Canvas, Control, Input, Kind
from game.ui.colours import MIST, RAISED, ROSE, YELLOW
from game.ui.photos import as_small_png
from game.ui.widgets import button, tabs

_TILES = 18
_CARD_WIDTH = 280


class Editor(Screen):
    game = "bandada"

    def __init__(self, app: App, deck: OwnDeck, index: int = 0) -> None:
        super().__init__(app)
        self.bench = bench = Workbench(deck, index)
        self.try_out = TryOut(app.speaker)
        self.tab, self.controls.focus = 0, ("tab", 0)
        self._title = deck.title
        look = LookForm(app, bench, tr("Name and picture"))
        self._bird_forms = (
            look,
            ActionForm(app, bench, tr("Action")),
            ScoreForm(app, bench, tr("Score")),
        )
        self._bonus_forms = (
            look,
            ScoreForm(app, bench, tr("One score")),
            ScoreForm(app, bench, tr("The other"), way=1),
        )
        self._filed_as, self._first_tile = deck.file_name, 0

    def handle(self, event: Input) -> bool:
        """The page keys and a pad's shoulders go from card to card."""
        if event.kind is not Kind.PRESS:
            return False
        if event.button == "ctrl+z":
            self.bench.undo()
            return True
        self._pick(self.bench.index + (by := page_turn(event)))
        return bool(by)

    def take_file(self, path: Path) -> bool:
        if path.suffix.lower() in (".toml", ".txt", ".csv", ".tsv", ".zip"):
            return False
        if self.is_thinking("picture"):
            self.app.notices.add(
                tr("A card has one picture, so {file} was not used.", file=path.name)
            )
            return True
        shrinking = as_small_png(partial(read_picture, path))
        self.think("picture", shrinking, partial(self._take_picture, path, self.bench.card.id))
        return True

    def lay_out(self, canvas: Canvas) -> None:
        at, last = self.bench.index, len(self.bench.cards) - _TILES
        self._first_tile = max(0, at + 1 - _TILES, min(self._first_tile, at, last))
        if self._filed_as != self.bench.deck.file_name:
            self._filed_as, self._title = self.bench.deck.file_name, self.bench.deck.title

    def draw(self, canvas: Canvas) -> None:
        room = page(canvas, self, "", 1220)
        self._draw_title(canvas, Box(room.x, room.y - 78, room.w, 44))
        strip, room = room.cut_top(54, 16)
        actions, room = room.cut_bottom(50, 14)
        hand, room = room.cut_left(_CARD_WIDTH, 18)
        dice, room = room.cut_right(216, 18)
        self._draw_strip(canvas, strip)
        self._draw_hand(canvas, hand)
        bar, form = room.cut_top(46, 12)
        tabs(canvas, bar, dict(enumerate(f.title for f in self._forms)), self.tab, self._turn_to)
        self._forms[self.tab].draw(canvas, form)
        self.try_out.draw(canvas, dice, self.bench.card)
        self._draw_actions(canvas, actions)

    @property
    def _forms(self) -> tuple[Form, ...]:
        return self._bird_forms if isinstance(self.bench.card, Bird) else self._bonus_forms

    def _draw_title(self, canvas: Canvas, bar: Box) -> None:
        place = bar.middle(min(760, canvas.measure(self._title, HEADING) + 110))
        button(
            canvas, place, self._title, self._ask_title, icon="keyboard", key="title", style=HEADING
        )

    def _draw_strip(self, canvas: Canvas, box: Box) -> None:
        cards, at = self.bench.cards, self.bench.index
        if len(cards) > _TILES:
            before, box = box.cut_left(44, 10)
            after, box = box.cut_right(44, 10)
            for place, icon, by in ((before, "left", -1), (after, "right", 1)):
                press = partial(self._pick, min(max(0, at + by * _TILES), len(cards) - 1))
                button(canvas, place, "", press, icon=icon, key=("cards", by), rapid=True)
        for index, place in enumerate(box.columns(_TILES, 7), self._first_tile):
            if index < len(cards):
                press = partial(self._pick, index)
                control = Control(("card", index), place, press, default=index == at, sound="card")
                tile(canvas, control, cards[index], index == at)
            else:
                canvas.box(place, RAISED, 9, line=2)

    def _draw_hand(self, canvas: Canvas, box: Box) -> None:
        place, note = box.cut_top(_CARD_WIDTH * CARD[1] / CARD[0], 4)
        draw_card(canvas, place, self.bench.card, place.w)
        deck = self.bench.deck
        if not deck.is_saved:
            text, colour = tr("Not saved yet. The game will keep trying."), ROSE
        elif deck.cards.lack:
            text, colour = tr("Saved. It needs {cards}.", cards=deck.cards.lack), YELLOW
        else:
            sizes = {"birds": len(deck.cards.birds), "bonuses": len(deck.cards.bonuses)}
            text = tr("Saved: {birds} birds, {bonuses} bonus cards.", **sizes)
            colour = MIST
        canvas.text(text, note.cut_top(min(note.h, 48))[0], SMALL, colour)

    def _draw_actions(self, canvas: Canvas, box: Box) -> None:
        bench = self.bench
        *places, _, test, play = box.columns((140, 160, 120, 140, 120, 30, 210, 170), 10)
        actions = {
            "add bird": (tr("New bird"), "plus", self._adding(NEW_BIRD)),
            "add bonus": (tr("New bonus"), "plus", self._adding(NEW_BONUS)),
            "copy": (tr("Copy"), "copy", bench.copy if bench.has_room_for(bench.card) else None),
            "remove": (tr("Remove"), "cross", bench.remove if len(bench.cards) > 1 else None),
            "undo": (tr("Undo"), "undo", bench.undo if bench.can_undo else None),
        }
        for place, (key, (label, icon, press)) in zip(places, actions.items(), strict=True):
            button(canvas, place, label, press, icon=icon, key=key, rapid=key == "undo")
        when_whole = partial(partial, self._when_whole)
        button(canvas, test, tr("Test this deck"), when_whole(self._test), icon="chart", key="test")
        button(
            canvas,
            play,
            tr("Play it"),
            when_whole(self._play),
            icon="play",
            primary=True,
            key="play",
        )

    def _adding(self, card: Card) -> Action | None:
        def add() -> None:
            self.bench.add(named(card))
            self.tab = 0

        return add if self.bench.has_room_for(card) else None

    def _pick(self, index: int) -> None:
        self.bench.index = index % len(self.bench.cards)

    def _turn_to(self, tab: int) -> None:
        self.tab = tab

    def _edit_score(self, index: int) -> None:
        self.bench.index, self.tab = index, len(self._bird_forms) - 1

    def _ask_title(self) -> None:
        def rename(title: str) -> None:
            old = self.bench.deck.title
            self.bench.deck.rename(title)
            if self.app.settings.choices.get(DECK_CHOICE) == old:
                self.app.remember(**{DECK_CHOICE: self.bench.deck.title})

        self.app.push(
            TextEntry(self.app, tr("The deck's name"), self._title, rename, MAX_NAME_LENGTH)
        )

    def _take_picture(self, path: Path, card_id: str, png: bytes | ValueError) -> None:
        ids = [card.id for card in self.bench.cards]
        if isinstance(png, ValueError):
            self.app.notices.add(
                tr("{file} cannot be a card's picture: {cause}.", file=path.name, cause=png)
            )
        elif card_id in ids:
            name = self.app.profile.content.change().add_picture(path.stem, png)
            self.app.photos.forget()
            self._pick(ids.index(card_id))
            self.bench.change(picture=name)
            self.app.speaker.play("card")

    def _when_whole(self, then: Action) -> None:
        def fill_up() -> None:
            self.bench.fill_up()
            then()

        if lack := self.bench.deck.cards.lack:
            text = tr(
                "A match uses 12 birds and 6 bonus cards. Some of ours can fill the gaps, and you "
                "can change them later."
            )
            choices = {tr("Add some of ours"): fill_up, tr("Not yet"): None}
            self.app.push(Dialog(self.app, tr("It needs {cards}", cards=lack), text, choices))
        else:
            then()

    def _test(self) -> None:
        deck = titled(self.bench.deck.cards.deck(), self._title)
        self.app.push(TrialChart(self.app, deck, self._edit_score, self.bench.index))

    def _play(self) -> None:
        deck = self.bench.deck
        if deck.title not in self.app.profile.content.rescan().decks:
            deck.save(deck.cards)  # Its file has been deleted or damaged since the last change.
        play_deck(self.app, deck.title, self.bench.card)
