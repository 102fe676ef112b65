"""A game works with any deck or army that it is given, beside games with the standard ones."""

from random import Random

import pytest

from candlebre import Match, RecordError, catalog
from candlebre.ai.coach.hint import explain
from candlebre.ai.levels import LEVELS
from candlebre.ai.player import think
from candlebre.ai.search import endgame
from candlebre.ai.search.deepening import Rated
from candlebre.ai.work import Meter, finish
from candlebre.core.setup import rotations
from candlebre.games.kings_gambit import kit as gambit_kit
from candlebre.games.kings_gambit.army import Army
from candlebre.games.kings_gambit.rules import KingsGambit
from candlebre.games.untitled_card_game import kit as card_kit
from candlebre.games.untitled_card_game.deck import Deck
from candlebre.games.untitled_card_game.rules import UntitledCardGame
from tests.support.games import best_margin, play_randomly


def gambit_with(cards):
    army = Army(cards.split())

    class OwnArmy(KingsGambit):
        @classmethod
        def army_for(cls, tags):
            return army

    return OwnArmy


def card_game_with(count, digits="0123456789"):
    rng, cards = Random(count), {}
    while len(cards) < count:
        cards[max(rotations("".join(rng.choices(digits, k=4))))] = None
    deck = Deck(cards)

    class OwnDeck(UntitledCardGame):
        @classmethod
        def deck_for(cls, tags):
            return deck

    return OwnDeck


def start(rules, tags, seed=1):
    return Match(rules(rules.deal(tags, Random(seed))))


TEN_CARDS = "901 990 555 123 321 876 240 777 318 649"


@pytest.mark.parametrize(
    ("rules", "tags"),
    [
        (gambit_with("900 345"), {}),
        (gambit_with(TEN_CARDS), {"Variants": "surprise-attack assimilation fortress"}),
        (card_game_with(9), {"Size": "3"}),
        (card_game_with(100), {}),
        (card_game_with(100), {"Size": "5", "Hands": "hidden"}),
    ],
    ids=["army of 2", "army of 10", "deck of 9", "deck of 100", "hidden hands from 100"],
)
def test_the_computer_the_coach_and_the_controls_use_the_games_own_cards(rules, tags):
    box, match = catalog.find(rules.id), start(rules, tags)
    game, level = match.game, LEVELS[3]
    strategy, wording, controls = box.strategy(game), box.coach_wording(game), box.controls(game)
    faces = {face for card in game.cards for face in rotations(card)}
    while not match.result and len(match.moves) < 50:
        move = finish(think(match.sight(), rules, box.strategy, level, 1, Meter(level.work)))
        reason = finish(explain(match, strategy, game.read_move(match.position, move), False))
        assert wording.hint(reason, match.turn)
        match.play(move)
        assert {game.read_piece(piece).face for piece in match.board().values()} <= {*faces, "x"}
        assert controls.in_danger(match.position) <= set(match.board())
    palette = {game.read_piece(piece).face for piece in box.editing(game).palette()}
    assert palette - {"x"} == set(game.cards)


def test_every_face_of_the_largest_deck_can_stand_on_the_grid():
    rules = card_game_with(100)
    faces = rules({}).deck.faces
    assert len(faces) > 256
    for face in faces:
        match = start(rules, {"Size": "3", "Board": f"b2:r{face}"})
        assert match.board() == {"b2": f"r{face}"}


@pytest.mark.parametrize("digits", ["012345678", "0189"])
def test_endings_with_other_cards_match_brute_force(digits):
    rules = card_game_with(70, digits)
    for seed in range(12):
        match = play_randomly(start(rules, {"Hands": "open"}, seed), seed, moves=12)
        game, position = match.game, match.position
        ranking = [Rated(move) for move in game.moves(position)]
        strategy = catalog.find(game.id).strategy(game)
        choice = finish(endgame.solve(strategy, position, ranking, Meter()))
        assert -best_margin(game, game.apply(position, choice.move)) == best_margin(game, position)


def test_a_kit_holds_the_games_own_cards():
    assert gambit_kit.make_kit(gambit_with("900 345")({})).parts[0].label == "10 cards"
    assert card_kit.make_kit(card_game_with(100)({})).parts[0].label == "100 cards"


def test_rotations_of_a_card_are_one_card():
    assert Army(["922", "229"]) == Army(["922", "922"])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Army(["922"]), "from 2 to 10"),
        (lambda: Army(["922"] * 11), "from 2 to 10"),
        (lambda: Army(["922", "92"]), "three digits"),
        (lambda: Army(["922", "111"]), "Fortress"),
        (lambda: Deck(["7711", "1177"]), "7711 twice"),
        (lambda: Deck(["771x"]), "four digits"),
        (lambda: card_game_with(101), "at most 100"),
        (lambda: card_game_with(15)({}), "needs 16 cards"),
    ],
)
def test_cards_that_cannot_be_played_with_are_refused(make, cause):
    with pytest.raises(RecordError, match=cause):
        make()
