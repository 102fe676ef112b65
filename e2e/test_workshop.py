"""A designer's evening: a pasted list, the keypad, a house rule and a game."""

from random import Random

import pytest
from playwright.sync_api import expect

from e2e.player import Pointer, button, saved_match, status, visit
from e2e.screens import SIZES
from tests.support.games import random_deck

DECK = random_deck(12, "123456789", Random(4))


_KEYS = "[...document.querySelectorAll('#keys button')].map((key) => key.getBoundingClientRect())"


def own_cards(page):
    return page.locator("[data-card]").evaluate_all("(all) => all.map((e) => e.dataset.card)")


def paste(page, text):
    button(page, "Paste a list").tap()
    page.get_by_role("textbox").fill(text)
    button(page, "Use these cards").tap()


def test_a_table_is_corrected_by_touch_before_it_changes_anything(reuse_page, axe):
    page = reuse_page("workshop=kings-gambit", touch=True, viewport=(375, 553))
    expect(page.locator("[data-card]")).to_have_count(9)
    paste(page, 'Pike,5,4,4,2\n"Axe, old",2,9,2,1\nBow,4,6,3,2')
    expect(page.get_by_role("dialog")).to_contain_text("Column 5: It may count the copies")
    expect(page.locator("[data-confirm]")).to_have_count(0)
    axe(page)
    page.get_by_role("combobox", name="Column 5").select_option(label="Copies")
    page.get_by_role("combobox", name="Column 2").select_option(label="Left")
    expect(page.locator("select option:checked")).to_have_text(
        ["Left", "Bottom", "Right", "Copies", "Name"]
    )
    page.get_by_role("checkbox", name="Line 3").tap()
    expect(page.get_by_role("rowheader")).to_have_text(["454 ×2", "922", ""])
    assert len(own_cards(page)) == 9
    page.locator("[data-confirm]").tap()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert own_cards(page) == ["454", "454", "922"]


@pytest.mark.parametrize(("viewport", "last"), [((375, 553), "Left"), ((768, 1024), "Count")])
def test_the_preview_shows_a_files_cards_before_its_other_columns(reuse_page, viewport, last):
    page = reuse_page("workshop=kings-gambit", touch=True, viewport=viewport)
    button(page, "Paste a list").tap()
    text = "Name;Notes;Colour;Level;Bottom;Left;Right;Count\nÉpée;Slow, and sure;red;1;4;5;4;2"
    file = {"name": "army.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    page.get_by_label("Choose a file").set_input_files(file)
    expect(page.get_by_role("rowheader", name="454")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("combobox", name=last)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("cell", name="Épée")).to_be_attached()


@pytest.mark.parametrize("scrolled", [0, 90, 10_000])
@pytest.mark.parametrize(
    "size", ["small-phone", "small-phone-sideways", "tablet-upright", "tablet"]
)
def test_nothing_moves_or_covers_the_keypad_while_one_types(reuse_page, size, scrolled):
    page = reuse_page("workshop=kings-gambit", touch=True, viewport=SIZES[size])
    paste(page, "454 x7")
    page.locator("[data-confirm]").tap()
    expect(page.locator("#toast")).to_contain_text("7 cards were read")
    page.wait_for_function("!document.getElementById('tap-shield')")
    page.evaluate("(y) => scrollTo(0, y)", scrolled)
    if page.evaluate(_KEYS)[0]["top"] < 0:
        page.locator("#keys").evaluate("(keys) => keys.scrollIntoView()")
    keys, place = page.evaluate(_KEYS), page.locator("#keys").bounding_box()
    # A refused card, a doubtful one, a slip that is rubbed out, and one card too many.
    for digit in "111-2" + "135" + "799" + "12":
        if digit == "-":
            page.keyboard.press("Backspace")
        else:
            key = keys[int(digit) - 1]
            page.touchscreen.tap(key["x"] + key["width"] / 2, key["y"] + key["height"] / 2)
        assert page.locator("#keys").bounding_box() == place
    assert own_cards(page)[7:] == ["112", "135", "799"]
    expect(page.get_by_text("room for 10 cards").first).to_be_in_viewport(ratio=1)


def test_a_deck_of_ones_own_from_the_keypad_to_a_game(reuse_page):
    page = reuse_page("game=untitled-card-game", touch=True, reduced_motion="reduce")
    finger = Pointer(page, touch=True)
    page.get_by_role("link", name="Workshop").tap()
    button(page, "Paste a list").tap()
    page.get_by_role("textbox").fill("7153")
    button(page, "Close").tap()
    button(page, "Paste a list").tap()
    expect(page.get_by_role("textbox")).to_have_value("7153")
    button(page, "Close").tap()
    button(page, "Remove all").tap()
    for digit in DECK.replace(" ", "")[:-4]:
        finger.press(f"#keys [data-value='{digit}']")
    page.keyboard.type(DECK[-4:])
    expect(page.get_by_role("heading", name="12 cards")).to_be_visible()
    button(page, "Rules").tap()
    page.get_by_role("switch", name="Chain").tap()
    button(page, "3×3").tap()

    button(page, "Keep and send").tap()
    button(page, "Name and keep").tap()
    page.get_by_role("textbox", name="Name").press_sequentially("Chains")
    button(page, "Keep").tap()
    visit(page, "game=untitled-card-game")
    page.locator("form:visible label", has_text="Chains").tap()
    expect(page.locator("form:visible label", has_text="6×6")).to_be_hidden()
    button(page, "Start game").tap()
    tags = {"Size": "3", "HouseRules": "chain", "Deck": DECK}
    expect(status(page)).to_be_visible()
    assert saved_match(page).game.tags == tags
