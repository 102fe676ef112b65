"""What a review finds out about a move, as data. `wording.review` makes the sentences."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from candlebre.ai.reasons import Reason

EDITION = 3
"""Raise it when the review or these forms change, so that stored verdicts are worked out again."""

FlawKind = Literal[
    "loses",
    "allows-win",
    "allows-forced-win",
    "misses-win",
    "misses-forced-win",
    "draws",
    "loses-fight",
    "leaves-open",
    "bad-swap",
    "allows-attack",
    "misses-capture",
    "misses-attack",
    "weakens",
]
Mark = Literal["", "mistake", "blunder"]


class Flaw(NamedTuple):
    """What was wrong with a move. Every part is checked against the rules."""

    kind: FlawKind
    line: tuple[str, ...] = ()
    """The moves that it allowed, to be played after it."""
    lost: int = 0
    taken: int = 0
    """For a flaw that `misses` something, what the better move takes."""
    moves: int = 0
    """The length of a forced win."""
    ending: Literal["", "lost", "drawn"] = ""
    """What best play now leads to, where that is known and the better move does better."""

    @property
    def loses_game(self) -> bool:
        return self.kind in ("loses", "allows-win", "allows-forced-win") or self.ending == "lost"


class Verdict(NamedTuple):
    chance: float
    """The first side's expected result before the move, from 0 to 1."""
    best: str = ""
    """It is the move itself unless another is better, and empty where there was no real choice."""
    reason: Reason = Reason("best")
    """Why `best` is good."""
    loss: float = 0.0
    """How much of the mover's chance the move threw away."""
    gap: int = 0
    """The same in log-odds, times 100. A piece is worth about 100."""
    mark: Mark = ""
    flaw: Flaw | None = None
    """Every marked move has one."""

    @classmethod
    def from_json(cls, value: Sequence[Any]) -> "Verdict":
        chance, best, reason, loss, gap, mark, flaw = value
        if flaw:
            flaw = Flaw(*flaw)._replace(line=tuple(flaw[1]))
        return cls(chance, best, Reason.from_json(reason), loss, gap, mark, flaw)
