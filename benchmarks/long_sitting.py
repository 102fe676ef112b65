"""Whether memory stops growing over 400 games in one page, which is never reloaded.

python -m benchmarks.long_sitting

Every fifth game is against the computer, and is resigned if it outlasts four turns. The others
are typed in, with their animations, and all are short. Every tenth game is reviewed.
Python's heap is the page's whole WebAssembly memory.
"""

from playwright.sync_api import sync_playwright

from candlebre import Match, choose_move
from candlebre.tools.site.assemble import assemble, sealed
from e2e.harness import START_MS, Host, launch_options, run_python, wait_until_playable
from e2e.player import record_address, saved_match, short_game, visit

MEASURED_AFTER = 10, 100, 400
SET_UPS = (
    ("kings-gambit", {"board": "d2:r922 e3:r643 i2:b454 j3:b553"}),
    ("untitled-card-game", {"size": 3, "hands": "open"}),
    ("kill-the-king", {"board": "e5:king c3:killer g7:killer c7:killer g3:killer a5:guard"}),
)
TYPE = """async (moves) => {
  for (const text of moves) {
    const box = document.getElementById("move");
    box.value = text;
    box.form.requestSubmit();
    await new Promise((done) => setTimeout(done));
  }
}"""
# Playwright's own clicks and handles would keep the screens that they came from in memory.
SHOWS = "(selector) => Boolean(document.querySelector(selector))"
PRESS = "(selector) => document.querySelector(selector).click()"
IN_PYTHON = """
import gc, pyodide_js
gc.collect()
module = pyodide_js._module
return [module.HEAP8.length, len(gc.get_objects()), module._hiwire_num_refs()]
"""


def play(page, number):
    game, options = SET_UPS[number % len(SET_UPS)]
    match = Match.new(game, seed=number, **options)
    if number % 5:
        match.play(match.legal_moves()[number % len(match.legal_moves())])
        visit(page, record_address(match))
        page.evaluate(TYPE, short_game(match, tries=10))
    else:
        side = match.turn
        visit(page, record_address(match, f"&computer={match.opponent(side)}&level=1"))
        while not match.result and len(match.moves) < 8:
            page.evaluate(TYPE, [choose_move(match, level=2, seed=number)])
            page.wait_for_function(SHOWS, arg=f"[data-turn={side}], [data-winner]")
            match = saved_match(page)
        for action in () if match.result else ("MORE", "ASK_TO_RESIGN", "RESIGN"):
            page.evaluate(PRESS, f"[data-do='PlayAction.{action}']")
    page.wait_for_function(SHOWS, arg="[data-winner]")
    if number % 10 == 1:
        visit(page, record_address(saved_match(page)).replace("record", "review", 1))
        page.wait_for_function(SHOWS, arg="[data-review=done]")
    visit(page, "")


def measure(page, cdp):
    heap, objects, handles = run_python(page, IN_PYTHON)
    for __ in range(2):
        page.wait_for_timeout(500)
        cdp.send("HeapProfiler.collectGarbage")
    found = {m["name"]: m["value"] for m in cdp.send("Performance.getMetrics")["metrics"]}
    megabytes = [f"{size / 1e6:.1f} MB" for size in (heap, found["JSHeapUsedSize"])]
    counts = objects, handles, found["Nodes"], found["JSEventListeners"]
    return [*megabytes, *(f"{count:,.0f}" for count in counts)]


def main():
    host = Host(sealed(assemble()))
    print("| games | Python's heap | JavaScript's | Python objects | proxies | nodes | listeners |")
    print("|---|---|---|---|---|---|---|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        page = browser.new_page(service_workers="block", viewport={"width": 390, "height": 600})
        page.set_default_timeout(START_MS)
        page.goto(host.url)
        wait_until_playable(page)
        cdp = page.context.new_cdp_session(page)
        cdp.send("Performance.enable")
        for number in range(1, MEASURED_AFTER[-1] + 1):
            play(page, number)
            if number in MEASURED_AFTER:
                print(f"| {number} | {' | '.join(measure(page, cdp))} |", flush=True)
    host.stop()


if __name__ == "__main__":
    main()
