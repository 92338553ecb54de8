"""Birds & Bananas: two table games for one screen."""

__version__ = "1.0.0"
