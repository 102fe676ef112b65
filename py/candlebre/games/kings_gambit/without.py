"""The `Without` tag: cards that a side gives up before placing."""

from collections.abc import Sequence

from candlebre.core import setup
from candlebre.core.errors import SetupError, quoted
from candlebre.core.game import Tags
from candlebre.games.kings_gambit.army import FORT, Army

_SIDES = {"r": "Red", "b": "Blue"}


def read(tags: Tags, army: Army, cards: Sequence[str]) -> list[str]:
    """The cards given up, each with its side's letter, in a fixed order. `cards` are one side's."""
    text = tags.get("Without", "")
    given_up = []
    for word in [] if text in setup.NOTHING else text.split():
        letter, card = word[0], army.card_of.get(word[1:], "")
        if letter not in _SIDES or not card:
            raise SetupError(
                f"{quoted(word)} is not a card to give up. Write r or b and the three numbers of "
                f"a card in the army, as in r{max(cards)}.",
                "Without",
            )
        if card not in cards:
            raise SetupError(f"{word} needs the Fortress variant.", "Without")
        given_up.append(letter + card)
        if given_up.count(letter + card) > cards.count(card):
            raise SetupError(
                f"Too many {card} cards are given up: {_SIDES[letter]} has {cards.count(card)}.",
                "Without",
            )
    for letter, side in _SIDES.items():
        if set(kept(cards, letter, given_up)) <= {FORT}:
            raise SetupError(f"{side} must keep at least one numbered card.", "Without")
    return sorted(given_up, key=lambda piece: (piece[0] != "r", cards.index(piece[1:])))


def kept(cards: Sequence[str], letter: str, given_up: Sequence[str]) -> list[str]:
    """What the side with this letter has left to place."""
    left = list(cards)
    for piece in given_up:
        if piece[0] == letter:
            left.remove(piece[1:])
    return left
