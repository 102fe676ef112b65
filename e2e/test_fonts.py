"""Which of the site's fonts a browser fetches, and which letters it finds in them."""

from e2e.harness import run_python

_FETCHED = "performance.getEntriesByType('resource').map(({ name }) => name)"
_SAMPLES = """(text) => {
  document.body.innerHTML = `<p>${text}</p><b>${text}</b><h1>${text}</h1>`;
  document.body.offsetWidth;
  return document.fonts.ready.then(() => new Promise(requestAnimationFrame));
}"""
_IS_IN_A_SHARED_PICTURES_FONT = """
from candlebre.browser import pictures
from candlebre.draw import diagram, marks

async def png(letter, family):
    svg = diagram.document((0, -6, 12, 12), marks.lettering(letter, 6, 0, 9, "#000"))
    file = await pictures.make("a.png", [svg.replace(f"{marks.FONT},", family)])
    return (await file.arrayBuffer()).to_bytes()

return [await png(letter, f"{marks.FONT},") != await png(letter, "") for letter in "aœłẞж"]
"""


def test_english_fetches_only_latin_and_other_languages_stay_in_our_typefaces(open_page):
    page = open_page()
    fonts = [name for name in page.evaluate(_FETCHED) if name.endswith(".woff2")]
    assert fonts
    assert [name for name in fonts if "latin-ext" in name] == []
    assert run_python(page, _IS_IN_A_SHARED_PICTURES_FONT) == [True, True, True, True, False]

    page.evaluate(_SAMPLES, "„Zażółć gęślą jaźń“ ¿GROẞ? «\u202fcœur\xa0»")
    devtools = page.context.new_cdp_session(page)
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    devtools.send("CSS.enable")
    for selector in ("p", "b", "h1"):
        node = devtools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        used = devtools.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert {font["isCustomFont"] for font in used} == {True}, (selector, used)
