"""The position editor."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support.device import Device, MemoryDisk


def test_an_edit_is_explained_until_it_is_valid_and_survives_a_reload():
    device = Device("edit=kings-gambit")
    device.press("red card 9 2 2")
    device.tap("d1")
    assert "Each side needs a card" in device.text()
    device.press("blue card 5 5 3")
    device.tap("e2", "e2")
    device.reload()
    assert device.board() == {"d1": "r922", "e2": "b355"}
    device.press("Analyse")
    device.answer()
    assert device.find("data-eval")[0]["data-eval"] == "1"


@pytest.mark.parametrize(("variants", "is_ready"), [("", False), ("assimilation", True)])
def test_an_army_has_one_922_unless_it_can_win_the_other(variants, is_ready):
    device = Device(f"edit=kings-gambit&Board=a1:r922%20c1:r292%20m4:b454&Variants={variants}")
    assert ("Red has 2 of the card 922, but an army has only 1." in device.text()) != is_ready


def test_the_hands_of_the_card_game_are_on_show():
    device = Device("edit=untitled-card-game&Red=4444%208800&Blue=5353")
    assert device.cards() == {"r4444", "r8800", "b5353"}


def test_taps_turn_a_piece_and_then_remove_it():
    device = Device("edit=kings-gambit")
    device.press("red card 6 5 2")
    seen = []
    for _ in range(4):
        device.tap("a1")
        seen.append(device.board().get("a1"))
    assert seen == ["r652", "r265", "r526", None]


def test_hands_are_dealt_round_the_board_and_options_drop_what_cannot_stay():
    device = Device("edit=untitled-card-game&Board=d4:r7711%20a1:b8800%20b1:b4444")
    device.press("Set-up", "3×3", "Leave them out")
    device.close()
    assert "needs 4 cards in hand" in device.text()
    device.press("Hands", "Deal enough for the grid")
    device.close()
    device.press("Play", "Two players", "Start")
    assert device.match.board() == {"b1": "b4444"}
    assert [len(hand) for hand in device.match.view(None).hands.values()] == [4, 4]


def test_the_picture_is_an_svg_that_needs_nothing_else():
    device = Device("edit=kill-the-king")
    device.press("Set-up", "Save a picture")
    svg = ElementTree.fromstring(device.files["kill-the-king.svg"])
    uses = [element.get("href")[1:] for element in svg.iter() if element.get("href")]
    assert len(uses) == 25
    assert set(uses) <= {element.get("id") for element in svg.iter()}


def test_full_size_carries_the_edit():
    device = Device("edit=kings-gambit", embedded=True)
    device.tap("c2")
    device.press("Open full size")
    assert "Board=c2" in device.text()


@pytest.mark.parametrize(
    ("address", "presses"),
    [
        ("untitled-card-game&Board=d4:r7711 a1:b4444", ("Set-up", "3×3")),
        ("kings-gambit&Variants=fortress&Board=a1:r111 b2:x c3:b922", ("Set-up", "Fortress")),
        ("kill-the-king&Board=e5:king a1:guard", ("Set-up", "Clear")),
        ("kill-the-king&Board=e5:king a1:guard", ("Set-up", "Reset")),
    ],
)
def test_what_removes_pieces_says_so_and_can_be_undone_and_redone(address, presses):
    device = Device(f"edit={address}")
    before = device.board()
    device.press(*presses)
    after = device.board()
    assert after != before
    assert "Undo brings" in device.notice
    device.press("Undo")
    assert device.board() == before
    device.reload()
    device.press("Redo")
    assert device.board() == after


def test_dealing_keeps_the_cards_that_were_chosen():
    device = Device("edit=untitled-card-game&Size=3&Board=b2:r4444&Red=7711&Blue=8800 5353")
    device.press("Hands", "Deal enough for the grid")
    device.close()
    device.press("Play", "Start")
    hands = device.match.view(None).hands
    assert ("r7711" in hands["red"], {"b8800", "b5353"} <= set(hands["blue"])) == (True, True)


def test_the_draft_is_kept_and_a_link_does_not_destroy_it():
    device = Device("edit=kings-gambit")
    device.tap("c2")
    draft = device.board()
    device.visit("")
    device.visit("edit=kings-gambit")
    assert device.board() == draft != {}
    device.visit("edit=kings-gambit&Board=a1:r922")
    device.tap("b1")
    device.press("Undo", "Undo")
    assert device.board() == draft


def test_another_tabs_draft_and_an_imported_one_are_under_undo():
    one = Device("edit=kings-gambit")
    other = Device("edit=kings-gambit", one.disk)
    one.tap("c2")
    other.tap("d3")
    other.press("Undo")
    assert list(other.board()) == ["c2"]
    other.visit("new=kings-gambit")
    elsewhere = Device("edit=kings-gambit")
    elsewhere.tap("m4")
    elsewhere.paste(other.export())
    assert "Work from the editor" in elsewhere.notice
    elsewhere.visit("edit=kings-gambit")
    assert list(elsewhere.board()) == ["m4"]
    elsewhere.press("Undo")
    assert list(elsewhere.board()) == ["c2"]


@pytest.mark.parametrize(
    "text", ["{", '{"v":1,"positions":[3],"at":0}', '{"v":1,"positions":[{"Turn":"x"}],"at":0}']
)
def test_a_damaged_draft_is_kept_and_the_editor_still_works(text):
    device = Device("edit=kings-gambit", MemoryDisk({"candlebre:draft:kings-gambit": text}))
    device.tap("c2")
    assert list(device.board()) == ["c2"]
    kept = device.disk.items.values()
    assert text in kept or any('{"Turn":"x"}' in each for each in kept)


def test_the_frozen_draft_and_lesson_steps_open():
    items = json.loads((Path(__file__).parents[2] / "frozen/storage-1-learning.json").read_text())
    device = Device("edit=kings-gambit", MemoryDisk(items))
    assert device.board() == {"d1": "r922", "e2": "b553"}
    device.press("Undo")
    assert device.board() == {"d1": "r922"}
    device.visit("learn=kill-the-king")
    assert "2 of 6 steps done" in device.text()


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        (
            "kings-gambit&Variants=fortress&Board=a1:r922 a2:x b1:x b2:x m4:b454",
            "This game is already over. Red cannot move.",
        ),
        ("kill-the-king&Board=e5:king a1:killer&Turn=guards", "Nothing can be moved for Guards."),
    ],
)
def test_a_position_that_cannot_be_played_is_explained_in_a_sentence(address, reason):
    assert reason in Device(f"edit={address}").text()


def test_the_side_and_the_opponent_for_playing_on_can_be_chosen():
    device = Device("edit=kill-the-king")
    device.press("Play", "Guards", "7 Wizard", "Start")
    assert device.players() == {"Guards": "You", "Killers": "Level 7, Wizard"}


def test_a_card_that_is_put_down_again_moves_and_an_empty_hand_points_to_hands():
    device = Device("edit=untitled-card-game")
    device.tap("a1", "b1")
    assert list(device.board()) == ["b1"]
    assert "Press Hands" in device.text()


def test_reset_gives_the_first_move_back_to_the_side_that_has_it():
    device = Device("edit=kill-the-king")
    device.press("Set-up", "Guards", "Reset")
    device.close()
    device.press("Play", "Two players", "Start")
    assert device.status() == "killers"
