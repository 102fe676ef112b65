"""A contest in which someone leaves or sat in the wrong seat, or that is ended early."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from candlebre.storage.achievements import Achievements
from tests.support.device import Device, MemoryDisk

KING = "kill-the-king"
FROZEN = Path(__file__).parents[2] / "frozen"


def contest_of(*people, choices=(), others=()):
    """A device at the scoreboard. Anyone who is called Guest is one."""
    device = Device()
    device.add_players(*(name for name in (*people, *others) if name != "Guest"))
    device.visit(f"new={KING}&opponent=match")
    for chosen in [c for c in device.controls() if "face" in c["class"]]:
        if chosen["aria-pressed"] == "true":
            device.act(chosen["data-do"], chosen["data-value"])
    device.press(*("Add a guest" if name == "Guest" else name for name in people))
    device.press(*choices, "Start the")
    return device, device.fragment


def loses(device, name):
    device.resign(next(side.lower() for side, each in device.players().items() if each == name))


def play(device, row, loser):
    device.press(row)
    loses(device, loser)
    device.press("Scoreboard")


def move(device):
    device.type(device.match.legal_moves()[0])


def points(device, board):
    device.visit(board)
    rows = re.findall(r'scope="row".*?<bdi[^>]*>(.*?)<.*?<b>(.*?)<', device.html("app"))
    return dict(rows)


def records(device):
    """The outcomes of everyone who has any."""
    services = device.app.services
    everyone = services.roster.everyone()
    found = {each.name: Achievements(services.log, each).outcomes(KING) for each in everyone}
    return {name: outcomes for name, outcomes in found.items() if outcomes}


def toggle(device, *names):
    device.press("Withdraw or come back", *names, "Done")


def choose(device, *names):
    """Tap one face in each of the dialog's two groups."""
    for group, name in enumerate(names):
        part = device.html("dialog-body").split('role="group"')[group + 1]
        found = re.findall(r'data-do="([^"]*)" data-value="([^"]*)".*?<bdi[^>]*>(.*?)<', part)
        device.act(*next((action, value) for action, value, label in found if label == name))


def reseat(device, killers, guards):
    device.press("More", "Who")
    choose(device, killers, guards)
    device.press("Save")


def replace(device, old, new):
    device.press("Replace someone")
    choose(device, old, new)
    device.press("Replace")


def exchange(*devices):
    for one, other in (devices, devices[::-1], devices):
        one.paste(other.export())


def copy_of(home):
    away = Device(seed=1)
    away.paste(home.export())
    away.clock += 10**6
    return away


def shelf(device):
    device.visit("")
    return device.text("shelf")


# Withdrawing.


def test_a_child_who_goes_home_in_the_middle_of_a_game_blocks_nothing_and_can_come_back():
    device, board = contest_of("Ann", "Bob", "Cat")
    play(device, "First game", loser="Bob")
    device.press("Next game")
    move(device)
    device.press("Back")
    toggle(device, "Cat")
    assert "is a win for their opponent" in device.text()
    device.reload()
    assert ("A point for Ann" in device.text(), "CatWithdrawn" in device.text()) == (True, True)
    play(device, "Next game", loser="Bob")
    assert "Ann is the champion!" in device.text()
    assert points(device, board) == {"Ann": "2", "Cat": "1", "Bob": "0"}
    assert (shelf(device), records(device)["Ann"]) == ("", ["win"])
    device.visit(board)
    toggle(device, "Cat")
    device.press("Carry on")
    assert len(device.match.moves) == 1
    loses(device, "Ann")
    assert "Cat is the champion!" in device.text()


def test_a_game_that_another_tab_finishes_counts_in_place_of_its_free_point():
    device, board = contest_of("Ann", "Bob", "Cat")
    tab = Device(board, device.disk, seed=1)
    tab.press("First game")
    toggle(device, "Cat")
    loses(tab, "Bob")
    assert points(device, board) == {"Ann": "1", "Cat": "1", "Bob": "0"}


