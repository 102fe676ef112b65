"""How the computer plays under the house rule `chain`.

A card with no open edge is no longer safe, and every number on it still counts. So no rotation is
provably as good as another, and the shortcuts of `placing` and `solver` are only guesses.
"""

from pathlib import Path
from typing import Any, ClassVar

from candlebre.ai.reasons import Reason
from candlebre.ai.weighted import Weights
from candlebre.ai.work import Meter
from candlebre.games.untitled_card_game.rules import EMPTY, Move, Position, UntitledCardGame
from candlebre.games.untitled_card_game.strategy.placing import CLAIM_RATING
from candlebre.games.untitled_card_game.strategy.strategy import (
    UntitledCardGameStrategy,
    worth_of_lead,
)


class ChainStrategy(UntitledCardGameStrategy):
    listing_cost = 150
    proof_cost = 30

    weights_file = Path(__file__).parent.with_name("weights-chain.json")
    guesses: ClassVar = {
        **UntitledCardGameStrategy.guesses,
        "our longest chain in reach": -30,
        "their longest chain in reach": 60,
        "our cards that a chain can reach": -30,
        "their cards that a chain can reach": 30,
    }

    def __init__(self, game: UntitledCardGame, weights: Weights | None = None) -> None:
        super().__init__(game, weights)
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


class StrategyForAnyRules(UntitledCardGameStrategy):
    """Making one for a game with `chain` gives a `ChainStrategy`, so other games pay nothing."""

    def __new__(cls, game: UntitledCardGame, weights: Weights | None = None) -> Any:
        return ChainStrategy(game, weights) if game.chain else super().__new__(cls)
