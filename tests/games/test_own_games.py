"""A designer's own Kill The King!: its rules, against a slow reading of them, and its records."""

import json
from itertools import product
from pathlib import Path
from random import Random

import pytest

from candlebre import IllegalMove, Match, RecordError, catalog
from candlebre.core.blueprint import Blueprint, Mirror
from candlebre.core.setup import coordinates, grid_cells
from tests.support.games import board_of

KING = "kill-the-king"
BOX = catalog.find(KING)
SIDE = {"killer": "killers", "guard": "guards", "king": "guards"}


def any_design(rng):
    size = rng.choice((5, 5, 7, 9, 11))
    cells = grid_cells(size, size)
    king = f"{rng.choice('bcd')}{rng.choice('234')}"
    others = rng.sample([cell for cell in cells if cell != king], rng.choice((2, 6, 23)))
    pieces = ["killer", "guard", *rng.choices(("killer", "guard"), k=len(others) - 2)]
    reaches = [reach for reach in product((0, 1, 2, 10), repeat=2) if any(reach)]
    design = {"size": size, "start": {king: "king", **dict(zip(others, pieces, strict=True))}}
    design |= {f"{piece}moves": rng.choice(reaches) for piece in SIDE}
    words = rng.sample(("leap", "escape"), rng.randrange(3))
    if "escape" not in words and rng.random() < 0.5:
        design["kingmoves"] = (0, 0)
    return design | {"houserules": words}


