"""Nothing is lost: saving, other tabs, bad storage, export and import."""

import json
import re
from pathlib import Path

import pytest

from candlebre import Match, RecordError
from candlebre.play.seats import Computer, Friend, Person
from candlebre.storage import backup
from candlebre.storage.profile import Settings
from candlebre.ui.screen import AppAction
from tests.support.device import Device, Elements, MemoryDisk
from tests.support.games import random_game

FROZEN = Path(__file__).parents[1] / "frozen"


def playing(disk=None, seed=0, **seats):
    device = Device(disk=disk, seed=seed)
    device.open(Match.new("kill-the-king"), **seats)
    device.type("a1-b2")
    return device


def test_a_reload_while_the_computer_thinks_loses_nothing():
    device = playing(computer="guards", level="2")
    device.reload()
    assert (device.match.moves, device.players()["Guards"]) == (["a1-b2"], "Level 2, Goatherd")
    device.answer()
    assert len(device.match.moves) == 2


def test_the_menu_offers_unfinished_games_and_finished_ones_replay():
    device = playing()
    device.open(random_game("untitled-card-game", moves=8, size=3, hands="open"))
    device.type(device.match.legal_moves()[0])
    device.visit("")
    (entry,) = Elements(device.html("shelf")).controls
    device.visit(entry["href"])
    assert device.match.moves == ["a1-b2"]
    device.visit("games")
    device.press("Replay", "Forward")
    assert "Move 1 of 9" in device.text()


def test_the_same_link_opened_twice_makes_two_games():
    device = playing()
    device.open(Match.new("kill-the-king"))
    device.type("a3-b3")
    assert sorted(game["record"].split()[-1] for game in device.saved().values()) == [
        "a1-b2",
        "a3-b3",
    ]


def test_a_second_tab_overwrites_nothing():
    first = playing()
    second = Device(first.fragment, first.disk, seed=1)
    first.type("d4-d3")
    second.type("f6-f7")
    assert "another tab" in second.notice
    assert sorted(game["record"].split()[-1] for game in first.saved().values()) == [
        "d4-d3",
        "f6-f7",
    ]
    first.press("Mute")
    second.switch("Show danger")
    assert Device(disk=first.disk).app.services.profile.settings[1:3] == (False, True)


@pytest.mark.parametrize("fault", ["full", "refused"])
def test_play_goes_on_without_storage_and_the_address_holds_the_game(fault):
    disk = MemoryDisk()
    setattr(disk, fault, True)
    device = playing(disk, computer="guards", level="1")
    assert "not saving" in device.notice and "address holds your game" in device.notice
    device.answer()
    moves = device.match.moves
    device.reload()
    assert (device.match.moves, device.players()["Guards"]) == (moves, "Level 1, Lamb")


def test_deleting_a_game_to_make_room_saves_what_waited():
    device = playing()
    (old,) = device.saved()
    device.disk.full = True
    device.visit("new=kill-the-king")
    device.type("a1-a2", "d4-d3")
    device.visit("games")
    device.disk.full = False
    (ask,) = (c for c in device.controls() if (c["label"], c.get("data-value")) == ("Delete", old))
    device.act(ask["data-do"], old)
    device.press("Delete")
    assert [game["moves"] for game in device.saved().values()] == [2]


def overtaken_while_full():
    """A tab whose move waited for room, while another tab saved a move of its own."""
    first = playing()
    second = Device(first.fragment, first.disk, seed=1)
    first.disk.full = True
    first.type("d4-d3")
    first.disk.full = False
    second.type("f6-f7")
    return first


@pytest.mark.parametrize("next_write", [lambda d: d.type("b2-b3"), lambda d: d.press("Mute")])
def test_a_write_that_waited_overwrites_no_other_tab(next_write):
    first = overtaken_while_full()
    next_write(first)
    texts = [game["record"] for game in first.saved().values()]
    assert sorted(("d4-d3" in text, "f6-f7" in text) for text in texts) == [(0, 1), (1, 0)]


