"""A site from site.toml, an embed in its host's colours, and the frame that WordPress makes."""

import json
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from candlebre.draw import colours
from candlebre.tools import config
from candlebre.tools.site.assemble import site_files
from e2e.harness import wait_until_playable
from e2e.player import button, play_by_sight, visit

SITE_TOML = """title = “King’s Gambit”
games = ["kings-gambit"]
accent = "#7a1f5c"
background = "#e8f0ea"
home = "https://example.org/"
buy = "https://example.org/tin/"
kits = false
"""
SURFACES = "table", "glow", "panel", "raised", "hover"
TEXTS, EDGES = ("text", "muted", "brass", "alert", "gain"), ("control-edge", "rim", "focus")
_VARIABLE = "(name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`)"


@pytest.fixture
def own_host(new_host):
    host = new_host({})
    host.files = site_files(config.read(f'{SITE_TOML}url = "{host.url}"'.encode(), pytest.fail))
    return host


def test_a_site_of_one_game_in_other_colours_passes_axe(new_page, own_host, axe):
    page = new_page(color_scheme="dark", reduced_motion="reduce", viewport=(375, 553))
    page.goto(f"{own_host.url}kings-gambit/")
    axe(page)
    page.get_by_role("link", name="Play").click()
    wait_until_playable(page)
    expect(page.locator("[data-piece]")).to_have_count(18)
    axe(page)
    page.get_by_role("link", name="Back").first.click()
    assert page.title() == "King’s Gambit"
    expect(page.get_by_role("link", name="Play King's Gambit")).to_be_in_viewport()
    expect(page.get_by_role("link", name="Buy the tin")).to_have_attribute(
        "href", "https://example.org/tin/"
    )
    expect(page.locator("html")).to_have_css("background-color", "rgb(232, 240, 234)")
    axe(page)
    visit(page, "game=kings-gambit")
    axe(page)
    visit(page, "quick=kill-the-king")
    expect(page.locator(".problem")).to_contain_text("only King's Gambit")


def test_a_whole_game_in_the_frame_that_wordpress_makes(new_page, new_host, own_host):
    reply = json.loads(own_host.files["kings-gambit/oembed.json"])
    sandboxed = reply["html"].replace('" title=', '#?secret=Ab12" sandbox="allow-scripts" title=')
    page = new_page(reduced_motion="reduce")
    page.goto(new_host({"index.html": sandboxed.encode()}, name="localhost").url)
    page.wait_for_load_state("networkidle")
    assert 10_000 < own_host.bytes_sent < 300_000
    frame, history = (
        page.wait_for_selector("iframe").content_frame(),
        page.evaluate("history.length"),
    )
    page.mouse.click(300, 300)
    wait_until_playable(frame)
    assert play_by_sight(frame, "red") > 4
    expect(frame.locator("#result")).to_contain_text(
        "Buy the tin at https://example.org/tin/", use_inner_text=True
    )
    frame.get_by_role("link", name="Back").click()
    expect(frame.locator("#menu")).to_be_visible()
    assert page.evaluate("history.length") == history


def test_a_sandbox_that_cannot_load_the_games_gives_their_address(
    new_page, new_host, site, problems
):
    problems.allow("CORS|ERR_FAILED|Failed to fetch")
    host, page = new_host(site), new_page()
    host.allows_any_origin = False
    page.set_content(f'<iframe sandbox="allow-scripts" src="{host.url}?embed"></iframe>')
    expect(page.frame_locator("iframe").locator("#boot-text")).to_contain_text(
        f"play them at {host.url}"
    )


def test_an_embed_keeps_to_one_game_in_its_hosts_colours(open_page):
    page = open_page("?embed&only=kill-the-king&theme=dark&accent=c9a227&background=14202b")
    expect(page.locator(".tin:visible h2")).to_have_text(["Kill The King!"])
    assert [page.evaluate(_VARIABLE, name) for name in ("table", "accent")] == [
        "#14202b",
        "#c9a227",
    ]
    button(page, "Open full size").click()
    assert "?only=kill-the-king&theme=dark&accent=" in page.locator("textarea").input_value()
    visit(page, "game=kill-the-king")
    expect(page.locator("#game-kill-the-king .kits")).to_be_hidden()
    visit(page, "game=kings-gambit")
    expect(page.locator(".problem")).to_be_visible()


def test_a_bad_value_is_passed_over(new_page, site_url):
    page = new_page(color_scheme="light")
    page.route("**/runtime-*/*.{wasm,bin}", lambda route: None)  # Python is not needed.
    page.goto(f"{site_url}?embed&only=%22]x&theme=<b>&accent=fff;color:red&background=url(x)")
    expect(page.locator(".tin:visible")).to_have_count(3)
    root = page.locator("html")
    assert (root.get_attribute("style"), root.get_attribute("data-theme")) == (None, "light")


def test_any_two_colours_keep_their_contrast(new_page, site_url):
    page, rng = new_page(), Random(1)
    page.goto(f"{site_url}all-games/")
    hard = [
        f"#{shade:02x}{shade:02x}{shade:02x}" for shade in (0, 100, 116, 117, 118, 119, 160, 255)
    ]
    hard += ["#ff0000", "#00ff00", "#0000ff", "#ffff00"]
    pairs = [
        *product(hard, hard),
        *([f"#{rng.getrandbits(24):06x}" for _ in "ab"] for _ in range(500)),
    ]
    cases = [
        (
            "dark" if colours.is_dark(ground) else "light",
            *(list(bytes.fromhex(c[1:])) for c in (accent, ground)),
        )
        for accent, ground in pairs
    ]
    palettes = page.evaluate("(cases) => cases.map((each) => look.palette(...each))", cases)
    for theme in ("dark", "light"):  # An accent alone, on each theme's own surfaces.
        page.evaluate("(theme) => look.theme(theme)", theme)
        own = {name: page.evaluate(_VARIABLE, name) for name in (*SURFACES, *TEXTS)}
        own = {name: list(bytes.fromhex(colour[1:])) for name, colour in own.items()}
        accents = [(theme, accent) for _, accent, _ in cases]
        palettes += [
            own | each
            for each in page.evaluate(
                "(cases) => cases.map((each) => look.palette(...each))", accents
            )
        ]
    for palette in palettes:
        shade = {name: f"#{bytes(rgb).hex()}" for name, rgb in palette.items()}
        wanted = [
            *product(TEXTS, SURFACES, [4.5]),
            *product(["on-accent"], ["accent", "shine"], [4.5]),
        ]
        wanted += product(shade.keys() & EDGES, SURFACES, [3])
        assert [
            each for each in wanted if colours.contrast(shade[each[0]], shade[each[1]]) < each[2]
        ] == [], shade
