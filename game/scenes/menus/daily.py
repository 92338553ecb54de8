"""The day's challenge in each game, for each player, with the past days and the streaks."""

from collections.abc import Generator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from game.challenges.kind import Challenge
from game.challenges.standings import goes_of, under_way
from game.paths import ENGLISH
from game.scenes.app import App, Game, Screen
from game.scenes.challenges.friend import ask_for_code
from game.scenes.challenges.round_the_table import TableSetUp, go_round
from game.scenes.challenges.standings import Standings
from game.scenes.common.backdrops import page
from game.scenes.common.dates import day_name, short_weekday
from game.scenes.common.match_end import copy_result, friend_button, share_line
from game.scenes.common.people import person_field
from game.speech import figure, tr
from game.storage import AnySitting, Result
from game.storage.matches.sightings import deal_of, deal_with
from game.storage.sitting import PAST_DAILY
from game.ui import BODY, HEADING, LABEL, LEFT, RIGHT, SMALL, Action, Box, Canvas, Control
from game.ui.colours import CREAM, CRIMSON, FOREST, INK, PAPER, PENCIL, TAN, WHITE
from game.ui.motion import overshoot
from game.ui.widgets import button, chooser

_WEEK = 7
_DAYS_BACK = 365


class Daily(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._today = date.today()
        self._show(self._today)

    def uncover(self) -> None:
        """Somebody else may have been chosen."""
        if self.opened:
            self._show(self._day)
        super().uncover()

    def update(self, seconds: float) -> None:
        if date.today() != self._today:
            self._today, self.dirty = date.today(), True
            self._show(self._today)

    def draw(self, canvas: Canvas) -> None:
        top, room = page(canvas, self, tr("Daily challenge")).cut_top(46, 12)
        others, room = room.cut_bottom(50, 12)
        self._draw_others(canvas, others)
        day, who = top.columns(2, 24)
        days = (self._today - timedelta(back) for back in range(_DAYS_BACK, -1, -1))
        names = {each: self._day_name(each) if each == self._day else "" for each in days}
        chooser(canvas, day, tr("Day"), names, self._day, self._show, "day", 0.8, wraps=False)
        person_field(canvas, who, self.app, label=tr("Player"))
        games = self.app.games.values()
        for card, game in zip(room.columns(len(games), 24), games, strict=True):
            self._draw_game(canvas, card, game)

    def _day_name(self, day: date) -> str:
        return tr("Today, {day}", day=day_name(day)) if day == self._today else day_name(day)

    def _draw_others(self, canvas: Canvas, row: Box) -> None:
        """Both serve either game, so they do not line up under the two cards."""
        label_box, table, code = row.columns((3, 5, 5), 14)
        canvas.text(tr("Or play with others:"), label_box, LABEL, PAPER, RIGHT)
        press: Action
        label, press = tr("Round the table"), lambda: self.app.push(TableSetUp(self.app))
        if gathering := self._gathering:
            label, press = tr("Carry on round the table"), partial(go_round, self.app, gathering)
        button(canvas, table, label, press, icon="people", key="table")
        ask = partial(ask_for_code, self.app)
        button(canvas, code, tr("Play a friend's code"), ask, icon="keyboard", key="code")

    def _show_standings(self, own: Result) -> None:
        """They are offered only to someone who has had their go, as they show the grids."""
        if not (sitting := self.app.profile.matches.finished(own)):
            return
        app, challenge = self.app, Challenge.of(sitting)
        that_day = app.profile.records.results(game=challenge.game, daily=sitting.daily)
        goes = goes_of(app.profile, [go for go in that_day if deal_of(go) == deal_of(sitting)])
        app.push(Standings(app, challenge, goes, friend_button(app, sitting)))

    def _draw_game(self, canvas: Canvas, card: Box, game: Game) -> None:
        canvas.shadow(card)
        canvas.box(card, PAPER, 18)
        action, room = card.inset(14).cut_bottom(54, 6)
        note, room = room.cut_bottom(78, 4)
        week, room = room.cut_bottom(76, 6)
        heading, picture = room.cut_bottom(44, 8)
        game.cover(canvas, picture, 0)
        name, streak = heading.inset(8, 0).columns((3, 2))
        canvas.text(game.title, name, HEADING._replace(size=26), INK, LEFT)
        _draw_streak(canvas, streak, self._streaks[game.id])
        self._draw_week(canvas, week, game)
        key, go = ("daily", game.id), self._goes[game.id].get(self._day)
        if go and (sitting := self._done.get(game.id)):
            canvas.text(self._lines[game.id], note, BODY._replace(size=16), INK)
            copy = partial(copy_result, self.app, sitting)
            left, right = action.columns(2, 10)
            button(canvas, left, tr("Copy result"), copy, icon="copy", key=key)
            show = partial(self._show_standings, go)
            button(canvas, right, tr("Standings"), show, icon="medal", key=("standings", game.id))
        elif go:
            text = tr("Done.") if go.complete else tr("Given up. There is one go at each day.")
            canvas.text(text, note, BODY, INK)
            show = partial(self._show_standings, go)
            button(canvas, action, tr("Standings"), show, icon="medal", key=("standings", game.id))
        else:
            advice, label = self._invitation(game)
            if game.id in self._marked:
                text = tr("You have seen this deal, so your go will be marked.")
                canvas.text(text, note, BODY, CRIMSON)
            else:
                canvas.text(advice, note, BODY, PENCIL)
            play = partial(self._play, game)
            button(canvas, action, label, play, icon="play", primary=True, key=key)

    def _invitation(self, game: Game) -> tuple[str, str]:
        """What to say of a day that is still to be played, and the label of its button."""
        if game.id in self._begun:
            return tr("It is just as you left it."), tr("Continue")
        if self._day == self._today:
            return tr(game.daily_task), tr("Play today's challenge")
        advice = " ".join((tr(game.daily_task), tr("A past day counts for no streak.")))
        return advice, tr("Play this day")

    def _draw_week(self, canvas: Canvas, box: Box, game: Game) -> None:
        for index, (place, day) in enumerate(zip(box.columns(_WEEK, 2), self._week, strict=True)):
            if (self._today - day).days <= _DAYS_BACK:
                canvas.controls.add(
                    Control((game.id, day), place, partial(self._show, day), focusable=False)
                )
            name, mark = place.cut_bottom(26, 2)
            canvas.text(
                tr("Today") if day == self._today else short_weekday(day), name, SMALL, PENCIL
            )
            canvas.disc(mark.centre, 22, CREAM)
            if (go := self._goes[game.id].get(day)) and go.complete:
                grown = overshoot(canvas.motion.progress(("day", day), 0.3, 0.05 * index))
                canvas.disc(mark.centre, 18 * grown, PENCIL if go.occasion else FOREST)
                canvas.icon("tick", mark.middle(22, 22), WHITE)
            if day == self._day:
                canvas.disc(mark.centre, 23, INK, line=3)

    @property
    def _week(self) -> list[date]:
        """The seven days that are on show. The weeks are counted back from today."""
        last = self._today - timedelta((self._today - self._day).days // _WEEK * _WEEK)
        return [last - timedelta(back) for back in reversed(range(_WEEK))]

    def _show(self, day: date) -> None:
        matches, records = self.app.profile.matches, self.app.profile.records
        person, self._day = self.app.seated[0].id, day
        unfinished = matches.unfinished()
        self._begun = {
            save.game: save
            for save in unfinished
            if save.daily == day.isoformat()
            and save.players[0].person == person
            and save.language == self._language_of(save.game)
        }
        self._gathering = under_way(self.app.profile, unfinished)
        self._marked = set(filter(self._would_be_marked, self.app.games))
        self._streaks = {game: records.streak(person, game, self._today) for game in self.app.games}
        self._goes: dict[str, dict[date, Result | None]] = {
            game: {
                each: records.go(person, game, each, self._language_of(game)) for each in self._week
            }
            for game in self.app.games
        }
        self._done: dict[str, AnySitting] = {}
        for game, goes in self._goes.items():
            if (go := goes[day]) and go.complete and (sitting := matches.finished(go)):
                self._done[game] = sitting
        self._lines = {
            game: share_line(self.app, done).splitlines()[0] for game, done in self._done.items()
        }
        self.think("prepare", self._prepare(day), lambda _: None)

    def _would_be_marked(self, game: str) -> bool:
        sightings = self.app.profile.sightings
        if save := self._begun.get(game):
            return sightings.would_mark(save)
        seed = self.app.games[game].screens().challenges.daily_seed(self._day)
        deal = deal_with(game, seed, self._language_of(game))
        return bool(sightings.sources(self.app.seated[0].id, deal))

    def _language_of(self, game: str) -> str:
        """A game of words has a daily in each language."""
        return self.app.word_language.id if self.app.games[game].has_words else ENGLISH

    def _prepare(self, day: date) -> Generator[None, None, None]:
        """Deal the day's challenges while the player reads the page."""
        for game in self.app.games.values():
            yield
            if not self._goes[game.id][day] and (prepare := game.screens().prepare_daily):
                yield from prepare(day)

    def _play(self, game: Game) -> None:
        self._show(self._day)  # Another copy of the game may have played it meanwhile.
        if self._goes[game.id][self._day]:
            return
        if save := self._begun.get(game.id):
            self.app.resume(save)
            return
        sitting = game.screens().daily(self.app, self._day)
        if self._day != self._today:
            sitting = replace(sitting, occasion=PAST_DAILY)
        self.app.play(sitting)


def _draw_streak(canvas: Canvas, box: Box, days: int) -> None:
    text = tr("Streak: {days}", days=figure(days)) if days else tr("No streak yet")
    taken = canvas.text(text, box.cut_left(30)[1], LABEL, INK if days else PENCIL, RIGHT)
    canvas.icon("flame", Box(taken.x - 30, box.y, 26, box.h), CRIMSON if days else TAN)
