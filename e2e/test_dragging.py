"""Dragging with a mouse, a pen and a finger, and how moves are animated."""

import pytest
from playwright.sync_api import expect

from candlebre import Match
from e2e.player import Pointer, board, middle, named, record_address, type_move, visit

START = Match.new("kill-the-king")
CHAIN = Match.new(
    "kings-gambit", variants="assimilation", board="d1:r922 e2:b553 f2:b445 g2:b454 m4:b643"
)


class Hand:
    def __init__(self, page, kind):
        self.page, self.kind = page, kind
        self.cdp = page.context.new_cdp_session(page)

    def touch(self, phase, *places):
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(places)]
        self.cdp.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    def send(self, phase, place):
        if self.kind == "finger":
            return self.touch(phase, *[place] * (phase != "End"))
        kind = {"Start": "mousePressed", "Move": "mouseMoved", "End": "mouseReleased"}[phase]
        event = {"type": kind, "x": place[0], "y": place[1], "button": "left", "clickCount": 1}
        return self.cdp.send("Input.dispatchMouseEvent", event | {"pointerType": self.kind})

    def carry(self, source, target):
        start, end = (middle(self.page, named(name)) for name in (source, target))
        self.send("Start", start)
        for step in range(1, 6):
            self.send("Move", [a + (b - a) * step / 5 for a, b in zip(start, end, strict=True)])
        expect(self.page.locator("#carried")).to_be_visible()
        return end

    def drag(self, source, target):
        self.send("End", self.carry(source, target))
        expect(self.page.locator("#carried")).to_have_count(0)


@pytest.mark.parametrize("kind", ["mouse", "pen", "finger"])
def test_dragging_moves_a_piece_and_never_the_page(reuse_page, kind):
    page = reuse_page(record_address(START), touch=kind == "finger", viewport=(390, 260))
    assert page.evaluate("document.documentElement.scrollHeight > innerHeight")
    hand = Hand(page, kind)
    hand.drag("a1", "a8")
    expect(page.locator("#message")).to_contain_text("A killer moves one square")
    hand.drag("a1", "b2")
    assert board(page)["b2"] == "killer"
    assert page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]
    page.set_viewport_size({"width": 390, "height": 844})
    visit(
        page,
        record_address(
            Match.new(
                "untitled-card-game", size=3, hands="open", red="7711 7171 4444 6532 8800", seed=1
            )
        ),
    )
    hand.drag("r7711", "b2")
    Pointer(page, kind == "finger").press(".way[aria-current]")
    expect(page.locator("[data-cell=b2]")).to_have_attribute("data-piece", "r7711")


def test_a_cancelled_drag_and_a_second_finger_do_no_harm(reuse_page):
    page = reuse_page(record_address(START), touch=True)
    hand = Hand(page, "finger")
    hand.carry("a1", "b2")
    hand.touch("Cancel")
    expect(page.locator("#carried, .lifted")).to_have_count(0)
    assert board(page) == START.board()
    first = hand.carry("a1", "b2")
    hand.touch("Start", first, middle(page, named("i9")))
    hand.touch("Move", first, middle(page, named("h8")))
    hand.touch("End")
    expect(page.locator("[data-cell=b2]")).to_have_attribute("data-piece", "killer")
    assert board(page).keys() ^ START.board().keys() == {"a1", "b2"}
    assert page.evaluate("visualViewport.scale") == 1


_WINNERS_IN_ORDER = """() => {
  const shows = document.getAnimations().filter((a) => a.effect.target.closest("#cast"));
  const winners = shows.filter((a) => a.effect.target.querySelector("circle[fill='#ffd45e']"));
  shows.forEach((a) => a.pause());
  const lit = (a) => a.effect.getKeyframes().find((frame) => frame.opacity === "1").offset;
  winners.sort((a, b) => lit(a) - lit(b));
  return winners.map((a) => a.effect.target.getBoundingClientRect().x);
}"""


def test_a_chain_animates_in_order_and_blocks_no_input(open_page):
    page = open_page(record_address(CHAIN))
    page.evaluate(f"""new MutationObserver(() => {{
      if (cast.querySelector(".effect")) window.winners ??= ({_WINNERS_IN_ORDER})();
    }}).observe(cast, {{ childList: true }})""")
    type_move(page, "d1-d2=229")
    winners = page.wait_for_function("window.winners").json_value()
    assert len(winners) == 3
    assert winners == sorted(winners)
    Pointer(page).press(named("m4"))
    expect(page.locator(".cell.lifted")).to_have_attribute("data-cell", "m4")
    expect(page.locator("#cast > *")).to_have_count(0)


def test_reduced_motion_is_respected(reuse_page):
    page = reuse_page(record_address(CHAIN), reduced_motion="reduce")
    type_move(page, "d1-d2=229")
    assert board(page)["g2"] == "r454"
    assert page.evaluate("document.getAnimations().length + cast.childElementCount") == 0


def test_sound_can_be_muted(open_page):
    page = open_page(record_address(START))
    page.evaluate(
        """() => {
          window.tones = 0;
          const start = OscillatorNode.prototype.start;
          OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
        }"""
    )
    pointer = Pointer(page)
    for _ in range(200):  # Until the sound device has woken.
        pointer.press(named("a1"))
        if page.evaluate("tones"):
            break
    assert page.evaluate("tones")
    page.get_by_role("button", name="Mute").click()
    page.evaluate("tones = 0")
    type_move(page, "a3-b3")
    page.wait_for_timeout(200)
    assert page.evaluate("tones") == 0


def test_a_right_click_in_mid_drag_puts_the_piece_back(reuse_page):
    page = reuse_page(record_address(START))
    page.mouse.move(*middle(page, named("a1")))
    page.mouse.down()
    page.mouse.move(*middle(page, named("b2")), steps=5)
    expect(page.locator("#carried")).to_be_visible()
    page.mouse.click(*middle(page, named("b2")), button="right")
    expect(page.locator("#carried, .lifted")).to_have_count(0)
    page.mouse.up()
    assert board(page) == START.board()
