"""The deck, with the codes by which a position holds its cards, and the bonus points."""

import re
from collections.abc import Callable, Iterable, MutableSequence, Sequence
from functools import lru_cache

from candlebre.core.errors import SetupError, quoted
from candlebre.core.game import Tags
from candlebre.core.setup import NOTHING, rotations
from candlebre.i18n import _

MOST_CARDS, MOST_BONUS = 100, 9

_BONUS = r"(?P<side>red|blue)[ :=+]*(?P<points>[1-9])(?: points?)?"
_CARD = re.compile(r"[0-9]{4}")
_STANDARD_CARDS = """
    7711 7621 7612 7531 7522 7513 7441 7432 7423 7414 7351 7342 7333 7261 7252 7171
    6631 6622 6541 6532 6523 6514 6451 6442 6433 6424 6361 6352 6343 6262
    5551 5542 5533 5452 5443 5434 5353 4444
    6244 6334 5524 5344
    8800 8080
"""


class Deck:
    """Different cards, each named by its highest rotation. Never change one.

    A face is a card in one rotation: 7171 has the faces 7171 and 1717. The code of a card is its
    index in `cards`, and that of a face is its index in `faces`.
    """

    def __init__(self, cards: Iterable[str]) -> None:
        given = tuple(cards)
        _check(given)
        self.cards = tuple(max(rotations(card)) for card in given)
        self.card_of: dict[str, str] = {}
        """The card of each face."""
        card_codes: list[int] = []
        face_codes = []
        for code, card in enumerate(self.cards):
            faces = rotations(card)
            self.card_of |= dict.fromkeys(faces, card)
            face_codes.append(tuple(range(len(card_codes), len(self.card_of))))
            card_codes += [code] * len(faces)
        self.faces = tuple(self.card_of)
        self.face_codes = {face: code for code, face in enumerate(self.faces)}
        self.numbers = tuple(tuple(map(int, face)) for face in self.faces)
        """The numbers of each face, by its code."""
        self.card_codes = tuple(card_codes)
        """By the code of a face, the code of its card."""
        self.rotations = tuple(face_codes)
        """By the code of a card, the codes of its faces."""

        # Bytes keep the search's table small, but a large deck has too many faces for a byte.
        small = len(self.faces) <= 256
        self.pack: Callable[[Sequence[int]], Sequence[int]] = bytes if small else tuple
        """Makes the `faces` of a position."""
        self.unpack: Callable[[Sequence[int]], MutableSequence[int]] = bytearray if small else list
        """Makes a copy of those faces that can be changed."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and self.cards == other.cards

    def __hash__(self) -> int:
        return hash(self.cards)


def _check(cards: tuple[str, ...]) -> None:
    if len(cards) > MOST_CARDS:
        message = _("A deck has at most 100 cards, but this has {count}.")
        raise SetupError(message.format(count=len(cards)), "Deck")
    seen: dict[str, str] = {}
    for card in cards:
        if not _CARD.fullmatch(card):
            raise SetupError(
                _("{card} is not a card. A card has four digits.").format(card=quoted(card)), "Deck"
            )
        if card in seen:
            message = _("The deck has the card {card} twice.")
            if seen[card] != card:
                message = _("The deck has the card {card} twice: {face} is the same card, turned.")
            raise SetupError(message.format(card=seen[card], face=card), "Deck")
        seen |= dict.fromkeys(rotations(card), card)


STANDARD_DECK = Deck(_STANDARD_CARDS.split())


@lru_cache(maxsize=4)
def read_deck(text: str) -> Deck:
    """The value of a `Deck` tag. The usual 44 are the standard deck, however they are listed."""
    if not text or text in NOTHING:
        return STANDARD_DECK
    deck = Deck(text.split())
    return STANDARD_DECK if set(deck.cards) == set(STANDARD_DECK.cards) else deck


def read_bonus(tags: Tags) -> tuple[int, int]:
    """Red's points and Blue's. At least one of them is 0."""
    text = tags.get("Bonus", "")
    if not text or text in NOTHING:
        return 0, 0
    found = re.fullmatch(_BONUS, text)
    if not found:
        # Translators: Bonus and "red 2" are words of a record, and stay in English.
        message = _('Bonus is one side and 1 to 9 points, such as "red 2", but not {text}.')
        raise SetupError(message.format(text=quoted(text)), "Bonus")
    points = int(found["points"])
    return (points, 0) if found["side"] == "red" else (0, points)


def write_bonus(red: int, blue: int) -> dict[str, str]:
    """Only one side can have a bonus, so the tag holds the difference."""
    if red == blue:
        return {}
    return {"Bonus": f"{'red' if red > blue else 'blue'} {min(abs(red - blue), MOST_BONUS)}"}
