"""One tap to a game, the choices that are remembered, and the card on which a game ends."""

import json

import pytest

from candlebre import Match, catalog
from tests.support.device import Device, Elements
from tests.support.games import random_game

WINNING = "new=kill-the-king&Board=e5:king d4:killer a9:guard&opponent=computer"


@pytest.mark.parametrize(
    ("game", "side", "pieces"),
    [
        ("kings-gambit", "Red", 18),
        ("untitled-card-game", "Blue", 1),
        ("kill-the-king", "Killers", 25),
    ],
)
def test_play_leads_straight_to_a_real_move_on_a_side_that_is_not_losing(game, side, pieces):
    device = Device(f"quick={game}")
    device.answer()
    assert "Your turn" in device.text()
    assert (device.players()[side], len(device.board())) == ("You", pieces)
    assert "Level 1, Lamb" in device.players().values()
    assert device.match.view(None).phase not in ("placing", "picking")
    assert not device.app.screen.session_in_play().practice


@pytest.mark.parametrize(
    ("game", "tag", "value"),
    [("untitled-card-game", "Size", "5"), ("kill-the-king", "Without", "a1 a9 i1 i9")],
)
def test_two_players_get_the_even_game_and_keep_it_when_they_swap_sides(game, tag, value):
    device = Device(f"quick={game}&opponent=person")
    assert (device.match.game.tags[tag], device.request) == (value, None)
    device.press("More", "Resign", "Resign", "More", "Rematch options", "Swap sides")
    assert device.match.game.tags[tag] == value


def test_the_even_game_replaces_a_choice_that_it_could_not_be_played_with():
    device = Device("new=kill-the-king&Corners=no&even=1")
    assert device.match.game.tags == {"Without": "a1 a9 i1 i9"}


@pytest.mark.parametrize("variants", ["", "fortress", "surprise-attack fortress assimilation"])
def test_armies_are_placed_with_no_best_number_at_the_rim(variants):
    device = Device(f"new=kings-gambit&Variants={variants}&placed=1")
    assert device.match.view(None).phase == "moving"
    for cell, piece in device.board().items():
        # In both home rows, the first number faces the rim on c, e, g, i and k.
        if cell[0] in "cegik" and piece[1:] != "111":
            assert piece[1] < max(piece[1:]), (cell, piece)


def test_undo_stops_at_the_placed_armies_and_only_a_real_move_puts_the_game_on_the_menu():
    device = Device("quick=kings-gambit&opponent=person")
    game = device.fragment
    device.visit("")
    assert device.text("shelf") == ""
    device.visit(game)
    device.type(device.match.legal_moves()[0])
    device.visit("")
    assert "1 move" in device.text("shelf")
    device.visit(game)
    device.press("Undo", "Undo")
    assert len(device.match.moves) == 18


def test_a_game_in_which_only_the_computer_has_moved_is_not_listed():
    device = Device("quick=untitled-card-game")
    device.answer()
    game = device.fragment
    assert (len(device.match.moves), device.rows()) == (1, [])
    device.visit(game)
    device.type(device.match.legal_moves()[0])
    assert len(device.rows()) == 1


def test_the_form_is_remembered_and_play_keeps_to_the_path():
    device = Device("new=kings-gambit&form=1&opponent=computer&level=3&side=blue&Variants=fortress")
    assert json.loads(device.disk.items["candlebre:settings"])["set_ups"] == {
        "kings-gambit": {
            "Variants": "fortress",
            "opponent": "computer",
            "level": "3",
            "side": "blue",
        }
    }
    for others in ("watch", "person"):
        device.visit(f"new=kings-gambit&form=1&opponent={others}&level=8")
    device.visit("quick=kings-gambit")
    assert (device.players()["Blue"], device.match.game.tags) == ("Level 1, Lamb", {})


@pytest.mark.parametrize("set_ups", [[], {"kill-the-king": 4}, {"kill-the-king": {"level": "99"}}])
def test_a_damaged_memory_of_the_form_does_not_stop_play(set_ups):
    device = Device()
    device.disk.items["candlebre:settings"] = json.dumps({"v": 1, "set_ups": set_ups})
    device.disk.items["candlebre:progress"] = json.dumps({"v": 1, "best": {"kill-the-king": 4}})
    device.reload()
    device.visit("quick=kill-the-king")
    assert device.players()["Guards"] == "Level 5, Mountain Guide"


