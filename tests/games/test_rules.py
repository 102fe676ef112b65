"""Fights, endings and refusals, game by game."""

import pytest

from candlebre import IllegalMove, Match, RecordError
from tests.support.games import board_of, random_game, wander

BYSTANDERS = "a1:r454 m4:b454"


def gambit(board, variants="", turn="red"):
    return Match.new("kings-gambit", variants=variants, board=board, turn=turn)


def played(match, moves):
    for move in moves.split():
        match.play(move)
    return match


@pytest.mark.parametrize(
    ("variants", "before", "move", "after"),
    [
        ("", "d1:r922 e2:b553", "d1-d2=229", "d2:r229"),
        ("", "d1:r922 e2:b553", "d1-d2=922", "e2:b553"),
        ("", "d1:r553 e2:b733", "d1-d2=553", "d2:r553 e2:b733"),
        ("", "d1:r922 c2:b454 e2:b553", "d1-d2=229", "c2:b454"),
        ("", "d1:r652 c2:b292 e2:b553", "d1-d2=526", "c2:b292 e2:b553"),
        ("", "d1:r643 c2:b364 e2:b553", "d1-d2=436", "c2:b364"),
        (
            "assimilation",
            "d1:r922 e2:b553 f2:b445 g2:b454",
            "d1-d2=229",
            "d2:r229 e2:r553 f2:r445 g2:r454",
        ),
        ("assimilation", "d1:r922 e2:b553 f2:b292", "d1-d2=229", "d2:r229 e2:r553 f2:b292"),
        ("assimilation", "d1:r922 c2:r733 e2:b337", "d1-d2=292", "d2:b292 c2:b733 e2:b337"),
        ("fortress", "d1:r922 e2:b111", "d1-d2=922", "d2:r922 e2:x"),
        ("assimilation fortress", "d1:r922 e2:b111", "d1-d2=922", "d2:r922 e2:x"),
    ],
)
def test_combat(variants, before, move, after):
    match = played(gambit(f"{before} {BYSTANDERS}", variants), move)
    assert match.board() == board_of(f"{after} {BYSTANDERS}")
    assert match.result is None


def test_a_move_reports_what_happened_in_order():
    match = gambit(f"d1:r922 e2:b553 f2:b445 g2:b454 {BYSTANDERS}", "assimilation")
    assert [(e.kind, e.cell, e.numbers) for e in match.play("d1-d2=229")] == [
        ("move", "d2", (0, 0)),
        ("fight", "e2", (9, 3)),
        ("convert", "e2", (0, 0)),
        ("fight", "f2", (5, 4)),
        ("convert", "f2", (0, 0)),
        ("fight", "g2", (5, 4)),
        ("convert", "g2", (0, 0)),
    ]


_THIRTEEN = (
    "a1:r454 b1:r454 c1:r454 d1:r454 e1:r553 f1:r553 g1:r553 h1:r733 i1:r733 j1:r652 k1:r652 "
    "l1:r643 f2:r922 g3:b553 m4:b832"
)


@pytest.mark.parametrize(
    ("variants", "board", "moves", "result"),
    [
        ("", "d1:r922 e2:b553", "d1-d2=229", ("red", "annihilation")),
        ("", "d1:r922 e2:b553", "d1-d2=922", ("blue", "annihilation")),
        ("fortress", "a1:b922 a2:x b1:x b2:b111 d2:r454 m4:b454", "d2-c2=454", ("red", "boxed-in")),
        (
            "fortress",
            "a1:r922 a2:x b1:x b2:b111 d2:r454 m4:b454",
            "d2-c2=454",
            ("blue", "boxed-in"),
        ),
        ("assimilation", _THIRTEEN, "f2-g2=922", ("red", "assimilation")),
        (
            "assimilation fortress",
            _THIRTEEN.replace("a1:r454", "a1:r111"),
            "f2-g2=922",
            None,
        ),
        ("", "a1:b454 a2:r454 b1:r454 c3:r553", "c3-b2=553", ("red", "no-move")),
        ("", BYSTANDERS, "a1-b1=454 m4-l4=454 b1-a1=454 l4-m4=454 " * 2, (None, "repetition")),
        ("", BYSTANDERS, "a1-b1=454 m4-l4=454 b1-a1=544 l4-m4=454 " * 2, None),
    ],
)
def test_endings(variants, board, moves, result):
    assert played(gambit(board, variants), moves).result == result


def test_a_hundred_quiet_moves_are_a_draw():
    assert wander(99).result is None
    assert wander(100).result == (None, "no-captures")


@pytest.mark.parametrize(
    ("variants", "order"), [("", "r" + "bbrr" * 4 + "b"), ("fortress", "r" + "bbrr" * 5 + "bbr")]
)
def test_placing_order_and_red_moves_first(variants, order):
    match = random_game("kings-gambit", moves=len(order), variants=variants)
    assert "".join(match.mover(n + 1)[0] for n in range(len(order))) == order
    assert (match.turn, match.view(None).phase) == ("red", "moving")


def test_surprise_attack_offers_only_the_top_card():
    pile = "922 454 454 553 553 733 652 832 643"
    match = Match.new("kings-gambit", variants="surprise-attack", red=pile, blue=pile)
    assert {move[:3] for move in match.legal_moves()} == {"922", "229", "292"}


def cards(board, red, blue="5353 7432 6343 6262", size=3):
    return Match.new("untitled-card-game", size=size, board=board, red=red, blue=blue)


