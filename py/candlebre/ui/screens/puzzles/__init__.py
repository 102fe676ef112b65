"""Puzzles: their list, and the screen on which one is solved."""
