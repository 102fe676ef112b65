"""Matches and tournaments: their list, their set-up and their scoreboard."""
