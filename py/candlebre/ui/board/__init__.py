"""The board as a component. Screens use `board.Board` and `frame.Frame`."""
