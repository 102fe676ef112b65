"""Untitled Card Game by hand: playing, editing, giving a handicap, and what the board says."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from candlebre.core.controls import CardControls
from candlebre.core.game import Gesture, View
from candlebre.core.narration import CardWording
from candlebre.core.setup import (
    CardPattern,
    Given,
    Handicap,
    Remark,
    listed,
    rotations,
    sum_remarks,
)
from candlebre.games.untitled_card_game.deck import (
    MOST_BONUS,
    MOST_CARDS,
    STANDARD_DECK,
    read_bonus,
    write_bonus,
)
from candlebre.games.untitled_card_game.rules import EMPTY, SIDE_NAMES, Position, UntitledCardGame
from candlebre.i18n import _, ngettext


class CardGameControls(CardControls):
    game: UntitledCardGame
    keeps_hands = True

    def palette(self) -> tuple[str, ...]:
        return tuple(letter + card for letter in "rb" for card in self.game.cards)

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


_POINT = "point"


class CardGameHandicap(Handicap):
    kind = "points"

    def givable(self, side: str) -> list[str]:
        return [_POINT] * MOST_BONUS

    def given(self, side: str) -> list[str]:
        to_red, to_blue = read_bonus(self.game.tags)
        return [_POINT] * (to_blue if side == "red" else to_red)

    def write(self, given: Given) -> str:
        return write_bonus(red=len(given["blue"]), blue=len(given["red"])).get("Bonus", "")

    def most(self, side: str) -> int:
        return MOST_BONUS


class CardGameWording(CardWording):
    game: UntitledCardGame
    sides: ClassVar = SIDE_NAMES
    wins: ClassVar = {"red": _("Red wins!"), "blue": _("Blue wins!")}
    cards: ClassVar = {
        "red": _("red card {numbers}"),
        "blue": _("blue card {numbers}"),
        None: _("card {numbers}"),
    }
    hidden_cards: ClassVar = {"red": _("red card, face down"), "blue": _("blue card, face down")}
    auto_finish: ClassVar = {"picking": _("Pick for me")}
    endings: ClassVar = {
        "score": _("The grid is full, and the score is {high}\u00a0to\u00a0{low}.")
    }

    def prompt(self, view: View) -> str:
        if view.phase != "picking":
            return _("Choose a card.")
        half, odd_card = divmod(len(self.game.cells), 2)
        share = half + odd_card if view.turn == "red" else half
        number = len(view.hands[view.turn]) + 1
        return _("Pick card {number} of {total}. A colour shows a card’s best number.").format(
            number=number, total=share
        )

    def describe(self, piece: str, cell: str = "") -> str:
        card = super().describe(piece)
        return _("{card}, clockwise from north").format(card=card) if cell else card

    def score_note(self, side: str) -> str:
        points = self.game.bonuses[self.game.sides.index(side)]
        # Translators: It follows a score that includes these points. Room is very tight.
        return _("{points} bonus").format(points=points) if points else ""

    def score_remark(self, reason: str, called: Mapping[str, str]) -> str:
        points, side = max(zip(self.game.bonuses, self.game.sides, strict=True))
        if not points or reason != "score":
            return ""
        return ngettext(
            "That counts {points} bonus point for {side}.",
            "That counts {points} bonus points for {side}.",
            points,
        ).format(points=points, side=called[side])


_SUM = 16
_WITH_EIGHTS = 2


def _remarks(cards: Sequence[str]) -> list[list[Remark]]:
    names = [max(rotations(card)) for card in cards]
    special = [name for name in names if "8" in name and "0" in name and "9" not in name]
    found = []
    for place, card in enumerate(cards):
        remarks = []
        if (first := names.index(names[place])) < place:
            repeat = _("It is the same as {card}, turned. A deck has each card once.")
            if cards[first] == card:
                repeat = _("It is the same as {card}. A deck has each card once.")
            remarks.append(Remark(repeat.format(card=cards[first]), is_refused=True))
        remarks += sum_remarks(card, _SUM)
        outside = sorted(set(card) & set("089"))
        if outside and names[place] not in special[:_WITH_EIGHTS]:
            unusual = _("It has {numbers}, outside the usual 1 to 7.")
            remarks.append(Remark(unusual.format(numbers=listed(outside, "and"))))
        found.append(remarks)
    return found


PATTERN = CardPattern(
    title=_("Deck"),
    about=(
        _(
            "The designer’s cards all differ, and add up to 16. Their numbers are 1 to 7, "
            "except on two that have 0s and 8s."
        )
    ),
    standard=STANDARD_DECK.cards,
    edges=("top", "right", "bottom", "left"),
    digits="1234567890",
    most=MOST_CARDS,
    letter="",
    allows_copies=False,
    remarks=_remarks,
)
