"""What a puzzle asks for and what it teaches, as data. `wording/` makes the sentences."""

from typing import Literal, NamedTuple

Theme = Literal[
    "finish",
    "free",
    "double",
    "chain",
    "fork",
    "trap",
    "one-two",
    "sacrifice",
    "patience",
    "defence",
]


class Goal(NamedTuple):
    kind: Literal["win", "gain", "defend", "draw", "margin"]
    moves: int
    """How many moves the solver has."""
    target: int
    """What the line must be worth, as `Prover` counts it."""
    amount: int = 0
    """The pieces to `gain`, or the points of a winning `margin`."""
