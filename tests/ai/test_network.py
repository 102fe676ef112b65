"""The arithmetic on big integers, held to the same sums done one at a time."""

import json
from random import Random

import pytest

from candlebre.ai.network import Network
from candlebre.ai.strategy import Memo

CELLS, UNITS = 12, 6


def as_seen(cell):
    return [cell, CELLS - 1 - cell]


def plain_score(weights, cells):
    total = 0
    for view in (0, 1):
        for unit in range(UNITS):
            sum_of_unit = sum(weights[as_seen(cell)[view]][unit] for cell in cells)
            total += max(sum_of_unit, 0) * (1 if unit < UNITS // 2 else -1)
    return total // 8


@pytest.mark.parametrize("largest", [3, 400])
def test_a_score_is_the_plain_sum_whatever_was_scored_before(tmp_path, largest):
    rng = Random(largest)
    weights = [[rng.randint(-largest, largest) for _ in range(UNITS)] for _ in range(CELLS)]
    (tmp_path / "network.json").write_text(json.dumps({"pieces": weights}))
    network = Network(tmp_path / "network.json", views=2)
    plane, scores = network.plane("pieces", as_seen), set()
    for bits in rng.sample(range(1 << CELLS), 3_000):
        cells = [cell for cell in range(CELLS) if bits >> cell & 1]
        scores.add(score := network.score(plane[bits]))
        assert score == plain_score(weights, cells)
    assert min(scores) < 0 < max(scores)
    assert len(plane) <= 2_000


def test_a_memo_works_each_answer_out_once_and_stays_within_its_size():
    asked = []
    memo = Memo(lambda number: asked.append(number) or -number, size=3)
    assert [memo[number] for number in (1, 2, 1, 3, 4, 4)] == [-1, -2, -1, -3, -4, -4]
    assert asked == [1, 2, 3, 4]
    assert len(memo) <= 3
