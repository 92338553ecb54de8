"""The recent matches, each to be stepped through or played again."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import lru_cache, partial

from game.rules.core import Match
from game.scenes.app import App
from game.scenes.challenges.round_the_table import standings_round
from game.scenes.common.dates import full_date
from game.scenes.common.dialog import Dialog
from game.scenes.common.paging import Paging
from game.scenes.common.trophies import TROPHIES
from game.speech import all_of, tr, tr_n
from game.storage import AnySitting, Person, Player, Result, Sitting
from game.storage.matches.games.catalogue import mode_name
from game.storage.matches.sightings import deal_of
from game.storage.sitting import ROUND_THE_TABLE, is_challenge
from game.ui import HEADING, LEFT, SMALL, STRONG, Box, Canvas, Input
from game.ui.colours import MIST, PAPER, ROSE, WELL
from game.ui.widgets import button, caption

_ROWS = 6


class MatchList:
    def __init__(self, app: App, reader: Person) -> None:
        self._app, self._reader = app, reader
        self._paging = Paging(_ROWS, range(app.profile.records.count()))
        self._page = lru_cache(maxsize=1)(self._read_page)

    @property
    def is_current(self) -> bool:
        """Whether it still shows what is stored. If so, it is kept open at its page."""
        page = self._paging.page
        is_as_long = len(self._paging.items) == self._app.profile.records.count()
        return is_as_long and self._page(page) == self._read_page(page)

    def _read_page(self, page: int) -> list[Result]:
        return self._app.profile.records.results(limit=_ROWS, offset=page * _ROWS)

    def handle(self, event: Input) -> bool:
        return self._paging.handle(event)

    def draw(self, canvas: Canvas, box: Box) -> None:
        pager, room = box.cut_bottom(46, 10)
        self._paging.draw(canvas, pager.middle(320))
        shown = self._page(self._paging.page)
        for index, (place, result) in enumerate(zip(room.rows(_ROWS, 7), shown, strict=False)):
            self._draw_row(canvas, place, result, index)

    def _draw_row(self, canvas: Canvas, box: Box, result: Result, index: int) -> None:
        canvas.box(box, WELL, 12)
        emblem, words, points, step, again = box.inset(10, 4).columns((56, 540, 120, 160, 140), 10)
        canvas.art(self._app.games[result.game].emblem, emblem.middle(h=48))
        if result.is_sealed:
            text = tr(
                "{name}'s go is hidden until everyone round the table has played.",
                name=result.names[0],
            )
            canvas.text(text, words, STRONG, MIST, LEFT)
            return
        first, second = words.rows(2)
        canvas.text(headline(self._app, result), first, STRONG, PAPER, LEFT)
        canvas.text(details(result), second, SMALL, MIST, LEFT)
        if result.overruled:
            note, points = points.cut_bottom(24)
            caption(canvas, note, tr("Disputed"), "flag", SMALL, ROSE)
        if result.has_rival:
            canvas.text("{} \N{EN DASH} {}".format(*result.scores), points.middle(h=36), HEADING)
        elif result.medal in TROPHIES:
            canvas.art(TROPHIES[result.medal], points.middle(h=48))
        watch = partial(self._look, result, self._step)
        button(canvas, step.middle(h=46), tr("Step through"), watch, key=("replay", index))
        label, show = tr("Same deal"), self._again
        if result.occasion and result.occasion.kind == ROUND_THE_TABLE:
            label, show = tr("Standings"), self._standings
        press = partial(self._look, result, show)
        button(canvas, again.middle(h=46), label, press, key=("again", index))

    def _look(self, result: Result, show: Callable[[AnySitting], None]) -> None:
        """Whoever is seated sees the deal, as well as the one whose records are open."""
        app, sightings = self._app, self._app.profile.sightings
        own = {player.person for player in result.players}
        others = [one for one in dict.fromkeys((self._reader, app.seated[0])) if one.id not in own]

        def look() -> None:
            if sitting := app.profile.matches.finished(result):
                sightings.note_look([one.id for one in others], deal_of(result))
                show(sitting)

        if names := [one.shown_name for one in others if self._would_spoil(result, one)]:
            text = tr_n(
                "{names} can still have a first go at this challenge. After a look, that go will "
                "be marked as seen before.",
                "{names} can still have a first go at this challenge. After a look, their goes "
                "will be marked as seen before.",
                len(names),
                names=all_of(names),
            )
            app.push(
                Dialog(app, tr("Look at this deal?"), text, {tr("Not now"): None, tr("Look"): look})
            )
        else:
            look()

    def _would_spoil(self, result: Result, person: Person) -> bool:
        """Whether it is a challenge that they have seen, if at all, only in an unfinished go."""
        profile = self._app.profile
        sources = profile.sightings.sources(person.id, deal_of(result))
        is_fresh = len(sources) <= 1 and all(map(profile.matches.rows.is_open, sources))
        return is_fresh and bool(result.daily or is_challenge(result.occasion))

    def _step(self, sitting: AnySitting) -> None:
        self._app.push(self._app.game_of(sitting).screens().replay(self._app, sitting))

    def _standings(self, old: AnySitting) -> None:
        assert old.occasion, "a go round the table has its occasion"
        self._app.push(standings_round(self._app, old.occasion))

    def _again(self, old: AnySitting) -> None:
        match = Match(old.match.rules, old.match.setup, old.match.seed)
        self._app.play(Sitting(match, _players_today(self._app, old.players)))


def _players_today(app: App, players: tuple[Player, ...]) -> tuple[Player, ...]:
    """If one of them has been removed, or both are now one, those who are seated play instead."""
    present = {person.id for person in app.profile.people.all()}
    people = [player.person for player in players if player.person]
    if present.issuperset(people) and len(set(people)) == len(people):
        return players
    return tuple(
        player if player.level else replace(player, name=person.name, person=person.id)
        for player, person in zip(players, app.seated, strict=False)
    )


def headline(app: App, result: Result) -> str:
    name = result.names[0]
    if result.daily and not result.complete:
        return tr("{name} gave up the daily", name=name)
    if own := app.games[result.game].screens().headline(result):
        return own
    rival = result.names[1] if len(result.names) > 1 else tr("the solo rival")
    if not result.complete:
        return tr("{name} and {rival} stopped early", name=name, rival=rival)
    if not result.is_contest:
        return tr("{name} played both sides", name=name)
    if result.winner is None:
        return tr("{name} drew with {rival}", name=name, rival=rival)
    return (
        tr("{name} beat {rival}", name=name, rival=rival)
        if result.winner == 0
        else tr("{name} lost to {rival}", name=name, rival=rival)
    )


def details(result: Result) -> str:
    mode = mode_name(result)
    if result.daily:
        mode = tr("Daily challenge of {day}", day=full_date(date.fromisoformat(result.daily)))
    return " · ".join((full_date(result.when), tr("Deal {number}", number=result.seed), mode))
