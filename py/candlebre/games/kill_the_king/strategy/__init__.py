"""The computer's knowledge of Kill The King! Start with `strategy.py`."""
