"""Choosing a language, playing in each, offline too, and the tour in the pseudo-language."""

import json
import os

import pytest
from playwright.sync_api import expect

from candlebre import Match, catalog
from candlebre.tools import languages
from candlebre.tools.config import Site
from candlebre.tools.site.assemble import assemble, sealed
from candlebre.ui.screens.lessons import right_moves, start_of
from e2e.harness import START_MS, wait_until_playable
from e2e.player import Pointer, add_player, button, play_out, record_address, status, visit
from e2e.screens import SCREENS, typed_on
from e2e.test_access import ONE_OF_EACH_LAYOUT, faults_in
from e2e.wording import MISFITS, said
from tests.support import polyglot, pseudo

PHONE = 375, 553
_REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); } });"""


def speaks(page, language):
    """Waits for any reload, and checks that the built pages are in the language too."""
    ready = f"html[lang={language}][data-python=ready]"
    page.wait_for_selector(ready, state="attached", timeout=START_MS)
    page.language = language
    expect(page.locator("#menu .tins a.primary").first).to_have_text(said(page, "Play"))
    return page


def choose_in_settings(page, name):
    visit(page, "")
    button(page, "Settings").click()
    page.get_by_role("button", name=name).click()


def translations_fetched(host):
    parts = (part for name in host.requests for part in name.split("/"))
    return {part.partition(".")[0] for part in parts} & languages.files().keys()


@pytest.mark.parametrize(("place", "language"), list(enumerate(languages.files())))
def test_a_lesson_and_a_whole_game_in_the_browsers_language(open_page, axe, place, language):
    options = {"viewport": PHONE, "touch": True, "reduced_motion": "reduce"}
    page = speaks(open_page(locale=f"{language.partition('-')[0]}-CH", **options), language)
    finger, box = Pointer(page, touch=True), catalog.BOXES[place % len(catalog.BOXES)]
    page.locator(f"#menu [href^='#learn={box.id}']").tap()
    for step in box.teaching.LESSONS[0].steps:
        expect(status(page).get_by_text(said(page, step.task))).to_be_in_viewport(ratio=0.9)
        finger.play(start_of(box, step), next(right_moves(box, step)))
        expect(status(page).get_by_text(said(page, step.praise))).to_be_in_viewport(ratio=0.9)
        assert page.evaluate(MISFITS) == []
        finger.press("#onward")

    match = Match.new("untitled-card-game", size=3, hands="open", seed=place)
    visit(page, record_address(match))
    play_out(finger, match)
    expect(button(page, "Rematch")).to_be_in_viewport(ratio=1)
    assert page.evaluate(MISFITS) == []
    axe(page)
    saved = page.evaluate("localStorage['candlebre:game:' + location.hash.split('=')[1]]")
    assert json.loads(saved)["record"] == match.to_record()


def test_which_language_a_visitor_gets_before_python_starts(new_host, new_page):
    host = new_host(sealed(assemble(Site(games=("kill-the-king",), language="es"))))
    host.faults = {"pyodide.asm.wasm": "hang"}
    cases = {
        ("de-AT", ""): "de",
        ("en-US", ""): "en",
        ("zu-ZA", ""): "es",
        ("de-AT", "?theme=dark&lang=PL"): "pl",
        ("fr-CA", "?lang=xx"): "fr",
    }
    for (locale, query), language in cases.items():
        page = new_page(locale=locale)
        page.language = language
        host.requests.clear()
        page.goto(f"{host.url}{query}#rules=kill-the-king", wait_until="domcontentloaded")
        expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.get_by_role("link", name=said(page, "Learn by playing"))).to_be_visible()
        expect(page.locator("#boot-text")).to_have_text(said(page, "Loading the games…"))
        assert translations_fetched(host) == {language} - {"en"}
        page.goto(f"{host.url}kill-the-king/{query}")
        expect(page.get_by_role("link")).to_have_text(said(page, "Play"))
        page.close()


def test_a_file_from_windows_is_read_in_the_languages_code_page(open_page):
    page = speaks(open_page("game=kill-the-king", locale="pl"), "pl")
    button(page, "Open a record").click()
    saved = '[Game "kill-the-king"]\n[KillersName "Gęś"]\na1-b2'.encode("cp1250")
    page.locator("#dialog [type=file]").set_input_files(
        {"name": "gra.txt", "mimeType": "text/plain", "buffer": saved}
    )
    expect(page.locator(".plate.near")).to_contain_text("Gęś")


def test_a_failed_start_is_explained_in_the_language(site_url, new_page):
    page = new_page(locale="pl")
    page.language = "pl"
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url)
    problem = "The games need WebAssembly, which this browser lacks or has switched off."
    expect(page.locator("#boot-text")).to_have_text(said(page, problem))
    expect(button(page, "Try again")).to_be_visible()


def test_each_player_has_a_language_and_those_in_use_work_offline(
    site, second_edition, new_host, new_page, problems
):
    problems.allow("Failed to load resource|Failed to find a valid digest|Fetch API cannot load")
    host, page = new_host(site), new_page(service_workers="allow", locale="de")
    stored = page.locator("html[data-offline=ready]")
    page.goto(f"{host.url}#players")
    for name in ("Jan", "Ola"):
        add_player(speaks(page, "de"), name)
    choose_in_settings(page, "Polski")
    speaks(page, "pl")
    stored.wait_for(state="attached", timeout=START_MS)
    assert translations_fetched(host) == {"de", "pl"}
    assert not [name for name in host.requests if name.count("/") == 1 and name.endswith(".pdf")]

    host.files = second_edition
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_selector("html[data-update=ready]", state="attached", timeout=START_MS)
    host.stop()
    with page.expect_navigation():
        button(page, "Update now").click()
    visit(speaks(page, "pl"), "players")
    page.get_by_role("button", name="Jan").click()
    visit(speaks(page, "de"), "rules=kill-the-king")
    with page.expect_download() as download:
        page.locator("#rules-kill-the-king").get_by_role("link", name="A4", exact=True).click()
    assert download.value.path().read_bytes() == site["kits/de/kill-the-king-a4.pdf"]

    choose_in_settings(page, "Français")
    refusal = "That language could not be loaded. Check the connection, and try again."
    expect(page.locator("#dialog-note")).to_have_text(said(page, refusal))
    page.reload()
    expect(speaks(page, "de").locator("#toast")).to_be_empty()
    page.goto(f"{host.url}?lang=fr")
    page.language = "fr"
    in_french = said(page, refusal)
    expect(speaks(page, "de").locator("#toast p")).to_have_text(in_french)


@pytest.mark.parametrize("script", ["", _REFUSE_STORAGE])
def test_settings_overrule_the_address_and_keep_the_game(new_page, site_url, script):
    page, match = new_page(), Match.new("kill-the-king")
    page.add_init_script(script)
    match.play("a1-a2")
    page.goto(f"{site_url}?lang=fr&theme=dark")
    visit(speaks(page, "fr"), record_address(match))
    for name in ("More", "Settings"):
        button(speaks(page, "fr"), name).click()
    page.get_by_role("button", name="Español").click()
    expect(status(speaks(page, "es"))).to_have_attribute("data-turn", "guards")
    page.go_back()
    expect(page.locator("#menu")).to_be_visible()
    assert page.evaluate("location.search") == "?theme=dark" + ("&lang=es" if script else "")


def test_a_guests_language_ends_with_their_game(open_page):
    page = speaks(open_page("players", locale="de"), "de")
    add_player(page, "Jan")
    visit(page, "new=kill-the-king&opponent=computer&side=killers")
    for name in ("More", "Who is playing?", "Guest", "Play", "More", "Settings"):
        button(page, name).click()
    page.get_by_role("button", name="Español").click()
    speaks(page, "es").locator("#bar a").first.click()
    expect(speaks(page, "de").locator("#who")).to_contain_text("Jan")
    assert "lang" not in page.url


@pytest.fixture
def toured_language(tmp_path):
    """The pseudo-language, unless LANGUAGE_TOURED in the environment names a real one."""
    if real := os.environ.get("LANGUAGE_TOURED"):
        yield real
    else:
        with pseudo.on_offer(tmp_path) as language:
            yield language


def test_no_text_escapes_the_catalogue_or_its_box(toured_language, new_host, new_page):
    host = new_host(sealed(assemble()))
    page, faults = new_page(reduced_motion="reduce"), {}
    page.goto(f"{host.url}?lang={toured_language}")
    wait_until_playable(page)
    page.language = toured_language
    wanted = os.environ.get("SCREENS", "").split() or ONE_OF_EACH_LAYOUT
    sizes = ["tablet", "small-phone-sideways", "small-phone"]
    page.evaluate("document.body.style.opacity = 0")  # Painting would take most of the time.
    for name in list(SCREENS if wanted == ["all"] else wanted):
        SCREENS[name](page)
        faults[name] = faults_in(page, sizes)
        sizes.reverse()  # The next screen starts at this size, which saves a change.
        if toured_language == pseudo.PSEUDO:
            shown = page.locator("main > [tabindex]:not([hidden]), dialog[open], #toast")
            markup = "".join(shown.evaluate_all("all => all.map((each) => each.outerHTML)"))
            faults[name] += polyglot.escapes(polyglot.Texts(markup).found, typed_on(name))
        page.evaluate("document.querySelector('dialog').close()")
    assert {name: found for name, found in faults.items() if found} == {}
