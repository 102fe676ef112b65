"""A designer's own Kill The King! as its network evaluates it.

No input names a square. Each is a count that means the same on any board, such as the killers two
moves from the king, or the squares beside him that no guard covers. So one network plays them all.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import getitem
from pathlib import Path

from candlebre.ai.network import Network
from candlebre.ai.strategy import Memo
from candlebre.games.kill_the_king.bitboards import BIT, squares_of
from candlebre.games.kill_the_king.design_board import Board, Scene, ring_of
from candlebre.games.kill_the_king.rules import GUARD, KILLER, Position

_KILLERS = (
    "killers",
    "killers 1 move away",
    "killers 2 moves away",
    "killers 3 moves away",
    "killers with a way",
    "killers within 2",
    "killers within 3",
    "killers on the edge",
    "killers on a diagonal",
)
_GUARDS = (
    "guards",
    "guards within 1",
    "guards within 2",
    "guards on the edge",
    "guards on a diagonal",
)
_FIGHT = (
    "backed killers",
    "lone killers",
    "lone killers attacked",
    "backed killers attacked",
    "killers outnumbered",
    "lone guards",
    "lone guards attacked",
    "backed guards attacked",
    "guards outnumbered",
    "gates unguarded",
    "gates attacked",
    "gates attacked twice",
    "gates open",
    "gates beside the king outnumbered",
    "safe ways to an unguarded gate",
    "forks for killers",
    "forks for guards",
    "safe ways to attack a lone killer",
    "room for killers",
    "room for guards",
    "tied guards",
    "overloaded guards",
    "safe ways to add to an attack",
    "gates beside the king unguarded",
    "squares beside the king attacked",
    "squares beside the king attacked twice",
    "squares beside the king guarded twice",
    "room for killers within 2",
    "squares guarded within 2",
    "killers backed twice",
    "guards backed twice",
    "backed killers within 2",
    # Only for a king who moves.
    "flights",
    "second flights",
    "safe ways to cover two flights",
    # Only for one who may escape.
    "flights that no killer can cover",
    "exits in two",
    "runs in two",
    "runs in two that no killer can cover",
    "runs in three",
    "unwatched doorsteps nearby",
)
_COUNTS_TO_A_ROW = {
    "safe ways to attack a lone killer": 2,
    "room for killers": 5,
    "room for guards": 3,
    "safe ways to add to an attack": 2,
    "squares guarded within 2": 2,
    "second flights": 2,
}
_LEAST_LEAD = -8
_MOST_IN_A_QUARTER = 5, 4
"""Of killers, and of guards."""
_PIECE_IN_A_CROWD = 50
_REMEMBERED = 3_000

Shape = tuple[int, tuple[int, ...]]
"""What one side's pieces add to the sums, and how many stand in each quarter round the king."""


@cache
def _network() -> Network:
    return Network(Path(__file__).with_name("network-designs.json"), views=1)


