"""The position editor."""

from xml.etree import ElementTree

from tests.support.device import Device


def test_an_edit_is_explained_until_it_is_valid_and_survives_a_reload():
    device = Device("edit=kings-gambit")
    device.press("red card 9 2 2")
    device.tap("d1")
    assert "Each side needs a card" in device.text()
    device.press("blue card 5 5 3")
    device.tap("e2", "e2")
    device.reload()
    assert device.board() == {"d1": "r922", "e2": "b355"}
    device.press("Best move")
    device.answer()
    assert "Best is d1-" in device.text()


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
    assert "needs 4 in hand" in device.text()
    device.press("Hands", "Deal enough for the grid")
    device.close()
    device.press("Play", "Two players")
    assert device.match.board() == {"b1": "b4444"}
    assert [len(hand) for hand in device.match.view(None).hands.values()] == [4, 4]


def test_the_picture_is_an_svg_that_needs_nothing_else():
    device = Device("edit=kill-the-king")
    device.press("SVG")
    svg = ElementTree.fromstring(device.files["kill-the-king.svg"])
    uses = [element.get("href")[1:] for element in svg.iter() if element.get("href")]
    assert len(uses) == 25
    assert set(uses) <= {element.get("id") for element in svg.iter()}


def test_full_size_carries_the_edit():
    device = Device("edit=kings-gambit", embedded=True)
    device.tap("c2")
    device.press("Open full size")
    assert "Board=c2" in device.text()
