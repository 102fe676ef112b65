"""What stands round a game's rules, on its rules page."""
