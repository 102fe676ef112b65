"""Choosing what to give away before a game."""
