"""A whole game comes out of the browser at true size, on A4 and on Letter."""

import pytest

from e2e.paper import card_widths, cell_size, has_true_ruler, printed, titled

DECK = "7153 7135 6262 5353 4444 7711 6532 6523 5452"
DRAGON = "characters=7153:green:dragon:Smoky"


def test_a_design_prints_its_own_board_at_true_size(reuse_page):
    page = reuse_page("workshop=kill-the-king&size=7&kingmoves=1 1&houserules=escape&at=print")
    page.get_by_role("switch", name="Low ink").click()
    cloak = page.locator(".low-ink .cutout [fill='url(#ktk-cloak)']").first
    assert cloak.evaluate("(cloak) => getComputedStyle(cloak).fill") == "rgb(240, 163, 156)"
    for paper in ("A4", "Letter"):
        sheets = printed(page, paper)
        assert titled(sheets, "Pieces") + titled(sheets, "Board") == sheets[:3]
        assert all(map(has_true_ruler, sheets[:3]))
        assert cell_size(sheets) == pytest.approx(26, abs=0.05)
        assert "7×7 squares" in sheets[3].text


def test_a_deck_prints_with_its_backs_and_its_grid(reuse_page):
    page = reuse_page(f"workshop=untitled-card-game&size=3&deck={DECK}&{DRAGON}&at=print")
    page.get_by_role("switch", name="Backs").click()
    page.get_by_role("heading", name="On the table").wait_for()
    for paper in ("A4", "Letter"):
        front, back, board, empty, rules = printed(page, paper)
        assert titled([front, back, board, empty], "Cards") == [front, back]
        assert card_widths(front) == pytest.approx([43] * 3, abs=0.1)
        assert ("Smoky" in front.text, "Smoky" in back.text) == (True, False)
        assert all(map(has_true_ruler, (front, back, board)))
        assert cell_size([board]) == pytest.approx(46, abs=0.05)
        assert "Own cards: 9" in rules.text
