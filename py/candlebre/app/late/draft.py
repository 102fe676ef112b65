"""A position being edited, which need not be a valid one."""

from random import Random

from candlebre.api import Match
from candlebre.app.address import Fields, read_tags
from candlebre.box import Box
from candlebre.core import setup
from candlebre.core.errors import SetupError
from candlebre.core.game import AnyGame


class Draft:
    board: dict[str, str]
    hands: dict[str, list[str]]

    def __init__(self, box: Box, fields: Fields) -> None:
        rules = self.rules = box.rules
        self.box = box
        tags = read_tags(fields, rules)
        self.set_options(setup.read_options(rules.options, tags))
        self.turn = rules.sides[setup.read_turn(tags, rules.sides)]
        self.reset()
        if (board := setup.read_board(tags, self.game.cells)) is not None:
            self.board = {self.game.cells[cell]: piece for cell, piece in board.items()}
        for side, tag in zip(rules.sides, rules.hand_tags, strict=False):
            self.hands[side] = [side[0] + card for card in tags.get(tag, "").split()]
        self._drop_strangers()

    def set_options(self, options: dict[str, str]) -> None:
        self.options = options
        self.game: AnyGame = self.rules(self.rules.deal(options, Random(0)))
        """The usual game under these options, for its cells and its pieces."""
        self.controls = self.box.controls(self.game)

    def choose(self, tag: str, value: str) -> None:
        option = next(option for option in self.rules.options if option.tag == tag)
        values = {*self.options.get(tag, "").split()} ^ {value} if option.many else {value}
        self.set_options(
            setup.read_options(self.rules.options, self.options | {tag: " ".join(values)})
        )
        self._drop_strangers()

    def _drop_strangers(self) -> None:
        """Remove what this board or this deck does not have."""
        known = {lie for piece in self.controls.palette() for lie in self.controls.lies(piece)}
        cells = self.game.cells
        self.board = {c: p for c, p in self.board.items() if c in cells and p in known}
        self.hands = {
            side: [
                card for card in dict.fromkeys(hand) if card in known and self.controls.keeps_hands
            ]
            for side, hand in self.hands.items()
        }

    def reset(self) -> None:
        self.board = self.game.view(self.game.start, None).board
        self.hands = {side: [] for side in self.rules.sides}

    def put(self, cell: str, piece: str) -> None:
        """Place a piece. Where it stands already, turn it, and after its last turn remove it."""
        lies = self.controls.lies(piece) if piece else ()
        standing = self.board.pop(cell, "")
        if piece and standing not in lies:
            self.board[cell] = piece
            self.hands = {
                s: [c for c in hand if c[1:] != piece[1:]] for s, hand in self.hands.items()
            }
        elif piece and (turned := lies[lies.index(standing) - 1]) != piece:
            self.board[cell] = turned

    def toggle_in_hand(self, piece: str) -> None:
        side = self.game.owner(piece)
        if side and self.controls.keeps_hands:
            held = piece in self.hands[side]
            self.hands = {
                s: [c for c in hand if c[1:] != piece[1:]] for s, hand in self.hands.items()
            }
            self.hands[side] += [] if held else [piece]

    def deal(self, rng: Random) -> None:
        tags = self.rules.deal(
            {k: v for k, v in self.tags.items() if k not in self.rules.hand_tags}, rng
        )
        for side, tag in zip(self.rules.sides, self.rules.hand_tags, strict=False):
            self.hands[side] = [side[0] + card for card in tags.get(tag, "").split()]

    @property
    def tags(self) -> dict[str, str]:
        hands = {
            tag: " ".join(card[1:] for card in self.hands[side])
            for side, tag in zip(self.rules.sides, self.rules.hand_tags, strict=False)
            if self.hands[side]
        }
        return {**self.options, "Board": setup.write_board(self.board), "Turn": self.turn, **hands}

    def check(self) -> Match | str:
        """The match that starts here, or why none can."""
        try:
            return Match(self.rules(self.tags))
        except SetupError as error:
            return str(error)
