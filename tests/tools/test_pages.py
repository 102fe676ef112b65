"""The built pages: how many taps each feature is from its box, and what the designers are given."""

import re

import pytest

from candlebre import catalog
from candlebre.tools import config
from candlebre.tools.config import Site
from candlebre.tools.site import game_pages, pages
from candlebre.ui.widgets.rulebook import Figures
from tests.support.device import Device, Elements
from tests.support.relay import Relay

EACH_BOX = pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
SCREENS = {
    "Play": "PlayScreen",
    "Journey": "JourneyScreen",
    "Short game": "PlayScreen",
    "Full game": "PlayScreen",
    "Two players": "PlayScreen",
    "Short game for two": "PlayScreen",
    "A match": "ContestSetUp",
    "Live": "LiveScreen",
    "By link": "PlayScreen",
    "Watch": "PlayScreen",
    "Prizes": "ShelfScreen",
    "Lessons": "LessonList",
    "Rules": "MenuScreen",
    "Puzzles": "PuzzleList",
    "Analysis": "ReviewScreen",
    "Statistics": "StatsScreen",
    "Workshop": "WorkshopScreen",
    "Editor": "EditorScreen",
    "About": "MenuScreen",
}


@EACH_BOX
def test_every_feature_is_one_tap_from_the_open_box(box):
    page = game_pages.box_page(box, Site(relay="wss://example.test/mqtt"))
    assert "<details" not in page
    controls = {each["label"]: each for each in Elements(page).controls}
    opened = {}
    for label in SCREENS:
        device = Device(controls[label]["href"][1:], relay=Relay())
        device.relay.settle()
        opened[label] = type(device.app.screen).__name__
    assert opened == SCREENS
    assert {"Open a record", "Embed", "A4", "Letter"} < controls.keys()


def test_the_menu_opens_each_box_and_keeps_to_what_a_family_needs():
    menu = Elements(re.search(r'<div id="menu".*?</footer>', pages.worded().body)[0]).controls
    assert {f"#game={box.id}" for box in catalog.BOXES} < {each.get("href") for each in menu}
    assert not {"Embed", "Open a record", "Options"} & {each["label"] for each in menu}


def test_an_owner_chooses_the_tone_and_leaves_out_the_workshop_and_the_editor():
    site = config.read(b'tone = "Adult"\nworkshop = false\neditor = false', print)
    assert (site.pace, site.left_out) == ("full", ["workshop", "edit"])
    page = game_pages.box_page(catalog.BOXES[0], site)
    assert "#workshop=" not in page and "#edit=" not in page


def test_the_page_about_the_games_tells_of_those_on_offer():
    facts = "FrustratedPoet, one of", "29 July 2024", "Sutton Hoo", "sixteen pawns"
    assert all(fact in pages.worded().body for fact in facts)
    alone = pages.worded(Site(games=("kings-gambit",))).body
    assert [fact in alone for fact in facts] == [True, False, False, False]


@EACH_BOX
def test_every_ruling_is_folded_away(box):
    page = game_pages.rules_page(box, Site(), Figures("ground"))
    unfolded = re.sub("<details>.*?</details>", "", page)
    rulings = sum(len(chapter.rulings) for chapter in box.rulebook().chapters)
    assert (page.count('class="ruling"'), unfolded.count('class="ruling"')) == (rulings, 0)
