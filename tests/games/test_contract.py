"""What every game must do under every set-up."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from candlebre import Match
from tests.support.games import OWN_CARDS, OWN_GAMES, every_house_rule, every_setup

SETUPS = [
    *every_setup(),
    *every_house_rule(),
    *OWN_CARDS,
    *OWN_GAMES,
    ("kill-the-king", {"without": "a1 d4"}),
]


def check_contract(game, options, seed):
    match, rng = Match.new(game, seed=seed, **options), Random(seed)
    rules = match.game
    while not match.result:
        assert len(match.plies) < 5_000
        legal, before = match.legal_moves(), (match.position, match.turn)
        assert legal
        assert len(set(legal)) == len(legal)
        move, board = rng.choice(legal), match.board()
        match.play(move)
        match.undo()
        assert (match.position, match.turn) == before
        for event in match.play(move):
            if event.kind == "move":
                del board[event.source]
            if event.cell and event.kind not in ("fight", "spared"):
                board[event.cell] = event.piece
        assert {cell: piece for cell, piece in board.items() if piece} == match.board()
    assert match.legal_moves() == []
    assert match.result.winner in (*rules.sides, None)
    for copy in (Match.from_record(match.to_record()), Match.from_code(match.to_code())):
        assert copy.plies == match.plies
        assert copy.to_record() == match.to_record()
    partway = match.until(rng.randrange(len(match.moves)))
    imagined = partway.information_state().imagine(type(rules), rng)
    assert imagined.view(partway.turn) == partway.view(partway.turn)


@pytest.mark.parametrize(("game", "options"), SETUPS, ids=str)
@settings(max_examples=3, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 2**32))
def test_contract(game, options, seed):
    check_contract(game, options, seed)
