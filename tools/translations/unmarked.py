"""Finds prose in the source that would reach a player without being translated.

The pseudo-language finds it on the screens that the tour visits. This finds it in the rest, such
as a message for a rare fault.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

_TRANSLATING = {"tr", "tr_n", "tr_in", "to_tr", "to_tr_in"}
_FOR_PROGRAMMERS = {"NotImplementedError", "ImportError", "TypeVar", "TypeVarTuple", "compile"}
_LOGGING = {"debug", "info", "warning", "error", "exception"}
_ENGLISH_ON_PURPOSE = "# English:"
"""A comment that starts so, with the reason, excuses the statement that it is in or above."""
_PROSE = re.compile(
    r"""
      ^[A-Z][a-z]+\b | ^[AI]\ [a-z] | ^I['\u2019][a-z]  # It starts as a sentence does,
    | [a-z]{2}([.!?\u2026]|\.\.\.)$                     # or ends as one does,
    | ^\W*[a-z'_]+,?\ [a-z']+,?\ \w                     # or has three words,
    | ^(an?|the|your|its|not)\ [a-z]                    # or has a word that no id starts with.
    """,
    re.VERBOSE,
)
_TWO_WORDS = re.compile(r"[a-z']+ [a-z']+")
"""Our ids look like this too, so it is taken for prose only where text for players is expected."""
_SHOWING = re.compile(r"text|button|say|Remark|Dialog|tr(_n|_in)?|a(ll|ny)_of|\w+Error")
_SQL = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE|CREATE|PRAGMA|WHERE|ORDER BY)\b")


def unmarked(source: str) -> Iterator[tuple[int, str]]:
    """Each piece of such text, with its line."""
    yield from _search(ast.parse(source), ["", *source.splitlines()])


def in_files(paths: list[Path]) -> list[str]:
    found = ((path, *one) for path in paths for one in unmarked(path.read_text("utf-8")))
    return [f"{path}:{line}: {text!r}" for path, line, text in found]


def _search(node: ast.AST, lines: list[str], is_shown: bool = False) -> Iterator[tuple[int, str]]:
    if _is_excused(node, lines):
        return
    if isinstance(node, ast.JoinedStr | ast.Constant):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        text = "".join(map(_text_of, parts))
        if _is_prose(text, isinstance(node, ast.JoinedStr)) or (
            is_shown and _TWO_WORDS.fullmatch(text)
        ):
            yield node.lineno, text
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.JoinedStr):
        children = [each for each in children if not isinstance(each, ast.Constant)]
    elif isinstance(node, ast.Call) and _name_of(node) in _TRANSLATING:
        # A message must be one plain string, so an f-string in its place is reported.
        children = [each for each in children if not isinstance(each, ast.Constant)]
    for field in ("annotation", "returns"):
        children = [each for each in children if each is not getattr(node, field, None)]
    if isinstance(node, ast.Call):
        is_shown = bool(_SHOWING.fullmatch(_name_of(node)))
    elif isinstance(node, ast.Compare) or (isinstance(node, ast.keyword) and node.arg == "key"):
        is_shown = False
    for child in children:
        yield from _search(child, lines, is_shown)


def _text_of(part: ast.expr) -> str:
    """A zero stands for whatever is not text."""
    return part.value if isinstance(part, ast.Constant) and isinstance(part.value, str) else "0"


def _is_prose(text: str, has_values: bool) -> bool:
    beside_a_value = has_values and re.search(r"0,? [a-z]{2,}|[a-z]{2,}:? 0", text)
    return bool(_PROSE.search(text) or beside_a_value) and not _SQL.search(text)


def _is_excused(node: ast.AST, lines: list[str]) -> bool:
    if isinstance(node, ast.Assert) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    ):
        return True
    if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
        return True
    if isinstance(node, ast.stmt):
        return any(_ENGLISH_ON_PURPOSE in line for line in lines[node.lineno - 1 : node.lineno + 1])
    return isinstance(node, ast.Call) and _name_of(node) in _FOR_PROGRAMMERS | _LOGGING


def _name_of(call: ast.Call) -> str:
    return getattr(call.func, "id", getattr(call.func, "attr", ""))
