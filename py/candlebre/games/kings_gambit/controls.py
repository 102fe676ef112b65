"""King's Gambit by hand: playing, editing, giving a handicap, and what the board says."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar

from candlebre.core.controls import CardControls, Formation
from candlebre.core.game import Gesture, View
from candlebre.core.narration import CardWording
from candlebre.core.setup import CardPattern, Handicap, Remark, sum_remarks
from candlebre.games.kings_gambit.army import FORT, MOST_CARDS, SIDE_NAMES, STANDARD_ARMY
from candlebre.games.kings_gambit.combat import CELLS, EDGES, HOME_ROWS, WIDTH, points_up
from candlebre.games.kings_gambit.rules import KingsGambit, Position
from candlebre.i18n import _, ngettext

_MIDDLE = WIDTH // 2


class KingsGambitControls(CardControls):
    game: KingsGambit
    can_set_up = True
    formations = (
        Formation(
            # Translators: This and the next three titles are ways to place an army.
            _("The Wall"),
            _("Shoulder to shoulder in the middle, with the best numbers in front."),
            "355@c1 733@d1 445@e1 922@f1 364@g1 832@h1 445@i1 652@j1 355@k1",
            50,
        ),
        Formation(
            _("The Ambush"),
            _("Sturdy cards in front, with the 9 and the 8 sheltered between them."),
            "355@c1 652@d1 292@e1 553@f1 373@g1 544@h1 283@i1 643@j1 445@k1",
            47,
        ),
        Formation(
            _("The Stronghold"),
            _("Packed into one corner, so that the rim guards a flank."),
            "445@a1 652@b1 445@c1 733@d1 355@e1 832@f1 364@g1 922@h1 355@i1",
            40,
        ),
        Formation(
            _("The Pincers"),
            _("Two groups, which close in from both ends."),
            "445@a1 652@b1 364@c1 922@d1 355@e1 832@j1 445@k1 733@l1 355@m1",
            32,
        ),
    )

    def palette(self) -> tuple[str, ...]:
        cards = tuple(letter + card for letter in "rb" for card in dict.fromkeys(self.game.cards))
        return (*cards, "x") if self.game.fortress else cards

    def neighbours(self, cell: str) -> Mapping[int, str]:
        return {place: CELLS[other] for place, other in EDGES[CELLS.index(cell)]}

    def defence(self, piece: str, cell: str, board: Mapping[str, str]) -> int:
        """The edge that faces the enemy's home counts twice."""
        face, forward = piece[1:], 1 if piece[0] == "r" else -1
        ahead = f"{cell[0]}{int(cell[1]) + forward}"
        facing = self.neighbours(cell).items()
        in_front = sum(int(face[place]) for place, other in facing if other == ahead)
        return super().defence(piece, cell, board) + in_front

    def sheltered(self, piece: str, cell: str, board: Mapping[str, str]) -> tuple[int, ...]:
        """A number is safe behind the rim, a barrier or a card of its own side."""
        shields, facing = ("x", piece[0]), self.neighbours(cell)
        return tuple(
            place
            for place in range(3)
            if place not in facing or board.get(facing[place], "-")[0] in shields
        )

    def set_up_move(self, position: Position, rng: Random) -> str:
        """Any card, on the free cell nearest the middle, with its best number in play."""
        if not position.hands:
            return ""
        game = self.game
        free = [cell for cell in HOME_ROWS[position.turn] if not position.cells[cell]]
        cell = CELLS[min(free, key=lambda cell: abs(cell % WIDTH - _MIDDLE))]
        hand = position.hands[position.turn]
        card = game.army.pieces[hand[0] if game.surprise else rng.choice(hand)]
        piece = max(
            self.rotations(card),
            key=lambda piece: (-self.waste(piece, cell), self.defence(piece, cell, {})),
        )
        return self.spell(Gesture(card, cell, piece))

    def can_form(self, position: Position) -> bool:
        return bool(position.hands) and not self.game.surprise

    def as_placed_by_mover(self, position: Position, placings: str) -> list[str]:
        """The board is the same when it is turned half round, and so are the cards' spellings."""
        if not self.can_form(position):
            return []
        army, home = self.game.army, HOME_ROWS[position.turn]
        given = ((CELLS.index(move[4:]), move[:3]) for move in placings.split())
        faces = {cell if cell in home else len(CELLS) - 1 - cell: face for cell, face in given}
        placed = {cell: army.faces[position.cells[cell]] for cell in home if position.cells[cell]}
        rest = {cell: face for cell, face in faces.items() if cell not in placed}
        hand = sorted(army.card_of[army.faces[card]] for card in position.hands[position.turn])
        is_in_hand = sorted(army.card_of.get(face, "") for face in rest.values()) == hand
        if not (is_in_hand and placed.items() <= faces.items()):
            return []
        return [f"{face}@{CELLS[cell]}" for cell, face in rest.items()]

    def surplus(self, board: Mapping[str, str]) -> str:
        """Only under Assimilation can a side come by the other's cards."""
        game = self.game
        held = Counter((piece[0], game.army.card_of.get(piece[1:])) for piece in board.values())
        for (letter, card), count in () if game.assimilation else held.items():
            if card and count > (most := game.cards.count(card)):
                side = SIDE_NAMES["red" if letter == "r" else "blue"]
                message = _("{side} has {count} of the card {card}, but an army has only {most}.")
                return message.format(side=side, count=count, card=card, most=most)
        return ""

    def tray_size(self) -> int:
        return 0 if self.game.assimilation else len(self.game.army.cards)

    def spell(self, gesture: Gesture) -> str:
        source, target, piece = gesture
        return f"{source}-{target}={piece[1:]}" if source in CELLS else f"{piece[1:]}@{target}"

    def in_danger(self, position: Position) -> set[str]:
        if position.hands:
            return set()
        board = self.game.view(position, None).board
        ours = self.game.sides[position.turn]
        theirs = Position(position.cells, 1 - position.turn)
        return {
            event.cell
            for move in self.game.moves(theirs)
            for event in self.game.events(theirs, move)
            if event.defeats and self.game.read_piece(board.get(event.cell, "x")).side == ours
        }


