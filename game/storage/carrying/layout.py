"""The files of an export. A home folder of format 1 or 2 has the same, but for `people.json`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from game.speech import tr
from game.storage.files.codec import compact, from_data, to_data
from game.storage.files.formats import read_object, write_object
from game.storage.matches.games.catalogue import GAMES, adapter_for, mode_name
from game.storage.matches.result import HandTime, Result
from game.storage.settings import Settings
from game.storage.sitting import PLACEHOLDERS, Person, check_name
from game.storage.text import ContentError

SETTINGS, HOUSE_WORDS, PEOPLE, RECORDS = "settings", "house-words", "people", "records"
"""The kinds of file that there is one of. Each is named after its kind."""
UNFINISHED, FINISHED = "unfinished", "finished"

_FULL_HAND = 12
_HAND_NAME = re.compile(r"(?:(\d\d?) cubes)?(?:, )?(?:(\d) pins?)?")


def file_of(kind: str) -> str:
    return f"{kind}.jsonl" if kind == RECORDS else f"{kind}.json"


@dataclass(frozen=True)
class PeopleFile:
    people: tuple[Person, ...] = ()
    choices: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Each person's choices, by their id."""
    seen: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The deals that each has seen, other than in their matches."""


@dataclass(frozen=True)
class HouseWordsFile:
    words: Mapping[str, bool | None] = field(default_factory=dict)


def write_file(kind: str, value: PeopleFile | HouseWordsFile) -> str:
    return write_object(kind, to_data(type(value), value))


def read_people(text: str) -> PeopleFile:
    file: PeopleFile = from_data(PeopleFile, read_object(PEOPLE, text))
    return file


def read_house_words(text: str) -> Mapping[str, bool | None]:
    file: HouseWordsFile = from_data(HouseWordsFile, read_object(HOUSE_WORDS, text))
    return file.words


def write_settings(settings: Settings, names: tuple[str, ...]) -> str:
    return write_object(SETTINGS, to_data(Settings, settings) | {"names": names})


def read_settings(text: str) -> tuple[Settings, tuple[str, str]]:
    """The settings, and the names in the two seats."""
    fields = read_object(SETTINGS, text)
    names = from_data(tuple[str, str], fields.pop("names", list(PLACEHOLDERS)))
    try:
        for name in names:
            check_name(name)
    except ValueError as error:
        raise ContentError(str(error)) from error
    return from_data(Settings, fields), names


def write_result(result: Result) -> str:
    """Scripts read `mode` and `ladder_ms`, which hold English, so the ids stand beside them."""
    times = [(t.seat, _name_of_hand(t.hand, t.pins), t.ms) for t in result.hand_times]
    english = {"mode": mode_name(result), "ladder_ms": times, "mode_id": result.mode}
    return compact(to_data(Result, result) | english)


def read_result(data: Any) -> Result:
    if not isinstance(data, dict) or str(data.get("game")) not in GAMES:
        raise ContentError(tr("not the result of a match"))
    fields = dict(data)
    times = from_data(tuple[tuple[int, str, int], ...], fields.pop("ladder_ms", []))
    if "mode_id" in fields:
        fields["mode"] = fields.pop("mode_id")
        result: Result = from_data(Result, fields)
        return result
    named: Result = from_data(Result, fields)
    hand_times = tuple(HandTime(seat, *_hand_named(name), ms) for seat, name, ms in times)
    return replace(named, mode=adapter_for(named.game).mode_from_name(named), hand_times=hand_times)


def _name_of_hand(hand: int, pins: int) -> str:
    """The wording is format 2's, and stays as it is whatever the screens come to say."""
    # English: this is a stored key.
    parts = [] if hand == _FULL_HAND else [f"{hand} cubes"]
    if pins:
        parts.append("1 pin" if pins == 1 else f"{pins} pins")  # English: so is this.
    return ", ".join(parts)


def _hand_named(name: str) -> tuple[int, int]:
    if not (found := _HAND_NAME.fullmatch(name)):
        raise ContentError(tr("ladder_ms names no hand"))
    return int(found[1] or _FULL_HAND), int(found[2] or 0)
