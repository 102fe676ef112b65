"""The last cells of a game, played out in full.

Only the numbers that face an empty cell still matter. A map of them is an integer with a byte for
each side of each empty cell and, in that byte, a bit for each number from 0 to 7. A card about to
be laid has a map of the numbers that it beats, so one AND finds its claims.
"""

from collections.abc import Callable, Iterator

from candlebre.ai.search.alpha_beta import Table
from candlebre.ai.strategy import K, Memo, V
from candlebre.ai.work import Meter, Work
from candlebre.games.untitled_card_game.hands import CLOSED, OPEN, placing_for
from candlebre.games.untitled_card_game.rules import EMPTY, Move, Position, UntitledCardGame

BitMove = tuple[int, int, int, int, int]
"""A move: its number, its cell and its card as bits, and the maps of what it beats and shows."""
State = tuple[int, int, int, int, int, int]
"""The mover's map and the other side's, the empty cells, the mover's hand and the other, and how
many more claims than the other side the mover needs."""
Pair = tuple[list[tuple[int, int]], list[int]]
"""For the last two cells in one order: what each move beats and shows, and each reply beats."""

MOST_CARDS = 14
"""A set position may have many spare cards, whose lists of moves would take too much memory."""
HIGHEST_NUMBER = 8
"""A 9 would beat an 8, and the maps have no bit for that."""

_SIDES = 4
_REWARD = 50
"""Added to the rating of a move that succeeds, so that it is tried sooner elsewhere."""
_MOVE_COST, _CELL_COST, _MISS_COST = 2, 1, 12


def _charged(work_out: Callable[[K], V], meter: Meter) -> Memo[K, V]:
    """A cache whose misses count as work."""

    def charge(key: K) -> V:
        meter.spent += _MISS_COST
        return work_out(key)

    return Memo(charge)


