"""Matches and tournaments: their list, their set-up, their scoreboard and their games."""
