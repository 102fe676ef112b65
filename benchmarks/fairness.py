"""The workshop's "Is it fair?": its tester beside level 5, and the time to a verdict in Chromium.

python -m benchmarks.fairness testers [--games N] [--rows N ...]
python -m benchmarks.fairness page [--rows N ...]
"""

import argparse
from time import perf_counter, process_time

from playwright.sync_api import sync_playwright

from candlebre import catalog
from candlebre.ai.balance import first_side_points, mean
from candlebre.ai.selfplay import CAREFUL, level_player, tester
from candlebre.formats import links
from candlebre.tools.arena import play_match, summary
from candlebre.tools.config import Site
from candlebre.tools.site.assemble import assemble, sealed
from e2e.harness import Host, launch_options, wait_until_playable
from e2e.player import button

KING = "kill-the-king"
SETUPS = {
    "King's Gambit": ("kings-gambit", {}),
    "Card game, 4×4": ("untitled-card-game", {}),
    "Card game, 5×5 dealt": ("untitled-card-game", {"size": "5", "hands": "open"}),
    "Without the corner killers": (KING, {"without": "a1 a9 i1 i9"}),
    **{
        point.title: (KING, point.tags)
        for point in catalog.find(KING).designing.PATTERN.starting_points
    },
}


def compare_testers(setups, games):
    for name, (game, options) in setups:
        seconds = []
        for who, player in (("level 5", level_player(CAREFUL)), ("tester", tester)):
            started = process_time()
            played = play_match(game, options, [player] * 2, games)
            seconds.append(process_time() - started)
            moves = mean([each.moves for each in played])
            print(f"{name}, {who}: {summary(first_side_points(played))}, {moves:.0f} moves")
        print(f"{name}: the tester takes {seconds[1] / seconds[0]:.2f} of the time", flush=True)


def time_verdicts(setups):
    site = Host(sealed(assemble(Site(kits=False))))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        for name, (game, options) in setups:
            page = browser.new_page(service_workers="block")
            page.goto(f"{site.url}#{links.write({'workshop': game, 'at': 'balance', **options})}")
            wait_until_playable(page)
            started = perf_counter()
            button(page, "Test these rules").click()
            button(page, "Play 100 more").wait_for(timeout=900_000)
            found = page.locator("#finding > :is(h2, p)").all_inner_texts()
            print(f"{name}: {perf_counter() - started:.0f} s.", *found, flush=True)
            page.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("testers", "page"))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--rows", nargs="+", type=int, help="of the set-ups, from 1")
    args = parser.parse_args()
    chosen = [row for n, row in enumerate(SETUPS.items(), 1) if not args.rows or n in args.rows]
    compare_testers(chosen, args.games) if args.what == "testers" else time_verdicts(chosen)
