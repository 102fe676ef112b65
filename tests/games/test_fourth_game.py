"""A fourth game is one folder and one line in the catalog."""

import re
from pathlib import Path

import pytest

import candlebre
from candlebre import Match, catalog, choose_move
from candlebre.tools.site.pages import worded
from tests.games.test_contract import check_contract
from tests.support.device import Device
from tests.support.three_in_a_row.box import BOX

GAME = "three-in-a-row"
SHARED = {"Board", "Turn", "HouseRules", "yes", "no", "open", "hidden", "chain"}
"""The tags that every game has, and the choices that are everyday words elsewhere."""
CARD_SYNTAX = r"\b[rb]\d{3,4}\b|\[rb\]|\b\d{3,4}@[a-z]\d"
PHRASE = r'\b(?:_\(|pgettext\(\s*"[^"]*",\s*)"\w+"'
"""A word for people, such as Start, may be spelled as a tag is."""
MAY_KNOW = (
    "games/",
    "catalog.py",
    "draw/marks.py",  # The colours red and blue, which any game's art may use.
    "formats/own_pictures.py",  # The same colours, as pens.
    "storage/migrations.py",  # What old releases stored.
)


@pytest.fixture
def fourth(monkeypatch):
    monkeypatch.setattr(catalog, "BOXES", [*catalog.BOXES, BOX])


def test_it_keeps_the_contract(fourth):
    for seed in range(5):
        check_contract(GAME, {}, seed)


def test_the_computer_plays_it_perfectly(fourth):
    match = Match.new(GAME)
    while not match.result:
        match.play(choose_move(match, level=8, seed=1))
    assert match.result == (None, "full")


def test_it_has_a_menu_entry_a_set_up_and_rules(fourth):
    body = worded().body
    assert all(
        text in body for text in (f'href="#game={GAME}"', f'id="game-{GAME}"', "A line wins.")
    )


def test_it_can_be_played_saved_reviewed_learnt_and_edited(fourth):
    device = Device(f"new={GAME}")
    device.tap("a1", "b1", "a2", "b2", "a3")
    device.reload()
    assert "Sun wins!" in device.text()
    device.press("Review")
    device.answer()
    device.press("Learn from the mistakes")
    assert "nothing stops Sun from winning" in device.text()
    assert "Sun wins!" in device.rows()[0]
    device.visit(f"learn={GAME}&lesson=basics")
    device.tap("sun", "a3")
    assert "Three!" in device.text()
    device.visit(f"edit={GAME}")
    device.tap("a1", "a2", "a3")
    assert "already over" in device.text()


def own_words(box):
    """A pattern for a game's names, and for its sides, tags and choices as quoted strings."""
    rules = box.rules
    options = (*rules.options, rules.house_option())
    words = {*rules.sides, *rules.setup_tags(), *(c.value for o in options for c in o.choices)}
    quoted = [rf"""["'`]{word}["'`]""" for word in words - SHARED if not word.isdigit()]
    return "|".join([*map(re.escape, (box.id, box.folder.name, box.title)), *quoted])


def test_no_game_is_known_outside_its_folder():
    package = Path(candlebre.__file__).parent
    root = package.parents[1]
    known = re.compile("|".join([CARD_SYNTAX, *map(own_words, catalog.BOXES)]))
    sources = [*package.rglob("*.py"), *root.glob("js/**/*.js"), root / "sw.js"]
    knowing = {
        path.relative_to(package if package in path.parents else root).as_posix()
        for path in sources
        if known.search(re.sub(PHRASE, "", path.read_text("utf-8")))
    }
    assert {f"games/{box.folder.name}/rules.py" for box in catalog.BOXES} <= knowing
    assert [path for path in sorted(knowing) if not path.startswith(MAY_KNOW)] == []


def test_no_stylesheet_names_a_game():
    sheets = Path(candlebre.__file__).parents[2].glob("css/*.css")
    css = "".join(path.read_text("utf-8") for path in sheets)
    assert css
    assert not [box.id for box in catalog.BOXES if box.id in css or box.folder.name in css]
