"""Selective alpha-beta search, with iterative deepening and a transposition table."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from candlebre.ai.strategy import DECIDED, INFINITY, ODDS, WIN, AnyStrategy, Memo
from candlebre.ai.work import Meter, OutOfWork, Work
from candlebre.core.match import QUIET_LIMIT, REPETITION_LIMIT, Match

V = TypeVar("V")

GENERATION = 20_000
CAPTURE_DEPTH = 5
CONTEMPT = 30
"""How much worse than an even game a playing computer finds a draw."""

_ENDLESS_THREATS = -4
"""Threats that still answer each other at this depth may go on for ever, so they score a draw."""

_UNREDUCED = 3
"""The moves that are searched to full depth before late-move reductions start."""
_REDUCED_ONCE = 10
"""Moves later than this are reduced further."""

_EXTENDED = 8
"""Threats are extended only within this many moves of the root."""

_ROOT_UNREDUCED = 4
_ROOT_REDUCED_ONCE = 16
_FINALISTS = 3
_ONE_SIDED = 4 * ODDS
_ENOUGH_IF_ONE_SIDED = 80_000
"""Nobody wants to wait for the moves of a game that is all but over."""

Entry = tuple[int, int, int, Any]
"""Depth, lower bound, upper bound and best move."""


class Table(Generic[V]):
    """A transposition table of two generations. The older goes when the younger is full."""

    __slots__ = ("_old", "_size", "_young")

    def __init__(self, size: int = GENERATION) -> None:
        self._size = size
        self._young: dict[Hashable, V] = {}
        self._old: dict[Hashable, V] = {}

    def __len__(self) -> int:
        return len(self._young) + len(self._old)

    def get(self, key: Hashable) -> V | None:
        entry = self._young.get(key)
        return self._old.get(key) if entry is None and self._old else entry

    def put(self, key: Hashable, entry: V) -> None:
        if len(self._young) >= self._size:
            self._old, self._young = self._young, {}
        self._young[key] = entry


class Search:
    """Searches from the last position of a match.

    A player avoids draws and any repeat of a position. An `impartial` search does not.
    """

    def __init__(
        self,
        strategy: AnyStrategy,
        match: Match,
        meter: Meter,
        impartial: bool = False,
        table_size: int = GENERATION,
    ) -> None:
        self.strategy, self.meter = strategy, meter
        self.root = match.position
        self._apply = strategy.game.apply
        # Each round of deepening meets the last one's positions again.
        self._scores = Memo(strategy.evaluate, table_size // 2)
        self.table: Table[Entry] = Table(table_size)
        self._refutations: dict[int, Any] = {}
        quiet = match.plies[-1].quiet
        visits = Counter(ply.position for ply in match.plies[-quiet - 1 :])
        enough = REPETITION_LIMIT - 1 if impartial else 1
        self._drawn = {position for position, count in visits.items() if count >= enough}
        self._stalls_at = QUIET_LIMIT - quiet
        self._tally = strategy.tally(self.root)
        self._contempt = 0 if impartial else CONTEMPT

    def score(
        self,
        move: Any,
        depth: int,
        alpha: int = -INFINITY,
        beta: int = INFINITY,
    ) -> Work[int]:
        """The score of a move from the root. Outside the window, it is only a bound."""
        if self.meter.spent >= self.meter.due:
            yield from self.meter.pause()
        return (yield from self._after(self.root, move, depth - 1, alpha, beta, 1))

    def static_score(self, move: Any) -> int:
        """The score of a move from the root, with no reply considered."""
        child = self._apply(self.root, move)
        score = self._quiescence(child, -INFINITY, INFINITY, 1, 0)
        return score if child.turn == self.root.turn else -score

    def _after(
        self, position: Any, move: Any, depth: int, alpha: int, beta: int, ply: int
    ) -> Work[int]:
        """The score of a move, for the side that makes it."""
        child = self._apply(position, move)
        if child in self._drawn or (ply >= self._stalls_at and self._stalled(child)):
            self.meter.spent += self.strategy.proof_cost
            return -self._contempt if position.turn == self.root.turn else self._contempt
        if child.turn == position.turn:
            if depth <= 0:
                return self._quiescence(child, alpha, beta, ply, CAPTURE_DEPTH)
            return (yield from self._negamax(child, depth, alpha, beta, ply))
        if depth <= 0:
            return -self._quiescence(child, -beta, -alpha, ply, CAPTURE_DEPTH)
        return -(yield from self._negamax(child, depth, -beta, -alpha, ply))

    def _stalled(self, position: Any) -> bool:
        """Whether the game goes on, with nothing captured since the root."""
        strategy = self.strategy
        return strategy.tally(position) == self._tally and strategy.ending(position) is None

    def _negamax(self, position: Any, depth: int, alpha: int, beta: int, ply: int) -> Work[int]:
        """The score of a position, for the side to move. `ply` counts the moves from the root."""
        strategy, meter = self.strategy, self.meter
        meter.spent += strategy.visit_cost
        known = strategy.ending(position)
        if known is None:
            known = strategy.exact_ending(position)
        if known is not None:
            return _from_root(known, ply)

        if strategy.extends_threats and ply < _EXTENDED and self._scores[position] < -DECIDED:
            depth += 1

        table_move = None
        if entry := self.table.get(position):
            searched, low, high, table_move = entry
            if searched >= depth:
                low, high = _from_root(low, ply), _from_root(high, ply)
                if low >= beta or low == high:
                    return low
                if high <= alpha:
                    return high

        # Futility pruning: near the leaves, a quiet move cannot reach a distant window.
        if depth <= 2 and beta - alpha == 1 and -DECIDED < beta < DECIDED:
            static = self._scores[position]
            if beta + strategy.futility_margin * depth <= static < DECIDED:
                return static - strategy.futility_margin * depth
            if depth == 1 and -DECIDED < static <= alpha - strategy.futility_margin:
                quiet = self._quiescence(position, alpha, beta, ply, CAPTURE_DEPTH)
                return max(quiet, static + strategy.futility_margin)

        best, floor, width = -INFINITY, alpha, strategy.width * (depth + 1) // 2
        self._drawn.add(position)
        try:
            for tried, move in enumerate(self._ordered(position, table_move, ply)):
                if tried >= width and best > -DECIDED:
                    break
                if meter.spent >= meter.due:
                    yield from meter.pause()
                # Reduced and null-window searches come first, to reject most moves cheaply.
                score = alpha + 1
                if tried >= _UNREDUCED and depth >= 2 and best > -DECIDED:
                    reduced = depth - (3 if tried >= _REDUCED_ONCE and depth > 3 else 2)
                    score = yield from self._after(
                        position, move, reduced, alpha, alpha + 1, ply + 1
                    )
                if score > alpha and tried and depth >= 2 and beta - alpha > 1:
                    score = yield from self._after(
                        position, move, depth - 1, alpha, alpha + 1, ply + 1
                    )
                if score > alpha:
                    score = yield from self._after(position, move, depth - 1, alpha, beta, ply + 1)
                if score > best:
                    best = score
                    if score > alpha:
                        alpha, table_move = score, move
                        if score >= beta:
                            self._refutations[ply] = move
                            break
        finally:
            self._drawn.discard(position)
        stored = _from_root(best, -ply)
        low = stored if best > floor else -INFINITY
        high = stored if best < beta else INFINITY
        self.table.put(position, (depth, low, high, table_move))
        return best

    def _ordered(self, position: Any, table_move: Any, ply: int) -> Iterator[Any]:
        """Moves, best first. The table's move often cuts off, and then the rest are not listed."""
        if table_move is not None:
            yield table_move
        self.meter.spent += self.strategy.listing_cost
        moves = self.strategy.candidates(position)
        refutation = self._refutations.get(ply)
        if refutation in moves[2:]:
            moves = [moves[0], refutation, *(move for move in moves[1:] if move != refutation)]
        for move in moves:
            if move != table_move:
                yield move

    def _quiescence(self, position: Any, alpha: int, beta: int, ply: int, depth: int) -> int:
        """The score once the captures have been played out."""
        strategy = self.strategy
        self.meter.spent += strategy.visit_cost
        best = strategy.ending(position)
        if best is not None:
            return _from_root(best, ply)
        best = self._scores[position]
        fewest = 2
        if not -DECIDED < best < DECIDED:
            if depth <= _ENDLESS_THREATS and best < 0:
                return 0
            best, fewest = _from_root(best, ply), strategy.defence_width
        if best >= beta or (depth <= 0 and best > -DECIDED):
            return best
        for move in strategy.captures_gaining(position, alpha - best)[: max(depth - 1, fewest)]:
            child, floor = self._apply(position, move), max(alpha, best)
            if child.turn == position.turn:
                score = self._quiescence(child, floor, beta, ply + 1, depth - 1)
            else:
                score = -self._quiescence(child, -beta, -floor, ply + 1, depth - 1)
            if score > best:
                best = score
                if best >= beta:
                    break
        return best


