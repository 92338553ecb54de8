"""Ordinary files: the disk, and the JSON in which values are written."""
