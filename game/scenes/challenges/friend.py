"""A challenge from a friend: reading its code, and comparing the two results afterwards."""

from datetime import date
from functools import partial
from operator import attrgetter

from game.challenges import codes, messages
from game.challenges.catalogue import kind_of
from game.challenges.codes import Dare
from game.challenges.kind import NoCodeError
from game.challenges.standings import Go, go_of
from game.rivals.thinking import Thought
from game.rules.core import Match
from game.scenes.app import App, Screen
from game.scenes.challenges.standings import Standings
from game.scenes.common.backdrops import sheet
from game.scenes.common.dialog import Dialog
from game.scenes.common.match_end import copy_dare
from game.scenes.common.people import person_field
from game.scenes.common.text_entry import TextEntry
from game.scenes.common.working import Working
from game.speech import tr
from game.storage import AnySitting, Person, Result, Sitting
from game.storage.matches.sightings import deal_of
from game.storage.sitting import FROM_A_FRIEND, Occasion
from game.ui import BODY, HEADING, Action, Canvas
from game.ui.colours import MIST, PAPER, ROSE, YELLOW
from game.ui.widgets import buttons

_KEYS = ("0123456789-", "abcdefghjkm", "npqrstvwxyz")


def paste_code(app: App) -> None:
    try:
        open_dare(app, codes.read(app.window.paste()))
    except NoCodeError as error:
        _refuse(app, error)


def ask_for_code(app: App) -> None:
    read: list[Dare] = []

    def accept(text: str) -> None:
        read.append(codes.read(text))

    title = tr("Type the code, or paste the message")
    entry = TextEntry(app, title, "", accept, 48, _KEYS, then=lambda: open_dare(app, read[0]))
    entry.is_code = True
    app.push(entry)


def open_dare(app: App, dare: Dare) -> None:
    """Offer the challenge, once it is known to deal here as it did for the friend."""

    def check() -> Thought[None]:
        yield from codes.check_deal(dare)
        prepare = app.games[dare.challenge.game].screens().prepare_daily
        if prepare and _has_todays_seed(app, dare):
            yield from prepare(date.today())

    def offer(_: None) -> None:
        app.push(Invitation(app, dare))

    app.push(Working(app, tr("Shuffling"), check(), offer, partial(_refuse, app)))


class Invitation(Screen):
    """The player may have met the deal already, or it may be today's daily.

    So a go that is finished is compared, one that is unfinished is continued, and the code of a
    daily that is still to be played starts that daily. None of these costs the player a first go.
    """

    overlay = True

    def __init__(self, app: App, dare: Dare) -> None:
        super().__init__(app)
        self.game, self._dare, self._code = dare.challenge.game, dare, codes.write(dare)
        self._screens = app.games[self.game].screens()
        self._look_for_goes()

    def uncover(self) -> None:
        """Somebody else may have been chosen to play."""
        super().uncover()
        self._look_for_goes()

    def draw(self, canvas: Canvas) -> None:
        challenge, game = self._dare.challenge, self.app.games[self._dare.challenge.game]
        room = sheet(canvas, tr("A challenge from a friend"), 720, 600)
        cover, task, score, who, note, foot = room.rows((190, 56, 56, 50, 46, 54), 8)
        game.cover(canvas, cover, 0)
        terms = kind_of(game.id).describe_setup(challenge.setup)
        text = tr("{name}: {task}", name=game.title, task=terms)
        canvas.text(text, task, HEADING._replace(size=22), PAPER)
        text = tr("To beat: {result}", result=messages.score_text(challenge, self._dare.score))
        canvas.text(text, score, HEADING._replace(size=30), YELLOW)
        person_field(canvas, who.middle(460), self.app, label=tr("Player"))
        canvas.text(self._advice(), note, BODY, ROSE if self._is_marked else MIST)
        choices = {
            "start": (tr("Continue") if self._begun else tr("Start"), self.start),
            "cancel": (tr("Not now"), self.back),
        }
        if self._played:
            choices = {"compare": (tr("Compare"), partial(self._compare, self._played)), **choices}
        buttons(canvas, foot.spread(len(choices), 240, 14), choices)

    def start(self) -> None:
        if sitting := self.app.profile.matches.resume(self._begun) if self._begun else self._new:
            sitting.dare = self._code
            self.app.play(sitting)

    def _compare(self, played: Result) -> None:
        if sitting := self.app.profile.matches.finished(played):
            self.app.show(self.app.scenes[0], comparison(self.app, sitting, self._code))

    def _advice(self) -> str:
        if self._played:
            return tr("You have played this deal. Compare that go, or start one that is marked.")
        if self._is_marked:
            return tr("You have seen this deal, so your go will be marked.")
        if self._begun:
            return tr("It is just as you left it.")
        if self._new.daily:
            return tr("This is today's daily, so your one go counts for both.")
        return tr("You have one go at it.")

    def _look_for_goes(self) -> None:
        profile, person = self.app.profile, self.app.seated[0]
        self._new = self._new_sitting(person)
        ids = profile.sightings.sources(person.id, deal_of(self._new))
        fitting = {each for each in ids if self._fits(person, profile.matches.setup_of(each))}
        saves = [save for save in profile.matches.unfinished() if save.id in fitting]
        self._begun = next((save for save in saves if save.daily or save.dare), None)
        results = filter(None, map(profile.records.get, fitting))
        played = [result for result in results if result.complete and not result.is_sealed]
        self._played = None if self._begun else min(played, key=attrgetter("when"), default=None)
        self._is_marked = profile.sightings.would_mark(self._begun or self._new)

    def _new_sitting(self, person: Person) -> AnySitting:
        app, today, (game, setup, seed) = self.app, date.today(), self._dare.challenge
        if _has_todays_seed(app, self._dare):
            daily = self._screens.daily(app, today)
            is_unseen = not app.profile.sightings.would_mark(daily)
            if is_unseen and self._fits(person, daily.match.setup):
                return daily
        players = self._screens.challenges.players(app, person)
        match = Match(kind_of(game).rules, setup, seed)
        return Sitting(match, players, occasion=Occasion(FROM_A_FRIEND))

    def _fits(self, person: Person, setup: object) -> bool:
        """Whether a go with this set-up answers the dare. A child may have had her own hand."""
        theirs = self._dare.challenge.setup
        return setup in (theirs, self._screens.challenges.own_setup(self.app, person, theirs))


def comparison(app: App, sitting: AnySitting, code: str) -> Standings:
    """A finished go, beside the friend's that the code holds."""
    dare, game = codes.read(code), app.game_of(sitting)
    reply = partial(messages.reply, game.title, dare)
    result = partial(game.screens().challenges.result, app, sitting)
    extras: dict[str, tuple[str, Action]] = {
        "reply": (tr("Copy a reply"), partial(copy_dare, app, sitting, reply)),
        "result": (tr("Your result"), lambda: app.push(result())),
    }
    return Standings(app, dare.challenge, [go_of(sitting), Go(None, dare.score)], extras)


def _has_todays_seed(app: App, dare: Dare) -> bool:
    game, _, seed = dare.challenge
    return seed == app.games[game].screens().challenges.daily_seed(date.today())


def _refuse(app: App, error: Exception) -> None:
    app.push(Dialog(app, tr("That challenge cannot be played"), str(error), {tr("OK"): None}))