def _from_root(score: int, ply: int) -> int:
    """Count a win for less, and a loss for more, the further off it is."""
    if score > DECIDED:
        return score - ply
    return score + ply if score < -DECIDED else score


class Rated(NamedTuple):
    move: Any
    score: int = 0
    bonus: int = 0
    """Noise and the like, which affect the choice but are no part of the score."""

    @property
    def total(self) -> int:
        """What moves are ranked by. A bonus never outweighs a quicker win."""
        return self.score + self.bonus if abs(self.score) < DECIDED else self.score


def deepen(search: Search, moves: Sequence[Rated], depth: int) -> Work[list[Rated]]:
    """Rank moves, best first. Only the first one's score is exact."""
    ranking = list(moves)
    with suppress(OutOfWork):
        for iteration in range(1, depth + 1):
            yield from _rank(search, ranking, iteration)
            if WIN - iteration <= abs(ranking[0].score) <= WIN:
                break
            if abs(ranking[0].score) > _ONE_SIDED and search.meter.spent > _ENOUGH_IF_ONE_SIDED:
                break
    return ranking


def _rank(search: Search, ranking: list[Rated], depth: int) -> Work[None]:
    """Reorder in place, so that a better move counts even if the work runs out before the rest."""
    for index, rated in enumerate(tuple(ranking)):
        move, best = rated.move, ranking[0].total
        if index == 0:
            alpha = -INFINITY
        elif abs(best) < DECIDED:
            alpha = best - rated.bonus
        else:
            alpha = best
        if depth == 1:
            alpha = max(alpha - 3 * ODDS, -INFINITY)  # Near misses need scores, to be ordered.
        score = alpha + 1
        if index >= _ROOT_UNREDUCED and depth > 2 and best > -DECIDED:
            reduced = depth - (2 if index >= _ROOT_REDUCED_ONCE and depth > 3 else 1)
            score = yield from search.score(move, reduced, alpha, alpha + 1)
        if index and depth > 1 and score > alpha:
            score = yield from search.score(move, depth, alpha, alpha + 1)
        if score > alpha:
            score = yield from search.score(move, depth, alpha)
        ranking[index] = rated._replace(score=score)
        if index and score > alpha and ranking[index].total > best:
            ranking.insert(0, ranking.pop(index))
    if depth <= 2:
        ranking[1:] = sorted(ranking[1:], key=lambda rated: -rated.total)


