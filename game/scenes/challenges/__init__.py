"""Challenges of either game: round the table, from a friend's code, and the standings."""
