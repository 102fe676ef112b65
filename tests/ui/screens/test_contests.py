"""Matches and tournaments, and the handicaps that go with them."""

import re

import pytest

from candlebre import Match
from tests.support.device import Device
from tests.support.games import random_game


def side_of(device, name):
    return next(side.lower() for side, player in device.players().items() if player == name)


def loses(device, name):
    device.resign(side_of(device, name))


def handicap(device):
    game = device.match.game
    return game.tags.get(game.handicap_tag, "")


def match_of(game, *choices):
    device = Device()
    device.add_players("Ann", "Bob")
    device.visit(f"new={game}&opponent=match")
    device.press(*choices, "Start the match", "First game")
    return device


def test_the_best_of_three_swaps_sides_and_survives_a_reload_at_every_step():
    device = match_of("kings-gambit")
    for number, (red, loser) in enumerate((("Ann", "Bob"), ("Bob", "Ann"), ("Ann", "Ann")), 1):
        device.reload()
        assert device.players()["Red"] == red
        loses(device, loser)
        device.reload()
        device.press("Next game" if number < 3 else "Scoreboard")
    device.reload()
    assert "Bob wins the match!" in device.text()
    assert "Ann 1 Bob 2" in device.text()
    assert len(device.saved()) == 3


@pytest.mark.parametrize(
    ("game", "handicaps"),
    [
        ("kings-gambit", ["b454", "r454 r454", "r454 b454 b454"]),
        ("untitled-card-game", ["red 1", "blue 2", "red 1"]),
        ("kill-the-king&even=1", ["a1 a9 d4 i1 i9", "a1 a9 e1 e9 i1 i9", "a1 a9 d4 e1 f6 i1 i9"]),
    ],
)
def test_the_running_handicap_follows_the_person_from_side_to_side(game, handicaps):
    device = match_of(game, "Running score", "The winner gives")
    for loser, expected in zip(("Bob", "Bob", "Ann"), handicaps, strict=True):
        loses(device, loser)
        device.press("Next game")
        device.reload()
        if device.offers("Start"):
            device.press("Start")
        assert handicap(device) == expected


def test_each_guest_has_a_picture_of_their_own():
    device = Device()
    device.add_players("Ann", "Bob")
    device.visit("new=kill-the-king&opponent=match")
    device.press(*["Add a guest"] * 6, "Start the tournament")
    (contest,) = device.app.services.contests.by_key([]).values()
    assert len({entrant.picture for entrant in contest.entrants}) == 8


def test_whoever_owes_a_piece_chooses_which_but_not_how_many():
    device = match_of("kill-the-king&even=1", "The winner gives")
    loses(device, "Bob")
    device.press("Next game")
    assert "1 piece given up Ann (Guards) gives up 1 piece." in device.text()
    for cell, refusal in (("c1", "Bob (Killers): nothing to give up"), ("a1", "stays out")):
        device.tap(cell)
        assert refusal in device.text()
    device.tap("d4")
    assert not device.offers("Start")
    device.tap("e4", "f4")
    device.press("Start")
    assert handicap(device) == "a1 a9 f4 i1 i9"


def test_a_rematch_starts_a_running_score_that_keeps_a_grown_ups_handicap():
    device = Device("new=kings-gambit&give=any&placed=1")
    assert not device.offers("Start")
    device.press("Give up red card 9 2 2", "Start")
    assert (handicap(device), len(device.board())) == ("r922", 17)
    device.resign("red")
    device.press("More", "Rematch options", "Swap sides", "Give up blue card 8 3 2", "Start")
    assert (handicap(device), device.players()["Blue"]) == ("b832", "Player 1")
    device.press("More", "Offer a draw", "Agree a draw")
    assert "Player 1 ½ Player 2 1½" in device.text()


def test_points_go_to_one_side_at_a_time():
    device = Device("new=untitled-card-game&Size=3&Hands=open&give=any")
    device.act("HandicapAction.SET_POINTS", "red 2")
    device.act("HandicapAction.SET_POINTS", "blue 3")
    device.press("Start")
    assert device.match.view(None).score == {"red": 3, "blue": 1}


def test_against_the_computer_the_winner_gives_up_a_piece_too():
    device = Device()
    device.open(random_game("kill-the-king", without="a1"), computer="guards")
    assert device.match.result.winner == "killers"
    device.press("More", "Rematch options", "The winner gives up a piece")
    assert not device.offers("Start")
    device.tap("c1")
    device.press("Start")
    assert Match.new("kill-the-king").board().keys() - device.board().keys() == {"a1", "c1"}


def test_a_tournament_has_a_table_who_is_next_and_a_champion_and_can_be_left():
    device = Device()
    device.add_players("Ann", "Bob", "Cat")
    device.visit("matches")
    device.press("Untitled Card Game", "Ann", "Start the match")
    assert "at least two" in device.notice
    device.press("Bob", "Cat", "Start the tournament", "Ann against Bob")
    loses(device, "Bob")
    for pair, loser in (({"Bob", "Cat"}, "Cat"), ({"Ann", "Cat"}, "Cat")):
        device = Device(disk=device.disk, seed=len(device.saved()))
        device.press("Untitled Card GameTournament", "Next game")
        assert set(device.players().values()) == pair
        loses(device, loser)
    device.press("Scoreboard")
    assert "Ann is the champion!" in device.text()
    assert "Ann2002Bob1011Cat0020" in device.text()
    device.visit("")
    assert device.text("shelf") == ""


