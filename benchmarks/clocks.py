"""Whether the strongest level keeps within each game's quickest clock on a slow device.

python -m benchmarks.clocks [--games 1]

Chromium plays with its processor slowed four times. That does not slow a worker, so the worker is
refused, and the computer thinks on the page. Its opponent is level 4, which moves at once.
"""

import argparse

from playwright.sync_api import sync_playwright

from candlebre import Match, catalog, choose_move
from candlebre.tools.site.assemble import site_files
from e2e.harness import Host, launch_options, wait_until_playable
from e2e.player import record_address, saved_match, type_move, visit, wait_for_turn

SLOWER = 4
LONGEST = {"untitled-card-game": {"size": 6}}
"""The set-ups that take the most moves."""


def play(page, box, seed):
    clock, (ours, theirs) = box.clocks[0], box.rules.sides[:: 1 if seed % 2 else -1]
    control = " ".join(str(clock) if side == theirs else "36000+0" for side in box.rules.sides)
    match = Match.new(box.id, seed=seed, timecontrol=control, **LONGEST.get(box.id, {}))
    visit(page, record_address(match, f"&computer={theirs}&level=8"))
    while wait_for_turn(page, ours):
        match = saved_match(page)
        type_move(page, choose_move(match, level=4, seed=len(match.moves)))
    match = saved_match(page)
    left = [clock for n, clock in enumerate(match.clocks, 1) if match.mover(n) == theirs]
    print(
        f"{box.title}, {clock}, as {theirs}: {len(left)} moves, never under {min(left) // 1000} s,"
        f" {match.result.winner} won by {match.result.reason}",
        flush=True,
    )
    return match.result.reason == "time"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1)
    games = parser.parse_args().games
    host = Host(site_files())
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        page = browser.new_page(service_workers="block")
        page.set_default_timeout(120_000)
        page.add_init_script("window.Worker = function () { throw new Error('refused'); }")
        page.goto(host.url)
        wait_until_playable(page)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        lost = [play(page, box, seed) for seed in range(1, games + 1) for box in catalog.BOXES]
    host.stop()
    print(f"The computer lost {sum(lost)} of {len(lost)} games on time.")


if __name__ == "__main__":
    main()
