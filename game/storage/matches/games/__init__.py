"""What storage knows of each game: an adapter with its types, and what a match leaves behind."""
