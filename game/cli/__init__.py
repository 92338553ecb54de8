"""The command line. `main` is the program's one entry point."""

from game.cli.program import main

__all__ = ["main"]
