"""What a record or a link says never becomes markup."""

import pytest

from candlebre import Match
from candlebre.app import address
from candlebre.app.late.embedding import snippet
from tests.support.device import Device, Elements

NASTY = "\"'></textarea><!--stage--><script type=py x-evil>1</script>&lt;"


def assert_harmless(device):
    for tag, attributes in Elements(device.html()).tags:
        assert tag not in ("script", "iframe")
        assert "x-evil" not in attributes


def test_names_and_tags():
    match = Match.new("kill-the-king")
    match.notes = {"KillersName": NASTY, "Event": NASTY}
    device = Device()
    device.open(match)
    assert NASTY in device.text()
    device.type(NASTY)
    assert_harmless(device)
    for step in [
        ("typed", "a1-b2"),
        ("share",),
        ("embed", NASTY),
        ("resign", "guards"),
        ("rematch",),
    ]:
        device.do(*step)
        assert_harmless(device)
    device.app.crashed(NASTY)
    assert_harmless(device)


@pytest.mark.parametrize(
    "route", ["record", "play", "game", "new", "saved", "learn", "edit", "review"]
)
def test_a_bad_address(route):
    device = Device(address.write({route: NASTY}))
    assert "cannot be opened" in device.text()
    assert_harmless(device)


def test_a_board_in_the_editor():
    device = Device(address.write({"edit": "kill-the-king", "Board": "a1:<script/x-evil>"}))
    device.do("picture")
    assert_harmless(device)
    assert "evil" not in device.files["kill-the-king.svg"]


def test_a_saved_games_summary():
    device = Device("new=kill-the-king")
    ((key, text),) = device.disk.items.items()
    device.disk.items[key] = text.replace('"result":""', '"result":"<script x-evil>"')
    device.visit("games")
    assert "<script x-evil>" in device.text()
    assert_harmless(device)


def test_the_snippet():
    ((tag, attributes),) = Elements(snippet("https://example.test/", NASTY)).tags
    assert (tag, attributes["src"]) == ("iframe", f"https://example.test/?embed#{NASTY}")
