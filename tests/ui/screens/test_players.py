"""Named players: who has the device, who sits where, and whose a win is."""

import json
from pathlib import Path

import pytest

from candlebre import Match
from tests.support.device import Device, MemoryDisk

FROZEN = Path(__file__).parents[2] / "frozen"


def record_of(device, name):
    device.become(name)
    return [c["label"] for c in device.controls() if c.get("href", "").startswith("#journey")]


def faces(device):
    return [c["label"] for c in device.controls() if c["class"] == "face-button"]


def test_nobody_has_to_make_a_player_and_what_was_earned_goes_to_the_first():
    device = Device(disk=MemoryDisk(json.loads((FROZEN / "storage-1.json").read_text())))
    device.visit("quick=kill-the-king")
    device.win()
    before = device.app.services.achievements.counts()
    device.add_players("Ann", "Bob")
    assert all(row.endswith("No games yet") for row in record_of(device, "Bob"))
    gambit, _, king = record_of(device, "Ann")
    assert "2 of 16 stars" in gambit
    assert "Won 1, drawn 0, lost 0" in king
    assert device.app.services.achievements.counts() == before


def test_the_menu_shows_who_plays_where_they_are_and_a_puzzle_for_today():
    device = Device()
    assert (device.text("who"), device.text("climbed-kings-gambit")) == ("", "")
    device.add_players("Bob", "Ann")
    device.visit("quick=kings-gambit")
    device.win()
    device.visit("")
    assert (device.text("who"), device.text("climbed-kings-gambit")) == ("Ann", "2 stars")
    device.become("Bob")
    device.press("Done")
    assert (device.text("who"), device.text("climbed-kings-gambit")) == ("Bob", "")
    today = device.text("daily")
    device.clock += 86_400_000
    device.reload()
    assert today != device.text("daily")
    device.press("Today’s puzzle")
    assert device.board()


def test_a_tap_on_a_face_seats_them_and_their_name_goes_everywhere():
    device = Device()
    device.add_players("Cat", "Bob", "Ann")
    device.visit("quick=kill-the-king&opponent=person")
    assert device.players() == {"Killers": "Ann", "Guards": "Bob"}
    device.reload()
    device.press("Cat", "Bob", "Play")  # Both for the killers, so Bob and Cat change places.
    assert device.players() == {"Killers": "Bob", "Guards": "Cat"}
    assert "Your turn, Bob" in device.text()
    device.resign()
    assert "Cat wins!" in device.text()
    assert '[GuardsName "Cat"]' in next(iter(device.saved().values()))["record"]
    assert device.rows()[0].startswith("Kill The King!Cat wins! · Bob and Cat")
    records = [record_of(device, name)[2].partition("!")[2] for name in ("Ann", "Bob", "Cat")]
    assert records == ["No games yet", "Won 0, drawn 0, lost 1", "Won 1, drawn 0, lost 0"]


def test_correcting_ones_seat_hands_over_the_device():
    device = Device()
    device.add_players("Bob", "Ann")
    device.visit("quick=kings-gambit")
    device.press("More", "Who is playing?", "Bob", "Play", "Back")
    assert device.text("who") == "Bob"


def test_no_two_players_share_a_picture_however_they_arrive():
    device, away = Device(), Device(seed=1)
    device.add_players("Ann", "Bob")
    device.press("Change Bob")
    assert [choice["value"] for choice in device.find("disabled")] == ["fox"]
    device.press("Remove", "Remove")
    device.add_players("Cat")
    device.press("Bring back")
    away.add_players("Dee")
    device.paste(away.export())
    assert len({player.picture for player in device.app.services.roster.present()}) == 4


def test_a_guests_win_is_nobodys():
    device = Device()
    device.add_players("Ann")
    device.visit("quick=kings-gambit")
    device.press("More", "Who is playing?", "Guest", "Play")
    device.win()
    assert record_of(device, "Ann")[0].endswith("No games yet")


def test_a_game_stays_its_players_and_counts_once_however_it_ends():
    device = Device()
    device.add_players("Bob", "Ann")
    device.visit("quick=kings-gambit")
    address = device.fragment
    device.become("Bob")
    device.visit(address)
    device.resign()
    device.press("Undo")
    assert record_of(device, "Ann")[0].endswith("No games yet")
    device.visit(address)
    other_tab = Device(address, device.disk, seed=1)
    device.win()
    other_tab.win()
    assert len(device.saved()) == 2
    assert "Won 1, drawn 0, lost 0" in record_of(device, "Ann")[0]
    assert record_of(device, "Bob")[0].endswith("No games yet")


