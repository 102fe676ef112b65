"""Review marks what could have been avoided, and never a forced or a best move."""

import json
from random import Random

import pytest

from candlebre import Match, catalog
from candlebre.ai.coach import review
from candlebre.ai.coach.flaws import Flaws
from candlebre.ai.coach.puzzles import answer, load
from candlebre.ai.coach.review import review_move, review_moves
from candlebre.ai.findings import Proof, Verdict, summarise
from candlebre.ai.strategy import WIN
from candlebre.ai.work import finish
from tests.support.games import KING_LEFT_OPEN, WIN_IN_THREE, given, random_game, strategy_for
from tests.support.review_oracle import avoidable_loss, is_lost

GAMBIT, CARDS, KING = "kings-gambit", "untitled-card-game", "kill-the-king"


def verdict_on(match, move):
    return finish(review_move(match, given(match)[2], [move] if move else []))


def review_of(match):
    """The verdicts by the numbers of their moves."""
    counts = range(len(match.moves) - 1, -1, -1)
    verdicts = finish(review_moves(match, given(match)[2], counts, None))
    return dict(zip(range(len(verdicts), 0, -1), verdicts, strict=True))


def tried(match, number, move):
    before = match.until(number - 1)
    return finish(review_move(before, given(before)[2], [move], is_thorough=True))


def king(killers, guards, turn):
    board = {"e5": "king"} | dict.fromkeys(killers.split(), "killer")
    return Match.new(KING, board=board | dict.fromkeys(guards.split(), "guard"), turn=turn)


def gambit(board):
    return Match.new(GAMBIT, board=f"a1:r454 a2:r553 m4:b454 {board}")


def test_a_side_that_is_far_behind_is_still_told_which_move_lost_the_game():
    match = Match.from_record(KING_LEFT_OPEN).until(13)
    verdict = verdict_on(match, "e3-c3")
    assert verdict.loss < 0.12
    assert (verdict.mark, verdict.flaw[:2]) == ("blunder", ("allows-win", ("d5-e5",)))
    assert verdict.best.endswith("-d5")
    assert Verdict.from_json(json.loads(json.dumps(verdict))) == verdict


