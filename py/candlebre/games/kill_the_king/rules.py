"""The rules of Kill The King!"""

import re
from typing import NamedTuple

from candlebre.core import setup
from candlebre.core.errors import IllegalMove, SetupError, quoted
from candlebre.core.game import (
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
from candlebre.i18n import _

SIZE = 9
CELLS = setup.grid_cells(SIZE, SIZE)
THRONE = CELLS.index("e5")

EMPTY, KILLER, GUARD, KING = range(4)
PIECES = ("", "killer", "guard", "king")
MOST = {KILLER: 16, GUARD: 8, KING: 1}

Move = tuple[int, int]

_MOVING = re.compile(r"(\w+)-(\w+)")

_NOT_YOURS = {
    "killers": _("It is the killers' turn, and {cell} has no killer."),
    "guards": _("It is the guards' turn, and {cell} has no guard."),
}
_OCCUPIED = {
    KILLER: _("There is already a killer on {cell}."),
    GUARD: _("There is already a guard on {cell}."),
}
_TOO_MANY = {
    KILLER: _("There are too many killers: the game has {most}."),
    GUARD: _("There are too many guards: the game has {most}."),
    KING: _("There are too many kings: the game has {most}."),
}


def _line(cell: int, dx: int, dy: int) -> tuple[int, ...]:
    x, y = cell % SIZE, cell // SIZE
    squares = ((x + dx * n, y + dy * n) for n in (1, 2))
    return tuple(
        row * SIZE + column
        for column, row in squares
        if 0 <= min(column, row) <= max(column, row) < SIZE
    )


_DIRECTIONS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
LINES = tuple(
    tuple(line for dx, dy in _DIRECTIONS if (line := _line(cell, dx, dy)))
    for cell in range(len(CELLS))
)
"""For each cell, the next one or two cells in each direction."""
STEPS = tuple(tuple(line[0] for line in lines) for lines in LINES)
EDGE = tuple(cell for cell, steps in enumerate(STEPS) if len(steps) < len(_DIRECTIONS))


class Position(NamedTuple):
    cells: bytes
    turn: int


class KillTheKing(Game[Position, Move]):
    id = "kill-the-king"
    title = "Kill The King!"
    sides = ("killers", "guards")
    handicap_tag = "Without"
    house_rules = (Choice("leap", _("Leap"), _("A guard may jump over a piece")),)
    format_2_tags = (HOUSE_RULES,)
    tag_synonyms = dict.fromkeys(("handicap", "odds", "remove", "removed", "missing"), "Without")
    options = (
        Option(
            "Corners",
            _("Killers start"),
            (
                Choice("yes", _("In the corners"), _("The usual game")),
                Choice("no", _("Off the corners"), _("The other 16 edge squares")),
            ),
            synonyms={"in the corners": "yes", "off the corners": "no"},
        ),
    )
    cells = CELLS

    def __init__(self, tags: Tags) -> None:
        self.tags = setup.read_options((*self.options, self.house_option()), tags)
        self.leap = "leap" in self.chosen(self.house_option())
        board = setup.read_board(tags, CELLS)
        given_up = tags.get("Without", "")
        without = [] if given_up in setup.NOTHING else given_up.split()
        if board is None:
            self.start = Position(self._opening(without), 0)
            return
        if without:
            raise SetupError(_("Use Without or a Board, but not both."), "Without")
        self.start = Position(_read_board(board), setup.read_turn(tags, self.sides))
        view = self.view(self.start, None)
        self.tags |= setup.position_tags(view.board, view.turn)

    def _opening(self, without: list[str]) -> bytes:
        cells = bytearray(len(CELLS))
        # Killers stand on every other edge square, and the corners are the even cells.
        parity = 1 if self.tags.get("Corners") == "no" else 0
        for cell in EDGE:
            if cell % 2 == parity:
                cells[cell] = KILLER
        for cell in STEPS[THRONE]:
            cells[cell] = GUARD
        cells[THRONE] = KING
        for name in dict.fromkeys(without):
            if name == CELLS[THRONE]:
                raise SetupError(_("The king cannot be given up."), "Without")
            if name not in CELLS or not cells[CELLS.index(name)]:
                raise SetupError(
                    _("No piece starts on {name}.").format(name=quoted(name)), "Without"
                )
            cells[CELLS.index(name)] = EMPTY
        if KILLER not in cells or GUARD not in cells:
            raise SetupError(_("Each side must keep at least one piece."), "Without")
        if without:
            self.tags["Without"] = " ".join(sorted(set(without)))
        return bytes(cells)

    def moves(self, position: Position) -> list[Move]:
        cells = position.cells
        if position.turn == 0:
            return [
                (cell, to)
                for cell, piece in enumerate(cells)
                if piece == KILLER
                for to in STEPS[cell]
                if cells[to] != KILLER
            ]
        moves, is_blocked = [], not self.leap
        cell = cells.find(GUARD)
        while cell >= 0:
            for line in LINES[cell]:
                for to in line:
                    if cells[to] <= KILLER:
                        moves.append((cell, to))
                    if cells[to] and is_blocked:
                        break
            cell = cells.find(GUARD, cell + 1)
        return moves

    def apply(self, position: Position, move: Move) -> Position:
        source, to = move
        cells = bytearray(position.cells)
        cells[to] = cells[source]
        cells[source] = EMPTY
        return Position(bytes(cells), 1 if position.turn == 0 and GUARD in cells else 0)

    def events(self, position: Position, move: Move) -> list[Event]:
        source, to = move
        arrival = Event("move", CELLS[to], PIECES[position.cells[source]], CELLS[source])
        return [Event("remove", CELLS[to]), arrival] if position.cells[to] else [arrival]

    def outcome(self, position: Position) -> Outcome | None:
        if position.cells[THRONE] != KING:
            return Outcome("killers", "king-killed")
        if KILLER not in position.cells:
            return Outcome("guards", "annihilation")
        return None

    def can_stall(self, position: Position) -> bool:
        return True

    def read_move(self, position: Position, text: str) -> Move:
        if not (parts := _MOVING.fullmatch(text)):
            raise IllegalMove(_("Write a move like a1-b2: from and to."))
        source, to = (setup.read_cell(parts[n], CELLS) for n in (1, 2))
        cells, side = position.cells, self.sides[position.turn]
        piece = cells[source]
        if piece == KING:
            raise IllegalMove(_("The king never moves."))
        if piece != KILLER + position.turn:
            raise IllegalMove(_NOT_YOURS[side].format(cell=parts[1]))
        if piece == KILLER and to not in STEPS[source]:
            raise IllegalMove(_("A killer moves one square in any direction."))
        line = next((line for line in LINES[source] if to in line), None)
        if line is None:
            raise IllegalMove(
                _("A guard moves one or two squares in one straight or diagonal line.")
            )
        if to != line[0] and cells[line[0]] and not self.leap:
            raise IllegalMove(_("A guard cannot jump over anything."))
        if piece == GUARD and to == THRONE:
            raise IllegalMove(_("A guard cannot enter the king's square."))
        if cells[to] == piece:
            raise IllegalMove(_OCCUPIED[piece].format(cell=parts[2]))
        return source, to

    def write_move(self, move: Move) -> str:
        return f"{CELLS[move[0]]}-{CELLS[move[1]]}"

    def gesture(self, position: Position, move: Move) -> Gesture:
        return Gesture(CELLS[move[0]], CELLS[move[1]], PIECES[position.cells[move[0]]])

    def view(self, position: Position, viewer: int | None) -> View:
        cells = position.cells
        return View(
            board={CELLS[cell]: PIECES[piece] for cell, piece in enumerate(cells) if piece},
            turn=self.sides[position.turn],
            phase="moving",
            score={"killers": cells.count(KILLER), "guards": cells.count(GUARD)},
            hands={},
        )

    def read_piece(self, piece: str) -> Piece:
        return Piece("killers" if piece == "killer" else "guards", piece)

    def write_piece(self, piece: Piece) -> str:
        return piece.face


def _read_board(board: dict[int, str]) -> bytes:
    cells = bytearray(len(CELLS))
    for cell, piece in board.items():
        if piece not in PIECES:
            message = _("{piece} on {cell} should be killer, guard or king.")
            raise SetupError(message.format(piece=quoted(piece), cell=CELLS[cell]), "Board")
        cells[cell] = PIECES.index(piece)
    if cells[THRONE] != KING:
        raise SetupError(_("The king must stand on e5."), "Board")
    for code, most in MOST.items():
        if cells.count(code) > most:
            raise SetupError(_TOO_MANY[code].format(most=most), "Board")
    if KILLER not in cells:
        raise SetupError(_("This game is already over: there is no killer."), "Board")
    return bytes(cells)
