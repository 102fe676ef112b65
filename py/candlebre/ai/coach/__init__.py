"""Help for a player: hints, review and puzzles. It returns reasons as data."""
