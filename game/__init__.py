"""Birds & Bananas: two table games for one screen."""

__version__ = "3.0.0"
