"""A game works with any deck or army that it is given, beside games with the standard ones."""

from random import Random

import pytest

from candlebre import Match, RecordError, catalog
from candlebre.ai.coach.hint import explain
from candlebre.ai.levels import LEVELS
from candlebre.ai.player import think
from candlebre.ai.search import exact
from candlebre.ai.search.alpha_beta import Rated
from candlebre.ai.work import Meter, finish
from candlebre.core.setup import rotations
from candlebre.games.kings_gambit.army import STANDARD_ARMY
from candlebre.games.untitled_card_game.deck import STANDARD_DECK
from tests.support.games import best_margin, random_deck, random_game

GAMBIT, CARDS = "kings-gambit", "untitled-card-game"


def deck_of(count, digits="0123456789"):
    return random_deck(count, digits, Random(count))


TEN_CARDS = "911 991 555 123 321 876 249 777 318 649"


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (GAMBIT, {"army": "911 345", "houserules": "turn-in-place all-fights"}),
        (GAMBIT, {"army": TEN_CARDS, "variants": "surprise-attack assimilation fortress"}),
        (CARDS, {"deck": deck_of(9), "size": 3}),
        (CARDS, {"deck": deck_of(100)}),
        (CARDS, {"deck": deck_of(100), "size": 5, "hands": "hidden", "houserules": "chain"}),
    ],
    ids=["army of 2", "army of 10", "deck of 9", "deck of 100", "hidden hands from 100"],
)
def test_the_computer_the_coach_and_the_controls_use_the_games_own_cards(game, options):
    box, match = catalog.find(game), Match.new(game, seed=1, **options)
    game, rules, level = match.game, box.rules, LEVELS[3]
    strategy, wording, controls = (
        box.computer.STRATEGY(game),
        box.teaching.COACH(game),
        box.controls(game),
    )
    faces = {face for card in game.cards for face in rotations(card)}
    while not match.result and len(match.moves) < 50:
        move = finish(
            think(
                match.information_state(), rules, box.computer.STRATEGY, level, 1, Meter(level.work)
            )
        )
        reason = finish(explain(match, strategy, game.read_move(match.position, move), False))
        assert wording.hint(reason, match.turn)
        match.play(move)
        assert {game.read_piece(piece).face for piece in match.board().values()} <= {*faces, "x"}
        assert controls.in_danger(match.position) <= set(match.board())
    palette = {game.read_piece(piece).face for piece in box.controls(game).palette()}
    assert palette - {"x"} == set(game.cards)


def test_every_face_of_the_largest_deck_can_stand_on_the_grid():
    deck = deck_of(100)
    faces = Match.new(CARDS, deck=deck).game.deck.faces
    assert len(faces) > 256
    for face in faces:
        match = Match.new(CARDS, deck=deck, size=3, board=f"b2:r{face}")
        assert match.board() == {"b2": f"r{face}"}


@pytest.mark.parametrize(
    ("digits", "house_rules"), [("012345678", ""), ("0189", ""), ("123456", "chain")]
)
def test_endings_with_other_cards_match_brute_force(digits, house_rules):
    options = {"deck": deck_of(70, digits), "hands": "open", "houserules": house_rules}
    for seed in range(12):
        match = random_game(CARDS, seed, moves=12, **options)
        game, position = match.game, match.position
        ranking = [Rated(move) for move in game.moves(position)]
        strategy = catalog.find(game.id).computer.STRATEGY(game)
        choice = finish(exact.solve(strategy, position, ranking, Meter()))
        assert -best_margin(game, game.apply(position, choice.move)) == best_margin(game, position)


def test_rotations_of_a_card_are_one_card():
    assert Match.new(GAMBIT, army="922 229").game.tags == {"Army": "922 922"}
    assert Match.new(CARDS, deck=["1537", *deck_of(20).split()]).legal_moves()[0] == "+7153"


def test_the_standard_cards_in_any_order_and_rotation_are_the_standard_game():
    for game, option, cards in (
        (GAMBIT, "army", STANDARD_ARMY.cards),
        (CARDS, "deck", STANDARD_DECK.cards),
    ):
        turned = [card[1:] + card[0] for card in reversed(cards)]
        assert Match.new(game, **{option: turned}).to_record() == Match.new(game).to_record()


def test_eights_no_leaves_out_every_card_that_bears_an_8():
    match = Match.new(CARDS, size=3, eights="no", deck=f"{deck_of(9, '1234')} 8116 9008")
    assert len(match.legal_moves()) == 9


@pytest.mark.parametrize(("cards", "target"), [(2, 4), (3, 5), (9, 14), (10, 16)])
def test_assimilations_target_follows_the_army(cards, target):
    army, cells = " ".join(["922"] * cards), [f"{x}{y}" for y in (1, 4) for x in "bdfhjlacegik"]
    for held, reason in ((target - 2, None), (target - 1, "assimilation")):
        others = " ".join(f"{cell}:r922" for cell in [c for c in cells if c != "d1"][: held - 1])
        spare = "m3:b922" if 2 * cards > held + 1 else ""
        board = f"d1:r922 e2:b922 {others} {spare}"
        match = Match.new(GAMBIT, army=army, variants="assimilation", board=board)
        match.play("d1-d2=229")
        expected = "annihilation" if reason and not spare else reason
        assert (match.result and match.result.reason) == expected


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        (GAMBIT, {"army": "922"}, "from 2 to 10 cards, but this has 1"),
        (GAMBIT, {"army": ["922"] * 11}, "from 2 to 10"),
        (GAMBIT, {"army": "922 92"}, "three digits"),
        (GAMBIT, {"army": "922 904"}, "1 to 9"),
        (GAMBIT, {"army": "922 111"}, "Fortress"),
        (GAMBIT, {"army": "912 345", "without": "r454"}, "as in r912"),
        (GAMBIT, {"houserules": "chain"}, "all-fights or turn-in-place"),
        (CARDS, {"deck": "7711 1177"}, "7711 twice: 1177 is the same card, turned"),
        (CARDS, {"deck": "771x"}, "four digits"),
        (CARDS, {"deck": deck_of(101)}, "at most 100"),
        (CARDS, {"deck": deck_of(15), "hands": "open"}, "needs 16 cards, but the deck has 15"),
        (CARDS, {"deck": deck_of(16, "1238"), "eights": "no"}, "without its eights"),
    ],
)
def test_cards_that_cannot_be_played_with_are_refused(game, options, cause):
    with pytest.raises(RecordError, match=cause):
        Match.new(game, **options)
