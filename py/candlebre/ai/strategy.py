"""What the search needs to know about one game. Only `evaluate` has no default."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache
from operator import mul
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from candlebre.ai.findings import Reason
from candlebre.ai.levels import Level
from candlebre.ai.work import Meter, Work
from candlebre.core.game import Game, M, P

ODDS = 100
"""Scores are log-odds of winning, times this."""
WIN = 100_000
DECIDED = WIN // 2
"""Scores beyond this are wins, and scores below its negative are losses."""
INFINITY = 2 * WIN
POINT = 100
"""What each point of a winning margin adds to WIN, in a game that is won on points."""

Easing = Mapping[int, tuple[int, int]]
"""By the number of a level, the depth and the noise to use in place of its own."""
Solver = Callable[[M, int], Work[int]]
"""Given a move and a target, a solver bounds the `ending` that the move can force. The bound is at
least the target if the move reaches it, and otherwise below it."""

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Shortlist(NamedTuple):
    moves: Sequence[Any] = ()
    """If this is empty, the search chooses among all moves."""
    is_perfect: bool = False
    """Whether each of them is as good as any move, so that a long search would add nothing."""


class Strategy(ABC, Generic[P, M]):
    """Scores are whole numbers, for the side to move unless a side is given."""

    visit_cost = 12
    """Units of work to make a move and evaluate the result."""
    listing_cost = 50
    """Units of work for a call of `candidates`."""
    proof_cost = 3
    """Units of work to make a move and see whether the game is over."""
    width = 1_000
    """Candidates tried on the last move of a line. Earlier moves get more."""
    defence_width = 2
    """Answers tried at the end of a line, where `evaluate` says that a side loses without one."""
    extends_threats = False
    """Whether the answer to a threat of winning is searched without counting as a move of depth."""
    futility_margin = WIN
    """The most that a move which captures nothing is likely to change the score."""
    piece_worth: tuple[int, int] = (1, 1)
    """What the coach counts one piece of each side as, when it weighs a swap."""
    horizon = 4
    """The review proves wins of so many moves or, in a game of fixed length, solves so many."""
    eased: tuple[Easing, Easing] = ({}, {})
    """For each side, the levels that must play more gently to keep the ladder's steps apart."""
    rashness: tuple[Mapping[int, int], Mapping[int, int]] = ({}, {})
    """For each side, by the number of a level, the rashness to use in place of its own."""
    pulls: Mapping[int, int] = {}
    """By the number of a level, the pull of its habit to use in place of the usual one."""

    def __init__(self, game: Game[P, M]) -> None:
        """A strategy is made for each search, so keep costly tables in a cache outside it."""
        self.game = game

    def learned(self, position: P) -> "Strategy[P, M]":
        """The strategy of the high levels: one with a network, where that plays better."""
        return self

    def ease(self, level: Level, side: int) -> Level:
        """The level as `side` plays it in this game. See `eased` and `rashness`."""
        depth, noise = self.eased[side].get(level.number, (level.depth, level.noise))
        rashness = self.rashness[side].get(level.number, level.rashness)
        return level._replace(depth=depth, noise=noise, rashness=rashness)

    @abstractmethod
    def evaluate(self, position: P) -> int:
        """The score of an unfinished position, if the side to move captures nothing."""

    def ending(self, position: P) -> int | None:
        """The score of a finished position, or None if play goes on."""
        outcome = self.game.outcome(position)
        if outcome is None:
            return None
        if outcome.winner is None:
            return 0
        return WIN if outcome.winner == self.game.sides[position.turn] else -WIN

    def wins_at_once(self, position: P, move: M) -> bool:
        outcome = self.game.outcome(self.game.apply(position, move))
        return outcome is not None and outcome.winner == self.game.sides[position.turn]

    def captures(self, position: P) -> Sequence[M]:
        """The moves to play out before trusting `evaluate`, best first."""
        return ()

    def captures_gaining(self, position: P, needed: int) -> Sequence[M]:
        """The `captures`, less any that are unlikely to add `needed` to the score.

        Where `evaluate` gives a loss, these are the answers to the threat, captures or not.
        """
        return self.captures(position)

    def candidates(self, position: P) -> Sequence[M]:
        """The moves worth searching, best first. At least one."""
        return self.proof_moves(position)

    def proof_moves(self, position: P) -> Sequence[M]:
        """The moves that a proof must try, best first: all but those provably no better."""
        return list(dict.fromkeys((*self.captures(position), *self.game.moves(position))))

    def winning_tries(self, position: P, moves: int) -> Sequence[M]:
        """The `proof_moves`, less any that cannot begin a win within so many moves."""
        return self.proof_moves(position)

    def likely_wins(self, position: P, moves: int) -> Sequence[M]:
        """The `winning_tries` of a quick proof, which can miss a win but finds no false one."""
        return self.winning_tries(position, moves)

    def root_moves(self, position: P) -> Sequence[M]:
        """The moves that a search chooses among. Only a lapse of a low level plays any other."""
        return list(dict.fromkeys((*self.candidates(position), *self.game.moves(position))))

    def shortlist(self, position: P, meter: Meter) -> Work[Shortlist]:
        """The moves that are left, in an ending where exact analysis rules some out."""
        yield from ()
        return Shortlist()

    def preparing(self, position: P) -> bool:
        """Whether the sides are still picking or placing, where looking ahead gains nothing."""
        return False

    def moves_left(self, position: P) -> int | None:
        """The moves to come, in a game of fixed length that is won on points."""
        return None

    def exact_ending(self, position: P) -> int | None:
        """In a game of fixed length, the `ending` of best play, where that is quick to tell."""
        return None

    def solver(self, position: P, meter: Meter) -> Solver[M] | None:
        """In a game of fixed length, a quicker way than `Prover` to solve the last moves."""
        return None

    def null_move(self, position: P) -> P | None:
        """The position with the other side to move, which shows what that side threatens."""
        return None

    def pressure(self, position: P, side: int) -> int:
        """How hard `side` is pressing for a fight. It counts for more as a game stalls."""
        return 0

    def tally(self, position: P) -> tuple[int, int]:
        """Each side's pieces or points."""
        score = self.game.view(position, None).score
        first, second = (score.get(side, 0) for side in self.game.sides)
        return first, second

    def purpose(self, position: P, move: M) -> Reason:
        """Something true of a move that neither captures, saves nor threatens anything.

        Each kind that this returns needs a sentence in the game's `CoachWording`.
        """
        return Reason("best")


