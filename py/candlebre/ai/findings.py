"""What the coach finds, as data: reasons, puzzles' goals, and the verdicts of a review."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from candlebre.core.game import Outcome
from candlebre.core.match import Match

EDITION = 4
"""Raise this when the review or these forms change, so that stored verdicts are made again."""
MOMENTS = 3
"""The most moves of one side that a summary picks out."""
HOPEFUL = 0.15
"""With less chance than this, a game is as good as lost."""
_WORTHLESS = 200
"""A move with this gap, about two pieces, scores nothing for accuracy."""
_FEWEST_FOR_ACCURACY = 3
_GOOD_ENOUGH = 50
"""A try within this gap of the best, about half a piece, is a better move."""
_MERITS = (
    "threatens",
    "defends",
    "threatens-win",
    "trades",
    "takes",
    "wins-ending",
    "wins",
    "stops-win",
    "too-late",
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
    "poor-swap",
    "allows-attack",
    "misses-capture",
    "misses-attack",
    "weakens",
]
Mark = Literal["", "mistake", "blunder"]
Ending = Literal["", "lost", "drawn"]


class Proof(NamedTuple):
    """The result of best play from a position."""

    winner: int | None
    """A side's index, or None for a draw."""
    moves: int = 0
    """The most moves that the winner still needs. In a game of fixed length it is 0."""

    def points(self, side: int) -> float:
        return 0.5 if self.winner is None else float(self.winner == side)


def proof_of(match: Match, outcome: Outcome) -> Proof:
    return Proof(None if outcome.winner is None else match.game.sides.index(outcome.winner))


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
    ending: Ending = ""
    """What best play now leads to, where that is known and the better move does better."""

    @property
    def loses_game(self) -> bool:
        return self.kind in ("loses", "allows-win", "allows-forced-win") or self.ending == "lost"

    @property
    def family(self) -> str:
        """The kind of mistake that a player's statistics count. The log stores these words."""
        if self.loses_game or self.ending:
            return "lets-in"
        if self.kind in ("misses-win", "misses-forced-win", "draws"):
            return "misses-win"
        if self.kind in ("loses-fight", "bad-swap", "poor-swap"):
            return "bad-fight"
        return "leaves-open" if self.lost else "misses-capture"

    @property
    def costs_pieces(self) -> bool:
        return self.lost > 0


class Verdict(NamedTuple):
    chance: float
    """The first side's expected result before the move. Only a proof makes it 0 or 1."""
    best: str = ""
    """The best move, which may be the one played. Empty if no choice could matter."""
    reason: Reason = Reason("best")
    """Why `best` is good."""
    loss: float = 0.0
    """How much of the mover's chance the move threw away."""
    gap: int = 0
    """The loss in log-odds, times 100. A piece is worth about 100."""
    mark: Mark = ""
    flaw: Flaw | None = None
    """What was wrong with the move. Every marked move has a flaw."""
    proof: Proof | None = None
    """What is proved of the position before the move."""

    @classmethod
    def from_json(cls, value: Sequence[Any]) -> "Verdict":
        chance, best, reason, loss, gap, mark, flaw, proof = value
        if flaw:
            flaw = Flaw(*flaw)._replace(line=tuple(flaw[1]))
        proof = proof and Proof(*proof)
        return cls(chance, best, Reason.from_json(reason), loss, gap, mark, flaw, proof)

    def mends(self, played: "Verdict") -> bool:
        """Whether this move, tried in place of one that was played, is free of that one's flaw."""
        old, new = played.flaw or Flaw("weakens"), self.flaw
        if not self.best or (new and new.loses_game):
            return False
        if new is None or old.loses_game:
            return old.kind != "weakens" or bool(old.ending) or self.gap < played.gap
        if old.ending or new.ending or new.costs_pieces:
            return False
        if old.costs_pieces or old.kind == "draws":
            return new.kind != "draws"
        return new.kind == "weakens" and self.gap < min(played.gap, _GOOD_ENOUGH)


class Line(NamedTuple):
    chance: float
    """The first side's expected result. Only a proof makes it 0 or 1."""
    moves: tuple[str, ...]
    proof: Proof | None = None


class Summary(NamedTuple):
    accuracy: int | None
    """Out of 100, or None if the side had too few real choices."""
    mistakes: int
    blunders: int
    best: int | None
    """The number of its best move."""
    moments: tuple[int, ...]
    """The numbers of the moves that cost it most, the costliest first."""
    turning: int | None = None
    """For a loser, the last move that let in a proved loss."""
    lost_from: int | None = None
    """For a loser, the first of their closing moves, none of which could have saved the game."""


def summarise(verdicts: Mapping[int, Verdict], side: int, has_lost: bool) -> Summary:
    """Sum up one side's play from the verdicts on its own moves, by their numbers."""
    reviewed = {number: verdict for number, verdict in verdicts.items() if verdict.best}
    marks = [verdict.mark for verdict in reviewed.values()]
    accuracy = None
    if len(reviewed) >= _FEWEST_FOR_ACCURACY:
        accuracy = round(100 * sum(map(_score, reviewed.values())) / len(reviewed))
    turning, lost_from = _how_it_was_lost(verdicts, side) if has_lost else (None, None)
    moments = _moments(reviewed, has_lost, turning)
    # A move that held out in a game as good as lost is nothing to be proud of.
    hopeful = [n for n, each in reviewed.items() if chance_for(side, each.chance) >= HOPEFUL]
    best = max(
        (n for n in hopeful if not reviewed[n].flaw and not reviewed[n].gap and n not in moments),
        key=lambda number: (*_merit(reviewed[number]), number),
        default=None,
    )
    mistakes, blunders = marks.count("mistake"), marks.count("blunder")
    return Summary(accuracy, mistakes, blunders, best, moments, turning, lost_from)


def chance_for(side: int, chance: float) -> float:
    """A side's expected result, given the first side's. The reverse is the same sum."""
    return round(1 - chance if side else chance, 3)


def _how_it_was_lost(verdicts: Mapping[int, Verdict], side: int) -> tuple[int | None, int | None]:
    lost_from = None
    for number in sorted(verdicts, reverse=True):
        proof, flaw = verdicts[number].proof, verdicts[number].flaw
        if proof is None or proof.points(side):
            return number if flaw and flaw.loses_game else None, lost_from
        lost_from = number
    return None, lost_from


def _score(verdict: Verdict) -> float:
    ceiling = {"": 1.0, "mistake": 0.5, "blunder": 0.0}[verdict.mark]
    return max(min(1 - verdict.gap / _WORTHLESS, ceiling), 0.0)


def _merit(verdict: Verdict) -> tuple[int, int]:
    kind = verdict.reason.kind
    return _MERITS.index(kind) if kind in _MERITS else -1, verdict.reason.taken


def _moments(
    reviewed: Mapping[int, Verdict], has_lost: bool, turning: int | None
) -> tuple[int, ...]:
    def cost(number: int) -> tuple[float, int, int]:
        return reviewed[number].loss, reviewed[number].gap, number

    marked = [number for number in reviewed if reviewed[number].mark]
    if has_lost and not marked:
        # A loser who made no plain mistake still has a weakest move to learn from.
        weak = [number for number in reviewed if reviewed[number].gap]
        return (max(weak, key=cost),) if weak else ()
    chosen = sorted(marked, key=lambda number: (number == turning, cost(number)))[-MOMENTS:]
    return tuple(sorted(chosen, key=cost, reverse=True))
