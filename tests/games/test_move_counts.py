import pytest

from candlebre import Match

MIDGAME = "b2:r922 d2:r454 f2:r652 h1:r733 c3:b553 e3:b832 g4:b643 h3:b454"
HANDS = {"size": 3, "red": "7711 7171 4444 6532 8800", "blue": "5353 7432 6622 5551"}


def sequences(game, position, depth):
    if game.outcome(position):
        return 0
    moves = game.moves(position)
    if depth == 1:
        return len(moves)
    return sum(sequences(game, game.apply(position, move), depth - 1) for move in moves)


@pytest.mark.parametrize(
    ("game", "options", "counts"),
    [
        ("kings-gambit", {}, [273, 74_529]),
        ("kings-gambit", {"variants": "fortress"}, [286, 81_796]),
        ("kings-gambit", {"board": MIDGAME}, [75, 5_106, 341_445]),
        ("kings-gambit", {"board": MIDGAME, "variants": "assimilation"}, [75, 5_379, 357_672]),
        ("kill-the-king", {}, [72, 4_608, 331_440]),
        ("kill-the-king", {"corners": "no"}, [72, 4_608, 334_016]),
        ("untitled-card-game", {"hands": "open", **HANDS}, [135, 15_120]),
    ],
)
def test_move_counts(game, options, counts):
    rules = Match.new(game, **options).game
    assert [sequences(rules, rules.start, n + 1) for n in range(len(counts))] == counts