class LastCells:
    """Cells and cards are numbered by their places among those that the position has left."""

    def __init__(self, game: UntitledCardGame, position: Position, meter: Meter) -> None:
        faces, owners, hands, turn, _ = position
        self._meter, self._placing = meter, placing_for(game.deck)
        self._numbers, self._rotations = game.deck.numbers, game.deck.rotations
        self._cells = cells = [cell for cell, owner in enumerate(owners) if owner == EMPTY]
        self._cards = [*hands[turn], *hands[1 - turn]]
        self._facing: list[list[tuple[int, int]]] = [[] for _ in faces]
        """For each cell of the grid: an edge of its card, and the byte in which that shows."""
        self._beside: list[dict[int, int]] = [{} for _ in cells]
        """For each empty cell, the bit of the empty cell on each such side."""
        for slot, cell in enumerate(cells):
            for other, side, edge in game.neighbours[cell]:
                self._facing[other].append((edge, _SIDES * slot + side))
                if other in cells:
                    self._beside[slot][side] = 1 << cells.index(other)
        self._moves = {
            (cell, face): (
                slot * len(self._numbers) + face,
                1 << slot,
                1 << index,
                _beats(slot, self._numbers[face]),
                self._shows(cell, face),
            )
            for slot, cell in enumerate(cells)
            for index, card in enumerate(self._cards)
            for face in self._rotations[card]
        }
        ours, theirs = (
            sum(self._shows(cell, face) for cell, face in enumerate(faces) if owners[cell] == side)
            for side in (turn, 1 - turn)
        )
        hand, all_cards = _low_bits(len(hands[turn])), _low_bits(len(self._cards))
        self._start = (ours, theirs, _low_bits(len(cells)), hand, all_cards ^ hand)

        self._table: Table[bool] = Table()
        self._history = [[0] * len(cells) * len(self._numbers) for _ in cells]
        self._refutations: list[BitMove] = [(0, 0, 0, 0, 0)] * len(cells)
        self._live = _charged(_bytes_of_cells, meter)
        self._whole = _charged(self._bytes_of_cards, meter)
        self._places = _charged(self._places_of, meter)
        self._options = _charged(self._options_at, meter)
        self._pairs = _charged(self._pairs_of, meter)

    def gains(self, move: Move, needed: int) -> Work[bool]:
        """Whether, from a move on, its side is sure of `needed` more claims than the other."""
        return not (yield from self._holds(self._after((*self._start, needed), self._moves[move])))

    def _after(self, state: State, move: BitMove) -> State:
        ours, theirs, empty, hand, other, needed = state
        _, cell, card, beats, shows = move
        hits, live = beats & theirs, self._live[empty ^ cell]
        claimed = theirs & self._whole[hits]
        ours, theirs = (ours | claimed | shows) & live, (theirs ^ claimed) & live
        return theirs, ours, empty ^ cell, other, hand ^ card, hits.bit_count() - needed + 1

    def _holds(self, state: State) -> Work[bool]:
        """Whether the mover can get what it needs."""
        meter, left = self._meter, state[2].bit_count()
        if meter.spent >= meter.due:
            yield from meter.pause()
        if not left:
            return state[-1] <= 0
        holds = self._table.get(state)
        if holds is not None:
            return holds
        holds, history = False, self._history[left]
        for move in self._ordered(state, left):
            meter.spent += _MOVE_COST
            after = self._after(state, move)
            if not (self._holds_last_two(after) if left == 3 else (yield from self._holds(after))):
                holds, self._refutations[left] = True, move
                history[move[0]] += _REWARD
                break
            history[move[0]] -= history[move[0]] >> 2
        self._table.put(state, holds)
        return holds

    def _holds_last_two(self, state: State) -> bool:
        ours, theirs, empty, hand, other, needed = state
        for moves, replies in self._pairs[empty, hand, other]:
            self._meter.spent += 1 + len(moves) * len(replies) // 32
            for beats, shows in moves:
                hits = beats & theirs
                spare = hits.bit_count() - needed
                if spare >= 0:
                    exposed = ours | shows | theirs & self._whole[hits]
                    for reply in replies:
                        if (reply & exposed).bit_count() > spare:
                            break
                    else:
                        return True
        return False

    def _ordered(self, state: State, left: int) -> Iterator[BitMove]:
        """The last move to succeed at this depth often does again, before the rest are listed."""
        _, theirs, empty, hand, _, _ = state
        history, refutation = self._history[left], self._refutations[left]
        if refutation[1] & empty and refutation[2] & hand:
            yield refutation
        rated = [
            (rating + history[move[0]], move)
            for slot, area, beside in self._places[empty]
            for rating, move in self._options[slot, hand, theirs & area, beside]
            if move is not refutation
        ]
        self._meter.spent += _CELL_COST * left + len(rated) // 4
        rated.sort(reverse=True)
        for _, move in rated:
            yield move

    def _shows(self, cell: int, face: int) -> int:
        numbers = self._numbers[face]
        return sum((1 << numbers[edge] & 0xFF) << 8 * byte for edge, byte in self._facing[cell])

    def _bytes_of_cards(self, hits: int) -> int:
        cards = (sum(0xFF << 8 * byte for _, byte in facing) for facing in self._facing if facing)
        return sum(card for card in cards if card & hits)

    def _places_of(self, empty: int) -> list[tuple[int, int, int]]:
        return [
            (slot, _bytes_of_cells(1 << slot), empty & sum(self._beside[slot].values()))
            for slot in _members(empty)
        ]

    def _options_at(self, place: tuple[int, int, int, int]) -> list[tuple[int, BitMove]]:
        slot, hand, theirs, empty = place
        cell, beside = self._cells[slot], self._beside[slot]
        enemies = (theirs >> 8 * _SIDES * slot).to_bytes(_SIDES, "little")
        around = tuple(
            enemy.bit_length() - 1 if enemy else OPEN if beside.get(side, 0) & empty else CLOSED
            for side, enemy in enumerate(enemies)
        )
        return [
            (rating, self._moves[cell, face])
            for index in _members(hand)
            for rating, face, _ in self._placing.useful_rotations(self._cards[index], around)
        ]

    def _pairs_of(self, left: tuple[int, int, int]) -> list[Pair]:
        empty, hand, other = left
        first, second = _members(empty)
        return [
            (self._all_moves(ours, hand), [beats for beats, _ in self._all_moves(theirs, other)])
            for ours, theirs in ((first, second), (second, first))
        ]

    def _all_moves(self, slot: int, hand: int) -> list[tuple[int, int]]:
        faces = (face for index in _members(hand) for face in self._rotations[self._cards[index]])
        return [self._moves[self._cells[slot], face][3:] for face in faces]


def _low_bits(count: int) -> int:
    return (1 << count) - 1


def _members(bits: int) -> list[int]:
    return [index for index in range(bits.bit_length()) if bits >> index & 1]


def _beats(slot: int, numbers: tuple[int, ...]) -> int:
    return int.from_bytes(bytes(map(_low_bits, numbers)), "little") << 8 * _SIDES * slot


def _bytes_of_cells(cells: int) -> int:
    return sum(_low_bits(8 * _SIDES) << 8 * _SIDES * slot for slot in _members(cells))
