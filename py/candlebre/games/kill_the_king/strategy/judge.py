"""Kill The King! as the network judges it. `training.c` marks the same inputs."""

from functools import cache
from pathlib import Path

from candlebre.ai.network import Network
from candlebre.games.kill_the_king.rules import GUARD, MOST, SIZE, KillTheKing, Position
from candlebre.games.kill_the_king.strategy.squares import GATES, squares

_VIEWS = 8


def _as_seen(cell: int) -> list[int]:
    """A cell in each of the eight ways to turn or mirror the board."""
    y, x = divmod(cell, SIZE)
    mirrored = [(across, up) for up in (y, SIZE - 1 - y) for across in (x, SIZE - 1 - x)]
    return [SIZE * y + x for x, y in mirrored] + [SIZE * x + y for x, y in mirrored]


class _Inputs:
    """What the network has for one side to move."""

    def __init__(self, network: Network, turn: int) -> None:
        self.score = network.score
        self.killers = network.plane("killers", _as_seen)
        self.guards = network.plane("guards", _as_seen)
        self.lone = network.plane("lone killers", _as_seen)
        self.lone_attacked = network.plane(f"lone killers attacked {turn}", _as_seen)
        self.backed_attacked = network.plane(f"backed killers attacked {turn}", _as_seen)
        self.guards_attacked = network.plane(f"guards attacked {turn}", _as_seen)
        self.gates_reached = network.plane(f"gates beside a killer {turn}", _as_seen)
        self.gates_doubled = network.plane(f"gates beside two killers {turn}", _as_seen)
        self.gates_open = network.plane(f"open gates {turn}", _as_seen)
        self.pieces = network.rows(f"pieces {turn}")
        self.room = network.rows(f"room {turn}")


@cache
def _inputs() -> tuple[_Inputs, _Inputs]:
    network = Network(Path(__file__).parent.with_name("network.json"), _VIEWS)
    return _Inputs(network, 0), _Inputs(network, 1)


class Judge:
    def __init__(self, game: KillTheKing) -> None:
        self._inputs, self._leap = _inputs(), game.leap

    def weigh(self, position: Position) -> int:
        """The killers' score."""
        killers, near, near_two, guards, guarded, empty = squares(position.cells, self._leap)
        inputs, lone, gates = self._inputs[position.turn], killers & ~near, near & GATES
        pieces = MOST[GUARD] * (killers.bit_count() - 1) + guards.bit_count() - 1
        return inputs.score(
            inputs.lone_attacked[lone & guarded]
            + inputs.guards_attacked[guards & near]
            + inputs.gates_doubled[near_two & GATES]
            + inputs.gates_open[gates & ~guarded]
            + inputs.gates_reached[gates]
            + inputs.backed_attacked[killers & near & guarded]
            + inputs.lone[lone]
            + inputs.killers[killers]
            + inputs.guards[guards]
            + inputs.pieces[pieces]
            + inputs.room[(guarded & empty & ~near).bit_count() // 2]
        )
