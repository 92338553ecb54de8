"""Refusals. Every message is fit to show the player."""


class IllegalMoveError(ValueError):
    """A move that the rules do not allow now."""


class SetupError(ValueError):
    """Options or pieces that no match can be played with."""
