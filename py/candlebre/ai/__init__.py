"""The computer player. It names no game."""
