"""The rules of both games. Pure: no window, files, clock or global randomness."""
