"""Saved progress refers to puzzles by id, so a released id must go on naming its puzzle."""

import json
from pathlib import Path
from zlib import crc32

import pytest

from candlebre import catalog

FROZEN = json.loads((Path(__file__).parents[2] / "frozen/puzzle-ids-1.json").read_text())
"""For each game, each released id and a checksum of what that puzzle asks."""


@pytest.mark.parametrize("game", FROZEN)
def test_every_released_id_names_the_same_puzzle(game):
    rows = json.loads((catalog.find(game).folder / "puzzles.json").read_text())
    stored = {row["id"]: checksum(row["record"], row["moves"], row["target"]) for row in rows}
    assert {name: stored.get(name) for name in FROZEN[game]} == FROZEN[game]


def checksum(record, moves, target):
    return f"{crc32(json.dumps([record, moves, target]).encode()):08x}"
