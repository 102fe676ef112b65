"""Puzzles: loading them, and answering a solver's moves by exhaustive search."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from candlebre.ai.coach.goals import Goal
from candlebre.ai.search.alpha_beta import Search
from candlebre.ai.search.proof import Prover
from candlebre.ai.strategy import INFINITY, AnyStrategy
from candlebre.ai.work import Meter, Work
from candlebre.core.errors import IllegalMove
from candlebre.core.match import Match

GRADE_COUNT = 4


class Puzzle(NamedTuple):
    id: str
    """Saved progress refers to it, so it never changes."""
    record: str
    """A position with no moves played, and the solver to move."""
    grade: int
    """From 0, the easiest, to `GRADE_COUNT - 1`."""
    goal: Goal


class Answer(NamedTuple):
    state: Literal["solved", "wrong", "continue"]
    reply: str
    """The best defence, or a refutation. A solved puzzle has one only if it ends the game."""


@cache
def load(folder: Path) -> tuple[Puzzle, ...]:
    """The puzzles in a game's folder, easiest first. A game need not have any."""
    file = folder / "puzzles.json"
    text = file.read_text(encoding="utf-8") if file.exists() else ""
    return tuple(
        Puzzle(row["id"], row["record"], row["grade"], Goal(**row["goal"]))
        for row in json.loads(text or "[]")
    )


def answer(puzzle: Puzzle, match: Match, strategy: AnyStrategy) -> Work[Answer]:
    """Judge the solver's last move. Every move that still reaches the goal is right."""
    prover, moves = _prover(puzzle, match, strategy)
    position, target = match.position, puzzle.goal.target
    right = moves >= 0 and (yield from prover.bound(position, moves, target)) >= target
    if right and (match.result or not moves):
        return Answer("solved", "")
    if match.result or moves < 0 or position.turn == prover.side:
        return Answer("continue" if right else "wrong", "")
    replies = yield from _likeliest_first(strategy, match)
    if right:
        reply = yield from _best_defence(prover, position, replies, moves, target)
        last = match.game.outcome(match.game.apply(position, reply)) is not None
        return Answer("solved" if last else "continue", match.game.write_move(reply))
    for reply in replies:
        if (yield from prover.after(position, reply, moves, target)) < target:
            return Answer("wrong", match.game.write_move(reply))
    return Answer("wrong", "")


def solution(puzzle: Puzzle, match: Match, strategy: AnyStrategy) -> Work[str]:
    """A next move that reaches the goal."""
    prover, moves = _prover(puzzle, match, strategy)
    position, target = match.position, puzzle.goal.target
    if moves > 0 and position.turn == prover.side and not match.result:
        for move in (yield from _likeliest_first(strategy, match)):
            if (yield from prover.after(position, move, moves, target)) >= target:
                return match.game.write_move(move)
    raise IllegalMove("No move reaches the puzzle's goal from here.")


def _prover(puzzle: Puzzle, match: Match, strategy: AnyStrategy) -> tuple[Prover, int]:
    """A prover for the solver's side, and the moves that the solver has left."""
    side = match.game.start.turn
    made = sum(ply.position.turn == side for ply in match.plies[:-1])
    return Prover(strategy, side, Meter()), puzzle.goal.moves - made


def _likeliest_first(strategy: AnyStrategy, match: Match) -> Work[list[Any]]:
    search = Search(strategy, match, Meter(), impartial=True)
    scores = {}
    for move in strategy.proof_moves(match.position):
        scores[move] = yield from search.score(move, 1)
    return sorted(scores, key=lambda move: -scores[move])


def _best_defence(
    prover: Prover, position: Any, replies: list[Any], moves: int, target: int
) -> Work[Any]:
    """The reply that leaves the solver the least: the slowest win, or the smallest gain."""
    least = target
    while least < INFINITY:
        floors = []
        for reply in replies:
            worth = yield from prover.after(position, reply, moves, least + 1)
            if worth <= least:
                return reply
            floors.append(worth)
        least = min(floors)
    return replies[0]
