"""The workshop in a browser: how soon a test answers, and how long a deck takes to enter.

python -m benchmarks.workshop
"""

from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import expect, sync_playwright

from candlebre.tools.site.assemble import site_files
from e2e.harness import Host, launch_options, wait_until_playable
from e2e.player import Pointer, button
from tests.support.games import random_deck

DESIGNS = (
    "kings-gambit&houserules=turn-in-place%20all-fights",
    "untitled-card-game&houserules=chain",
    "kill-the-king&houserules=leap",
)
MINUTE = 60
_TIME_TAPS = """addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() =>
  setTimeout(() => (window.taps ??= []).push(performance.now() - timeStamp))), true)"""


def opened(browser, address):
    page = browser.new_page(has_touch=True, service_workers="block")
    page.goto(address)
    wait_until_playable(page)
    return page


def first_minute(page):
    started = perf_counter()
    button(page, "Test these rules").tap()
    expect(page.locator("#finding h2")).to_be_visible(timeout=5 * MINUTE * 1000)
    first = perf_counter() - started
    page.wait_for_timeout(max(MINUTE - first, 0) * 1000)
    games = page.locator(".series small").all_inner_texts()
    title = page.locator("#finding h2").text_content()
    return f"first answer in {first:.0f} s; after a minute, {' and '.join(games)}: {title}"


def entering(page):
    button(page, "Remove all").tap()
    page.evaluate(_TIME_TAPS)
    for digit in random_deck(44, "1234567", Random(1)).replace(" ", ""):
        Pointer(page, touch=True).press(f"#keys [data-value='{digit}']")
        page.wait_for_timeout(120)
    expect(page.get_by_role("heading", name="44 cards")).to_be_visible()
    taps = sorted(page.evaluate("taps"))
    return f"{len(taps)} taps: median {median(taps):.0f} ms, slowest {taps[-1]:.0f} ms"


def main():
    host = Host(site_files())
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        page = opened(browser, f"{host.url}#workshop=untitled-card-game")
        print("44 cards,", entering(page), flush=True)
        page.close()
        for design in DESIGNS:
            page = opened(browser, f"{host.url}#workshop={design}&at=balance")
            print(design, first_minute(page), flush=True)
            page.close()
    host.stop()


if __name__ == "__main__":
    main()
