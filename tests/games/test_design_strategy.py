"""The computer in a designer's own Kill The King!, held to the rules over random designs."""

from functools import cache
from random import Random

import pytest

from candlebre import Match, choose_move
from candlebre.ai.coach.analysis import best_lines
from candlebre.ai.coach.hint import explain
from candlebre.ai.coach.review import review_moves
from candlebre.ai.search.exact import Prover
from candlebre.ai.strategy import DECIDED, WIN, Strategy
from candlebre.ai.work import Meter, finish
from candlebre.core.errors import SetupError
from candlebre.core.setup import grid_cells
from candlebre.games.kill_the_king.rules import KING, Position
from candlebre.games.kill_the_king.strategy import STRATEGY
from candlebre.games.kill_the_king.teaching import COACH
from tests.support.games import play_randomly, random_game, strategy_for

GAME = "kill-the-king"


def random_design(rng, sizes, crowds):
    def reach():
        return f"{rng.choice((0, 1, 1, 2, 3, 10))} {rng.choice((0, 1, 1, 2, 3, 10))}"

    while True:
        size = rng.choice(sizes)
        count = max(round(rng.choice(crowds) * size**2), 3)
        pieces = ["king", "killer", "guard", *rng.choices(["killer", "guard"], k=count - 3)]
        cells = rng.sample(grid_cells(size, size), count)
        try:
            return Match.new(
                GAME,
                size=size,
                start=" ".join(map(":".join, zip(cells, pieces, strict=True))),
                killermoves=reach(),
                guardmoves=reach(),
                kingmoves=rng.choice(("0 0", "1 1", reach())),
                houserules=rng.choice(("", "leap", "escape", "escape", "leap escape")),
            )
        except SetupError:
            continue


@cache
def games(count, sizes=(5, 5, 7, 7, 9, 11), crowds=(0.1, 0.2, 0.4, 0.95)):
    designs = (random_design(Random(seed), sizes, crowds) for seed in range(count))
    return [play_randomly(match, seed, 24) for seed, match in enumerate(designs)]


def positions(*choice, step=1):
    """Each unfinished position of some random games, with its game and its strategy."""
    for match in games(*choice):
        strategy = strategy_for(match)
        for ply in match.plies[::step]:
            if not match.game.outcome(ply.position):
                yield match.game, strategy, ply.position


def can_win(game, position, side, moves):
    """Whether `side` is sure to win within so many moves of its own, by brute force."""
    if outcome := game.outcome(position):
        return outcome.winner == game.sides[side]
    if not moves:
        return False
    children = (game.apply(position, move) for move in game.moves(position))
    if position.turn == side:
        return any(can_win(game, child, side, moves - 1) for child in children)
    return all(child.turn == side and can_win(game, child, side, moves) for child in children)


def test_moves_captures_and_endings_agree_with_the_rules():
    for game, strategy, position in positions(90, step=7):
        legal, side = game.moves(position), position.turn
        for listed in (strategy.candidates(position), strategy.captures_gaining(position, 0)):
            assert len(set(listed)) == len(listed)
            assert set(listed) <= set(legal)
        assert strategy.candidates(position)
        assert sorted(strategy.proof_moves(position)) == sorted(legal)
        assert type(strategy.evaluate(position)) is int
        wins, captures = [], []
        for move in legal:
            after = game.apply(position, move)
            assert strategy.ending(after) == Strategy.ending(strategy, after)
            is_win = can_win(game, after, side, 0)
            assert strategy.wins_at_once(position, move) == is_win
            wins += [move] * is_win
            if position.cells[move[1]] and (
                is_win or not can_win(game, Position(after.cells, 1 - side), 1 - side, 1)
            ):
                captures.append(move)
        assert sorted(strategy.winning_tries(position, 1)) == sorted(wins)
        assert sorted(strategy.captures(position)) == sorted(captures)