def test_the_last_one_left_is_the_champion_and_play_again_asks_who_plays():
    device, _ = contest_of("Ann", "Bob", "Cat", "Dee")
    toggle(device, "Ann", "Dee", "Bob")
    assert "Cat is the champion!" in device.text("app")
    device.press("Play again")
    chosen = [c["label"] for c in device.controls() if c.get("aria-pressed") == "true"]
    assert chosen == ["Cat", "Best of 3", "No clock"]


def test_changes_on_two_devices_and_in_a_tab_without_room_are_all_kept():
    home, board = contest_of("Ann", "Bob", "Cat", "Dee", "Eve")
    away, tab = copy_of(home), Device(board, home.disk, seed=2)
    home.visit(board)
    home.disk.full = True
    toggle(home, "Ann")
    assert "This is not saved" in home.text()
    home.disk.full = False
    tab.press("End the tournament", "End it")
    assert not home.has_unsaved()
    away.visit(board)
    toggle(away, "Bob")
    older = away.export()
    exchange(home, away)
    for device in (home, away):
        device.visit(board)
        assert sorted(re.findall(r"(Ann|Bob)Withdrawn", device.text())) == ["Ann", "Bob"]
        assert device.offers("Undo the ending")
    home.press("Undo the ending")
    toggle(home, "Bob")
    home.paste(older)
    home.visit(board)
    assert (device.text().count("Withdrawn"), home.text().count("Withdrawn")) == (2, 1)


# Wrong seats.


@pytest.mark.parametrize("when", ["before a move", "under way", "finished"])
def test_two_children_who_sat_at_each_others_sides_get_their_own_result(when):
    device, board = contest_of("Ann", "Bob")
    device.press("First game")
    if when != "before a move":
        move(device)
    if when == "finished":
        device.resign("guards")
    reseat(device, "Bob", "Ann")
    if when != "finished":
        device.press("Back", "Carry on")
        device.resign("guards")
    for _ in range(2):
        assert ("Bob wins!" in device.text(), "Ann 0 Bob 1" in device.text()) == (True, True)
        device.reload()
    assert records(device) == {"Ann": ["loss"], "Bob": ["win"]}
    device.press("Next game")
    assert device.players() == {"Killers": "Ann", "Guards": "Bob"}
    device.visit(f"{board}&number=1")
    device.press("Undo")
    assert records(device) == {}


def test_a_game_that_another_pair_played_becomes_theirs_and_keeps_its_place():
    device, board = contest_of("Ann", "Bob", "Cat", "Dee")
    play(device, "First game", loser="Cat")
    play(device, "Next game", loser="Ann")
    device.press("Bob beat Cat")
    reseat(device, "Dee", "Ann")
    assert "Dee and Ann have no game left" in device.notice
    choose(device, "Ann", "Cat")
    device.press("Save", "Scoreboard")
    assert "Ann beat CatGame 1 of 6" in device.text()
    assert records(device) == {"Ann": ["win", "loss"], "Cat": ["loss"], "Dee": ["win"]}
    assert points(device, board) == {"Dee": "1", "Ann": "1", "Bob": "0", "Cat": "0"}
    device.press("Next game")
    assert set(device.players().values()) == {"Bob", "Cat"}


def test_swapped_sides_leave_the_other_way_round_to_be_played():
    device, _ = contest_of("Ann", "Bob", "Cat", choices=["Play everyone twice"])
    device.press("First game")
    reseat(device, "Cat", "Bob")
    device.resign()
    device.press("Scoreboard")
    assert ("Bob against Cat" in device.text(), "Cat against Bob" in device.text()) == (True, False)


@pytest.mark.parametrize("is_finished", [False, True])
def test_mended_seats_reach_another_device_and_an_older_export_does_not_reverse_them(is_finished):
    home, board = contest_of("Ann", "Bob", "Cat")
    home.press("First game")
    game = home.fragment
    move(home)
    if is_finished:
        home.resign("guards")
    away = copy_of(home)
    away.visit(game)
    reseat(away, "Ann", "Cat")
    if is_finished:  # The wrong seats are saved last, and the log must outrank that.
        home.clock += 10**7
        home.visit(game)
        home.press("More", "Flip the board")
    exchange(away, home)
    for device in (home, away):
        device.visit(game)
        assert (device.players(), len(device.saved())) == ({"Killers": "Ann", "Guards": "Cat"}, 1)
        if is_finished:
            assert records(device) == {"Ann": ["win"], "Cat": ["loss"]}
            assert points(device, board)["Ann"] == "1"


