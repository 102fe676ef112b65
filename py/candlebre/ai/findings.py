"""What the coach finds, as data: reasons, puzzles' goals, and the verdicts of a review."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

EDITION = 3
"""Raise this when the review or these forms change, so that stored verdicts are made again."""
MOMENTS = 3
"""The most moves of one side that a summary picks out."""
_WORTHLESS = 200
"""A move with this gap, about two pieces, scores nothing for accuracy."""
_MERITS = (
    "threatens",
    "defends",
    "threatens-win",
    "trades",
    "takes",
    "wins-ending",
    "wins",
    "stops-win",
    "takes-safely",
    "forces-win",
)
"""Reasons for a move, with the most admirable last."""


class Reason(NamedTuple):
    """A true statement about a move. Each kind fills in only the fields that it needs."""

    kind: str
    """Such as "takes" or "defends". A game's `Strategy.purpose` may add kinds of its own."""
    taken: int = 0
    """The pieces that the other side loses."""
    lost: int = 0
    """The pieces that the mover loses."""
    moves: int = 0
    """The length of a forced win."""
    cells: tuple[str, ...] = ()
    """The pieces that it is about, which the board marks with stars."""
    numbers: tuple[int, ...] = ()
    """Some of the numbers on the card that is played."""

    @classmethod
    def from_json(cls, value: Sequence[Any]) -> "Reason":
        """Rebuild a reason that has been through JSON, which turns tuples into lists."""
        reason = cls(*value)
        return reason._replace(cells=tuple(reason.cells), numbers=tuple(reason.numbers))


class Hint(NamedTuple):
    move: str
    reason: Reason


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
    """The best move, which may be the one played. Empty where there was no real choice."""
    reason: Reason = Reason("best")
    """Why `best` is good."""
    loss: float = 0.0
    """How much of the mover's chance the move threw away."""
    gap: int = 0
    """The loss in log-odds, times 100. A piece is worth about 100."""
    mark: Mark = ""
    flaw: Flaw | None = None
    """What was wrong with the move. Every marked move has a flaw."""

    @classmethod
    def from_json(cls, value: Sequence[Any]) -> "Verdict":
        chance, best, reason, loss, gap, mark, flaw = value
        if flaw:
            flaw = Flaw(*flaw)._replace(line=tuple(flaw[1]))
        return cls(chance, best, Reason.from_json(reason), loss, gap, mark, flaw)


class Summary(NamedTuple):
    accuracy: int | None
    """Out of 100, or None if the side never had a real choice."""
    mistakes: int
    blunders: int
    best: int | None
    """The number of its best move."""
    moments: tuple[int, ...]
    """The numbers of the moves that cost it most, in order of play."""


def summarise(verdicts: Mapping[int, Verdict], has_lost: bool) -> Summary:
    """Sum up one side's play from the verdicts on its own moves, by their numbers."""
    reviewed = {number: verdict for number, verdict in verdicts.items() if verdict.best}
    marks = [verdict.mark for verdict in reviewed.values()]
    accuracy = None
    if reviewed:
        accuracy = round(100 * sum(map(_score, reviewed.values())) / len(reviewed))
    unmarked = [number for number in reviewed if not reviewed[number].mark]
    moments = _moments(reviewed, has_lost)
    best = max(
        (number for number in unmarked if number not in moments),
        key=lambda number: (*_merit(reviewed[number]), number),
        default=None,
    )
    return Summary(accuracy, marks.count("mistake"), marks.count("blunder"), best, moments)


def _score(verdict: Verdict) -> float:
    ceiling = {"": 1.0, "mistake": 0.5, "blunder": 0.0}[verdict.mark]
    return max(min(1 - verdict.gap / _WORTHLESS, ceiling), 0.0)


def _merit(verdict: Verdict) -> tuple[int, int, int]:
    kind = verdict.reason.kind
    return -verdict.gap, _MERITS.index(kind) if kind in _MERITS else -1, verdict.reason.taken


def _moments(reviewed: Mapping[int, Verdict], has_lost: bool) -> tuple[int, ...]:
    def cost(number: int) -> tuple[float, int, int]:
        return reviewed[number].loss, reviewed[number].gap, number

    marked = sorted((n for n in reviewed if reviewed[n].mark), key=cost, reverse=True)
    if has_lost and not marked:
        # A loser who made no plain mistake still has a weakest move to learn from.
        weak = [number for number in reviewed if reviewed[number].gap]
        return (max(weak, key=cost),) if weak else ()
    fatal = [n for n in marked if (flaw := reviewed[n].flaw) and flaw.loses_game]
    if has_lost and fatal:
        marked = list(dict.fromkeys((max(fatal), *marked)))
    return tuple(sorted(marked[:MOMENTS]))
