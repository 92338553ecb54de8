"""What the table sounds like. Each seat is heard from its own side."""

from game.rules.bandada import RIVAL, Bird, Change, events
from game.rules.core import Seat
from game.scenes.bandada.model.decks import likeness
from game.scenes.bandada.model.moments import Happening, Moment
from game.ui.sound import Speaker

_PAN = (-0.6, 0.6)
_CHANGES = {Change.REROLL: "roll", Change.FLIP: "flip"}


def call_of(speaker: Speaker, bird: Bird) -> str:
    call = f"bird-{likeness(bird)}"
    return call if call in speaker.names else "bird-generic"


def play_for(speaker: Speaker, name: str, seat: Seat | None) -> None:
    speaker.play(name, 0 if seat is None else _PAN[seat])


def announce(speaker: Speaker, moment: Moment) -> None:
    sounds = filter(None, (_sound(speaker, event) for event in moment.fresh))
    for name, seat in dict.fromkeys(sounds):
        play_for(speaker, name, seat)


def _sound(speaker: Speaker, event: Happening) -> tuple[str, Seat | None] | None:
    match event:
        case events.Rolled():
            return "roll", None
        case events.Reshuffled():
            return "shuffle", None
        case events.Dealt():
            return "card", None
        case events.Drafted(seat=seat, bird=bird) | events.Swapped(seat=seat, drawn=bird):
            return call_of(speaker, bird), seat
        case events.DieChanged():
            return _CHANGES.get(event.change, "place"), event.seat
        case events.DraftScored() | events.BirdScored() | events.BonusScored():
            return "score" if event.tally.points else "tick", event.seat
        case events.KnackScored():
            return "score", None
        case events.RivalScored():
            return "score", RIVAL
        case _:
            return None
