"""Playing and editing Untitled Card Game by hand."""

from collections.abc import Mapping

from candlebre.core.controls import CardControls
from candlebre.core.editing import Editing
from candlebre.core.game import Gesture
from candlebre.games.untitled_card_game.rules import EMPTY, Position, UntitledCardGame


class CardGameControls(CardControls):
    game: UntitledCardGame

    def neighbours(self, cell: str) -> Mapping[int, str]:
        cells = self.game.cells
        return {place: cells[other] for other, place, _ in self.game.neighbours[cells.index(cell)]}

    def spell(self, gesture: Gesture) -> str:
        return f"{gesture.piece[1:]}@{gesture.target}"

    def hand_size(self, position: Position) -> int:
        return max(map(len, self.game.start.hands)) or (len(self.game.cells) + 1) // 2

    def in_danger(self, position: Position) -> set[str]:
        game, deck = self.game, self.game.deck
        # A hidden hand could hold any card, and these marks must not tell which.
        held = (
            game.cards
            if game.hidden
            else [deck.cards[n] for n in position.hands[1 - position.turn]]
        )
        highest = int(max("".join(held), default="0"))
        exposed = {
            cell
            for cell, owner in enumerate(position.owners)
            if owner == position.turn
            for other, ours, _ in game.neighbours[cell]
            if position.owners[other] == EMPTY
            and deck.numbers[position.faces[cell]][ours] < highest
        }
        if game.chain:
            owners = bytearray(position.owners)
            for cell in sorted(exposed):
                owners[cell] = 1 - position.turn
                exposed.update(lost for _, lost, _ in game.spread(position.faces, owners, cell))
        return {game.cells[cell] for cell in exposed}


class CardGameEditing(Editing):
    game: UntitledCardGame
    keeps_hands = True

    def palette(self) -> tuple[str, ...]:
        return tuple(letter + card for letter in "rb" for card in self.game.cards)
