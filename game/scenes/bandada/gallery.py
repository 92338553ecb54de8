"""Cards: every deck, ours and the player's, and each bird with a fact, its call and its album."""

from dataclasses import replace
from functools import partial

from game.rules.bandada import Bird, Bonus, wording
from game.scenes.app import App, Screen
from game.scenes.bandada.album import AlbumPage
from game.scenes.bandada.drawing.cards import CARD, draw_card
from game.scenes.bandada.editor.parts import chip, tile
from game.scenes.bandada.editor.play import play_deck
from game.scenes.bandada.editor.screen import Editor
from game.scenes.bandada.editor.workbench import NEW_BIRD, Card, named
from game.scenes.bandada.giving import print_deck, share_deck
from game.scenes.bandada.model.decks import DECK_CHOICE, fact_of
from game.scenes.bandada.model.sounds import call_of
from game.scenes.common.backdrops import page
from game.scenes.common.dialog import Dialog
from game.scenes.common.paging import Paging
from game.speech import tr, tr_content
from game.storage import ContentError
from game.storage.decks import SHIPPED, DeckFile, id_of, shipped_deck, standard_deck
from game.storage.own_deck import OwnDeck
from game.ui import BODY, LABEL, LEFT, SMALL, Action, Box, Canvas, Control, Input
from game.ui.colours import MIST, PAPER, WELL, YELLOW
from game.ui.widgets import button

_COLUMNS, _ROWS = 6, 3
_TABS = 6


