"""Saved progress refers to puzzles by id, so a released id must go on naming its puzzle."""

import json
from pathlib import Path
from zlib import crc32

import pytest

from candlebre import catalog
from candlebre.ai.coach.puzzles import load

FROZEN = json.loads((Path(__file__).parents[2] / "frozen/puzzle-ids-1.json").read_text())
"""For each game, each released id and a checksum of what that puzzle asks."""


@pytest.mark.parametrize("game", FROZEN)
def test_every_released_id_names_the_same_puzzle(game):
    stored = {puzzle.id: checksum(puzzle) for puzzle in load(catalog.find(game).folder)}
    assert {name: stored.get(name) for name in FROZEN[game]} == FROZEN[game]


def checksum(puzzle):
    task = [puzzle.record, puzzle.goal.moves, puzzle.goal.target]
    return f"{crc32(json.dumps(task).encode()):08x}"