def test_another_tab_does_not_change_who_is_playing_in_this_one():
    device = Device()
    device.add_players("Bob", "Ann")
    device.visit("learn=kill-the-king")
    Device(disk=device.disk, seed=1).become("Bob")
    device.app.services.achievements.note_lesson("kill-the-king", "basics")
    assert "1 lesson" in record_of(device, "Ann")[2]


def test_removing_asks_first_and_can_be_undone_even_after_a_reload():
    device = Device()
    device.add_players("Bob", "Ann")
    device.visit("quick=kings-gambit")
    device.win()
    device.visit("players")
    device.press("Change Ann", "Remove", "Keep them")
    assert faces(device) == ["Bob", "Ann"]
    device.press("Change Ann", "Remove", "Remove")
    assert faces(device) == ["Bob"]
    device.press("Undo", "Change Ann", "Remove", "Remove")
    device.reload()
    device.press("Bring back")
    assert "Won 1" in record_of(device, "Ann")[0]


def test_a_device_holds_eight_with_different_names():
    device = Device()
    device.add_players("", " \u200b", "Ann", "aNN")
    assert "already a player called aNN" in device.notice
    device.add_players(*"ABCDE")
    device.press("Add a player")
    assert "holds 8 players" in device.notice
    assert faces(device) == ["Fox", "Owl", "Ann", *"ABCDE"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("W" * 5000, "W" * 5000),
        ('"] [Resigned "red', '"] [Resigned "red'),
        ("a\nb\x00\u202ec\ud800", "a b c"),
        ("👨\u200d👩\u200d👧 مريم 李", "👨\u200d👩\u200d👧 مريم 李"),
    ],
    ids=["long", "tag", "control", "scripts"],
)
def test_any_name_is_kept_and_survives_a_record_and_a_link(typed, kept):
    device = Device()
    device.add_players(typed)
    assert device.app.services.roster.playing().name == kept
    device.visit("quick=kings-gambit")
    device.reload()
    friend = Device(device.link().partition("#")[2])
    assert (friend.status(), friend.notice) == ("red", "")
    assert friend.match.notes["RedName"][:79] == kept[:79]


@pytest.mark.parametrize("notes", [["killersname"], [f"Note{n}" for n in range(80)]], ids=len)
def test_a_name_never_spoils_the_record_that_it_is_added_to(notes):
    match, device = Match.new("kill-the-king"), Device()
    match.notes = dict.fromkeys(notes, "x")
    device.add_players("Ann")
    device.open(match, computer="guards")
    device.type("a1-b2")
    device.reload()
    assert device.players()["Killers"] == "Ann"


def test_a_new_name_reaches_games_that_were_begun_under_the_old():
    device = Device()
    device.add_players("Anm")
    device.visit("quick=kings-gambit")
    device.type(device.match.legal_moves()[0])
    device.visit("players")
    device.press("Change Anm")
    device.submit(json.dumps({"name": "Ann", "picture": "owl"}))
    device.press(device.rows()[0])
    assert device.players()["Red"] == "Ann"


def test_a_player_is_not_brought_back_beside_another_of_the_same_name():
    device = Device()
    device.add_players("Ann")
    device.press("Change", "Remove", "Remove")
    device.add_players("ANN")
    device.press("Bring back")
    assert (faces(device), "now called Ann" in device.notice) == (["ANN"], True)


@pytest.mark.parametrize(
    ("players", "calls"),
    [
        (("Grandma Jean", "Grandma Pat"), ("Grandma Jean", "Grandma Pat")),
        (("Grandmother Margaret", "Grandmother Marjorie"), ("Grand…Margaret", "Grand…Marjorie")),
        (("Grandma Jean", "Christopher Robin"), ("Grandma", "Christopher")),
    ],
)
def test_two_players_are_never_called_alike(players, calls):
    device = Device()
    device.add_players(*reversed(players))
    device.visit("quick=kill-the-king&opponent=person")
    device.press("Play")
    for call in calls:
        assert f"Your turn, {call}</strong>" in device.html()
        device.type(device.match.legal_moves()[0])


@pytest.mark.parametrize(("dock", "winner"), [(0, "killers"), (1, "guards")], ids=["far", "near"])
@pytest.mark.parametrize("moves", [(), ("a1-b2",)])
def test_face_to_face_each_players_resign_is_their_own(dock, winner, moves):
    device = Device("new=kill-the-king&form=1&face=1")
    device.type(*moves)
    more = [control for control in device.controls() if control["label"] == "More"][dock]
    device.act(more["data-do"], more.get("data-value", ""))
    device.press("Resign", "Resign")
    assert device.status() == (winner, "resignation")
