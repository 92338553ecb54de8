"""Challenges: a game for one, with a set-up and a seed, that anyone may try once.

`codes` turns a challenge and a score into a short code and back. `standings` ranks people's goes.
What differs from game to game is a `Kind`.
"""
