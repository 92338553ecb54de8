"""The parts that the menus and both games share."""
