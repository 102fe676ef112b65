"""How the computer plays Untitled Card Game."""

from functools import cache, cached_property, lru_cache
from itertools import count
from pathlib import Path
from typing import ClassVar

from candlebre.ai.coach.reasons import Reason
from candlebre.ai.strategy import POINT, WIN, Solver
from candlebre.ai.weighted import Weighted, Weights
from candlebre.ai.work import Meter, Work
from candlebre.games.untitled_card_game.deck import DECK, NUMBERS
from candlebre.games.untitled_card_game.rules import (
    EMPTY,
    PICK,
    Move,
    Position,
    UntitledCardGame,
    neighbours,
)
from candlebre.games.untitled_card_game.strategy.hands import (
    HAND_GUESSES,
    PICK_WORTH,
    compare,
    highest,
)
from candlebre.games.untitled_card_game.strategy.placing import (
    CORNER,
    OPEN,
    TOP,
    most_claims,
    surroundings,
    useful_lies,
)
from candlebre.games.untitled_card_game.strategy.solver import MOST_CARDS, LastCells

_MARK_EMPTY = bytes(code == EMPTY for code in range(256))
_STAGE_LIMITS = (4, 8, 14, 36)
_STAGE_OF = tuple(
    2 * next(n for n, limit in enumerate(_STAGE_LIMITS) if empty <= limit) + empty % 2
    for empty in range(_STAGE_LIMITS[-1] + 1)
)
_EXPOSURES = {
    "one open edge, low": 35,
    "one open edge, high": 65,
    "two open edges, one weak": 35,
    "two open edges, both weak": 20,
    "more open edges, one weak": 30,
    "more open edges, more weak": 15,
}
"""The ways in which a card can be open to an enemy card, each with a first guess at its worth."""
_SAFE = len(_EXPOSURES)


