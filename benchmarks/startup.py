"""Time from navigation to the `playable` mark, beside the floor: our Pyodide running `pass`.

python -m benchmarks.startup [--rounds N] [--unthrottled]
"""

import argparse
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from statistics import median
from urllib.parse import quote

from playwright.sync_api import sync_playwright

from candlebre import Match, catalog
from candlebre.tools.site.assemble import site_files
from e2e.harness import Host, launch_options

SLOW_NETWORK = {"latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 5e6 / 8}
SLOW_CPU = 4
PAGES_MAX_AGE = 600
STAY_MS = 5000
"""Both pages stay open this long, as a player's would, while the browser caches their code."""
LONGEST_MS = 300_000

FLOOR_PAGE = """<!doctype html>
{preloads}
<script type="module">
import {{ loadPyodide }} from "./{runtime}/interpreter.js";
(await loadPyodide()).runPython("pass");
performance.mark("playable");
</script>
"""
WAIT_FOR_MARKS = """() => new Promise((resolve) => new PerformanceObserver(() => {
  const marks = performance.getEntriesByType("mark").map((mark) => [mark.name, mark.startTime]);
  if (marks.some(([name]) => name === "playable")) resolve(Object.fromEntries(marks));
}).observe({ type: "mark", buffered: true }))"""


def floor_site(ours):
    """The same Pyodide and trimmed library, fetched all at once, with no PyScript and no games."""
    files = {name: ours[name] for name in ours if name.startswith("runtime-")}
    runtime = next(iter(files)).partition("/")[0]
    preloads = [
        f'<link rel="preload" as="fetch" crossorigin href="{runtime}/{name}">'
        for name in ("pyodide.asm.wasm", "python_stdlib.bin", "pyodide-lock.json")
    ]
    page = FLOOR_PAGE.format(runtime=runtime, preloads="".join(preloads))
    return files | {"index.html": page.encode()}


@contextmanager
def browser_page(playwright, profile, slow):
    """Starts the browser anew, so that a return visit finds only what is on disk."""
    with playwright.chromium.launch_persistent_context(
        profile, **launch_options(playwright), viewport={"width": 1024, "height": 768}
    ) as context:
        context.set_default_timeout(LONGEST_MS)
        page = context.pages[0]
        if slow:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_NETWORK})
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOW_CPU})
        page.wait_for_timeout(1000)  # The browser's own start is no part of the page's.
        yield page


def main_thread_ms(devtools):
    """Processor time, which a busy machine disturbs much less than it does the clock."""
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime") * 1000


def two_visits(playwright, url, slow, stores_itself):
    with tempfile.TemporaryDirectory() as profile:
        for visit in ("first", "return"):
            with browser_page(playwright, profile, slow) as page:
                devtools = page.context.new_cdp_session(page)
                devtools.send("Performance.enable")
                page.goto(url, wait_until="domcontentloaded")
                yield visit, page.evaluate(WAIT_FOR_MARKS) | {"work": main_thread_ms(devtools)}
                if stores_itself:
                    page.wait_for_selector("html[data-offline]", state="attached")
                if visit == "first":
                    page.wait_for_timeout(STAY_MS)


def megabytes_before_the_first_move(playwright, url):
    """As sent by a host that, like GitHub Pages, gzips all but archives, fonts and pictures."""
    browser = playwright.chromium.launch(**launch_options(playwright))
    page = browser.new_page(service_workers="block")
    page.goto(url)
    playable = page.evaluate(WAIT_FOR_MARKS)["playable"]
    size = page.evaluate(
        """(playable) => performance.getEntries()
          .filter((entry) => entry.encodedBodySize && entry.startTime < playable)
          .reduce((sum, entry) => sum + entry.encodedBodySize, 0)""",
        playable,
    )
    browser.close()
    return size / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--unthrottled", action="store_true", help="skip the slow runs")
    arguments = parser.parse_args()

    site = site_files()
    hosts = {
        name: Host(files, compress=True, max_age=PAGES_MAX_AGE)
        for name, files in (("floor", floor_site(site)), ("ours", site))
    }
    record = quote(Match.new(catalog.BOXES[0].id, seed=1).to_record())
    urls = {"floor": hosts["floor"].url, "ours": f"{hosts['ours'].url}#record={record}"}
    with sync_playwright() as playwright:
        for name, url in urls.items():  # This also lets the hosts gzip their files beforehand.
            print(f"{name}: {megabytes_before_the_first_move(playwright, url):.3f} MB")
        print("\n| conditions | visit | floor (s) | ours (s) | ratio | range |")
        print("|---|---|---|---|---|---|")
        for slow in [False] if arguments.unthrottled else [False, True]:
            marks = defaultdict(list)
            for number in range(arguments.rounds):
                for name in sorted(urls, reverse=number % 2 == 1):
                    for visit, times in two_visits(playwright, urls[name], slow, name == "ours"):
                        marks[name, visit].append(times)
            for visit in ("first", "return"):
                label = f"{'throttled' if slow else 'unthrottled'} | {visit}"
                report(label, marks["floor", visit], marks["ours", visit])


def report(label, floor, ours):
    def seconds(runs, mark):
        return f"{median(run[mark] for run in runs) / 1000:.2f}"

    ratios = [a["playable"] / b["playable"] for a, b in zip(ours, floor, strict=True)]
    print(
        f"| {label} | {seconds(floor, 'playable')} | {seconds(ours, 'playable')} "
        f"| {median(ratios):.2f} | {min(ratios):.2f} to {max(ratios):.2f} |",
        flush=True,
    )
    print(f"| | main thread | {seconds(floor, 'work')} | {seconds(ours, 'work')} | | |")


if __name__ == "__main__":
    main()