def deepen_together(
    searches: Sequence[Search], moves: Sequence[Rated], depth: int
) -> Work[list[Rated]]:
    """Rank moves by their mean over several possible deals, dropping the worst each round."""
    ranking = [rated._replace(score=1 - DECIDED) for rated in moves]  # Unsearched moves rank last.
    with suppress(OutOfWork):
        for index, rated in enumerate(moves):
            ranking[index] = yield from _averaged(searches[:1], rated, 1)
    ranking.sort(key=lambda rated: -rated.total)
    kept = min(len(ranking), 8 * len(searches))
    with suppress(OutOfWork):
        for iteration in range(1, depth + 1):
            scored = []
            for rated in ranking[:kept]:
                scored.append((yield from _averaged(searches, rated, iteration)))
            ranking[:kept] = sorted(scored, key=lambda rated: -rated.total)
            kept = max(kept // 2, _FINALISTS)
    return ranking


def _averaged(searches: Sequence[Search], rated: Rated, depth: int) -> Work[Rated]:
    # Scores are squashed so that one won deal cannot outweigh the rest.
    # Integer arithmetic gives the same result on every machine.
    limit, total = 4 * ODDS, 0
    for search in searches:
        score = yield from search.score(rated.move, depth)
        total += limit * score // (abs(score) + limit)
    mean = max(total // len(searches), 1 - limit)
    return rated._replace(score=limit * mean // (limit - abs(mean)))
