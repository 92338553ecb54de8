"""The one SQLite file that holds people, matches, results, settings and house words."""
