"""Records: a page for the person, their bests in each game, and the recent matches."""
