"""Set-ups: readers for the tags that games share, and the contracts for handicaps and own cards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar, Literal, NamedTuple

from candlebre.core.errors import IllegalMove, SetupError, quoted
from candlebre.core.game import HIDDEN, AnyGame, Option, Tags
from candlebre.core.notation import letters
from candlebre.i18n import _

COLUMNS = "abcdefghijklmnopqrstuvwxyz"
NOTHING = ("none", "no", "-", "standard", "normal", "plain")
"""Ways in which people say that a list is empty."""
_JOINING_WORDS = ("and", "&", "+")
EDGE_NAMES = {
    # Translators: An edge of a card. It fills the gap {edge}, as in "No column holds {edge}."
    "top": _("the top edge"),
    "right": _("the right edge"),
    "bottom": _("the bottom edge"),
    "left": _("the left edge"),
}


def grid_cells(width: int, height: int) -> tuple[str, ...]:
    """Cell names, row by row from the bottom left."""
    return tuple(f"{COLUMNS[x]}{y + 1}" for y in range(height) for x in range(width))


def coordinates(cell: str) -> tuple[int, int]:
    return COLUMNS.index(cell[0]), int(cell[1:]) - 1


def rotations(digits: str) -> tuple[str, ...]:
    """The different rotations of a card: 922 has 922, 229 and 292."""
    return tuple(dict.fromkeys(digits[n:] + digits[:n] for n in range(len(digits))))


def listed(words: Iterable[str], last: str = "or") -> str:
    """Names or numbers as a list in a sentence. `last` is "and" or "or", in any language."""
    *head, tail = words
    # Translators: The end of a list. {others} is the rest of it, with commas.
    both = _("{others} and {last}") if last == "and" else _("{others} or {last}")
    return both.format(others=", ".join(head), last=tail) if head else tail


def read_options(options: Sequence[Option], tags: Tags) -> dict[str, str]:
    """The options that differ from their defaults, spelled canonically."""
    chosen = {}
    for option in options:
        allowed = [choice.value for choice in option.choices]
        value = tags.get(option.tag, "")
        for word in allowed:
            value = value.replace(word.replace("-", " "), word)
        if value and value not in allowed:
            by_letters = {
                letters(typed): word for word in allowed for typed in option.words_for(word)
            }
            value = by_letters.get(letters(value), value)
        words = [value] if value else []
        if option.many:
            words = [word for word in value.split() if word not in _JOINING_WORDS]
            words = [] if value in NOTHING else words
        for word in words:
            if word not in allowed:
                raise _not_allowed(option.tag, word, allowed)
        if words and (option.many or words != allowed[:1]):
            chosen[option.tag] = " ".join(word for word in allowed if word in words)
    return chosen


def read_board(tags: Tags, cells: Sequence[str]) -> dict[int, str] | None:
    """The pieces that `Board` names, by cell index, or None if there is no such tag."""
    if "Board" not in tags:
        if "Turn" in tags:
            # Translators: Turn and Board are tags of a record, and stay in English.
            raise SetupError(_("Turn needs a Board to go with it."), "Turn")
        return None
    return read_pieces("Board", tags["Board"], cells)


def read_pieces(tag: str, text: str, cells: Sequence[str]) -> dict[int, str]:
    """The pieces in a tag that is spelled as `Board` is, by cell index."""
    board = {}
    for entry in text.replace(": ", ":").split():
        cell, colon, piece = entry.partition(":")
        if not (colon and piece):
            raise SetupError(
                _("{entry} should be a cell, a colon and a piece.").format(entry=quoted(entry)),
                tag,
            )
        if cell not in cells:
            raise SetupError(_off_board(cell, cells), tag)
        if cells.index(cell) in board:
            raise SetupError(_("The board has two pieces on {cell}.").format(cell=cell), tag)
        board[cells.index(cell)] = piece
    return board


def read_turn(tags: Tags, sides: Sequence[str]) -> int:
    side = tags.get("Turn", sides[0])
    if side not in sides:
        raise _not_allowed("Turn", side, sides)
    return sides.index(side)


def position_tags(board: Tags, turn: str) -> dict[str, str]:
    """The reverse of `read_board` and `read_turn`."""
    return {"Board": write_pieces(board), "Turn": turn}


def write_pieces(board: Tags) -> str:
    return " ".join(f"{cell}:{piece}" for cell, piece in board.items())


def fill_hidden(hand: Sequence[str], unseen: list[str], rng: Random) -> str:
    """Spell a hand with a card drawn from `unseen`, which shrinks, for each hidden one."""
    return " ".join(
        unseen.pop(rng.randrange(len(unseen))) if card == HIDDEN and unseen else card
        for card in hand
    )


def read_cell(cell: str, cells: Sequence[str]) -> int:
    """The index of a cell that a move names."""
    if cell not in cells:
        raise IllegalMove(_off_board(cell, cells))
    return cells.index(cell)


def _not_allowed(tag: str, word: str, allowed: Sequence[str]) -> SetupError:
    # Translators: All the gaps hold words of a record, which are in English.
    message = _("{tag} can be {allowed}, but not {word}.")
    return SetupError(message.format(tag=tag, allowed=listed(allowed), word=quoted(word)), tag)


def _off_board(cell: str, cells: Sequence[str]) -> str:
    return _("There is no cell {cell}: the board runs from {first} to {last}.").format(
        cell=quoted(cell), first=cells[0], last=cells[-1]
    )


Given = Mapping[str, Sequence[str]]
"""For each side, what it gives away."""


class Handicap(ABC):
    """What the sides can give away from one set-up. Each thing given is one step of handicap."""

    kind: ClassVar[Literal["cells", "cards", "points"]]
    """How the things are named: by the cells on which they start, as pieces, or not at all."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @abstractmethod
    def givable(self, side: str) -> list[str]:
        """All that a side has to give, given or not, in the order in which we suggest it."""

    @abstractmethod
    def given(self, side: str) -> list[str]:
        """What the side has given in this set-up."""

    def write(self, given: Given) -> str:
        """The value of the game's `handicap_tag`."""
        return " ".join(thing for things in given.values() for thing in things)

    def most(self, side: str) -> int:
        """How many of `givable`, from its start, the rules let a side give."""
        return len(self.givable(side)) - 1

    def room(self, side: str) -> int:
        """How many more things a side can give."""
        return max(self.most(side) - len(self.given(side)), 0)

    def suggest(self, steps: Mapping[str, int]) -> dict[str, list[str]]:
        """What is given already, and for each side so many things more, as far as it can."""
        chosen = {}
        for side in self.game.sides:
            given, left = self.given(side), self.givable(side)[: self.most(side)]
            for thing in given:
                if thing in left:
                    left.remove(thing)
            chosen[side] = given + left[: max(min(steps.get(side, 0), self.room(side)), 0)]
        return chosen

    def tags(self, base: Tags, given: Given) -> dict[str, str]:
        """`base` with this handicap in place of its own."""
        others = {tag: value for tag, value in base.items() if tag != self.game.handicap_tag}
        value = self.write(given)
        return others | {self.game.handicap_tag: value} if value else others


class Remark(NamedTuple):
    """How one card departs from the designer's pattern."""

    text: str
    is_refused: bool = False
    """Whether the rules cannot play with the card."""


class CardPattern(NamedTuple):
    """What a game's cards are like. A card is its numbers, clockwise, as one string."""

    title: str
    """What the cards together are called."""
    about: str
    """The pattern, in a sentence or two."""
    standard: tuple[str, ...]
    edges: tuple[str, ...]
    """A key of `EDGE_NAMES` for each of a card's edges, as it lies in a hand."""
    digits: str
    """The digits that the rules allow."""
    most: int
    letter: str
    """The letter to put before a card, to make a piece that the art can draw."""
    allows_copies: bool
    remarks: Callable[[Sequence[str]], list[list[Remark]]]
    """The remarks on each of a list of cards, the gravest first."""


def sum_remarks(card: str, usual: int) -> list[Remark]:
    total = sum(map(int, card))
    return (
        []
        if total == usual
        else [Remark(_("It adds up to {total}, not {usual}.").format(total=total, usual=usual))]
    )
