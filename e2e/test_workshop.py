"""A designer's evening: a deck, a house rule, a test, a link, a game and a printed sheet."""

import io
from itertools import pairwise
from random import Random

import pdfplumber
import pytest
from playwright.sync_api import expect

from candlebre import choose_move
from e2e.harness import wait_until_playable
from e2e.player import Pointer, button, saved_match, status, visit, wait_for_turn
from tests.support.games import random_deck

DECK = random_deck(12, "123456789", Random(4))
MM = 72 / 25.4


def test_a_deck_of_ones_own_from_the_keypad_to_another_profile_and_to_paper(reuse_page, new_page):
    page = reuse_page("game=untitled-card-game", touch=True, reduced_motion="reduce")
    finger = Pointer(page, touch=True)
    page.get_by_role("link", name="Workshop").tap()
    button(page, "Paste a list").tap()
    page.get_by_role("textbox").fill("7153")
    button(page, "Close").tap()
    button(page, "Paste a list").tap()
    expect(page.get_by_role("textbox")).to_have_value("7153")
    button(page, "Close").tap()
    button(page, "Remove all").tap()
    for digit in DECK.replace(" ", "")[:-4]:
        finger.press(f"#keys [data-value='{digit}']")
    page.keyboard.type(DECK[-4:])
    expect(page.get_by_role("heading", name="12 cards")).to_be_visible()
    button(page, "Rules").tap()
    page.get_by_role("switch", name="Chain").tap()
    button(page, "3×3").tap()

    button(page, "Is it fair?").tap()
    button(page, "Test these rules").tap()
    expect(page.locator("#finding")).to_contain_text("Too early to tell", timeout=60_000)
    button(page, "Keep and send").tap()
    button(page, "Name and keep").tap()
    page.get_by_role("textbox", name="Name").press_sequentially("Chains")
    button(page, "Keep").tap()
    button(page, "Send a link").tap()
    link = page.get_by_role("textbox", name="Link").input_value()
    button(page, "Close").tap()
    button(page, "Is it fair?").tap()
    expect(page.locator("#finding")).to_contain_text("The standard game", timeout=60_000)
    button(page, "Stop").tap()
    visit(page, "game=untitled-card-game")
    page.locator("form:visible label", has_text="Chains").tap()
    expect(page.locator("form:visible label", has_text="6×6")).to_be_hidden()
    button(page, "Start game").tap()
    tags = {"Size": "3", "HouseRules": "chain", "Deck": DECK}
    expect(status(page)).to_be_visible()
    assert saved_match(page).game.tags == tags

    other = new_page(reduced_motion="reduce")
    other.goto(link)
    wait_until_playable(other)
    button(other, "Play").click()
    button(other, "Start").click()
    while wait_for_turn(other, "blue"):
        match = saved_match(other)
        Pointer(other).play(match, choose_move(match, level=4, seed=1))
    assert (saved_match(other).game.tags, len(saved_match(other).moves)) == (tags, 18)

    visit(other, "workshop=untitled-card-game&at=keep")
    other.get_by_role("link", name="Print the cards").click()
    other.get_by_role("switch", name="Backs").click()
    other.evaluate("window.print = () => { window.hasPrinted = true }; 0")
    button(other, "Print").click()
    other.wait_for_function("window.hasPrinted")
    for paper in ("A4", "Letter"):
        with pdfplumber.open(io.BytesIO(other.pdf(format=paper))) as pdf:
            assert len(pdf.pages) == 2
            edges = pdf.pages[0].edges
        cuts = sorted(e["x0"] for e in edges if e["orientation"] == "v" and e["height"] > 100 * MM)
        widths = [(right - left) / MM for left, right in pairwise(cuts)]
        assert widths == pytest.approx([43] * 4, abs=0.1)
        assert any(abs(edge["width"] / MM - 50) < 0.1 for edge in edges)
