"""How soon a tap shows its effect, and how smoothly a capture is animated, beside chessground.

python -m benchmarks.touch [--slow]

A tap is timed by the browser's Event Timing, from the event on which the board acts until the next
picture is on the screen. That comes in steps of 8 ms, and is never below 16. A frame is dropped
if the browser's trace shows no picture drawn in that sixtieth of a second.
"""

import argparse
import json
from itertools import pairwise
from random import Random
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.rivals import engines
from candlebre import Match
from candlebre.tools.site.assemble import site_files
from e2e.harness import Host, launch_options, wait_until_playable
from e2e.player import Pointer, eager_move, record_address, visit

GAMES = (
    ("King's Gambit", "kings-gambit", {"variants": "assimilation"}),
    ("Card game, 4×4 with its draft", "untitled-card-game", {}),
    ("Card game, 6×6", "untitled-card-game", {"size": 6, "hands": "open"}),
    ("Kill The King!", "kill-the-king", {}),
)
TAPS, CAPTURES, REST_MS = 200, 12, 250
SHORTEST_MS, FRAME_US = 16, 1e6 / 60
PROBE = """
window.taps = new Map();
addEventListener(KIND, (event) => taps.set(event.timeStamp, 0), true);
new PerformanceObserver((list) => {
  for (const { name, startTime, duration } of list.getEntries()) {
    if (name === KIND && taps.has(startTime)) taps.set(startTime, duration);
  }
}).observe({ type: "event", durationThreshold: 16 });
"""
STILL = """() => Promise.allSettled(document.getElementById("board")
  .getAnimations({ subtree: true }).map((each) => each.finished))"""
PEER_PAGE = b"""<!doctype html>
<meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="assets/chessground.base.css">
<link rel="stylesheet" href="assets/chessground.brown.css">
<link rel="stylesheet" href="assets/chessground.cburnett.css">
<div id="board" style="width: 720px; height: 720px"></div>
<script type="module">
  import { Chessground } from "./dist/chessground.min.js";
  window.ground = Chessground(document.getElementById("board"));
</script>"""
OFFER = """([fen, turnColor, source, targets]) => {
  const movable = { free: false, color: turnColor, dests: new Map([[source, targets]]) };
  ground.set({ turnColor, movable, ...(fen && { fen }) });
}"""
SQUARES = [file + rank for file in "abcdefgh" for rank in "12345678"]


class Finger(Pointer):
    def press_if_shown(self, selector):
        self.page.wait_for_timeout(REST_MS)
        return super().press_if_shown(selector)


class Ours:
    acts_on = "click"

    def __init__(self, page, game, options):
        self._page, self._game, self._options = page, game, options
        self._finger, self._rng, self._match = Finger(page, touch=True), Random(1), None

    def choose(self):
        """Choose the next move, and say whether it captures."""
        if self._match is None or self._match.result:
            self._match = Match.new(self._game, seed=self._rng.random(), **self._options)
            visit(self._page, record_address(self._match))
        game, position = self._match.game, self._match.position
        self._move = eager_move(self._match, self._rng)
        events = game.events(position, game.read_move(position, self._move))
        return any(event.defeats for event in events)

    def play(self):
        self._finger.play(self._match, self._move)

    def wait_until_still(self):
        self._page.evaluate(STILL)


class Chessground:
    """It knows no rules. Each piece is offered eight squares, and goes to one of them."""

    acts_on = "touchstart"

    def __init__(self, page):
        self._page, self._rng, self._owners, self._turn = page, Random(1), {}, "black"

    def choose(self):
        fen = "start" if len(self._owners) < 20 else None
        if fen:
            owners = {"1": "white", "2": "white", "7": "black", "8": "black"}
            self._owners = {each: owners[each[1]] for each in SQUARES if each[1] in owners}
        self._turn = "white" if self._turn == "black" else "black"
        ours = [square for square, owner in self._owners.items() if owner == self._turn]
        targets = self._rng.sample([square for square in SQUARES if square not in ours], 8)
        self._move = self._rng.choice(ours), targets[0]
        self._page.evaluate(OFFER, [fen, self._turn, self._move[0], targets])
        return targets[0] in self._owners

    def play(self):
        for file, rank in self._move:
            self._page.wait_for_timeout(REST_MS)
            self._page.touchscreen.tap(53 + 90 * "abcdefgh".index(file), 773 - 90 * int(rank))
        self._owners[self._move[1]] = self._owners.pop(self._move[0])

    def wait_until_still(self):
        self._page.wait_for_function("!ground.state.animation.current", polling=100)


def tap_times(page, player):
    page.evaluate("taps.clear()")
    while page.evaluate("taps.size") < TAPS:
        player.choose()
        player.play()
    page.wait_for_timeout(1000)
    return [max(ms, SHORTEST_MS) for ms in page.evaluate("[...taps.values()]")]


def dropped_share(browser, page, player):
    """The share of frames dropped, from the first picture of each capture to its last."""
    drawn = due = 0
    for _ in range(CAPTURES):
        while not player.choose():
            player.play()
        player.wait_until_still()
        categories = ["devtools.timeline", "disabled-by-default-devtools.timeline.frame"]
        browser.start_tracing(page=page, categories=categories)
        player.play()
        player.wait_until_still()
        events = sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda e: e["ts"])
        *_, last_tap = (
            n
            for n, event in enumerate(events)
            if event["name"] == "EventDispatch" and event["args"]["data"]["type"] == player.acts_on
        )
        after = events[last_tap:]
        committed = next(event["ts"] for event in after if event["name"] == "Commit")
        frames = [e["ts"] for e in after if e["name"] == "DrawFrame" and e["ts"] > committed]
        gaps = [max(round((later - sooner) / FRAME_US), 1) for sooner, later in pairwise(frames)]
        drawn, due = drawn + len(gaps), due + sum(gaps)
    return 1 - drawn / due


def open_page(browser, url, acts_on):
    size = {"width": 1024, "height": 768}
    page = browser.new_page(viewport=size, has_touch=True, service_workers="block")
    page.add_init_script(PROBE.replace("KIND", json.dumps(acts_on)))
    page.goto(url)
    return page


def peer_files():
    engines.install()
    package = engines.HERE / "node_modules/@lichess-org/chessground"
    wanted = [*package.glob("assets/*.css"), package / "dist/chessground.min.js"]
    files = {path.relative_to(package).as_posix(): path.read_bytes() for path in wanted}
    return {"index.html": PEER_PAGE, **files}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", action="store_true", help="with a quarter of the speed")
    rate = 4 if parser.parse_args().slow else 1
    ours, peer = Host(site_files()), Host(peer_files())
    print("| board | tap, median | tap, 95th percentile | frames dropped in captures |")
    print("|---|---|---|---|")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))

        def measure(title, page, player):
            page.context.new_cdp_session(page).send(
                "Emulation.setCPUThrottlingRate", {"rate": rate}
            )
            times, dropped = tap_times(page, player), dropped_share(browser, page, player)
            middle, p95 = median(times), quantiles(times, n=20)[-1]
            print(f"| {title} | {middle:.0f} ms | {p95:.0f} ms | {dropped:.1%} |", flush=True)
            page.close()

        page = open_page(browser, peer.url, Chessground.acts_on)
        measure("chessground", page, Chessground(page))
        for title, game, options in GAMES:
            page = open_page(browser, ours.url, Ours.acts_on)
            wait_until_playable(page)
            measure(title, page, Ours(page, game, options))
    ours.stop()
    peer.stop()


if __name__ == "__main__":
    main()
