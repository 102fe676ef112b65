"""The computer's knowledge of Untitled Card Game. Start with `strategy.py`."""
