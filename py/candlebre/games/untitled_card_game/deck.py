"""The 44 cards, each written clockwise from the north and named by its highest rotation."""

from candlebre.core.setup import rotations

_TABLE = """
    7711 7621 7612 7531 7522 7513 7441 7432 7423 7414 7351 7342 7333 7261 7252 7171
    6631 6622 6541 6532 6523 6514 6451 6442 6433 6424 6361 6352 6343 6262
    5551 5542 5533 5452 5443 5434 5353 4444
    6244 6334 5524 5344
    8800 8080
"""

DECK = tuple(_TABLE.split())
CARD_OF = {face: card for card in DECK for face in rotations(card)}

FACES = tuple(CARD_OF)
FACE_CODES = {face: code for code, face in enumerate(FACES)}
NUMBERS = tuple(tuple(map(int, face)) for face in FACES)
LIES = tuple(tuple(FACE_CODES[face] for face in rotations(card)) for card in DECK)
"""The faces of each card, by its place in the deck."""
CARD_CODES = tuple(DECK.index(CARD_OF[face]) for face in FACES)
"""The card of each face."""


def deck(eights: bool) -> tuple[str, ...]:
    return tuple(card for card in DECK if eights or "8" not in card)