class KingsGambitHandicap(Handicap):
    kind = "cards"
    game: KingsGambit

    def givable(self, side: str) -> list[str]:
        """The card with the lowest best number goes first. Fortress cards are not suggested."""
        numbered = sorted((card for card in self.game.cards if card != FORT), key=max)
        forts = [card for card in self.game.cards if card == FORT]
        return [side[0] + card for card in (*numbered, *forts)]

    def given(self, side: str) -> list[str]:
        given_up = self.game.tags.get("Without", "").split()
        return [piece for piece in given_up if piece[0] == side[0]]

    def most(self, side: str) -> int:
        return len(self.game.army.cards) - 1


class KingsGambitWording(CardWording):
    game: KingsGambit
    sides: ClassVar = SIDE_NAMES
    wins: ClassVar = {"red": _("Red wins!"), "blue": _("Blue wins!")}
    # Translators: {numbers} is such as "9 2 2". A screen reader says this.
    cards: ClassVar = {"red": _("red card {numbers}"), "blue": _("blue card {numbers}")}
    hidden_cards: ClassVar = {"red": _("red card, face down"), "blue": _("blue card, face down")}
    auto_finish: ClassVar = {"placing": _("Place for me")}
    endings: ClassVar = {
        "annihilation": _("{loser} has no card left."),
        "boxed-in": _("{loser} is boxed in by barriers."),
        "no-move": _("{loser} cannot move."),
    }
    own_goals: ClassVar = {"boxed-in": _("That boxes you in, and loses the game.")}
    opening_variants = ("surprise-attack",)
    nobodys = _("That is a barrier. Nothing can move it or enter it.")

    def prompt(self, view: View) -> str:
        if view.phase == "placing":
            return _("Put a card in your home row.")
        return _("Choose a card.")

    def ending(self, reason: str, score: int) -> str:
        if reason != "assimilation":
            return super().ending(reason, score)
        return ngettext("{winner} holds {high} card.", "{winner} holds {high} cards.", score)

    def describe(self, piece: str, cell: str = "") -> str:
        if piece == "x":
            return _("barrier")
        card = super().describe(piece)
        if not cell:
            return card
        if points_up(CELLS.index(cell)):
            # Translators: The ways in which its three numbers face. A screen reader says this.
            return _("{card}, facing south, west, east").format(card=card)
        return _("{card}, facing north, east, west").format(card=card)

    def score_note(self, side: str) -> str:
        target = self.game.army.to_assimilate
        # Translators: It follows a score, as in "9 of 14". Room is very tight.
        return _("of {target}").format(target=target) if self.game.assimilation else ""


_SUM = 13


def _remarks(cards: Sequence[str]) -> list[list[Remark]]:
    return [_refusals(card) + sum_remarks(card, _SUM) for card in cards]


def _refusals(card: str) -> list[Remark]:
    if "0" in card:
        return [Remark(_("It has a 0, but an army's numbers are 1 to 9."), is_refused=True)]
    if card == FORT:
        return [Remark(_("That is the Fortress card, so an army cannot have it."), is_refused=True)]
    return []


PATTERN = CardPattern(
    title=_("Army"),
    about=_("Both sides have these cards. The designer’s add up to 13, and some come twice."),
    standard=STANDARD_ARMY.cards,
    edges=("bottom", "left", "right"),
    digits="123456789",
    most=MOST_CARDS,
    letter="r",
    allows_copies=True,
    remarks=_remarks,
)
