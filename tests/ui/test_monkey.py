"""A few thousand random actions. The benchmark runs a million."""

import pytest

from tests.support.monkey import Monkey


@pytest.mark.parametrize("seed", range(3))
def test_a_random_user_breaks_nothing(seed):
    visited = Monkey(seed).run(2_000)
    assert visited["PlayScreen"] > 500
    assert len(visited) >= 6
