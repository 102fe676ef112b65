"""`candlebre mine`: find puzzles in self-play, and prove them."""

import json
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from candlebre import catalog
from candlebre.ai.coach.puzzles import GRADES, Goal
from candlebre.ai.levels import LEVELS
from candlebre.ai.player import choose
from candlebre.ai.search.alpha_beta import Search
from candlebre.ai.search.deepening import Rated, deepen
from candlebre.ai.search.proof import Prover
from candlebre.ai.strategy import DECIDED, ODDS, POINT, WIN, AnyStrategy
from candlebre.ai.wording import counted
from candlebre.ai.work import Meter, OutOfWork, finish
from candlebre.api import Match
from candlebre.core import match as core
from candlebre.core.errors import SetupError
from candlebre.core.setup import write_board
from candlebre.tools.selfplay import add_common_arguments, positive, random_setup, spread

PROOF_WORK = 350_000
"""The most that judging every first move of a puzzle may take."""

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
    kind: str
    grade: int
    setup: str
    """The options and the solver's side, so that the selection can cover them."""
    work: int
    source: int
    """The seed of the game that it came from."""


def prospect(game: str, seed: int) -> list[Found]:
    """Play one game between modest players, and test each position that looks sharp."""
    rng, box = Random(seed), catalog.find(game)
    match = core.Match(box.rules(random_setup(box.rules, rng)))
    strategy = box.strategy(match.game)
    levels = (rng.choice(_PLAYERS), rng.choice(_PLAYERS))
    found: list[Found] = []
    while not match.result and len(match.plies) < _LONGEST_GAME:
        # Common kinds are costly to prove, and one of each from a game is plenty.
        had = {(puzzle.kind, puzzle.goal.moves) for puzzle in found}
        if puzzle := _examine(match, strategy, had, seed):
            found.append(puzzle)
        level = levels[match.position.turn]
        choice = finish(choose([(match, strategy)], level, rng, Meter(level.work)))
        match.play(match.game.write_move(choice.move))
    return found


def _examine(
    played: core.Match, strategy: AnyStrategy, had: set[tuple[str, int]], source: int
) -> Found | None:
    position = played.position
    moves = played.game.moves(position)
    if strategy.preparing(position) or len(moves) < _FEWEST_MOVES:
        return None
    with suppress(OutOfWork):
        for kind, goal in _goals(played, strategy):
            if kind != "win" and (kind, goal.moves) in had:
                return None
            meter = Meter(PROOF_WORK)
            prover = Prover(strategy, position.turn, meter)
            if finish(prover.bound(position, goal.moves, goal.target)) < goal.target:
                continue
            right: list[Any] = []
            for move in moves:
                if finish(prover.after(position, move, goal.moves, goal.target)) >= goal.target:
                    right.append(move)
                    if _ideas(played, right) > _MOST_RIGHT_MOVES or len(
                        right
                    ) * _RIGHT_ONE_IN > len(moves):
                        return None
            if abs(goal.target) < DECIDED and not _sound(played, strategy, right):
                return None
            grade = _grade(played, strategy, goal, right)
            match = _as_setup(played)
            options = [match.game.tags.get(option.tag, "") for option in match.game.options]
            setup = " ".join(filter(None, (*options, match.turn)))
            return Found(match.to_record(), goal, kind, grade, setup, meter.spent, source)
    return None