def test_an_ending_that_is_taken_back_leaves_the_score():
    device = match_of("kings-gambit")
    loses(device, "Ann")
    device.press("Undo", "Back")
    assert "Ann 0 Bob 0" in device.text()
    device.press("Carry on")
    assert len(device.saved()) == 1


def test_a_game_in_which_nobody_has_moved_follows_a_result_that_is_changed():
    device = match_of("untitled-card-game", "The winner gives")
    loses(device, "Bob")
    device.press("Next game")
    assert handicap(device) == "red 1"
    device.back()
    device.press("Undo")
    loses(device, "Ann")
    device.press("Next game")
    assert (handicap(device), len(device.saved())) == ("blue 1", 2)


def test_changing_the_game_keeps_the_rest_of_the_set_up():
    device = Device("new=kings-gambit&opponent=match")
    device.press("Best of 5", "Change the game")
    device.back()
    device.press("Start the match")
    assert "Best of 5" in device.text()


def test_two_tabs_share_one_next_game_and_a_deleted_one_is_played_afresh():
    device = match_of("kings-gambit")
    loses(device, "Ann")
    other = Device(device.fragment, device.disk, seed=1)
    device.press("Next game")
    other.press("Next game")
    assert other.fragment == device.fragment
    device.visit("games")
    device.press("Delete", "Delete")
    device.visit("")
    device.press("King's GambitMatch", "Carry on")
    loses(device, "Ann")
    assert "Bob wins the match!" in device.text()


def test_a_game_outlives_its_match():
    device = match_of("kings-gambit")
    address = device.fragment
    device.visit("matches")
    device.press("Delete", "Delete")
    device.visit(address)
    loses(device, "Ann")
    device.press("Rematch")
    assert device.players() == {"Red": "Bob", "Blue": "Ann"}


def test_the_scoreboard_states_no_more_handicap_than_can_be_given():
    device = Device("new=untitled-card-game&hands=open&opponent=match")
    device.press("Running score", "The winner", "Start the match")
    scoreboard = device.fragment
    for number in range(1, 11):
        device.visit(f"{scoreboard}&number={number}")
        loses(device, "Player 2")
    device.visit(scoreboard)
    assert "gives away 9 points" in device.text()
    device.press("Next game")
    assert handicap(device).endswith("9")


def test_the_menu_calls_a_matchs_players_by_the_names_that_they_have_now():
    device = match_of("kill-the-king")
    device.become("Ann")
    device.press("Change")
    device.submit('{"name": "Zoe"}')
    device.visit("")
    assert "Zoe, Bob" in device.text("shelf")


def test_an_empty_square_cannot_be_given_up():
    device = Device("new=kill-the-king&give=any")
    device.tap("e2")
    assert "That square is empty" in device.text()


def announced(device):
    return re.findall(r"(Ann|Bob) gives away (\d) point", device.text())


def test_the_scoreboard_announces_the_handicap_that_the_game_has():
    device = match_of("untitled-card-game&Hands=open", "Best of 7", "The winner gives")
    loses(device, "Bob")
    device.press("Next game")
    loses(device, "Ann")
    device.press("Scoreboard")
    assert announced(device) == []  # Each owes a point, and only the difference counts.
    device.press("Next game")
    assert handicap(device) == ""
    loses(device, "Bob")
    device.press("Next game", "Back", "The winner gives")
    assert announced(device) == []
    device.press("Next game")
    assert handicap(device) == ""
    device.type(device.match.legal_moves()[0])
    device.press("Back", "The winner gives")
    assert announced(device) == []
    device.press("Carry on")
    loses(device, "Bob")
    device.press("Scoreboard")
    assert announced(device) == [("Ann", "2")]


@pytest.mark.parametrize("way", ["a kept set-up", "another tab", "play again"])
def test_a_removed_player_is_entered_in_no_match(way):
    device = Device()
    device.add_players("Ann", "Bob")
    device.visit("new=kings-gambit&opponent=match")
    if way == "play again":
        device.press("Start the match", "First game")
        loses(device, "Ann")
        device.press("Next game")
        loses(device, "Ann")
        device.press("Scoreboard")
    elif way == "a kept set-up":
        device.press("Change the game")
    Device("players", device.disk, seed=1).press("Change Bob", "Remove", "Remove")
    if way == "a kept set-up":
        device.back()
    else:
        device.press("Play again" if way == "play again" else "Start the match")
    device.press("Add a guest", "Start the match")
    assert ("Ann" in device.text(), "Bob" in device.text()) == (True, False)


def test_undo_asks_before_it_unmakes_a_champion():
    device = match_of("kings-gambit")
    first = device.fragment
    loses(device, "Ann")
    device.press("Next game")
    loses(device, "Ann")
    device.visit(first)
    device.press("Undo", "Leave it finished")
    assert "Bob wins the match!" in device.text()
    device.press("Undo", "Take it back", "Back")
    assert "Ann 0 Bob 1" in device.text()


def test_a_tournaments_set_up_says_how_many_games_it_means():
    device = Device("new=kill-the-king&opponent=match")
    assert "Kill The King! match" in device.text()
    device.press(*["Add a guest"] * 6)
    assert "Kill The King! tournament" in device.text()
    assert "28 games in all, 7 for each player." in device.text()
    device.press("Play everyone twice")
    assert "56 games in all, 14 for each player." in device.text()
