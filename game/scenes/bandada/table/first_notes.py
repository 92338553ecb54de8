"""One note, the first time that a player meets a piece beyond the birds."""

from collections.abc import Iterator

from game.rules.bandada import Phase, Table
from game.scenes.app import App
from game.scenes.bandada.model.table_picture import Note
from game.speech import tr

_LAST_ROUND = 2
"""A note lies on the last two slots of a flock, which are empty until then."""


class FirstNotes:
    """A note asks for no click. It has been read once its round is over."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._note: Note | None = None
        self._shown: set[str] = set()
        self._round = 0

    def at(self, table: Table) -> Note | None:
        return self._note if table.round == self._round else None

    def meet(self, table: Table) -> None:
        """A person's turn begins."""
        if table.round != self._round:
            self._app.change_settings(taught=self._app.settings.taught | self._shown)
        self._note, self._round = None, table.round
        for key, title, text in _met(table) if table.round <= _LAST_ROUND else ():
            if key not in self._app.settings.taught:
                self._shown.add(key)
                self._note = Note(table.seat, title, text)
                return


def _met(table: Table) -> Iterator[tuple[str, str, str]]:
    setup = table.setup
    if table.phase in (Phase.PAWN, Phase.SWAP):
        text = tr("Each round it may turn a die of its colour by 1. Or trade it to swap a bird.")
        yield "pawn", tr("New: your pawn"), text
    if setup.place:
        text = tr("It scores for you after every round, like a bird. Steer the dice for it too.")
        yield "place", tr("New: the place"), text
    if setup.companions:
        text = tr("It scores from round 1, but you do not take its steps. It has left the pile.")
        yield "companion", tr("New: your companion"), text
    if setup.weather:
        text = tr("Each round, before you pick a bird, you must take the step on the place's card.")
        yield "weather", tr("New: weather"), text
    if setup.bonus:
        text = tr("It scores just once, on the final dice, by the better of its two ways.")
        yield "bonus card", tr("New: your bonus card"), text
