"""A game of one's own, from the workshop to every place where a game is played."""

import pytest

from candlebre import Match, catalog
from candlebre.formats import links
from tests.support.device import Device
from tests.support.games import OWN_GAMES, board_of, random_game

KING = "kill-the-king"


def paint(device, *strokes):
    action = device.find("id")
    (action,) = {
        tag["data-do"] for tag in action if tag["id"].startswith("paint-") and "data-do" in tag
    }
    for stroke in strokes:
        device.act(action, stroke)


def played(device):
    device.press("Play", "Start")
    return device.match.game.tags


def test_a_start_is_painted_with_a_mirror_and_each_stroke_is_undone_whole():
    device = Device(f"workshop={KING}")
    device.press("5×5", "Clear the board")
    assert "at least one killer" in device.text()
    paint(device, "a1", "b1 c1 c2 c3")
    device.press("Undo", "Guards", "Left and right")
    paint(device, "b2 b3", "b2", "c3")
    assert "To move the king" in device.notice
    device.press("King")
    paint(device, "c4")
    device.reload()
    corners = "a1:killer e1:killer a5:killer e5:killer"
    assert board_of(played(device)["Start"]) == board_of(f"{corners} b3:guard d3:guard c4:king")


def test_a_ninth_guard_is_welcome_and_taking_him_away_is_the_standard_game():
    device = Device(f"workshop={KING}")
    device.press("Guards", "Off")
    paint(device, "e3")
    assert "Own start: 16 against 9" in device.text()
    paint(device, "e3")
    assert played(device) == {}


def test_a_reach_is_set_by_its_squares_and_escape_gets_the_king_moving():
    device = Device(f"workshop={KING}&size=5")
    device.press("Straight: 3", "Further", "Diagonal: 1", "Escape")
    assert "A move can be up to 10 squares along a row or column." in device.text()
    tags = {"Size": "5", "KillerMoves": "10 0", "KingMoves": "1 1", "HouseRules": "escape"}
    assert played(device) == tags


def test_painting_keeps_a_handicap_and_a_new_board_drops_it():
    device = Device(f"workshop={KING}&without=a1")
    device.press("Off")
    paint(device, "b1")
    device.press("7×7")
    assert "Undo brings yours back" in device.notice
    device.press("Undo")
    assert [*played(device)] == ["Start"]
    assert ("a1" in device.board(), device.board()["b1"]) == (False, "killer")


def test_a_link_with_an_impossible_board_leaves_the_draft_alone():
    device = Device(f"workshop={KING}&size=7")
    device.visit(f"workshop={KING}&size=8")
    assert "were not opened" in device.notice
    assert played(device) == {"Size": "7"}


@pytest.mark.parametrize("point", catalog.find(KING).designing.PATTERN.starting_points)
def test_each_starting_point_is_ready_to_play(point):
    device = Device(f"workshop={KING}&size=11")
    device.press("Ideas", point.title)
    assert played(device) == point.tags


@pytest.mark.parametrize(("game", "options"), OWN_GAMES, ids=str)
def test_a_design_goes_by_link_to_a_hint_a_reload_and_a_review(game, options):
    designer = Device(links.write({"workshop": game, "at": "keep", **options}))
    designer.press("Send a link", "Copy link")
    device = Device(designer.copied.partition("#")[2])
    tags = played(device)
    assert tags == Match.new(game, **options).game.tags
    device.answer()
    device.press("Hint")
    device.answer()
    device.type(device.match.legal_moves()[0])
    device.reload()
    assert (device.match.game.tags, bool(device.match.moves)) == (tags, True)
    match = random_game(game, moves=8, **options)
    if not match.result:
        match.resign(match.turn)
    device.visit(links.write({"review": match.to_record()}))
    device.answer()
    assert device.find("data-review")


def test_the_editor_moves_the_one_king_and_leads_back_to_the_workshop():
    device = Device(f"workshop={KING}&at=keep&size=7")
    device.press("Set up a position", "king")
    device.tap("b2")
    device.reload()
    assert [cell for cell, piece in device.board().items() if piece == "king"] == ["b2"]
    device.press("Set-up")
    assert (device.offers("Leap"), device.offers("Escape")) == (True, False)
    device.press("Use the standard game")
    device.close()
    assert device.board() == Match.new(KING).board()
    device.press("Back")
    assert device.offers("Send a link")


def test_the_even_game_is_the_standard_boards_alone():
    device = Device(f"new={KING}&size=7&even=1")
    assert device.match.game.tags == {"Size": "7"}


def test_the_players_are_told_of_a_missed_turn_and_of_a_king_about_to_escape():
    device = Device(f"new={KING}&size=5&guardmoves=0 1&start=b2:king a1:guard e5:killer")
    device.type("e5-e4")
    assert "The guards cannot move, so the killers go again." in device.text()
    device.visit(
        f"new={KING}&size=5&kingmoves=1 0&houserules=escape&start=b2:king a1:guard e5:killer"
    )
    assert ("The king can escape!" in device.text(), len(device.marked("alarm"))) == (True, 1)


def test_a_painted_start_leaves_the_editor_no_choice_of_corners():
    device = Device(f"edit={KING}&start=b2:king a1:guard e5:killer")
    device.press("Set-up")
    assert (device.offers("Leap"), device.offers("Off the corners")) == (True, False)


def test_another_tabs_work_under_undo_is_announced():
    one = Device(f"workshop={KING}&size=7")
    Device(f"workshop={KING}", one.disk).press("5×5")
    paint(one, "b2")
    assert "another tab" in one.notice


def test_a_hint_says_when_nothing_stops_the_king():
    rules = "size=7&kingmoves=1 0&houserules=escape"
    device = Device(f"new={KING}&{rules}&start=b4:king g7:guard g1:killer")
    device.press("Hint")
    device.answer()
    assert "Whatever you do, the next move can win for Guards." in device.text()


def test_back_from_a_trial_and_from_its_rematch_returns_to_the_workshop():
    device = Device(f"workshop={KING}&size=5")
    played(device)
    device.resign()
    device.press("Rematch", "Back")
    assert device.offers("Ideas")
    device.visit(f"new={KING}")
    device.press("Back")
    assert not device.offers("Ideas")


def test_a_game_from_the_editor_has_the_name_of_kept_rules_until_they_are_changed():
    device = Device(f"workshop={KING}&size=5&at=keep")
    device.press("Name and keep")
    device.submit("Tiny")
    device.press("Set up a position")
    assert "More taps turn" not in device.text()
    device.tap("b2")
    device.reload()
    device.press("Play", "Start")
    assert device.match.notes["RulesName"] == "Tiny"
    device.back()
    device.press("Set-up", "Leap")
    device.close()
    device.press("Play", "Start")
    assert "RulesName" not in device.match.notes


def test_a_change_that_stops_the_game_gives_a_notice_and_a_painted_start_has_no_corners():
    device = Device(f"workshop={KING}&corners=no&start=a2:king c3:guard e5:killer")
    assert "corners" not in device.text()
    device.press("Escape")
    assert "does not start on the edge" in device.notice