def test_a_stale_tab_mends_nothing_and_its_copy_is_not_a_second_game():
    device, board = contest_of("Ann", "Bob", "Cat")
    device.press("First game")
    move(device)
    mender, mover = (Device(device.fragment, device.disk, seed=n) for n in (1, 2))
    reseat(device, "Ann", "Cat")
    reseat(mender, "Cat", "Bob")
    assert ("another tab" in mender.notice, mender.players()) == (True, device.players())
    move(mover)
    device.visit(board)
    assert (len(device.saved()), device.text().count("Under way")) == (2, 0)


def test_seats_that_were_mended_while_storage_was_full_outlast_a_reload():
    device, _ = contest_of("Ann", "Bob")
    device.press("First game")
    device.resign("guards")
    device.disk.full = True
    reseat(device, "Bob", "Ann")
    device.disk.full = False
    device.reload()
    assert records(device) == {"Ann": ["loss"], "Bob": ["win"]}


def test_a_guest_who_is_replaced_hands_over_every_game_even_a_deleted_one():
    device, board = contest_of("Ann", "Guest", choices=["Best of 7"], others=["Bob"])
    play(device, "First game", loser="Ann")
    device.visit("games")
    device.press("Delete", "Delete")
    device.visit(board)
    play(device, "Next game", loser="Player 2")
    device.press("Next game")
    move(device)
    device.press("Back")
    replace(device, "Player 2", "Bob")
    assert "Ann 1 Bob 1" in device.text()
    device.press("Carry on")
    loses(device, "Ann")
    assert records(device) == {"Ann": ["loss", "win", "loss"], "Bob": ["win", "loss", "win"]}
    device.press("Scoreboard")
    replace(device, "Bob", "Guest")
    assert ("Ann 1 Player 2 2" in device.text(), list(records(device))) == (True, ["Ann"])


def test_a_replacement_can_be_a_new_player_but_not_one_who_has_just_been_removed():
    device, _ = contest_of("Ann", "Bob", "Guest", others=["Cat"])
    device.press("Replace someone")
    choose(device, "Player 3", "Cat")
    Device("players", device.disk, seed=1).press("Change Cat", "Remove", "Remove")
    device.press("Replace")
    assert "changed in another tab" in device.notice
    device.press("Add a player")
    device.submit(json.dumps({"name": "Dee"}))
    device.press("Replace")
    assert ("Dee" in device.text(), "Player 3" in device.text()) == (True, False)


def test_two_devices_cannot_give_one_player_two_places():
    home, board = contest_of("Ann", "Guest", "Guest", others=["Bob"])
    away = copy_of(home)
    for device, guest in ((home, "Player 2"), (away, "Player 3")):
        device.visit(board)
        replace(device, guest, "Bob")
    exchange(home, away)
    assert list(points(home, board)) == list(points(away, board)) == ["Ann", "Player 2", "Bob"]


# Ending, and the lists.


def test_a_running_score_is_ended_after_a_question_and_the_ending_can_be_undone():
    device, board = contest_of("Ann", "Bob", choices=["Running score"])
    play(device, "First game", loser="Ann")
    device.press("Next game")
    move(device)
    device.press("Back", "End the match")
    assert "Bob is ahead, and would win." in device.text("dialog-body")
    device.press("Play on", "End the match", "End it")
    assert device.notice == "Bob wins the match!"
    device.reload()
    assert ("Bob wins the match!" in device.text(), "Not finished" in device.text()) == (True, True)
    assert shelf(device) == ""
    device.visit("matches")
    assert "Bob1 titleAnnNo title yet" in device.text()
    device.press("Bob wins the match!", "Play again")
    assert device.offers("First game")
    device.visit(board)
    device.press("Undo the ending", "Carry on")
    assert len(device.match.moves) == 1


def test_a_contest_that_is_ended_before_any_result_has_no_champion():
    device, _ = contest_of("Ann", "Bob", "Cat")
    device.press("End the tournament", "End it")
    assert "before any game was finished" in device.text()
    device.visit("matches")
    assert device.text().count("No title yet") == 3


