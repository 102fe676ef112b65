"""Puzzles: loading them, and answering a solver's moves by exhaustive search."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from candlebre.ai.coach import lines
from candlebre.ai.findings import Goal, Theme
from candlebre.ai.search.exact import Prover
from candlebre.ai.strategy import AnyStrategy
from candlebre.ai.work import Meter, Work
from candlebre.core.errors import IllegalMove
from candlebre.core.match import Match

GRADE_COUNT = 4


class Puzzle(NamedTuple):
    id: str
    """Saved progress refers to the id, so it never changes."""
    record: str
    """A position with no moves played, and the solver to move."""
    grade: int
    """From 0, the easiest, to `GRADE_COUNT - 1`."""
    goal: Goal
    theme: Theme


class Answer(NamedTuple):
    state: Literal["solved", "wrong", "continue"]
    line: tuple[str, ...] = ()
    """The best defence. After a wrong move, the moves that show why it fails."""


@cache
def load(folder: Path) -> tuple[Puzzle, ...]:
    """The puzzles in a game's folder, easiest first. A game need not have any."""
    file = folder / "puzzles.json"
    rows = json.loads(file.read_bytes() or "[]") if file.exists() else []
    return tuple(
        Puzzle(row["id"], row["record"], row["grade"], Goal(**row["goal"]), row["theme"])
        for row in rows
    )


def answer(puzzle: Puzzle, match: Match, strategy: AnyStrategy) -> Work[Answer]:
    """Check the solver's last move. Every move that still reaches the goal is right."""
    prover, moves = _prover(puzzle, match, strategy)
    position, target, write = match.position, puzzle.goal.target, match.game.write_move
    if moves < 0:
        return Answer("wrong")
    if (yield from prover.bound(position, moves, target)) < target:
        line = yield from _refutation(puzzle.goal, prover, match, moves)
        return Answer("wrong", tuple(map(write, line)))
    if match.result or position.turn == prover.side:
        return Answer("continue" if moves and not match.result else "solved")
    reply = yield from lines.best_defence(prover, match, moves, target)
    goes_on = moves and not match.preview(reply).outcome
    return Answer("continue" if goes_on else "solved", (write(reply),))


def solution(puzzle: Puzzle, match: Match, strategy: AnyStrategy) -> Work[str]:
    """A next move that reaches the goal."""
    prover, moves = _prover(puzzle, match, strategy)
    if moves > 0 and match.position.turn == prover.side and not match.result:
        move = yield from lines.move_that_reaches(prover, match, moves, puzzle.goal.target)
        if move is not None:
            return match.game.write_move(move)
    raise IllegalMove("No move reaches the puzzle's goal from here.")


def _refutation(goal: Goal, prover: Prover, match: Match, moves: int) -> Work[list[Any]]:
    """The reply to a wrong move. Where the harm comes later, the line goes on until it is plain."""
    strategy, line = prover.strategy, []
    if strategy.moves_left(match.position) is not None:
        return (yield from lines.perfect_ending(strategy, match.position))
    while not match.result:
        tries = yield from lines.likeliest_first(strategy, match)
        move = tries[0]
        if match.position.turn != prover.side:
            for move in tries:
                worth = yield from prover.after(match.position, move, moves, goal.target)
                if worth < goal.target:
                    break
        elif moves and goal.kind == "defend":
            moves -= 1
        else:
            break
        line.append(move)
        match = lines.after(match, move)
    return line


def _prover(puzzle: Puzzle, match: Match, strategy: AnyStrategy) -> tuple[Prover, int]:
    """A prover for the solver's side, and the moves that the solver has left."""
    side = match.game.start.turn
    made = sum(ply.position.turn == side for ply in match.plies[:-1])
    return Prover(strategy, side, Meter()), puzzle.goal.moves - made
