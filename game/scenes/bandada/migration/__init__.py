"""Migration's screens: the map, then for each stop a gift, a way in, the flight and the result."""
