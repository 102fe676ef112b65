"""One visit stores the site, and an update replaces it whole or not at all."""

import pytest
from playwright.sync_api import expect

from candlebre.tools.site import site_files, sources
from e2e.harness import START_MS, launch_options, run_python, wait_until_playable
from e2e.test_startup import hear_from_a_worker

LATE_EDITION = """
    import pathlib
    from candlebre.web.runtime import load_extras
    await load_extras()
    return "second" if pathlib.Path("second-edition.txt").exists() else "first"
"""
FINISH_UPDATE_CHECK = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((done) => (worker.onstatechange = done));
}"""
CLICK_UPDATE = """() => {
  const button = document.body.appendChild(document.createElement("button"));
  button.dataset.boot = "update";
  button.click();
}"""


@pytest.fixture(scope="module")
def second_edition():
    """A real second build, with one more file among its late modules."""
    late = sources.late_sources() | {"second-edition.txt": b""}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sources, "late_sources", lambda: late)
        return site_files()


@pytest.fixture
def host(site, new_host):
    return new_host(site)


@pytest.fixture
def page(host, new_page):
    return visit(new_page(service_workers="allow"), host.url)


def visit(page, url):
    page.goto("about:blank")
    page.goto(url)
    wait_until_playable(page)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=START_MS)
    return page


def cache_names(page):
    return page.evaluate("caches.keys()")


def test_one_visit_is_enough_to_play_the_computer_with_the_host_gone(host, page):
    assert page.get_attribute("html", "data-update") is None
    assert [name for name in host.requests if name.startswith("kits/")] == []
    host.stop()
    visit(page, host.url + 'index.html?from=chat#record=[Game "kill-the-king"]&computer=killers')
    expect(page.get_by_role("status")).to_have_attribute("data-turn", "guards", timeout=START_MS)
    assert hear_from_a_worker(page)[0][0] == "message"


def test_the_browser_finds_the_site_installable(host, playwright, tmp_path):
    options = launch_options(playwright)
    with playwright.chromium.launch_persistent_context(tmp_path, **options) as context:
        page = visit(context.pages[0], host.url)
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_ready_is_not_claimed_until_every_file_is_stored(host, new_page, problems):
    problems.allow("broke off")
    host.faults["icon-512.png"] = "corrupt"
    page = new_page(service_workers="allow")
    page.add_init_script("""
      const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
      navigator.serviceWorker.register = async (...options) => {
        const registration = await register(...options);
        registration.installing?.addEventListener("statechange", ({ target }) => {
          document.documentElement.dataset.installer = target.state;
        });
        return registration;
      };""")
    page.goto(host.url)
    root = page.locator("html")
    expect(root).to_have_attribute("data-installer", "redundant", timeout=START_MS)
    assert root.get_attribute("data-offline") is None
    host.faults = {}
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(root).to_have_attribute("data-offline", "ready")


def test_a_cache_that_was_cleared_is_filled_again(host, page):
    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    visit(page, host.url)
    host.stop()
    assert run_python(visit(page, host.url), LATE_EDITION) == "first"


def test_an_update_is_offered_and_an_old_tab_keeps_its_own_version(host, page, second_edition):
    neighbours = [
        "someone else",
        f"candlebre {host.origin}/some/ 1",
        f"candlebre {host.url}beta/ 1",
    ]
    page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", neighbours)
    host.files = second_edition
    host.requests.clear()
    new_tab = visit(page.context.new_page(), host.url)
    expect(new_tab.locator("html")).to_have_attribute("data-update", "ready")
    fetched = {name.rpartition("/")[2] for name in host.requests}
    assert fetched == {"sw.js", "index.html", "late.zip", "pyscript.toml"}

    host.stop()
    page.evaluate("window.undisturbed = true")
    assert run_python(new_tab, LATE_EDITION) == "first"
    with new_tab.expect_navigation():
        new_tab.evaluate(CLICK_UPDATE)
    expect(new_tab.locator("html")).to_have_attribute("data-offline", "ready", timeout=START_MS)
    assert run_python(new_tab, LATE_EDITION) == "second"
    assert new_tab.get_attribute("html", "data-update") is None

    assert page.evaluate("window.undisturbed")
    assert run_python(page, LATE_EDITION) == "first"
    assert hear_from_a_worker(page)[0][0] == "message"
    expect(page.locator("html")).to_have_attribute("data-update", "ready")

    page.close()
    visit(new_tab, host.url)
    names = cache_names(new_tab)
    assert (len(names), set(names) >= set(neighbours)) == (len(neighbours) + 1, True)


def test_a_broken_download_leaves_the_old_version_working(host, page, second_edition, problems):
    problems.allow("broke off|ERR_CONTENT_LENGTH_MISMATCH|404")
    host.files = second_edition
    for fault in ("missing", "cut off", "corrupt"):
        host.faults = {"late.zip": fault}
        page.evaluate(FINISH_UPDATE_CHECK)
        assert page.get_attribute("html", "data-update") is None
    assert run_python(visit(page, host.url), LATE_EDITION) == "first"
    page.evaluate(FINISH_UPDATE_CHECK)
    host.faults = {}
    page.evaluate(FINISH_UPDATE_CHECK)
    expect(page.locator("html")).to_have_attribute("data-update", "ready")
