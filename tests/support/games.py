"""Helpers that several test files share."""

from itertools import combinations, product
from random import Random

from candlebre import Match, catalog
from candlebre.core.setup import rotations


def every_setup(boxes=None):
    """(game id, options) for every combination of every game's options."""
    for box in boxes or catalog.BOXES:
        axes = []
        for option in box.rules.options:
            values = [choice.value for choice in option.choices]
            if option.many:
                values = [
                    " ".join(some)
                    for n in range(len(values) + 1)
                    for some in combinations(values, n)
                ]
            axes.append([(option.tag.lower(), value) for value in values])
        for chosen in product(*axes):
            yield box.id, dict(chosen)


def every_house_rule():
    """(game id, options) for each game's house rules, alone and all together."""
    for box in catalog.BOXES:
        words = [choice.value for choice in box.rules.house_rules]
        for chosen in dict.fromkeys((*words, " ".join(words))):
            yield (
                box.id,
                {"houserules": chosen} | ({"kingmoves": "1 1"} if "escape" in chosen else {}),
            )


OWN_CARDS = [
    (
        "kings-gambit",
        {
            "army": "931 742 661 555",
            "variants": "surprise-attack assimilation fortress",
            "houserules": "turn-in-place",
        },
    ),
    ("kings-gambit", {"army": "931 742 742", "variants": "fortress", "houserules": "all-fights"}),
    (
        "untitled-card-game",
        {
            "deck": "7153 4444 9421 6532 0000 8800 7333 5551 6622 9999",
            "size": "3",
            "hands": "hidden",
            "houserules": "chain",
        },
    ),
]

OWN_GAMES = [
    ("kill-the-king", {"size": "5", "killermoves": "0 2", "guardmoves": "1 0", "without": "a1"}),
    (
        "kill-the-king",
        {
            "size": "11",
            "start": "j10:king k11:guard i9:guard a1:killer a10:killer b11:killer",
            "killermoves": "10 1",
            "kingmoves": "2 0",
            "houserules": "leap",
        },
    ),
]


def random_deck(count, digits, rng):
    cards = {}
    while len(cards) < count:
        cards[max(rotations("".join(rng.choices(digits, k=4))))] = None
    return " ".join(cards)


def play_randomly(match, seed, moves=10_000):
    rng = Random(seed)
    for _ in range(moves):
        if match.result:
            break
        match.play(rng.choice(match.legal_moves()))
    return match


def random_game(game, seed=1, moves=10_000, **options):
    return play_randomly(Match.new(game, seed=seed, **options), seed, moves)


def strategy_for(match):
    return catalog.find(match.game.id).computer.STRATEGY(match.game)


def given(match):
    """What the computer thinks with: an information state, the rules and the strategy."""
    box = catalog.find(match.game.id)
    return match.information_state(), box.rules, box.computer.STRATEGY


def best_margin(game, position, alpha=-99, beta=99):
    """In the card game, the final lead of the side to move under perfect play, by brute force."""
    if game.outcome(position):
        score = game.score(position)
        return score[position.turn] - score[1 - position.turn]
    for move in game.moves(position):
        alpha = max(alpha, -best_margin(game, game.apply(position, move), -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


def board_of(text):
    return dict(entry.split(":") for entry in text.split())


def wander(moves):
    """A game of King's Gambit in which two cards stroll along their home rows."""
    match, rng = Match.new("kings-gambit", board="g1:r652 g4:b643"), Random(1)
    for _ in range(moves):
        match.play(rng.choice([move for move in match.legal_moves() if move[1] == move[4]]))
    return match


WIN_IN_THREE = """[Game "kill-the-king"]
i7-h8 f6-h8 g9-h8 e4-d3 c9-b8 d5-c5 a3-b2 c5-a5 g1-h2 f4-f3 i3-h4 f5-g4
h4-g4 d6-b8 g4-f3 a5-a7 a9-b8 a7-b8 h2-g3 b8-c7 g3-f4 d3-e2 f4-e5
"""
"""Move 20 lets in a win in three, and after it every move loses."""
KING_LEFT_OPEN = """[Game "kill-the-king"]
a9-b8 d6-b8 a7-b8 f6-g5 i5-h6 d4-c4 h6-g5 f4-g5 a3-b4 e4-d3 b4-c4 d3-e3 c4-d5 e3-c3 d5-e5"""
"""A beginner's loss. Move 14 leaves the king to be taken, and e6-d5 would save him."""