def test_all_the_games_of_eight_playing_twice_are_listed_in_the_order_of_play():
    device, _ = contest_of(*"ABCDEFGH", choices=["Play everyone twice"])
    assert len({c["href"] for c in device.controls() if "number=" in c.get("href", "")}) == 56
    assert re.findall(r"Game (\d+) of 56", device.text()) == [str(n) for n in range(1, 57)]
    pairs = re.findall(r"([A-H]) against ([A-H])", device.text())
    assert not any(set(pairs[n]) & set(pairs[n + 1]) for n in range(54))


def test_the_frozen_tournament_with_a_withdrawal_a_mended_seat_and_an_ending_opens():
    disk = MemoryDisk(json.loads((FROZEN / "storage-contest-2-changes.json").read_text()))
    device = Device("matches", disk)
    device.press("Cat is the champion!")
    board = device.fragment
    assert points(device, board) == {"Cat": "2", "Ann": "1", "Bob": "1", "Dee": "1", "Eve": "0"}
    assert records(device) == {"Ann": ["loss"], "Cat": ["win"]}
    device.press("Undo the ending")
    assert "EveWithdrawn" in device.text()
    assert "Game 2 of 6" in device.text()


def drum(device, rng, board):
    """Open the scoreboard or one of its games, and press a few of the buttons that change it."""
    device.visit(board)
    games = [c["href"] for c in device.controls() if "number=" in c.get("href", "")]
    if games and rng.random() < 0.6:
        device.visit(rng.choice(games))
    session = device.app.screen.session_in_play()
    if session and not session.match.result and rng.random() < 0.8:
        rng.choice((move, Device.resign, Device.resign))(device)
    if session:
        device.press(*rng.choice((["More", "Who"], ["More", "Who"], ["Undo"], [])))
    for _ in range(6):
        wanted = "Seats|Change.*[^D]_[PE]|WITHDRAW|BACK|REPLACE|Standings.*(WHO|END|OPEN)|ANYWAY"
        controls = [c for c in device.controls() if re.search(wanted, c.get("data-do", ""))]
        if actions := sorted({c["data-do"] for c in controls if not c.get("aria-disabled")}):
            action = rng.choice(actions)
            values = [c.get("data-value", "") for c in controls if c["data-do"] == action]
            device.act(action, rng.choice(values))


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_pressed_on_two_devices_they_agree_and_a_champion_is_reached(seed):
    rng = Random(seed)
    home, board = contest_of("Ann", "Bob", "Cat", "Guest", others=["Dee", "Eve"])
    away = copy_of(home)
    for _ in range(40):
        device, other = rng.sample((home, away), 2)
        drum(device, rng, board)
        if rng.random() < 0.2:
            device.paste(other.export())
    exchange(home, away)
    assert (points(home, board), records(home)) == (points(away, board), records(away))
    if home.offers("Undo the ending"):
        home.press("Undo the ending")
    for _ in range(6):
        if step := next(filter(home.offers, ("First game", "Next game", "Carry on")), ""):
            home.press(step)
            home.resign()
            home.press("Scoreboard")
    assert re.search("is the champion|share the title", home.text())
    assert sum(float(each.replace("½", ".5")) for each in points(home, board).values()) == 6


def test_a_scoreboard_follows_what_another_tab_does():
    device, board = contest_of("Ann", "Bob")
    other_tab = Device(board, device.disk, seed=1)
    for row in ("First game", "Next game"):
        device.press(row)
        loses(device, "Bob")
    other_tab.hide(False)
    assert other_tab.offers("Play again")
    device.press("Undo", "Take it back")
    other_tab.hide(False)
    assert not other_tab.offers("Play again")


def test_the_list_of_contests_reads_the_players_no_more_often_for_having_more(monkeypatch):
    device, __ = contest_of("Ann", "Bob")
    contests, read, names = device.app.services.contests, device.disk.read, []
    monkeypatch.setattr(device.disk, "read", lambda name: names.append(name) or read(name))
    counts = []
    for __ in range(2):
        names.clear()
        device.visit("matches")
        counts.append(sum(":player:" in name for name in names))
        contests.add(next(iter(contests.by_key(()).values())))
    assert counts[0] == counts[1] > 0
