"""A beginner's loss in each game, followed to its turning move, a variation and its pictures."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from candlebre import Match
from e2e.player import Pointer, board, button, record_address, status
from tests.support.games import KING_LEFT_OPEN

GAMBIT = """[Game "kings-gambit"]
[Board "e1:r553 g1:r922 f4:b643 h4:b733"]
g1-h1=922 h4-g3=733 h1-g2=922 f4-g4=436 g2-f3=229 g4-g3=643
e1-d2=535 g3-f4=436 d2-e2=535 f4-e3=643"""
CARDS = """[Game "untitled-card-game"]
[Size "3"]
[Hands "open"]
[Red "7522 7423 7414 6541 4444"]
[Blue "6343 5533 5434 5353"]
4444@b1 3436@c2 3742@b2 5335@c1 4741@c3 4345@b3 5416@a2 5353@a1 2752@a3"""
LOSSES = {
    "gambit": (GAMBIT, "red", 9, "This let Blue win with the very next move.", "d2-d1=553"),
    "cards": (CARDS, "red", 7, "Blue can be sure of winning.", "7522@a1"),
    "king": (KING_LEFT_OPEN, "guards", 14, "This left the king open.", "e6-d5"),
}
"""The record, the beginner's side, the turning move, why it was bad, and a better one."""


@pytest.mark.parametrize("name", LOSSES)
def test_from_a_loss_to_the_better_move(reuse_page, name):
    record, side, number, why, better = LOSSES[name]
    match = Match.from_record(record)
    assert match.result.winner == match.opponent(side)
    address = record_address(match, f"&computer={match.opponent(side)}&level=2")
    page = reuse_page(address, touch=True, reduced_motion="reduce")
    finger = Pointer(page, touch=True)
    button(page, "Review").tap()
    expect(page.locator("[data-review=done]")).to_have_count(1, timeout=90_000)
    expect(page.locator(".summary")).to_contain_text(f"Move {number} let in a sure win.")

    page.locator(f"[data-move='{number}'][data-mark]").tap()
    expect(status(page)).to_contain_text(why)
    page.wait_for_selector("#marks:not(:has(.warning))", state="attached")  # The reply is shown.
    assert board(page) != match.until(number).board()

    button(page, "Find a better move").tap()
    expect(status(page)).to_contain_text("Can you find a better move")
    assert board(page) == match.until(number - 1).board()
    expect(page.locator(".hinted")).to_have_count(0)
    finger.play(match.until(number - 1), better)
    expect(status(page)).to_contain_text("Well done!")

    button(page, "Close").tap()
    page.locator(f"[data-move='{number - 1}']").dispatch_event("click")
    if button(page, "Close").count():  # That move was a mistake too.
        button(page, "Close").tap()
    expect(page.locator("[data-line]")).not_to_have_count(0)
    finger.play(match.until(number - 1), better)
    expect(status(page)).to_contain_text("A variation")
    page.reload()
    expect(status(page)).to_contain_text("A variation")
    if button(page, "More").count():  # A small screen has no room for every tool.
        button(page, "More").tap()
    button(page, "Share").tap()
    with page.expect_download() as download:
        button(page, "Download").tap()
    exported = download.value.path().read_text()
    assert f"{match.moves[number - 1]} ({better})" in exported
    assert Match.from_record(exported).moves == match.moves

    for label, size in (("The position (PNG)", 1), ("The game (GIF)", len(match.plies))):
        with page.expect_download() as download:
            button(page, label).tap()
        with Image.open(download.value.path()) as picture:
            assert (picture.format, picture.n_frames) == (label[-4:-1], size)
            picture.seek(size - 1)
            assert len(picture.convert("RGB").getcolors(1 << 24)) > 100
    page.keyboard.press("Escape")

    page.locator("[data-move='1']").click()
    page.keyboard.press("ArrowRight")
    page.evaluate("document.activeElement.blur()")  # As after a reload.
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(status(page)).to_contain_text("The start")
    button(page, "Try again").tap()
    page.get_by_role("dialog").get_by_role("button", name="Start").tap()
    expect(page.locator(f"#plate-{side}")).to_contain_text("You")
    expect(page.locator(".plate.far")).to_contain_text("Level 2")


def test_a_reader_comes_back_from_a_figure_to_their_place_in_the_rules(reuse_page):
    page = reuse_page("rules=kings-gambit")
    link = page.get_by_role("link", name="Try it").nth(4)
    for come_back in (page.go_back, page.get_by_role("link", name="Back").click):
        link.scroll_into_view_if_needed()
        link.click()
        expect(status(page)).to_be_visible()
        come_back()
        expect(link).to_be_in_viewport()
        assert page.evaluate("scrollY") > 1000
