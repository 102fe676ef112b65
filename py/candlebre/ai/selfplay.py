"""Whole games between computer players, in slices, so that the page can run them too."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from candlebre.ai.levels import LEVELS, Level
from candlebre.ai.player import StrategyMaker, think
from candlebre.ai.work import Meter, Work
from candlebre.core.game import AnyGame, Tags
from candlebre.core.match import Match

Player = Callable[[Match, StrategyMaker, int], Work[str]]
"""Chooses a move, given the match, its game's strategy and a seed."""

CAREFUL = LEVELS[4]._replace(number=0)
"""Without its number, level 5 is never eased, and so plays both sides alike."""
_QUICK = CAREFUL._replace(work=6_000)
_SMALL_BOARD = 49

_SEED_SPACING = 100_003
"""Keeps the games of one seed apart from those of the next."""


class Played(NamedTuple):
    points: float
    """The first player's points: 1, a half or 0."""
    side: int
    """The side that this player had."""
    reason: str
    """Why the game ended."""
    moves: int


def level_player(level: Level, habit: bool = False) -> Player:
    """The computer at a level. It sees no hidden card, and can be sent to another process."""
    return partial(_level_move, level, habit)


def tester(match: Match, strategy: StrategyMaker, seed: int) -> Work[str]:
    """Plays both sides in the workshop. `benchmarks/fairness.py` compares it with `CAREFUL`.

    A small design is short, and is decided by tactics that the quick level does not see.
    """
    is_small = match.game.is_designed and len(match.game.cells) <= _SMALL_BOARD
    return _level_move(CAREFUL if is_small else _QUICK, False, match, strategy, seed)


def _level_move(
    level: Level, habit: bool, match: Match, strategy: StrategyMaker, seed: int
) -> Work[str]:
    state = match.information_state()
    return think(state, type(match.game), strategy, level, seed, Meter(level.work), habit)


def play_game(
    rules: type[AnyGame],
    strategy: StrategyMaker,
    tags: Tags,
    players: Sequence[Player],
    seed: int,
    number: int,
) -> Work[Played]:
    """Play one game of a series between two players."""
    match = deal(rules, tags, seed, number)
    yield from play_out(match, strategy, players, seed, number)
    return played(match, number)


def deal(rules: type[AnyGame], tags: Tags, seed: int, number: int) -> Match:
    """Deal any cards that `tags` leave out. Games 2n and 2n + 1 share a deal, and swap sides."""
    return Match(rules(rules.deal(tags, Random(seed * _SEED_SPACING + number // 2))))


def play_out(
    match: Match, strategy: StrategyMaker, players: Sequence[Player], seed: int, number: int
) -> Work[None]:
    while not match.result:
        player = players[seat_of(match.position.turn, number)]
        match.play((yield from player(match, strategy, seed * _SEED_SPACING + number)))


def seat_of(side: int, number: int) -> int:
    """Which of the two players has a side in that game of a series."""
    return (side + number) % 2


def played(match: Match, number: int) -> Played:
    assert match.result
    winner, side = match.result.winner, number % 2
    points = 0.5 if winner is None else float(winner == match.game.sides[side])
    return Played(points, side, match.result.reason, len(match.moves))
