"""King's Gambit and its three variants."""

import re
from collections import Counter
from random import Random
from typing import NamedTuple

from candlebre.core import setup
from candlebre.core.errors import IllegalMove, SetupError, quoted
from candlebre.core.game import (
    HIDDEN,
    HOUSE_RULES,
    Choice,
    Event,
    Game,
    Gesture,
    Option,
    Outcome,
    Piece,
    Tags,
    View,
)
from candlebre.games.kings_gambit import combat
from candlebre.games.kings_gambit.army import (
    BARRIER,
    EMPTY,
    FORT,
    FORTS,
    SIDE_NAMES,
    SIDE_OF,
    STANDARD_ARMY,
    Army,
    kept,
    read_army,
    read_given_up,
)
from candlebre.games.kings_gambit.combat import CELLS, EDGES, HOME_ROWS, STEPS
from candlebre.i18n import _, pgettext

FROM_HAND = -1

Move = tuple[int, int, int]
"""From (or FROM_HAND), to, and the code of the card in its new rotation."""

_PLACING = re.compile(r"([0-9]{3})@(\w+)")
_MOVING = re.compile(r"(\w+)-(\w+)=([0-9]{3})")

_NOT_IN_HAND = {
    "red": _("Red has no card left that can lie as {face}."),
    "blue": _("Blue has no card left that can lie as {face}."),
}
_NOT_ON_TOP = {
    "red": _("The top card of Red's pile is {card}."),
    "blue": _("The top card of Blue's pile is {card}."),
}
_NOT_HOME = {
    "red": _("Red places cards in its home row, row 1."),
    "blue": _("Blue places cards in its home row, row 4."),
}
_NOT_YOURS = {
    "red": _("It is Red's turn, and {cell} has no red card."),
    "blue": _("It is Blue's turn, and {cell} has no blue card."),
}


class Position(NamedTuple):
    cells: bytes
    turn: int
    hands: tuple[tuple[int, ...], ...] = ()
    """Each side's cards still to place, from the top of its pile. Empty once placing is over."""
    boxed_in: int | None = None


