"""The play screen of a live game."""
