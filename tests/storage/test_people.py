"""Players, results and contests through export, full storage, two tabs and damage."""

import json
from pathlib import Path

import pytest

from candlebre import catalog
from candlebre.storage.achievements import Achievements
from tests.support.device import Device, MemoryDisk

FROZEN = Path(__file__).parents[1] / "frozen"


def wins(device):
    """By name: the games of King's Gambit that each has won."""
    services = device.app.services
    return {
        player.name: Achievements(services.log, player).outcomes("kings-gambit").count("win")
        for player in services.roster.present()
    }


def win_as(device, name):
    device.become(name)
    device.visit("quick=kings-gambit")
    device.win()


def contests(device):
    services = device.app.services
    return list(services.contests.by_key(services.library.entries()).values())


def family(seed=0):
    """Ann has won once before she had a name and once since, and Bob leads their match."""
    device = Device("quick=kings-gambit", seed=seed)
    device.win()
    device.add_players("Ann", "Bob")
    win_as(device, "Ann")
    device.visit("new=kings-gambit&opponent=match")
    device.press("Start the match", "First game")
    device.resign("red")
    return device


def test_an_export_carries_everything_and_no_round_trip_counts_a_game_twice():
    home, away = family(), Device(seed=1)
    away.paste(home.export())
    assert "2 players added" in away.notice
    assert (wins(away), contests(away)) == ({"Ann": 2, "Bob": 1}, contests(home))
    win_as(away, "Bob")
    for _ in range(2):
        home.paste(away.export())
        away.paste(home.export())
    assert "Your progress was already here." in away.notice
    assert wins(home) == wins(away) == {"Ann": 2, "Bob": 2}


def test_an_import_says_that_players_found_no_room():
    away = Device(seed=1)
    away.disk.full = True
    away.paste(family().export())
    assert "There was no room for 2 players." in away.notice


def test_each_devices_first_player_keeps_their_own_and_a_namesake_is_one_person():
    home, away = family(), Device("quick=kings-gambit", seed=1)
    away.win()
    away.add_players("bob", "Cat")
    for _ in range(2):
        away.paste(home.export())
        home.paste(away.export())
    for device in (home, away):
        assert {name.lower(): count for name, count in wins(device).items()} == {
            "ann": 2,
            "bob": 2,
            "cat": 0,
        }
    assert away.app.services.achievements.player.name == "Cat"


def test_an_export_from_before_the_names_is_not_counted_for_someone_else():
    device = Device("quick=kings-gambit")
    device.win()
    export = device.export()
    device.add_players("Ann", "Bob")
    device.paste(export)
    assert wins(device) == {"Ann": 1, "Bob": 0}


def nameless(seed=1):
    device = Device("quick=kings-gambit", seed=seed)
    device.win()
    return device


@pytest.mark.parametrize("brings_the_players", [False, True])
def test_an_import_asks_whose_the_nameless_progress_is_and_asks_once(brings_the_players):
    device, other = (nameless(), family()) if brings_the_players else (family(), nameless())
    device.paste(other.export())
    assert ("1 result" in device.text("dialog-body"), wins(device)) == (True, {"Ann": 2, "Bob": 1})
    device.press("Bob")
    assert wins(device) == {"Ann": 2, "Bob": 2}
    for one, another in ((device, other), (other, device)):
        one.paste(another.export())
        assert (one.text("dialog-body"), wins(one)) == ("", {"Ann": 2, "Bob": 2})


def test_the_question_can_wait_and_the_answer_can_be_someone_new():
    device = family()
    device.paste(nameless().export())
    device.press("Ask me later")
    device.reload()
    device.visit("players")
    device.press("Say whose", "Someone else")
    device.submit(json.dumps({"name": "Cat"}))
    assert (wins(device), device.offers("Say whose")) == ({"Ann": 2, "Bob": 1, "Cat": 1}, False)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("Two different people", [1, 1]), ("The same person", [2]), ("", [1, 1])],
)
def test_two_children_with_the_default_name_are_one_only_if_someone_says_so(answer, expected):
    home, away = nameless(0), nameless(1)
    for device in (home, away):
        device.add_players("")
    home.paste(away.export())
    assert "Is this the same Fox?" in home.text()
    home.press(answer) if answer else home.reload()
    for one, other in ((away, home), (home, away)):
        one.paste(other.export())
        assert (one.text("dialog-body"), list(wins(one).values())) == ("", expected)


