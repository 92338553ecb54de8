"""The Pecking Order: the tree on which a person chooses which bird to play."""
