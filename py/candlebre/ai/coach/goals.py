"""What a puzzle asks for, as data. `wording.coach` makes the sentence."""

from typing import Literal, NamedTuple


class Goal(NamedTuple):
    kind: Literal["win", "gain", "defend", "draw", "margin"]
    moves: int
    """How many moves the solver has."""
    target: int
    """What the line must be worth, as `Prover` counts it."""
    amount: int = 0
    """The pieces to `gain`, or the points of a winning `margin`."""