def test_two_players_stay_two_when_their_joining_cannot_be_saved():
    home, away = nameless(0), nameless(1)
    for device in (home, away):
        device.add_players("")
    home.paste(away.export())
    home.disk.full = True
    home.press("The same person")
    assert "not joined" in home.notice
    home.reload()
    assert list(wins(home).values()) == [1, 1]


def test_a_change_of_name_or_picture_on_another_device_never_makes_two_players_alike():
    home, away = family(), Device(seed=1)
    away.paste(home.export())
    home.add_players("Cat")
    away.clock += 10**6
    away.become("Bob")
    away.press("Change Bob")
    away.submit(json.dumps({"name": "CAT", "picture": "bear"}))
    home.paste(away.export())
    present = home.app.services.roster.present()
    assert [(each.name, each.picture) for each in present] == [
        ("Ann", "fox"),
        ("CAT 2", "owl"),
        ("Cat", "bear"),
    ]
    assert wins(home)["CAT 2"] == 1


def test_importing_players_reads_each_a_fixed_number_of_times():
    def reads(players):
        device, count = Device(), []
        player = {"name": "Ann", "removed": True, "made": 1, "v": 1}
        items = {f"player:{number}": player for number in range(players)}
        read = device.disk.read
        device.disk.read = lambda key: count.append(key) or read(key)
        device.paste(json.dumps({"kind": "candlebre-export", "version": 1, "items": items}))
        assert len(device.app.services.roster.everyone()) == players
        return len(count)

    assert reads(200) <= 10 * reads(20)


def test_a_removed_first_players_games_go_to_nobody_else():
    device = family()
    device.become("Ann")
    device.press("Change Ann", "Remove", "Remove")
    export = device.export()
    device.paste(export)
    away = Device(seed=1)
    away.paste(export)
    assert wins(device) == wins(away) == {"Bob": 1}


def test_a_ninth_player_waits_with_all_that_they_have():
    away = Device(seed=1)
    away.add_players(*"CDEFGHI")
    away.paste(family().export())
    assert "1 more player is kept under Removed" in away.notice
    away.visit("players")
    away.press("Change I", "Remove", "Remove")
    waiting = next(player for player in away.app.services.roster.everyone() if player.name == "Bob")
    away.act("PlayersAction.BRING_BACK", waiting.id)
    assert wins(away)["Bob"] == 1


def test_an_import_without_room_says_so_and_claims_nothing():
    away = Device(seed=1)
    away.disk.full = True
    away.paste(family().export())
    assert "no room for your progress" in away.notice
    assert "no room for 1 match" in away.notice
    assert (wins(away), "added" in away.notice) == ({}, False)


def test_what_waited_for_room_is_joined_to_another_tabs():
    device = family()
    other = Device(disk=device.disk, seed=1)
    device.press("Next game")
    device.disk.full = True
    device.resign("blue")
    device.press("Scoreboard")
    assert "This is not saved" in device.text()
    device.add_players("Cat")
    assert ("This is not saved" in device.text(), device.notice) == (True, "")
    device.disk.full = False
    win_as(other, "Bob")
    device.become("Ann")
    device.reload()
    assert wins(device) == {"Ann": 2, "Bob": 3, "Cat": 0}
    assert contests(device)[0].champions() == [1]


def test_two_tabs_play_two_games_of_one_tournament_while_one_has_no_room():
    device = Device("new=kings-gambit&opponent=match")
    device.press("Add a guest", "Start the tournament")
    other = Device(device.fragment, device.disk, seed=1)
    device.press("First game")
    device.disk.full = True
    device.resign()
    device.disk.full = False
    other.press("Player 1 against Player 2")
    other.resign()
    device.add_players("Ann")
    (tournament,) = contests(other)
    assert tournament.games_to_play() == [2]


def test_a_match_game_that_only_its_address_held_is_still_counted():
    device = family()
    device.press("Next game")
    device.disk.full = True
    device.resign("blue")
    device.disk.full = False
    device.reload()
    assert (wins(device)["Bob"], contests(device)[0].champions()) == (2, [1])


