"""The computer's jobs, from a request in JSON to an answer in JSON."""

import json
from typing import Any

from candlebre import catalog
from candlebre.ai import player
from candlebre.ai.coach import hint, puzzles, review
from candlebre.ai.levels import LEVELS, find_level
from candlebre.ai.work import Hurried, Work
from candlebre.api import Match
from candlebre.core.match import Sight

PATIENCE = 2.0
"""The seconds that a person will gladly wait for a move."""
LEAST_WORK = 2 * LEVELS[-2].work
"""However slow the device, the top level thinks for longer than the one below."""


def run(request: str) -> Work[str]:
    """Yields often, so that the caller can pause it or drop it."""
    job = json.loads(request)
    result = yield from _work(job)
    return json.dumps({"id": job["id"], "result": result})


def _work(job: dict[str, Any]) -> Work[Any]:
    box, kind = catalog.find(job["game"]), job["kind"]
    if kind in ("answer", "solution"):
        puzzle = next(p for p in puzzles.load(box.package) if p.id == job["puzzle"])
        solver = puzzles.answer if kind == "answer" else puzzles.solution
        return solver(puzzle, Match.from_record(job["record"]))
    sight = Sight(box.id, job["tags"], tuple(job["moves"]))
    if kind == "hint":
        return hint.hint(sight, box.rules, box.strategy, job["seed"])
    if kind == "judge":
        return review.judge(sight, box.rules, box.strategy, job["played"])
    level = find_level(job["level"])
    meter = Hurried(level.work, LEAST_WORK, PATIENCE)
    return meter.timing(player.think(sight, box.rules, box.strategy, level, job["seed"], meter))
