"""Two to eight people take the same challenge in turn, and see nothing of each other's goes."""

from dataclasses import replace
from functools import partial

from game.challenges import codes
from game.challenges.catalogue import kind_of
from game.challenges.kind import Challenge, Score
from game.challenges.standings import Gathering, goes_of, results_round, unseal
from game.rules.core import Match
from game.scenes.app import App, Screen
from game.scenes.challenges.standings import Standings
from game.scenes.common.backdrops import corner_buttons, jungle, page
from game.scenes.common.choice import Choice
from game.scenes.common.dialog import Dialog
from game.scenes.common.faces import draw_face
from game.scenes.common.people import ChoosePerson
from game.speech import tr
from game.storage import Person, Sitting
from game.storage.sitting import ROUND_THE_TABLE, Occasion, new_id, new_seed
from game.ui import BODY, HEADING, LABEL, TITLE, Box, Canvas, Control
from game.ui.colours import FOREST, MIST, PAPER, RAISED, WELL, WHITE, YELLOW
from game.ui.widgets import button, buttons, slab, tabs

PEOPLE = range(2, 9)
_COMPANY = "table people"


class TableSetUp(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        titles = {game.id: game.title for game in app.games.values()}
        self._game = Choice(app, "table game", titles, next(iter(titles)))
        self._ids = app.settings.choices.get(_COMPANY, "").split() or [p.id for p in app.seated]

    @property
    def people(self) -> list[Person]:
        """They are looked up afresh, as the chooser can rename, merge and remove them."""
        known = filter(None, map(self.app.profile.people.get, self._ids))
        return [person for person in dict.fromkeys(known) if not person.removed]

    def draw(self, canvas: Canvas) -> None:
        start, room = page(canvas, self, tr("Round the table")).cut_bottom(58, 12)
        about, room = room.cut_top(50, 4)
        text = tr("Everyone plays the same deal, in this order, while the others look away.")
        canvas.text(text, about, BODY._replace(size=20), PAPER)
        faces, room = room.cut_top(150, 16)
        self._draw_people(canvas, faces)
        games, room = room.cut_top(50, 14)
        tabs(canvas, games, self._game.options, self._game.value, self._game.set)
        cover, form = room.columns((2, 3), 20)
        game = self.app.games[self._game.value]
        game.cover(canvas, cover, 0)
        choices = game.screens().challenges.table_choices(self.app)
        for (label, choice), line in zip(
            choices.items(), form.stack(len(choices), 54, 10), strict=True
        ):
            choice.draw(canvas, line, label, 0.62)
        ready = len(self.people) in PEOPLE
        label, press = (tr("Start"), self.start) if ready else (tr("Add a second player"), None)
        button(canvas, start.middle(320), label, press, icon="play", primary=True, key="start")

    def _draw_people(self, canvas: Canvas, box: Box) -> None:
        people = self.people
        tiles = box.spread(min(len(people) + 1, PEOPLE[-1]), 136, 8)
        for person, place in zip(people, tiles, strict=False):
            leave = Control(("leave", person.id), place, partial(self._leave, person))
            tile = slab(canvas, place, RAISED, canvas.controls.add(leave), 16)
            name, face = tile.inset(6, 8).cut_bottom(40, 2)
            draw_face(canvas, face, person.face)
            canvas.text(person.shown_name, name, LABEL)
            canvas.icon("cross", Box(tile.right - 22, tile.y + 7, 15, 15), MIST)
        if len(people) < PEOPLE[-1]:
            ask = partial(
                self.app.push, ChoosePerson(self.app, tr("Who else is playing?"), self._join)
            )
            button(canvas, tiles[-1], tr("Add"), ask, icon="plus", key="add")

    def _join(self, person: Person) -> None:
        self._ids.append(person.id)

    def _leave(self, person: Person) -> None:
        self._ids = [each.id for each in self.people if each != person]

    def start(self) -> None:
        game, people = self.app.games[self._game.value], self.people
        self.app.remember(**{_COMPANY: " ".join(person.id for person in people)})
        challenge = Challenge(game.id, game.screens().challenges.table_setup(self.app), new_seed())
        # The code is only the challenge's short form here. It never leaves this computer.
        code = codes.write(codes.Dare(challenge, Score(0, 0), fingerprint=0))
        ids = tuple(person.id for person in people)
        occasion = Occasion(ROUND_THE_TABLE, code=code, gathering=new_id(), people=ids, sealed=True)
        self.app.replace(HandOver(self.app, Gathering(game.id, occasion, [*enumerate(people)])))


class HandOver(Screen):
    """Between two goes. It says whose turn it is, and nothing of how anyone has done."""

    quiet_start = 0.8

    def __init__(self, app: App, gathering: Gathering) -> None:
        super().__init__(app)
        self.game, self._gathering = gathering.game, gathering
        self._turn, self._person = gathering.waiting[0]

    def draw(self, canvas: Canvas) -> None:
        jungle(canvas)
        corner_buttons(
            canvas, self, canvas.area.inset(14).cut_top(44)[0], tr("Back"), "left", self.back
        )
        plate = canvas.area.middle(860, 560)
        canvas.box(plate, WELL, 24)
        face, title, advice, company, foot = plate.inset(28, 24).rows((170, 64, 60, 110, 58), 10)
        draw_face(canvas, face, self._person.face, YELLOW)
        canvas.text(tr("Your turn, {name}", name=self._person.shown_name), title, TITLE, YELLOW)
        text = tr("Everyone else, look away! The standings come after the last go.")
        canvas.text(text, advice, HEADING._replace(size=21), PAPER)
        self._draw_company(canvas, company)
        choices = {"play": (tr("Ready"), self.play), "end": (tr("Stop here"), self._ask_to_end)}
        buttons(canvas, foot.spread(2, 260, 14), choices)

    def _draw_company(self, canvas: Canvas, box: Box) -> None:
        ids, waiting = self._gathering.occasion.people, dict(self._gathering.waiting)
        for turn, (known_as, place) in enumerate(
            zip(ids, box.spread(len(ids), 96, 4), strict=True)
        ):
            if person := self.app.profile.people.get(known_as):
                name, face = place.cut_bottom(40, 2)
                draw_face(canvas, face, person.face, YELLOW if turn == self._turn else PAPER)
                canvas.text(person.shown_name, name, LABEL._replace(size=15), PAPER)
                if turn not in waiting:
                    tick = Box.around((face.centre[0] + 24, face.bottom - 10), 26)
                    canvas.box(tick, FOREST, 13)
                    canvas.icon("tick", tick.inset(5), WHITE)

    def play(self) -> None:
        app, occasion = self.app, replace(self._gathering.occasion, turn=self._turn)
        for save in app.profile.matches.unfinished():
            if save.occasion == occasion:
                app.resume(save)
                return
        game, setup, seed = codes.read(occasion.code).challenge
        screens = app.games[game].screens().challenges
        own = screens.own_setup(app, self._person, setup)
        match = Match(kind_of(game).rules, own, seed)
        app.play(Sitting(match, screens.players(app, self._person), occasion=occasion))

    def _ask_to_end(self) -> None:
        text = tr("Those who have not played will miss their go, and the standings will be shown.")
        end = partial(go_round, self.app, self._gathering._replace(waiting=[]))
        self.app.push(
            Dialog(self.app, tr("Stop here?"), text, {tr("Play on"): None, tr("Stop"): end})
        )


def go_round(app: App, gathering: Gathering) -> None:
    """Go to the next person's turn, or to the standings if nobody is left."""
    if gathering.waiting:
        app.show(app.scenes[0], HandOver(app, gathering))
        return
    unseal(app.profile, gathering.occasion)
    goes = goes_of(app.profile, results_round(app.profile, gathering.occasion))
    again = {"again": (tr("Another round"), lambda: app.replace(TableSetUp(app)))}
    challenge = codes.read(gathering.occasion.code).challenge
    app.show(app.scenes[0], Standings(app, challenge, goes, again))
