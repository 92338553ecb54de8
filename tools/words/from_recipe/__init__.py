"""Builds the word tables of any language but English, from its folder in `tools/words/recipes`."""
