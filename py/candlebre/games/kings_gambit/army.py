"""The cards that each side has, and the codes by which a position holds them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from candlebre.core.errors import SetupError, quoted
from candlebre.core.game import Tags
from candlebre.core.setup import NOTHING, rotations
from candlebre.i18n import _

FEWEST_CARDS, MOST_CARDS = 2, 10
"""With its Fortress cards, the largest army fills the home row."""
FORT = "111"
FORTS = (FORT,) * 3

# A cell holds one byte: an index into `Army.pieces`. A card's lowest bit is its side.
EMPTY, BARRIER = 0, 1
NO_SIDE = 2
IS_BARRIER = bytes(code == BARRIER for code in range(256))
SIDE_OF = bytes(code & 1 if code > BARRIER else NO_SIDE for code in range(256))
"""A table for `bytes.translate`, which gives the side on every cell in one call."""

# Translators: The two sides, as in "Red wins!".
SIDE_NAMES = {"red": _("Red"), "blue": _("Blue")}
_SIDES = {side[0]: name for side, name in SIDE_NAMES.items()}
_CARD = re.compile(r"[0-9]{3}")


class Army:
    """One side's cards, each written clockwise. Both sides have the same. Never change one.

    A face is a card in one rotation: 922 has the faces 922, 229 and 292.
    """

    def __init__(self, cards: Iterable[str]) -> None:
        given = tuple(cards)
        _check(given)
        self.card_of: dict[str, str] = {}
        """The card of each face, spelled as it was first given."""
        for card in dict.fromkeys((*given, FORT)):
            if card not in self.card_of:
                self.card_of |= dict.fromkeys(rotations(card), card)
        self.cards = tuple(self.card_of[card] for card in given)
        """The cards, without the Fortress cards."""
        self.to_assimilate = len(given) + len(given) // 2 + 1
        """The cards that a side must hold to win by Assimilation."""
        self.pieces = ("", "x", *(letter + face for face in self.card_of for letter in "rb"))
        self.codes = {piece: code for code, piece in enumerate(self.pieces) if piece}
        self.faces = tuple(piece[1:] for piece in self.pieces)
        """By code, as are `numbers` and `rotations`. An empty cell and a barrier have none."""
        self.numbers = tuple(tuple(map(int, face)) for face in self.faces)
        self.rotations = tuple(
            tuple(self.codes[piece[0] + turned] for turned in rotations(face))
            for piece, face in zip(self.pieces, self.faces, strict=True)
        )
        self.first_fort = self.codes["r" + FORT]
        """Fortress cards have the highest codes."""
        self.side_unless_fort = SIDE_OF[: self.first_fort].ljust(256, bytes([NO_SIDE]))
        """A table like `SIDE_OF`, for the cards that count toward winning by Assimilation."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Army) and self.cards == other.cards

    def __hash__(self) -> int:
        return hash(self.cards)


def _check(cards: tuple[str, ...]) -> None:
    if not FEWEST_CARDS <= len(cards) <= MOST_CARDS:
        message = _("An army has from 2 to 10 cards, but this has {count}.")
        raise SetupError(message.format(count=len(cards)), "Army")
    for card in cards:
        if not _CARD.fullmatch(card):
            raise SetupError(
                _("{card} is not a card. A card has three digits.").format(card=quoted(card)),
                "Army",
            )
        if "0" in card:
            raise SetupError(
                _("{card} has a 0, but an army's numbers are 1 to 9.").format(card=card), "Army"
            )
        if card == FORT:
            raise SetupError(_("111 is the Fortress card, so an army cannot have it."), "Army")


STANDARD_ARMY = Army(("454", "454", "553", "553", "733", "922", "652", "832", "643"))


@lru_cache(maxsize=4)
def read_army(text: str) -> Army:
    """The value of an `Army` tag. The usual nine are the standard army, however they are listed."""
    if not text or text in NOTHING:
        return STANDARD_ARMY
    army = Army(text.split())
    usual = Counter(STANDARD_ARMY.card_of.get(card) for card in army.cards)
    return STANDARD_ARMY if usual == Counter(STANDARD_ARMY.cards) else army


def read_given_up(tags: Tags, army: Army, cards: Sequence[str]) -> list[str]:
    """The cards given up, each with its side's letter, in a fixed order. `cards` are one side's."""
    text = tags.get("Without", "")
    given_up = []
    for word in [] if text in NOTHING else text.split():
        letter, card = word[0], army.card_of.get(word[1:], "")
        if letter not in _SIDES or not card:
            # Translators: The letters r and b stay as they are.
            message = _(
                "{word} is not a card to give up. Write r or b and the three numbers of a card in "
                "the army, as in r{card}."
            )
            raise SetupError(message.format(word=quoted(word), card=max(cards)), "Without")
        if card not in cards:
            raise SetupError(_("{word} needs the Fortress variant.").format(word=word), "Without")
        given_up.append(letter + card)
        if given_up.count(letter + card) > cards.count(card):
            message = _("Too many {card} cards are given up: {side} has {count}.")
            side, count = _SIDES[letter], cards.count(card)
            raise SetupError(message.format(card=card, side=side, count=count), "Without")
    for letter, side in _SIDES.items():
        if set(kept(cards, letter, given_up)) <= {FORT}:
            raise SetupError(
                _("{side} must keep at least one numbered card.").format(side=side), "Without"
            )
    return sorted(given_up, key=lambda piece: (piece[0] != "r", cards.index(piece[1:])))


def kept(cards: Sequence[str], letter: str, given_up: Sequence[str]) -> list[str]:
    """What the side with this letter has left to place."""
    left = list(cards)
    for piece in given_up:
        if piece[0] == letter:
            left.remove(piece[1:])
    return left
