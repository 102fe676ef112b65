"""What the top levels know: each game's network, and the exact hunt in King's Gambit."""

import gzip
from random import Random

import pytest

from candlebre import Match, catalog, choose_move
from candlebre.ai.levels import LEVELS
from candlebre.ai.strategy import ODDS
from candlebre.ai.work import SLICE, Meter, finish
from candlebre.games.kill_the_king.strategy import LearnedStrategy
from candlebre.games.kings_gambit.army import STANDARD_ARMY
from candlebre.games.kings_gambit.combat import CELLS
from candlebre.tools.site import sources
from tests.support.games import every_setup, random_game, strategy_for

FILES = [file for box in catalog.BOXES for file in box.folder.glob("network*.json")]


def network_for(match):
    """The strategy with the network, even in a position where the top levels do without it."""
    if match.game.id == "kill-the-king":
        return LearnedStrategy(match.game)
    return strategy_for(match).learned(match.position)


def score(game, **options):
    match = Match.new(game, **options)
    return network_for(match).evaluate(match.position)


def test_the_networks_are_small_and_come_late():
    assert len(FILES) == 5
    assert sum(len(gzip.compress(file.read_bytes())) for file in FILES) < 300_000
    assert {"/".join(file.parts[-4:]) for file in FILES} < sources.data().keys()


@pytest.mark.parametrize(("game", "options"), list(every_setup()))
def test_a_network_scores_every_position_in_whole_numbers(game, options):
    match = random_game(game, seed=3, moves=70, **options)
    strategy = network_for(match)
    scores = [strategy.evaluate(ply.position) for ply in match.plies[:-1]]
    assert {type(each) for each in scores} == {int}
    assert len(set(scores)) > 3


@pytest.mark.parametrize(
    ("game", "options", "board", "strong", "weak"),
    [
        ("kings-gambit", {}, "b1:r922 c2:r832 d1:r733 e2:r652 k3:b454 l4:b553", "red", "blue"),
        (
            "kings-gambit",
            {"variants": "assimilation"},
            "b1:r922 c2:r832 d1:r733 e2:r652 a1:r454 a2:r553 b2:r454 b3:r553 c1:r643 d2:r922 "
            "d3:r832 c3:r733 k3:b454 l4:b553 k4:b454 l3:b553 j3:b652 j4:b643",
            "red",
            "blue",
        ),
        (
            "kill-the-king",
            {},
            "e5:king d4:guard f6:guard d6:guard f4:guard a2:killer i8:killer",
            "guards",
            "killers",
        ),
    ],
)
def test_a_network_knows_who_is_far_ahead(game, options, board, strong, weak):
    assert score(game, board=board, turn=strong, **options) > ODDS
    assert score(game, board=board, turn=weak, **options) < -ODDS


@pytest.mark.parametrize(
    ("game", "board", "mirrored"),
    [
        ("kings-gambit", "b2:r922 d3:r733 e3:b544", "l2:r922 j3:r733 i3:b544"),
        (
            "kill-the-king",
            "e5:king d4:guard e6:guard b3:killer c2:killer h7:killer",
            "e5:king d4:guard f5:guard c2:killer b3:killer g8:killer",
        ),
    ],
)
def test_a_position_and_its_mirror_image_score_the_same(game, board, mirrored):
    assert score(game, board=board) == score(game, board=mirrored)


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_only_the_top_three_levels_ask_a_network(box, monkeypatch):
    asked = set()
    options = {"without": "a1 a9 i1 i9"} if box.id == "kill-the-king" else {}
    match = random_game(box.id, moves=22, **options)
    monkeypatch.setattr(
        type(network_for(match)), "evaluate", lambda *_: asked.add(level.number) or 0
    )
    for level in LEVELS:
        choose_move(match, level.number, seed=1, seconds=0.02)
    assert asked == {6, 7, 8}


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("kings-gambit", {"army": "811 721 631 541"}),
        ("kings-gambit", {"variants": "assimilation", "board": "a1:r922 c1:r733 m4:b553"}),
        ("kings-gambit", {"variants": "assimilation fortress"}),
        ("untitled-card-game", {"houserules": "chain"}),
    ],
)
def test_cards_and_rules_that_no_network_knows_keep_the_rules_of_thumb(game, options):
    strategy = strategy_for(Match.new(game, **options))
    assert strategy.learned(strategy.game.start) is strategy


def test_guards_against_all_sixteen_killers_keep_the_rules_of_thumb_until_they_draw_level():
    strategy = strategy_for(Match.new("kill-the-king"))
    even = Match.new("kill-the-king", without="a1 a9 i1 i9")
    assert strategy.learned(strategy.game.start) is strategy
    assert isinstance(strategy.learned(even.position), LearnedStrategy)
    assert isinstance(strategy_for(even).learned(strategy.game.start), LearnedStrategy)


def two_against_one(rng):
    cards = [side + rng.choice(STANDARD_ARMY.cards) for side in "rrb"]
    cells = rng.sample([cell for cell in CELLS if cell[0] in "abcde"], 3)
    return Match.new("kings-gambit", board=dict(zip(cells, cards, strict=True)))


def shortlisting(match, meter=None):
    return strategy_for(match).shortlist(match.position, meter or Meter())


def wins_within(game, position, plies):
    """Whether Red can force a win, by trying everything."""
    if outcome := game.outcome(position):
        return outcome.winner == "red"
    enough = all if position.turn else any
    children = (game.apply(position, move) for move in game.moves(position))
    return plies > 0 and enough(wins_within(game, child, plies - 1) for child in children)


def test_the_hunt_finds_the_quickest_wins_that_brute_force_does():
    rng, lengths, narrowed = Random(1), set(), 0
    for _ in range(25):
        match = two_against_one(rng)
        game, position = match.game, match.position
        for plies in (0, 2):
            moves = game.moves(position)
            if wins := [m for m in moves if wins_within(game, game.apply(position, m), plies)]:
                # It may also list a win that gives a hunter up, which starts its count again.
                perfect = finish(shortlisting(match)).moves
                assert set(wins) <= set(perfect), game.tags
                narrowed += len(perfect) < len(moves)
                assert game.read_move(position, choose_move(match, 8, seed=1)) in wins
                lengths.add(plies)
                break
    assert lengths == {0, 2}
    assert narrowed > 5


def test_level_8_wins_a_long_hunt_against_the_best_defence():
    match = Match.new("kings-gambit", board="a1:r922 a3:r733 h2:b553")
    while not match.result:
        match.play(choose_move(match, 8, seed=1))
    assert match.result.winner == "red"
    assert len(match.moves) > 10


def test_three_cards_offer_one_only_if_the_other_two_would_still_win():
    match = Match.new("kings-gambit", board="h2:r652 a3:r643 i3:r283 g4:b283")
    sound = set(map(match.game.write_move, finish(shortlisting(match)).moves))
    verdicts = set()
    for move in match.legal_moves()[::2]:
        offered = Match(match.game, [move])
        replies = [Match(match.game, [move, reply]) for reply in offered.legal_moves()]
        taken = [each for each in replies if len(each.board()) == 3 and not each.result]
        if len(offered.board()) == 4 and taken:
            still_won = all(finish(shortlisting(each)).moves for each in taken)
            assert (move in sound) == still_won
            verdicts.add(still_won)
    assert verdicts == {True, False}


def test_the_hunt_works_in_slices():
    match, meter = Match.new("kings-gambit", board="a1:r922 a3:r733 h2:b553"), Meter()
    pauses = len(list(shortlisting(match, meter)))
    assert pauses >= meter.spent // (2 * SLICE) > 0
