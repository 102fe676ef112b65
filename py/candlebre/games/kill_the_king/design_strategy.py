"""The computer's knowledge of a designer's own Kill The King!, whatever its board and moves."""

from collections.abc import Mapping, Sequence
from math import isqrt

from candlebre.ai.findings import Reason
from candlebre.ai.strategy import WIN, Strategy
from candlebre.games.kill_the_king.bitboards import BIT
from candlebre.games.kill_the_king.design_board import CELLS_OF, Mover, Scene, board_of, ring_of
from candlebre.games.kill_the_king.design_evaluator import evaluator_of
from candlebre.games.kill_the_king.design_order import quiet_moves
from candlebre.games.kill_the_king.rules import GUARD, KILLER, KING, KillTheKing, Move, Position

_BEST_SWAP = 60
"""The most that a side is likely to gain by giving a piece for a piece."""


class DesignStrategy(Strategy[Position, Move]):
    game: KillTheKing

    width = 8
    defence_width = 12
    extends_threats = True
    futility_margin = 120
    horizon = 3
    proof_cost = 4
    # One good step can win for either side, so the lowest levels must seldom look for it.
    rashness = ({1: 95, 2: 75, 3: 55, 4: 18}, {1: 95, 2: 60, 3: 32, 4: 10})
    pulls: Mapping[int, int] = {8: 20}

    def __init__(self, game: KillTheKing) -> None:
        super().__init__(game)
        self._board = board = board_of(game)
        self._scenes, self._weigh = board.scenes, evaluator_of(board).for_start(game.start)
        self._exits = game.edge if game.escape else frozenset()
        # Only killers that fill every square of one colour can be left with no move.
        self._wall = len(game.cells) // (1 if game.reach[KILLER].straight else 2)
        self.piece_worth = _worth(board.killer), _worth(board.guard)
        pieces = len(game.cells) - game.start.cells.count(0)
        # These are fitted to the time that searches of random designs take.
        sliders = sum(game.start.cells.count(n) for n in (KILLER, GUARD) if max(game.reach[n]) > 1)
        self.visit_cost = 22 + pieces // 8 + sliders // 3 + 2 * board.king_moves + 3 * board.escape
        self.listing_cost = 30 + 2 * pieces

    def evaluate(self, position: Position) -> int:
        cells, turn = position
        scene = self._scenes[cells]
        if turn:
            if scene.exits:
                return WIN - 1
            if scene.runs:
                return WIN - 3
            return 2 - WIN if scene.gates & scene.killers else -self._weigh(scene, 1)
        if scene.gates & scene.killers:
            return WIN - 1
        if scene.exits or scene.runs:
            return (2 if scene.exits else 4) - WIN
        if scene.guards or self._board.king_moves:
            return self._weigh(scene, 0)
        moves = ring_of(self._board.killer.rings[BIT[scene.king]], scene.killers)
        return moves and WIN - moves

    def ending(self, position: Position) -> int | None:
        cells, turn = position
        king, killers = cells.find(KING), cells.count(KILLER)
        if king < 0:
            return -WIN if turn else WIN
        if not killers or king in self._exits:
            return WIN if turn else -WIN
        return super().ending(position) if killers >= self._wall else None

    def wins_at_once(self, position: Position, move: Move) -> bool:
        (cells, turn), (source, to) = position, move
        if not turn:
            return cells[to] == KING
        escapes = cells[source] == KING and to in self._exits
        return escapes or (cells[to] == KILLER and cells.count(KILLER) == 1)

    def _onto(self, scene: Scene, turn: int, squares: int) -> list[Move]:
        """The moves of killers or of guards to any of the squares, which hold none of their own."""
        if turn:
            sight, pieces, reached = self._board.guard.sight, scene.guards, scene.guarded
        else:
            sight, pieces, reached = self._board.killer.sight, scene.killers, scene.attacked
        return [
            (cell, to)
            for to in CELLS_OF[squares & reached]
            for cell in CELLS_OF[sight(to, scene.occupied) & pieces]
        ]

    def _wins(self, scene: Scene, turn: int) -> list[Move]:
        """The moves that win on the spot."""
        if not turn:
            return self._onto(scene, 0, BIT[scene.king])
        last = scene.killers if scene.killers.bit_count() == 1 else 0
        return _king_to(scene, scene.exits | scene.steps & last) + self._onto(scene, 1, last)

    def _forced(self, scene: Scene, turn: int) -> list[Move] | None:
        """If either side is about to win: the moves that do so, or else all that may stop it."""
        board, king, checkers = self._board, scene.king, scene.gates & scene.killers
        if not (checkers or scene.exits or scene.runs):
            return None
        if wins := self._wins(scene, turn):
            return wins
        if turn:
            if scene.runs:
                return _king_to(scene, scene.runs)
            takes = _king_to(scene, scene.flights & scene.killers)
            flees = _king_to(scene, scene.flights & ~scene.killers)
            if checkers.bit_count() > 1:
                return takes + flees
            line = board.killer.between(king, checkers.bit_length() - 1)
            return takes + self._onto(scene, 1, checkers) + flees + self._onto(scene, 1, line)
        # All killers move alike, so one that steps aside uncovers no attack that it did not have.
        stops = ~scene.killers
        for cell in CELLS_OF[scene.exits or scene.runs]:
            covers = 0 if scene.exits else board.killer.sight(cell, scene.occupied ^ BIT[king])
            stops &= covers | board.king.between(king, cell)
        safe = stops & (scene.guards | scene.attacked_twice | ~(scene.guarded | scene.steps))
        return self._onto(scene, 0, safe) + self._onto(scene, 0, stops ^ safe)

    def _takes(self, scene: Scene, turn: int, with_swaps: bool = True) -> list[Move]:
        """The captures, and first those that cannot be answered in kind."""
        if turn:
            prey, backed = scene.killers & scene.guarded, scene.attacked
            moves = _king_to(scene, scene.flights & scene.killers) if scene.flights else []
        else:
            prey, moves = scene.guards & scene.attacked, []
            backed = scene.guarded | self._board.king.targets[scene.king] & ~scene.attacked_twice
        if prey & ~backed:
            moves += self._onto(scene, turn, prey & ~backed)
        if with_swaps and prey & backed:
            moves += self._onto(scene, turn, prey & backed)
        return moves

    def captures(self, position: Position) -> list[Move]:
        """The coach follows these, so none of them loses on the spot."""
        scene, turn = self._scenes[position.cells], position.turn
        moves = []
        for move in dict.fromkeys((*self._wins(scene, turn), *self._takes(scene, turn))):
            if position.cells[move[1]] and (
                self.wins_at_once(position, move) or not self._could_win(position, move, 1 - turn)
            ):
                moves.append(move)
        return moves

    def _could_win(self, position: Position, move: Move, side: int) -> bool:
        """Whether `side` would win on the spot, if it had the turn after a move."""
        return bool(self._wins(self._scenes[self.game.apply(position, move).cells], side))

    def captures_gaining(self, position: Position, needed: int) -> list[Move]:
        scene, turn = self._scenes[position.cells], position.turn
        if (forced := self._forced(scene, turn)) is not None:
            return forced
        is_cheaper = self.piece_worth[turn] < self.piece_worth[1 - turn]
        moves = self._takes(scene, turn, is_cheaper or needed < _BEST_SWAP)
        if not (turn or scene.flights):
            beside = scene.gates & self._board.walker.targets[scene.king]
            if mates := beside & scene.attacked & ~(scene.guarded | scene.steps | scene.guards):
                return self._onto(scene, 0, mates) + moves
        return moves

    def candidates(self, position: Position) -> list[Move]:
        scene, turn = self._scenes[position.cells], position.turn
        moves = self._forced(scene, turn)
        if moves is None:
            moves = self._takes(scene, turn) + quiet_moves(self._board, scene, turn)
        return moves or self.game.moves(position)[:1]

    def proof_moves(self, position: Position) -> Sequence[Move]:
        scene, turn = self._scenes[position.cells], position.turn
        first = self._forced(scene, turn) or self._takes(scene, turn)
        return list(dict.fromkeys((*first, *self.game.moves(position))))

    def winning_tries(self, position: Position, moves: int) -> Sequence[Move]:
        """A move brings a piece one ring nearer to its goal at most, and takes one killer."""
        board, scene, turn = self._board, self._scenes[position.cells], position.turn
        if (wins := self._wins(scene, turn)) or moves == 1:
            return wins
        if turn:
            way_out = board.escape and ring_of(board.king.rings[board.edge], BIT[scene.king])
            if scene.killers.bit_count() > moves and not 0 < way_out <= moves:
                return ()
        elif not board.king_moves:  # A king who moves may be forced to come nearer.
            within = sum(board.killer.rings[BIT[scene.king]][1:moves])
            if not scene.killers & within:
                return self._onto(scene, 0, within)
        return self.proof_moves(position)

    def null_move(self, position: Position) -> Position | None:
        cells, turn = position
        return Position(cells, 1 - turn) if GUARD in cells or self._board.king_moves else None

    def pressure(self, position: Position, side: int) -> int:
        if KING not in position.cells:
            return 0
        board, scene = self._board, self._scenes[position.cells]
        if not side:
            rings = board.walker.rings[BIT[scene.king]]
            return -sum(n * (ring & scene.killers).bit_count() for n, ring in enumerate(rings))
        rings = board.walker.rings[scene.killers]
        gaps = sum(max(n, 2) * (ring & scene.guards).bit_count() for n, ring in enumerate(rings))
        return -gaps - board.escape * 2 * ring_of(board.walker.rings[board.edge], BIT[scene.king])

    def tally(self, position: Position) -> tuple[int, int]:
        return position.cells.count(KILLER), position.cells.count(GUARD)

    def purpose(self, position: Position, move: Move) -> Reason:
        board, (source, to) = self._board, (BIT[cell] for cell in move)
        scene = self._scenes[self.game.apply(position, move).cells]
        piece, attacked = position.cells[move[0]], scene.attacked & to
        rings = board.walker.rings[board.edge if piece == KING else BIT[scene.king]]
        closer = ring_of(rings, to) < ring_of(rings, source)
        kind = "best"
        if piece == KILLER:
            if closer:
                kind = "killer-advances-backed" if attacked else "killer-advances"
            elif attacked:
                kind = "killers-pair"
        elif not attacked:
            if piece == KING:
                kind = "king-runs" if closer and board.escape else "king-safe"
            elif closer:
                kind = "guard-returns"
            else:
                kind = "guard-stays" if to & rings[1] else "guard-posted"
        return Reason(kind)


def _worth(mover: Mover) -> int:
    """A piece's worth grows as the root of the number of its moves on an empty board."""
    return isqrt(4 * sum(map(int.bit_count, mover.targets)) // len(mover.targets))


def _king_to(scene: Scene, squares: int) -> list[Move]:
    return [(scene.king, to) for to in CELLS_OF[squares]]