AnyStrategy = Strategy[Any, Any]


class Weighted(Strategy[P, M]):
    """A strategy that scores a position as a weighted sum of its features."""

    weights_file: ClassVar[Path]
    """For each stage in order, the name and the weight of each feature in order."""

    def __init__(self, game: Game[P, M]) -> None:
        super().__init__(game)
        self.weights = _stored(self.weights_file)

    @abstractmethod
    def stage(self, position: P) -> int:
        """Which of the kinds of position that have weights of their own this one is."""

    @abstractmethod
    def features(self, position: P) -> Sequence[int]:
        """The measurements that `weights_file` names."""

    def weigh(self, position: P) -> int:
        """The weighted sum of the features, for the side that they speak for."""
        score: int = sum(map(mul, self.weights[self.stage(position)], self.features(position)))
        return score


@cache
def _stored(file: Path) -> Sequence[tuple[int, ...]]:
    return [tuple(stage.values()) for stage in json.loads(file.read_bytes()).values()]


class Memo(dict[K, V]):
    """A cache that is read as a dict. It works out what it lacks, and empties when it is full."""

    __slots__ = ("_size", "_work_out")

    def __init__(self, work_out: Callable[[K], V], size: int = 10_000) -> None:
        self._work_out, self._size = work_out, size

    def __missing__(self, key: K) -> V:
        if len(self) >= self._size:
            self.clear()
        value = self[key] = self._work_out(key)
        return value
