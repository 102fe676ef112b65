"""Does the computer's jobs, from a request in JSON to an answer in JSON."""

import json
from math import inf
from random import Random
from typing import assert_never, get_args

from candlebre import catalog
from candlebre.ai import player, selfplay
from candlebre.ai.coach import analysis, hint, puzzles, review
from candlebre.ai.findings import Proof
from candlebre.ai.levels import LEVELS, find_level
from candlebre.ai.work import Hurried, Work
from candlebre.core.match import InformationState, Match
from candlebre.play.coach_jobs import (
    DrawJob,
    HintJob,
    LinesJob,
    PuzzleAnswerJob,
    PuzzleSolutionJob,
    ReviewJob,
    SelfPlayJob,
    TryJob,
)
from candlebre.play.jobs import MoveJob

PATIENCE = 2.0
"""The seconds that a person will gladly wait for a move."""
LEAST_WORK = 2 * LEVELS[-2].work
"""However slow the device, the top level thinks for longer than the one below."""

AnyJob = (
    MoveJob
    | HintJob
    | ReviewJob
    | TryJob
    | LinesJob
    | DrawJob
    | PuzzleAnswerJob
    | PuzzleSolutionJob
    | SelfPlayJob
)
_KINDS = {kind.__name__: kind for kind in get_args(AnyJob)}


def run(request: str) -> Work[str]:
    """Yields often, so that the caller can pause it, drop it, or take turns with another."""
    envelope = json.loads(request)
    result = yield from _work(read_job(request), envelope["seed"])
    return json.dumps({"id": envelope["id"], "result": result})


def read_job(request: str) -> AnyJob:
    envelope = json.loads(request)
    game, tags, moves = envelope["fields"]["state"]
    fields = envelope["fields"] | {"state": InformationState(game, tags, tuple(moves))}
    job: AnyJob = _KINDS[envelope["kind"]](**fields)
    return job


def _work(job: AnyJob, seed: int) -> Work[object]:
    state = job.state
    box = catalog.find(state.game)
    match job:
        case MoveJob():
            level = find_level(job.level)
            meter = Hurried(level.work, LEAST_WORK, PATIENCE, job.seconds or inf)
            thinking = player.think(
                state, box.rules, box.computer.STRATEGY, level, seed, meter, job.habit
            )
            return meter.timing(thinking)
        case HintJob():
            return hint.hint(state, box.rules, box.computer.STRATEGY, seed)
        case ReviewJob():
            whole, counts = (
                state.imagine(box.rules, Random(0)),
                range(job.last, job.last - job.size, -1),
            )
            later = job.later and Proof(*job.later)
            return review.review_moves(whole, box.computer.STRATEGY, counts, later)
        case TryJob():
            before = state._replace(moves=state.moves[:-1]).imagine(box.rules, Random(0))
            return review.review_move(
                before, box.computer.STRATEGY, state.moves[-1:], is_thorough=True
            )
        case LinesJob():
            known = state.imagine(box.rules, Random(0))
            return analysis.best_lines(known, box.computer.STRATEGY, job.work)
        case DrawJob():
            return player.accepts(state, box.rules, box.computer.STRATEGY, job.side)
        case PuzzleAnswerJob() | PuzzleSolutionJob():
            puzzle = next(each for each in puzzles.load(box.folder) if each.id == job.puzzle_id)
            played = Match(box.rules(state.tags), state.moves)
            solve = puzzles.answer if isinstance(job, PuzzleAnswerJob) else puzzles.solution
            return solve(puzzle, played, box.computer.STRATEGY(played.game))
        case SelfPlayJob():
            players = [selfplay.tester] * 2
            return selfplay.play_game(
                box.rules, box.computer.STRATEGY, state.tags, players, job.series, job.number
            )
        case _:
            assert_never(job)
