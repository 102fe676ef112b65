"""A fourth game is one folder and one line in the catalog."""

import re
from pathlib import Path

import pytest

import candlebre
from candlebre import Match, catalog, choose_move
from candlebre.tools.site.pages import page_body
from tests.games.test_contract import check_contract
from tests.support.device import Device
from tests.support.three_in_a_row.box import BOX

GAME = "three-in-a-row"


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
    body = page_body()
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
    assert "nothing stops the other side from winning" in device.text()
    assert "Sun wins!" in device.rows()[0]
    device.visit(f"learn={GAME}&lesson=basics")
    device.tap("sun", "a3")
    assert "Three!" in device.text()
    device.visit(f"edit={GAME}")
    device.tap("a1", "a2", "a3")
    assert "already over" in device.text()


def test_nothing_outside_games_but_the_catalog_names_a_game():
    package = Path(candlebre.__file__).parent
    names = [re.escape(name) for box in catalog.BOXES for name in (box.id, box.folder.name)]
    sources = [*package.rglob("*.py"), *package.parents[1].glob("[cj]*s/*.*s")]
    knowing = [path for path in sources if re.search("|".join(names), path.read_text("utf-8"))]
    assert knowing
    assert [path for path in knowing if package / "games" not in path.parents] == [
        package / "catalog.py"
    ]
