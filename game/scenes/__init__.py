"""Every screen: the menus, and a package for each game."""
