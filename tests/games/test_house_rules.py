"""Each house rule: what it does, and that the computer plays by it."""

from random import Random

import pytest

from candlebre import IllegalMove, Match, catalog, choose_move
from candlebre.ai.strategy import POINT, WIN
from tests.support.games import best_margin, board_of, random_game, strategy_for

GAMBIT, CARDS, KING = "kings-gambit", "untitled-card-game", "kill-the-king"
ASIDE = "a1:r454 m4:b454"


def gambit(board, house_rules, **options):
    return Match.new(GAMBIT, board=f"{ASIDE} {board}", houserules=house_rules, **options)


@pytest.mark.parametrize(
    ("before", "move", "variants", "after"),
    [
        ("d1:r652 c2:b292 e2:b553", "d1-d2=526", "", "c2:b292"),
        ("d1:r553 c2:b292 e2:b337", "d1-d2=553", "", "c2:b292 e2:b337"),
        ("d1:r922 e2:b553", "d1-d2=229", "", "d2:r229"),
        ("d1:r652 c2:b292 e2:b111", "d1-d2=526", "fortress", "c2:b292 e2:x"),
    ],
)
def test_a_beaten_mover_has_all_its_fights(before, move, variants, after):
    match = gambit(before, "all-fights", variants=variants)
    match.play(move)
    assert match.board() == board_of(f"{ASIDE} {after}")


def test_all_fights_changes_nothing_under_assimilation():
    plain = random_game(GAMBIT, 1, moves=150, variants="assimilation")
    ruled = random_game(GAMBIT, 1, moves=150, variants="assimilation", houserules="all-fights")
    assert ruled.plies == plain.plies


def test_a_card_turns_in_place_and_fights():
    match = gambit("d2:r553 e2:b733", "turn-in-place")
    added = set(match.legal_moves()) - set(gambit("d2:r553 e2:b733", "").legal_moves())
    assert added == {"a1-a1=544", "a1-a1=445", "d2-d2=535", "d2-d2=355"}
    with pytest.raises(IllegalMove, match="must turn"):
        match.play("d2-d2=553")
    match.play("d2-d2=355")
    assert match.board() == board_of(f"{ASIDE} d2:r355")


@pytest.mark.parametrize(("card", "reason"), [("b922", None), ("b111", "no-move")])
def test_a_card_that_can_only_turn_still_has_a_move(card, reason):
    board = f"a1:{card} a2:r111 b1:r111 c3:r454"
    match = Match.new(GAMBIT, board=board, variants="fortress", houserules="turn-in-place")
    match.play("c3-b2=454")
    assert (match.result and match.result.reason) == reason


def claimed_by_flooding(board, cell, piece):
    """The rule as it is written, on strings."""
    board, waiting = board | {cell: piece}, [cell]
    for here in waiting:
        for edge, (across, up) in enumerate(((0, 1), (1, 0), (0, -1), (-1, 0))):
            there = f"{chr(ord(here[0]) + across)}{int(here[1]) + up}"
            other = board.get(there, piece)
            if other[0] != piece[0] and board[here][1 + edge] > other[1 + (edge + 2) % 4]:
                board[there] = piece[0] + other[1:]
                waiting.append(there)
    return board


def test_a_chain_is_every_card_that_claims_can_reach():
    longest = 0
    for seed in range(20):
        match, rng = (
            Match.new(CARDS, seed=seed, size=5, hands="open", houserules="chain"),
            Random(seed),
        )
        while not match.result:
            move = rng.choice(match.legal_moves())
            expected = claimed_by_flooding(match.board(), move[5:], match.turn[0] + move[:4])
            longest = max(longest, sum(event.defeats for event in match.play(move)))
            assert match.board() == expected
    assert longest > 4


def test_the_last_two_cells_of_a_chain_game_are_scored_as_brute_force_scores_them():
    for seed in range(40):
        match = random_game(CARDS, seed, 14 + seed % 2, hands="open", houserules="chain")
        margin = best_margin(match.game, match.position)
        worth = margin and POINT * margin + (WIN if margin > 0 else -WIN)
        assert strategy_for(match).exact_ending(match.position) == worth


def test_a_card_behind_an_open_one_is_in_danger_from_a_chain():
    options = {"size": 3, "board": "a1:r4444 b1:r5326 a2:r7171 b2:b5551", "seed": 1}
    found = []
    for house_rules in ("", "chain"):
        match = Match.new(
            CARDS, blue="7711 6622", red="5353 7432 6343", houserules=house_rules, **options
        )
        found.append(catalog.find(CARDS).controls(match.game).in_danger(match.position))
    assert "a1" in found[1] - found[0]


