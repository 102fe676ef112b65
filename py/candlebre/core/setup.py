"""Readers for the set-up tags that games have in common."""

from collections.abc import Iterable, Sequence
from random import Random

from candlebre.core.errors import IllegalMove, SetupError, quoted
from candlebre.core.game import HIDDEN, Option, Tags
from candlebre.core.notation import letters

COLUMNS = "abcdefghijklmnopqrstuvwxyz"
NOTHING = ("none", "no", "-", "standard", "normal", "plain")
"""Ways in which people say that a list is empty."""
_JOINING_WORDS = ("and", "&", "+")


def grid_cells(width: int, height: int) -> tuple[str, ...]:
    """Cell names, row by row from the bottom left."""
    return tuple(f"{COLUMNS[x]}{y + 1}" for y in range(height) for x in range(width))


def coordinates(cell: str) -> tuple[int, int]:
    return COLUMNS.index(cell[0]), int(cell[1:]) - 1


def rotations(digits: str) -> tuple[str, ...]:
    """The different rotations of a card: 922 has 922, 229 and 292."""
    return tuple(dict.fromkeys(digits[n:] + digits[:n] for n in range(len(digits))))


def listed(words: Iterable[str], last: str = "or") -> str:
    *head, tail = words
    return f"{', '.join(head)} {last} {tail}" if head else tail


def read_options(options: Sequence[Option], tags: Tags) -> dict[str, str]:
    """The options that differ from their defaults, spelled canonically."""
    chosen = {}
    for option in options:
        allowed = [choice.value for choice in option.choices]
        value = tags.get(option.tag, "")
        for spelled in allowed:
            value = value.replace(spelled.replace("-", " "), spelled)
        if value and value not in allowed:
            by_label = {letters(choice.label): choice.value for choice in option.choices}
            value = by_label.get(letters(value), value)
        words = [value] if value else []
        if option.many:
            words = [word for word in value.split() if word not in _JOINING_WORDS]
            words = [] if value in NOTHING else words
        for word in words:
            if word not in allowed:
                raise SetupError(
                    f"{option.tag} can be {listed(allowed)}, but not {quoted(word)}.", option.tag
                )
        if words and (option.many or words != allowed[:1]):
            chosen[option.tag] = " ".join(word for word in allowed if word in words)
    return chosen


def read_board(tags: Tags, cells: Sequence[str]) -> dict[int, str] | None:
    """The pieces that `Board` names, by cell index, or None if there is no such tag."""
    if "Board" not in tags:
        if "Turn" in tags:
            raise SetupError("Turn needs a Board to go with it.", "Turn")
        return None
    board = {}
    for entry in tags["Board"].replace(": ", ":").split():
        cell, colon, piece = entry.partition(":")
        if not (colon and piece):
            raise SetupError(f"{quoted(entry)} should be a cell, a colon and a piece.", "Board")
        if cell not in cells:
            raise SetupError(_off_board(cell, cells), "Board")
        if cells.index(cell) in board:
            raise SetupError(f"The board has two pieces on {cell}.", "Board")
        board[cells.index(cell)] = piece
    return board


def read_turn(tags: Tags, sides: Sequence[str]) -> int:
    side = tags.get("Turn", sides[0])
    if side not in sides:
        raise SetupError(f"Turn can be {listed(sides)}, but not {quoted(side)}.", "Turn")
    return sides.index(side)


def write_board(board: Tags) -> str:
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


def _off_board(cell: str, cells: Sequence[str]) -> str:
    return f"There is no cell {quoted(cell)}: the board runs from {cells[0]} to {cells[-1]}."