def test_a_game_that_had_to_be_kept_apart_goes_on_as_that_one_copy():
    first = overtaken_while_full()
    first.press("Mute")
    first.type("b2-b3")
    assert "another tab" in first.notice
    assert sorted(game["moves"] for game in first.saved().values()) == [2, 3]


def test_progress_that_waited_is_joined_to_another_tabs():
    first = Device()
    second = Device(disk=first.disk)
    first.disk.full = True
    first.app.services.achievements.note_lesson("kill-the-king", "basics")
    first.disk.full = False
    second.visit("new=kill-the-king&opponent=computer&level=7")
    second.win()
    first.visit("new=kill-the-king")
    assert "2 stars" in Device(disk=first.disk).text()
    assert "Done" in Device("learn=kill-the-king", first.disk).text()


def test_a_game_that_its_address_rescued_is_still_the_same_game():
    device = playing()
    device.disk.full = True
    device.type("d4-d3")
    rescue, device.disk.full = device.fragment, False
    device.reload()
    device.type("b2-b3")
    assert len(device.rows()) == 1
    device.visit(rescue)
    assert sorted(game["moves"] for game in device.saved().values()) == [2, 3]


def test_a_watched_game_keeps_its_moves_to_redo_over_a_reload():
    device = Device()
    device.open(random_game("kill-the-king", moves=4), computer="both")
    device.press("Undo")
    device.reload()
    assert (device.request, device.offers("Redo")) == (None, True)


def test_one_thing_too_large_does_not_block_the_rest():
    device = Device()
    device.disk.largest = 2_000
    device.app.services.store.set_aside("huge", "x" * 3_000)
    device.visit("new=kill-the-king")
    assert len(device.saved()) == 1


def test_without_storage_the_address_spells_no_hidden_card_and_back_makes_no_copy():
    disk = MemoryDisk()
    disk.refused = True
    device = Device("new=untitled-card-game&Hands=hidden", disk, embedded=True)
    deal = device.match.game.tags
    device.visit("")
    device.back()
    device.type(device.match.legal_moves()[0])
    device.press("Open full size")
    assert "record=" not in device.fragment + device.html()
    assert len(device.rows()) == 1
    device.back()
    device.reload()
    assert (device.match.game.tags, len(device.match.moves)) == (deal, 1)


def test_one_game_is_exported_with_its_seats():
    home, away = playing(computer="guards", level="6"), Device()
    (name,) = home.saved()
    home.visit("new=kings-gambit")
    home.visit("games")
    home.press("Export")
    away.choose_file(home.files.popitem()[1].encode())
    assert away.saved() == {name: home.saved()[name]}


@pytest.mark.parametrize("junk", ["{oops", "[]", '{"v":9,"future":true}', "[" * 100_000])
def test_what_cannot_be_read_is_kept_and_exported(junk):
    disk = MemoryDisk({f"candlebre:{name}": junk for name in ("settings", "game:bad")})
    device = Device(disk=disk)
    assert "could not be read" in device.notice
    device.act(AppAction.TOGGLE_SETTING, "sound")
    device.visit("saved=bad")
    assert "It was kept" in device.text()
    assert list(disk.items.values()).count(junk) == 2
    assert list(json.loads(device.export())["items"].values()).count(junk) == 2


def test_an_import_loses_nothing_and_its_rows_can_be_told_apart():
    home, away = playing(), playing()
    assert home.saved().keys() == away.saved().keys()
    away.type("d4-d3")
    home.type("f6-f7")
    for device, puzzle in ((away, "a"), (home, "b")):
        device.app.services.rng.seed(puzzle)
        device.app.services.achievements.note_puzzle("kill-the-king", puzzle)
    data = away.export().encode()
    home.choose_file(data)
    assert home.notice == "Imported 1 game. Progress added: 1 puzzle."
    home.choose_file(data)
    assert (
        home.notice == "Imported 0 games. 1 game was already here. Your progress was already here."
    )
    assert len(set(home.rows())) == 2
    assert home.app.services.achievements.puzzles_solved("kill-the-king") == {"a", "b"}


