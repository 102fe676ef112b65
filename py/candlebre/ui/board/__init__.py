"""The board as a component, which knows no route, session or widget. Start with `board.py`."""
