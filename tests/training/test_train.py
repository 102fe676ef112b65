"""`python -m training train`. Its C copies each game's rules, and is held here to the Python."""

import json
import runpy
import shutil

import pytest

from candlebre import catalog
from candlebre.games.kill_the_king.design_board import board_of
from training.__main__ import main
from training.games import viewpoint
from training.train import train

NETWORKS = [
    ("kings-gambit", "", "network.json"),
    ("kings-gambit", "assimilation", "network-assimilation.json"),
    ("untitled-card-game", "", "network.json"),
    ("kill-the-king", "", "network.json"),
]


@pytest.mark.parametrize(("game", "variant", "file"), NETWORKS)
def test_the_trainer_plays_by_the_rules_and_scores_as_python_does(tmp_path, game, variant, file):
    box = catalog.find(game)
    network, samples = train(game, variant, games=3, seed=1)
    assert shape(json.loads(network)) == shape(json.loads((box.folder / file).read_bytes()))
    # A copy of the evaluator's module reads the network that lies beside it.
    (tmp_path / file).write_text(network)
    module = shutil.copy(box.folder / "evaluator.py", tmp_path)
    evaluator_of = runpy.run_path(module)["Evaluator"]

    scores = set()
    for tags, steps in samples:
        rules = box.rules({tag: text.strip() for tag, text in tags.items()})
        evaluator, position = evaluator_of(rules), rules.start
        for score, move in steps:
            assert rules.outcome(position) is None
            sign = 1 if viewpoint(rules, position) == position.turn else -1
            assert evaluator.weigh(position) == sign * score // 8, (tags, move)
            position = rules.apply(position, rules.read_move(position, move))
            scores.add(score // 8)
    assert len(scores) > 20


def test_the_trainer_of_designs_plays_by_the_rules_and_scores_as_python_does(tmp_path):
    box, file = catalog.find("kill-the-king"), "network-designs.json"
    network, samples = train(box.id, "designs", games=3, seed=6)
    assert shape(json.loads(network)) == shape(json.loads((box.folder / file).read_bytes()))
    (tmp_path / file).write_text(network)
    module = shutil.copy(box.folder / "design_evaluator.py", tmp_path)
    evaluator_of = runpy.run_path(module)["Evaluator"]

    goals = set()
    for tags, steps in samples:
        rules = box.rules({tag: text.strip() for tag, text in tags.items()})
        board, position = board_of(rules), rules.start
        evaluator = evaluator_of(board)
        goals.add((board.king_moves, board.escape))
        for score, move in steps:
            assert rules.outcome(position) is None
            weight = evaluator.weigh(board.scenes[position.cells], position.turn)
            assert weight == (-score if position.turn else score) // 8, (tags, move)
            position = rules.apply(position, rules.read_move(position, move))
    assert goals >= {(False, False), (True, True)}


def shape(network):
    return {name: (len(rows), len(rows[0])) for name, rows in network.items()}


@pytest.mark.parametrize(
    ("game", "out", "variant", "message"),
    [
        ("kill-the-king", "no/n.json", "", "There is no folder"),
        ("kill-the-king", "bot.py", "", "ends in .json"),
        ("kill-the-king", "folder.json", "", "is a folder"),
        ("kill-the-king", "n.json", "assimilation", "or give designs."),
        ("untitled-card-game", "n.json", "designs", "Leave --variant out."),
        ("kings-gambit", "n.json", "asimilation", "or give assimilation."),
    ],
)
def test_a_mistake_is_reported_before_any_game(tmp_path, game, out, variant, message):
    (tmp_path / "folder.json").mkdir()
    with pytest.raises(SystemExit, match=message):
        main(["train", game, str(tmp_path / out), "--games", "1", "--variant", variant])
    assert not (tmp_path / out).is_file()
