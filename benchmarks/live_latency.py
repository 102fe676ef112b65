"""How long after a move shows on one's own device it shows on the friend's, on loopback.

python -m benchmarks.live_latency [--moves N]

Set MOSQUITTO to that program's path to use it as the relay.
"""

import argparse
from random import Random
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from candlebre import Match
from candlebre.tools.config import Site
from candlebre.tools.site.assemble import assemble, sealed
from e2e.broker import new_broker
from e2e.harness import Host, launch_options, wait_until_playable
from e2e.player import Pointer, record_address, visit

GAMES = {"kings-gambit": {}, "untitled-card-game": {"hands": "open"}, "kill-the-king": {}}
# Sets `shown` to a promise of the end of the first frame in which the turn has changed.
WATCH = """() => {
  const turn = () => document.querySelector("#status").dataset.turn;
  const before = turn();
  addEventListener("pointerup", () => (window.tapped = Date.now()), true);
  window.shown = new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (turn() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => done(Date.now());
        channel.port2.postMessage(0);
      });
    });
    observer.observe(document.querySelector("#app"), { subtree: true, attributes: true });
  });
}"""


def play(host, guest, match, rng, most):
    """Yields each move's milliseconds from tap to own picture, and from there to the friend's."""
    pages = {match.turn: host, match.opponent(match.turn): guest}
    visit(host, record_address(match, f"&live={match.opponent(match.turn)}"))
    guest.goto(host.locator("[data-invite]").get_attribute("data-invite"))
    for page in (host, guest):
        page.wait_for_selector("html[data-live=connected]")
    for _ in range(most):
        if match.result:
            return
        mover, friend = pages[match.turn], pages[match.opponent(match.turn)]
        for page in (mover, friend):
            page.evaluate(WATCH)
        Pointer(mover).play(match, rng.choice(match.legal_moves()))
        mover.wait_for_timeout(900)  # Asking sooner would take a core from the two pages.
        own, theirs = mover.evaluate("shown"), friend.evaluate("shown")
        yield own - mover.evaluate("tapped"), theirs - own


def new_match(game, rng):
    match = Match.new(game, seed=rng.random(), **GAMES[game])
    while match.view(None).phase == "placing":
        match.play(rng.choice(match.legal_moves()))
    return match


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=48)
    moves, rng, broker = parser.parse_args().moves, Random(1), new_broker()
    site = Host(sealed(assemble(Site(relay=broker.url, kits=False))))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        options = {"viewport": {"width": 1024, "height": 768}, "service_workers": "block"}
        pages = [browser.new_page(**options) for _ in range(2)]
        for page in pages:
            page.goto(site.url)
            wait_until_playable(page)
        for game in GAMES:
            times = []
            while len(times) < moves:
                times += play(*pages, new_match(game, rng), rng, moves - len(times))
            own, later = zip(*times, strict=True)
            print(
                f"{game:20} own picture {median(own):.0f} ms; the friend's {median(later):.0f} ms "
                f"later ({median(later) / median(own):.1f} of that), "
                f"95th percentile {quantiles(later, n=20)[-1]:.0f} ms"
            )
    broker.stop()


if __name__ == "__main__":
    main()
