"""Lines of play: what they take and lose, and the best or likeliest to show."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from candlebre.ai.search import exact
from candlebre.ai.search.alpha_beta import Rated, Search, deepen
from candlebre.ai.search.exact import Prover
from candlebre.ai.strategy import INFINITY, AnyStrategy
from candlebre.ai.work import Meter, Work
from candlebre.core.match import Match

_EXCHANGE_DEPTH = 4
_WIDTH = 3
"""The captures that are tried for each move of depth that is left."""
_WORK_FOR_A_MOVE, _DEPTH = 12_000, 4
"""The search for each move of a `likely_line`."""


class Takings(NamedTuple):
    taken: int = 0
    """The pieces that the other side loses."""
    lost: int = 0


class Exchange(NamedTuple):
    gain: int = 0
    """For the side that starts it, by `Strategy.piece_worth`."""
    moves: tuple[Any, ...] = ()


def takings(strategy: AnyStrategy, position: Any, moves: Sequence[Any]) -> Takings:
    """What a line does for the side that starts it. Laying a card is no gain."""
    side, losses = position.turn, [0, 0]
    for move in moves:
        after = strategy.game.apply(position, move)
        old, new = strategy.tally(position), strategy.tally(after)
        for each in (0, 1):
            losses[each] += max(old[each] - new[each], 0)
        position = after
    return Takings(losses[1 - side], losses[side])


def gain(strategy: AnyStrategy, position: Any, moves: Sequence[Any]) -> int:
    """The `takings` of a line, as one number."""
    taken, lost = takings(strategy, position, moves)
    worth, side = strategy.piece_worth, int(position.turn)
    return taken * worth[1 - side] - lost * worth[side]


def best_exchange(strategy: AnyStrategy, position: Any, depth: int = _EXCHANGE_DEPTH) -> Exchange:
    """The captures that pay the side to move best, if both sides stop when it suits them."""
    best = Exchange()
    if not depth or strategy.game.outcome(position):
        return best
    # Where every move lays a card, a strategy lists no captures apart from its other moves.
    fixed_length = strategy.moves_left(position) is not None
    moves = strategy.candidates(position) if fixed_length else strategy.captures(position)
    if depth == _EXCHANGE_DEPTH and not fixed_length:
        moves = _every_way(strategy, position, moves)
    gains = {move: gain(strategy, position, [move]) for move in moves}
    for move in sorted(gains, key=lambda move: -gains[move])[: _WIDTH * depth]:
        if gains[move] <= best.gain:
            break
        after = strategy.game.apply(position, move)
        rest = best_exchange(strategy, after, depth - 1)
        total = gains[move] + (rest.gain if after.turn == position.turn else -rest.gain)
        if total > best.gain:
            best = Exchange(total, (move, *rest.moves))
    return best


def with_captures(strategy: AnyStrategy, position: Any, moves: Sequence[Any]) -> list[Any]:
    """A line, and the captures that then follow."""
    for move in moves:
        position = strategy.game.apply(position, move)
    return [*moves, *best_exchange(strategy, position).moves]


def _every_way(strategy: AnyStrategy, position: Any, captures: Sequence[Any]) -> list[Any]:
    """A strategy lists one way to turn a card, but another may be safer from the reply."""
    game = strategy.game
    steps = {game.gesture(position, move)[:2] for move in captures}
    moves = game.moves(position) if steps else ()
    return [move for move in moves if game.gesture(position, move)[:2] in steps]


def after(match: Match, *moves: Any) -> Match:
    """A separate match that has gone on by these moves, which are in the game's own form."""
    later = match.copy()
    for move in moves:
        later.play(match.game.write_move(move))
    return later


def likeliest_first(strategy: AnyStrategy, match: Match) -> Work[list[Any]]:
    search = Search(strategy, match, Meter(), impartial=True)
    scores = {}
    for move in strategy.proof_moves(match.position):
        scores[move] = yield from search.score(move, 1)
    return sorted(scores, key=lambda move: -scores[move])


def move_that_reaches(prover: Prover, match: Match, moves: int, target: int) -> Work[Any]:
    """A move by which the prover's side is sure of the target, or None."""
    for move in (yield from likeliest_first(prover.strategy, match)):
        if (yield from prover.after(match.position, move, moves, target)) >= target:
            return move
    return None


def best_defence(prover: Prover, match: Match, moves: int, target: int) -> Work[Any]:
    """The reply that leaves the prover's side the least: the slowest win, or the smallest gain."""
    replies = yield from likeliest_first(prover.strategy, match)
    least = target
    while least < INFINITY:
        floors = []
        for reply in replies:
            worth = yield from prover.after(match.position, reply, moves, least + 1)
            if worth <= least:
                return reply
            floors.append(worth)
        least = min(floors)
    return replies[0]


def proved_line(prover: Prover, match: Match, moves: int, target: int) -> Work[list[Any]]:
    """How the prover's side reaches a target that it is sure of, against the best defence."""
    line = []
    while not match.result:
        if match.position.turn != prover.side:
            move = yield from best_defence(prover, match, moves, target)
        elif moves:
            move = yield from move_that_reaches(prover, match, moves, target)
            moves -= 1
        else:
            break
        line.append(move)
        match = after(match, move)
    return line


def perfect_move(strategy: AnyStrategy, position: Any, moves: list[Any]) -> Work[Rated]:
    """The best of these moves, with its exact score, near the end of a game of fixed length."""
    return (yield from exact.solve(strategy, position, [Rated(m) for m in moves], Meter()))


def perfect_ending(strategy: AnyStrategy, position: Any) -> Work[list[Any]]:
    """The rest of a game of fixed length, with best play by both sides."""
    line = []
    while not strategy.game.outcome(position):
        best = yield from perfect_move(strategy, position, list(strategy.proof_moves(position)))
        line.append(best.move)
        position = strategy.game.apply(position, best.move)
    return line


def likely_line(strategy: AnyStrategy, match: Match, length: int) -> Work[list[Any]]:
    """The next moves, each by a short search."""
    line: list[Any] = []
    while len(line) < length and not match.result:
        search = Search(strategy, match, Meter(_WORK_FOR_A_MOVE), impartial=True)
        moves = [Rated(move) for move in strategy.candidates(match.position)]
        line.append((yield from deepen(search, moves, _DEPTH))[0].move)
        match = after(match, line[-1])
    return line
