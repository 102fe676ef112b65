"""Untitled Card Game, on grids from 3 by 3 to 6 by 6."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Literal, NamedTuple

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
from candlebre.games.untitled_card_game.deck import (
    STANDARD_DECK,
    read_bonus,
    read_deck,
    write_bonus,
)
from candlebre.i18n import _, ngettext, pgettext

EMPTY = 255
PICK = -1
SIDE_NAMES = {"red": _("Red"), "blue": _("Blue")}
DEFAULT_SIZE = "4"
_SIZES = (DEFAULT_SIZE, "3", "5", "6")

Move = tuple[int, int]
"""A cell and a face, or PICK and a card."""

Claim = tuple[int, int, tuple[int, int]]
"""The cell of a card, that of the card which it claims, and their two numbers."""

_PICKING = re.compile(r"\+([0-9]{4})")
_PLAYING = re.compile(r"([0-9]{4})@(\w+)")

_NOT_IN_HAND = {
    "red": _("Red has no card in hand that can lie as {face}."),
    "blue": _("Blue has no card in hand that can lie as {face}."),
}


class Position(NamedTuple):
    faces: Sequence[int]
    """The code of the face on each cell. It is 0 on an empty cell, which only `owners` shows."""
    owners: bytes
    """The side that owns each cell, or EMPTY."""
    hands: tuple[tuple[int, ...], tuple[int, ...]]
    """Each side's cards, in deck order."""
    turn: int
    pool: tuple[int, ...] = ()
    """The cards that can be picked. Empty once the draft is over."""


@cache
def neighbours(size: int) -> tuple[tuple[tuple[int, int, int], ...], ...]:
    """For each cell: (neighbour, our digit position, its digit position), clockwise from north."""
    return tuple(
        tuple(
            ((y + dy) * size + x + dx, digit, (digit + 2) % 4)
            for digit, (dx, dy) in enumerate(((0, 1), (1, 0), (0, -1), (-1, 0)))
            if 0 <= x + dx < size and 0 <= y + dy < size
        )
        for y in range(size)
        for x in range(size)
    )


