"""How long the analysis board takes to show its first lines, in Chromium.

python -m benchmarks.first_lines

Each game is opened from the menu of a new page, and then stepped through from its start.
"""

from statistics import median
from urllib.parse import quote

from playwright.sync_api import sync_playwright

from candlebre.tools.site.assemble import site_files
from e2e.harness import Host, launch_options, wait_until_playable
from e2e.screens import under_way

GAMES = {
    "kings-gambit": (40, {}),
    "untitled-card-game": (14, {"hands": "open"}),
    "kill-the-king": (24, {}),
}
TIMED = """(step) => new Promise((done) => {
  const started = performance.now();
  if (step) location.hash = step;
  else document.querySelector("#dock [data-value=next]").click();
  const look = () => document.querySelector("[data-line]")
    ? done(performance.now() - started) : requestAnimationFrame(look);
  look();
})"""


def main():
    host = Host(site_files())
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        for game, (moves, options) in GAMES.items():
            record = under_way(game, moves, **options).to_record()
            page = browser.new_page(service_workers="block")
            page.goto(host.url)
            wait_until_playable(page)
            opening = page.evaluate(TIMED, f"analysis={quote(record)}&at=0")
            page.wait_for_selector("html[data-worker]", state="attached")
            steps = [page.evaluate(TIMED, "") for _ in range(moves)]
            each = f"a step {median(steps):.0f}, at most {max(steps):.0f}"
            print(f"{game}: opening {opening:.0f} ms, {each}")
            page.close()
    host.stop()


if __name__ == "__main__":
    main()
