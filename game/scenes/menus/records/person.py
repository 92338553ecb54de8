"""A person's own page: their streaks, medals and journeys, and the words that they have made."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from game.scenes.app import App, Feat
from game.scenes.common.faces import draw_face
from game.scenes.common.paging import Paging
from game.scenes.common.people import change_person
from game.scenes.common.trophies import TROPHIES
from game.speech import figure, to_tr, tr, tr_n
from game.storage import Person
from game.storage.matches.result import MEDAL, WORD
from game.storage.people import is_unnamed
from game.ui import BODY, HEADING, LABEL, LEFT, RIGHT, SMALL, STRONG, Box, Canvas
from game.ui.colours import CRIMSON, FELT, INK, MIST, PAPER, PENCIL, RAISED, TAN, WELL, YELLOW
from game.ui.motion import ease_out
from game.ui.widgets import button

_MEDALS = {"gold": to_tr("Gold"), "silver": to_tr("Silver"), "bronze": to_tr("Bronze")}
_WORDS, _FEATS = 3, 4


class PersonPage:
    def __init__(self, app: App, person: Person) -> None:
        records, games = app.profile.records, app.games.values()
        self._app, self._person = app, person
        self._wins = sum(records.win_loss(person.id, game.id).wins for game in games)
        self._streaks = {g.title: records.streak(person.id, g.id, date.today()) for g in games}
        medals = records.totals(person.id, MEDAL)
        self._medals = {name: medals[name].count if name in medals else 0 for name in TROPHIES}
        feats = [feat for game in games for feat in game.screens().feats(app, person)]
        self._feats = Paging(_FEATS, feats, key="feats")
        self._word_count = records.count_keys(person.id, WORD)
        self._words = {
            tr("Longest"): records.longest_keys(person.id, WORD, _WORDS),
            tr("Rarest"): records.highest_keys(person.id, WORD, _WORDS),
        }

    def draw(self, canvas: Canvas, box: Box) -> None:
        card, room = box.cut_left(270, 12)
        medals, room = room.cut_top(112, 12)
        feats, words = room.columns((11, 9), 12)
        self._draw_card(canvas, card)
        self._draw_medals(canvas, medals)
        self._draw_feats(canvas, feats)
        self._draw_words(canvas, words)

    def _draw_card(self, canvas: Canvas, card: Box) -> None:
        person = self._person
        canvas.box(card, PAPER, 16)
        change, room = card.inset(14).cut_bottom(46, 10)
        streaks, room = room.cut_bottom(58 * len(self._streaks), 6)
        wins, room = room.cut_bottom(28)
        name, face = room.cut_bottom(44, 4)
        draw_face(canvas, face.inset(10), person.face, YELLOW)
        canvas.text(person.shown_name, name, HEADING._replace(size=28), INK)
        canvas.text(tr_n("{count} win", "{count} wins", self._wins), wins, BODY, PENCIL)
        places = streaks.rows(len(self._streaks))
        for place, (game, days) in zip(places, self._streaks.items(), strict=True):
            flame, words = place.inset(6, 3).cut_left(32, 10)
            canvas.icon("flame", flame, CRIMSON if days else TAN)
            number, title = words.rows((5, 4))
            streak = (
                tr("Daily streak: {days}", days=figure(days)) if days else tr("No daily streak")
            )
            canvas.text(streak, number, STRONG, INK, LEFT)
            canvas.text(game, title, SMALL, PENCIL, LEFT)
        label = tr("Give a name") if is_unnamed(person.name) else tr("Name and face")
        press = partial(change_person, self._app, person)
        button(canvas, change, label, press, key="change", icon="keyboard")

    def _draw_medals(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box, FELT, 14)
        places = box.inset(16, 12).columns(len(TROPHIES), 12)
        for place, (medal, won) in zip(places, self._medals.items(), strict=True):
            cup, words = place.middle(210).cut_left(84, 12)
            canvas.art(TROPHIES[medal], cup, tint=None if won else RAISED)
            number, name = words.rows((3, 2))
            times = f"\N{MULTIPLICATION SIGN} {figure(won)}"  # Two of the cups bear a number too.
            canvas.text(times, number, HEADING._replace(size=34), PAPER if won else MIST, LEFT)
            canvas.text(tr(_MEDALS[medal]), name, SMALL, MIST, LEFT)

    def _draw_feats(self, canvas: Canvas, box: Box) -> None:
        pager, room = _panel(canvas, box, tr("Journeys"), "flag")
        shown = self._feats.draw(canvas, pager)
        for place, feat in zip(room.rows(max(3, len(shown)), 8), shown, strict=False):
            _draw_feat(canvas, place, feat)

    def _draw_words(self, canvas: Canvas, box: Box) -> None:
        count, room = _panel(canvas, box, tr("Words made"), "cube")
        if not self._word_count:
            advice = tr("Win a round of Duel without a hint, and its words are collected here.")
            canvas.text(advice, room.inset(12, 0), BODY, MIST)
            return
        canvas.text(figure(self._word_count), count.inset(6, 0), HEADING, YELLOW, RIGHT)
        for place, (title, words) in zip(room.rows(2, 8), self._words.items(), strict=True):
            _draw_word_list(canvas, place, title, words)


def _panel(canvas: Canvas, box: Box, title: str, icon: str) -> tuple[Box, Box]:
    """Gives the room to the right of the title, and the room below it."""
    canvas.box(box, FELT, 14)
    top, room = box.inset(12, 10).cut_top(40, 8)
    corner, top = top.cut_right(0.4 * top.w)
    mark, words = top.inset(4, 0).cut_left(22, 10)
    canvas.icon(icon, mark, MIST)
    canvas.text(title, words, LABEL._replace(size=20), align=LEFT)
    return corner, room


def _draw_feat(canvas: Canvas, box: Box, feat: Feat) -> None:
    canvas.box(box, WELL, 10)
    room = box.inset(10, 0).middle(h=min(box.h - 12, 76))
    face, room = room.cut_left(room.h, 12)
    draw_face(canvas, face, feat.bird, RAISED)
    top, note, bar = room.rows((30, 24, 12), 2)
    number, title = top.cut_right(76, 4)
    mark, title = title.cut_right(18, 6)
    canvas.text(feat.title, title, STRONG, align=LEFT)
    canvas.icon(feat.icon, mark, YELLOW if feat.earned else RAISED)
    canvas.text(
        tr("{number} of {total}", number=feat.earned, total=feat.out_of),
        number,
        SMALL,
        PAPER,
        RIGHT,
    )
    canvas.text(feat.note, note, SMALL, MIST, LEFT)
    bar = bar.middle(h=8)
    canvas.box(bar, RAISED, 4)
    if feat.earned:
        grown = ease_out(canvas.motion.progress(("feat", feat.title), 0.5))
        canvas.box(bar.cut_left(max(8, bar.w * grown * feat.earned / feat.out_of))[0], YELLOW, 4)


def _draw_word_list(canvas: Canvas, box: Box, title: str, words: Sequence[str]) -> None:
    canvas.box(box, WELL, 10)
    heading, *lines = box.inset(14, 8).rows(1 + _WORDS)
    canvas.text(title, heading, SMALL, MIST, LEFT)
    for index, (line, word) in enumerate(zip(lines, words, strict=False)):
        canvas.text(word.upper(), line, LABEL._replace(size=20), PAPER if index else YELLOW, LEFT)
