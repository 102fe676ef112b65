"""The computer's knowledge of King's Gambit. Start with `strategy.py`."""
