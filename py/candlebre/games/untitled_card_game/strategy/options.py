"""What a hand of the standard deck can do on an empty cell, for the network.

A cell's surroundings are one number, with four bits for each side. They hold `OPEN` beside an
empty cell, 8 less the enemy's number beside an enemy, and otherwise 0. Sets of faces are bit sets.
"""

from candlebre.ai.memo import Memo
from candlebre.games.untitled_card_game.deck import STANDARD_DECK

OPEN = 15
CELL_BITS, SIDE_BITS = 16, 4

_HIGHEST = 8
_ALL_FACES = (1 << len(STANDARD_DECK.faces)) - 1
_FACES_OF = [sum(1 << face for face in faces) for faces in STANDARD_DECK.rotations]
_AT_LEAST = [
    [
        sum(1 << face for face, numbers in enumerate(STANDARD_DECK.numbers) if numbers[side] >= n)
        for n in range(_HIGHEST + 1)
    ]
    for side in range(4)
]
"""By side and number, the faces that show at least that."""


def showing(cell: int, side: int, number: int) -> int:
    """What an enemy's number adds to the surroundings of a whole grid."""
    return _HIGHEST - number << CELL_BITS * cell + SIDE_BITS * side


def _able_faces(key: tuple[int, int]) -> tuple[int, ...]:
    """The faces that claim 1, 2 and 3; then those that claim 0, 1 and 2, and cannot be beaten."""
    surroundings, enemy_top = key
    claims, safe = [_ALL_FACES, 0, 0, 0], _ALL_FACES
    for side in range(4):
        facing = surroundings >> SIDE_BITS * side & OPEN
        if facing == OPEN:
            safe &= _AT_LEAST[side][enemy_top]
        elif facing:
            beating = _AT_LEAST[side][_HIGHEST - facing + 1]
            for count in (3, 2, 1):
                claims[count] |= claims[count - 1] & beating
    return (*claims[1:], safe, claims[1] & safe, claims[2] & safe)


_ABLE_FACES = Memo(_able_faces)


def options_of(hand: tuple[int, ...], enemy_top: int, scale: int) -> Memo[int, int]:
    """By surroundings, `scale` times two hexadecimal digits.

    The first is the most that the hand can claim there. The second is 0 if it has no card that
    would be safe there, and otherwise one more than the most that such a card claims.
    """
    faces = sum(_FACES_OF[card] for card in hand)

    def options(surroundings: int) -> int:
        one, two, three, safe, safe_one, safe_two = _ABLE_FACES[surroundings, enemy_top]
        claims = (faces & one > 0) + (faces & two > 0) + (faces & three > 0)
        safely = (faces & safe > 0) + (faces & safe_one > 0) + (faces & safe_two > 0)
        return scale * (16 * claims + safely)

    return Memo(options, size=200)
