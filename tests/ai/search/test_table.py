"""The transposition table."""

from candlebre.ai.search.alpha_beta import Table


def test_the_table_is_bounded_and_keeps_recent_entries():
    table = Table(100)
    for key in range(10_000):
        table.put(key, -key)
        assert len(table) <= 200
    assert [table.get(key) for key in (9_999, 9_850, 5)] == [-9_999, -9_850, None]
