"""Updates a device for real, from the first release's site to today's, at the same address.

python -m benchmarks.update

It needs the repository's history. It stops with an error if anything is not whole afterwards.
"""

import json
import os
import subprocess
import sys
import tempfile

from playwright.sync_api import expect, sync_playwright

from benchmarks.releases import FIRST_RELEASE, checkout_of
from candlebre import Match, choose_move
from candlebre.tools.checkout import read_folder
from candlebre.tools.site.assemble import site_files
from e2e.harness import START_MS, Host, launch_options, wait_until_playable
from e2e.player import (
    button,
    expect_position,
    record_address,
    saved_match,
    type_move,
    visit,
    wait_for_turn,
)

KING = "kill-the-king"
ANSWERS = f"""
import json
from candlebre import catalog
from candlebre.app.late.lessons import right_moves
box = catalog.find("{KING}")
lesson = box.teaching.LESSONS[0]
print(json.dumps([lesson.id, [right_moves(box, step)[0] for step in lesson.steps]]))
"""


def run_release(*arguments):
    folder = checkout_of(FIRST_RELEASE)
    environment = os.environ | {"PYTHONPATH": str(folder / "py")}
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


def released_site():
    site = checkout_of(FIRST_RELEASE) / "site"
    if not (site / "sw.js").exists():
        run_release("-m", "candlebre", "build", site)
    return read_folder(site)


def reopen(page, url):
    page.goto("about:blank")
    page.goto(url)
    wait_until_playable(page)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def use_the_release(page):
    """Returns each saved game by its address, and the link that a friend was sent."""
    games = {}

    def keep():
        games[page.url.partition("#")[2]] = saved_match(page)

    for game, options in (("kings-gambit", {}), ("untitled-card-game", {"hands": "hidden"})):
        match = Match.new(game, seed=1, **options)
        visit(page, record_address(match, "&computer=blue&level=2"))
        for _ in range(3):
            type_move(page, match.legal_moves()[0])
            wait_for_turn(page, "red")
            match = saved_match(page)
        keep()
    match = Match.new(KING)
    visit(page, record_address(match, "&computer=guards&level=1"))
    while not match.result:
        type_move(page, choose_move(match, level=6, seed=1))
        wait_for_turn(page, "killers")
        match = saved_match(page)
    assert match.result.winner == "killers"
    keep()

    lesson, moves = json.loads(run_release("-c", ANSWERS))
    visit(page, f"learn={KING}&lesson={lesson}")
    for move in moves:
        type_move(page, move)
        page.wait_for_timeout(1000)
        page.locator("#onward").click()

    visit(page, f"new={KING}&opponent=friend")
    type_move(page, "a1-b2")
    keep()
    button(page, "Send link").click()
    link = page.get_by_role("textbox", name="Link").input_value()
    page.keyboard.press("Escape")
    return games, link


def check_everything(page, friend, games, link):
    for address, match in games.items():
        visit(page, address)
        expect_position(page, match)
        assert saved_match(page).to_record() == match.to_record()
    assert len(page.locator("[data-piece]").all()) > 20
    count = len(page.evaluate("Object.keys(localStorage).filter((key) => /:game:/.test(key))"))

    reopen(friend, link)
    type_move(friend, "d4-d3")
    button(friend, "Send link").click()
    page.goto(friend.get_by_role("textbox", name="Link").input_value())
    expect_position(page, saved_match(friend))
    visit(page, "games")
    expect(page.locator("#app [href^='#saved=']")).to_have_count(count)

    visit(page, f"journey={KING}")
    expect(page.locator("[data-opponent='1']")).not_to_have_attribute("data-stars", "0")
    visit(page, f"learn={KING}")
    expect(page.locator("#app .entry").first).to_contain_text("Done")
    expect(page.locator("#toast")).to_be_empty()


def main():
    expect.set_options(timeout=START_MS)
    host = Host(released_site(), max_age=600)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        chromium, options = playwright.chromium, launch_options(playwright)
        with chromium.launch_persistent_context(profile, **options) as device:
            reopen(device.pages[0], host.url)
            games, link = use_the_release(device.pages[0])
        host.files = site_files()
        with chromium.launch_persistent_context(profile, **options) as device:
            page = device.pages[0]
            reopen(page, host.url)
            assert not page.locator("[data-waiting]").count(), "The old site should still run."
            with page.expect_navigation():
                page.locator("[data-boot=update]").click()
            wait_until_playable(page)
            assert page.locator("[data-waiting]").count(), "The update was not taken."
            check_everything(page, chromium.launch(**options).new_page(), games, link)
            host.stop()
            reopen(page, f"{host.url}#{next(iter(games))}")
            expect_position(page, next(iter(games.values())))
    print(f"{len(games)} games, a game by link's reply, a best win and a lesson are all whole.")


if __name__ == "__main__":
    main()
