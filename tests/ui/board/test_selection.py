"""How a move is put together by hand."""

import pytest

from candlebre import Match, catalog
from candlebre.play.perspective import seen_by
from candlebre.ui.board.selection import Selection
from tests.support.device import Device
from tests.support.games import random_game


def selection_in(match):
    box, perspective = catalog.find(match.game.id), seen_by(match, match.turn, may_move=True)
    controls, wording = box.controls(match.game), box.wording(match.game)
    return Selection(perspective.view, perspective.moves, controls, wording)


def test_the_cell_can_be_tapped_first():
    device = Device("new=kill-the-king")
    device.tap("b2")
    assert (device.marked("wanted"), device.marked("able")) == ({"b2"}, {"a1", "a3", "c1"})
    device.tap("c1")
    assert device.match.moves == ["c1-b2"]
    device.open(
        Match.new("untitled-card-game", size=3, hands="open", red="7621 7711 4444 6532 8800")
    )
    device.tap("b2", "r7621")
    assert device.marked("held") == {"b2"}


def test_a_piece_that_cannot_reach_the_cell_tapped_first_is_only_lifted():
    device = Device("new=kill-the-king")
    device.tap("b2", "i9")
    assert (device.marked("lifted"), device.marked("wanted"), device.match.moves) == (
        {"i9"},
        set(),
        [],
    )


def numbers_at_the_rim(game, piece, cell):
    """Worked out from the names of the cells, and not from the game's own tables."""
    column, row = ord(cell[0]) - ord("a"), int(cell[1]) - 1
    if game == "untitled-card-game":
        at_rim = row == 3, column == 3, row == 0, column == 0
    elif (column + row) % 2 == 0:
        at_rim = row == 0, column == 0, column == 12
    else:
        at_rim = row == 3, column == 12, column == 0
    return [digit for digit, is_out in zip(piece[1:], at_rim, strict=True) if is_out]


@pytest.mark.parametrize(
    ("game", "moves", "options"),
    [
        ("kings-gambit", 3, {}),
        ("kings-gambit", 40, {}),
        ("untitled-card-game", 5, {"hands": "open"}),
    ],
)
def test_no_card_lands_with_its_best_number_at_the_rim_if_it_need_not(game, moves, options):
    selection, checked = selection_in(random_game(game, moves=moves, **options)), 0
    for source in selection.moves.sources:
        for target in selection.moves.targets(source):
            selection.cancel()
            selection.tap(source, None)
            selection.tap(target, None)
            wasted = {
                way.piece: numbers_at_the_rim(game, way.piece, target).count(max(way.piece[1:]))
                for way in selection.previews()
            }
            assert wasted[selection.piece] == min(wasted.values())
            checked += max(wasted.values()) > 0
    assert checked > 3


def test_a_card_that_was_turned_in_the_hand_lands_as_it_was_turned():
    selection = selection_in(Match.new("kings-gambit"))
    for name in ("r922", "r922", "r922", "r922", "c1"):
        selection.tap(name, None)
    assert selection.piece == "r922"


def test_a_card_that_turns_as_it_lands_is_announced_once():
    device = Device("new=kings-gambit")
    device.tap("r922", "c1")
    assert device.way_shown() != "r922"
    assert len(device.said[device.said_before_action :]) == 1
