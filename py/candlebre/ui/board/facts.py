"""What the stylesheet is told of the table, so that it can lay it out."""

from math import ceil

from candlebre.ui.board.arrangement import LONG
from candlebre.ui.board.board import Board
from candlebre.ui.board.scene import Scene
from candlebre.ui.parts import Parts
from candlebre.ui.widgets import classes

CARDS_IN_A_ROW = 8
"""The most that a finger can tell apart across a phone."""


def places(board: Board) -> int:
    """How many pieces each side's rack must have room for."""
    if not board.arrangement.shows_sides:
        return 0
    return board.perspective.hand_size or board.perspective.tray_size


def has_hands_to_tap(board: Board) -> bool:
    arrangement, perspective = board.arrangement, board.perspective
    is_playing_cards = perspective.hand_size > 0 and not perspective.view.pool
    return is_playing_cards and arrangement.shows_sides and arrangement.hands_are_tapped


def near_and_far(board: Board) -> tuple[str, str]:
    """Two large hands leave little room for a board, so side by side they take turns to be near."""
    near, far = board.arrangement.near_and_far
    return (far, near) if _take_turns(board) and board.perspective.view.turn == far else (near, far)


def _take_turns(board: Board) -> bool:
    arrangement = board.arrangement
    side_by_side = len(arrangement.players) == 2 and not arrangement.far_side
    return side_by_side and has_hands_to_tap(board) and places(board) > CARDS_IN_A_ROW


def contents(board: Board, scene: Scene) -> str:
    """The classes that tell the stylesheet what is on the table."""
    arrangement, (_, _, width, height) = board.arrangement, scene.art.frame
    near, far = near_and_far(board)
    has_hands = has_hands_to_tap(board)
    has_far_hand = has_hands and far in arrangement.players and not _take_turns(board)
    return classes(
        "has-racks" if places(board) else "",
        "near-hand" if has_hands and near in arrangement.players else "",
        "far-hand" if has_far_hand else "",
        "far-turn" if scene.view.turn == scene.far_side else "",
        crowded=has_hands and places(board) > CARDS_IN_A_ROW,
        long=width > LONG * height,
        upright=height > LONG * width,
        facing=scene.far_side,
    )


def measure(parts: Parts, board: Board, scene: Scene) -> None:
    art, count = scene.art, max(places(board), 1)
    _, _, width, height = art.frame
    _, _, card_width, card_height = art.piece_frame(art.hand_tilt)
    parts.style(
        "app",
        ratio=round(width / height, 4),
        shape=round(card_height / card_width, 3),
        rows=ceil(count / CARDS_IN_A_ROW),
        # How many go across in one, two, three and four rows. The oldest browsers cannot round.
        **{f"across{rows}": ceil(count / rows) for rows in (1, 2, 3, 4)},
    )
