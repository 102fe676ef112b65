"""The board on its own, with no screen and no session."""

import gc
import inspect
from types import SimpleNamespace

import pytest

from candlebre import Match, catalog
from candlebre.core.game import Game
from candlebre.play.perspective import seen_by
from candlebre.storage.profile import Settings
from candlebre.ui.board.board import Board
from candlebre.ui.host import Viewport


def board_for(match, viewer, may_move=True, **callbacks):
    ignore = dict.fromkeys(("animate", "announce", "focus", "clear_typed", "sound"), lambda *_: 0)
    display = SimpleNamespace(
        viewport=Viewport(1024, 768),
        settings=Settings(danger=True),
        look_of=lambda box: {},
        **ignore,
    )
    perspective, box = seen_by(match, viewer, may_move), catalog.find(match.game.id)
    return Board(display, box, match.game, perspective, obstacle=lambda: "Not now.", **callbacks)


def test_it_reports_a_move_and_changes_nothing():
    match, moves = Match.new("kill-the-king"), []
    board = board_for(match, "killers", on_move=moves.append)
    board.tap("a1")
    board.tap("b2")
    assert (moves, match.moves) == (["a1-b2"], [])


def test_without_moves_a_tap_is_handed_on_or_refused():
    match, taps = Match.new("kill-the-king"), []
    board_for(match, None, may_move=False, on_tap=taps.append).tap("a1")
    refusing = board_for(match, None, may_move=False)
    refusing.tap("a1")
    assert (taps, refusing.message("")) == (["a1"], ("Not now.", "refused"))


def set_ups_within_reach(root):
    """The tags of every game that can be reached through attributes and containers."""
    seen, waiting = set(), [root]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in seen and not (callable(thing) or inspect.ismodule(thing)):
            seen.add(id(thing))
            waiting += gc.get_referents(thing)
            if isinstance(thing, Game):
                yield thing.tags


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("untitled-card-game", {"hands": "hidden"}),
        ("kings-gambit", {"variants": "surprise-attack"}),
    ],
)
def test_it_cannot_reach_a_hidden_card(game, options):
    match = Match.new(game, seed=7, **options)
    board = board_for(match, "red")
    board.tap(match.view("red").hands["red"][0])
    board.scene()
    deals = [tags["Blue"] for tags in set_ups_within_reach(board)]
    assert len(deals) == 2
    assert match.game.tags["Blue"] not in deals