def test_a_further_copy_of_a_game_takes_its_place_and_an_older_one_does_not():
    home, away = playing(), Device(seed=1)
    older = home.export().encode()
    away.choose_file(older)
    away.press("Kill The King!")
    away.type("d4-d3")
    home.choose_file(away.export().encode())
    assert home.notice == "1 game brought up to date."
    home.choose_file(older)
    assert "1 game was already here" in home.notice
    (row,) = home.rows()
    assert "2 moves" in row


def test_every_stored_game_is_counted_and_one_that_was_only_looked_at_is_not_listed():
    home, away = playing(), Device()
    home.visit("new=kings-gambit")
    home.visit("edit=kill-the-king")
    home.press("Play", "Two players", "Start")
    away.choose_file(home.export().encode())
    assert away.notice == "Imported 3 games.\nGames in which nobody has moved are not listed."
    assert len(away.rows()) == len(home.rows()) == 2


def test_an_import_into_full_storage_says_what_was_kept_and_tries_each_game_once():
    home, away = playing(), Device()
    export = json.loads(home.export())
    (game,) = export["items"].values()
    export["items"] = {f"game:{n}": game | {"updated": n} for n in range(400)}
    writes, write = [], away.disk.write

    def write_until_full(key, text):
        writes.append(key)
        away.disk.full = len(writes) > 10
        write(key, text)

    away.disk.write = write_until_full
    away.choose_file(json.dumps(export).encode())
    assert away.notice.startswith("Imported 10 games. 390 games could not be kept")
    assert len(writes) == 400
    away.reload()
    assert len(away.rows()) == 10


def test_games_move_by_copy_and_paste():
    safari, app = playing(), Device()
    safari.visit("games")
    safari.press("Move my games", "Copy my games")
    assert "keeps its games apart" in app.text()
    app.press("Move my games", "Paste my games")
    app.submit(safari.copied)
    assert app.rows() == safari.rows()


def test_a_frame_without_storage_does_not_say_that_its_address_keeps_the_game():
    disk = MemoryDisk()
    disk.refused = True
    notice = Device("new=kill-the-king", disk, embedded=True).notice
    assert "a reload can lose your game" in notice
    assert "address" not in notice


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(text, parse_int=float), sort_keys=True).encode(),
        lambda text: re.sub(r'"(\w+)":', r"“\1”:", text).encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", " ").encode(),
        lambda text: ("My games\n\n> " + text.replace("\n", "\n> ")).encode(),
    ],
)
def test_an_export_survives_being_saved_again(resave):
    home, away = playing(), Device()
    away.choose_file(resave(home.export()))
    assert away.saved() == home.saved()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-40], "damaged or cut off"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer version"),
        (lambda text: text + " " * 16_000_000, "limit is 16 MB"),
        (lambda text: text.replace('"redo": [', '"redo": ' + "[" * 60), "limit is 50 levels"),
    ],
)
def test_a_bad_export_says_why(change, cause):
    with pytest.raises(RecordError, match=cause):
        backup.read(change(playing().export()).encode())


def _check_frozen(device):
    profile, achievements = device.app.services.profile, device.app.services.achievements
    assert profile.settings == Settings("light", False, True, True, False)
    assert achievements.stars("kings-gambit") == [0, 0, 2, 0, 0, 0, 0, 0]
    assert achievements.lessons_done("kill-the-king") == {"basics"}
    assert achievements.counts() == {"best": 1, "lesson": 1, "puzzle": 1}
    library = device.app.services.library
    sessions = [library.open(entry.key).session for entry in library.entries()]
    assert [
        (s.match.game.id, len(s.match.moves), len(s.undone), *s.seats.values()) for s in sessions
    ] == [
        ("untitled-card-game", 1, 0, Person(), Friend()),
        ("kings-gambit", 22, 1, Person(), Person()),
        ("kill-the-king", 1, 0, Person(), Computer(4)),
    ]


