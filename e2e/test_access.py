"""Every screen: axe-core in both themes, fit at every size, large text and forced colours."""

import os
import re

import pytest
from playwright.sync_api import expect

from candlebre import Match
from e2e.harness import WCAG_22_AA
from e2e.player import record_address
from e2e.screens import SCREENS, SIZES
from e2e.wording import MISFITS

FOR_BOARDS = "desktop", "wide-phone-sideways", "phone-sideways", "phone"
PHONES, TABLETS = ("small-phone-sideways", "small-phone"), ("tablet-upright", "tablet")
"""axe runs at the last size of each."""
DEPEND_ON_THE_LOOK = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]
"""The rules of axe that are run again in the second theme."""

ONE_OF_EACH_LAYOUT = (
    "kings-gambit",
    "card-game-draft",
    "card-game-largest",
    "face-to-face",
    "options",
    "victory",
    "first-game",
    "first-stars",
    "clocks",
    "clocks-stopped",
    "review-mistake",
    "analysis",
    "stats",
    "lesson-cards",
    "editor-cards",
    "embed-dialog",
    "menu",
    "set-up",
    "rules",
    "puzzles",
    "saved-games",
    "players",
    "match-set-up",
    "tournament",
    "journey",
    "prizes",
    "about",
    "workshop-deck",
    "workshop-table",
    "workshop-board",
    "workshop-balance",
)
"""The tour keeps to these, unless SCREENS in the environment is "all", or names others."""

_OFF_SCREEN = """() => [...document.querySelectorAll(
    "#board, .hand > *, .dock > *, #status, #chooser, #result, .plate")]
  .filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
  }).map((element) => element.id || element.className)"""
_SMALL_CONTROLS = """() => [...document.querySelectorAll("button, a, summary, .chip, .button")]
  .filter((element) => {
    const box = element.getBoundingClientRect();
    // A large hand, pool or board must fit a phone, and the moves beside one are for a mouse.
    const mouse = document.querySelector("#tools")?.checkVisibility() ? "#strip, #lines" : "#moves";
    const isDense = element.closest(`${mouse}, .squares`);
    const least = element.matches(".held-card") ? 30 : isDense ? 24 : 43.5;
    return element.checkVisibility() && Math.min(box.width, box.height) < least;
  }).map((element) => element.textContent || element.className)"""
# The chooser lies over the dock, and a dialog over everything, on purpose.
_COVERED = """() => [...document.querySelectorAll("button, a, .choices input")]
  .filter((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const above = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!above || width < 9 || above.closest("dialog, #chooser")) return false;
    if (element.closest("[inert], .palette, .moves, #strip, .summary, dialog")) return false;
    if (!element.checkVisibility({ visibilityProperty: true })) return false;
    if (above.id === "tap-shield") return false;
    // On a low screen the journey's map scrolls under the header.
    if (y + height / 2 < element.closest(".sheet")?.getBoundingClientRect().top) return false;
    if (getComputedStyle(element).pointerEvents === "none") return false;
    return !element.contains(above);
  }).map((element) => element.textContent || element.value)"""
_BOARD_SCROLLS = """() => Boolean(document.querySelector("#app > .play"))
  && document.documentElement.scrollHeight > innerHeight"""
_TWIN_IDS = """() => [...document.querySelectorAll("[id]")]
  .filter((element) => document.getElementById(element.id) !== element).map(({ id }) => id)"""
_SIDEWAYS = """() => [document.documentElement, document.querySelector("#dialog-body")]
  .concat(document.querySelector("#app > .play") ?? [])
  .some((element) => element.scrollWidth > element.clientWidth + 1)"""


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def spills_with_large_text(page):
    page.emulate_media(forced_colors="active")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    spills = page.evaluate(_SIDEWAYS)
    page.evaluate("document.documentElement.style.fontSize = ''")
    page.emulate_media(forced_colors="none")
    return spills


def faults_in(page, sizes):
    faults, checks = [], (_OFF_SCREEN, _SMALL_CONTROLS, _COVERED, _BOARD_SCROLLS, _SIDEWAYS)
    checks += (MISFITS,)
    # Painting each size would take most of the time, and only the layout is measured.
    page.evaluate("document.documentElement.style.opacity = 0")
    for size in sizes:
        resize(page, size)
        found = page.evaluate(f"[{', '.join(checks)}].map((check) => check())")
        if any(found):
            faults.append((size, *found))
        if size == "tablet-upright" and spills_with_large_text(page):
            faults.append("large text")
    page.evaluate("document.documentElement.style.opacity = ''")
    return faults


def use_theme(page, theme):
    page.emulate_media(color_scheme=theme)
    page.wait_for_selector(f"html[data-theme={theme}]", state="attached")
    # axe cannot judge contrast over a gradient, so put the palest or darkest end in its place.
    worst = "glow" if theme == "dark" else "table"
    page.evaluate(f"document.getElementById('planks').style.background = 'var(--{worst})'")


@pytest.mark.parametrize("half", [0, 1])
def test_everything_fits_is_large_enough_to_tap_and_passes_axe(open_page, axe, half):
    """Each screen is reached once, and then shown at every size and in both themes."""
    page, faults = open_page(reduced_motion="reduce"), {}
    wanted = os.environ.get("SCREENS", "").split() or ONE_OF_EACH_LAYOUT
    names = list(SCREENS if wanted == ["all"] else wanted)
    middle = len(names) // 2
    looks = [("light", PHONES, WCAG_22_AA), ("dark", TABLETS, DEPEND_ON_THE_LOOK)]
    for name in (names[:middle], names[middle:])[half]:
        SCREENS[name](page)
        is_board = page.locator("body:not(:has(dialog[open])) .play").count()
        faults[name] = faults_in(page, FOR_BOARDS) if is_board else []
        for theme, sizes, rules in looks:
            use_theme(page, theme)
            faults[name] += faults_in(page, sizes)
            axe(page, rules)
        looks.reverse()  # The next screen starts in this theme, which saves a change.
        assert page.evaluate(_TWIN_IDS) == []
        page.evaluate("document.querySelector('dialog').close()")
    assert {name: found for name, found in faults.items() if found} == {}


def test_the_long_board_turns_upright_on_a_tall_screen(reuse_page):
    page = reuse_page("new=kings-gambit")
    for size, upright in (("tablet", False), ("phone", True)):
        resize(page, size)
        first, last = (page.locator(f"[data-cell={c}]").bounding_box() for c in ("a1", "m1"))
        assert (abs(last["y"] - first["y"]) > abs(last["x"] - first["x"])) == upright


def test_a_long_name_leaves_the_score_on_the_screen(reuse_page):
    match = Match.new("untitled-card-game", hands="open", seed=1)
    match.notes = {"RedName": "W" * 80, "BlueName": "Bartholomew Featherstonehaugh"}
    page = reuse_page(record_address(match))
    for width, height in (*SIZES.values(), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        for score in page.locator(".score").all():
            expect(score).to_be_in_viewport(ratio=0.99, timeout=5_000)
        assert not page.evaluate(_SIDEWAYS)


def test_the_dark_theme_prints_dark_on_white(open_page):
    page = open_page("rules=kings-gambit", color_scheme="dark")
    page.emulate_media(media="print")
    for text in page.locator("#rules-kings-gambit :is(h1, h2, p, figcaption)").all():
        colour = text.evaluate("(element) => getComputedStyle(element).color")
        assert max(map(int, re.findall(r"\d+", colour))) < 128
