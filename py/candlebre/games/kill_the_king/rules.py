"""The rules of Kill The King!, with the boards, starts and moves that a designer may choose."""

import re
from functools import cache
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
from candlebre.core.reach import Reach
from candlebre.i18n import _, pgettext

EMPTY, KILLER, GUARD, KING = range(4)
PIECES = ("", "killer", "guard", "king")
SIDE_OF = (None, 0, 1, 1)
MOST = {KILLER: 16, GUARD: 8, KING: 1}
"""The pieces of the standard game."""

SIZE, SIZES = 9, (5, 7, 9, 11)
MOVES_TAGS = {KILLER: "KillerMoves", GUARD: "GuardMoves", KING: "KingMoves"}
USUAL_REACH = {KILLER: Reach(1, 1), GUARD: Reach(2, 2), KING: Reach(0, 0)}

Move = tuple[int, int]
Lines = tuple[tuple[tuple[int, ...], ...], ...]

_MOVING = re.compile(r"(\w+)-(\w+)")
SIZE_OPTION = Option(
    "Size",
    _("Board"),
    tuple(Choice(str(n), f"{n}×{n}") for n in dict.fromkeys((SIZE, *SIZES))),
    synonyms={f"{n}{by}{n}": str(n) for n in SIZES for by in "x×"},
)
_DIRECTIONS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]

_NOT_YOURS = {
    "killers": _("It is the killers' turn, and {cell} has no killer."),
    "guards": _("It is the guards' turn, and {cell} has no guard."),
}
_OCCUPIED = {
    KILLER: _("There is already a killer on {cell}."),
    GUARD: _("There is already a guard on {cell}."),
    KING: _("A guard cannot enter the king's square."),
}
_USUAL_MOVE = {
    KILLER: _("A killer moves one square in any direction."),
    GUARD: _("A guard moves one or two squares in one straight or diagonal line."),
    KING: _("The king never moves."),
}
_OUT_OF_REACH = {
    KILLER: _("A killer cannot move like that."),
    GUARD: _("A guard cannot move like that."),
    KING: _("The king cannot move like that."),
}
_BLOCKED = {
    KILLER: _("A killer cannot jump over anything."),
    GUARD: _("A guard cannot jump over anything."),
    KING: _("The king cannot jump over anything."),
}
_GOES = {
    # Translators: {ways} is how many squares they may go, such as "2 straight, 1 diagonally".
    KILLER: _("Killers’ move: {ways}"),
    GUARD: _("Guards’ move: {ways}"),
    KING: _("King’s move: {ways}"),
}
_TOO_MANY = {
    KILLER: _("There are too many killers: the game has {most}."),
    GUARD: _("There are too many guards: the game has {most}."),
    KING: _("There are too many kings: the game has {most}."),
}
_MISSING = {
    KILLER: _("There must be at least one killer."),
    GUARD: _("There must be at least one guard."),
    KING: _("There must be a king."),
}


