"""A side's game in brief, from the verdicts on its moves."""

from collections.abc import Mapping
from typing import NamedTuple

from candlebre.ai.coach.verdict import Verdict

MOMENTS = 3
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
    """`verdicts` are those on the side's own moves, by their numbers."""
    judged = {number: verdict for number, verdict in verdicts.items() if verdict.best}
    marks = [verdict.mark for verdict in judged.values()]
    accuracy = None
    if judged:
        accuracy = round(100 * sum(map(_score, judged.values())) / len(judged))
    unmarked = [number for number in judged if not judged[number].mark]
    moments = _moments(judged, has_lost)
    best = max(
        (number for number in unmarked if number not in moments),
        key=lambda number: (*_merit(judged[number]), number),
        default=None,
    )
    return Summary(accuracy, marks.count("mistake"), marks.count("blunder"), best, moments)


def _score(verdict: Verdict) -> float:
    ceiling = {"": 1.0, "mistake": 0.5, "blunder": 0.0}[verdict.mark]
    return max(min(1 - verdict.gap / _WORTHLESS, ceiling), 0.0)


def _merit(verdict: Verdict) -> tuple[int, int, int]:
    kind = verdict.reason.kind
    return -verdict.gap, _MERITS.index(kind) if kind in _MERITS else -1, verdict.reason.taken


def _moments(judged: Mapping[int, Verdict], has_lost: bool) -> tuple[int, ...]:
    def cost(number: int) -> tuple[float, int, int]:
        return judged[number].loss, judged[number].gap, number

    marked = sorted((n for n in judged if judged[n].mark), key=cost, reverse=True)
    if has_lost and not marked:
        # A loser who made no plain mistake still has a weakest move to learn from.
        weak = [number for number in judged if judged[number].gap]
        return (max(weak, key=cost),) if weak else ()
    fatal = [n for n in marked if (flaw := judged[n].flaw) and flaw.loses_game]
    if has_lost and fatal:
        marked = list(dict.fromkeys((max(fatal), *marked)))
    return tuple(sorted(marked[:MOMENTS]))