class KingsGambit(Game[Position, Move]):
    id = "kings-gambit"
    title = "King's Gambit"
    sides = ("red", "blue")
    hand_tags = ("Red", "Blue")
    handicap_tag = "Without"
    cards_tag = "Army"
    house_rules = (
        Choice(
            "all-fights",
            pgettext("house rule", "All fights"),
            _("A beaten card still has its other fights"),
        ),
        Choice(
            "turn-in-place",
            pgettext("house rule", "Turn in place"),
            _("A card may turn without moving"),
        ),
    )
    first_formats = dict.fromkeys(("Without", "Army", HOUSE_RULES), 2)
    tag_synonyms = dict.fromkeys(("handicap", "odds", "remove", "removed", "missing"), "Without")
    move_pattern = r"\d{3}@[a-z]\d|[a-z]\d-[a-z]\d=\d{3}"
    move_start = r"\d{3}@|[a-z]\d\d?\b"
    options = (
        Option(
            "Variants",
            _("Variants"),
            (
                Choice("surprise-attack", _("Surprise Attack"), _("Place from a shuffled pile")),
                Choice("assimilation", _("Assimilation"), _("Beaten cards change sides")),
                Choice("fortress", _("Fortress"), _("Extra cards that become barriers")),
            ),
            many=True,
        ),
    )
    cells = CELLS

    def __init__(self, tags: Tags) -> None:
        self.tags = setup.read_options((*self.options, self.house_option()), tags)
        variants = self.tags.get("Variants", "").split()
        self.surprise = "surprise-attack" in variants
        self.assimilation = "assimilation" in variants
        self.fortress = "fortress" in variants
        house_rules = self.chosen(self.house_option())
        self.all_fights = "all-fights" in house_rules and not self.assimilation
        self.turn_in_place = "turn-in-place" in house_rules
        self.army = read_army(tags.get("Army", ""))
        if self.army != STANDARD_ARMY:
            self.tags["Army"] = " ".join(self.army.cards)
        self.cards = _cards(self.army, self.fortress)
        """All that one side places, if it gives up none."""
        board = setup.read_board(tags, CELLS)
        if given_up := read_given_up(tags, self.army, self.cards):
            if board is not None:
                raise SetupError(_("Use Without or a Board, but not both."), "Without")
            self.tags["Without"] = " ".join(given_up)
        for tag in self.hand_tags:
            if tags.get(tag) and (board is not None or not self.surprise):
                raise SetupError(
                    # Translators: {tag}, Board and {tag}Name are tags of a record, and stay in
                    # English.
                    _(
                        "{tag} lists a pile, which only Surprise Attack without a Board has. For a "
                        "player's name use {tag}Name."
                    ).format(tag=tag),
                    tag,
                )
        if board is None:
            hands = tuple(self._read_pile(tags, tag, given_up) for tag in self.hand_tags)
            self.start = Position(bytes(len(CELLS)), 0, hands)
        else:
            self.start = Position(self._read_board(board), setup.read_turn(tags, self.sides))
            view = self.view(self.start, None)
            self.tags |= setup.position_tags(view.board, view.turn)

    def _read_pile(self, tags: Tags, tag: str, given_up: list[str]) -> tuple[int, ...]:
        pile = cards = kept(self.cards, tag[0].lower(), given_up)
        if self.surprise:
            pile = [self.army.card_of.get(word, word) for word in tags.get(tag, "").split()]
            if Counter(pile) != Counter(cards):
                message = _(
                    "Surprise Attack needs {side}'s pile in a {tag} tag, with exactly these cards "
                    "in any order: {cards}."
                )
                side = SIDE_NAMES[tag.lower()]
                raise SetupError(message.format(side=side, tag=tag, cards=" ".join(cards)), tag)
            self.tags[tag] = " ".join(pile)
        return tuple(self.army.codes[tag[0].lower() + card] for card in pile)

    def _read_board(self, board: dict[int, str]) -> bytes:
        spare = Counter(self.cards * 2)
        for cell, piece in board.items():
            if piece not in self.army.codes:
                # Translators: The letters r, b and x stay as they are.
                message = _(
                    "{piece} on {cell} is not a piece. A card is r or b and the three numbers of "
                    "a card in the army, as in r{card}. A barrier is x."
                ).format(piece=quoted(piece), cell=CELLS[cell], card=max(self.cards))
                raise SetupError(message, "Board")
            card = self.army.card_of.get(piece[1:], FORT)
            if card not in spare:
                message = _("{piece} on {cell} needs the Fortress variant.")
                raise SetupError(message.format(piece=piece, cell=CELLS[cell]), "Board")
            spare[card] -= 1
            if spare[card] < 0:
                message = _("There are too many {card} cards: the game has {most}.")
                if card == FORT:
                    message = _("There are too many 111 cards and barriers: the game has {most}.")
                most = self.cards.count(card) * 2
                raise SetupError(message.format(card=card, most=most), "Board")
        if len({piece[0] for piece in board.values()} - {"x"}) < len(self.sides):
            raise SetupError(_("Each side needs a card, or the game is already over."), "Board")
        return bytes(self.army.codes.get(board.get(cell, ""), EMPTY) for cell in range(len(CELLS)))

    @classmethod
    def deal(cls, tags: Tags, rng: Random) -> Tags:
        variants = setup.read_options(cls.options, tags).get("Variants", "")
        if "surprise-attack" not in variants or "Board" in tags:
            return tags
        army = read_army(tags.get("Army", ""))
        whole = _cards(army, "fortress" in variants)
        given_up = read_given_up(tags, army, whole)
        dealt = dict(tags)
        for tag in cls.hand_tags:
            cards = kept(whole, tag[0].lower(), given_up)
            pile = tags.get(tag, "").split() or [HIDDEN] * len(cards)
            unseen = Counter(cards) - Counter(army.card_of.get(card, card) for card in pile)
            dealt[tag] = setup.fill_hidden(pile, list(unseen.elements()), rng)
        return dealt

    def conceal(self, position: Position, viewer: int | None) -> Tags:
        if not (self.surprise and position.hands):
            return self.tags
        tags = dict(self.tags)
        for side, tag in enumerate(self.hand_tags):
            unseen = len(position.hands[side])
            if side == position.turn:
                unseen -= 1  # The side to move has turned its top card face up.
            seen = tags[tag].split()[: len(self.start.hands[side]) - unseen]
            tags[tag] = " ".join(seen + [HIDDEN] * unseen)
        return tags

    def moves(self, position: Position) -> list[Move]:
        cells, turn, hands, _ = position
        rotations = self.army.rotations
        if hands:
            cards = hands[turn][:1] if self.surprise else dict.fromkeys(hands[turn])
            homes = [cell for cell in HOME_ROWS[turn] if not cells[cell]]
            return [
                (FROM_HAND, to, turned)
                for card in cards
                for to in homes
                for turned in rotations[card]
            ]
        steps = [
            (cell, to, turned)
            for cell, piece in enumerate(cells)
            if piece > BARRIER and piece & 1 == turn
            for to in STEPS[cell]
            if not cells[to]
            for turned in rotations[piece]
        ]
        return steps + self.turns_in_place(position) if self.turn_in_place else steps

    def turns_in_place(self, position: Position) -> list[Move]:
        """The moves that the house rule adds."""
        return [
            (cell, cell, turned)
            for cell, piece in enumerate(position.cells)
            if SIDE_OF[piece] == position.turn
            for turned in self.army.rotations[piece]
            if turned != piece
        ]

    def apply(self, position: Position, move: Move) -> Position:
        source, to, piece = move
        before, turn, _, _ = position
        cells = bytearray(before)
        if source == FROM_HAND:
            cells[to] = piece
            return self._after_placing(position, bytes(cells), piece)
        cells[source], cells[to] = EMPTY, piece
        for _, neighbour in EDGES[to]:
            if SIDE_OF[cells[neighbour]] == 1 - turn:
                self._fight(cells, to)
                if self.fortress and cells.count(BARRIER) > before.count(BARRIER):
                    after = bytes(cells)
                    return Position(after, 1 - turn, (), combat.boxed_in(before, after, turn))
                break
        return Position(bytes(cells), 1 - turn)

    def _fight(self, cells: bytearray, mover: int, log: combat.Log = None) -> None:
        if self.all_fights:
            combat.fight_all(self.army, cells, mover, log)
        else:
            combat.fight(self.army, cells, mover, self.assimilation, log)

    def _after_placing(self, position: Position, cells: bytes, piece: int) -> Position:
        hands = list(position.hands)
        hand = hands[position.turn]
        used = next(index for index, card in enumerate(hand) if piece in self.army.rotations[card])
        hands[position.turn] = hand[:used] + hand[used + 1 :]
        if not any(hands):
            return Position(cells, 0)
        placed = len(cells) - cells.count(EMPTY)
        # Red places one card, and then the sides place two at a time.
        turn = (placed + 1) // 2 % 2
        return Position(cells, turn if hands[turn] else 1 - turn, tuple(hands))

    def events(self, position: Position, move: Move) -> list[Event]:
        source, to, piece = move
        if source == FROM_HAND:
            return [Event("place", CELLS[to], self.army.pieces[piece])]
        cells = bytearray(position.cells)
        cells[source], cells[to] = EMPTY, piece
        log = [Event("move", CELLS[to], self.army.pieces[piece], CELLS[source])]
        self._fight(cells, to, log)
        return log

    def outcome(self, position: Position) -> Outcome | None:
        cells, turn, hands, boxed_in = position
        if hands:
            return None
        mover = 1 - turn
        owners = cells.translate(SIDE_OF)
        if turn not in owners or mover not in owners:
            return Outcome(self.sides[turn if turn in owners else mover], "annihilation")
        if boxed_in is not None:
            return Outcome(self.sides[1 - boxed_in], "boxed-in")
        if (
            self.assimilation
            and cells.translate(self.army.side_unless_fort).count(mover) >= self.army.to_assimilate
        ):
            return Outcome(self.sides[mover], "assimilation")
        cell = owners.find(turn)
        while cell >= 0:
            for to in STEPS[cell]:
                if not cells[to]:
                    return None
            cell = owners.find(turn, cell + 1)
        if self.turn_in_place and self.turns_in_place(position):
            return None
        return Outcome(self.sides[mover], "no-move")

    def can_stall(self, position: Position) -> bool:
        return not position.hands

    def read_move(self, position: Position, text: str) -> Move:
        if position.hands:
            return self._read_placing(position, text)
        return self._read_step(position, text)

    def _read_placing(self, position: Position, text: str) -> Move:
        if not (parts := _PLACING.fullmatch(text)):
            raise IllegalMove(_("Cards are still being placed. Write that like 922@c1."))
        face, to = parts[1], setup.read_cell(parts[2], CELLS)
        side, hand = self.sides[position.turn], position.hands[position.turn]
        if to not in HOME_ROWS[position.turn]:
            raise IllegalMove(_NOT_HOME[side])
        _check_empty(position, to)
        piece = self.army.codes.get(side[0] + face, EMPTY)
        if self.surprise and piece not in self.army.rotations[hand[0]]:
            raise IllegalMove(_NOT_ON_TOP[side].format(card=self.army.faces[hand[0]]))
        if not any(piece in self.army.rotations[card] for card in hand):
            raise IllegalMove(_NOT_IN_HAND[side].format(face=face))
        return FROM_HAND, to, piece

    def _read_step(self, position: Position, text: str) -> Move:
        if not (parts := _MOVING.fullmatch(text)):
            raise IllegalMove(_("Write a move like c1-d2=292: from, to, and how the card lies."))
        source, to = setup.read_cell(parts[1], CELLS), setup.read_cell(parts[2], CELLS)
        side, card = self.sides[position.turn], position.cells[source]
        if SIDE_OF[card] != position.turn:
            raise IllegalMove(_NOT_YOURS[side].format(cell=parts[1]))
        if to in STEPS[source]:
            _check_empty(position, to)
        elif to != source:
            raise IllegalMove(_("A card moves one step: to the side, ahead or back."))
        elif not self.turn_in_place:
            raise IllegalMove(_("A card cannot turn without moving."))
        piece = self.army.codes.get(side[0] + parts[3], EMPTY)
        if piece not in self.army.rotations[card]:
            faces = setup.listed(self.army.faces[code] for code in self.army.rotations[card])
            message = _("The card on {cell} can lie as {faces} only.")
            raise IllegalMove(message.format(cell=parts[1], faces=faces))
        if to == source and piece == card:
            raise IllegalMove(_("A card that stays where it is must turn to lie differently."))
        return source, to, piece

    def write_move(self, move: Move) -> str:
        source, to, piece = move
        face = self.army.faces[piece]
        if source == FROM_HAND:
            return f"{face}@{CELLS[to]}"
        return f"{CELLS[source]}-{CELLS[to]}={face}"

    def gesture(self, position: Position, move: Move) -> Gesture:
        source, to, code = move
        piece = self.army.pieces[code]
        lifted = piece[0] + self.army.card_of[piece[1:]] if source == FROM_HAND else CELLS[source]
        return Gesture(lifted, CELLS[to], piece)

    def view(self, position: Position, viewer: int | None) -> View:
        cells, turn, hands, _ = position
        pieces = self.army.pieces
        shown = {
            self.sides[side]: tuple(
                pieces[card]
                if not self.surprise or (side == turn and index == 0)
                else pieces[card][0] + HIDDEN
                for index, card in enumerate(hand)
            )
            for side, hand in enumerate(hands)
        }
        counted = cells.translate(self.army.side_unless_fort if self.assimilation else SIDE_OF)
        return View(
            board={CELLS[cell]: pieces[piece] for cell, piece in enumerate(cells) if piece},
            turn=self.sides[turn],
            phase="placing" if hands else "moving",
            score={name: counted.count(side) for side, name in enumerate(self.sides)},
            hands=shown,
        )

    def read_piece(self, piece: str) -> Piece:
        side = {"r": "red", "b": "blue"}.get(piece[0])
        return Piece(side, piece[1:] if side else piece)

    def write_piece(self, piece: Piece) -> str:
        return piece.side[0] + piece.face if piece.side else piece.face


def _cards(army: Army, fortress: bool) -> tuple[str, ...]:
    return army.cards + FORTS if fortress else army.cards


def _check_empty(position: Position, cell: int) -> None:
    if position.cells[cell] == BARRIER:
        raise IllegalMove(_("There is already a barrier on {cell}.").format(cell=CELLS[cell]))
    if position.cells[cell]:
        raise IllegalMove(_("There is already a card on {cell}.").format(cell=CELLS[cell]))
