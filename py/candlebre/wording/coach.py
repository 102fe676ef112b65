"""Hints and puzzle goals in sentences."""


class CoachWording:
    """What the coach says about one game."""