@cache
def _by_count(table: str) -> list[int]:
    """What each count adds to the sums. A table's last row takes all the high counts."""
    rows, step = _network().rows(table), _COUNTS_TO_A_ROW.get(table.rstrip(" 01"), 1)
    return [rows[min(count // step, len(rows) - 1)] for count in range(len(BIT) - _LEAST_LEAD)]


class Evaluator:
    def __init__(self, board: Board) -> None:
        self._board, self._score = board, _network().score
        facts = {
            "size": board.size // 2 - 2,
            "leap": board.leap,
            "king fixed, walking or running": board.king_moves + board.escape,
        }
        for piece, reach in zip(("killer", "guard", "king"), board.reaches, strict=True):
            facts |= {f"{piece} straight": reach.straight, f"{piece} diagonal": reach.diagonal}
        self._rules = sum(_by_count(table)[count] for table, count in facts.items())
        self._fight = [[_by_count(f"{table} {turn}") for table in _FIGHT] for turn in (0, 1)]
        self._lead, self._quarters = _by_count("lead"), _by_count("quarters")
        self._tables = [[_by_count(table) for table in tables] for tables in (_KILLERS, _GUARDS)]
        self._regions = Memo(self._regions_round)
        self._killers = Memo(self._killers_shape, _REMEMBERED)
        self._guards = Memo(self._guards_shape, _REMEMBERED)

    def _regions_round(self, king: int) -> tuple[tuple[int, ...], ...]:
        """Where `_KILLERS` count, where `_GUARDS` do, the quarters, and all within 1, 2 and 3."""
        board, size = self._board, self._board.size
        rings, near = board.killer.rings[BIT[king]], board.walker.rings[BIT[king]]
        within = sum(near[:2]), sum(near[:3]), sum(near[:4])
        offsets = [(n % size - king % size, n // size - king // size) for n in range(size**2)]
        slant = squares_of(n for n, (x, y) in enumerate(offsets) if abs(x) == abs(y))
        quarters = (
            squares_of(n for n, (x, y) in enumerate(offsets) if x * east >= 0 <= y * north)
            for east in (-1, 1)
            for north in (-1, 1)
        )
        return (
            (sum(near), *rings[1:4], sum(rings), *within[1:], board.edge, slant),
            (sum(near), *within[:2], board.edge, slant),
            tuple(quarter & within[2] for quarter in quarters),
            within,
        )

    def _shape(self, side: int, pieces: int, king: int) -> Shape:
        regions, most = self._regions[king], _MOST_IN_A_QUARTER[side]
        counts = map(int.bit_count, map(pieces.__and__, regions[side]))
        return (
            sum(map(getitem, self._tables[side], counts)),
            tuple([min((pieces & quarter).bit_count(), most) for quarter in regions[2]]),
        )

    def _killers_shape(self, key: tuple[int, int]) -> Shape:
        return self._shape(0, *key)

    def _guards_shape(self, key: tuple[int, int]) -> Shape:
        sums, quarters = self._shape(1, *key)
        depth = ring_of(self._board.walker.rings[self._board.edge], BIT[key[1]])
        return sums + self._rules + _by_count("king's squares from the edge")[depth], quarters

    def for_start(self, start: Position) -> Callable[[Scene, int], int]:
        """`weigh`, with a plain count of any pieces beyond the most that the network can count."""
        killers, guards = (len(_network().tables[side]) - 1 for side in ("killers", "guards"))
        if start.cells.count(KILLER) <= killers and start.cells.count(GUARD) <= guards:
            return self.weigh

        def weigh(scene: Scene, turn: int) -> int:
            lead = max(scene.killers.bit_count() - killers, 0)
            lead -= max(scene.guards.bit_count() - guards, 0)
            return self.weigh(scene, turn) + _PIECE_IN_A_CROWD * lead

        return weigh

    def weigh(self, scene: Scene, turn: int) -> int:
        """The killers' score."""
        killers, guards, king, occupied, attacked, twice, covered, doubly, gates, _, flights, *_ = (
            scene
        )
        board, empty, guarded = self._board, ~occupied, covered
        killer_reach = board.killer.in_reach
        if board.king_moves:
            kings = board.king.sight(king, occupied)
            guarded, doubly = covered | kings, doubly | covered & kings
        safe, unguarded = ~attacked, ~guarded
        backed, lone, lone_guards = killers & attacked, killers & safe, guards & unguarded
        bare, outnumbered, won = gates & unguarded, twice & ~doubly, attacked & unguarded
        killer_room, guard_room = empty & (twice | won), empty & covered & safe
        aims, forks = board.guard.in_reach[lone]
        duties = (gates | guards) & attacked & guarded & ~doubly
        tied, overloaded = board.guard.in_reach[duties]
        beside, within_2, within_3 = self._regions[king][3]
        squares = [
            backed,
            lone,
            lone & guarded,
            backed & covered,
            killers & doubly & ~twice,
            lone_guards,
            lone_guards & attacked,
            guards & attacked & guarded,
            guards & outnumbered,
            bare,
            gates & attacked,
            gates & twice,
            gates & won,
            gates & beside & (outnumbered | won),
            killer_room & killer_reach[bare][0],
            killer_room & killer_reach[guards | BIT[king]][1],
            guard_room & forks,
            guard_room & aims,
            killer_room,
            guard_room,
            guards & tied,
            guards & overloaded,
            killer_room & killer_reach[duties][0],
            beside & bare,
            beside & attacked,
            beside & twice,
            beside & doubly,
            within_2 & killer_room,
            within_2 & guarded,
            killers & twice,
            guards & doubly,
            within_2 & backed,
        ]
        if board.king_moves:
            beyond = board.king.attacks(flights, killers | guards)[0] & ~guards
            far = beyond & safe
            squares += flights, far, killer_room & killer_reach[flights][1]
            if board.escape:
                clear = ~board.killer.spread(killer_room)
                doorsteps = board.doorsteps(guards)
                unwatched = doorsteps & safe & ~(guards | board.edge)
                squares += (
                    flights & clear,
                    beyond & board.edge,
                    far & doorsteps,
                    far & doorsteps & clear,
                    board.king_step.in_reach[far][0] & unwatched,
                    unwatched & within_3,
                )
        sums, (a, b, c, d) = self._killers[killers, king]
        more, (e, f, g, h) = self._guards[guards, king]
        quarters = self._quarters
        lead = max(killers.bit_count() - guards.bit_count() - _LEAST_LEAD, 0)
        sums += more + self._lead[lead] + quarters[5 * a + e] + quarters[5 * b + f]
        sums += quarters[5 * c + g] + quarters[5 * d + h]
        return self._score(sum(map(getitem, self._fight[turn], map(int.bit_count, squares)), sums))


evaluator_of = lru_cache(maxsize=1)(Evaluator)
