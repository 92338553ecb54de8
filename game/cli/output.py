"""Printing players' text, whatever it holds and whatever the terminal can show."""

import sys


def printable(text: str) -> str:
    """With `?` for anything that would break a line or drive the terminal, or that it lacks."""
    shown = "".join(char if char.isprintable() else "?" for char in text)
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return shown.encode(encoding, "replace").decode(encoding)


def show(line: str) -> None:
    print(printable(line))
