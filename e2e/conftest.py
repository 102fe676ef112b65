"""Fixtures that open the built site in Chromium, and fail a test if the page complains."""

import os
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from candlebre import catalog
from candlebre.tools import node
from candlebre.tools.checkout import one_at_a_time, unzipped, write_file, zipped
from candlebre.tools.site import sources
from candlebre.tools.site.assemble import site_files
from e2e.harness import WCAG_22_AA, Host, launch_options, wait_until_playable
from e2e.player import visit

WAIT_MS = 30_000
# axe would spend most of its time walking the hidden pages, in which it checks nothing.
_RUN_AXE = """async (rules) => {
  const hidden = [...document.querySelectorAll("main > [hidden]:not(#app)")];
  const contents = hidden.map((page) => [...page.childNodes]);
  for (const page of hidden) page.replaceChildren();
  try {
    return await axe.run({ runOnly: rules, resultTypes: ["violations"] });
  } finally {
    hidden.forEach((page, index) => page.replaceChildren(...contents[index]));
  }
}"""

expect.set_options(timeout=WAIT_MS)


class Problems:
    """Console errors, uncaught exceptions, and requests to any host that the test did not make."""

    def __init__(self, site_url):
        self.seen = []
        self.own_urls = ["data:", "blob:", "about:", site_url]
        self._allowed = []

    def allow(self, pattern):
        """For a test that causes a fault on purpose."""
        self._allowed.append(pattern)

    def watch(self, context):
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.seen.append(f"Uncaught: {event.error}"))
        context.on("request", self._on_request)

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(p, text) for p in self._allowed)]

    def _on_console(self, message):
        if message.type == "error":
            self.seen.append(f"Console: {message.text} {message.location.get('url', '')}")

    def _on_request(self, request):
        if not request.url.startswith(tuple(self.own_urls)):
            self.seen.append(f"Request outside the site: {request.url}")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site's files by path. The first of xdist's workers builds it for them all."""
    folder = tmp_path_factory.getbasetemp()
    archive = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "site.zip"
    with one_at_a_time("tests"):
        if not archive.exists():
            write_file(archive, zipped(site_files()))
    return unzipped(archive.read_bytes())


@pytest.fixture(scope="session")
def second_edition():
    """A real second build, with one more file among its data."""
    late = sources.data() | {"second-edition.txt": b""}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sources, "data", lambda: late)
        return site_files()


@pytest.fixture(scope="session")
def site_url(site):
    host = Host(site, max_age=600)
    yield host.url
    host.stop()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    options = launch_options(playwright)
    # Optimising Python's WebAssembly in every new page costs more than a short test gains by it.
    options["args"].append("--js-flags=--liftoff-only")
    browser = playwright.chromium.launch(**options)
    yield browser
    browser.close()


@pytest.fixture
def problems(site_url):
    problems = Problems(site_url)
    yield problems
    assert problems.unexpected() == []


@pytest.fixture
def new_host(problems):
    """Makes a `Host` of the test's own, to change, break or stop.

    For a page of another site: new_host({"index.html": b"..."}, name="localhost").url
    """
    hosts = []

    def new_host(files, *path, **options):
        hosts.append(Host(files, *path, **options))
        problems.own_urls.append(hosts[-1].origin + "/")
        return hosts[-1]

    yield new_host
    for host in hosts:
        host.stop()


@pytest.fixture
def new_page(browser, problems):
    """Makes a blank page in a fresh profile. Pass service_workers="allow" to let it go offline."""
    contexts = []

    def new_page(*, viewport=(1024, 768), touch=False, **options):
        size = {"width": viewport[0], "height": viewport[1]}
        defaults = {"viewport": size, "has_touch": touch, "service_workers": "block"}
        contexts.append(browser.new_context(**defaults | options))
        contexts[-1].set_default_timeout(WAIT_MS)
        problems.watch(contexts[-1])
        return contexts[-1].new_page()

    yield new_page
    for context in contexts:
        context.close()


@pytest.fixture
def open_page(new_page, site_url):
    """Opens the site in a fresh profile, at "#game=...", "?embed" and so on, ready to play."""

    def open_page(fragment="", **options):
        page = new_page(**options)
        page.goto(site_url + (fragment if fragment[:1] in "#?" else f"#{fragment}"))
        wait_until_playable(page)
        return page

    return open_page


@pytest.fixture(scope="session")
def started_pages(browser):
    """A page that has started, and its problems, by whether it takes touch."""
    pages = {}
    yield pages
    for page, _ in pages.values():
        page.context.close()


@pytest.fixture
def reuse_page(started_pages, browser, site_url):
    """Like `open_page`, but it empties a page that has already started, which saves seconds.

    A test that changes a setting, the page's scripts or its clock needs a page of its own.
    """
    used = []

    def reuse_page(fragment="", viewport=(1024, 768), touch=False, reduced_motion="no-preference"):
        if touch not in started_pages:
            context = browser.new_context(has_touch=touch, service_workers="block")
            context.set_default_timeout(WAIT_MS)
            started_pages[touch] = context.new_page(), Problems(site_url)
            started_pages[touch][1].watch(context)
            context.pages[0].goto(site_url)
            wait_until_playable(context.pages[0])
        page, problems = started_pages[touch]
        used.append((page, problems))
        page.emulate_media(reduced_motion=reduced_motion)
        page.set_viewport_size({"width": viewport[0], "height": viewport[1]})
        page.evaluate("localStorage.clear()")
        visit(page, f"rules={catalog.BOXES[0].id}")  # So that the menu, too, is drawn afresh.
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        visit(page, fragment)
        return page

    yield reuse_page
    for page, problems in used:
        visit(page, "")  # Its game must not play on during other tests.
        seen, problems.seen = problems.unexpected(), []
        assert seen == []


@pytest.fixture(scope="session")
def axe():
    """Asserts that axe-core finds nothing at WCAG 2.2 AA in a page as it now stands."""
    source = (node.package("axe-core") / "axe.min.js").read_text("utf-8")

    def axe(page, rules=WCAG_22_AA):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        results = page.evaluate(_RUN_AXE, rules)
        found = [
            f"{rule['id']}: {place['html'][:200]}\n{place['failureSummary']}"
            for rule in results["violations"]
            for place in rule["nodes"]
        ]
        assert not found, "\n\n".join(found)

    return axe
