"""The computer's knowledge of King's Gambit."""

from collections.abc import Callable, Mapping, Sequence
from operator import mul, sub
from pathlib import Path
from typing import Any

from candlebre.ai.findings import Reason
from candlebre.ai.strategy import AnyStrategy, Shortlist, Weighted
from candlebre.ai.work import Meter, Work
from candlebre.games.kings_gambit import endgame
from candlebre.games.kings_gambit.army import BARRIER, FORT, SIDE_OF, STANDARD_ARMY, Army
from candlebre.games.kings_gambit.combat import EDGES, STEPS
from candlebre.games.kings_gambit.evaluator import (
    AROUND,
    BESIDE,
    CELL,
    DISTANCE,
    FACING,
    KINDS,
    Evaluator,
    Force,
    Maps,
    empty_map,
    maps_for,
)
from candlebre.games.kings_gambit.rules import FROM_HAND, KingsGambit, Move, Position

RatedMove = tuple[int, int, int, int]
"""A rating, and then the three parts of a move."""


_HUNTED = 3
"""An outnumbered force of this size or less must be chased down."""
_CHASE = 5
_CORNERING = 5
_FORT_KIND = KINDS.index(FORT)
_FEWEST_ASSIMILATED = 16
"""Under Assimilation cards stay on the board, so its network has met only full armies."""


