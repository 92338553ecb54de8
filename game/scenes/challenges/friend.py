"""A challenge from a friend: reading its code, and comparing the two results afterwards."""

from functools import partial

from game.challenges import codes, messages
from game.challenges.catalogue import kind_of
from game.challenges.codes import Dare
from game.challenges.kind import NoCodeError
from game.challenges.standings import Go, go_of
from game.rules.core import Match
from game.scenes.app import App, Screen
from game.scenes.challenges.beginning import begin_challenge, would_be_marked
from game.scenes.challenges.standings import Standings
from game.scenes.common.backdrops import sheet
from game.scenes.common.dialog import Dialog
from game.scenes.common.match_end import copy_with_code
from game.scenes.common.people import person_field
from game.scenes.common.text_entry import TextEntry
from game.scenes.common.working import Working
from game.speech import tr
from game.storage import AnySitting, Sitting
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
    entry.when_pasted = lambda text: codes.write(codes.read(text))
    app.push(entry)


def open_dare(app: App, dare: Dare) -> None:
    """Offer the challenge, once it is known to deal here as it did for the friend."""

    def offer(_: None) -> None:
        app.push(Invitation(app, dare))

    checking = codes.check_deal(dare)
    app.push(Working(app, tr("Shuffling"), checking, offer, partial(_refuse, app)))


class Invitation(Screen):
    overlay = True

    def __init__(self, app: App, dare: Dare) -> None:
        super().__init__(app)
        self.game, self._dare = dare.challenge.game, dare
        self._seen = False

    def uncover(self) -> None:
        """Somebody else may have been chosen to play."""
        super().uncover()
        self._seen = would_be_marked(self.app.profile, self._new_sitting())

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
        if self._seen:
            canvas.text(tr("You have seen this deal, so your go will be marked."), note, BODY, ROSE)
        else:
            canvas.text(tr("You have one go at it."), note, BODY, MIST)
        choices = {"start": (tr("Start"), self.start), "cancel": (tr("Not now"), self.back)}
        buttons(canvas, foot.spread(2, 240, 14), choices)

    def start(self) -> None:
        begin_challenge(self.app, self._new_sitting())

    def _new_sitting(self) -> AnySitting:
        app, person, (game, setup, seed) = self.app, self.app.seated[0], self._dare.challenge
        players = app.games[game].screens().challenges.players(app, person)
        occasion = Occasion(FROM_A_FRIEND, code=codes.write(self._dare))
        return Sitting(Match(kind_of(game).rules, setup, seed), players, occasion=occasion)


def comparison(app: App, sitting: AnySitting, code: str) -> Standings:
    """The end of a go at a friend's challenge."""
    dare, mine, game = codes.read(code), go_of(app.profile, sitting), app.game_of(sitting)

    def reply(own_code: str) -> str:
        assert mine.score, "only a finished go comes to the comparison"
        return messages.reply(game.title, dare.challenge, mine.score, dare.score, own_code)

    extras: dict[str, tuple[str, Action]] = {
        "reply": (tr("Copy a reply"), partial(copy_with_code, app, sitting, reply)),
        "replay": (tr("Step through"), lambda: app.push(game.screens().replay(app, sitting))),
    }
    return Standings(app, dare.challenge, [mine, Go(None, dare.score)], extras)


def _refuse(app: App, error: Exception) -> None:
    app.push(Dialog(app, tr("That challenge cannot be played"), str(error), {tr("OK"): None}))
