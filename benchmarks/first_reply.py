"""On a return visit, how much later level 1's first reply comes than its second.

python -m benchmarks.first_reply [--rounds N] [--slow]

Each is timed from the moment at which it is the computer's turn. The first move is typed as soon as
the page is playable. Motion is reduced, so that no animation hides the wait.
"""

import argparse
import tempfile
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.live_latency import GAMES, new_match
from benchmarks.startup import browser_page
from candlebre.tools.site.assemble import site_files
from e2e.harness import Host, wait_until_playable
from e2e.player import record_address, saved_match, type_move

PROBE = """
window.waits = [];
window.firstMove = %r;
let turn, since;
new MutationObserver(() => {
  const now = document.querySelector("#status")?.dataset.turn;
  if (now === turn) return;
  if (since) waits.push(performance.now() - since);
  since = turn && !since ? performance.now() : 0;
  turn = now;
}).observe(document, { subtree: true, attributes: true, childList: true });
addEventListener("candlebre:playable", () => setTimeout(() => {
  move.value = firstMove;
  move.form.requestSubmit();
}));
"""


def two_replies(page, url, game):
    match = new_match(game, Random(1))
    page.set_default_timeout(30_000)
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script(PROBE % match.legal_moves()[0])
    page.goto(f"{url}#{record_address(match, f'&computer={match.opponent(match.turn)}&level=1')}")
    page.wait_for_function("() => waits.length == 1")
    page.wait_for_timeout(4000)
    type_move(page, saved_match(page).legal_moves()[0])
    page.wait_for_function("() => waits.length == 2")
    return page.evaluate("waits")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--slow", action="store_true", help="with a quarter of the speed")
    arguments = parser.parse_args()
    host = Host(site_files(), compress=True, max_age=600)
    print("| game | first reply | second reply | later by |\n|---|---|---|---|")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        with browser_page(playwright, profile, slow=False) as page:
            page.goto(host.url)
            wait_until_playable(page)
            page.wait_for_selector("html[data-offline]", state="attached")
        for game in GAMES:
            rounds = []
            for _ in range(arguments.rounds):
                with browser_page(playwright, profile, arguments.slow) as page:
                    first, second = two_replies(page, host.url, game)
                    rounds.append((first, second, first - second))
            times = (f"{median(each):.0f} ms" for each in zip(*rounds, strict=True))
            print(f"| {game} | {' | '.join(times)} |", flush=True)


if __name__ == "__main__":
    main()