class KingsGambitStrategy(Weighted[Position, Move]):
    game: KingsGambit

    visit_cost = 26
    listing_cost = 110
    proof_cost = 4
    width = 7
    futility_margin = 90
    horizon = 3

    weights_file = Path(__file__).with_name("weights.json")

    def __init__(self, game: KingsGambit) -> None:
        super().__init__(game)
        self.army, self.maps = game.army, maps_for(game.army, game.all_fights)
        if game.assimilation:  # Chains take longer to play out.
            self.visit_cost = 34

    def learned(self, position: Position) -> "KingsGambitStrategy":
        start = self.game.start
        cards = sum(self.tally(start)) + sum(map(len, start.hands))
        if self.army != STANDARD_ARMY:
            return self
        # Among barriers, Assimilation's network plays worse than the tuned weights.
        if self.game.assimilation and (self.game.fortress or cards < _FEWEST_ASSIMILATED):
            return self
        return LearnedStrategy(self.game)

    def stage(self, position: Position) -> int:
        return 1 if self.game.assimilation else 0

    def features(self, position: Position) -> tuple[int, ...]:
        cells, turn, _, _ = position
        us, them = self.maps.forces(cells, turn)
        empty = empty_map(cells)
        our_edges, their_edges = us.edges & empty, them.edges & empty
        threatened = highest = 0
        if danger := our_edges & them.strikes:
            for cell in us.cells:
                if self.maps.shown[cell][cells[cell] >> 1] & danger:
                    threatened += 1
                    highest = max(highest, self.maps.top[cells[cell]])
        ours = len(us.cells) - us.shape[_FORT_KIND]
        theirs = len(them.cells) - them.shape[_FORT_KIND]
        return (
            *map(sub, us.shape, them.shape),
            int(16 * (ours - theirs) / (ours + theirs or 1)),
            1,
            their_edges & us.strikes > 0,
            threatened > 0,
            threatened > 1,
            highest,
            (their_edges & us.later_strikes).bit_count(),
            (our_edges & them.later_strikes).bit_count(),
            (us.strikes & empty).bit_count() >> 3,
            (them.strikes & empty).bit_count() >> 3,
        )

    def evaluate(self, position: Position) -> int:
        cells, turn, hands, _ = position
        if hands:
            return self._formation(position, turn) - self._formation(position, 1 - turn)
        owners = cells.translate(SIDE_OF)
        ours, theirs = owners.count(turn), owners.count(1 - turn)
        score = self.weigh(position)
        if theirs <= _HUNTED and score > 0 and ours >= theirs:
            return max(score + self._hunt(cells, turn), score // 2)
        if ours <= _HUNTED and score < 0 and theirs >= ours:
            return min(score - self._hunt(cells, 1 - turn), score // 2)
        return score

    def _hunt(self, cells: bytes, side: int) -> int:
        """A bonus for closing in on the last cards and leaving them little room."""
        hunters, prey = self.maps.forces(cells, side)
        gaps = sorted(
            min(DISTANCE[cell][other] for other in prey.cells)
            for cell in hunters.cells
            if cells[cell] < self.army.first_fort
        )[:3]
        empty = empty_map(cells)
        room = sum((AROUND[cell] & empty).bit_count() for cell in prey.cells) >> 3
        slack = sum(max(gap - 2, 0) for gap in gaps)
        return _CHASE * (12 - slack) + _CORNERING * (8 * _HUNTED - room)

    def _formation(self, position: Position, side: int) -> int:
        """While placing: keep together, cover weak edges, and face cards that can be beaten."""
        cells, top = position.cells, self.maps.top
        us, them = self.maps.forces(cells, side)
        weights = self.weights[self.stage(position)][len(KINDS) :]
        score: int = sum(map(mul, weights, us.shape[len(KINDS) :]))
        for cell in us.cells:
            piece = cells[cell]
            for digit, to in EDGES[cell]:
                if not cells[to]:
                    score += self.army.numbers[piece][digit] * (3 if abs(to - cell) > 1 else 1) - 8
            facing = [top[cells[other]] for other in them.cells if DISTANCE[cell][other] <= 3]
            score += 2 * max(top[piece] - max(facing, default=top[piece]), 0)
        return score

    def captures(self, position: Position) -> list[Move]:
        cells, turn, hands, _ = position
        if hands:
            return []
        maps = self.maps
        us, them = maps.forces(cells, turn)
        hits = us.strikes & them.edges & empty_map(cells)
        rated = []
        if self.game.turn_in_place:
            rated = _turning_captures(self.army, maps, cells, us, them)
        while hits:
            to = hits.bit_length() - 1 >> 3
            here, facing = hits & CELL[to], FACING[to](cells)
            for cell in STEPS[to]:
                piece = cells[cell]
                if piece > BARRIER and piece & 1 == turn and maps.strikes[cell][piece] & here:
                    gain, turned, _ = maps.arrival(piece, facing)
                    if gain > -maps.top[piece]:
                        if maps.shown[to][turned >> 1] & them.strikes:
                            gain -= maps.top[piece]  # It can be attacked where it lands.
                        rated.append((gain, cell, to, turned))
            hits ^= here
        rated.sort(reverse=True)
        return [(cell, to, turned) for _, cell, to, turned in rated]

    def candidates(self, position: Position) -> list[Move]:
        """The captures, then each step with the card turned its safest way."""
        cells, turn, hands, _ = position
        if hands:
            return self.game.moves(position)
        us, them = self.maps.forces(cells, turn)
        empty = empty_map(cells)
        targets, contact = them.edges & empty, them.contact.to_bytes(len(cells), "little")
        danger = us.edges & empty & them.strikes
        maps, arrival, rated = self.maps, self.maps.arrival, []
        for cell in us.cells:
            piece = cells[cell]
            rotations = self.army.rotations[piece]
            vacant = empty | CELL[cell]
            now, soon = them.strikes & vacant, them.later_strikes & vacant
            start = 12 + maps.top[piece] if maps.shown[cell][piece >> 1] & danger else 0
            nearest = DISTANCE[min(them.cells, key=DISTANCE[cell].__getitem__)]
            start += nearest[cell]
            for to in STEPS[cell]:
                if cells[to]:
                    continue
                best, choice, shown = -99, 0, maps.shown[to]
                # Beside an enemy only ties are listed here: wins are among the captures.
                quiet = arrival(piece, FACING[to](cells))[2] if contact[to] else rotations
                for turned in quiet:
                    edges = shown[turned >> 1]
                    safety = -20 if edges & now else -(edges & soon).bit_count()
                    if safety > best:
                        best, choice = safety, turned
                        if not safety:
                            break
                if choice:
                    rating = start + best - nearest[to]
                    if hits := maps.strikes[to][piece] & targets:
                        rating += 3 + 2 * hits.bit_count()
                    if danger & CELL[to]:
                        rating += 10
                    rated.append((rating, cell, to, choice))
        if self.game.turn_in_place:
            rated += _turning_defences(self.army, maps, cells, us, them)
        rated.sort(reverse=True)
        moves = self.captures(position) + [(cell, to, turned) for _, cell, to, turned in rated]
        return moves or self.game.moves(position)

    def winning_tries(self, position: Position, moves: int) -> Sequence[Move]:
        """The last move must touch every enemy that has room to move, unless a variant helps."""
        cells, turn, hands, _ = position
        if moves > 1 or hands or self.game.assimilation or self.game.fortress:
            return self.proof_moves(position)
        empty, targets = empty_map(cells), -1
        for cell in self.maps.forces(cells, turn)[1].cells:
            if (AROUND[cell] & empty).bit_count() > CELL[cell].bit_count():
                targets &= BESIDE[cell]
        if targets < 0 or self.game.turn_in_place:
            return [move for move in self.game.moves(position) if CELL[move[1]] & targets]
        arrivals, targets = [], targets & empty
        while targets:
            to = targets.bit_length() - 1 >> 3
            targets ^= CELL[to]
            arrivals += [
                (cell, to, turned)
                for cell in STEPS[to]
                if SIDE_OF[cells[cell]] == turn
                for turned in self.army.rotations[cells[cell]]
            ]
        return arrivals

    def likely_wins(self, position: Position, moves: int) -> Sequence[Move]:
        if self.game.assimilation or self.game.fortress:
            return self.candidates(position) if moves > 1 else self.captures(position)
        # A side is seldom forced to lose two cards at once, and almost never twice.
        is_in_reach = moves == 1 or self.tally(position)[1 - position.turn] <= moves + 1
        return self.winning_tries(position, moves) if is_in_reach else ()

    def shortlist(self, position: Position, meter: Meter) -> Work[Shortlist]:
        return endgame.shortlist(self.game, position, meter)

    def preparing(self, position: Position) -> bool:
        return bool(position.hands)

    def null_move(self, position: Position) -> Position | None:
        return None if position.hands else Position(position.cells, 1 - position.turn)

    def pressure(self, position: Position, side: int) -> int:
        cells = position.cells
        us, them = self.maps.forces(cells, side)
        return -sum(
            max(min((DISTANCE[cell][other] for other in them.cells), default=0), 2)
            for cell in us.cells
            if cells[cell] < self.army.first_fort
        )

    def tally(self, position: Position) -> tuple[int, int]:
        owners = position.cells.translate(SIDE_OF)
        return owners.count(0), owners.count(1)

    def purpose(self, position: Position, move: Move) -> Reason:
        source, to, piece = move
        cells, side = self.game.apply(position, move).cells, position.turn
        joined = any(SIDE_OF[cells[other]] == side for _, other in EDGES[to])
        if source == FROM_HAND:
            has_front_edge = any(digit == 0 for digit, _ in EDGES[to])
            if has_front_edge and self.army.numbers[piece][0] == self.maps.top[piece] > 1:
                return Reason("faces-enemy", numbers=(self.maps.top[piece],))
            if joined:
                return Reason("joins-friend")
            return Reason("starts-group")
        _, them = self.maps.forces(cells, side)
        exposed = self.maps.shown[to][piece >> 1] & them.strikes & empty_map(cells)
        if exposed or cells[to] != piece:
            return super().purpose(position, move)
        if joined and source != to:
            return Reason("joins-friend")
        if self.pressure(Position(cells, side), side) > self.pressure(position, side):
            return Reason("advances-safely")
        return Reason("stays-safe")


class LearnedStrategy(KingsGambitStrategy):
    # The network is worth more than a level, so it is brought in by steps.
    eased = ({6: (2, 60), 7: (4, 22)},) * 2
    pulls: Mapping[int, int] = {6: 35, 7: 22, 8: 20}

    def __init__(self, game: KingsGambit) -> None:
        super().__init__(game)
        self.evaluator = Evaluator(game)

    def evaluate(self, position: Position) -> int:
        return self.evaluator.weigh(position)


def _turning_captures(
    army: Army, maps: Maps, cells: bytes, us: Force, them: Force
) -> list[RatedMove]:
    """The turns in place that beat a touching enemy, by showing it another number."""
    rated = []
    for cell in us.cells:
        if them.contact & CELL[cell]:
            piece, facing = cells[cell], FACING[cell](cells)
            for turned in army.rotations[piece]:
                gain = maps.gain(turned, facing)
                if turned != piece and gain and gain > -maps.top[piece]:
                    rated.append((gain, cell, cell, turned))
    return rated


def _turning_defences(
    army: Army, maps: Maps, cells: bytes, us: Force, them: Force
) -> list[RatedMove]:
    """The turns in place that start no fight, and take a card out of danger."""
    danger, rated = them.strikes & empty_map(cells), []
    for cell in us.cells:
        piece, shown = cells[cell], maps.shown[cell]
        if shown[piece >> 1] & danger:
            for turned in army.rotations[piece]:
                if not shown[turned >> 1] & danger and not maps.gain(turned, FACING[cell](cells)):
                    rated.append((12 + maps.top[piece], cell, cell, turned))
    return rated


STRATEGY: Callable[[Any], AnyStrategy] = KingsGambitStrategy
