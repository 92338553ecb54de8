"""One person's records in one game."""

from game.scenes.app import App, Game
from game.scenes.common.paging import Paging
from game.scenes.menus.records.chart import MOST_BARS, draw_chart, draw_climbs
from game.speech import figure, tr, tr_n
from game.storage import Person
from game.storage.matches.records import WinLoss
from game.storage.sitting import name_of_computer, shown_name
from game.ui import BODY, HEADING, LABEL, LEFT, RIGHT, SMALL, STRONG, Box, Canvas
from game.ui.colours import FELT, INK, MIST, PAPER, PENCIL, WELL

_ROWS = 3


class GamePage:
    def __init__(self, app: App, person: Person, game: Game) -> None:
        records, self._person = app.profile.records, person
        self._played = records.results(person.id, game=game.id, contest=True, limit=MOST_BARS)[::-1]
        self._bests = bests = game.screens().bests(app, person)
        wins, losses, draws = records.win_loss(person.id, game.id)
        self._figures = {
            tr("Wins"): figure(wins),
            tr("Losses"): figure(losses),
            tr("Draws"): figure(draws),
        }
        self._figures[bests.label] = bests.figure
        self._lists = (
            _List(bests.title, bests.icon, bests.when_empty),
            _List(tr("Head to head"), "people", tr("Play a friend, or the computer.")),
        )
        self._lists[0].rows.items = bests.rows
        self._lists[1].rows.items = [
            (_name_of(app, rival), _against(score))
            for rival, score in records.rivals(person.id, game.id).items()
        ]

    def draw(self, canvas: Canvas, box: Box) -> None:
        top, room = box.cut_top(76, 12)
        lists, chart = room.cut_top(200, 12)
        places = top.columns((1, 1, 1, 3.06), 10)
        for place, (label, number) in zip(places, self._figures.items(), strict=True):
            canvas.box(place, PAPER, 12)
            value, name = place.inset(8, 4).rows((3, 2))
            canvas.text(number, value, HEADING._replace(size=28), INK)
            canvas.text(label, name, SMALL, PENCIL)
        for place, listing in zip(lists.columns(2, 12), self._lists, strict=True):
            listing.draw(canvas, place)
        if self._bests.climbs:
            climbs, chart = chart.cut_right(380, 12)
            draw_climbs(canvas, climbs, self._bests.climbs, self._bests.best_climb)
        draw_chart(canvas, chart, self._played, self._person.id)


def _name_of(app: App, rival: str) -> str:
    person = app.profile.people.get(rival)
    return person.shown_name if person else shown_name(name_of_computer(rival))


def _against(score: WinLoss) -> str:
    parts = [
        tr_n("{count} won", "{count} won", score.wins),
        tr_n("{count} lost", "{count} lost", score.losses),
    ]
    if score.draws:
        parts.append(tr_n("{count} drawn", "{count} drawn", score.draws))
    return ", ".join(parts)


class _List:
    def __init__(self, title: str, icon: str, when_empty: str) -> None:
        self._title, self._icon, self._when_empty = title, icon, when_empty
        self.rows: Paging[tuple[str, str]] = Paging(_ROWS, key=icon)

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.box(box, FELT, 14)
        top, room = box.inset(12, 10).cut_top(40, 8)
        pager, top = top.cut_right(210)
        mark, title = top.inset(4, 0).cut_left(22, 10)
        canvas.icon(self._icon, mark, MIST)
        canvas.text(self._title, title, LABEL._replace(size=20), align=LEFT)
        if not self.rows.items:
            canvas.text(self._when_empty, room, BODY, MIST)
        shown = self.rows.draw(canvas, pager)
        for place, (label, value) in zip(room.rows(_ROWS, 5), shown, strict=False):
            canvas.box(place, WELL, 8)
            line = place.inset(12, 0)
            right, name = line.cut_right(min(260, canvas.measure(value, STRONG) + 4), 12)
            canvas.text(label, name, BODY, align=LEFT)
            canvas.text(value, right, STRONG, align=RIGHT)
