"""From the menu to the result card by touch, as a family would go."""

import re

import pytest
from playwright.sync_api import expect

from candlebre import catalog, choose_move
from e2e.harness import wait_until_playable
from e2e.player import (
    Pointer,
    button,
    expect_position,
    named,
    saved_match,
    status,
    visit,
    wait_for_turn,
)
from e2e.screens import SIZES

# The drawing of the hand has its fingertip at the origin.
_POINTED_AT = """() => {
  const { e: x, f: y } = document.querySelector(".pointer path").getScreenCTM();
  return [x, y];
}"""
# What lies under the fingertip and just round it, at each stage of the hand's beckoning.
_UNDER_THE_FINGERTIP = f"""() => {{
  const found = new Set();
  for (const time of [0, 350, 699]) {{
    for (const motion of document.querySelector(".pointer").getAnimations()) {{
      motion.currentTime = time;
    }}
    const [x, y] = ({_POINTED_AT})();
    for (const [right, down] of [[0, 0], [2, 0], [-2, 0], [0, 2], [0, -2]]) {{
      const control = document.elementFromPoint(x + right, y + down)?.closest("[data-name], .way");
      found.add(control?.dataset.name ?? control?.id ?? "nothing");
    }}
  }}
  return [...found];
}}"""
_STOP_TIME = """new MutationObserver((_, observer) => {
  if (!document.querySelector(".pointer")) return;
  for (const motion of document.getAnimations()) motion.pause();
  observer.disconnect();
}).observe(document.body, { subtree: true, childList: true })"""
_LET_TIME_PASS = """for (const motion of document.getAnimations()) {
  if (motion.effect.getTiming().iterations < Infinity) motion.finish();
}"""
_LISTEN = """window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const voice = { name: "A", voiceURI: "a", lang: "en-GB", localService: true, default: true };
speechSynthesis.getVoices = () => [voice];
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
    expect(button(page, "Rematch")).to_be_in_viewport(ratio=1)
    if match.result.winner == side:
        expect(page.locator("#status strong")).to_have_text("You win!")
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", ["kings-gambit", "untitled-card-game", "kill-the-king"])
def test_the_fingertip_stays_on_one_space_that_can_be_played_at_every_size(reuse_page, game):
    page = reuse_page(f"quick={game}", touch=True)
    side = catalog.find(game).usual_side
    for _ in range(3):
        wait_for_turn(page, side)
        before = saved_match(page).moves
        while saved_match(page).moves == before:
            expect(page.locator(".pointer")).to_be_visible()
            page.wait_for_function("!document.getElementById('tap-shield')")
            under = {}
            for size, (width, height) in {**SIZES, "narrow": (320, 480)}.items():
                page.set_viewport_size({"width": width, "height": height})
                page.evaluate(
                    "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
                )
                under[size] = page.evaluate(_UNDER_THE_FINGERTIP)
            meant = under["desktop"][0]
            assert under == {size: [meant] for size in under}
            target = page.locator(f"{named(meant)}, #{meant}")
            expect(target).to_have_class(re.compile("liftable|target|way"))
            page.touchscreen.tap(*page.evaluate(_POINTED_AT))


@pytest.mark.parametrize(
    ("game", "motion"), [("kings-gambit", "no-preference"), ("untitled-card-game", "reduce")]
)
def test_the_hand_waits_once_in_a_move_and_again_in_the_next(reuse_page, game, motion):
    page = reuse_page(f"quick={game}", touch=True, viewport=(375, 553), reduced_motion=motion)
    side, hand = catalog.find(game).usual_side, page.locator(".pointer")
    for _ in range(2):
        follow_the_hand(page, side)
    hidden = []
    for _ in range(3):
        wait_for_turn(page, side)
        expect(hand).to_be_attached()
        hidden.append(hand.is_hidden())
        page.evaluate(_LET_TIME_PASS)
        before = saved_match(page).moves
        while saved_match(page).moves == before:
            assert hand.is_visible()
            page.wait_for_function("!document.getElementById('tap-shield')")
            page.touchscreen.tap(*page.evaluate(_POINTED_AT))
        if len(hidden) < 3:
            page.evaluate(_STOP_TIME)
    assert hidden == [False, True, True]


def test_the_voice_reads_and_the_device_buzzes_until_it_is_muted(new_page, site_url):
    page = new_page(touch=True, reduced_motion="reduce")
    page.add_init_script(_LISTEN)
    page.goto(f"{site_url}#quick=kill-the-king")
    wait_until_playable(page)
    for name in ("More", "Settings"):
        button(page, name).tap()
    page.get_by_role("switch", name="Voice").tap()
    page.keyboard.press("Escape")
    follow_the_hand(page, "killers")
    page.wait_for_function("heard.includes('buzz')")
    assert page.evaluate("heard")[:2] == [
        "Your turn. Baa! I’m new to this too. Land on an enemy to take it. Guards can go two "
        "squares. Step onto the king to win. Choose a killer.",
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


@pytest.mark.parametrize("viewport", [(320, 480), SIZES["small-phone"]])
def test_the_primers_links_leave_the_killers_row_free_for_a_finger(reuse_page, viewport):
    page = reuse_page("quick=kill-the-king", touch=True, viewport=viewport)
    doors, cell = (page.locator(each).bounding_box() for each in (".doors", "[data-cell=g1]"))
    assert doors["y"] + doors["height"] < cell["y"]