@cache
def lines_of(size: int, reach: Reach) -> Lines:
    """For each cell, the cells within reach in each direction, the nearest first."""
    ways = [(dx, dy, far) for dx, dy in _DIRECTIONS if (far := reach.towards(dx, dy))]
    # By a step of 0, 1 or -1: the room that there is from each column or row.
    room = [size] * size, range(size - 1, -1, -1), range(size)
    return tuple(
        tuple(
            tuple(range(cell + step, cell + step * (length + 1), step))
            for dx, dy, far in ways
            if (length := min(far, room[dx][cell % size], room[dy][cell // size]))
            for step in [dy * size + dx]
        )
        for cell in range(size * size)
    )


@cache
def targets_of(size: int, reach: Reach) -> tuple[tuple[int, ...], ...]:
    """For each cell, the cells within reach on an empty board."""
    return tuple(sum(lines, ()) for lines in lines_of(size, reach))


@cache
def edge_of(size: int) -> frozenset[int]:
    return frozenset(n for n in range(size * size) if {0, size - 1} & {*divmod(n, size)})


def usual_start(size: int, in_corners: bool = True) -> bytes:
    cells, middle = bytearray(size * size), size * size // 2
    # Killers stand on every other edge square, and the corners are the even cells.
    for cell in edge_of(size):
        if cell % 2 != in_corners:
            cells[cell] = KILLER
    for cell in targets_of(size, Reach(1, 1))[middle]:
        cells[cell] = GUARD
    cells[middle] = KING
    return bytes(cells)


# The standard game's board.
CELLS = setup.grid_cells(SIZE, SIZE)
THRONE = CELLS.index("e5")
STEPS = targets_of(SIZE, USUAL_REACH[KILLER])


class Position(NamedTuple):
    cells: bytes
    turn: int


class KillTheKing(Game[Position, Move]):
    id = "kill-the-king"
    title = "Kill The King!"
    sides = ("killers", "guards")
    handicap_tag = "Without"
    design_tags = ("Size", "Start", *MOVES_TAGS.values())
    house_rules = (
        Choice(
            "leap",
            pgettext("house rule", "Leap"),
            _("A guard who goes two squares may jump over a piece"),
        ),
        Choice("escape", pgettext("house rule", "Escape"), _("The king wins by reaching the edge")),
    )
    first_formats = {HOUSE_RULES: 2} | dict.fromkeys(design_tags, 3)
    tag_synonyms = dict.fromkeys(("handicap", "odds", "remove", "removed", "missing"), "Without")
    options = (
        Option(
            "Corners",
            # Translators: The heading over "In the corners" and "Off the corners".
            _("Killers start"),
            (
                Choice("yes", _("In the corners"), _("The usual game")),
                Choice("no", _("Off the corners"), _("The other 16 edge squares")),
            ),
            synonyms={"in the corners": "yes", "off the corners": "no"},
        ),
    )

    def __init__(self, tags: Tags) -> None:
        self.tags = setup.read_options((*self.options, self.house_option(), SIZE_OPTION), tags)
        house_rules = self.chosen(self.house_option())
        self.leap, self.escape = "leap" in house_rules, "escape" in house_rules
        self.size = int(self.tags.get("Size", SIZE))
        self.cells, self.edge = setup.grid_cells(self.size, self.size), edge_of(self.size)
        self.opening = self._read_opening(tags)
        """The start that the rules give, before any handicap or set position."""
        self.reach = {piece: self._read_reach(piece, tags) for piece in MOVES_TAGS}
        self.lines = {piece: lines_of(self.size, reach) for piece, reach in self.reach.items()}
        self._movers = [self._movers_of(side) for side in (0, 1)]
        if self.escape and not any(self.reach[KING]):
            # Translators: Escape is the house rule.
            raise SetupError(_("Escape needs a king who can move."), HOUSE_RULES)
        self._check_escape(self.opening, "Start")
        board = setup.read_board(tags, self.cells)
        given_up = tags.get("Without", "")
        without = [] if given_up in setup.NOTHING else given_up.split()
        if board is None:
            self.start = self._to_move(self._handicapped(without), 0)
        elif without:
            # Translators: Without and Board are tags of a record, and stay in English.
            raise SetupError(_("Use Without or a Board, but not both."), "Without")
        else:
            self.start = Position(self._read_board(board, tags), setup.read_turn(tags, self.sides))
            view = self.view(self.start, None)
            self.tags |= setup.position_tags(view.board, view.turn)

    @classmethod
    def design_labels(cls, tags: Tags) -> list[str]:
        labels = [_("Board: {size}×{size}").format(size=tags["Size"])] if "Size" in tags else []
        if start := tags.get("Start"):
            killers, guards = start.count(":killer"), start.count(":guard")
            labels.append(
                # Translators: The numbers of killers and guards in a designer's own start.
                _("Own start: {killers} against {guards}").format(killers=killers, guards=guards)
            )
        for piece, tag in MOVES_TAGS.items():
            if tag in tags:
                straight, __, diagonal = tags[tag].partition(" ")
                ways = (
                    _("{count} straight").format(count=straight) if straight != "0" else "",
                    _("{count} diagonally").format(count=diagonal) if diagonal != "0" else "",
                )
                labels.append(_GOES[piece].format(ways=", ".join(filter(None, ways)) or "0"))
        return labels

    def _read_opening(self, tags: Tags) -> bytes:
        usual = usual_start(self.size, "Corners" not in self.tags)
        if not tags.get("Start"):
            return usual
        cells = self._read_pieces(setup.read_pieces("Start", tags["Start"], self.cells), "Start")
        for piece in (KING, KILLER, GUARD):
            if piece not in cells:
                raise SetupError(_MISSING[piece], "Start")
        if cells != usual:
            self.tags.pop("Corners", None)
            self.tags["Start"] = setup.write_pieces(self.view(Position(cells, 0), None).board)
        return cells

    def _read_reach(self, piece: int, tags: Tags) -> Reach:
        tag, usual = MOVES_TAGS[piece], USUAL_REACH[piece]
        reach = Reach.read(tag, tags[tag]) if tags.get(tag) else usual
        if piece != KING and not any(reach):
            raise SetupError(_("Only the king may have no move at all."), tag)
        if reach != usual:
            self.tags[tag] = reach.write()
        return reach

    def _read_pieces(self, board: dict[int, str], tag: str) -> bytes:
        cells = bytearray(len(self.cells))
        for cell, piece in board.items():
            if piece not in PIECES:
                # Translators: killer, guard and king are words of a record, and stay in English.
                message = _("{piece} on {cell} should be killer, guard or king.")
                raise SetupError(message.format(piece=quoted(piece), cell=self.cells[cell]), tag)
            cells[cell] = PIECES.index(piece)
        if cells.count(KING) > 1:
            raise SetupError(_TOO_MANY[KING].format(most=1), tag)
        return bytes(cells)

    def _read_board(self, board: dict[int, str], tags: Tags) -> bytes:
        cells = self._read_pieces(board, "Board")
        if not self.is_designed and (objection := _unlike_the_standard_game(cells)):
            if not any(map(tags.get, self.design_tags)):
                raise SetupError(objection, "Board")
            # The tags given were all the usual ones. One is kept, because it allows this board.
            self.tags["Size"] = str(SIZE)
        if KING not in cells:
            raise SetupError(_MISSING[KING], "Board")
        if KILLER not in cells:
            raise SetupError(_("This game is already over: there is no killer."), "Board")
        self._check_escape(cells, "Board")
        return cells

    def _check_escape(self, cells: bytes, tag: str) -> None:
        if self.escape and cells.index(KING) in self.edge:
            raise SetupError(_("Escape needs a king who does not start on the edge."), tag)

    def _handicapped(self, without: list[str]) -> bytes:
        cells = bytearray(self.opening)
        for name in dict.fromkeys(without):
            piece = cells[self.cells.index(name)] if name in self.cells else EMPTY
            if piece == KING:
                raise SetupError(_("The king cannot be given up."), "Without")
            if not piece:
                raise SetupError(
                    _("No piece starts on {name}.").format(name=quoted(name)), "Without"
                )
            cells[self.cells.index(name)] = EMPTY
        if KILLER not in cells or GUARD not in cells:
            raise SetupError(_("Each side must keep at least one piece."), "Without")
        if without:
            self.tags["Without"] = " ".join(sorted(set(without)))
        return bytes(cells)

    def _movers_of(self, side: int) -> list[tuple[int, Lines, bool, tuple[bool, ...]]]:
        """Each piece that can move, its lines, whether they are blocked, and where it may stop."""
        may_stop = tuple(owner != side for owner in SIDE_OF)
        movers = []
        for piece, reach in self.reach.items():
            if SIDE_OF[piece] == side and any(reach):
                is_blocked = max(reach) > 1 and not self._leaps(piece)
                # The targets of a piece that nothing blocks are one long line, which is quicker.
                flat = tuple((targets,) for targets in targets_of(self.size, reach))
                movers.append(
                    (piece, self.lines[piece] if is_blocked else flat, is_blocked, may_stop)
                )
        return movers

    def _leaps(self, piece: int) -> bool:
        return self.leap and piece == GUARD

    def moves(self, position: Position) -> list[Move]:
        cells, moves = position.cells, []
        for piece, lines, is_blocked, may_stop in self._movers[position.turn]:
            cell = cells.find(piece)
            while cell >= 0:
                for line in lines[cell]:
                    for to in line:
                        if not cells[to]:
                            moves.append((cell, to))
                            continue
                        if may_stop[cells[to]]:
                            moves.append((cell, to))
                        if is_blocked:
                            break
                cell = cells.find(piece, cell + 1)
        return moves

    def apply(self, position: Position, move: Move) -> Position:
        source, to = move
        cells = bytearray(position.cells)
        cells[to] = cells[source]
        cells[source] = EMPTY
        turn = 1 - position.turn
        # A side cannot wall itself in along rows and columns, so this check is usually enough.
        if KILLER + turn in cells and self.reach[KILLER + turn][0]:
            return Position(bytes(cells), turn)
        return self._to_move(bytes(cells), turn)

    def _to_move(self, cells: bytes, turn: int) -> Position:
        """A side that has no move is passed over."""
        position = Position(cells, turn)
        return (
            position if KILLER not in cells or self.moves(position) else Position(cells, 1 - turn)
        )

    def events(self, position: Position, move: Move) -> list[Event]:
        source, to = (self.cells[cell] for cell in move)
        arrival = Event("move", to, PIECES[position.cells[move[0]]], source)
        return [Event("remove", to), arrival] if position.cells[move[1]] else [arrival]

    def outcome(self, position: Position) -> Outcome | None:
        cells = position.cells
        if KING not in cells:
            return Outcome("killers", "king-killed")
        if KILLER not in cells:
            return Outcome("guards", "annihilation")
        if self.escape and cells.index(KING) in self.edge:
            return Outcome("guards", "escape")
        # Killers that move along rows and columns always have a move.
        if not (self.reach[KILLER][0] or any(self.moves(Position(cells, n)) for n in (0, 1))):
            return Outcome(None, "no-move")
        return None

    def can_stall(self, position: Position) -> bool:
        return True

    def read_move(self, position: Position, text: str) -> Move:
        if not (parts := _MOVING.fullmatch(text)):
            raise IllegalMove(_("Write a move like a1-b2: from and to."))
        source, to = (setup.read_cell(parts[n], self.cells) for n in (1, 2))
        cells, piece = position.cells, position.cells[source]
        if piece == KING and not any(self.reach[KING]):
            raise IllegalMove(_USUAL_MOVE[KING])
        if SIDE_OF[piece] != position.turn:
            raise IllegalMove(_NOT_YOURS[self.sides[position.turn]].format(cell=parts[1]))
        line = next((line for line in self.lines[piece][source] if to in line), None)
        if line is None:
            if self.reach[piece] == USUAL_REACH[piece]:
                raise IllegalMove(_USUAL_MOVE[piece])
            raise IllegalMove(f"{_OUT_OF_REACH[piece]} {self.reach[piece].describe()}")
        if any(cells[cell] for cell in line[: line.index(to)]) and not self._leaps(piece):
            raise IllegalMove(_BLOCKED[piece])
        if SIDE_OF[cells[to]] == position.turn:
            raise IllegalMove(_OCCUPIED[cells[to]].format(cell=parts[2]))
        return source, to

    def write_move(self, move: Move) -> str:
        return f"{self.cells[move[0]]}-{self.cells[move[1]]}"

    def gesture(self, position: Position, move: Move) -> Gesture:
        return Gesture(self.cells[move[0]], self.cells[move[1]], PIECES[position.cells[move[0]]])

    def view(self, position: Position, viewer: int | None) -> View:
        cells = position.cells
        return View(
            board={self.cells[cell]: PIECES[piece] for cell, piece in enumerate(cells) if piece},
            turn=self.sides[position.turn],
            phase="moving",
            score={"killers": cells.count(KILLER), "guards": cells.count(GUARD)},
            hands={},
        )

    def read_piece(self, piece: str) -> Piece:
        return Piece("killers" if piece == "killer" else "guards", piece)

    def write_piece(self, piece: Piece) -> str:
        return piece.face


def _unlike_the_standard_game(cells: bytes) -> str:
    """Why the standard game could not come to this board, or ""."""
    if cells[THRONE] != KING:
        return _("The king must stand on e5.")
    for piece, most in MOST.items():
        if cells.count(piece) > most:
            return _TOO_MANY[piece].format(most=most)
    return ""
