"""The page that prints a whole game. e2e/test_printing.py measures its PDF."""

import re
from collections import Counter

import pytest

from candlebre import catalog
from candlebre.draw.paper import Paper
from candlebre.draw.tiles import tiles_on
from tests.support.device import Device

GAMBIT, CARDS, KILL = "kings-gambit", "untitled-card-game", "kill-the-king"


def printed(design, *switches):
    device = Device(f"workshop={design}&at=keep")
    device.press("Print the game", *switches, "Print")
    return device.printed


def sheets(html):
    return re.findall(r'<svg id="paper-\d+"[^>]*aria-label="([^"]*)"', html)


def cutouts(html):
    return html.partition('id="paper-rules"')[0].count('class="cutout"')


def test_a_design_has_its_pieces_its_board_and_its_rules():
    html = printed(f"{KILL}&size=7&kingmoves=1 1&houserules=escape&without=a1")
    assert sheets(html) == ["Pieces", "Board, sheet 1 of 2", "Board, sheet 2 of 2"]
    assert (cutouts(html), html.count("50\xa0mm</text>")) == (12 + 8 + 1, 3)
    for words in ("7×7 squares", "onto an edge square", "leave a1 empty", "An Accumulation"):
        assert words in html


def test_a_variant_is_named_above_the_rules():
    assert "<p>Fortress</p>" in printed(f"{GAMBIT}&variants=fortress")


def test_with_backs_every_front_falls_on_an_odd_page():
    titles = sheets(printed(GAMBIT, "Backs"))
    assert titles[::2] == ["Cards · Tokens", *(f"Board, sheet {n} of 3" for n in (1, 2, 3))]
    assert titles[1::2] == ["Cards · Tokens: backs", *["This side stays empty"] * 3]


def test_without_backs_either_colour_has_a_counter_for_every_square():
    html = printed(f"{CARDS}&size=5", "Cards", "Board", "Rules")
    colours = Counter(re.findall(r'class="glass"[^>]*#glass-(\w+)', html))
    assert sheets(html) == ["Counters"]
    assert colours["red"] == colours["blue"] >= 25
    assert "paper-rules" not in html


def test_nothing_is_offered_to_print_once_every_part_is_left_out():
    device = Device(f"workshop={KILL}&at=print")
    device.press("Pieces", "Board", "Rules")
    assert "Switch on something" in device.text()
    assert sheets(device.html()) == []


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_low_ink_leaves_no_picture_that_its_styles_cannot_reach(box):
    html = printed(box.id, "Rules", "Low ink").partition('id="papers"')[2]
    assert "<use" not in html
    assert set(Counter(re.findall(r' id="(.*?)"', html)).values()) == {1}
    assert len(re.findall("<g[ >]", html)) == html.count("</g>")
    assert cutouts(html) == cutouts(printed(box.id))


@pytest.mark.parametrize(
    ("game", "size"), [*((KILL, n) for n in (5, 7, 9, 11)), *((CARDS, n) for n in (3, 4, 5, 6))]
)
def test_the_tiles_of_every_board_cover_it_and_fit_the_paper(game, size):
    box, paper = catalog.find(game), Paper("", 200, 275)
    board = box.kit(box.sample_game({"Size": str(size)})).board
    tiles = tiles_on(board, paper)
    assert sum(t.frame[2] * t.frame[3] for t in tiles) == pytest.approx(board.size[0] ** 2)
    assert all(t.printed[2] < paper.room[2] and t.printed[3] < paper.room[3] for t in tiles)
