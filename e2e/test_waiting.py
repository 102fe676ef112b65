"""The chosen game's board is there before Python, and what is tapped on it is kept."""

import json

import pytest
from playwright.sync_api import expect

from candlebre import Match
from e2e.harness import wait_until_playable


@pytest.mark.parametrize(
    ("game", "viewport", "taps", "afterwards"),
    [
        ("kill-the-king", (375, 553), ["a1", "b2"], "[data-cell=a1]:not([data-piece])"),
        ("untitled-card-game", (390, 760), ["a1"], "[data-cell=a1]:is(.wanted, [data-piece])"),
    ],
)
def test_taps_made_while_it_loads_are_kept(site_url, new_page, game, viewport, taps, afterwards):
    page, held = new_page(viewport=viewport, touch=True), []
    page.route("**/*.wasm", lambda route: held.append(route), times=1)
    page.goto(site_url, wait_until="domcontentloaded")
    page.locator(f"#menu [href='#quick={game}']").tap()
    for cell in taps:
        page.locator(f"[data-cell={cell}]").tap()
    place = page.locator("#board").bounding_box()
    expect(page.locator("[role=status], #move")).to_have_count(0)
    held[0].continue_()
    wait_until_playable(page)
    expect(page.locator(afterwards)).to_be_visible()
    assert page.locator("#board").bounding_box() == place


def test_someone_who_has_climbed_is_shown_no_piece_that_their_game_may_lack(
    site, new_host, new_page
):
    host, page = new_host(site), new_page()
    host.faults[".wasm"] = "hang"
    page.goto(f"{host.url}#quick=kill-the-king", wait_until="domcontentloaded")
    expect(page.locator("#app .primer")).to_be_visible()
    log = {"results": {"0": {"game": "kill-the-king", "beat_computer": True}}}
    page.evaluate("(log) => (localStorage['candlebre:log'] = JSON.stringify(log))", log)
    page.reload(wait_until="domcontentloaded")
    expect(page.locator("#ground")).to_be_visible()
    expect(page.locator("#app :is(.piece, .primer, [data-cell])")).to_have_count(0)


def test_a_record_shows_an_empty_board_that_no_program_can_take_for_the_game(
    site, new_host, new_page
):
    host, page = new_host(site), new_page()
    host.faults[".wasm"] = "hang"
    page.goto(f'{host.url}#record=[Game "kill-the-king"]', wait_until="domcontentloaded")
    expect(page.locator("#ground")).to_be_visible()
    expect(page.locator("[data-cell], [data-piece], #app .piece")).to_have_count(0)
    page.get_by_role("link", name="Back").click()
    expect(page.locator("#landscape")).to_be_visible()


@pytest.mark.parametrize(
    ("fragment", "boards"),
    [
        ("new=untitled-card-game&Size=4", 1),
        ("new=untitled-card-game&Size=5", 0),
        ("quick=untitled-card-game&opponent=person", 0),
        ("quick=kill-the-king&opponent=person", 1),
        ("new=kill-the-king&Size=7", 0),
        ("new=kill-the-king&KingMoves=1 1&HouseRules=escape", 0),
        ('record=[Game "kill-the-king"][Start "a1:king a3:guard i9:killer"]', 0),
        ("saved=4", 1),
        ("saved=5", 0),
    ],
)
def test_no_board_is_shown_where_the_game_may_have_another(
    site, new_host, new_page, fragment, boards
):
    host, page = new_host(site), new_page()
    host.faults[".wasm"] = "hang"
    for size in "45":
        record = Match.new("untitled-card-game", seed=1, size=size).to_record()
        stored = json.dumps({"game": "untitled-card-game", "record": record})
        page.add_init_script(f"localStorage['candlebre:game:{size}'] = {json.dumps(stored)}")
    page.goto(f"{host.url}#{fragment}", wait_until="domcontentloaded")
    assert page.locator("#ground").count() == boards
