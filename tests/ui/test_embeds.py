"""The Embed dialog, and a page that keeps to one game."""

import pytest

from candlebre import Match, catalog
from candlebre.ui.host import SiteFacts
from tests.support.device import Device, Elements


@pytest.fixture
def keep_only(monkeypatch):
    monkeypatch.setattr(catalog, "BOXES", list(catalog.BOXES))
    return catalog.keep_only


def source_and_link(device):
    device.press("Copy")
    ((_, frame),) = Elements(device.copied).tags
    device.press("Copy link")
    source = frame["src"].removeprefix(device.address)
    assert [tag["src"] for tag in device.find("src", "dialog-body")] == [source]
    return source, device.copied.removeprefix(device.address)


def test_the_dialog_writes_each_choice_and_passes_over_a_bad_colour():
    device = Device()
    device.act("AppAction.EMBED")
    assert source_and_link(device) == ("all-games/?embed", "")
    device.press("King's Gambit", "Dark")
    accent, _, background, _ = (tag["data-changed"] for tag in device.find("data-changed"))
    device.act(accent, " #C92 ")
    device.act(background, '"><b>')
    assert "passed over" in device.text("dialog-body")
    look = "only=kings-gambit&theme=dark&accent=cc9922"
    assert source_and_link(device) == (f"kings-gambit/?embed&{look}", f"kings-gambit/?{look}")
    device.press("Wait for a tap")
    assert source_and_link(device)[0] == f"?embed&{look}"
    assert "WordPress" not in device.text("dialog-body")


def test_a_position_keeps_to_its_game():
    device = Device()
    device.open(Match.new("kill-the-king"))
    device.press("More", "Share or save", "Embed")
    source, link = source_and_link(device)
    assert source.startswith("kill-the-king/?embed&only=kill-the-king#play=")
    assert link.startswith("?only=kill-the-king#play=")


def test_a_page_of_one_game_leaves_the_others_saved_games_alone_and_unseen(keep_only):
    device = Device("new=kill-the-king")
    device.type("a1-b2")
    other = device.fragment
    device.add_players("Ann", "Bo")
    device.visit("new=kill-the-king&opponent=match")
    device.press("Ann", "Bo", "Start the match")
    before = dict(device.disk.items)

    keep_only("kings-gambit")
    for address in ("", "games", "matches", "players"):
        device.visit(address)
        assert ("Kill" in device.text(), device.notice) == (False, "")
    for address in (other, "quick=kill-the-king", "game=kill-the-king"):
        device.visit(address)
        assert "This page has only King's Gambit." in device.text()
    assert device.disk.items == before
    elsewhere = Device()
    elsewhere.paste(device.export())
    assert elsewhere.saved() == device.saved()


def test_a_site_without_kits_prints_no_cards(monkeypatch):
    monkeypatch.setattr(Device, "site", SiteFacts("Ours", offers_kits=False))
    device = Device("workshop=kings-gambit&at=keep")
    assert not device.offers("Print the game")
    device.visit("workshop=kings-gambit&at=print")
    assert "cutout" not in device.html()


def test_links_and_the_dialog_keep_what_the_address_chose(monkeypatch):
    asked = {"only": "kill-the-king", "background": "14202b"}
    monkeypatch.setattr(Device, "site", SiteFacts("Ours", asked=asked))
    device = Device("new=kill-the-king")
    device.press("More", "Share or save", "Copy link")
    assert device.copied.startswith(f"{device.address}?only=kill-the-king&background=14202b#play=")
    assert Match.from_code(device.copied).game.id == "kill-the-king"
    device.press("Embed")
    assert "&background=14202b#" in source_and_link(device)[0]