class UntitledCardGame(Game[Position, Move]):
    id = "untitled-card-game"
    title = "Untitled Card Game"
    sides = ("red", "blue")
    hand_tags = ("Red", "Blue")
    handicap_tag = "Bonus"
    cards_tag = "Deck"
    house_rules = (
        Choice("chain", pgettext("house rule", "Chain"), _("A claimed card claims others in turn")),
    )
    first_formats = dict.fromkeys(("Bonus", "Deck", HOUSE_RULES), 2)
    tag_synonyms = dict.fromkeys(("komi", "headstart", "extrapoints"), "Bonus") | {
        "grid": "Size",
        "cardswitheights": "Eights",
    }
    move_pattern = r"\+\d{4}|\d{4}@[a-z]\d"
    move_start = r"\d{3,4}@|\+\d{3,4}\b(?! \d+\b(?!@))"  # A telephone number is no pick.
    options = (
        Option(
            "Size",
            _("Grid"),
            tuple(Choice(n, f"{n}×{n}") for n in _SIZES),
            synonyms={f"{n}x{n}": n for n in _SIZES},
        ),
        Option(
            "Hands",
            _("Hands"),
            (
                Choice("draft", pgettext("hands", "Picked"), _("Take turns to choose")),
                Choice("open", pgettext("hands", "Dealt"), _("Face up, for a quick start")),
                Choice("hidden", pgettext("hands", "Hidden"), _("See only your own")),
            ),
            synonyms={"picked": "draft", "dealt": "open"},
        ),
        Option(
            "Eights",
            _("Cards with eights"),
            # Translators: "Them" is the cards with eights.
            (Choice("yes", _("Keep them in")), Choice("no", _("Leave them out"))),
            synonyms={"keep them in": "yes", "leave them out": "no"},
        ),
    )

    @classmethod
    def cards_in_play(cls, cards: Sequence[str], tags: Tags) -> tuple[str, ...]:
        return tuple(card for card in cards if "8" not in card or tags.get("Eights") != "no")

    def __init__(self, tags: Tags) -> None:
        self.tags = setup.read_options(self.options, tags)
        self.size = int(self.tags.get("Size", DEFAULT_SIZE))
        self.cells = setup.grid_cells(self.size, self.size)
        self.neighbours = neighbours(self.size)
        self.deck = read_deck(tags.get("Deck", ""))
        own_rules = setup.read_options([self.house_option()], tags)
        self.chain = "chain" in own_rules.get(HOUSE_RULES, "").split()
        if self.deck != STANDARD_DECK:
            own_rules["Deck"] = " ".join(self.deck.cards)
        self.cards = self.cards_in_play(self.deck.cards, self.tags)
        """The deck's cards, less any that the set-up leaves out."""
        if len(self.cards) < len(self.cells):
            raise SetupError(self._too_few_cards(), "Deck")
        red_bonus, blue_bonus = read_bonus(tags)
        self.bonuses = red_bonus, blue_bonus + self.size % 2
        """Each side's extra points. Blue has one on an odd grid."""
        self.head_start = self.bonuses[1] - self.bonuses[0]
        """How far ahead Blue starts."""
        self.hidden = self.tags.get("Hands") == "hidden"
        board = setup.read_board(tags, self.cells)
        given = next((tag for tag in self.hand_tags if tags.get(tag)), None)
        may_pick = board is None and "Hands" not in self.tags
        if may_pick and given and "Hands" in tags:
            # Translators: {tag}, Hands and "draft" are words of a record, and stay in English.
            message = _('{tag} lists a hand, so Hands cannot be "draft".')
            raise SetupError(message.format(tag=given), given)
        is_draft = may_pick and not given
        if not is_draft:
            self.tags = setup.read_options(self.options, {"Hands": "open", **self.tags})
        self.tags |= own_rules | write_bonus(red_bonus, blue_bonus)
        self.start = self._before_draft() if is_draft else self._read_position(tags, board)
        if board is not None:
            view = self.view(self.start, None)
            self.tags |= setup.position_tags(view.board, view.turn)

    def _too_few_cards(self) -> str:
        count = len(self.cells)
        if self.cards == self.deck.cards:
            message = ngettext(
                "The {size}×{size} grid needs {count} card, but the deck has {has}.",
                "The {size}×{size} grid needs {count} cards, but the deck has {has}.",
                count,
            )
        else:
            message = ngettext(
                "The {size}×{size} grid needs {count} card, but the deck has {has} without its "
                "eights.",
                "The {size}×{size} grid needs {count} cards, but the deck has {has} without its "
                "eights.",
                count,
            )
        return message.format(size=self.size, count=count, has=len(self.cards))

    def _before_draft(self) -> Position:
        faces, owners = self.deck.pack([0] * len(self.cells)), bytes([EMPTY]) * len(self.cells)
        return Position(faces, owners, ((), ()), 0, tuple(map(self.deck.cards.index, self.cards)))

    def _read_position(self, tags: Tags, board: dict[int, str] | None) -> Position:
        faces, owners = [0] * len(self.cells), bytearray([EMPTY]) * len(self.cells)
        used: Counter[str] = Counter()
        for cell, piece in (board or {}).items():
            if piece[0] not in "rb":
                raise SetupError(
                    # Translators: The letters r and b stay as they are.
                    _("{piece} should start with r or b, its side.").format(piece=quoted(piece)),
                    "Board",
                )
            self._read_card(piece[1:], "Board", used)
            faces[cell], owners[cell] = self.deck.face_codes[piece[1:]], "rb".index(piece[0])
        turn = setup.read_turn(tags, self.sides)
        hands = []
        for side, tag in enumerate(self.hand_tags):
            hand = sorted(self._read_card(word, tag, used) for word in tags.get(tag, "").split())
            needed = _cards_needed(owners.count(EMPTY), side == turn)
            if len(hand) < needed or (board is None and len(hand) > needed):
                message = ngettext(
                    "{side} needs {needed} card in hand to fill the grid, but has {count}.",
                    "{side} needs {needed} cards in hand to fill the grid, but has {count}.",
                    needed,
                )
                name = SIDE_NAMES[self.sides[side]]
                raise SetupError(message.format(side=name, needed=needed, count=len(hand)), tag)
            hands.append(tuple(hand))
            self.tags[tag] = " ".join(self.deck.cards[card] for card in hand)
        return Position(self.deck.pack(faces), bytes(owners), (hands[0], hands[1]), turn)

    def _read_card(self, face: str, tag: str, used: Counter[str]) -> int:
        card = self.deck.card_of.get(face)
        if card is None:
            raise SetupError(
                _("There is no card {face} in the deck.").format(face=quoted(face)), tag
            )
        if card not in self.cards:
            raise SetupError(
                _("{card} has eights, and this game leaves them out.").format(card=card), tag
            )
        used[card] += 1
        if used[card] > 1:
            raise SetupError(
                _("The card {card} is used twice, but the deck has only one.").format(card=card),
                tag,
            )
        return self.deck.cards.index(card)

    @classmethod
    def deal(cls, tags: Tags, rng: Random) -> Tags:
        options = setup.read_options(cls.options, tags)
        if "Hands" not in options and "Board" not in tags:
            return tags
        size = int(options.get("Size", DEFAULT_SIZE))
        board = setup.read_board(tags, setup.grid_cells(size, size)) or {}
        turn = setup.read_turn(tags, cls.sides)
        hands = [
            tags[tag].split()
            if tag in tags
            else [HIDDEN] * _cards_needed(size * size - len(board), side == turn)
            for side, tag in enumerate(cls.hand_tags)
        ]
        deck = read_deck(tags.get("Deck", ""))
        seen = {
            deck.card_of.get(face)
            for face in (*hands[0], *hands[1], *(p[1:] for p in board.values()))
        }
        unseen = [card for card in cls.cards_in_play(deck.cards, options) if card not in seen]
        dealt = (setup.fill_hidden(hand, unseen, rng) for hand in hands)
        return {**tags, **dict(zip(cls.hand_tags, dealt, strict=True))}

    def conceal(self, position: Position, viewer: int | None) -> Tags:
        tags = dict(self.tags)
        for side, tag in enumerate(self.hand_tags):
            if self.hidden and side != viewer:
                held = position.hands[side]
                played = [
                    self.deck.cards[card] for card in self.start.hands[side] if card not in held
                ]
                tags[tag] = " ".join(played + [HIDDEN] * len(held))
        return tags

    def moves(self, position: Position) -> list[Move]:
        if position.pool:
            return [(PICK, card) for card in position.pool]
        cells = [cell for cell, owner in enumerate(position.owners) if owner == EMPTY]
        hand, rotations = position.hands[position.turn], self.deck.rotations
        return [(cell, face) for card in hand for face in rotations[card] for cell in cells]

    def apply(self, position: Position, move: Move) -> Position:
        cell, face = move
        if cell == PICK:
            return self._after_picking(position, face)
        deck, hands, turn = self.deck, position.hands, position.turn
        unpack, pack = deck.unpack, deck.pack
        faces, owners = unpack(position.faces), bytearray(position.owners)
        faces[cell], owners[cell] = face, turn
        numbers, enemy = deck.numbers[face], 1 - turn
        for other, ours, theirs in self.neighbours[cell]:
            if owners[other] == enemy and numbers[ours] > deck.numbers[faces[other]][theirs]:
                owners[other] = turn
                if self.chain:
                    self.spread(faces, owners, other)
        hand = hands[turn]
        used = hand.index(deck.card_codes[face])
        hand = hand[:used] + hand[used + 1 :]
        hands = (hands[0], hand) if turn else (hand, hands[1])
        return Position(pack(faces), bytes(owners), hands, enemy, ())

    def spread(self, faces: Sequence[int], owners: bytearray, cell: int) -> list[Claim]:
        """Under `chain`: the card on `cell`, which has just been claimed, claims in its turn."""
        side, numbers, claims = owners[cell], self.deck.numbers, []
        for other, ours, theirs in self.neighbours[cell]:
            if owners[other] == 1 - side:
                facing = numbers[faces[cell]][ours], numbers[faces[other]][theirs]
                if facing[0] > facing[1]:
                    owners[other] = side
                    claims += [(cell, other, facing), *self.spread(faces, owners, other)]
        return claims

    def _after_picking(self, position: Position, card: int) -> Position:
        hand = tuple(sorted((*position.hands[position.turn], card)))
        hands = (position.hands[0], hand) if position.turn else (hand, position.hands[1])
        if len(hands[0]) + len(hands[1]) == len(self.cells):
            return Position(position.faces, position.owners, hands, 0)
        pool = tuple(other for other in position.pool if other != card)
        return Position(position.faces, position.owners, hands, 1 - position.turn, pool)

    def events(self, position: Position, move: Move) -> list[Event]:
        cell, face = move
        letter = "rb"[position.turn]
        if cell == PICK:
            return [Event("pick", piece=letter + self.deck.cards[face])]
        log = [Event("place", self.cells[cell], letter + self.deck.faces[face])]
        faces, owners, names = position.faces, bytearray(position.owners), self.cells
        for other, ours, theirs in self.neighbours[cell]:
            if owners[other] != 1 - position.turn:
                continue
            mine, its = self.deck.numbers[face][ours], self.deck.numbers[faces[other]][theirs]
            if mine <= its:
                kind: Literal["spared", "fight"] = "spared" if mine < its else "fight"
                log.append(Event(kind, names[other], "", names[cell], (mine, its)))
                continue
            owners[other], claims = position.turn, [(cell, other, (mine, its))]
            if self.chain:
                claims += self.spread(faces, owners, other)
            for winner, loser, numbers in claims:
                log.append(Event("fight", names[loser], "", names[winner], numbers))
                log.append(Event("convert", names[loser], letter + self.deck.faces[faces[loser]]))
        return log

    def score(self, position: Position) -> tuple[int, int]:
        red, blue = self.bonuses
        return position.owners.count(0) + red, position.owners.count(1) + blue

    def outcome(self, position: Position) -> Outcome | None:
        if EMPTY in position.owners:
            return None
        red, blue = self.score(position)
        if red == blue:
            return Outcome(None, "score")
        return Outcome("red" if red > blue else "blue", "score")

    def read_move(self, position: Position, text: str) -> Move:
        if position.pool:
            if not (parts := _PICKING.fullmatch(text)):
                raise IllegalMove(_("Hands are still being picked. Write that like +7711."))
            if self.deck.card_of.get(parts[1]) not in self.cards:
                raise IllegalMove(_("There is no card {card} in this deck.").format(card=parts[1]))
            card = self.deck.cards.index(self.deck.card_of[parts[1]])
            if card not in position.pool:
                message = _("The card {card} has already been picked.")
                raise IllegalMove(message.format(card=self.deck.cards[card]))
            return PICK, card
        if not (parts := _PLAYING.fullmatch(text)):
            raise IllegalMove(
                _("Write a move like 7117@b2: the card from its north edge, and a cell.")
            )
        cell, face = setup.read_cell(parts[2], self.cells), self.deck.face_codes.get(parts[1])
        if position.owners[cell] != EMPTY:
            raise IllegalMove(_("There is already a card on {cell}.").format(cell=parts[2]))
        if face is None or self.deck.card_codes[face] not in position.hands[position.turn]:
            raise IllegalMove(_NOT_IN_HAND[self.sides[position.turn]].format(face=parts[1]))
        return cell, face

    def write_move(self, move: Move) -> str:
        cell, face = move
        return (
            f"+{self.deck.cards[face]}"
            if cell == PICK
            else f"{self.deck.faces[face]}@{self.cells[cell]}"
        )

    def gesture(self, position: Position, move: Move) -> Gesture:
        cell, face = move
        letter = "rb"[position.turn]
        if cell == PICK:
            return Gesture(self.deck.cards[face], "", letter + self.deck.cards[face])
        return Gesture(
            letter + self.deck.cards[self.deck.card_codes[face]],
            self.cells[cell],
            letter + self.deck.faces[face],
        )

    def view(self, position: Position, viewer: int | None) -> View:
        return View(
            board={
                name: "rb"[owner] + self.deck.faces[face]
                for name, face, owner in zip(
                    self.cells, position.faces, position.owners, strict=True
                )
                if owner != EMPTY
            },
            turn=self.sides[position.turn],
            phase="picking" if position.pool else "playing",
            score=dict(zip(self.sides, self.score(position), strict=True)),
            hands={
                name: tuple(
                    name[0] + (HIDDEN if self.hidden and side != viewer else self.deck.cards[card])
                    for card in position.hands[side]
                )
                for side, name in enumerate(self.sides)
            },
            pool=tuple(self.deck.cards[card] for card in position.pool),
        )

    def read_piece(self, piece: str) -> Piece:
        side = {"r": "red", "b": "blue"}.get(piece[0])
        return Piece(side, piece[1:] if side else piece)

    def write_piece(self, piece: Piece) -> str:
        return piece.side[0] + piece.face if piece.side else piece.face


def _cards_needed(empty_cells: int, moves_next: bool) -> int:
    return (empty_cells + 1) // 2 if moves_next else empty_cells // 2
