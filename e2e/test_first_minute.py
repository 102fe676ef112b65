"""From the menu to the result card by touch, as a family would go."""

import pytest
from playwright.sync_api import expect

from candlebre import choose_move
from e2e.harness import wait_until_playable
from e2e.player import Pointer, button, expect_position, saved_match, status, visit, wait_for_turn

_POINTED_AT = """() => {
  const hand = document.querySelector(".pointer");
  const holder = hand.closest("button") ?? hand.parentElement;
  const { x, y, width, height } = holder.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
_LISTEN = """window.heard = [];
speechSynthesis.speak = (utterance) => heard.push(utterance.text);
navigator.vibrate = (pattern) => heard.push("buzz");"""


def follow_the_hand(page, side):
    """Make one move by touching only what the hand points at, and return the number of taps."""
    wait_for_turn(page, side)
    before, taps = saved_match(page).moves, 0
    while saved_match(page).moves == before:
        expect(page.locator(".pointer")).to_be_visible()
        page.wait_for_function("!document.getElementById('tap-shield')")
        page.touchscreen.tap(*page.evaluate(_POINTED_AT))
        taps += 1
        assert taps < 9
    return taps


@pytest.mark.parametrize(
    ("title", "side", "viewport", "motion"),
    [
        ("King's Gambit", "red", (1024, 768), "reduce"),
        ("Untitled Card Game", "blue", (375, 553), "no-preference"),
        ("Kill The King!", "killers", (667, 331), "no-preference"),
    ],
)
def test_four_taps_to_the_first_move_and_on_to_the_result(
    reuse_page, title, side, viewport, motion
):
    page = reuse_page(touch=True, viewport=viewport, reduced_motion=motion)
    finger = Pointer(page, touch=True)
    finger.press(f'[aria-label="Play {title}"]')
    assert 1 + follow_the_hand(page, side) <= 4
    while wait_for_turn(page, side):
        match = saved_match(page)
        finger.play(match, choose_move(match, level=5))
    match = saved_match(page)
    expect_position(page, match)
    card = page.locator(".result")
    expect(card).to_be_in_viewport(ratio=1)
    if match.result.winner == side:
        expect(card.get_by_role("heading")).to_have_text("You win!")
    button(page, "See the board").tap()
    expect(card).to_have_count(0)
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)


def test_the_voice_reads_and_the_device_buzzes_until_it_is_muted(new_page, site_url):
    page = new_page(touch=True, reduced_motion="reduce")
    page.add_init_script(_LISTEN)
    page.goto(f"{site_url}#quick=kill-the-king")
    wait_until_playable(page)
    button(page, "Voice").tap()
    follow_the_hand(page, "killers")
    page.wait_for_function("heard.includes('buzz')")
    assert page.evaluate("heard")[:2] == [
        "Your turn. Lamb: “Baa! I’m new to this too.” Choose a killer.",
        "Choose where it goes.",
    ]
    wait_for_turn(page, "killers")
    button(page, "Mute").tap()
    page.evaluate("heard.length = 0")
    follow_the_hand(page, "killers")
    wait_for_turn(page, "killers")
    assert page.evaluate("heard") == []


def test_the_form_warns_of_an_uneven_game_and_comes_back_as_it_was_left(open_page):
    page = open_page("game=untitled-card-game", viewport=(375, 553))
    warning = page.get_by_text("Blue lays the last card and wins far more often")

    def choose(*choices):
        for choice in choices:
            page.locator("form:visible label", has_text=choice).click()

    choose("3×3")
    expect(warning).to_be_hidden()
    choose("4×4", "Play the even game", "Two players", "Face to face", "Dealt")
    expect(warning).to_be_visible()
    button(page, "Start game").click()
    expect(page.locator("[data-cell]")).to_have_count(25)
    page.locator("#far-dock").get_by_role("button", name="More").click()
    expect(page.get_by_role("dialog")).to_have_css("rotate", "180deg")
    page.get_by_role("link", name="New game").click()
    page.reload()
    chosen = page.locator("form:visible label:visible:has(:checked)")
    expect(chosen).to_contain_text(["Two players", "Face to face", "even game", "Dealt", "Keep"])


def test_a_game_to_carry_on_and_an_update_are_on_a_phones_first_screenful(reuse_page):
    page = reuse_page("quick=kill-the-king&opponent=person", viewport=(375, 553))
    Pointer(page).play(saved_match(page), "c1-c2")
    expect(status(page)).to_have_attribute("data-turn", "guards")
    visit(page, "")
    page.evaluate("document.documentElement.dataset.update = 'ready'")
    for width, height in ((375, 553), (667, 331)):
        page.set_viewport_size({"width": width, "height": height})
        plays = page.get_by_role("link", name="Play K").all()
        for control in (page.locator("#shelf a"), button(page, "Update now"), *plays):
            expect(control).to_be_in_viewport(ratio=1)
    page.evaluate("delete document.documentElement.dataset.update")
