"""The site inside a page of another origin."""

import re

import pytest
from playwright.sync_api import expect

from e2e.harness import wait_until_playable
from e2e.player import board, button, status, type_move, wait_for_turn

HOST_PAGE = """<!doctype html><title>Host</title><link rel="icon" href="data:,">
<script>window.heard = []; addEventListener("message", (event) => heard.push(event.data));</script>
<body style="margin:0"><input autofocus>
<div style="width:{width}px;margin:700px 0 2000px">{frame}</div>"""
REFUSE_STORAGE = """
if (window !== top) for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("No", "SecurityError"); } });
}"""
SANDBOX = 'sandbox="allow-scripts allow-same-origin" '


@pytest.fixture(scope="module")
def snippet(browser, site_url):
    """What the Embed dialog writes for one game that starts by itself."""
    page = browser.new_page(service_workers="block")
    page.goto(f"{site_url}#game=untitled-card-game")
    wait_until_playable(page)
    button(page, "Embed").click()
    button(page, "Untitled Card Game").click()
    page.get_by_role("textbox", name="Background", exact=True).press_sequentially("#14202b")
    preview = page.frame_locator(".preview").locator("html")
    expect(preview).to_have_css("background-color", "rgb(20, 32, 43)")
    page.get_by_role("switch", name="Wait for a tap").click()
    yield page.locator("textarea").first.input_value()
    page.close()


@pytest.mark.parametrize(("width", "sandboxed"), [(320, True), (900, False)])
def test_a_game_against_the_computer_in_a_frame(new_page, new_host, snippet, width, sandboxed):
    frame_tag = snippet.replace("<iframe ", "<iframe " + SANDBOX * sandboxed)
    body = HOST_PAGE.format(width=width, frame=frame_tag).encode()
    page = new_page(reduced_motion="reduce")
    if sandboxed:
        page.add_init_script(REFUSE_STORAGE)
    page.goto(new_host({"index.html": body}, name="localhost").url)
    frame = page.wait_for_selector("iframe").content_frame()
    wait_until_playable(frame)
    untouched = "[document.activeElement.tagName, scrollY, history.length]"
    history = page.evaluate("history.length")
    assert page.evaluate(untouched) == ["INPUT", 0, history]

    page.evaluate("scrollTo(0, 680)")
    frame.get_by_role("link", name="Open the box").click()
    for choice in ("3×3", "Dealt", "Red"):
        frame.locator("form:visible label", has_text=re.compile(f"^{choice}")).click()
    button(frame, "Start game").click()
    page.evaluate("scrollTo(0, 680)")
    while wait_for_turn(frame, "red"):
        assert frame.evaluate("document.documentElement.scrollHeight <= innerHeight")
        if sandboxed and not frame.locator("[data-piece]").count():
            card = frame.locator(".hand.active .liftable").first.get_attribute("data-name")
            type_move(frame, f"{card[1:]}@b2")
            continue
        # Playwright would scroll the host in search of a way past the shield.
        expect(frame.locator("#tap-shield")).to_have_count(0)
        frame.locator(".hand.active .liftable").first.click()
        frame.locator(".target").first.click()
        if frame.locator(".way[aria-current]").count():
            frame.locator(".way[aria-current]").click()
    assert page.evaluate(untouched) == ["IFRAME", 680, history]
    page.wait_for_function("heard.some((event) => event.type === 'result')")
    heard = {event["type"]: event for event in page.evaluate("heard")}
    assert (heard["result"]["winner"] or "none") == status(frame).get_attribute("data-winner")
    assert heard["height"]["height"] > 400

    button(frame, "Open full size").click()
    assert "#record=" in frame.locator("textarea").input_value()
    if not sandboxed:
        with page.context.expect_page() as opened:
            frame.get_by_role("link", name="Open in a new tab").click()
        expect(opened.value.locator("[data-piece]")).to_have_count(9, timeout=90_000)
        assert "embed" not in opened.value.url


def test_a_sandbox_that_can_save_no_kit_gives_its_address(new_page, site_url):
    page, source = new_page(), f"{site_url}?embed#rules=kings-gambit"
    page.set_content(f'<iframe sandbox="allow-scripts" src="{source}" height="600"></iframe>')
    rules = page.frame_locator("iframe").locator("#rules-kings-gambit")
    rules.get_by_role("link", name="A4", exact=True).click()
    expect(rules).to_contain_text(f"The kit is at {site_url}kits/kings-gambit-a4.pdf")


def framed(page, new_host, *sources):
    frames = "".join(f'<iframe src="{src}" width="600" height="640"></iframe>' for src in sources)
    # Another port of the same host. This browser gives a frame from another site no storage.
    page.goto(new_host({"index.html": frames.encode()}).url)
    return ready_frames(page)


def ready_frames(page):
    frames = [frame.content_frame() for frame in page.query_selector_all("iframe")]
    for frame in frames:
        wait_until_playable(frame)
    return frames


def test_a_reload_of_the_host_page_returns_each_frame_to_its_game(new_page, new_host, site_url):
    page, source = new_page(viewport=(1300, 700)), f"{site_url}?embed#new=kill-the-king"
    for frame, move in zip(framed(page, new_host, source, source), ("a1-b2", "a1-a2"), strict=True):
        type_move(frame, move)
    page.reload()
    first, second = map(board, ready_frames(page))
    assert (first.get("b2"), second.get("a2")) == ("killer", "killer")


@pytest.mark.parametrize("storage", [True, False])
def test_an_open_frame_outlives_a_new_build(
    new_page, new_host, site, second_edition, problems, storage
):
    problems.allow("404|Not Found|data.zip")
    host, page = new_host(site), new_page()
    if not storage:
        page.add_init_script(REFUSE_STORAGE)
    page.route("**/data.zip", lambda route: None)  # Held until the move has been made.
    (frame,) = framed(page, new_host, f"{host.url}?embed#game=kill-the-king")
    host.files = second_edition
    button(frame, "Start game").click()
    type_move(frame, "a1-b2")
    page.unroute("**/data.zip")
    expect(frame.locator(".moved [href='#ktk-guard']")).to_be_attached()
    assert "a1" not in board(frame)
