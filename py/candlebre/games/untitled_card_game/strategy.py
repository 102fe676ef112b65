"""The computer's knowledge of Untitled Card Game."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from candlebre.ai.findings import Reason
from candlebre.ai.strategy import POINT, WIN, AnyStrategy, Solver, Weighted
from candlebre.ai.work import Meter, Work
from candlebre.games.untitled_card_game.deck import STANDARD_DECK
from candlebre.games.untitled_card_game.evaluator import Evaluator
from candlebre.games.untitled_card_game.hands import (
    CLAIM_RATING,
    EXPOSURES,
    MARK_EMPTY,
    OPEN,
    hands_for,
    placing_for,
)
from candlebre.games.untitled_card_game.rules import (
    EMPTY,
    PICK,
    Move,
    Position,
    UntitledCardGame,
    neighbours,
)
from candlebre.games.untitled_card_game.solver import HIGHEST_NUMBER, MOST_CARDS, LastCells

STAGE_LIMITS = (4, 8, 14, 36)
_STAGE_OF = tuple(
    2 * next(n for n, limit in enumerate(STAGE_LIMITS) if empty <= limit) + empty % 2
    for empty in range(STAGE_LIMITS[-1] + 1)
)


class UntitledCardGameStrategy(Weighted[Position, Move]):
    game: UntitledCardGame

    proof_cost = 9
    width = 20
    horizon = 8
    futility_margin = WIN  # Every move changes the score.
    # Good players draw so often that the usual steps would hardly show.
    eased = ({3: (1, 360), 4: (1, 50), 5: (2, 320), 6: (2, 90), 7: (4, 60)},) * 2
    # Level 3 is already noisy here.
    rashness = ({3: 20},) * 2
    # Scores differ more from move to move here, and the eased levels are noisier.
    pulls: Mapping[int, int] = {3: 140, 4: 92, 5: 60, 6: 65, 7: 50, 8: 55}

    weights_file = Path(__file__).with_name("weights.json")

    def __init__(self, game: UntitledCardGame) -> None:
        super().__init__(game)
        self.placing, self.hands = placing_for(game.deck), hands_for(game.deck)
        self.visit_cost = 5 + 4 * game.size

    def learned(self, position: Position) -> "UntitledCardGameStrategy":
        is_standard = self.game.deck == STANDARD_DECK and not self.game.chain
        return LearnedStrategy(self.game) if is_standard else self

    def stage(self, position: Position) -> int:
        return _STAGE_OF[position.owners.count(EMPTY)]

    def features(self, position: Position) -> list[int]:
        faces, owners, hands, turn, _ = position
        frontier, lone = _layout(self.game.size, owners.translate(MARK_EMPTY))
        our_top, their_top, in_hand = self.hands.compare(hands[turn], hands[1 - turn])
        counts = [0] * (2 * EXPOSURES)
        lead = owners.count(turn) - owners.count(1 - turn) + self.game.head_start * (2 * turn - 1)
        # Bit sets of the empty cells from which one, or two, of a side's cards can be beaten.
        we_claim = we_claim_two = they_claim = they_claim_two = 0
        exposure_of = self.placing.exposure
        for cell, open_edges, targets in frontier:
            if owners[cell] == turn:
                exposure, weak = exposure_of(faces[cell], open_edges, their_top)
                if weak:
                    counts[exposure] += 1
                    lead -= 1
                    they_claim_two |= they_claim & targets[weak]
                    they_claim |= targets[weak]
            else:
                exposure, weak = exposure_of(faces[cell], open_edges, our_top)
                if weak:
                    counts[EXPOSURES + exposure] += 1
                    lead += 1
                    we_claim_two |= we_claim & targets[weak]
                    we_claim |= targets[weak]
        counts += (
            lead,
            1 if owners.count(EMPTY) % 2 else -1,
            we_claim > 0,
            we_claim_two and self._claims_two(position, we_claim_two, turn),
            they_claim_two and self._claims_two(position, they_claim_two, 1 - turn),
            we_claim.bit_count(),
            they_claim.bit_count(),
            lone % 2,
            *in_hand,
        )
        return counts

    def open_cards(self, position: Position) -> list[int]:
        """The cells of the cards that the other hand can beat."""
        faces, owners, hands, _, _ = position
        frontier, _ = _layout(self.game.size, owners.translate(MARK_EMPTY))
        tops = [self.hands.highest(hand) for hand in hands]
        return [
            cell
            for cell, edges, _ in frontier
            if self.placing.exposure(faces[cell], edges, tops[1 - owners[cell]])[1]
        ]

    def _claims_two(self, position: Position, cells: int, side: int) -> bool:
        while cells:
            cell = cells.bit_length() - 1
            around = self.placing.surroundings(position, self.game.neighbours[cell], side)
            if self.placing.most_claims(position.hands[side], around) > 1:
                return True
            cells ^= 1 << cell
        return False

    def evaluate(self, position: Position) -> int:
        if position.pool:
            score = self._after_picking(position)
            return -score if position.turn else score
        score_at_end = self.exact_ending(position)
        return self.weigh(position) if score_at_end is None else score_at_end

    def _after_picking(self, position: Position) -> int:
        """Red's score, if each side picks the best card left. A card in hand counts for more."""
        worth = self.hands.pick_worth
        red, blue = ([worth[card] for card in hand] for hand in position.hands)
        pool = sorted(worth[card] for card in position.pool)
        for pick in range(len(red) + len(blue), len(position.owners)):
            picker = blue if pick % 2 else red
            picker.append(pool.pop() // 2)
        return self._bare_grid_score + sum(red) - sum(blue)

    @cached_property
    def _bare_grid_score(self) -> int:
        return self.weigh(self.game.start)

    def ending(self, position: Position) -> int | None:
        return None if EMPTY in position.owners else worth_of_lead(self._lead(position))

    def _lead(self, position: Position) -> int:
        lead = position.owners.count(0) - position.owners.count(1) - self.game.head_start
        return -lead if position.turn else lead

    def exact_ending(self, position: Position) -> int | None:
        _, owners, hands, turn, _ = position
        empty = owners.count(EMPTY)
        if not 0 < empty <= 2:
            return None
        placing = self.placing
        first, last, beside = owners.find(EMPTY), owners.rfind(EMPTY), self.game.neighbours
        if empty == 1:
            around = placing.surroundings(position, beside[first], turn)
            claims = placing.most_claims(hands[turn], around)
            return worth_of_lead(self._lead(position) + 1 + 2 * claims)
        best = -len(owners)
        for cell, other in ((first, last), (last, first)):
            around = placing.surroundings(position, beside[cell], turn)
            for card in hands[turn]:
                for _, face, claims in placing.useful_rotations(card, around):
                    if claims > best:
                        after = self.game.apply(position, (cell, face))
                        reply = placing.surroundings(after, beside[other], 1 - turn)
                        best = max(best, claims - placing.most_claims(hands[1 - turn], reply))
        return worth_of_lead(self._lead(position) + 2 * best)

    def solver(self, position: Position, meter: Meter) -> Solver[Move] | None:
        if sum(map(len, position.hands)) > MOST_CARDS or self.placing.highest > HIGHEST_NUMBER:
            return None
        last_cells = LastCells(self.game, position, meter)
        unclaimed = self._lead(position) + position.owners.count(EMPTY) % 2

        def bound(move: Move, target: int) -> Work[int]:
            claims = count(-len(position.owners))
            needed = next(n for n in claims if worth_of_lead(unclaimed + 2 * n) >= target)
            sure = yield from last_cells.gains(move, needed)
            return worth_of_lead(unclaimed + 2 * (needed if sure else needed - 1))

        return bound

    def proof_moves(self, position: Position) -> list[Move]:
        if position.pool:
            return self.game.moves(position)
        return self._ranked(position, None)

    def candidates(self, position: Position) -> list[Move]:
        if position.pool:
            return self.game.moves(position)
        return self._ranked(position, 3)

    def _ranked(self, position: Position, each_cell: int | None) -> list[Move]:
        _, owners, hands, turn, _ = position
        rated = []
        cell = owners.find(EMPTY)
        while cell >= 0:
            around = self.placing.surroundings(position, self.game.neighbours[cell], turn)
            for rating, face, _ in self.placing.hand_rotations(hands[turn], around)[:each_cell]:
                rated.append((rating, cell, face))
            cell = owners.find(EMPTY, cell + 1)
        rated.sort(reverse=True)
        return [(cell, face) for _, cell, face in rated]

    def root_moves(self, position: Position) -> list[Move]:
        """On a big grid, only the likeliest cards for each cell."""
        empty = position.owners.count(EMPTY)
        if position.pool or empty <= 12:
            return self.proof_moves(position)
        return self._ranked(position, 160 // empty)

    def preparing(self, position: Position) -> bool:
        return bool(position.pool)

    def moves_left(self, position: Position) -> int:
        return position.owners.count(EMPTY)

    def null_move(self, position: Position) -> Position | None:
        other = 1 - position.turn
        return position._replace(turn=other) if position.hands[other] else None

    def tally(self, position: Position) -> tuple[int, int]:
        return self.game.score(position)

    def purpose(self, position: Position, move: Move) -> Reason:
        cell, face = move
        if cell == PICK:
            corner = self.placing.corner[face]
            if corner >= 5:
                return Reason("strong-corner", numbers=(corner,))
            top = self.placing.top[face]
            return Reason("high-number", numbers=(top,)) if top else super().purpose(position, move)
        around = self.placing.surroundings(position, self.game.neighbours[cell], position.turn)
        numbers = self.game.deck.numbers[face]
        shown = tuple(n for n, side in zip(numbers, around, strict=True) if side == OPEN)
        if not shown:
            return Reason("no-open-edge")
        if not self.game.hidden and min(shown) >= self.hands.highest(
            position.hands[1 - position.turn]
        ):
            return Reason("unbeatable", numbers=shown)
        left = self.game.apply(position, move).hands[position.turn]
        if len(shown) > 1 and max(shown) < self.hands.highest(left):
            return Reason("can-reclaim", numbers=shown)
        return Reason("open-edges", numbers=shown)


class LearnedStrategy(UntitledCardGameStrategy):
    eased = ({6: (2, 140), 7: (4, 60)},) * 2

    def __init__(self, game: UntitledCardGame) -> None:
        super().__init__(game)
        self.evaluator = Evaluator(game)

    def weigh(self, position: Position) -> int:
        return super().weigh(position) if position.pool else self.evaluator.weigh(position)

    def root_moves(self, position: Position) -> list[Move]:
        """A bare grid looks the same from every side, so one quarter of the first moves will do."""
        moves, size = super().root_moves(position), self.game.size
        if position.pool or position.owners.count(EMPTY) < size * size:
            return moves
        return [move for move in moves if _is_in_first_quarter(move, size)]


def _is_in_first_quarter(move: Move, size: int) -> bool:
    cell, face = move
    if 2 * cell + 1 == size * size:
        return STANDARD_DECK.faces[face] in STANDARD_DECK.cards
    return cell % size < (size + 1) // 2 and cell // size < size // 2


def worth_of_lead(lead: int) -> int:
    """The `ending` for a final lead in points."""
    if lead == 0:
        return 0
    return POINT * lead + (WIN if lead > 0 else -WIN)


@lru_cache(maxsize=4096)
def _layout(size: int, empty: bytes) -> tuple[list[tuple[int, int, tuple[int, ...]]], int]:
    """Each card with an open edge, as (cell, edges, `_targets`), and the count of lone cells."""
    frontier, lone, targets = [], 0, _targets(size)
    for cell, beside in enumerate(neighbours(size)):
        edges = 0
        for other, edge, _ in beside:
            edges |= empty[other] << edge
        if empty[cell] and not edges:
            lone += 1
        elif edges and not empty[cell]:
            frontier.append((cell, edges, targets[cell]))
    return frontier, lone


@cache
def _targets(size: int) -> list[tuple[int, ...]]:
    """For each cell and each set of its edges, the set of cells across them."""
    return [
        tuple(sum(1 << to for to, edge, _ in beside if edges >> edge & 1) for edges in range(16))
        for beside in neighbours(size)
    ]


class ChainStrategy(UntitledCardGameStrategy):
    """For the house rule `chain`, under which a card with no open edge is no longer safe.

    Every number still counts, so no rotation is provably as good as another, and the shortcuts of
    `Placing` and `LastCells` are only guesses.
    """

    listing_cost = 150
    proof_cost = 30
    horizon = 5

    weights_file = Path(__file__).with_name("weights-chain.json")

    def __init__(self, game: UntitledCardGame) -> None:
        super().__init__(game)
        self.visit_cost *= 2

    def features(self, position: Position) -> list[int]:
        open_cards, longest = self.open_cards(position), [0, 0]
        reached: list[set[int]] = [set(), set()]
        for cell in open_cards:
            owners, side = bytearray(position.owners), position.owners[cell]
            owners[cell] = 1 - side
            chain = self.game.spread(position.faces, owners, cell)
            longest[side] = max(longest[side], len(chain))
            reached[side].update(lost for _, lost, _ in chain if lost not in open_cards)
        us, them = position.turn, 1 - position.turn
        chains = longest[us], longest[them], len(reached[us]), len(reached[them])
        return [*super().features(position), *chains]

    def exact_ending(self, position: Position) -> int | None:
        empty = position.owners.count(EMPTY)
        if not 0 < empty <= 2:
            return None
        return worth_of_lead(self._lead(position) + empty % 2 + 2 * self._best_gain(position))

    def _best_gain(self, position: Position) -> int:
        """The mover's claims less the other side's, with perfect play to the end."""
        other, gains = 1 - position.turn, []
        for move in self.game.moves(position):
            after = self.game.apply(position, move)
            claims = position.owners.count(other) - after.owners.count(other)
            gains.append(claims - self._best_gain(after) if EMPTY in after.owners else claims)
        return max(gains)

    def solver(self, position: Position, meter: Meter) -> None:
        return None

    def _ranked(self, position: Position, each_cell: int | None) -> list[Move]:
        """The best few moves for each cell by their whole chains or, with no limit, every move."""
        game, (_, owners, hands, turn, _) = self.game, position
        enemies, rated = owners.count(1 - turn), []
        for cell in (cell for cell, owner in enumerate(owners) if owner == EMPTY):
            around = self.placing.surroundings(position, game.neighbours[cell], turn)
            likely, here = self.placing.hand_rotations(hands[turn], around), []
            for rating, face, claims in likely[: 3 * each_cell] if each_cell else likely:
                if claims:
                    left = game.apply(position, (cell, face)).owners.count(1 - turn)
                    rating += CLAIM_RATING * (enemies - left - claims)
                here.append((rating, cell, face))
            rated += sorted(here, reverse=True)[:each_cell]
        moves = [(cell, face) for _, cell, face in sorted(rated, reverse=True)]
        return moves if each_cell else list(dict.fromkeys((*moves, *game.moves(position))))

    def purpose(self, position: Position, move: Move) -> Reason:
        reason = super().purpose(position, move)
        # A chain can take a card that no single card could beat.
        return Reason("best") if reason.kind in ("no-open-edge", "unbeatable") else reason


def _strategy_for(game: UntitledCardGame) -> UntitledCardGameStrategy:
    return ChainStrategy(game) if game.chain else UntitledCardGameStrategy(game)


STRATEGY: Callable[[Any], AnyStrategy] = _strategy_for
