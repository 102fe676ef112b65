"""The page starts wherever it can, and says why wherever it cannot."""

import marshal

import pytest
from playwright.sync_api import expect

from candlebre.tools.checkout import unzipped, write_folder
from candlebre.tools.site.assemble import code_zip, digest
from candlebre.tools.site.bundle import BUNDLE
from candlebre.tools.site.bytecode import compiled
from e2e.harness import IPAD, START_MS, run_python, wait_until_playable
from e2e.player import board, button, type_move, visit, wait_for_turn

HEAR_FROM_A_WORKER = """
    import asyncio, gc, weakref
    from candlebre.browser.runtime import start_worker

    heard = asyncio.Queue()
    worker = start_worker(
        lambda text: heard.put_nowait(["message", text]),
        lambda text: heard.put_nowait(["error", text]),
    )
    for text in {texts!r}:
        worker.send(text)
    answers = [await asyncio.wait_for(heard.get(), 80) for _ in range({answers})]
    worker.stop()
    worker.stop()
    worker.send("too late")
    survivor = weakref.ref(worker)
    del worker
    await asyncio.sleep(0)
    gc.collect()
    assert survivor() is None, "A proxy still holds the stopped worker"
    return answers
"""
ECHO_WORKER = b"""
def start(post):
    import segno
    return lambda text: post(str(1 / int(text)))
"""
# Pyodide's use of WebAssembly GC, which crashes iPadOS 18, is in the modules with these exports.
NOTE_GC_MODULES = b"""
globalThis.gcModules = [];
globalThis.noted = (module) => {
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  gcModules.push(...names.filter((name) => ["JsvError_Check", "trampoline_call"].includes(name)));
  return module;
};
WebAssembly.compile = async (bytes) => new WebAssembly.Module(bytes);
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (Module, [bytes]) => noted(new Module(bytes)),
});
"""
REFUSE_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
"""


def hear_from_a_worker(page, texts=(), answers=1):
    return run_python(page, HEAR_FROM_A_WORKER.format(texts=texts, answers=answers))


def with_module(site, module, source):
    """The site with one of its modules replaced."""
    path = next(name for name in site if name.endswith("code.zip"))
    modules = unzipped(site[path])
    modules |= marshal.loads(modules.pop(BUNDLE))
    changed = code_zip(modules | compiled({f"candlebre/{module}.py": source}))
    page = site["index.html"].decode().replace(digest(site[path]), digest(changed))
    return site | {path: changed, "index.html": page.encode()}


@pytest.fixture(scope="module")
def bare_site(site):
    """The site without its interface, which would fetch data and start workers itself."""
    start = b"from candlebre.browser.runtime import announce_playable as start"
    return with_module(site, "browser/main", start)


def expect_failure(page, cause):
    expect(page.locator("html")).to_have_attribute("data-python", "failed", timeout=START_MS)
    expect(page.locator("#boot-text")).to_contain_text(cause)
    expect(page.locator("[data-boot=retry]")).to_be_visible()


def test_a_start_fetches_each_file_once_and_marks_playable_once(site, new_host, new_page):
    host, page = new_host(site), new_page()
    page.goto(host.url)
    wait_until_playable(page)
    run_python(page, "from candlebre.browser import runtime; runtime.announce_playable()")
    code = [name for name in host.requests if name.startswith(("app-", "runtime-"))]
    assert sorted(code) == sorted(set(code))
    assert "faces.svg" not in host.requests
    assert page.evaluate("performance.getEntriesByName('playable').length") == 1
    expect(page.locator("#boot")).to_have_attribute("data-state", "ready")
    precompiled = "import sys; return sys.modules['pyscript.context'].__doc__ is None"
    assert run_python(page, precompiled)


def test_the_browser_asks_before_a_reload_only_while_something_is_unsaved(open_page):
    page, asked = open_page(), []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    watch = """
        from candlebre.browser.host import BrowserHost
        BrowserHost().warn_before_leaving(lambda: js.unsaved)
    """
    run_python(page, watch)
    page.keyboard.press("a")  # A browser asks only someone who has used the page.
    with page.expect_event("dialog"):
        page.evaluate("unsaved = true; location.reload()")
    with page.expect_navigation():
        page.evaluate("unsaved = false; location.reload()")
    assert asked == ["beforeunload"]


def test_the_policy_stops_an_injected_script(open_page, problems):
    problems.allow("Content Security Policy")
    page = open_page()
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert page.evaluate("'ran' in window") is False


def test_a_download_that_hangs_shows_its_progress_and_then_a_retry(site, new_host, new_page, axe):
    host, page = new_host(site), new_page()
    host.faults["pyodide.asm.wasm"] = "hang"
    page.clock.install()
    page.goto(host.url, wait_until="domcontentloaded")
    bar = page.get_by_role("region").get_by_role("progressbar", name="Loading")
    expect(bar).not_to_have_js_property("value", 0)
    assert bar.evaluate("bar => bar.value") < 50
    while page.get_attribute("html", "data-python") == "loading":
        page.clock.run_for(31_000)
        assert page.evaluate("performance.now()") < 1_000_000
    expect_failure(page, "stalled")
    axe(page)


def test_a_file_that_fails_is_named_and_a_retry_starts_the_games(
    site, new_host, new_page, problems
):
    problems.allow(".")
    host, page = new_host(site), new_page()
    for name, fault, cause in [
        ("style.css", "missing", "(style.css) did not load"),
        ("/core.js", "missing", "(core.js) did not load"),
        ("pyodide.asm.js", "missing", "(pyodide.asm.js) did not load"),
        ("code.zip", "missing", "(code.zip) did not load"),
        ("pyodide.asm.wasm", "cut off", "(pyodide.asm.wasm) did not load"),
        ("pyodide.asm.wasm", "corrupt", "damaged"),
    ]:
        host.faults = {name: fault}
        page.goto(host.url)
        expect_failure(page, cause)
    host.faults = {"pyodide.asm.wasm": "untyped"}
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_until_playable(page)


@pytest.mark.parametrize("name", ["code.zip", "python_stdlib.bin", "pyodide.asm.wasm"])
def test_a_damaged_download_is_called_so_and_is_not_kept(site, new_host, new_page, problems, name):
    problems.allow(".")
    host, page = new_host(site, max_age=600), new_page()
    host.faults = {name: "corrupt" if name.endswith(".wasm") else "one byte wrong"}
    page.goto(host.url, wait_until="commit")
    expect_failure(page, "damaged")
    assert "Traceback" not in page.inner_text("body")
    host.faults = {}
    with page.expect_navigation():
        button(page, "Try again").click()
    wait_until_playable(page)


def test_damaged_data_is_never_used_and_is_not_kept(site, new_host, new_page, problems):
    name, address, shown = "data.zip", "puzzles=kill-the-king", "Puzzles"
    problems.allow("integrity|SRI|Failed to fetch")
    host, page = new_host(site, max_age=600), new_page()
    host.faults = {name: "one byte wrong"}
    page.goto(f"{host.url}#{address}")
    for _ in range(2):
        expect(page.locator(".problem")).to_contain_text("could not be loaded", timeout=START_MS)
        visit(page, "")
        visit(page, address)
    expect(page.locator(".problem")).to_contain_text("could not be loaded")
    host.faults = {}
    visit(page, "")
    visit(page, address)
    expect(page.locator("#app h1")).to_contain_text(shown, ignore_case=True)


def test_the_computer_plays_on_when_its_workers_download_is_damaged(site, new_host, new_page):
    host, page = new_host(site), new_page()
    page.goto(host.url)
    wait_until_playable(page)
    host.faults = {"code.zip": "one byte wrong"}
    with page.expect_console_message(lambda said: "thinks on the page" in said.text):
        visit(page, "quick=kill-the-king")
    type_move(page, "a1-b2")
    expect(page.locator(".moved :is([href='#ktk-guard'], [href='#ktk-king'])")).to_be_attached()
    assert wait_for_turn(page, "killers")
    assert "a1" not in board(page)
    assert "Traceback" not in page.inner_text("body")


@pytest.mark.parametrize(("navigator", "modules"), [(IPAD, 0), ("", 2)], ids=["iPad", "other"])
def test_the_worker_starts_python_as_the_page_does(site, new_host, new_page, navigator, modules):
    (path,) = (name for name in site if name.endswith("/pyodide.js"))
    host, page = new_host(site | {path: NOTE_GC_MODULES + site[path]}), new_page()
    page.add_init_script(navigator)
    page.goto(f"{host.url}#quick=kill-the-king")
    page.wait_for_selector("html[data-worker]", state="attached", timeout=START_MS)
    assert [each.evaluate("gcModules.length") for each in (page, *page.workers)] == [modules] * 2


def test_a_python_error_at_the_start_is_shown_as_text(site, new_host, new_page, problems):
    problems.allow(".")
    page = new_page()
    page.goto(new_host(with_module(site, "browser/main", b"raise ValueError('<b>oh')")).url)
    expect_failure(page, "ValueError('<b>oh')")


def test_a_browser_without_webassembly_is_told_so(site_url, new_page):
    page = new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url)
    expect_failure(page, "need WebAssembly")


@pytest.mark.parametrize("feature", ["DecompressionStream", "AbortSignal.timeout"])
def test_an_old_browser_is_told_so(site_url, new_page, feature):
    page = new_page()
    page.add_init_script(f"delete window.{feature}")
    page.goto(site_url)
    notice = page.get_by_role("region", name="Starting the games")
    expect(notice).to_contain_text("This browser is too old for the games. They need Safari 16.4")


def test_a_page_opened_as_a_file_says_what_to_do(site, new_page, problems, tmp_path):
    problems.allow("file:|CORS")
    write_folder(tmp_path, site)
    page = new_page()
    page.goto((tmp_path / "index.html").as_uri())
    expect_failure(page, "candlebre serve")


def test_without_javascript_the_page_says_so(site_url, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(site_url)
    expect(page.locator("#boot noscript p")).to_be_visible()


def test_the_data_can_be_asked_for_again_after_a_failure(bare_site, new_host, new_page, problems):
    problems.allow("data.zip")
    host, page = new_host(bare_site), new_page()
    load = """
        import asyncio
        from candlebre.browser.runtime import DATA, unpack
        try:
            await asyncio.gather(unpack(DATA), unpack(DATA))
        except OSError as error:
            return str(error)
        from candlebre import catalog
        return str((catalog.BOXES[0].folder / "puzzles.json").exists())
    """
    page.goto(host.url)
    wait_until_playable(page)
    for fault in ("missing", "corrupt"):
        host.faults = {"data.zip": fault}
        assert "did not load" in run_python(page, load)
    host.faults = {}
    assert run_python(page, load) == "True"
    host.requests.clear()
    assert run_python(page, load) == "True"
    assert [name for name in host.requests if name.endswith(".zip")] == []


def test_a_worker_answers_in_order_and_reports_its_errors(bare_site, new_host, new_page, problems):
    problems.allow("404|Not Found")
    host, page = new_host(with_module(bare_site, "browser/worker", ECHO_WORKER)), new_page()
    page.goto(host.url)
    wait_until_playable(page)
    half, failure, quarter = hear_from_a_worker(page, ["2", "0", "4"], answers=3)
    assert (half, quarter) == (["message", "0.5"], ["message", "0.25"])
    assert failure[0] == "error"
    assert "ZeroDivisionError" in failure[1]
    for name in ("worker.py", "pyodide.asm.wasm"):
        host.faults = {name: "missing"}
        assert hear_from_a_worker(page)[0][0] == "error"


def test_a_browser_without_workers_raises_an_os_error(open_page):
    page = open_page()
    page.evaluate("void (URL.createObjectURL = () => { throw new DOMException('refused') })")
    with pytest.raises(AssertionError, match="OSError: This browser cannot start a worker"):
        hear_from_a_worker(page)


def test_page_and_worker_start_in_another_sites_sandbox_with_storage_refused(
    site, new_host, new_page
):
    host, page = new_host(site), new_page(service_workers="allow")
    frame = f'<iframe sandbox="allow-scripts allow-same-origin" src="{host.url}?embed"></iframe>'
    page.add_init_script(REFUSE_STORAGE)
    page.goto(new_host({"index.html": frame.encode()}, name="localhost").url)
    wait_until_playable(page.frames[1])
    assert hear_from_a_worker(page.frames[1])[0][0] == "message"
    assert "sw.js" not in host.requests