def test_a_guard_leaps_over_anything_but_never_lands_on_a_friend_or_the_king():
    board = "e5:king d5:guard c5:guard d4:killer d3:killer d6:guard d7:guard"
    plain, leaping = (
        Match.new(KING, board=board, turn="guards", houserules=h) for h in ("", "leap")
    )
    added = set(leaping.legal_moves()) - set(plain.legal_moves())
    assert {move for move in added if move.startswith("d5")} == {"d5-f5", "d5-b5", "d5-d3"}
    with pytest.raises(IllegalMove, match="king's square"):
        leaping.play("c5-e5")
    leaping.play("d5-d3")
    assert (leaping.board()["d3"], leaping.board()["d4"]) == ("guard", "killer")


@pytest.mark.parametrize("level", [4, 8])
@pytest.mark.parametrize(
    ("match", "start"),
    [
        (
            Match.new(
                KING, board="e5:king d5:guard f5:killer i9:killer", turn="guards", houserules="leap"
            ),
            "d5-f5",
        ),
        (
            Match.new(
                GAMBIT,
                board="a1:r553 b1:b733 a2:x b2:x c1:x",
                variants="fortress",
                houserules="turn-in-place",
            ),
            "a1-a1",
        ),
    ],
    ids=["leap", "turn-in-place"],
)
def test_the_computer_makes_the_move_that_only_a_house_rule_allows(match, start, level):
    assert choose_move(match, level, seed=1).startswith(start)


@pytest.mark.parametrize(
    ("game", "house_rule"), [(GAMBIT, "all-fights"), (GAMBIT, "turn-in-place"), (KING, "leap")]
)
def test_the_search_knows_of_every_capture_that_costs_nothing(game, house_rule):
    """Otherwise the computer would walk into them, and never see why."""
    checked = 0
    for seed in range(6):
        played = random_game(game, seed, moves=90, houserules=house_rule)
        strategy, rules = strategy_for(played), played.game
        for ply in played.plies[:-1]:
            position, other = ply.position, 1 - ply.position.turn
            known = {rules.gesture(position, move)[:2] for move in strategy.captures(position)}
            for move in rules.moves(position):
                before, after = (
                    strategy.tally(position),
                    strategy.tally(rules.apply(position, move)),
                )
                is_free = after[position.turn] == before[position.turn]
                if after[other] < before[other] and is_free and not has_intruder(rules, position):
                    source, target, _ = rules.gesture(position, move)
                    assert (source, target) in known
                    checked += 1
    assert checked > 50


def has_intruder(rules, position):
    """With a killer beside the king, no other capture matters."""
    return bool(catalog.find(rules.id).controls(rules).alarm(position))


def test_the_search_counts_the_fights_of_a_beaten_mover():
    for house_rules, expected in (("", False), ("all-fights", True)):
        match = gambit("d1:r454 c2:b292 e2:b832", house_rules)
        captures = map(match.game.write_move, strategy_for(match).captures(match.position))
        assert any(move.startswith("d1-d2") for move in captures) == expected


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_each_house_rule_has_a_ruling_that_leads_to_it_and_an_example_that_differs(box):
    book = box.rulebook()
    rulings = [ruling for chapter in book.chapters for ruling in chapter.rulings]
    words = [choice.value for choice in box.rules.house_rules]
    assert [rule.word for rule in book.house_rules] == words
    # A house rule that needs a design overrules nothing in the standard game.
    standard = {rule.word for rule in book.house_rules if not box.rules(rule.on.tags).is_designed}
    assert standard <= {ruling.switch for ruling in rulings} <= {"", *words, *box.rules.rule_tags()}
    assert all(ruling.why for ruling in rulings)
    for rule in book.house_rules:
        off, on = (Match(box.rules(figure.tags)) for figure in (rule.off, rule.on))
        assert off.board() == on.board()
        on.play(rule.on.move)
        if rule.on.move in off.legal_moves():
            off.play(rule.on.move)
        assert (off.board(), off.result) != (on.board(), on.result)


def test_no_card_is_called_unbeatable_when_a_chain_could_take_it():
    hands = {"red": "7612 7513 7171 5452 5344", "blue": "7621 7531 6532 6523"}
    match = Match.new(CARDS, size=3, hands="open", houserules="chain", **hands)
    for move in ("3751@a1", "2653@c2", "6127@b2"):
        match.play(move)
    move = match.game.read_move(match.position, "5317@c3")
    assert (
        catalog.find(CARDS).computer.STRATEGY(match.game).purpose(match.position, move).kind
        == "best"
    )