class UntitledCardGameStrategy(Weighted[Position, Move]):
    game: UntitledCardGame

    proof_cost = 9
    width = 20
    swing = WIN  # Every move changes the score.
    # Good players draw so often that the usual steps would hardly show.
    eased = ({3: (1, 360), 4: (1, 50), 5: (2, 320), 6: (2, 90), 7: (4, 60)},) * 2

    weights_file = Path(__file__).parent.with_name("weights.json")
    stages = tuple(
        f"up to {limit} empty, {last} last" for limit in _STAGE_LIMITS for last in ("they", "we")
    )
    guesses: ClassVar = {
        **{f"ours: {name}": worth for name, worth in _EXPOSURES.items()},
        **{f"theirs: {name}": -worth for name, worth in _EXPOSURES.items()},
        "lead in safe cards": 105,
        "laying the last card": 110,
        "we can claim one": 25,
        "we can claim two": 30,
        "they can claim two": -8,
        "cells where we can claim": 5,
        "cells where they can claim": -5,
        "an odd number of lone cells": 10,
        **{f"lead in hand: {name}": worth for name, worth in HAND_GUESSES.items()},
    }

    def __init__(self, game: UntitledCardGame, weights: Weights | None = None) -> None:
        super().__init__(game, weights)
        self.visit_cost = 5 + 4 * game.size

    def stage(self, position: Position) -> int:
        return _STAGE_OF[position.faces.count(EMPTY)]

    def features(self, position: Position) -> list[int]:
        faces, owners, hands, turn, _ = position
        frontier, lone = _layout(self.game.size, faces.translate(_MARK_EMPTY))
        our_top, their_top, in_hand = compare(hands[turn], hands[1 - turn])
        counts = [0] * (2 * _SAFE)
        lead = owners.count(turn) - owners.count(1 - turn) + self.game.bonus * (2 * turn - 1)
        # Bit sets of the empty cells from which one, or two, of a side's cards can be beaten.
        we_claim = we_claim_two = they_claim = they_claim_two = 0
        for cell, open_edges, targets in frontier:
            if owners[cell] == turn:
                exposure, weak = _exposure(faces[cell], open_edges, their_top)
                if weak:
                    counts[exposure] += 1
                    lead -= 1
                    they_claim_two |= they_claim & targets[weak]
                    they_claim |= targets[weak]
            else:
                exposure, weak = _exposure(faces[cell], open_edges, our_top)
                if weak:
                    counts[_SAFE + exposure] += 1
                    lead += 1
                    we_claim_two |= we_claim & targets[weak]
                    we_claim |= targets[weak]
        counts += (
            lead,
            1 if faces.count(EMPTY) % 2 else -1,
            we_claim > 0,
            we_claim_two and self._claims_two(position, we_claim_two, turn),
            they_claim_two and self._claims_two(position, they_claim_two, 1 - turn),
            we_claim.bit_count(),
            they_claim.bit_count(),
            lone % 2,
            *in_hand,
        )
        return counts

    def _claims_two(self, position: Position, cells: int, side: int) -> bool:
        while cells:
            cell = cells.bit_length() - 1
            around = surroundings(position, self.game.neighbours[cell], side)
            if most_claims(position.hands[side], around) > 1:
                return True
            cells ^= 1 << cell
        return False

    def evaluate(self, position: Position) -> int:
        if position.pool:
            score = self._after_picking(position)
            return -score if position.turn else score
        score_at_end = self.foregone(position)
        return self.weigh(position) if score_at_end is None else score_at_end

    def _after_picking(self, position: Position) -> int:
        """Red's score, if each side picks the best card left. A card in hand counts for more."""
        red, blue = ([PICK_WORTH[card] for card in hand] for hand in position.hands)
        pool = sorted(PICK_WORTH[card] for card in position.pool)
        for pick in range(len(red) + len(blue), len(position.faces)):
            (blue if pick % 2 else red).append(pool.pop() // 2)
        return self._bare_grid_score + sum(red) - sum(blue)

    @cached_property
    def _bare_grid_score(self) -> int:
        return self.weigh(self.game.start)

    def ending(self, position: Position) -> int | None:
        return None if EMPTY in position.faces else _result(self._lead(position))

    def _lead(self, position: Position) -> int:
        lead = position.owners.count(0) - position.owners.count(1) - self.game.bonus
        return -lead if position.turn else lead

    def foregone(self, position: Position) -> int | None:
        faces, _, hands, turn, _ = position
        empty = faces.count(EMPTY)
        if not 0 < empty <= 2:
            return None
        first, last, beside = faces.find(EMPTY), faces.rfind(EMPTY), self.game.neighbours
        if empty == 1:
            claims = most_claims(hands[turn], surroundings(position, beside[first], turn))
            return _result(self._lead(position) + 1 + 2 * claims)
        best = -len(faces)
        for cell, other in ((first, last), (last, first)):
            around = surroundings(position, beside[cell], turn)
            for card in hands[turn]:
                for _, face, claims in useful_lies(card, around):
                    if claims > best:
                        after = self.game.apply(position, (cell, face))
                        reply = surroundings(after, beside[other], 1 - turn)
                        best = max(best, claims - most_claims(hands[1 - turn], reply))
        return _result(self._lead(position) + 2 * best)

    def solver(self, position: Position, meter: Meter) -> Solver[Move] | None:
        if sum(map(len, position.hands)) > MOST_CARDS:
            return None
        last_cells = LastCells(self.game, position, meter)
        unclaimed = self._lead(position) + position.faces.count(EMPTY) % 2

        def bound(move: Move, target: int) -> Work[int]:
            claims = count(-len(position.faces))
            needed = next(n for n in claims if _result(unclaimed + 2 * n) >= target)
            sure = yield from last_cells.gains(move, needed)
            return _result(unclaimed + 2 * (needed if sure else needed - 1))

        return bound

    def sufficient(self, position: Position) -> list[Move]:
        if position.pool:
            return self.game.moves(position)
        return self._ranked(position, None)

    def candidates(self, position: Position) -> list[Move]:
        if position.pool:
            return self.game.moves(position)
        return self._ranked(position, 3)

    def _ranked(self, position: Position, each_cell: int | None) -> list[Move]:
        faces, _, hands, turn, _ = position
        rated = []
        cell = faces.find(EMPTY)
        while cell >= 0:
            around = surroundings(position, self.game.neighbours[cell], turn)
            for rating, face, _ in _hand_lies(hands[turn], around)[:each_cell]:
                rated.append((rating, cell, face))
            cell = faces.find(EMPTY, cell + 1)
        rated.sort(reverse=True)
        return [(cell, face) for _, cell, face in rated]

    def choices(self, position: Position) -> list[Move]:
        """On a big grid, only the likeliest cards for each cell."""
        empty = position.faces.count(EMPTY)
        if position.pool or empty <= 12:
            return self.sufficient(position)
        return self._ranked(position, 160 // empty)

    def preparing(self, position: Position) -> bool:
        return bool(position.pool)

    def moves_left(self, position: Position) -> int:
        return position.faces.count(EMPTY)

    def passed(self, position: Position) -> Position | None:
        other = 1 - position.turn
        return position._replace(turn=other) if position.hands[other] else None

    def tally(self, position: Position) -> tuple[int, int]:
        return self.game.score(position)

    def purpose(self, position: Position, move: Move) -> Reason:
        cell, face = move
        if cell == PICK:
            if CORNER[face] >= 5:
                return Reason("strong-corner", card=DECK[face], numbers=(CORNER[face],))
            return Reason("high-number", card=DECK[face], numbers=(TOP[face],))
        around = surroundings(position, self.game.neighbours[cell], position.turn)
        shown = tuple(n for n, side in zip(NUMBERS[face], around, strict=True) if side == OPEN)
        if not shown:
            return Reason("no-open-edge")
        if not self.game.hidden and min(shown) >= highest(position.hands[1 - position.turn]):
            return Reason("unbeatable", numbers=shown)
        left = self.game.apply(position, move).hands[position.turn]
        if len(shown) > 1 and max(shown) < highest(left):
            return Reason("can-reclaim", numbers=shown)
        return Reason("open-edges", numbers=shown)


def _result(lead: int) -> int:
    return lead and POINT * lead + (WIN if lead > 0 else -WIN)


@lru_cache(maxsize=2048)
def _hand_lies(hand: tuple[int, ...], around: tuple[int, ...]) -> list[tuple[int, int, int]]:
    return sorted((lie for card in hand for lie in useful_lies(card, around)), reverse=True)


@cache
def _exposure(face: int, open_edges: int, enemy_top: int) -> tuple[int, int]:
    """An index into `_EXPOSURES`, and the open edges that the enemy can beat, as a bit set."""
    edges = [edge for edge in range(4) if open_edges >> edge & 1]
    weak = [edge for edge in edges if NUMBERS[face][edge] < enemy_top]
    worse = NUMBERS[face][edges[0]] > 4 if len(edges) == 1 else len(weak) > 1
    return 2 * (min(len(edges), 3) - 1) + worse, sum(1 << edge for edge in weak)


@lru_cache(maxsize=4096)
def _layout(size: int, empty: bytes) -> tuple[list[tuple[int, int, tuple[int, ...]]], int]:
    """Each card with an open edge, as (cell, edges, `_targets`), and the count of lone cells."""
    frontier, lone, targets = [], 0, _targets(size)
    for cell, beside in enumerate(neighbours(size)):
        edges = 0
        for other, edge, _ in beside:
            edges |= empty[other] << edge
        if empty[cell]:
            lone += not edges
        elif edges:
            frontier.append((cell, edges, targets[cell]))
    return frontier, lone


@cache
def _targets(size: int) -> list[tuple[int, ...]]:
    """For each cell and each set of its edges, the set of cells across them."""
    return [
        tuple(sum(1 << to for to, edge, _ in beside if edges >> edge & 1) for edges in range(16))
        for beside in neighbours(size)
    ]
