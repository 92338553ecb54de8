"""Computer players and the grid solver. They see only a seat's view."""
