"""A second tap, a slipped drag or Back does nothing that the player did not mean."""

import time

import pytest
from playwright.sync_api import expect

from candlebre import Match
from e2e.player import Pointer, board, button, middle, named, record_address, status, type_move

HIDDEN = Match.new("untitled-card-game", size=3, hands="hidden", red="7711 7171 4444 6532 8800")

# What a tap would reach at each moment of the curtain's coming, without relying on a clock.
_LIVE_AT = """(moments) => moments.filter((moment) => {
  for (const animation of document.querySelector(".curtain").getAnimations({ subtree: true })) {
    animation.pause();
    animation.currentTime = moment;
  }
  const button = document.querySelector(".curtain button");
  const { x, y, width, height } = button.getBoundingClientRect();
  return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""

_LET_PASS = """(time) => document.querySelector(".curtain").getAnimations({ subtree: true })
  .forEach((animation) => (animation.currentTime += time))"""


def stop_the_clock(page):
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)


def pause(page, milliseconds):
    """For the page's timers, and for the browser, which would otherwise count a double tap."""
    page.clock.run_for(milliseconds)
    page.wait_for_timeout(milliseconds)


def click_twice(page, control):
    box = control.bounding_box()
    place = box["x"] + box["width"] - 15, box["y"] + box["height"] / 2
    page.mouse.click(*place)
    pause(page, 450)
    page.mouse.click(*place)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_curtain_takes_no_tap_until_it_has_been_seen(open_page, motion):
    page = open_page(record_address(HIDDEN), reduced_motion=motion)
    page.evaluate(
        "document.styleSheets[0].insertRule('* {animation-play-state: paused !important}')"
    )
    type_move(page, "7711@a1")
    assert page.evaluate(_LIVE_AT, [0, 200, 400, 600, 900, 1300]) == [1300]
    expect(page.locator("[data-card]")).to_have_count(0)


def test_no_amount_of_drumming_lifts_the_curtain(open_page):
    page = open_page(record_address(HIDDEN), touch=True, reduced_motion="reduce")
    page.evaluate(
        "document.styleSheets[0].insertRule('* {animation-play-state: paused !important}')"
    )
    type_move(page, "7711@a1")
    place = middle(page, ".curtain button")
    for gap in (300, 300, 300, 300, 300, 1000, 1000):
        page.evaluate(_LET_PASS, gap)
        page.touchscreen.tap(*place)
    expect(page.locator("[data-card]")).to_have_count(0)
    page.evaluate(_LET_PASS, 1300)
    page.touchscreen.tap(*place)
    expect(page.locator("[data-card]")).to_have_count(4)


def test_the_move_box_and_the_announcer_keep_nothing_for_the_next_player(reuse_page):
    page = reuse_page(record_address(HIDDEN), reduced_motion="reduce")
    button(page, "I am Red: show my cards").click()
    type_move(page, "6532@z9")
    page.locator("[data-card=r6532]").click()
    expect(page.locator("#announcer")).to_contain_text("6 5 3 2")
    page.locator("[data-card=r4444]").click()
    page.locator("[data-cell=b2]").click()
    expect(page.locator("#announcer")).to_contain_text("Red placed on b2")
    expect(page.locator("#announcer")).not_to_contain_text("6 5 3 2")
    expect(page.get_by_role("textbox", name="Move")).to_have_value("")


def test_a_second_tap_on_a_way_does_not_press_the_button_beneath_it(open_page):
    page = open_page("new=untitled-card-game&Hands=open", touch=True, viewport=(390, 844))
    finger, place = Pointer(page, touch=True), middle(page, "[data-do='PlayAction.UNDO']")
    finger.press(".active .held-card")
    finger.press(named("b3"))
    stop_the_clock(page)
    page.touchscreen.tap(*place)
    pause(page, 600)
    page.touchscreen.tap(*place)
    assert list(board(page)) == ["b3"]
    page.clock.run_for(300)
    page.touchscreen.tap(*place)
    assert board(page) == {}


def test_a_double_tap_lifts_a_piece_and_drumming_does_not_press_the_result(reuse_page):
    match = Match.new("kill-the-king", board="e5:king d4:killer a9:guard")
    page = reuse_page(record_address(match, "&computer=guards&level=1"), reduced_motion="reduce")
    # The taps carry their own times, so that a slow machine cannot put a pause between them.
    session, start = page.context.new_cdp_session(page), time.time()

    def tap(place, seconds):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": start + seconds}
            session.send("Input.dispatchMouseEvent", event | dict(zip("xy", place, strict=True)))

    for seconds in (0, 0.15):
        tap(middle(page, named("d4")), seconds)
    expect(page.locator(".cell.lifted")).to_have_count(1)
    tap(middle(page, named("e5")), 0.3)
    tap(middle(page, named("e5")), 0.5)
    page.wait_for_function("!document.querySelector('#result .primary').getAnimations().length")
    for seconds in (0.8, 1.1, 1.4):
        tap(middle(page, "#result .primary"), seconds)
    expect(status(page)).to_have_attribute("data-winner", "killers")
    tap(middle(page, "#result .primary"), 2.2)
    expect(status(page)).to_have_attribute("data-turn", "killers")


def test_a_second_tap_does_not_skip_a_step_or_close_the_dialog_that_the_first_opened(open_page):
    page = open_page("learn=kill-the-king&lesson=basics")
    type_move(page, "b2-c3")
    stop_the_clock(page)
    click_twice(page, button(page, "Next"))
    expect(status(page)).to_contain_text("Step 2 of")
    click_twice(page, button(page, "Rules"))
    expect(page.get_by_role("dialog")).to_be_visible()


def test_dragging_a_selection_out_of_a_dialog_keeps_it_and_its_text(reuse_page):
    page = reuse_page("game=kill-the-king")
    button(page, "Open a record").click()
    for text in ("", "a long paste"):
        page.get_by_role("textbox").fill(text)
        page.mouse.move(*middle(page, "textarea"))
        page.mouse.down()
        page.mouse.move(5, 5, steps=3)
        page.mouse.up()
        expect(page.get_by_role("textbox")).to_have_value(text)
    page.mouse.click(5, 5)
    page.get_by_role("textbox").fill("")
    page.mouse.click(5, 5)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_back_closes_a_dialog_and_only_then_leaves_the_game(open_page):
    page = open_page("game=kill-the-king")
    button(page, "Start game").click()
    game = page.url
    button(page, "Rules").click()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(status(page)).to_be_visible()
    assert page.url == game
    button(page, "Rules").click()
    button(page, "Close").click()
    page.go_back()
    expect(button(page, "Start game")).to_be_visible()


def test_r_turns_a_card_on_a_russian_keyboard(reuse_page):
    page = reuse_page("new=kings-gambit")
    page.locator("[data-card=r652]").click()
    page.locator("[data-cell=c1]").click()
    expect(page.locator(".way[aria-current]")).to_have_attribute("data-value", "r265")
    key = {"type": "keyDown", "key": "к", "code": "KeyR"}
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", key)
    page.locator(".way[aria-current]").click()
    assert board(page) == {"c1": "r526"}