def slow_moves(design, board, side):
    at, moves = {coordinates(cell): piece for cell, piece in board.items()}, set()
    for source, to in product(board, grid_cells(design["size"], design["size"])):
        (x, y), (a, b), piece = coordinates(source), coordinates(to), board[source]
        far, (straight, diagonal) = max(abs(a - x), abs(b - y)), design[f"{piece}moves"]
        most = straight if x == a or y == b else diagonal if abs(a - x) == abs(b - y) else 0
        if SIDE[piece] == side != SIDE.get(board.get(to)) and far <= most:
            between = [(x + (a - x) * n // far, y + (b - y) * n // far) for n in range(1, far)]
            if not any(map(at.get, between)) or (
                piece == "guard" and "leap" in design["houserules"]
            ):
                moves.add(f"{source}-{to}")
    return moves


def slow_reason(design, board):
    kings = [coordinates(cell) for cell, piece in board.items() if piece == "king"]
    if not kings:
        return "king-killed"
    if "killer" not in board.values():
        return "annihilation"
    is_out = "escape" in design["houserules"] and {0, design["size"] - 1} & {*kings[0]}
    return "escape" if is_out else None


@pytest.mark.parametrize("seed", range(40))
def test_any_design_plays_as_its_rules_say(seed):
    rng = Random(seed)
    design = any_design(rng)
    match, due = Match.new(KING, **design), "killers"
    controls = BOX.controls(match.game)
    while not match.result and len(match.moves) < 25:
        board = match.board()
        turn = due if slow_moves(design, board, due) else match.opponent(due)
        legal = slow_moves(design, board, turn)
        assert (match.turn, sorted(match.legal_moves())) == (turn, sorted(legal))
        attacked = {board.get(move.split("-")[1]) for move in slow_moves(design, board, "killers")}
        exits = {
            to
            for source, to in (move.split("-") for move in slow_moves(design, board, "guards"))
            if board[source] == "king" and slow_reason(design, {to: "king", "": "killer"})
        }
        alarms = {at for at in board if board[at] == "king" and "king" in attacked} or exits
        assert controls.alarm(match.position) in (alarms or {""})
        tried = f"{rng.choice([*board])}-{rng.choice(match.game.cells)}"
        if tried not in legal:
            with pytest.raises(IllegalMove):
                match.play(tried)
        match.play(rng.choice(sorted(legal)))
        due = match.opponent(turn)
        reason = match.result and match.result.reason
        assert reason in (slow_reason(design, match.board()), "repetition")
    pasted = "A game:\n" + match.to_record().upper().replace("\n", "\r\n")
    for copy in (Match.from_record(pasted), Match.from_code(match.to_code())):
        assert copy.to_record() == match.to_record()
    assert '[Format "3"]' in match.to_record()


@pytest.mark.parametrize(("size", "killers"), [(5, 8), (7, 12), (9, 16), (11, 20)])
def test_each_size_has_its_usual_start(size, killers):
    for corners in (True, False):
        board = Match.new(KING, size=size, corners=corners).board()
        counts = [[*board.values()].count(piece) for piece in SIDE]
        assert (counts, "a1" in board) == ([killers, 8, 1], corners)
        assert board[grid_cells(size, size)[size * size // 2]] == "king"


def test_the_usual_values_are_the_standard_game():
    usual = Match.new(KING).board()
    match = Match.new(KING, size=9, start=usual, killermoves="1 1", kingmoves=(0, 0))
    assert (match.game.tags, match.to_record()) == ({}, Match.new(KING).to_record())


def test_any_of_the_tags_frees_a_board_even_with_its_usual_value():
    board = "a2:king i9:killer"
    with pytest.raises(RecordError, match="must stand on e5"):
        Match.new(KING, board=board)
    match = Match.new(KING, board=board, guardmoves="2 2")
    assert Match.from_record(match.to_record()).board() == board_of(board)


def test_taking_the_last_killer_on_the_edge_is_annihilation_and_no_escape():
    start = {"size": 5, "kingmoves": "1 1", "houserules": "escape", "turn": "guards"}
    for move, reason in (("b2-a1", "annihilation"), ("b2-a2", "escape")):
        match = Match.new(KING, board="b2:king a1:killer", **start)
        match.play(move)
        assert match.result == ("guards", reason)


def test_a_side_with_no_move_is_passed_over_and_two_are_a_draw():
    cells = grid_cells(5, 5)
    dark = dict.fromkeys(cells[::2], "killer")
    diagonals = {"size": 5, "killermoves": "0 1", "guardmoves": "0 1"}
    match = Match.new(KING, start=dark | {"b1": "king", "d1": "guard"}, **diagonals)
    match.play("d1-e2")
    assert match.turn == "guards"
    full = dark | dict.fromkeys(cells[1::2], "guard") | {"b1": "king"}
    with pytest.raises(RecordError, match="it is a draw"):
        Match.new(KING, start=full, **diagonals)


@pytest.mark.parametrize(
    ("design", "cause"),
    [
        ({"size": 6}, "Size can be 9, 5, 7 or 11"),
        ({"start": "e5:king a1:killer"}, "at least one guard"),
        ({"start": "e5:king a1:guard"}, "at least one killer"),
        ({"start": "e5:guard a1:killer"}, "must be a king"),
        ({"start": "e5:king e6:king a1:killer a2:guard"}, "too many kings"),
        ({"size": 5, "start": "c3:king f1:killer a2:guard"}, "no cell"),
        ({"killermoves": "0 0"}, "Only the king"),
        ({"guardmoves": "11 0"}, "two numbers from 0 to 10"),
        ({"kingmoves": "1"}, "two numbers"),
        ({"houserules": "escape"}, "a king who can move"),
        (
            {"houserules": "escape", "kingmoves": "1 0", "start": "a5:king c1:killer c9:guard"},
            "edge",
        ),
        ({"size": 7, "without": "d4"}, "king cannot be given up"),
    ],
)
def test_a_design_that_cannot_be_played_says_why(design, cause):
    with pytest.raises(RecordError, match=cause):
        Match.new(KING, **design)


def test_before_format_3_the_tags_are_notes():
    with pytest.warns(UserWarning, match="Before format 3"):
        match = Match.from_record(f'[Game "{KING}"] [Format "2"] [Size "5"]')
    assert (len(match.game.cells), match.notes) == (81, {"Size": "5"})


@pytest.mark.filterwarnings("error")
def test_a_note_that_names_the_sides_players_is_no_slip():
    assert Match.from_record(f'[Game "{KING}"] [Killers "Ann"] [Guards "Bo"]').notes


def test_the_frozen_samples_open():
    path = Path(__file__).parents[1] / "frozen" / "own-games-3.json"
    for sample in json.loads(path.read_text("utf-8")):
        for match in (Match.from_record(sample["record"]), Match.from_code(sample["code"])):
            assert (match.to_record(), list(match.result)) == (sample["record"], sample["result"])


@pytest.mark.parametrize("seed", range(10))
def test_a_start_painted_all_round_looks_the_same_from_every_side(seed):
    rng, tags = Random(seed), {"Size": "7"}
    for _ in range(8):
        plan = Blueprint(BOX.designing.PATTERN, tags)
        stroke, brush = rng.sample(plan.cells, 3), rng.choice(("killer", "guard", ""))
        tags = plan.with_pieces(plan.painted(stroke, brush, Mirror.ALL_ROUND))
    at = {coordinates(c): p for c, p in Blueprint(BOX.designing.PATTERN, tags).pieces.items()}
    assert at == {(y, 6 - x): at[x, y] for x, y in at} == {(6 - x, y): at[x, y] for x, y in at}
    assert at[3, 3] == "king"