def test_the_form_sets_face_to_face_which_gives_the_far_player_every_tool():
    device = Device("new=kill-the-king&form=1&opponent=person&face=1")
    labels = [control["label"] for control in device.controls()]
    assert [labels.count(tool) for tool in ("Undo", "Hint", "More")] == [2, 2, 2]
    device.press("More", "Side by side")
    assert [control["label"] for control in device.controls()].count("More") == 1


def test_the_result_says_who_won_and_why_and_offers_two_things():
    device = Device(f"{WINNING}&level=2")
    device.type("d4-e5")
    for is_cheered in (True, False):
        assert "You win! A killer has reached the king.You beat the Goatherd!" in device.text()
        offered = Elements(device.parts.elements["result"]).controls
        assert [control["label"] for control in offered] == ["Next: Candlemaker", "Rematch"]
        assert ("confetti" in device.html(), device.find("inert")) == (is_cheered, [])
        device.reload()
    device.press("Next")
    assert device.players()["Guards"] == "Level 3, Candlemaker"


def test_a_loser_is_offered_the_same_game_or_an_easier_one():
    device = Device("new=kings-gambit&opponent=computer&level=2&placed=1")
    device.press("More", "Resign", "Resign", "Easier")
    assert (device.players()["Blue"], len(device.board())) == ("Level 1, Lamb", 18)
    device.press("More", "Resign", "Resign")
    assert not device.offers("Easier")
    device.press("Rematch")
    assert device.status() == "red"


@pytest.mark.parametrize("game", ["kings-gambit", "kill-the-king"])
def test_every_beaten_piece_is_in_the_tray_of_the_side_that_took_it(game):
    match, device = random_game(game, seed=3), Device()
    device.open(match)
    trays = {
        tray["aria-label"] for tray in device.find("aria-label") if tray.get("class") == "tray"
    }
    start = Device(f"quick={game}").match.board()
    names = catalog.find(game).wording.sides

    def count(board, side):
        return sum(match.game.read_piece(piece).side != side for piece in board.values())

    assert trays == {
        f"Taken by {names[side]}: {count(start, side) - count(match.board(), side)}"
        for side in names
    }
    assert len(match.board()) < len(start) - 3


def test_the_move_list_marks_captures():
    device = Device()
    device.open(Match.new("kill-the-king", board="e5:king a1:killer i9:killer b2:guard h1:guard"))
    device.type("a1-b2", "h1-h2")
    device.press("More", "Moves")
    assert "a1-b2" in device.text("dialog-body")
    assert [mark["aria-label"] for mark in device.find("role", "dialog-body")] == ["1 beaten"]


def test_face_to_face_only_the_mover_is_told_that_it_is_their_turn():
    device = Device("new=kill-the-king&form=1&opponent=person&face=1")
    assert "Your turn" not in device.parts.elements["far-talk"]
    assert "Your turn" in device.parts.elements["status"]
    device.type("a1-b2")
    assert "Your turn" in device.parts.elements["far-talk"]
    assert "Guards to move" in device.parts.elements["status"]


def test_the_side_that_the_form_hides_from_two_players_does_not_turn_the_board():
    device = Device("new=untitled-card-game&form=1&opponent=person&side=blue")
    assert " far" in device.parts.elements["plate-blue"]


@pytest.mark.parametrize(
    ("game", "reminder"),
    [("kill-the-king", "no corner killers"), ("untitled-card-game", "bonus point")],
)
def test_two_players_are_told_how_their_game_was_made_even(game, reminder):
    assert reminder not in Device(f"new={game}&hands=open").text()
    assert reminder not in Device(f"new={game}&hands=open&size=5&bonus=blue+2&without=a1").text()
    device = Device(f"quick={game}&opponent=person")
    assert reminder in device.text()
    device.type(device.match.legal_moves()[0])
    assert reminder not in device.text()
