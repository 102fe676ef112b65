"""King's Gambit as the network judges it. `training.c` marks the same inputs."""

from functools import cache, lru_cache
from pathlib import Path

from candlebre.ai.network import Network, Plane
from candlebre.games.kings_gambit.army import IS_BARRIER, STANDARD_ARMY
from candlebre.games.kings_gambit.board import CELLS, HEIGHT, WIDTH
from candlebre.games.kings_gambit.rules import KingsGambit, Position
from candlebre.games.kings_gambit.strategy.maps import KINDS, empty_map, maps_for

_VIEWS = 4
_MOST_ALIKE, _MOST_CARDS = 4, 10
_LOW_BITS = int.from_bytes(b"\x7f" * len(CELLS))
_HIGH_BITS = int.from_bytes(b"\x80" * len(CELLS))
_TOPS = (1, 5, 6, 7, 8, 9)
_MARK_TOPS = tuple(
    bytes(
        1 << _TOPS.index(max(numbers)) if numbers and code & 1 == side else 0
        for code, numbers in enumerate(STANDARD_ARMY.numbers)
    ).ljust(256, b"\0")
    for side in (0, 1)
)
"""For each side, makes a map of its cards with a bit for each highest number."""


def _as_seen(place: int) -> list[int]:
    """The cell of a map's bit, in each of the four ways to mirror the board."""
    y, x = divmod(place // 8, WIDTH)
    return [WIDTH * up + across for up in (y, HEIGHT - 1 - y) for across in (x, WIDTH - 1 - x)]


class _Side:
    """The planes that the network has for one side's cards."""

    def __init__(self, network: Network, whose: str) -> None:
        def top(place: int) -> int:
            return network.row(f"{whose} tops of {_TOPS[place % 8]}", _as_seen(place))

        def edge(place: int) -> int:
            number = place % 8 + 1
            return network.row(f"{whose} edges of {number}", _as_seen(place)) if number > 1 else 0

        self.tops, self.edges = Plane(top), Plane(edge)
        self.in_reach = network.plane(f"{whose} edges in reach", _as_seen)
        self.nearly_in_reach = network.plane(f"{whose} edges nearly in reach", _as_seen)
        self._army, self._hand = network.rows(f"{whose} army"), network.rows(f"{whose} hand")
        self.army = lru_cache(maxsize=512)(lambda counts: _by_kind(self._army, counts))

    def hand(self, cards: tuple[int, ...]) -> int:
        faces = [STANDARD_ARMY.faces[card] for card in cards]
        return _by_kind(self._hand, bytes(map(faces.count, KINDS)))


def _by_kind(rows: list[int], counts: bytes) -> int:
    """Each kind of card has an input for its first copy, one for its second, and so on."""
    return sum(
        rows[_MOST_ALIKE * kind + copy]
        for kind, count in enumerate(counts)
        for copy in range(min(count, _MOST_ALIKE))
    )


class _Inputs:
    def __init__(self, network: Network) -> None:
        self.score = network.score
        self.sides = [(_Side(network, "our"), _Side(network, "their")) for _ in range(2)]
        """For each side to move, so that each plane follows the cards of one side."""
        self.barriers = network.plane("barriers", _as_seen)
        self.cards = network.rows("cards")


@cache
def _inputs(file: str) -> _Inputs:
    return _Inputs(Network(Path(__file__).parent.with_name(file), _VIEWS))


class Judge:
    def __init__(self, game: KingsGambit) -> None:
        self.game, self.maps = game, maps_for(game.army, game.all_fights)
        self._inputs = _inputs("network-assimilation.json" if game.assimilation else "network.json")

    def weigh(self, position: Position) -> int:
        """The score of the side to move."""
        cells, turn, hands, _ = position
        inputs, empty = self._inputs, empty_map(cells)
        us, them = self.maps.forces(cells, turn)
        ours, theirs = inputs.sides[turn]
        sums = 0
        for side, planes, force, enemy in ((turn, ours, us, them), (1 - turn, theirs, them, us)):
            edges = force.edges & empty
            sums += planes.tops[int.from_bytes(cells.translate(_MARK_TOPS[side]), "little")]
            sums += planes.edges[edges] + planes.army(force.shape[: len(KINDS)])
            # The sums and masks leave one bit for each cell, whichever numbers it has.
            if soon := edges & enemy.later_strikes:
                sums += planes.nearly_in_reach[((soon & _LOW_BITS) + _LOW_BITS | soon) & _HIGH_BITS]
                if now := edges & enemy.strikes:
                    sums += planes.in_reach[((now & _LOW_BITS) + _LOW_BITS | now) & _HIGH_BITS]
        if self.game.fortress:
            sums += inputs.barriers[int.from_bytes(cells.translate(IS_BARRIER), "little")]
        if hands:
            sums += ours.hand(hands[turn]) + theirs.hand(hands[1 - turn]) + inputs.cards[0]
        else:
            row = (_MOST_CARDS + 1) * min(len(us.cells), _MOST_CARDS)
            sums += inputs.cards[row + min(len(them.cells), _MOST_CARDS)]
        return inputs.score(sums)
