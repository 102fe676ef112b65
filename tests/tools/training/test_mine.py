"""`candlebre mine`."""

import json

from candlebre import catalog
from candlebre.ai.coach.puzzles import load
from candlebre.tools.training.mine import puzzle_id
from tests.support.commands import output

CARDS = "untitled-card-game"


def test_mining_repeats_and_writes_puzzles_that_load(capsys, tmp_path):
    words = ("mine", CARDS, "--games", "3", "--jobs", "1")
    text = output(capsys, *words)
    output(capsys, *words, "--out", str(tmp_path / "puzzles.json"))
    assert (tmp_path / "puzzles.json").read_text() == text
    assert len(load(tmp_path)) == len(json.loads(text)) > 0


def test_a_puzzle_that_is_mined_again_keeps_its_id():
    stored = load(catalog.find(CARDS).folder)
    assert [puzzle_id(p.record, p.goal, stored) for p in stored] == [p.id for p in stored]
    first = stored[0]
    longer = first.goal._replace(moves=first.goal.moves + 1)
    assert puzzle_id(first.record, longer, stored) not in {puzzle.id for puzzle in stored}
