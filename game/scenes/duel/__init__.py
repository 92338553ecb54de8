"""Duel's screens.

Start at `table.screen`. Its `Race` sends each device's events to that device's input, which asks
the seat's `Builder` for a move; the `LiveMatch` plays and saves it; and the table draws.
"""