def test_a_card_claims_lower_neighbours_and_nothing_more():
    match = cards("a2:b4354 b3:b2266 c2:b3337 a1:b2455", "7711 4444 5551")
    match.play("7117@b2")
    assert match.board() == board_of("b2:r7117 a2:r4354 b3:r2266 c2:b3337 a1:b2455")


def test_blue_has_a_bonus_point_on_an_odd_grid():
    full = "a1:r5551 b1:r4444 c1:r5533 a2:b4354 c2:b3337 a3:b6622 b3:b6262 c3:b5353"
    assert played(cards(full, "7531", ""), "3175@b2").result == (None, "score")
    assert played(cards(full, "7531", ""), "7531@b2").result == (None, "score")
    assert played(cards(full, "7711", ""), "7117@b2").result == ("red", "score")
    assert played(cards(full, "7711", ""), "1771@b2").result == ("blue", "score")


@pytest.mark.parametrize(("size", "red", "blue"), [(3, 5, 4), (4, 8, 8), (5, 13, 12), (6, 18, 18)])
def test_a_draft_gives_one_card_for_each_cell(size, red, blue):
    match = random_game("untitled-card-game", moves=size * size, size=size)
    assert [len(hand) for hand in match.view(None).hands.values()] == [red, blue]
    assert match.turn == "red"


def test_the_deck():
    deck = [move[1:] for move in Match.new("untitled-card-game").legal_moves()]
    assert len(set(deck)) == 44
    assert {sum(map(int, card)) for card in deck} == {16}
    plain = Match.new("untitled-card-game", eights=False).legal_moves()
    assert set(deck) - {move[1:] for move in plain} == {"8800", "8080"}


def king(board, turn="killers"):
    return Match.new("kill-the-king", board=f"e5:king {board}", turn=turn)


def test_kill_the_king_endings():
    assert played(king("d4:killer a9:guard"), "d4-e5").result == ("killers", "king-killed")
    assert played(king("a1:killer a3:guard", "guards"), "a3-a1").result == (
        "guards",
        "annihilation",
    )
    assert played(king("a1:killer a2:guard"), "a1-a2 a2-a3").turn == "killers"
    shuffle = "a1-a2 i9-i8 a2-a1 i8-i9 " * 2
    assert played(king("a1:killer i9:guard"), shuffle).result == (None, "repetition")


def test_kill_the_king_set_ups():
    usual, other = (Match.new("kill-the-king", corners=c).board() for c in (True, False))
    assert (len(usual), len(other)) == (25, 25)
    assert {"a1", "i9", "e1"} <= usual.keys() - other.keys()
    assert usual.keys() - Match.new("kill-the-king", without="a1 d4").board().keys() == {"a1", "d4"}


@pytest.mark.parametrize(
    ("match", "move", "cause"),
    [
        (Match.new("kings-gambit"), "922@c2", "home row"),
        (Match.new("kings-gambit"), "625@c1", "no card left that can lie as 625"),
        (Match.new("kings-gambit"), "c1-c2=922", "still being placed"),
        (gambit(BYSTANDERS), "a1-a1=544", "cannot turn without moving"),
        (gambit(BYSTANDERS), "a1-c1=454", "one step"),
        (gambit(BYSTANDERS), "m4-l4=454", "no red card"),
        (gambit(BYSTANDERS), "a1-n1=454", "no cell"),
        (gambit(f"{BYSTANDERS} b1:x", "fortress"), "a1-b1=454", "barrier"),
        (Match.new("untitled-card-game"), "+9999", "no card 9999"),
        (cards("b2:b4444", "7711 6532 5443 5551"), "7711@b2", "already a card"),
        (king("a1:killer d5:guard", "guards"), "d5-f5", "jump"),
        (king("a1:killer d5:guard", "guards"), "d5-e5", "king's square"),
        (king("a1:killer d5:guard", "guards"), "d5-c7", "one straight or diagonal line"),
        (king("a1:killer d5:guard", "guards"), "e5-e6", "never moves"),
        (king("a1:killer d5:guard"), "a1-a3", "one square"),
        (king("a1:killer d5:guard"), None, "text"),
    ],
)
def test_a_bad_move_says_why_and_changes_nothing(match, move, cause):
    before = match.to_record(), match.board()
    with pytest.raises(IllegalMove, match=cause):
        match.play(move)
    assert (match.to_record(), match.board()) == before


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("chess", {}, "no game called"),
        ("kings-gambit", {"size": 3}, "no option"),
        ("kings-gambit", {"variants": "castles"}, "castles"),
        ("kings-gambit", {"turn": "blue"}, "needs a Board"),
        ("kings-gambit", {"board": "a1:r454"}, "already over"),
        ("kings-gambit", {"board": "a1:r111 m4:b454"}, "Fortress"),
        ("kings-gambit", {"board": "a1:r922 b1:r922 c1:r922 m4:b454"}, "too many 922"),
        ("kings-gambit", {"board": "a1:r454 a2:b454 b1:b454 b2:b553"}, "already over"),
        ("untitled-card-game", {"size": 7}, "Size can be"),
        (
            "untitled-card-game",
            {"size": 3, "hands": "open", "red": "7711"},
            "needs 5 cards in hand",
        ),
        ("untitled-card-game", {"board": "a1:r7711 b1:b1177"}, "used twice"),
        ("kill-the-king", {"without": "e5"}, "king cannot"),
        ("kill-the-king", {"without": "d4 d5 d6 e4 e6 f4 f5 f6"}, "at least one"),
        ("kill-the-king", {"board": "a1:killer"}, "king must stand"),
    ],
)
def test_a_bad_set_up_says_why(game, options, cause):
    with pytest.raises(RecordError, match=cause):
        Match.new(game, **options)
