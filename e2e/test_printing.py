"""A whole game comes out of the browser at true size, on A4 and on Letter."""

import pytest

from e2e.paper import board_squares, card_widths, has_true_ruler, heading, printed, titled

DECK = "7153 7135 6262 5353 4444 7711 6532 6523 5452"


def test_a_design_prints_its_own_board_at_true_size(reuse_page):
    page = reuse_page("workshop=kill-the-king&size=7&kingmoves=1 1&houserules=escape&at=print")
    page.get_by_role("switch", name="Low ink").click()
    cloak = page.locator(".low-ink .cutout [fill='url(#ktk-cloak)']").first
    assert cloak.evaluate("(cloak) => getComputedStyle(cloak).fill") == "rgb(240, 163, 156)"
    for paper in ("A4", "Letter"):
        sheets = printed(page, paper)
        titles = [heading(sheet).partition("\n")[0] for sheet in sheets[:3]]
        assert titles == ["Pieces", "Board, sheet 1 of 2", "Board, sheet 2 of 2"]
        assert all(map(has_true_ruler, sheets[:3]))
        assert board_squares(sheets) == (7, pytest.approx(26, abs=0.1))
        assert "7×7 squares" in sheets[3].extract_text()


def test_a_deck_prints_with_its_backs_and_its_grid(reuse_page):
    page = reuse_page(f"workshop=untitled-card-game&size=3&deck={DECK}&at=print")
    page.get_by_role("switch", name="Backs").click()
    page.get_by_role("heading", name="On the table").wait_for()
    for paper in ("A4", "Letter"):
        front, back, board, empty, rules = printed(page, paper)
        assert titled([front, back, board, empty], "Cards") == [front, back]
        assert card_widths(front) == pytest.approx([43] * 3, abs=0.1)
        assert all(map(has_true_ruler, (front, back, board)))
        assert board_squares([board]) == (3, pytest.approx(46, abs=0.1))
        assert "Own deck: 9 cards" in rules.extract_text()
