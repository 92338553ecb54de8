"""Two to eight people take the same challenge in turn, and see nothing of each other's goes."""

from dataclasses import replace
from functools import partial

from game.challenges import codes
from game.challenges.catalogue import kind_of
from game.challenges.kind import Challenge, Score
from game.challenges.standings import (
    Gathering,
    goes_of,
    ranked,
    results_round,
    saves_round,
    under_way,
    unseal,
)
from game.rules.core import Match
from game.scenes.app import App, Screen
from game.scenes.challenges.standings import Standings
from game.scenes.common.backdrops import corner_buttons, jungle, page
from game.scenes.common.choice import Choice
from game.scenes.common.dialog import Dialog
from game.scenes.common.faces import draw_face
from game.scenes.common.match_end import friend_button
from game.scenes.common.people import ChoosePerson, change_person
from game.speech import tr
from game.storage import AnySitting, Person, Sitting
from game.storage.sitting import ROUND_THE_TABLE, Occasion, new_id, new_seed
from game.ui import BODY, HEADING, LABEL, SMALL, TITLE, Action, Box, Canvas, Control
from game.ui.colours import FOREST, MIST, PAPER, RAISED, WELL, WHITE, YELLOW
from game.ui.widgets import button, buttons, focus_ring, slab, tabs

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
        faces, room = room.cut_top(176, 16)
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
        draw_help = self.app.games[self._game.value].screens().challenges.draw_help
        tiles = box.spread(min(len(people) + 1, PEOPLE[-1]), 136, 8)
        for person, whole in zip(people, tiles, strict=False):
            below, place = whole.cut_bottom(40, 4) if draw_help else (whole, whole)
            if draw_help:
                draw_help(self.app, canvas, below, person)
            change = Control(("change", person.id), place, partial(change_person, self.app, person))
            tile = slab(canvas, place, RAISED, canvas.controls.add(change), 16)
            name, face = tile.inset(6, 8).cut_bottom(40, 2)
            draw_face(canvas, face, person.face)
            canvas.text(person.shown_name, name, LABEL)
            corner, leave = Box(place.right - 36, place.y, 36, 38), partial(self._leave, person)
            button(canvas, corner, "", leave, icon="cross", key=("leave", person.id))
        if len(people) < PEOPLE[-1]:
            button(canvas, tiles[-1], tr("Add"), self._ask_who_else, icon="plus", key="add")

    def _ask_who_else(self) -> None:
        title = tr("Who else is playing?")
        self.app.push(ChoosePerson(self.app, title, self._join, without=self.people))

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
        go_round(self.app, Gathering(game.id, occasion, [*enumerate(people)]))


class HandOver(Screen):
    """Between two goes. It says whose turn it is, and nothing of how anyone has done."""

    quiet_start = 0.8

    def __init__(self, app: App, gathering: Gathering, turn: int) -> None:
        super().__init__(app)
        self.game, self._gathering, self._turn = gathering.game, gathering, turn
        self._waiting = dict(gathering.waiting)

    def draw(self, canvas: Canvas) -> None:
        jungle(canvas)
        corner_buttons(
            canvas, self, canvas.area.inset(14).cut_top(44)[0], tr("Back"), "left", self.back
        )
        plate = canvas.area.middle(860, 560)
        canvas.box(plate, WELL, 24)
        face, title, advice, company, note, foot = plate.inset(28, 24).rows(
            (150, 64, 50, 110, 28, 58), 10
        )
        person = self._waiting[self._turn]
        draw_face(canvas, face, person.face, YELLOW)
        canvas.text(tr("Your turn, {name}", name=person.shown_name), title, TITLE, YELLOW)
        text = tr("Everyone else, look away! The standings come after the last go.")
        canvas.text(text, advice, HEADING._replace(size=21), PAPER)
        self._draw_company(canvas, company)
        if len(self._waiting) > 1:
            canvas.text(tr("Press a face to let somebody else go first."), note, SMALL, MIST)
        choices = {"play": (tr("Ready"), self.play), "end": (tr("Stop here"), self._ask_to_end)}
        buttons(canvas, foot.spread(2, 260, 14), choices)

    def _draw_company(self, canvas: Canvas, box: Box) -> None:
        people = map(self.app.profile.people.get, self._gathering.occasion.people)
        present = [(turn, one) for turn, one in enumerate(people) if one and not one.removed]
        for (turn, person), place in zip(present, box.spread(len(present), 96, 4), strict=True):
            name, face = place.inset(0, 4).cut_bottom(40, 2)
            draw_face(canvas, face, person.face, YELLOW if turn == self._turn else PAPER)
            canvas.text(person.shown_name, name, LABEL._replace(size=15), PAPER)
            if turn in self._waiting:
                choose = Control(("turn", turn), place, partial(self._choose, turn))
                focus_ring(canvas, place, canvas.controls.add(choose), 12)
            else:
                tick = Box.around((face.centre[0] + 24, face.bottom - 10), 26)
                canvas.box(tick, FOREST, 13)
                canvas.icon("tick", tick.inset(5), WHITE)

    def _choose(self, turn: int) -> None:
        self._turn, self.controls.focus = turn, "play"

    def play(self) -> None:
        app, gathering = self.app, self._gathering
        for save in saves_round(app.profile, gathering.occasion):
            if save.occasion and save.occasion.turn == self._turn:
                app.resume(save)
                return
        app.play(_new_go(app, gathering, self._turn))

    def _ask_to_end(self) -> None:
        text = tr("Those who have not played will miss their go, and the standings will be shown.")
        end = partial(go_round, self.app, self._gathering._replace(waiting=[]))
        self.app.push(
            Dialog(self.app, tr("Stop here?"), text, {tr("Play on"): None, tr("Stop"): end})
        )


def go_round(app: App, gathering: Gathering, turn: int | None = None) -> None:
    """Go to this turn if it is still to be had, or else to the next, or else to the standings."""
    saves = saves_round(app.profile, gathering.occasion)
    for save in saves:
        if save.decided:  # Its player left at the last result, which the next one must not see.
            app.profile.matches.discard(save)
    if not gathering.waiting:
        unseal(app.profile, gathering.occasion)
        app.show(app.scenes[0], standings_round(app, gathering.occasion))
        return
    if turn is None or turn not in dict(gathering.waiting):
        turn = gathering.waiting[0][0]
    if all(save.decided for save in saves):  # With a save, the title screen offers to continue.
        app.profile.matches.keep(_new_go(app, gathering, turn))
    app.show(app.scenes[0], HandOver(app, gathering, turn))


def _new_go(app: App, gathering: Gathering, turn: int) -> AnySitting:
    person, occasion = dict(gathering.waiting)[turn], replace(gathering.occasion, turn=turn)
    game, setup, seed = codes.read(occasion.code).challenge
    screens = app.games[game].screens().challenges
    match = Match(kind_of(game).rules, screens.own_setup(app, person, setup), seed)
    return Sitting(match, screens.players(app, person), occasion=occasion)


def standings_round(app: App, occasion: Occasion) -> Standings:
    challenge = codes.read(occasion.code).challenge
    goes = goes_of(app.profile, results_round(app.profile, occasion))
    extras: dict[str, tuple[str, Action]] = {}
    if not under_way(app.profile, app.profile.matches.unfinished()):
        extras["again"] = tr("Another round"), lambda: app.replace(TableSetUp(app))
    if goes and (best := ranked(challenge.game, challenge.setup, goes)[0].sitting):
        extras |= friend_button(app, best)
    return Standings(app, challenge, goes, extras)
