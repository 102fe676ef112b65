"""Finding puzzles in one game of self-play, proving them and grading them."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from candlebre import catalog
from candlebre.ai.coach.puzzles import GRADE_COUNT
from candlebre.ai.findings import Goal
from candlebre.ai.levels import LEVELS
from candlebre.ai.player import choose
from candlebre.ai.search.alpha_beta import Rated, Search, deepen
from candlebre.ai.search.exact import Prover
from candlebre.ai.strategy import DECIDED, ODDS, POINT, WIN, AnyStrategy
from candlebre.ai.work import Meter, OutOfWork, finish
from candlebre.api import Match
from candlebre.core import match as core
from candlebre.core.errors import SetupError
from candlebre.core.setup import position_tags
from training.games import capture_swing, random_setup

PROOF_WORK = 350_000
"""The most that proving every first move of a puzzle may take."""

_PLAYERS = (LEVELS[1], LEVELS[2], LEVELS[2], LEVELS[3])
_LONGEST_GAME = 150
_LONGEST_WIN = 4
_MOST_MOVES_LEFT = 6
_MOST_RIGHT_MOVES = 2
_RIGHT_ONE_IN = 4
_FEWEST_MOVES = 8
_SECOND_OPINION = 20_000


class Found(NamedTuple):
    record: str
    goal: Goal
    grade: int
    setup: str
    """The options and the solver's side, so that the selection can cover them."""
    work: int
    source: int
    """The seed of the game that it came from."""


def find_in_game(game: str, pieces: int | None, standard: bool, seed: int) -> list[Found]:
    """Play one game between modest players, and test each position that looks sharp.

    Fewer `pieces` for each side make proofs cheaper, and so give more of the long puzzles.
    """
    rng, box = Random(seed), catalog.find(game)
    tags = box.rules.deal({}, rng) if standard else random_setup(box.rules, rng)
    match = core.Match(box.rules(tags))
    strategy = box.computer.STRATEGY(match.game)
    levels = (rng.choice(_PLAYERS), rng.choice(_PLAYERS))
    found: list[Found] = []
    while not match.result and len(match.plies) < _LONGEST_GAME:
        if pieces and not strategy.preparing(match.position):
            match, pieces = _thinned(match, pieces, rng), None
            strategy = box.computer.STRATEGY(match.game)
        # Common kinds are costly to prove, and one of each from a game is plenty.
        had = {(puzzle.goal.kind, puzzle.goal.moves) for puzzle in found}
        if puzzle := _examine(match, strategy, had, seed):
            found.append(puzzle)
        level = levels[match.position.turn]
        choice = finish(choose([(match, strategy)], level, rng, Meter(level.work)))
        match.play(match.game.write_move(choice.move))
    return found


def _thinned(match: core.Match, pieces: int, rng: Random) -> core.Match:
    """The position with pieces taken off at random, as far as the rules allow."""
    match = _as_setup(match)
    game, board = match.game, match.board()
    for cell in rng.sample(sorted(board), len(board)):
        side = game.read_piece(board[cell]).side
        if side and match.view(None).score[side] > pieces:
            rest = {other: piece for other, piece in match.board().items() if other != cell}
            with suppress(SetupError):
                match = core.Match(type(game)(game.tags | position_tags(rest, match.turn)))
    return match


def _examine(
    played: core.Match, strategy: AnyStrategy, had: Container[tuple[str, int]], source: int
) -> Found | None:
    position = played.position
    moves = played.game.moves(position)
    if strategy.preparing(position) or len(moves) < _FEWEST_MOVES:
        return None
    with suppress(OutOfWork):
        for goal in _goals(played, strategy):
            if goal.kind != "win" and (goal.kind, goal.moves) in had:
                return None
            meter = Meter(PROOF_WORK)
            prover = Prover(strategy, position.turn, meter)
            if finish(prover.bound(position, goal.moves, goal.target)) < goal.target:
                continue
            right: list[Any] = []
            for move in moves:
                if finish(prover.after(position, move, goal.moves, goal.target)) >= goal.target:
                    right.append(move)
                    easy_to_guess = len(right) * _RIGHT_ONE_IN > len(moves)
                    if easy_to_guess or _ideas(played, right) > _MOST_RIGHT_MOVES:
                        return None
            if abs(goal.target) < DECIDED and not _sound(played, strategy, right):
                return None
            grade = grade_of(played, strategy, goal, right)
            match = _as_setup(played)
            options = [match.game.tags.get(option.tag, "") for option in match.game.options]
            setup = " ".join(filter(None, (*options, match.turn)))
            return Found(match.to_record(), goal, grade, setup, meter.spent, source)
    return None