def _goals(match: core.Match, strategy: AnyStrategy) -> Iterator[tuple[str, Goal]]:
    """The goals worth trying, in order: the first that can be reached is the puzzle's."""
    position = match.position
    side, left = position.turn, strategy.moves_left(position)
    if left is not None:
        if left <= _MOST_MOVES_LEFT:
            yield from _goals_on_points(position, strategy, (left + 1) // 2)
        return
    search = Search(strategy, match, Meter(8_000), impartial=True)
    score = finish(deepen(search, [Rated(move) for move in strategy.choices(position)], 6))[0].score
    if score > DECIDED:
        for moves in range(1, _LONGEST_WIN + 1):
            when = "with this move" if moves == 1 else f"within {counted(moves, 'move')}"
            yield "win", Goal(f"{strategy.victory(side)} {when}.", moves, WIN)
        return
    standing, tally = strategy.evaluate(position), strategy.tally(position)
    if score < -3 * ODDS or min(tally) < 3 or not strategy.capture_swing():
        return
    lead = tally[side] - tally[1 - side]
    noun = strategy.nouns[0] if len(set(strategy.nouns)) == 1 else "piece"
    if standing < -DECIDED or score > standing + ODDS // 2:
        for moves in (1, 2):
            yield from _gain_goal(match, strategy, moves, lead, noun)
    elif (passed := strategy.passed(position)) is not None and len(strategy.captures(passed)) > 2:
        text = f"Defend for two moves, without losing more {noun}s than you take."
        yield "hold", Goal(text, 2, lead)


def _gain_goal(
    match: core.Match, strategy: AnyStrategy, moves: int, lead: int, noun: str
) -> Iterator[tuple[str, Goal]]:
    """The greatest gain that can be forced, if any."""
    position = match.position
    prover, target = Prover(strategy, position.turn, Meter(PROOF_WORK)), lead
    while (worth := finish(prover.bound(position, moves, target + 1))) > target:
        if worth > DECIDED:
            return
        target = worth
    if target > lead:
        pieces = counted((target - lead) // strategy.capture_swing(), noun)
        text = f"Gain {pieces} in {counted(moves, 'move')}, and keep that gain after the reply."
        yield "gain", Goal(text, moves, target)


def _goals_on_points(
    position: Any, strategy: AnyStrategy, moves: int
) -> Iterator[tuple[str, Goal]]:
    """The best result that can be forced, unless that is a loss."""
    prover, best = Prover(strategy, position.turn, Meter(PROOF_WORK)), -1
    while (worth := finish(prover.bound(position, moves, best + 1))) > best:
        best = worth
    cards = f"your last {strategy.nouns[position.turn]}"
    if moves > 1:
        cards = f"your last {counted(moves, strategy.nouns[position.turn])}"
    margin = (best - WIN) // POINT
    if best == 0:
        yield "draw", Goal(f"Hold the draw with {cards}.", moves, 0)
    elif 0 < margin <= 2:
        yield "win", Goal(f"Win the game with {cards}.", moves, WIN)
    elif margin > 2:
        yield "margin", Goal(f"Win by {counted(margin, 'point')} with {cards}.", moves, best)


def _ideas(match: core.Match, moves: Sequence[Any]) -> int:
    """Moves that differ only in how a piece lies count as one."""
    return len({match.game.gesture(match.position, move)[:2] for move in moves})


def _sound(match: core.Match, strategy: AnyStrategy, right: Sequence[Any]) -> bool:
    """Whether a deeper look agrees, so that no puzzle rewards a gain that is lost just after it."""
    if strategy.moves_left(match.position) is not None:
        return True
    search = Search(strategy, match, Meter(_SECOND_OPINION), impartial=True)
    best = finish(deepen(search, [Rated(move) for move in strategy.choices(match.position)], 8))[0]
    search.meter = Meter()
    return best.move in right and all(
        finish(search.score(move, 3)) > max(best.score - ODDS, -3 * ODDS) for move in right
    )


def _grade(match: core.Match, strategy: AnyStrategy, goal: Goal, right: Sequence[Any]) -> int:
    """A grade for each further move to be found, and more the less tempting the first one looks."""
    tempting = strategy.candidates(match.position)
    ideas = _ideas(match, right)
    rank = next((n for n, move in enumerate(tempting) if _ideas(match, [*right, move]) == ideas), 9)
    disguise = (rank > 0) + (rank > 3 and goal.moves > 1)
    return min(goal.moves - 1 + disguise, len(GRADES) - 1)


def _as_setup(match: core.Match) -> Match:
    """The position as a game of its own, without any option that would hide a card."""
    game = match.game
    tags = {option.tag: game.tags[option.tag] for option in game.options if option.tag in game.tags}
    tags |= {"Board": write_board(match.board()), "Turn": match.turn}
    for side, tag in zip(game.sides, game.hand_tags, strict=False):
        if hand := match.view(side).hands.get(side):
            tags[tag] = " ".join(piece[1:] for piece in hand)
    for given_up in (None, *tags):
        with suppress(SetupError):
            setup = Match(type(game)({tag: text for tag, text in tags.items() if tag != given_up}))
            if setup.position == match.position and not setup.sight().has_secrets:
                return setup
    raise SetupError(f"{game.title} cannot be set up from a position with every card face up.")


def select(found: Sequence[Found], count: int) -> list[Found]:
    """Take grades in turn, each time from the kinds, set-ups and games that are least used."""
    spare, chosen = list({puzzle.record: puzzle for puzzle in found}.values()), list[Found]()
    used: Counter[object] = Counter()

    def traits(puzzle: Found) -> tuple[object, ...]:
        shape = (puzzle.kind, puzzle.goal.moves)
        return puzzle.grade, puzzle.source, (puzzle.grade, *shape), puzzle.setup, puzzle.goal.text

    def staleness(puzzle: Found) -> int:
        weights = (12, 10, 3, 2, 1)
        return sum(
            w * used[n, t] for n, (w, t) in enumerate(zip(weights, traits(puzzle), strict=True))
        )

    while spare and len(chosen) < count:
        puzzle = min(spare, key=staleness)
        spare.remove(puzzle)
        chosen.append(puzzle)
        used.update(enumerate(traits(puzzle)))
    return sorted(chosen, key=lambda puzzle: (puzzle.grade, puzzle.goal.moves, puzzle.work))


def mine(game: str, games: int, count: int, seed: int, jobs: int) -> list[dict[str, object]]:
    first = seed * 100_000
    batches = spread(partial(prospect, game), range(first, first + games), jobs, game)
    return [
        {
            "id": f"{crc32((puzzle.record + puzzle.goal.text).encode()):08x}",
            "grade": puzzle.grade,
            "goal": puzzle.goal.text,
            "moves": puzzle.goal.moves,
            "target": puzzle.goal.target,
            "record": puzzle.record,
        }
        for puzzle in select([puzzle for batch in batches for puzzle in batch], count)
    ]


def add_arguments(parser: ArgumentParser) -> None:
    add_common_arguments(parser)
    parser.add_argument("--games", type=positive, default=60, help="games to search")
    parser.add_argument("--count", type=positive, default=72, help="puzzles to keep")
    parser.add_argument("--out", type=Path, help="a file for the puzzles (default: print them)")


def run(args: Namespace) -> int:
    if args.out:
        args.out.touch()  # Fail now, not after the games.
    rows = mine(args.game, args.games, args.count, args.seed, args.jobs)
    text = "[\n" + ",\n".join(map(json.dumps, rows)) + "\n]"
    if args.out:
        args.out.write_text(text + "\n", encoding="utf-8")
        print(f"Wrote {len(rows)} puzzles to {args.out}.")
    else:
        print(text)
    return 0