@pytest.mark.parametrize(
    ("match", "move", "kind", "line"),
    [
        (gambit("d1:r922 e2:b733"), "d1-d2=922", "loses-fight", 0),
        (gambit("d1:r553 g3:b922"), "d1-e2=553", "leaves-open", 1),
        (gambit("d1:r922 e2:b553"), "d1-c1=229", "misses-capture", 0),
        (king("d4 a1", "h8", "killers"), "a1-a2", "misses-win", 0),
        (Match.new(GAMBIT, board="d1:r922 e2:b733 m4:b454"), "d1-d2=922", "loses", 0),
        (Match.from_record(KING_LEFT_OPEN).until(1), "d6-b8", "bad-swap", 1),
        (king("c3 i9 i1", "d5 f6", "guards"), "d5-b7", "allows-forced-win", 3),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_flaw_is_named_and_its_line_can_be_played(match, move, kind, line):
    verdict = verdict_on(match, move)
    assert verdict.mark
    assert (verdict.flaw.kind, len(verdict.flaw.line)) == (kind, line)
    assert not verdict_on(match, verdict.best).mark
    later = Match(match.game, (*match.moves, move, *verdict.flaw.line))
    assert bool(later.result) == verdict.flaw.loses_game


@pytest.mark.parametrize(
    ("match", "move"),
    [
        (king("d4 f6", "a9", "guards"), "a9-a8"),  # Nothing saves the king.
        (king("c3 d3", "f4 h8", "killers"), "c3-d4"),  # The killer is given up to win.
        (Match.new(GAMBIT), "922@a1"),
    ],
)
def test_a_hopeless_move_a_sound_sacrifice_and_a_placing_are_not_marked(match, move):
    assert verdict_on(match, move).mark == ""


def test_a_move_that_only_the_network_understands_is_not_marked():
    """The rules of thumb see a card that loses a fight for nothing. Level 8 plays it too."""
    board = "h1:r337 j1:r922 h2:r544 h3:r553 k4:r328 b2:b364 d2:b283 j3:b355"
    assert verdict_on(Match.new(GAMBIT, board=board), "h3-i3=553").mark == ""


@pytest.mark.parametrize(
    ("game", "options", "first"),
    [(KING, {}, 20), (GAMBIT, {}, 40), (CARDS, {"size": 3, "hands": "open"}, 0)],
)
def test_what_plain_minimax_calls_an_avoidable_loss_has_a_flaw(game, options, first):
    losses = []
    for seed in range(1, 40):
        whole = random_game(game, seed, moves=first + 12, **options)
        for count in Random(seed).sample(
            range(first, len(whole.moves)), min(3, len(whole.moves[first:]))
        ):
            if avoidable_loss(whole.until(count), whole.moves[count]):
                losses.append((whole.until(count), whole.moves[count]))
        if len(losses) >= 4:
            break
    assert len(losses) >= 4
    assert [move for match, move in losses if not verdict_on(match, move).flaw] == []


def test_review_flags_exactly_the_moves_that_throw_away_a_won_card_game():
    puzzles = load(catalog.find(CARDS).folder)
    puzzle = next(p for p in puzzles if (p.goal.moves, p.goal.target) == (2, WIN))
    match = Match.from_record(puzzle.record)
    flagged, wrong = [], []
    for move in match.legal_moves():
        verdict = verdict_on(match, move)
        match.play(move)
        if verdict.mark == "blunder":
            flagged.append(move)
            result = Match(match.game, (move, *verdict.flaw.line)).result
            assert (result.winner is None) == (verdict.flaw.ending == "drawn")
        if finish(answer(puzzle, match, strategy_for(match))).state == "wrong":
            wrong.append(move)
        match.undo()
    assert flagged == wrong != []


def test_with_hidden_hands_the_line_is_played_with_the_true_cards():
    whole, lines = random_game(CARDS, 2, size=3, hands="hidden"), 0
    for count, move in enumerate(whole.moves):
        if flaw := verdict_on(whole.until(count), move).flaw:
            lines += bool(flaw.line)
            Match(whole.game, (*whole.moves[: count + 1], *flaw.line))
    assert lines


@pytest.mark.parametrize("turn", ["red", "blue"])
def test_the_chance_is_the_first_sides_whoever_is_to_move(turn):
    match = Match.new(GAMBIT, board="a1:r922 b1:r733 c1:r652 m4:b553", turn=turn)
    assert verdict_on(match, None).chance > 0.8


@pytest.fixture(scope="module")
def win_in_three():
    match = Match.from_record(WIN_IN_THREE)
    return match, review_of(match)


def test_the_move_that_let_in_a_forced_win_is_blamed_and_none_after_it(win_in_three):
    match, verdicts = win_in_three
    assert (verdicts[20].mark, verdicts[20].flaw.moves) == ("blunder", 3)
    assert Match(match.game, (*match.moves[:20], *verdicts[20].flaw.line)).result
    assert verdicts[22] == Verdict(1.0, proof=Proof(0, 2))
    summary = summarise({n: v for n, v in verdicts.items() if n % 2 == 0}, 1, has_lost=True)
    assert (summary.turning, summary.lost_from, 20 in summary.moments) == (20, 22, True)
    assert summary.best is None or summary.best < 20


def test_exactly_the_tries_that_save_the_game_are_accepted(win_in_three):
    match, verdicts = win_in_three
    saving = {"d3-d2", "d3-e3", "d3-f3", "d3-e4", "d3-f5", "e6-f5", "e6-g4", "e6-f6"}
    for move in ("d3-f3", "e6-g4", "d3-c2", "d4-e4", "b8-d6"):
        verdict = tried(match, 20, move)
        assert verdict.mends(verdicts[20]) == (move in saving)
        if move not in saving:
            assert Match(match.game, (*match.moves[:19], move, *verdict.flaw.line)).result


def test_a_try_that_loses_nothing_mends_a_bad_swap(win_in_three):
    match, verdicts = win_in_three
    assert verdicts[2].flaw.kind == "bad-swap"
    assert tried(match, 2, "f6-f7").mends(verdicts[2])
    assert not tried(match, 2, "f6-g7").mends(verdicts[2])


def test_a_loss_beyond_the_horizon_is_carried_back_with_the_moves_that_were_played():
    match = Match.from_record(WIN_IN_THREE)
    verdict = finish(review_move(match.until(17), given(match)[2], match.moves[17:], Proof(0, 6)))
    assert (verdict.mark, verdict.flaw.line) == ("blunder", tuple(match.moves[18:]))


@pytest.mark.parametrize(
    ("game", "options", "last"),
    [
        (KING, {"board": "e5:king a3:killer c9:killer h8:killer d4:guard f5:guard"}, 6),
        (GAMBIT, {"board": "e1:r922 g1:r733 f3:b454"}, 4),
        (CARDS, {"size": 3, "hands": "open"}, 4),
    ],
)
def test_no_position_that_plain_minimax_finds_lost_is_blamed_or_praised(game, options, last):
    lost = 0
    for seed in range(12):
        match = random_game(game, seed, **options)
        counts = range(len(match.moves) - 1, max(len(match.moves) - 1 - last, -1), -1)
        verdicts = finish(review_moves(match, given(match.until(0))[2], counts, None))
        for made, verdict in zip(counts, verdicts, strict=True):
            if is_lost(match.until(made)):
                lost += 1
                assert (verdict.best, verdict.mark) == ("", "")
                assert verdict.proof.winner != match.plies[made].position.turn
    assert lost


def test_a_plain_blunder_is_blamed_although_the_longest_proof_runs_out(monkeypatch):
    monkeypatch.setattr(review, "PROOF_WORK", 200_000)
    verdict = verdict_on(king("c2", "f5 e6 g2 h7 d7 g6 f8", "killers"), "c2-d3")
    assert (verdict.mark, verdict.flaw.kind) == ("blunder", "allows-win")


def test_an_even_swap_is_never_told_as_one_card_for_only_one():
    match = Match.from_record(WIN_IN_THREE)
    assert verdict_on(match.until(13), "d6-b8").flaw[::2][:2] == ("poor-swap", 1)


def test_the_search_for_a_safer_move_comes_in_slices():
    match = Match.new(CARDS, seed=1, hands="open")
    match.play(match.legal_moves()[0])
    searches = (
        Flaws(match, strategy_for(match), move) for move in match.game.moves(match.position)
    )
    assert any(len(list(flaws.safer_moves())) > 10 for flaws in searches)


def test_a_costly_missed_forced_win_is_marked():
    puzzle = next(each for each in load(catalog.find(KING).folder) if each.id == "5a403015")
    verdict = verdict_on(Match.from_record(puzzle.record), "b2-c3")
    assert (verdict.flaw.kind, verdict.mark) == ("misses-forced-win", "blunder")
