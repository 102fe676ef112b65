"""The analysis board, and the review of a game on it."""
