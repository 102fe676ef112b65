"""Lines of play to show: the best for both sides by proof, or the likeliest by search."""

from typing import Any

from candlebre.ai.search import endgame
from candlebre.ai.search.alpha_beta import Search
from candlebre.ai.search.deepening import Rated, deepen
from candlebre.ai.search.proof import Prover
from candlebre.ai.strategy import INFINITY, AnyStrategy
from candlebre.ai.work import Meter, Work
from candlebre.core.match import Match

_WORK_FOR_A_MOVE, _DEPTH = 12_000, 4


def after(match: Match, *moves: Any) -> Match:
    """A separate match that has gone on by these moves, which are in the game's own form."""
    later = match.until(len(match.plies) - 1)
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
    return (yield from endgame.solve(strategy, position, [Rated(m) for m in moves], Meter()))


def perfect_ending(strategy: AnyStrategy, position: Any) -> Work[list[Any]]:
    """The rest of such a game, with best play by both sides."""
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
