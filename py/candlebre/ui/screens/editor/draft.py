"""A position being edited, which need not be a valid one."""

from random import Random

from candlebre.box import Box
from candlebre.core import setup
from candlebre.core.errors import SetupError
from candlebre.core.game import AnyGame, Piece, Tags
from candlebre.core.match import Match
from candlebre.wording import board as board_words
from candlebre.wording import editor as words


class Draft:
    board: dict[str, str]
    hands: dict[str, list[str]]

    def __init__(self, box: Box, tags: Tags) -> None:
        rules = self.rules = box.rules
        self._box = box
        self.options = (
            (*rules.options, rules.house_option()) if rules.house_rules else rules.options
        )
        self._set_options(tags)
        self.reset()
        self.turn = rules.sides[setup.read_turn(tags, rules.sides)]
        if (board := setup.read_board(tags, self.game.cells)) is not None:
            self.board = {self.game.cells[cell]: piece for cell, piece in board.items()}
        self._take_hands(tags)
        self._drop_what_does_not_belong()

    @property
    def tags(self) -> dict[str, str]:
        tags = {**self._options, "Board": setup.write_board(self.board), "Turn": self.turn}
        for side, tag in self._hand_tags().items():
            if self.hands[side]:
                tags[tag] = " ".join(self._face(card) for card in self.hands[side])
        return tags

    def check(self) -> Match | str:
        """The match that starts here, or why none can."""
        try:
            game = self.rules(self.tags)
        except SetupError as error:
            is_in_hand = self.editing.keeps_hands and error.tag in self.rules.hand_tags
            return board_words.sentences(str(error), words.SEE_HANDS if is_in_hand else "")
        if outcome := game.outcome(game.start):
            how = board_words.ending(self._box.wording(game), game.view(game.start, None), outcome)
            return board_words.sentences(words.ALREADY_OVER, how)
        if not game.moves(game.start):
            return words.NO_MOVE.format(side=self._box.wording.sides[self.turn])
        return Match(game)

    def size(self) -> int:
        """How many pieces are on the board or in a hand."""
        return len(self.board) + sum(map(len, self.hands.values()))

    def choose(self, tag: str, value: str) -> None:
        """Set an option. For one that takes many values, switch this one on or off."""
        option = next(option for option in self.options if option.tag == tag)
        values = {*self.game.chosen(option)} ^ {value} if option.many else {value}
        self._set_options(self._options | {tag: " ".join(values)})
        self._drop_what_does_not_belong()

    def use_standard_cards(self) -> None:
        self._set_options(self._options | {self.rules.cards_tag: ""})
        self._drop_what_does_not_belong()

    def reset(self) -> None:
        self.clear()
        start = self.game.view(self.game.start, None)
        self.board, self.turn = start.board, start.turn

    def clear(self) -> None:
        self.board, self.hands = {}, {side: [] for side in self.rules.sides}

    def put(self, cell: str, piece: str) -> None:
        """Place a piece. Where it stands already, turn it, and after its last turn remove it."""
        standing = self.board.pop(cell, "")
        if not piece:
            return
        rotations = self._controls.rotations(piece)
        if standing not in rotations:
            self._take_from_hands(piece)
            self._take_from_board(piece)
            self.board[cell] = piece
        elif (turned := rotations[rotations.index(standing) - 1]) != piece:
            self.board[cell] = turned

    def toggle_in_hand(self, card: str) -> None:
        side = self.game.read_piece(card).side
        if side and self.editing.keeps_hands:
            was_held = card in self.hands[side]
            self._take_from_hands(card)
            if not was_held:
                self._take_from_board(card)
                self.hands[side].append(card)

    def deal(self, rng: Random) -> None:
        """Fill up each hand. The cards that have been chosen stay."""
        chosen = dict(self.hands)
        without_hands = {
            tag: text for tag, text in self.tags.items() if tag not in self.rules.hand_tags
        }
        self._take_hands(self.rules.deal(without_hands, rng))
        held = {self._face(card) for hand in chosen.values() for card in hand}
        dealt = [self._face(card) for hand in self.hands.values() for card in hand]
        spare = [face for face in dealt if face not in held]
        for side, hand in self.hands.items():
            count = max(len(hand) - len(chosen[side]), 0)
            added, spare = spare[:count], spare[count:]
            self.hands[side] = chosen[side] + [self.game.write_piece(Piece(side, f)) for f in added]

    def _set_options(self, tags: Tags) -> None:
        """Raises SetupError, and changes nothing, if the cards are too few for these options."""
        rules = self.rules
        options = {tag: tags[tag] for tag in rules.rule_tags() if tag in tags}
        options.pop(rules.handicap_tag, None)
        self.game: AnyGame = self._box.sample_game(options)
        """The usual game under these options, for its cells and its pieces."""
        self._options = self.game.rules_in_force
        self.editing, self._controls = self._box.editing(self.game), self._box.controls(self.game)

    def _hand_tags(self) -> dict[str, str]:
        """By side. It is empty for a game without hands."""
        return dict(zip(self.rules.sides, self.rules.hand_tags, strict=False))

    def _take_hands(self, tags: Tags) -> None:
        for side, tag in self._hand_tags().items():
            faces = tags.get(tag, "").split()
            self.hands[side] = [self.game.write_piece(Piece(side, face)) for face in faces]

    def _take_from_hands(self, card: str) -> None:
        """There is only one of each card, whichever side holds it."""
        for side, hand in self.hands.items():
            self.hands[side] = [held for held in hand if self._face(held) != self._face(card)]

    def _take_from_board(self, card: str) -> None:
        if self.editing.keeps_hands:
            faces = [self._face(turned) for turned in self._controls.rotations(card)]
            self.board = {at: p for at, p in self.board.items() if self._face(p) not in faces}

    def _face(self, piece: str) -> str:
        return self.game.read_piece(piece).face

    def _drop_what_does_not_belong(self) -> None:
        """Remove what this board or this deck does not have."""
        palette = self.editing.palette()
        known = {rotation for piece in palette for rotation in self._controls.rotations(piece)}
        self.board = {
            cell: piece
            for cell, piece in self.board.items()
            if cell in self.game.cells and piece in known
        }
        for side, hand in self.hands.items():
            kept = [card for card in dict.fromkeys(hand) if card in known]
            self.hands[side] = kept if self.editing.keeps_hands else []
