"""How soon a tap shows its effect, and whether dragging holds the frame rate.

python -m benchmarks.touch [--slow]

A tap is timed from the event's own timestamp to the first task after the next frame. The peer is
a tap on the title, which changes nothing. For dragging, the peer is the same pointer path with
nothing held.
"""

import argparse
from random import Random
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from candlebre import Match
from candlebre.tools.site.assemble import site_files
from e2e.harness import Host, launch_options, wait_until_playable
from e2e.player import Pointer, eager_move, gesture, middle, named, record_address, visit

GAMES = (
    ("King's Gambit", "kings-gambit", {"variants": "assimilation"}),
    ("Card game, 4×4", "untitled-card-game", {"hands": "open"}),
    ("Card game, 6×6", "untitled-card-game", {"size": 6, "hands": "open"}),
    ("Kill The King!", "kill-the-king", {}),
)
TAPS, DRAG_STEPS, REST_MS = 200, 240, 120
PROBES = """
window.taps = [];
addEventListener("click", (event) => requestAnimationFrame(() => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => taps.push(performance.now() - event.timeStamp);
  channel.port2.postMessage(0);
}), true);
window.timeFrames = () => {
  const stamps = (window.stamps = []);
  const note = (ms) => window.stamps === stamps && stamps.push(ms) && requestAnimationFrame(note);
  requestAnimationFrame(note);
};
"""


class Finger(Pointer):
    def press_if_shown(self, selector):
        self.page.wait_for_timeout(REST_MS)
        return super().press_if_shown(selector)


def p95(values):
    return quantiles(values, n=20)[-1]


def tap_times(page, game, options):
    finger, rng = Finger(page, touch=True), Random(1)
    page.evaluate("taps.length = 0")
    match = None
    while page.evaluate("taps.length") < TAPS:
        if match is None or match.result:
            match = Match.new(game, seed=rng.random(), **options)
            visit(page, record_address(match))
        finger.play(match, eager_move(match, rng))
    playing = page.evaluate("taps.splice(0)")
    for _ in range(TAPS // 4):
        finger.press("#bar h1")
    return playing, page.evaluate("taps.splice(0)")


def frame_rate(page, start):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(300, 300, steps=5)
    page.evaluate("timeFrames()")
    page.mouse.move(700, 500, steps=DRAG_STEPS)
    stamps = page.evaluate("() => { const kept = stamps; stamps = null; return kept; }")
    page.mouse.move(0, 0)
    page.mouse.up()
    return (len(stamps) - 1) / (stamps[-1] - stamps[0]) * 1000


def drag_rates(page, game, options):
    match = Match.new(game, seed=1, **options)
    visit(page, record_address(match))
    source = gesture(match, match.legal_moves()[0]).source
    return [frame_rate(page, middle(page, place)) for place in (named(source), "#bar h1")]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", action="store_true", help="with a quarter of the speed")
    slow, host = parser.parse_args().slow, Host(site_files())
    print(
        "| game | tap, median | tap, 95th percentile | idle tap, 95th | dragging | idle pointer |"
    )
    print("|---|---|---|---|---|---|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        size = {"width": 1024, "height": 768}
        page = browser.new_page(viewport=size, has_touch=True, service_workers="block")
        page.add_init_script(PROBES)
        page.goto(host.url)
        wait_until_playable(page)
        if slow:
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        for title, game, options in GAMES:
            playing, idle = tap_times(page, game, options)
            dragging, empty = drag_rates(page, game, options)
            times = (f"{ms:.0f} ms" for ms in (median(playing), p95(playing), p95(idle)))
            print(f"| {title} | {' | '.join(times)} | {dragging:.0f} fps | {empty:.0f} fps |")
    host.stop()


if __name__ == "__main__":
    main()
