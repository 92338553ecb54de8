"""The records screen."""

from functools import partial

from game.scenes.app import App, Game, Screen
from game.scenes.common.backdrops import page
from game.scenes.common.people import ChoosePerson, person_button
from game.scenes.menus.records.game_page import GamePage
from game.scenes.menus.records.matches import MatchList
from game.scenes.menus.records.person import PersonPage
from game.speech import tr
from game.storage import Person
from game.ui import BODY, HEADING, Box, Canvas, Input
from game.ui.colours import MIST
from game.ui.widgets import button, tabs

_PERSON, _RECENT = "person", "recent"


class RecordsScreen(Screen):
    """It opens on the page of whoever has the first seat. Looking at another's moves nobody."""

    def __init__(self, app: App, tab: str = _PERSON) -> None:
        super().__init__(app)
        self._person = app.seated[0]
        self._page: PersonPage | GamePage | MatchList | None = None
        self._show(tab)

    def uncover(self) -> None:
        """The person may have been renamed, merged or removed, or a backup may have come in."""
        if self.opened:
            person = self.app.profile.people.get(self._person.id)
            self._person = person if person and not person.removed else self.app.seated[0]
            if not (isinstance(self._page, MatchList) and self._page.is_current):
                self._page = self._read_page()
        super().uncover()

    def handle(self, event: Input) -> bool:
        return isinstance(self._page, MatchList) and self._page.handle(event)

    def draw(self, canvas: Canvas) -> None:
        room, games = page(canvas, self, tr("Records")), self.app.games
        top, room = room.cut_top(48, 14)
        who, top = top.cut_left(270, 12)
        person_button(canvas, who, self._person, self._ask_who, key="who")
        titles = {game.id: game.title for game in games.values()}
        names = {_PERSON: tr("Overview"), **titles, _RECENT: tr("Recent matches")}
        tabs(canvas, top, names, self._shown, self._show)
        if self._page:
            self._page.draw(canvas, room)
        else:
            offered = [games[self._shown]] if self._shown in games else list(games.values())
            self._draw_invitation(canvas, room, offered)

    def _draw_invitation(self, canvas: Canvas, box: Box, games: list[Game]) -> None:
        picture, heading, text, row = box.middle(760, 450).rows((240, 50, 70, 56), 10)
        left, cup, right = picture.columns((4, 3, 4))
        canvas.art("birds/cardinal", left)
        canvas.art("trophy", cup)
        canvas.art("birds/blue-jay", right)
        canvas.text(tr("The trophy is still unclaimed"), heading, HEADING._replace(size=30))
        advice = tr("Finish a match, and your wins, best times and scores will be kept here.")
        canvas.text(advice, text, BODY, MIST, top=True)
        for place, game in zip(row.spread(len(games), 330, 16), games, strict=True):
            start = partial(self._set_up, game)
            button(
                canvas,
                place,
                tr("Play {game}", game=game.title),
                start,
                key=game.id,
                icon="play",
                primary=True,
            )

    def _set_up(self, game: Game) -> None:
        self.app.replace(game.screens().set_up(self.app))

    def _ask_who(self) -> None:
        self.app.push(ChoosePerson(self.app, tr("Whose records?"), self._choose, self._person))

    def _choose(self, person: Person) -> None:
        self._person = person
        self._page = self._read_page()

    def _show(self, tab: str) -> None:
        self._shown = tab
        self._page = self._read_page()
        self.game = tab if tab in self.app.games else None
        self.controls.focus = ("tab", tab)

    def _read_page(self) -> PersonPage | GamePage | MatchList | None:
        """Gives None if the page would have nothing on it."""
        app, records = self.app, self.app.profile.records
        if not records.results(limit=1):
            return None
        if self._shown == _PERSON:
            return PersonPage(app, self._person)
        if self._shown == _RECENT:
            return MatchList(app, self._person)
        if records.results(self._person.id, game=self._shown, limit=1):
            return GamePage(app, self._person, app.games[self._shown])
        return None
