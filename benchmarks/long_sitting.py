"""Whether memory stops growing over 100 games in one tab.

python -m benchmarks.long_sitting

Every fifth game is against the computer. The others are typed in, with their animations.
"""

from playwright.sync_api import sync_playwright

from candlebre import Match, choose_move
from candlebre.tools.site.assemble import site_files
from e2e.harness import Host, launch_options, run_python, wait_until_playable
from e2e.player import button, record_address, saved_match, short_game, visit, wait_for_turn

GAMES, EVERY = 100, 20
SET_UPS = (
    ("kings-gambit", {"variants": "assimilation"}),
    ("untitled-card-game", {"size": 3}),
    ("kill-the-king", {}),
)
TYPE = """async (moves) => {
  for (const text of moves) {
    move.value = text;
    move.form.requestSubmit();
    await new Promise((done) => setTimeout(done));
  }
}"""
IN_PYTHON = """
import gc, pyodide_js
gc.collect()
module = pyodide_js._module
return [module.HEAP8.length, len(gc.get_objects()), module._hiwire_num_refs()]
"""


def play(page, number):
    if number % 5:
        game, options = SET_UPS[number % len(SET_UPS)]
        match = Match.new(game, seed=number, **options)
        match.play(match.legal_moves()[number % 40])
        visit(page, record_address(match))
        page.evaluate(TYPE, short_game(match, tries=2))
    else:
        visit(page, "new=untitled-card-game&Size=3&Hands=open&opponent=computer&level=2")
        while wait_for_turn(page, "red"):
            page.evaluate(TYPE, [choose_move(saved_match(page), level=1)])
    page.locator("[data-winner]").wait_for()
    button(page, "Rules").click()
    visit(page, "")


def measure(page, cdp):
    heap, objects, handles = run_python(page, IN_PYTHON)
    for _ in range(2):
        page.wait_for_timeout(500)
        cdp.send("HeapProfiler.collectGarbage")
    found = {m["name"]: m["value"] for m in cdp.send("Performance.getMetrics")["metrics"]}
    megabytes = [f"{size / 1e6:.1f} MB" for size in (heap, found["JSHeapUsedSize"])]
    counts = (objects, handles, found["Nodes"], found["JSEventListeners"])
    return [*megabytes, *(f"{count:,.0f}" for count in counts)]


def main():
    host = Host(site_files())
    print("| games | Python's heap | JavaScript's | Python objects | proxies | nodes | listeners |")
    print("|---|---|---|---|---|---|---|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        page = browser.new_page(service_workers="block")
        page.goto(host.url)
        wait_until_playable(page)
        cdp = page.context.new_cdp_session(page)
        cdp.send("Performance.enable")
        for number in range(1, GAMES + 1):
            play(page, number)
            if number % EVERY == 0:
                print(f"| {number} | {' | '.join(measure(page, cdp))} |", flush=True)
    host.stop()


if __name__ == "__main__":
    main()