def _goals(match: core.Match, strategy: AnyStrategy) -> Iterator[Goal]:
    """The goals worth trying, in order: the first that can be reached is the puzzle's."""
    position = match.position
    side, left = position.turn, strategy.moves_left(position)
    if left is not None:
        if left <= _MOST_MOVES_LEFT:
            yield from _goals_on_points(position, strategy, (left + 1) // 2)
        return
    score = _best(Search(strategy, match, Meter(8_000), impartial=True), 6).score
    if score > DECIDED:
        for moves in range(1, _LONGEST_WIN + 1):
            yield Goal("win", moves, WIN)
        return
    static, tally = strategy.evaluate(position), strategy.tally(position)
    if score < -3 * ODDS or min(tally) < 3 or not capture_swing(match.game):
        return
    lead = tally[side] - tally[1 - side]
    if static < -DECIDED or score > static + ODDS // 2:
        for moves in (1, 2):
            yield from _gain_goal(match, strategy, moves, lead)
    elif (passed := strategy.null_move(position)) is not None and len(
        strategy.captures(passed)
    ) > 2:
        yield Goal("defend", 2, lead)


def _best(search: Search, depth: int) -> Rated:
    moves = [Rated(move) for move in search.strategy.root_moves(search.root)]
    return finish(deepen(search, moves, depth))[0]


def _gain_goal(match: core.Match, strategy: AnyStrategy, moves: int, lead: int) -> Iterator[Goal]:
    """The greatest gain that can be forced, if any."""
    position = match.position
    prover, target = Prover(strategy, position.turn, Meter(PROOF_WORK)), lead
    while (worth := finish(prover.bound(position, moves, target + 1))) > target:
        if worth > DECIDED:
            return
        target = worth
    if target > lead:
        yield Goal("gain", moves, target, (target - lead) // capture_swing(match.game))


def _goals_on_points(position: Any, strategy: AnyStrategy, moves: int) -> Iterator[Goal]:
    """The best result that can be forced, unless that is a loss."""
    prover, best = Prover(strategy, position.turn, Meter(PROOF_WORK)), -1
    while (worth := finish(prover.bound(position, moves, best + 1))) > best:
        best = worth
    margin = (best - WIN) // POINT
    if best == 0:
        yield Goal("draw", moves, 0)
    elif 0 < margin <= 2:
        yield Goal("win", moves, WIN)
    elif margin > 2:
        yield Goal("margin", moves, best, margin)


def _ideas(match: core.Match, moves: Sequence[Any]) -> int:
    """Moves that differ only in how a piece is turned count as one."""
    return len({match.game.gesture(match.position, move)[:2] for move in moves})


def _sound(match: core.Match, strategy: AnyStrategy, right: Sequence[Any]) -> bool:
    """Whether a deeper look agrees, so that no puzzle rewards a gain that is lost just after it."""
    if strategy.moves_left(match.position) is not None:
        return True
    search = Search(strategy, match, Meter(_SECOND_OPINION), impartial=True)
    best = _best(search, 8)
    search.meter = Meter()
    return best.move in right and all(
        finish(search.score(move, 3)) > max(best.score - ODDS, -3 * ODDS) for move in right
    )


def grade_of(match: core.Match, strategy: AnyStrategy, goal: Goal, right: Sequence[Any]) -> int:
    """One grade for each move after the first, and up to two if the first is hard to spot."""
    tempting = strategy.candidates(match.position)
    ideas = _ideas(match, right)
    rank = next((n for n, move in enumerate(tempting) if _ideas(match, [*right, move]) == ideas), 9)
    grade = goal.moves - 1
    if rank > 0:
        grade += 1
    if rank > 3 and goal.moves > 1:
        grade += 1
    return min(grade, GRADE_COUNT - 1)


def _as_setup(match: core.Match) -> Match:
    """The position as a game of its own, without any option that would hide a card."""
    game = match.game
    tags = {option.tag: game.tags[option.tag] for option in game.options if option.tag in game.tags}
    tags |= position_tags(match.board(), match.turn)
    for side, tag in zip(game.sides, game.hand_tags, strict=False):
        if hand := match.view(side).hands.get(side):
            tags[tag] = " ".join(game.read_piece(piece).face for piece in hand)
    for given_up in (None, *tags):
        with suppress(SetupError):
            setup = Match(type(game)({tag: text for tag, text in tags.items() if tag != given_up}))
            if setup.position == match.position and not setup.information_state().has_secrets:
                return setup
    raise SetupError(f"{game.title} cannot be set up from a position with every card face up.")