class Gallery(Screen):
    game = "bandada"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paging: Paging[Card] = Paging(_COLUMNS * _ROWS)
        self._editor: Editor | None = None
        self._album = AlbumPage(app)
        self._refresh(app.settings.choices.get(DECK_CHOICE, ""))

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._deck.cards

    def show_deck(self, key: str, index: int = 0) -> None:
        """One of ours by its id, or the player's by its title."""
        self.key = key if key in self._decks else SHIPPED[0]
        self._album.turn_to("" if self.key in SHIPPED else id_of(self._deck, self.key))
        self._paging.items = self.cards
        self._paging.turn_to(index // self._paging.per_page)
        self.shown = self.cards[min(index, len(self.cards) - 1)] if self.cards else None

    def open(self) -> None:
        """The player may have been at work in their folder."""
        self.app.profile.content.rescan()
        self.app.photos.forget()

    def uncover(self) -> None:
        super().uncover()
        self._album.read_again()  # Somebody else may have been chosen.
        if editor := self._editor:
            self._editor = None
            self._refresh(editor.bench.deck.title, editor.bench.index)
        else:
            self._refresh(self.key, self._index)

    def handle(self, event: Input) -> bool:
        return self._paging.handle(event)

    def lay_out(self, canvas: Canvas) -> None:
        focus = self.controls.focus
        if self.controls.by_keys and isinstance(focus, Bird | Bonus) and focus in self.cards:
            self.shown = focus

    def draw(self, canvas: Canvas) -> None:
        decks, room = page(canvas, self, tr("The cards"), 1220).cut_top(54, 16)
        detail, room = room.cut_right(440, 24)
        actions, shelf = room.cut_bottom(50, 6)
        has_pages = len(self.cards) > self._paging.per_page
        lack, shelf = shelf.cut_bottom(48 if has_pages or self._deck.lack else 0)
        pager, lack = lack.inset(0, 2).cut_right(176, 10)
        self._draw_decks(canvas, decks)
        places = shelf.grid(_COLUMNS, _ROWS, 10)
        for card, place in zip(self._paging.draw(canvas, pager), places, strict=False):
            self._draw_tile(canvas, place.middle(h=min(place.h, 170)), card)
        if self._deck.lack:
            canvas.text(
                tr("This deck needs {cards}.", cards=self._deck.lack), lack, BODY, YELLOW, LEFT
            )
        self._draw_actions(canvas, actions)
        canvas.box(detail, WELL, 16)
        if self.shown:
            self._draw_detail(canvas, detail.inset(18), self.shown)

    @property
    def _deck(self) -> DeckFile:
        return self._decks[self.key]

    @property
    def _index(self) -> int:
        return self.cards.index(self.shown) if self.shown else 0

    def _draw_decks(self, canvas: Canvas, box: Box) -> None:
        new, room = box.cut_right(170, 20)
        keys = list(self._decks)
        at = keys.index(self.key)
        first = max(0, min(at - _TABS // 2, len(keys) - _TABS))
        if len(keys) > _TABS:
            before, room = room.cut_left(44, 8)
            after, room = room.cut_right(44, 8)
            for place, icon, by in ((before, "left", -1), (after, "right", 1)):
                press = partial(self.show_deck, keys[(at + by) % len(keys)])
                button(canvas, place, "", press, icon=icon, key=("decks", by), rapid=True)
        places = room.columns(min(_TABS, len(keys)), 8)
        for number, place in enumerate(places, first):
            key = keys[number]
            press = partial(self.show_deck, key)
            chip(
                canvas,
                place,
                tr_content(self._decks[key].name),
                key == self.key,
                press,
                ("deck", number),
            )
        button(canvas, new, tr("New deck"), self._new, icon="plus", key="new")

    def _draw_tile(self, canvas: Canvas, box: Box, card: Card) -> None:
        name, picture = box.cut_bottom(44, 4)
        control = Control(
            card, box, partial(self._choose, card), None, card == self.shown, sound=""
        )
        tile(canvas, control, card, card == self.shown, picture)
        canvas.text(tr_content(card.name), name, SMALL, PAPER, top=True)
        if isinstance(card, Bird):
            self._album.mark(canvas, picture, card)

    def _draw_actions(self, canvas: Canvas, box: Box) -> None:
        own, whole = self.key not in SHIPPED, not self._deck.lack
        actions: dict[str, tuple[str, str, Action | None]] = {
            "copy": (tr("Copy deck"), "copy", self._copy),
            "edit": (tr("Edit"), "feather", self._edit if own else self._offer_copy),
            "play": (tr("Play it"), "play", self._play if whole else None),
            "print": (tr("Print"), "book", partial(print_deck, self.app, self._deck)),
        }
        if own:
            share = partial(share_deck, self.app, self._deck) if whole else None
            actions["share"] = (tr("Share"), "people", share)
            actions["delete"] = (tr("Delete"), "cross", self._ask_to_delete)
        # Each button's share of the row goes by its label, whose length depends on the language.
        shares = [canvas.measure(label, LABEL) + 64 for label, _, _ in actions.values()]
        places = box.cut_left(min(box.w, 1.1 * sum(shares)))[0].columns(shares, 6)
        for place, (key, (label, icon, press)) in zip(places, actions.items(), strict=True):
            button(canvas, place, label, press, icon=icon, key=key)

    def _draw_detail(self, canvas: Canvas, box: Box, card: Card) -> None:
        top, below = box.cut_top(CARD[1], 8)
        place, rules = top.cut_left(CARD[0], 16)
        listen, rules = rules.cut_bottom(44 if isinstance(card, Bird) else 0, 4)
        draw_card(canvas, place, card)
        canvas.text(_rules_of(card), rules, BODY._replace(size=17), PAPER, LEFT, top=True)
        if isinstance(card, Bonus):
            title, room = below.cut_top(30, 2)
            canvas.text(tr("A bonus card"), title, LABEL, YELLOW, LEFT)
            about = tr("It stays secret, and scores the higher of its two ways on the final dice.")
            canvas.text(about, room, BODY, MIST, LEFT, top=True)
            return
        album, fact = below.cut_bottom(116, 4)
        canvas.text(tr_content(fact_of(card)), fact, BODY._replace(size=17), PAPER, LEFT, top=True)
        self._album.draw(canvas, album, card)
        hear = partial(self._choose, card)
        button(canvas, listen, tr("Hear its call"), hear, icon="note", key="hear")

    def _refresh(self, key: str, index: int = 0) -> None:
        own = sorted(self.app.profile.content.current.deck_files.items())
        self._file_names = {title: filed.file_name for title, filed in own}
        ours = {key: shipped_deck(key) for key in SHIPPED}
        self._decks: dict[str, DeckFile] = {
            key: DeckFile(d.name, d.birds, d.bonuses) for key, d in ours.items()
        }
        self._decks |= {title: replace(filed.cards, name=title) for title, filed in own}
        self.show_deck(key, index)

    def _choose(self, card: Card) -> None:
        self.shown, speaker = card, self.app.speaker
        speaker.play(call_of(speaker, card) if isinstance(card, Bird) else "card")

    def _new(self) -> None:
        """Bonus cards are seldom what anyone came to make, so it starts with ours."""
        cards = DeckFile("", (named(NEW_BIRD),), standard_deck().bonuses)
        self._start_deck(cards, 0)

    def _copy(self) -> None:
        self._start_deck(self._deck, self._index)

    def _start_deck(self, cards: DeckFile, index: int) -> None:
        try:
            self._open_editor(OwnDeck.new(self.app.profile, cards), index)
        except ContentError as error:
            self.app.notices.add(tr("There is no room for another deck: {cause}.", cause=error))

    def _offer_copy(self) -> None:
        text = tr("Our decks stay as they are, but a copy is yours to change.")
        choices = {tr("Edit a copy"): self._copy, tr("Cancel"): None}
        self.app.push(Dialog(self.app, tr_content(self._deck.name), text, choices))

    def _edit(self) -> None:
        try:
            self._open_editor(
                OwnDeck.open(self.app.profile, self._file_names[self.key]), self._index
            )
        except ContentError as error:
            news = tr(
                "{deck} cannot be edited, and is left as it is: {cause}.",
                deck=self.key,
                cause=error,
            )
            self.app.notices.add(news)
            self._refresh(self.key)

    def _open_editor(self, deck: OwnDeck, index: int) -> None:
        self._editor = Editor(self.app, deck, index)
        self.app.push(self._editor)

    def _play(self) -> None:
        if self.shown:
            play_deck(self.app, self.key, self.shown)

    def _ask_to_delete(self) -> None:
        text = tr("Its file moves to the game's set-aside folder. Saved matches keep their cards.")
        choices = {tr("Keep it"): None, tr("Delete it"): self._delete}
        self.app.push(Dialog(self.app, tr("Delete {deck}?", deck=self.key), text, choices))

    def _delete(self) -> None:
        try:
            self.app.profile.content.change().remove(self._file_names[self.key])
        except ContentError as error:
            self.app.notices.add(str(error))
        self._refresh(self.key)


def _rules_of(card: Card) -> str:
    if isinstance(card, Bonus):
        first, second = map(wording.score_text, card.either)
        return "\n\n".join((first, tr("or {score}", score=second)))
    return "\n".join((*map(wording.step_text, card.action), "", wording.score_text(card.score)))
