"""One visit stores the site, and an update replaces it whole or not at all."""

import pytest
from playwright.sync_api import expect

from e2e.harness import START_MS, launch_options, run_python, wait_until_playable
from e2e.player import button, type_move
from e2e.test_startup import hear_from_a_worker

LATE_EDITION = """
    import pathlib
    from candlebre.browser.runtime import DATA, unpack
    await unpack(DATA)
    return "second" if pathlib.Path("second-edition.txt").exists() else "first"
"""
FINISH_UPDATE_CHECK = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((done) => (worker.onstatechange = done));
}"""
# Its share sheet is refused once, as it is when a slow download has outlasted the tap.
HOME_SCREEN_APP = """
  navigator.standalone = true;
  navigator.canShare = () => true;
  navigator.share = async () => {
    navigator.share = async ({ files: [{ name, type, size }] }) => (shared = [name, type, size]);
    throw new DOMException("", "NotAllowedError");
  };
"""
KIT = "kings-gambit-a4.pdf"
CLICK_UPDATE = """() => {
  const button = document.body.appendChild(document.createElement("button"));
  button.dataset.boot = "update";
  button.click();
}"""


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


def test_one_visit_is_enough_to_play_the_computer_with_the_host_gone(host, page):
    assert page.get_attribute("html", "data-update") is None
    host.stop()
    visit(page, host.url + 'index.html?from=chat#record=[Game "kill-the-king"]&computer=killers')
    expect(page.get_by_role("status")).to_have_attribute("data-turn", "guards", timeout=START_MS)
    assert hear_from_a_worker(page)[0][0] == "message"
    assert page.get_attribute("html", "data-moved") is None


def test_a_file_is_opened_with_the_host_gone(host, page):
    host.stop()
    visit(page, f"{host.url}#games")
    record = '[Game "kill-the-king"] [KillersName "Zoë"] a1-a2'.encode("utf-16")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": record}
    page.get_by_label("Import").set_input_files(file)
    expect(page.get_by_role("status")).to_have_attribute("data-turn", "guards", timeout=START_MS)


def press_kit(page):
    page.locator("#rules-kings-gambit").get_by_role("link", name="A4", exact=True).click()


def test_a_kit_is_downloaded_with_the_host_gone(host, page, site):
    host.stop()
    visit(page, f"{host.url}#rules=kings-gambit")
    with page.expect_download() as download:
        press_kit(page)
    assert download.value.suggested_filename == KIT
    assert download.value.path().read_bytes() == site[f"kits/{KIT}"]


def test_a_home_screen_app_gives_a_kit_to_the_share_sheet_or_says_why_not(
    host, new_page, site, problems
):
    problems.allow("404")
    page = new_page(viewport=(375, 553))
    page.add_init_script(HOME_SCREEN_APP)
    host.faults = {"pyodide.asm.wasm": "hang", ".pdf": "missing"}  # Python is not needed.
    page.goto(f"{host.url}#rules=kings-gambit", wait_until="domcontentloaded")
    press_kit(page)
    expect(page.get_by_text("The kit did not load")).to_be_in_viewport()
    del host.faults[".pdf"]
    press_kit(page)
    expect(page.get_by_text("Press it again")).to_be_in_viewport()
    press_kit(page)
    shared = page.wait_for_function("window.shared").json_value()
    assert shared == [KIT, "application/pdf", len(site[f"kits/{KIT}"])]
    expect(page.get_by_text("Press it again")).to_have_count(0)
    assert page.url == f"{host.url}#rules=kings-gambit"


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


def test_a_visit_frees_the_snapshot_that_the_first_release_left(host, page):
    ours, another_sites = (f"candlebre-snapshot {url}" for url in (host.url, f"{host.url}beta/"))
    for name in (ours, another_sites):
        page.evaluate("(name) => caches.open(name).then(() => (localStorage[name] = '{}'))", name)
    visit(page, host.url)
    for names in ("caches.keys()", "Object.keys(localStorage)"):
        assert [name for name in page.evaluate(names) if "snapshot" in name] == [another_sites]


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
    assert fetched == {"sw.js", "index.html", "data.zip", "pyscript.toml"}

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
    names = new_tab.evaluate("caches.keys()")
    assert (len(names), set(names) >= set(neighbours)) == (len(neighbours) + 1, True)


def test_a_broken_download_leaves_the_old_version_working(host, page, second_edition, problems):
    problems.allow("broke off|ERR_CONTENT_LENGTH_MISMATCH|404")
    host.files = second_edition
    for fault in ("missing", "cut off", "corrupt"):
        host.faults = {"data.zip": fault}
        page.evaluate(FINISH_UPDATE_CHECK)
        assert page.get_attribute("html", "data-update") is None
    assert run_python(visit(page, host.url), LATE_EDITION) == "first"
    page.evaluate(FINISH_UPDATE_CHECK)
    host.faults = {}
    page.evaluate(FINISH_UPDATE_CHECK)
    expect(page.locator("html")).to_have_attribute("data-update", "ready")


@pytest.mark.parametrize("change", ["redirect", "another site"])
def test_a_site_that_has_moved_says_so_and_the_games_go_along(
    host, page, site, new_host, problems, change
):
    problems.allow("404|redirect|bad HTTP response")
    page.evaluate("location.hash = 'new=kill-the-king'")
    type_move(page, "a1-b2")
    new_home = new_host(site, name="localhost")
    if change == "redirect":
        host.moved_to = new_home.url
    else:
        host.files = {"index.html": b"<title>Another site</title>"}
    visit(page, host.url)
    said = "moved to a new address" if change == "redirect" else "no longer at this address"
    expect(page.get_by_text(said)).to_be_in_viewport()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(page, "Move my games").click()
    button(page, "Copy my games").click()
    expect(page.get_by_role("dialog")).to_contain_text("Copied.")
    games = page.evaluate("navigator.clipboard.readText()")
    button(page, "Close").click()
    button(page, "Leave this copy").click()
    if change == "another site":
        expect(page).to_have_title("Another site")
        return
    page.wait_for_url(new_home.url + "**")
    wait_until_playable(page)
    page.get_by_role("link", name="Saved games").click()
    button(page, "Move my games").click()
    button(page, "Paste my games").click()
    page.get_by_role("textbox").fill(games)
    page.get_by_role("dialog").get_by_role("button", name="Import").click()
    expect(page.get_by_role("link", name="1 move")).to_be_visible()
