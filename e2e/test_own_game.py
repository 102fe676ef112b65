"""A designer's own Kill The King!, from a finger on the board to a friend's game and to paper."""

import pytest
from playwright.sync_api import expect

from candlebre import choose_move
from e2e.harness import wait_until_playable
from e2e.paper import cell_size, printed, titled
from e2e.player import Pointer, button, middle, saved_match, visit, wait_for_turn


def slide(page, *cells):
    """A real touch, which Playwright has no call for."""
    touch = page.context.new_cdp_session(page)
    page.locator(f"#paint-{cells[0]}").scroll_into_view_if_needed()
    for number, (x, y) in enumerate([middle(page, f"#paint-{cell}") for cell in cells]):
        kind = "touchMove" if number else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_mouse_paints_a_stroke_that_ends_where_it_began(reuse_page):
    page = reuse_page("workshop=kill-the-king&size=5&start=c3:king")
    page.mouse.move(*middle(page, "#paint-a1"))
    page.mouse.down()
    for cell in ("c1", "a1"):
        page.mouse.move(*middle(page, f"#paint-{cell}"))
    page.mouse.up()
    expect(page.locator("#design")).to_contain_text("at least one guard")
    expect(button(page, "Killers 16")).to_be_visible()
    button(page, "Undo").click()
    expect(button(page, "Killers 0")).to_be_visible()


def test_a_running_king_is_painted_tested_sent_played_and_printed(reuse_page, new_page):
    page = reuse_page(
        "game=kill-the-king", touch=True, viewport=(375, 553), reduced_motion="reduce"
    )
    page.get_by_role("link", name="Workshop").tap()
    button(page, "7×7").tap()
    button(page, "Clear the board").tap()
    slide(page, "a1", "d1")
    button(page, "Guards 0").tap()
    page.locator("#paint-d3").tap()
    expect(page.locator("#design")).to_contain_text("Own start: 24 against 4")
    page.locator("#reach").get_by_role("button", name="King").tap()
    button(page, "Straight: 1").first.tap()
    page.get_by_role("switch", name="Escape").tap()

    button(page, "Is it fair?").tap()
    button(page, "Test these rules").tap()
    expect(page.locator("#finding")).to_contain_text("Much better for Killers", timeout=120_000)
    expect(page.locator("#finding")).to_contain_text("A game takes about")
    button(page, "Keep and send").tap()
    button(page, "Send a link").tap()
    link = page.get_by_role("textbox", name="Link").input_value()
    button(page, "Close").tap()

    other = new_page(reduced_motion="reduce")
    other.goto(link)
    wait_until_playable(other)
    button(other, "Play").click()
    button(other, "Start").click()
    while wait_for_turn(other, "killers"):
        match = saved_match(other)
        Pointer(other).play(match, choose_move(match, level=5, seed=1))
    match = saved_match(other)
    assert (match.game.size, match.game.tags["KingMoves"], match.game.escape) == (7, "1 0", True)
    assert match.until(0).view(None).score == {"killers": 24, "guards": 4}
    assert match.result

    visit(other, "workshop=kill-the-king&at=keep")
    other.get_by_role("link", name="Print the game").click()
    button(other, "Print").wait_for()
    sheets = printed(other)
    assert cell_size(titled(sheets, "Board")) == pytest.approx(26, abs=0.05)
    assert "7×7 squares" in " ".join(sheet.text for sheet in sheets)


def test_spare_workers_join_a_long_test(new_page, site_url):
    page = new_page()
    page.add_init_script("Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })")
    page.goto(f"{site_url}#workshop=kings-gambit&at=balance")
    page.wait_for_selector("html[data-worker]", state="attached")
    assert len(page.workers) == 1
    with page.expect_worker():
        button(page, "Test these rules").click()
    button(page, "Stop").click()
    assert len(page.workers) == 2


def test_on_a_phone_a_swipe_up_the_board_scrolls_and_paints_nothing(reuse_page):
    page = reuse_page("workshop=kill-the-king&size=7", touch=True, viewport=(375, 553))
    slide(page, "b3", "b4", "b5", "b6")
    page.wait_for_function("scrollY > 60")
    expect(button(page, "Killers 12")).to_be_attached()


def test_on_a_phone_on_its_side_the_whole_board_and_its_brushes_are_in_sight(reuse_page):
    page = reuse_page("workshop=kill-the-king&size=7", touch=True, viewport=(667, 331))
    for thing in (page.locator("#start-squares"), button(page, "Rub out"), button(page, "Undo")):
        expect(thing).to_be_in_viewport(ratio=1)
    slide(page, "b2", "b3")
    expect(button(page, "Killers 12")).not_to_be_attached()
