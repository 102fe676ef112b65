"""Players, results and contests through export, full storage, two tabs and damage."""

import json
from pathlib import Path

import pytest

from candlebre import catalog
from candlebre.storage.contests import Contests
from candlebre.storage.progress import Achievements
from tests.support.device import Device, MemoryDisk

FROZEN = Path(__file__).parents[1] / "frozen"


def wins(device):
    """By name: the games of King's Gambit that each has won."""
    services = device.app.services
    return {
        player.name: sum(
            result.outcome == "win"
            for result in Achievements(services.store, player).results.finished("kings-gambit")
        )
        for player in services.roster.present()
    }


def win_as(device, name):
    device.become(name)
    device.visit("quick=kings-gambit")
    device.win()


def contests(device):
    services = device.app.services
    return list(Contests(services.store, device.now, services.rng).by_key().values())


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


def test_an_import_says_who_gets_what_was_earned_without_a_name():
    device = Device("quick=kings-gambit", seed=1)
    device.win()
    device.paste(family().export())
    assert ("now belongs to Ann" in device.notice, wins(device)["Ann"]) == (True, 3)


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


@pytest.mark.parametrize("kind", ["player:", "progress", "results", "contest:"])
@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:-9], lambda text: text.replace('"v":1', '"v":2')],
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
    earned = [Achievements(services.store, player) for player in services.roster.present()]
    played = sorted(len(each.results.games) for each in earned)
    assert played == ([0, 0] if kind == "results" else [1, 3])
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
    key = next(key for key in whole if ":results:" in key and '"loss"' in whole[key])
    device.disk.items = whole | {key: whole[key].replace('"loss"', '"lost"')}
    win_as(device, "Ann")
    assert any('"lost"' in text for text in device.disk.items.values())


def test_players_results_and_contests_of_version_1_open():
    items = json.loads((FROZEN / "storage-1-people.json").read_text())
    stored, imported = Device(disk=MemoryDisk(items)), Device(seed=1)
    imported.paste(stored.export())
    for device in (stored, imported):
        assert wins(device) == {"Ann": 3, "Bob": 1, "Cat": 1}
        device.become("Ann")
        results = device.app.services.achievements.results
        assert results.stars_at("kings-gambit", 2) == 2
        assert results.rating(catalog.find("kings-gambit")) > 400
        tournament, match = contests(device)
        assert [tournament.pair(n) for n in tournament.games_to_play()] == [(2, 0), (0, 1)]
        assert (match.length, match.tally(1), match.pair(2)) == (3, (1, 0, 0), (1, 0))
        assert "Journey" in "".join(device.rows())
