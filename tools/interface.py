"""List what is public, as JSON: python -m tools.interface > tests/fixtures/interface-N.json

Run it at each release. A test holds every later commit to every listing.
"""

import argparse
import dataclasses
import inspect
import json
from collections.abc import Iterator
from enum import Enum
from importlib import import_module
from typing import Any, TypeAlias

from game.cli.program import _parser

Listing: TypeAlias = dict[str, list[str] | None]
"""Each name, with its parameters if it can be called."""

_PACKAGES = (
    *("rules.core", "rules.duel", "rules.bandada", "words", "storage", "cli"),
    *("rivals.solver", "rivals.duel", "rivals.bandada"),
)
_NAMES = {
    "rivals.thinking": ("Thought", "finish"),
    "storage.decks": ("parse_deck", "standard_deck"),
}


def listing() -> Listing:
    found: Listing = dict.fromkeys(_flags("main.py", _parser()))
    for package in (*_PACKAGES, *_NAMES):
        module = import_module(f"game.{package}")
        for name in _NAMES.get(package) or module.__all__:
            found |= _entries(f"{module.__name__}.{name}", getattr(module, name))
    return dict(sorted(found.items()))


def breaks(old: Listing, new: Listing) -> list[str]:
    """What a program written against `old` could no longer do."""
    return [name for name in old if name not in new or not _still_takes(old[name], new[name])]


def _still_takes(old: list[str] | None, new: list[str] | None) -> bool:
    if old is None or new is None:
        return old is None
    kept = all(now in (was, f"{was}=") for was, now in zip(old, new, strict=False))
    return kept and len(new) >= len(old) and all("=" in n or "*" in n for n in new[len(old) :])


def _entries(name: str, value: Any) -> Listing:
    if not inspect.isclass(value):
        return {name: _parameters(value)}
    if issubclass(value, Enum):
        return {f"{name}.{member.name} = {member.value!r}": None for member in value}
    found = {name: _parameters(value.__init__)}
    if dataclasses.is_dataclass(value):
        found |= {f"{name}.{field.name}": None for field in dataclasses.fields(value)}
    own = {
        key for kind in value.__mro__ if kind.__module__.startswith("game") for key in vars(kind)
    }
    return found | {
        f"{name}.{key}": _parameters(getattr(value, key)) for key in own if key[0] != "_"
    }


def _parameters(function: Any) -> list[str] | None:
    if not (inspect.isfunction(inspect.unwrap(function)) or inspect.ismethod(function)):
        return None
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**"}
    return [
        f"{marks.get(one.kind.name, '')}{one.name}{'=' * (one.default is not one.empty)}"
        for one in inspect.signature(function).parameters.values()
    ]


def _flags(command: str, parser: argparse.ArgumentParser) -> Iterator[str]:
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                yield from _flags(f"{command} {name}", inner)
        else:
            yield from (f"{command} {flag}" for flag in action.option_strings or [action.dest])


if __name__ == "__main__":
    entries = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in listing().items())
    print("{", ",\n".join(entries), "}", sep="\n")