@pytest.mark.parametrize("kind", ["player:", "log", "contest:"])
@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:-9], lambda text: text.replace('"v":', '"v":9')],
    ids=["cut", "newer"],
)
def test_damage_is_kept_and_harms_nothing_else(kind, damage):
    device = family()
    items = device.disk.items
    damaged = {key: damage(text) for key, text in items.items() if f":{kind}" in key}
    damaged = {key: text for key, text in damaged.items() if '{"name":"Bob"' not in text}
    items.update(damaged)
    device.reload()
    for address in ("", "matches", "journey=kings-gambit", "games", "players"):
        device.visit(address)
    services = device.app.services
    earned = [Achievements(services.log, player) for player in services.roster.present()]
    played = sorted(len(each.outcomes("kings-gambit")) for each in earned)
    assert played == ([0, 0] if kind == "log" else [1, 3])
    win_as(device, "Player" if kind == "player:" else "Ann")
    assert set(damaged.values()) <= set(items.values())


def test_values_of_the_wrong_kind_never_crash_a_screen_and_a_result_is_kept():
    device = family()
    whole = dict(device.disk.items)
    for key, text in whole.items():
        for field in (
            set(json.loads(text)) - {"v"} if ":game:" not in key else ("occasion", "players")
        ):
            for wrong in (None, -1, "x", [[1]], {"1": {}}):
                broken = json.dumps(json.loads(text) | {field: wrong})
                device.disk.items = whole | {key: broken}
                for address in ("", "matches", "players"):
                    device.visit(address)
    key = "candlebre:log"
    device.disk.items = whole | {key: whole[key].replace('"loss"', '"lost"')}
    win_as(device, "Ann")
    assert any('"lost"' in text for text in device.disk.items.values())


def frozen(name):
    return MemoryDisk(json.loads((FROZEN / name).read_text()))


def as_export(disk):
    items = {key.removeprefix("candlebre:"): json.loads(text) for key, text in disk.items.items()}
    return json.dumps({"kind": "candlebre-export", "version": 1, "items": items})


@pytest.mark.parametrize("sample", ["storage-1-people.json", "storage-log-1-contest-2.json"])
@pytest.mark.parametrize("way", ["stored", "imported", "stored and imported", "full at first"])
def test_players_results_and_contests_of_every_version_open(sample, way):
    disk = MemoryDisk() if way == "imported" else frozen(sample)
    disk.full = way == "full at first"
    device = Device(disk=disk)
    if "imported" in way:
        device.paste(as_export(frozen(sample)))
    for _ in range(3):
        assert wins(device) == {"Ann": 3, "Bob": 1, "Cat": 1}
        tournament, match = contests(device)
        assert [tournament.pair(n) for n in tournament.games_to_play()] == [(2, 0), (0, 1)]
        assert (match.length, match.tally(1), match.pair(2)) == (3, (1, 0, 0), (1, 0))
        device.reload()
        disk.full = False
    device.become("Ann")
    achievements = device.app.services.achievements
    assert achievements.stars("kings-gambit")[1:3] == [2, 0]
    assert achievements.ratings(catalog.find("kings-gambit"))[-1] == 827
    assert any(each.summary.played_for.stage for each in device.app.services.library.entries())
    assert not any(":results" in key or ":progress" in key for key in disk.items)


def test_a_match_game_of_version_1_can_be_taken_back_and_finished_another_way():
    device = Device("match=39963a1a7ce9&number=1", frozen("storage-1-people.json"))
    device.press("Undo")
    device.resign("blue")
    assert "Ann 1 Bob 0" in device.text()
    assert wins(device) == {"Ann": 4, "Bob": 0, "Cat": 1}


def test_a_win_that_version_1_gave_to_two_first_players_goes_to_the_earlier():
    disk = frozen("storage-1-people.json")
    ann, bob = "candlebre:player:5bbbc6d4a3", "candlebre:player:cc644b9ac7"
    disk.items[bob] = disk.items[bob].replace('"first":false', '"first":true')
    disk.items[ann] = disk.items[ann].replace('"removed":false', '"removed":true')
    device = Device("players", disk)
    device.press("Bring back")
    assert wins(device) == {"Ann": 3, "Bob": 1, "Cat": 1}