def test_storage_of_version_1_opens():
    _check_frozen(Device(disk=MemoryDisk(json.loads((FROZEN / "storage-1.json").read_text()))))


def test_an_export_of_version_1_opens():
    device = Device()
    device.choose_file((FROZEN / "export-1.json").read_bytes())
    _check_frozen(device)


def test_a_one_tap_game_and_a_remembered_set_up_of_version_1_open():
    items = json.loads((FROZEN / "storage-1-set-ups.json").read_text())
    device = Device("games", MemoryDisk(items))
    (key,) = (key for key, game in device.saved().items() if game["game"] == "kings-gambit")
    device.visit(f"saved={key}")
    assert (len(device.board()), device.offers("Undo")) == (18, False)
    assert device.app.services.profile.settings.set_ups["kings-gambit"]["level"] == "2"
    assert device.parts.spoken.startswith("Your turn.")


def test_having_started_a_game_does_not_keep_out_imported_settings():
    device = Device("new=kings-gambit&opponent=computer&level=5&form=1")
    device.choose_file((FROZEN / "export-1.json").read_bytes())
    profile = device.app.services.profile
    assert (profile.settings.theme, profile.settings.set_ups["kings-gambit"]["level"]) == (
        "light",
        "5",
    )


def test_the_optional_fields_of_version_1_are_heeded():
    items = json.loads((FROZEN / "storage-1-optional-fields.json").read_text())
    device = Device("games", MemoryDisk(items))
    device.press("Untitled Card Game")
    assert "Which side are you?" in device.text()
    device.visit("games")
    device.press("Untitled Card GameBlue wins", "Undo")
    assert "hidden cards have been shown" in device.text()


@pytest.mark.parametrize(
    ("stored", "listed"),
    [("Guards win!", "Guards win!"), ("A draw", "A draw"), ("<b>", "A draw")],
)
def test_a_finished_game_with_no_outcome_is_listed_by_its_result(stored, listed):
    device = playing()
    ((key, text),) = device.disk.items.items()
    game = json.loads(text) | {"result": stored, "seats": [0, 0], "v": 1}
    del game["outcome"]
    device.disk.items[key] = json.dumps(game)
    assert device.rows()[0].startswith(f"Kill The King!{listed} · ")


def test_games_of_version_2_open():
    device = Device(disk=MemoryDisk(json.loads((FROZEN / "storage-game-2.json").read_text())))
    assert [row.partition(" · 15 Jan")[0] for row in device.rows()] == [
        "Untitled Card GameYour turn By link, as Red · 0 moves",
        "Kill The King!The Innkeeper wins! · Against the Innkeeper · 1 move",
    ]
    device.press("Kill The King!")
    assert (device.match.moves, device.status()) == (["a1-b2"], ("guards", "resignation"))


def test_a_game_that_the_address_held_keeps_its_placed_armies_and_its_way_up():
    device = Device("quick=kings-gambit&opponent=person")
    device.press("More", "Flip")
    device.disk.full = True
    device.type(device.match.legal_moves()[0])
    device.disk.full = False
    device.reload()
    device.press("Undo")
    assert not device.offers("Undo")
    assert [game["flipped"] for game in device.saved().values()] == [True]


def test_full_storage_speaks_of_a_game_only_when_a_game_waits():
    device = Device()
    device.disk.full = True
    device.act(AppAction.SET_THEME, "dark")
    assert device.notice.startswith("This is not saved")
    device.visit("quick=kill-the-king")
    assert "the page's address holds your game" in device.notice


def test_a_game_from_the_form_warns_once_of_full_storage():
    device = Device()
    device.disk.full = True
    device.visit("new=kill-the-king&form=1")
    assert device.notice.count("storage is full") == 1