def test_a_decided_score_is_true_and_no_answer_to_a_threat_is_left_out():
    seen = set()
    for game, strategy, position in positions(260, (5, 5, 7), (0.1, 0.2)):
        score, side = strategy.evaluate(position), position.turn
        if score > DECIDED and WIN - score <= 3:
            assert can_win(
                game, position, side, WIN - score if not side else (WIN - score + 1) // 2
            )
            seen.add((side, score))
        elif score < -DECIDED:
            answers = strategy.captures_gaining(position, 0)
            for move in set(game.moves(position)) - set(answers):
                after = game.apply(position, move)
                is_lost = can_win(game, after, 1 - side, (WIN + score) // 2)
                assert is_lost or strategy.wins_at_once(position, answers[0])
            seen.add((side, score))
    assert seen >= {
        (0, WIN - 1),
        (1, WIN - 1),
        (1, WIN - 3),
        (0, 2 - WIN),
        (0, 4 - WIN),
        (1, 2 - WIN),
    }


@pytest.mark.parametrize(("moves", "count", "crowd", "step"), [(2, 120, 0.25, 2), (3, 60, 0.1, 5)])
def test_the_prover_finds_just_the_wins_that_brute_force_does(moves, count, crowd, step):
    wins = 0
    for game, strategy, position in positions(count, (5,), (0.16, crowd), step=step):
        is_won = can_win(game, position, position.turn, moves)
        prover = Prover(strategy, position.turn, Meter())
        assert (finish(prover.bound(position, moves, WIN)) >= WIN) == is_won
        wins += is_won and not can_win(game, position, position.turn, moves - 1)
    assert wins >= 5


@pytest.mark.parametrize(("king_moves", "moves"), [("1 0", 3), ("0 1", 3), ("2 0", 2), ("3 3", 1)])
def test_an_open_road_to_the_edge_is_proved_at_its_length(king_moves, moves):
    board = "d4:king a1:killer a2:killer b1:killer g2:killer"
    rules = {"size": 7, "killermoves": "1 0", "kingmoves": king_moves, "houserules": "escape"}
    match = Match.new(GAME, board=board, turn="guards", **rules)
    prover = Prover(strategy_for(match), 1, Meter())
    assert finish(prover.bound(match.position, moves - 1, WIN)) < WIN
    assert finish(prover.bound(match.position, moves, WIN)) >= WIN


def test_with_no_move_for_either_side_the_search_sees_a_draw():
    cells = bytes(KING if cell == 12 else cell % 2 for cell in range(25))
    match = Match.new(GAME, size=5, killermoves="0 1")
    assert strategy_for(match).ending(Position(cells, 0)) == 0


def test_every_level_takes_a_win_and_the_careful_ones_stop_a_loss():
    taken = stopped = 0
    for seed, played in enumerate(games(90)):
        match, game = (
            Match.from_record(played.until(len(played.moves) // 2).to_record()),
            played.game,
        )
        position, side = match.position, match.position.turn
        if match.result:
            continue

        def after(level, match=match, seed=seed):
            move = match.game.read_move(match.position, choose_move(match, level, seed))
            return match.game.apply(match.position, move)

        if can_win(game, position, side, 1):
            assert can_win(game, after(1 + seed % 8), side, 0)
            taken += 1
        elif can_win(game, Position(position.cells, 1 - side), 1 - side, 1):
            children = (game.apply(position, move) for move in game.moves(position))
            if not all(can_win(game, child, 1 - side, 1) for child in children):
                assert not can_win(game, after(5), 1 - side, 1)
                stopped += 1
    assert min(taken, stopped) > 4


@pytest.mark.parametrize("level", [5, 7])
@pytest.mark.parametrize(
    ("options", "reason", "most"),
    [
        ({"start": "e5:king d4:guard a1:killer a2:killer", "kingmoves": "1 0"}, "escape", 10),
        ({"size": 11, "start": "f6:king e5:guard a1:killer", "kingmoves": "1 1"}, "escape", 12),
        ({"size": 11, "board": "k11:king a1:killer"}, "king-killed", 10),
        (
            {
                "size": 7,
                "board": "d4:king a1:killer a7:killer g1:killer g7:killer",
                "kingmoves": "1 1",
            },
            "king-killed",
            50,
        ),
    ],
)
def test_a_won_game_is_finished(level, options, reason, most):
    match = Match.new(GAME, houserules="escape" if reason == "escape" else "", **options)
    while not match.result and len(match.moves) < most:
        match.play(choose_move(match, level, seed=1))
    assert match.result.reason == reason


def test_every_reason_for_a_move_has_a_sentence_and_is_true():
    kinds, rng = set(), Random(1)
    runners = [random_game(GAME, seed, 40, kingmoves="1 1", houserules="escape") for seed in (1, 2)]
    for played in (*games(90), *runners):
        for number in range(0, len(played.moves), 5):
            match = played.until(number)
            game, position = match.game, match.position
            moves = game.moves(position)
            kings = [move for move in moves if position.cells[move[0]] == KING]
            move = rng.choice(rng.choice((kings or moves, moves)))
            kind = finish(explain(match, strategy_for(match), move, False))
            assert COACH(game).hint(kind, match.turn)
            kinds.add(kind := kind.kind)
            cells = bytearray(game.apply(position, move).cells)
            if kind.startswith("killer"):
                cells[move[1]] = 2  # A killer is backed if a guard in its place could be taken.
            attacked = move[1] in {to for _, to in game.moves(Position(bytes(cells), 0))}
            if kind.startswith(("guard", "king", "killer")):
                assert attacked == (kind in ("killer-advances-backed", "killers-pair"))
            if kind == "king-runs":
                gaps = [
                    min(min(n, game.size - 1 - n) for n in divmod(at, game.size)) for at in move
                ]
                assert game.escape
                assert gaps[1] < gaps[0]
    assert kinds >= {"king-runs", "king-safe", "killers-pair", "guard-posted", "stops-win"}


@pytest.mark.parametrize("seed", range(3))
def test_the_review_and_the_analysis_prove_only_what_is_true(seed):
    options = (
        {"killermoves": "2 2"},
        {"kingmoves": "1 1"},
        {"kingmoves": "1 0", "houserules": "escape"},
    )
    start = "c3:king c2:guard c4:guard a1:killer a5:killer e1:killer"
    match = random_game(GAME, seed, size=5, start=start, **options[seed])
    game, counts = match.game, range(len(match.moves) - 1, -1, -1)[:4]
    verdicts = finish(review_moves(match, STRATEGY, counts, None))
    assert verdicts[0].proof.winner == game.sides.index(match.result.winner)
    for made, verdict in zip(counts, verdicts, strict=True):
        before = match.until(made)
        if verdict.proof:
            assert can_win(game, before.position, *verdict.proof)
        if verdict.flaw:
            assert COACH(game).flaw(verdict.flaw, before.turn)
    best = finish(best_lines(match.until(counts[0]), STRATEGY, 6_000))[0]
    assert best.proof.winner == verdicts[0].proof.winner


def test_a_piece_counts_in_a_crowd_that_is_too_large_for_the_network():
    cells = grid_cells(11, 11)
    board = dict.fromkeys(cells[:44], "killer") | dict.fromkeys(cells[-44:], "guard")

    def score(*without):
        pieces = {cell: piece for cell, piece in board.items() if cell not in without}
        match = Match.new(GAME, size=11, board=pieces | {"f11": "king"})
        return strategy_for(match).evaluate(match.position)

    assert score("b2", "j2") + 50 < score() < score("b10", "j10") - 50


def test_the_standard_game_keeps_its_own_moves():
    """Nothing that is done for designs may change how the standard game is played."""
    matches = [random_game(GAME, seed, 20 + 3 * seed) for seed in range(16)]
    moves = [choose_move(match, 1 + seed % 8, seed) for seed, match in enumerate(matches)]
    assert " ".join(moves[:8]) == "a4-b5 h1-i2 h6-g7 c5-b5 i4-h3 g2-e2 d2-d3 h5-i5"
    assert " ".join(moves[8:]) == "b1-c2 d4-f4 a6-b5 d6-f6 g6-f6 c4-c5 f5-e5 e1-g3"
