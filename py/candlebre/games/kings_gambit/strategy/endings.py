"""The moves to choose among when one card is left against two or three, by the sets of `hunt`."""

from collections import defaultdict
from collections.abc import Iterable

from candlebre.ai.strategy import Shortlist
from candlebre.ai.work import Meter, Work
from candlebre.games.kings_gambit.army import SIDE_OF
from candlebre.games.kings_gambit.rules import KingsGambit, Move, Position
from candlebre.games.kings_gambit.strategy import hunt

_REPLIES_COST = 130
"""Units of work to make every move of one card."""


def shortlist(game: KingsGambit, position: Position, meter: Meter) -> Work[Shortlist]:
    if game.assimilation or game.fortress or game.turn_in_place or position.hands:
        return Shortlist()
    cards = _count(position, position.turn), _count(position, 1 - position.turn)
    if cards == (2, 1):
        return Shortlist((yield from _quickest_wins(game, position, meter)), is_perfect=True)
    if cards == (1, 2):
        return Shortlist((yield from _best_defences(game, position, meter)), is_perfect=True)
    if cards == (3, 1):
        return Shortlist((yield from _sound_moves(game, position, meter)))
    return Shortlist()


def _quickest_wins(game: KingsGambit, position: Position, meter: Meter) -> Work[list[Move]]:
    after = _keeping_every_hunter(game, position)
    lengths = yield from _lengths(game, position.turn, after.values(), meter)
    best = min(lengths.values(), default=hunt.NEVER)
    return [move for move, child in after.items() if lengths[child] == best < hunt.NEVER]


def _best_defences(game: KingsGambit, position: Position, meter: Meter) -> Work[list[Move]]:
    after = {move: game.apply(position, move) for move in game.moves(position)}
    lengths = yield from _lengths(game, 1 - position.turn, after.values(), meter)
    best = max(lengths.values())
    return [move for move, child in after.items() if lengths[child] == best]


def _sound_moves(game: KingsGambit, position: Position, meter: Meter) -> Work[list[Move]]:
    """The moves of three cards that offer one of them only if the others would still win."""
    side, offers = position.turn, {}
    for move, child in _keeping_every_hunter(game, position).items():
        replies = (game.apply(child, reply) for reply in game.moves(child))
        offers[move] = [each for each in replies if _count(each, side) < 3]
        meter.spent += _REPLIES_COST
    left = [each for positions in offers.values() for each in positions]
    lengths = yield from _lengths(game, side, left, meter)
    return [move for move in offers if all(lengths[each] < hunt.NEVER for each in offers[move])]


def _keeping_every_hunter(game: KingsGambit, position: Position) -> dict[Move, Position]:
    """Where each move leads, but for those that throw a hunter away and leave the prey."""
    after = {move: game.apply(position, move) for move in game.moves(position)}
    return {
        move: child
        for move, child in after.items()
        if child.cells[move[1]] or not _count(child, 1 - position.turn)
    }


def _lengths(
    game: KingsGambit, side: int, positions: Iterable[Position], meter: Meter
) -> Work[dict[Position, int]]:
    """How long the one or two hunters of `side` need, in each position."""
    lengths, by_cards = {}, defaultdict(list)
    for position in positions:
        hunters, prey = _cards(game, position, side), _cards(game, position, 1 - side)
        if hunters and prey:
            faces = tuple(card.faces for card in hunters), prey[0].faces
            by_cards[faces].append((position, hunters, prey[0]))
        else:
            lengths[position] = 0 if hunters else hunt.NEVER
    # The sets of one hunt take many megabytes, so each is dropped before the next is made.
    for (ours, theirs), cases in by_cards.items():
        solved = yield from hunt.solve((ours[0], ours[1] if ours[1:] else None), theirs, meter)
        for position, hunters, prey_card in cases:
            lengths[position] = solved.moves_left(hunters, prey_card, position.turn != side)
        del solved
    return lengths


def _cards(game: KingsGambit, position: Position, side: int) -> list[hunt.Card]:
    cards = []
    for cell, piece in enumerate(position.cells):
        if SIDE_OF[piece] == side:
            rotations = sorted(game.army.rotations[piece])
            faces = tuple(game.army.numbers[code] for code in rotations)
            cards.append(hunt.Card(faces, rotations.index(piece), cell))
    return sorted(cards)


def _count(position: Position, side: int) -> int:
    return position.cells.translate(SIDE_OF).count(side)
