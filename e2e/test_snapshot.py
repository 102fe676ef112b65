"""A return visit starts from a snapshot, and starts all the same when that fails."""

from playwright.sync_api import expect

from e2e.harness import START_MS, run_python, wait_until_playable
from e2e.player import board
from e2e.test_offline import visit

DRAW_NUMBERS = """
    import gc, random
    gc.unfreeze()
    return [each.random() for each in gc.get_objects() if isinstance(each, random.Random)]
"""
# Overwrites most of the memory. If it `signs` that, only Pyodide can find the fault.
DAMAGE = """async (signs) => {
  const name = Object.keys(localStorage).find((key) => key.startsWith("candlebre-snapshot"));
  const [stored, cache] = [JSON.parse(localStorage[name]), await caches.open(name)];
  const memory = await (await cache.match(stored.key)).arrayBuffer();
  await cache.put(stored.key, new Response(new Uint8Array(memory).fill(255, 100_000)));
  if (signs) stored.digest = new Uint32Array(await crypto.subtle.digest("SHA-256", memory)).join();
  localStorage[name] = JSON.stringify(stored);
}"""


def made(page):
    expect(page.locator("html")).to_have_attribute("data-snapshot", "made", timeout=START_MS)


def start_of(page):
    return page.get_attribute("html", "data-start") or "plain"


def test_each_visit_from_a_snapshot_has_its_own_chance_and_a_bad_one_is_left(
    site, new_host, new_page, problems
):
    url, page = f"{new_host(site).url}#quick=kings-gambit", new_page(service_workers="allow")
    made(visit(page, url))
    seen = []
    for _ in range(2):
        assert start_of(visit(page, url)) == "snapshot"
        seen.append((board(page), run_python(page, DRAW_NUMBERS)))
    (first_board, first_numbers), (second_board, second_numbers) = seen
    assert first_board != second_board
    assert not set(first_numbers) & set(second_numbers)

    page.evaluate(DAMAGE, False)
    assert start_of(visit(page, url)) == "plain"
    made(page)

    problems.allow("")  # Pyodide fails in words that depend on the damage.
    page.evaluate(DAMAGE, True)
    page.goto("about:blank")
    page.goto(url)
    wait_until_playable(page)
    assert (start_of(page), len(board(page))) == ("plain", 18)
