"""What the house rule `chain` changes for the search.

A card with no open edge is no longer safe, and every number on it still counts. So no rotation is
provably as good as another, and the shortcuts of `placing` and `solver` are only guesses.
"""

from candlebre.games.untitled_card_game.rules import EMPTY, Move, Position, UntitledCardGame
from candlebre.games.untitled_card_game.strategy.placing import CLAIM_RATING, Placing

_THEIRS_IN_REACH, _OURS_IN_REACH = 90, 50
"""The worth of each card that would follow an open one. Ours may yet be covered."""


def ranked(
    game: UntitledCardGame, placing: Placing, position: Position, each_cell: int | None
) -> list[Move]:
    """The best few moves for each cell by their whole chains or, without a limit, every move."""
    _, owners, hands, turn, _ = position
    enemies, rated = owners.count(1 - turn), []
    for cell in (cell for cell, owner in enumerate(owners) if owner == EMPTY):
        around, here = placing.surroundings(position, game.neighbours[cell], turn), []
        likely = placing.hand_rotations(hands[turn], around)
        for rating, face, claims in likely[: each_cell and 3 * each_cell]:
            left = game.apply(position, (cell, face)).owners.count(1 - turn) if claims else enemies
            here.append((rating + CLAIM_RATING * (enemies - left - claims), cell, face))
        rated += sorted(here, reverse=True)[:each_cell]
    moves = [(cell, face) for _, cell, face in sorted(rated, reverse=True)]
    return moves if each_cell else list(dict.fromkeys((*moves, *game.moves(position))))


def best_gain(game: UntitledCardGame, position: Position) -> int:
    """The mover's claims less the other side's, with perfect play on the last cell or two."""
    other, gains = 1 - position.turn, []
    for move in game.moves(position):
        after = game.apply(position, move)
        claims = position.owners.count(other) - after.owners.count(other)
        gains.append(claims - best_gain(game, after) if EMPTY in after.owners else claims)
    return max(gains)


def threats(game: UntitledCardGame, position: Position, open_cards: list[int]) -> int:
    """For the mover, the worth of the chains that start at the cards which can be beaten."""
    longest = [0, 0]
    for cell in open_cards:
        owners, side = bytearray(position.owners), position.owners[cell]
        owners[cell] = 1 - side
        longest[side] = max(longest[side], len(game.spread(position.faces, owners, cell)))
    turn = position.turn
    return _THEIRS_IN_REACH * longest[1 - turn] - _OURS_IN_REACH * longest[turn]
