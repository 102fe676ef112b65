"""What a record or a link says never becomes markup.

Each test also finds the text on the page, whole, so that it cannot pass by not showing it.
"""

import json

import pytest

from candlebre import Match
from candlebre.formats import links
from candlebre.ui.screen import AppAction
from tests.support.device import Device, Elements

NASTY = "'></textarea><script x-evil>&lt;"
"""Short enough that a message quotes all of it."""


def assert_shown_as_text(device, text=NASTY):
    assert text in device.text()
    for tag, attributes in Elements(device.html()).tags:
        assert tag not in ("script", "iframe") or attributes.get("class") == "preview"
        assert "x-evil" not in attributes


def named_game():
    match = Match.new("kill-the-king")
    match.notes = {"KillersName": NASTY}
    device = Device()
    device.open(match)
    return device


def test_a_players_name():
    device = named_game()
    assert_shown_as_text(device)
    device.press("More", "Review")
    assert_shown_as_text(device)


def test_a_bug_report_in_its_box_and_on_its_button():
    device = Device("new=kill-the-king")
    device.crash(f'"{NASTY}')
    assert_shown_as_text(device)
    device.press("Copy the report")
    assert NASTY in device.copied


def test_a_name_that_looks_like_the_place_of_a_part():
    match = Match.new("kill-the-king")
    match.notes = {"KillersName": "<!--stage-->"}
    device = Device()
    device.open(match)
    assert_shown_as_text(device, "<!--stage-->")


@pytest.mark.parametrize(
    "fields",
    [
        {"game": f"{NASTY}x"},
        {"new": "kill-the-king", "side": f"{NASTY}x"},
        {"learn": "kill-the-king", "lesson": f"{NASTY}x"},
        {"puzzles": "kill-the-king", "puzzle": f"{NASTY}x"},
        {"edit": "kill-the-king", "Turn": f"{NASTY}x"},
        {"record": f'[Game "{NASTY}"]'},
        {"review": f'[Game "{NASTY}"]'},
    ],
    ids=lambda fields: next(iter(fields)),
)
def test_a_bad_address(fields):
    device = Device(links.write(fields))
    assert "cannot be opened" in device.text()
    assert_shown_as_text(device, NASTY.removesuffix(";"))


def test_a_warning_and_a_refusal_of_a_paste():
    for record in (f'[Game "kill-the-king"][Resign "{NASTY}"]', f'[Game "{NASTY}"]'):
        device = Device()
        device.paste(record)
        assert_shown_as_text(device)


def test_a_stored_record():
    device = named_game()
    device.type("a1-b2")
    ((key, text),) = device.disk.items.items()
    device.disk.items[key] = json.dumps(json.loads(text) | {"record": f'[Game "{NASTY}"]'})
    device.reload()
    assert_shown_as_text(device)


def test_the_snippet():
    device = Device()
    device.act(AppAction.EMBED, f'kings-gambit "{NASTY}')
    assert_shown_as_text(device, "<iframe")
    device.press("Copy")
    ((tag, attributes),) = Elements(device.copied).tags
    poster = "kings-gambit/?embed&only=kings-gambit"
    assert (tag, attributes["src"]) == ("iframe", f'{device.address}{poster}#"{NASTY}')


@pytest.mark.parametrize("name", ["<i x-evil>{0}&", "{name}%s\\1"])
def test_a_name_on_every_screen_that_shows_one(name):
    device = Device()
    device.add_players("Ann", name)
    for address in ("players", "", "journey=kings-gambit", "quick=kings-gambit"):
        device.visit(address)
        assert_shown_as_text(device, name)
    device.visit("new=kings-gambit&opponent=match")
    for label in ("The winner gives up", "Handicap", "Start the match", "First game"):
        device.press(label)
        assert_shown_as_text(device, name)
    device.resign("red")
    assert_shown_as_text(device, f"{name} wins!")
    for label in ("Next game", "Back", "Back"):
        device.press(label)
        assert_shown_as_text(device, name)
    for address in ("matches", "games"):
        device.visit(address)
        assert_shown_as_text(device, name)
