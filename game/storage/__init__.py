"""Files: shipped and players' content, saves, settings and records."""
