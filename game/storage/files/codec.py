"""Frozen values to JSON and back, as their type hints direct.

A dataclass is an object of its fields; in a union of several, `"type"` holds its class name.
cattrs does the work. Left to itself it would turn `"false"` into True, so the hooks here make it
refuse data of the wrong kind, and say where it looked, as in `players[1].name`.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import is_dataclass
from datetime import datetime
from enum import Enum
from functools import cache, partial
from types import GenericAlias, UnionType
from typing import TYPE_CHECKING, Any, TypeAlias, Union, get_args, get_origin

from game.speech import to_tr, tr
from game.storage.text import ContentError, quoted

if TYPE_CHECKING:
    from cattrs import Converter

LARGEST = 2**53
"""The database holds whole numbers of 64 bits, and adds them up."""

_TAG = "type"
_YEARS = range(1970, 3000)  # Every system can turn these into local time.
_PLAIN = {
    bool: to_tr("should be true or false"),
    int: to_tr("should be a whole number"),
    str: to_tr("should be text"),
    list: to_tr("should be a list"),
    dict: to_tr("should be an object"),
}

_Hook: TypeAlias = Callable[[Any, Any], Any]
"""Given some data and a type hint, it gives the value."""

compact = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


class _UnfitError(ValueError):
    """Its message follows the name of the place, as in "should be text"."""


def load() -> None:
    """Load cattrs now, which would otherwise hold up the first call."""
    _converter()


def to_data(hint: Any, value: object) -> Any:
    return _converter().unstructure(value, hint)


def from_data(hint: Any, data: object) -> Any:
    """The value of type `hint` that `data` stands for. Raises `ContentError` if there is none."""
    try:
        return _converter().structure(data, hint)
    except (ValueError, ExceptionGroup) as error:
        raise ContentError(_explain(error)) from error


def to_json(hint: Any, value: object) -> str:
    return compact(to_data(hint, value))


def from_json(hint: Any, text: str) -> Any:
    return from_data(hint, parse_json(text))


def parse_json(text: str, first_line: int = 1) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise ContentError(tr("cut short, or not JSON"), first_line + error.lineno - 1) from error
    except (ValueError, RecursionError) as error:
        raise ContentError(tr("a value is too long or too deeply nested"), first_line) from error


@cache
def _converter() -> "Converter":
    import cattrs.gen  # It is slow to load, and a first start does not need it.

    converter = cattrs.Converter(
        forbid_extra_keys=True, unstruct_collection_overrides={frozenset: sorted, Sequence: list}
    )
    for kind in (bool, int, str):
        converter.register_structure_hook(kind, _exactly)
    converter.register_structure_hook(Enum, _member)
    converter.register_structure_hook(datetime, _moment)
    converter.register_unstructure_hook(datetime, datetime.isoformat)

    def for_class(kind: Any) -> _Hook:
        return _from(dict, cattrs.gen.make_dict_structure_fn(kind, converter))

    def for_mapping(hint: Any) -> _Hook:
        return _from(dict, converter.gen_structure_mapping(GenericAlias(dict, get_args(hint))))

    def for_collection(hint: Any) -> _Hook:
        kind, parts = get_origin(hint), get_args(hint)
        if kind is tuple and parts[-1] is not ...:
            return _from(list, partial(_row, converter))
        items = converter.get_structure_hook(GenericAlias(list, parts[0]))
        return _from(list, lambda data, _: kind(items(data, None)))

    def for_union(hint: Any) -> _Hook:
        return _from(dict, partial(_tagged, converter, {k.__name__: k for k in get_args(hint)}))

    def with_tag(value: object) -> dict[str, Any]:
        return {_TAG: type(value).__name__, **converter.unstructure(value)}

    converter.register_structure_hook_factory(is_dataclass, for_class)
    converter.register_structure_hook_factory(partial(_is_a, (Mapping,)), for_mapping)
    converter.register_structure_hook_factory(partial(_is_a, (tuple, frozenset)), for_collection)
    converter.register_structure_hook_factory(_is_tagged, for_union)
    converter.register_unstructure_hook_func(_is_tagged, with_tag)
    return converter


def _is_a(kinds: tuple[object, ...], hint: Any) -> bool:
    return get_origin(hint) in kinds


def _is_tagged(hint: Any) -> bool:
    return _is_a((Union, UnionType), hint) and all(map(is_dataclass, get_args(hint)))


def _exactly(data: Any, kind: type) -> Any:
    if type(data) is not kind:  # To `isinstance`, true would be a whole number.
        raise _UnfitError(tr(_PLAIN[kind]))
    if isinstance(data, int) and abs(data) > LARGEST:
        raise _UnfitError(tr("is too big a number"))
    return data


def _from(kind: type, hook: _Hook) -> _Hook:
    """The same hook, for data of one kind only."""
    return lambda data, hint: hook(_exactly(data, kind), hint)


def _member(data: Any, kind: type[Enum]) -> Enum:
    with suppress(ValueError):
        return kind(data)
    raise _UnfitError(
        tr("should be one of {choices}", choices=", ".join(str(member.value) for member in kind))
    )


def _moment(data: Any, _: type) -> datetime:
    with suppress(TypeError, ValueError):
        moment = datetime.fromisoformat(data)
        if moment.tzinfo and moment.year in _YEARS:
            return moment
    raise _UnfitError(tr("should be a date and time, with its offset from UTC"))


def _row(converter: "Converter", data: list[Any], hint: Any) -> tuple[Any, ...]:
    hints = get_args(hint)
    if len(data) != len(hints):
        raise _UnfitError(tr("should be a list of {count}", count=len(hints)))
    return tuple(map(converter.structure, data, hints))


def _tagged(converter: "Converter", kinds: dict[str, type], data: dict[str, Any], _: Any) -> Any:
    fields = dict(data)
    if not (kind := kinds.get(str(fields.pop(_TAG, "")))):
        raise ValueError(tr("{tag} should be one of {choices}", tag=_TAG, choices=", ".join(kinds)))
    return converter.structure(fields, kind)


def _explain(error: BaseException, place: str = "") -> str:
    """The first fault. cattrs nests its errors as the data is nested, with a note on each."""
    for note in reversed(getattr(error, "__notes__", ())):
        if name := getattr(note, "name", None):
            place += f".{name}"
        elif not callable(note.index):  # A note that is plain text has only the method of str.
            place += f"[{quoted(note.index) if isinstance(note.index, str) else note.index}]"
    if isinstance(error, ExceptionGroup):
        return _explain(error.exceptions[0], place)
    place = place.lstrip(".") or tr("the value")
    if isinstance(error, _UnfitError):
        return f"{place} {error}"
    if isinstance(error, KeyError):
        return tr("{place} is missing", place=place)
    if strangers := getattr(error, "extra_fields", None):
        return tr(
            "{place} has an unknown field, {field}", place=place, field=quoted(min(strangers))
        )
    return str(error)  # A class's own check has refused the value.
