"""The one way to say who is playing: pick a face, or add one. People are changed from here too."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.rules.core import Seat
from game.scenes.app import App, Screen
from game.scenes.common.backdrops import sheet
from game.scenes.common.dialog import Dialog
from game.scenes.common.faces import draw_face
from game.scenes.common.paging import Paging
from game.scenes.common.text_entry import TextEntry
from game.speech import tr, tr_in
from game.storage import Person, household
from game.storage.people import FACES, is_unnamed
from game.storage.sitting import MAX_NAME_LENGTH
from game.ui import LABEL, LEFT, STRONG, Action, Box, Canvas, Control, Input
from game.ui.colours import INK, MIST, PAPER, RAISED, WELL, YELLOW
from game.ui.widgets import button, field, focus_ring, row, slab

_COLUMNS, _ROWS = 5, 2
_WIDTH, _TILE_HEIGHT = 900, 168


def person_field(canvas: Canvas, box: Box, app: App, seat: Seat = 0, label: str = "") -> None:
    """Who has a seat. Pressing it opens the chooser."""

    def ask() -> None:
        take_seat = partial(app.profile.people.seat, seat)
        app.push(ChoosePerson(app, tr("Who is playing?"), take_seat, app.seated[seat]))

    person_button(canvas, box, app.seated[seat], ask, ("name", seat), label)


def person_button(
    canvas: Canvas, box: Box, person: Person, press: Action, key: Hashable, label: str = ""
) -> None:
    room = row(canvas, Control(key, box, press), label, 0.7).inset(4, 2)
    canvas.box(room, PAPER, 8)
    face, room = room.inset(6, 1).cut_left(room.h - 2, 8)
    mark, name = room.cut_right(18, 4)
    draw_face(canvas, face, person.face, RAISED)
    canvas.text(person.shown_name, name, STRONG, INK, LEFT)
    canvas.icon("down", mark, INK)


class _Faces(Screen):
    """A sheet of people to pick from. An entry that is None is the tile that adds somebody."""

    overlay = True

    def __init__(self, app: App, title: str, accept: Callable[[Person], object]) -> None:
        super().__init__(app)
        self._title, self._accept = title, accept
        self._paging: Paging[Person | None] = Paging(_COLUMNS * _ROWS)

    def handle(self, event: Input) -> bool:
        return self._paging.handle(event)

    def _draw_sheet(self, canvas: Canvas, current: Person | None) -> Box:
        """Gives the room that is left for a button, beside Cancel."""
        rows = 1 if len(self._paging.items) <= _COLUMNS else _ROWS
        room = sheet(canvas, self._title, _WIDTH, 162 + rows * (_TILE_HEIGHT + 12))
        footer, room = room.cut_bottom(54, 20)
        extra, pager, cancel = footer.columns((380, 250, 180), 14)
        button(canvas, cancel, tr("Cancel"), self.back, key="cancel")
        shown = self._paging.draw(canvas, pager)
        width = room.columns(_COLUMNS, 12)[0].w
        places = room.spread(len(shown), width, 12) if rows == 1 else room.grid(_COLUMNS, rows, 12)
        for place, person in zip(places, shown, strict=False):
            if person:
                _draw_tile(canvas, place, person, person == current, partial(self._pick, person))
            else:
                _draw_new_tile(canvas, place, self._add)
        return extra

    def _pick(self, person: Person) -> None:
        self._accept(person)
        self.app.pop()

    def _add(self) -> None:
        """A name that is known already is that person. A new person goes on to choose a face."""
        people, typed = self.app.profile.people, []

        def accept(name: str) -> None:
            if not name:
                raise ValueError(tr("Type a name, or choose Cancel."))
            typed.append(name)

        def welcome() -> None:
            is_new = not people.named(typed[0])
            self._pick(person := people.add(typed[0]))
            if is_new:
                self.app.push(ChangePerson(self.app, person, is_new=True))

        title = tr("What is your name?")
        self.app.push(TextEntry(self.app, title, "", accept, MAX_NAME_LENGTH, then=welcome))


class ChoosePerson(_Faces):
    """`current` is marked, and can be changed.

    `accept` gets the person just before the chooser closes, so that the screen below finds the
    choice made when it is uncovered. It must not open another screen.
    """

    def __init__(
        self,
        app: App,
        title: str,
        accept: Callable[[Person], object],
        current: Person | None = None,
        without: Sequence[Person] = (),
    ) -> None:
        super().__init__(app, title, accept)
        self._current, self._without = current, without

    def uncover(self) -> None:
        super().uncover()
        people = self.app.profile.people
        offered = [person for person in people.all() if person not in self._without]
        self._paging.items = (*offered, None)
        current = people.get(self._current.id) if self._current else None
        self._current = current if current in offered else None
        if self._current:
            self._paging.turn_to(offered.index(self._current) // self._paging.per_page)

    def draw(self, canvas: Canvas) -> None:
        place = self._draw_sheet(canvas, self._current)
        if person := self._current:
            label = (
                tr("Give {name} a name", name=person.shown_name)
                if is_unnamed(person.name)
                else tr("Name and face")
            )
            press = partial(self._change, person)
            button(canvas, place, label, press, key="change", icon="keyboard")

    def _change(self, person: Person) -> None:
        self.app.pop()
        change_person(self.app, person)


def change_person(app: App, person: Person) -> None:
    """Somebody who has no name yet is asked for one straight away."""
    app.push(screen := ChangePerson(app, person))
    if is_unnamed(person.name):
        screen.ask_name()


class _ChooseTwin(_Faces):
    def __init__(
        self, app: App, others: Sequence[Person], accept: Callable[[Person], object]
    ) -> None:
        super().__init__(app, tr("Who is the same person?"), accept)
        self._paging.items = others

    def draw(self, canvas: Canvas) -> None:
        self._draw_sheet(canvas, None)

    def _pick(self, person: Person) -> None:
        self.app.pop()  # A question follows.
        self._accept(person)


class ChangePerson(Screen):
    """A person's name and face, and the ways to merge or remove them. Changes hold at once."""

    overlay = True

    def __init__(self, app: App, person: Person, is_new: bool = False) -> None:
        super().__init__(app)
        self._person, self._is_new = person, is_new
        self._namesake: Person | None = None

    def draw(self, canvas: Canvas) -> None:
        title = tr("Choose your bird") if self._is_new else tr("Name and face")
        footer, room = sheet(canvas, title, _WIDTH, 560).cut_bottom(54, 18)
        name, faces = room.cut_top(52, 16)
        field(canvas, name.middle(520), tr("Name"), self._person.shown_name, self.ask_name, "name")
        for place, bird in zip(faces.grid(8, 3, 10), FACES, strict=True):
            place = place.middle(place.h)
            control = Control(("face", bird), place, partial(self._set_face, bird))
            attention = canvas.controls.add(control)
            focus_ring(canvas, place, attention, place.h / 2)
            if bird == self._person.face:
                canvas.disc(place.centre, place.h / 2 + 2, YELLOW)
                draw_face(canvas, place.inset(4), bird, INK)
            else:
                draw_face(canvas, place.inset(4), bird, PAPER if attention.lit else RAISED)
        merge, remove, done = footer.columns(3, 14)
        if self._is_new:
            done = footer.middle(done.w)
        else:
            ask_twin = self._ask_twin if self._others else None
            button(canvas, merge, tr("Merge with…"), ask_twin, key="merge", icon="people")
            button(
                canvas,
                remove,
                tr_in("person", "Remove"),
                self._ask_to_remove,
                key="remove",
                icon="cross",
            )
        button(canvas, done, tr("Done"), self.back, key="done", primary=True)

    def ask_name(self) -> None:
        people = self.app.profile.people

        def accept(name: str) -> None:
            is_same = name == self._person.shown_name
            self._namesake = None if is_same else people.namesake(self._person, name)
            if not (is_same or self._namesake):
                self._person = people.change(self._person, name, self._person.face)

        def offer_merge() -> None:
            if self._namesake:
                self._ask_to_merge(self._namesake)

        name = self._person.shown_name
        title = tr("What is your name?")
        self.app.push(TextEntry(self.app, title, name, accept, MAX_NAME_LENGTH, then=offer_merge))

    @property
    def _others(self) -> list[Person]:
        return [each for each in self.app.profile.people.all() if each.id != self._person.id]

    def _set_face(self, bird: str) -> None:
        self._person = self.app.profile.people.change(self._person, self._person.name, bird)

    def _ask_twin(self) -> None:
        self.app.push(_ChooseTwin(self.app, self._others, self._ask_to_merge))

    def _ask_to_merge(self, twin: Person) -> None:
        """A real name is never given up for a placeholder."""
        absorbed, kept = self._person, twin
        if is_unnamed(twin.name):
            absorbed, kept = twin, self._person
        text = tr(
            "All that {absorbed} has played will be {kept}'s, and only {kept} will remain. The "
            "game makes a backup first.",
            absorbed=absorbed.shown_name,
            kept=kept.shown_name,
        )
        merge = partial(household.merge, self.app.profile, absorbed, kept)
        choices = {tr("Keep them apart"): None, tr("Merge them"): partial(self._do, merge)}
        self.app.push(Dialog(self.app, tr("Are they one person?"), text, choices))

    def _ask_to_remove(self) -> None:
        name = self._person.shown_name
        text = tr(
            "The records, journeys and saved matches of {name} will go. Other people keep their "
            "results against them. The game makes a backup first.",
            name=name,
        )
        remove = partial(household.remove, self.app.profile, self._person)
        choices = {tr("Keep them"): None, tr("Remove them"): partial(self._do, remove)}
        self.app.push(Dialog(self.app, tr("Remove {name}?", name=name), text, choices))

    def _do(self, change: Action) -> None:
        try:
            change()
        except household.NoBackupError as error:
            self.app.notices.add(str(error))
        else:
            self.back()


def _draw_tile(canvas: Canvas, box: Box, person: Person, picked: bool, press: Action) -> None:
    control = Control(("person", person.id), box, press, default=picked)
    tile = slab(canvas, box, PAPER if picked else RAISED, canvas.controls.add(control), 16)
    name, face = tile.inset(8, 10).cut_bottom(40, 2)
    draw_face(canvas, face, person.face, YELLOW if picked else PAPER)
    canvas.text(person.shown_name, name, LABEL, INK if picked else PAPER)
    if picked:
        canvas.icon("tick", Box(tile.x + 10, tile.y + 10, 20, 20), INK)


def _draw_new_tile(canvas: Canvas, box: Box, press: Action) -> None:
    tile = slab(canvas, box, RAISED, canvas.controls.add(Control("add", box, press)), 16)
    name, face = tile.inset(8, 10).cut_bottom(40, 2)
    canvas.disc(face.centre, face.h / 2, WELL)
    canvas.icon("plus", face.middle(44, 44), MIST)
    canvas.text(tr("Someone new"), name, LABEL)
