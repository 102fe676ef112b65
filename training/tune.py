"""`python -m training tune`: fit a game's evaluation to the results of its own play."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from math import exp
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from candlebre import catalog
from candlebre.ai.levels import LEVELS
from candlebre.ai.player import choose
from candlebre.ai.strategy import DECIDED, ODDS, Weighted
from candlebre.ai.work import Meter, finish
from candlebre.core.errors import SetupError
from candlebre.core.game import HOUSE_RULES, AnyGame
from candlebre.core.match import Match
from candlebre.tools.batches import add_common_arguments, positive, spread
from training import check_output
from training.games import sparring_setup, viewpoint
from training.guesses import GUESSES

SPARRING = LEVELS[-1]._replace(work=10_000, noise=15, is_learned=False)

_LONGEST_GAME = 160
_SLIP_ONE_IN = 12
"""Random moves show the tuner bad positions, which good play alone would never reach."""
_LAMBDA = 0.85
"""The lambda of TD(lambda): how much later scores count against a position's own search."""
_REGULARISATION = 25.0
_NEWTON_STEPS = 7


Weights = dict[str, dict[str, int]]
"""For each stage of a game, the weight of each feature."""


class Sample(NamedTuple):
    stage: int
    features: tuple[int, ...]
    target: float


def logistic(odds: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(odds, 30.0))))


def fit(
    rows: Sequence[Sequence[int]],
    targets: Sequence[float],
    prior: Sequence[float],
    stiffness: float,
) -> list[float]:
    """Logistic regression by Newton's method, pulled toward `prior` where the data is thin."""
    features = np.array(rows, dtype=float).reshape(-1, len(prior))
    weights = np.zeros(len(prior))  # From zero, Newton's steps do not overshoot.
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-np.clip(features @ weights, -30, 30)))
        gradient = features.T @ (np.array(targets) - chances) + stiffness * (
            np.array(prior) - weights
        )
        hessian = (features.T * chances * (1 - chances)) @ features + stiffness * np.eye(len(prior))
        weights += np.linalg.solve(hessian, gradient)
    return [float(weight) for weight in weights]


def _weighted(game: AnyGame) -> Weighted[Any, Any]:
    strategy = catalog.find(game.id).computer.STRATEGY(game)
    if not (isinstance(strategy, Weighted) and type(strategy) in GUESSES):
        raise SetupError(f"The strategy of {game.id} has no weights to tune.")
    return strategy


def spar(game: str, house_rules: str, weights: Weights, seed: int) -> list[Sample]:
    """Play one game, and pair each calm position with the chance that it turned out to have."""
    rng, rules = Random(seed), catalog.find(game).rules
    match = Match(rules({**sparring_setup(rules, rng), HOUSE_RULES: house_rules}))
    strategy = _weighted(match.game)
    strategy.weights = [tuple(stage.values()) for stage in weights.values()]
    steps = []
    while not match.result and len(match.plies) < _LONGEST_GAME:
        position = match.position
        move, score, _ = finish(choose([(match, strategy)], SPARRING, rng, Meter(SPARRING.work)))
        calm = (
            not strategy.preparing(position)
            and abs(strategy.evaluate(position)) < DECIDED
            and move not in strategy.captures(position)
        )
        if slipped := rng.randrange(_SLIP_ONE_IN) == 0:
            move = rng.choice(strategy.root_moves(position))
        steps.append(
            (position, logistic((-score if position.turn else score) / ODDS), calm, slipped)
        )
        match.play(match.game.write_move(move))
    later = steps[-1][1]
    if match.result and match.result.winner:
        later = float(match.result.winner == rules.sides[0])
    samples = []
    for position, chance, calm, slipped in reversed(steps):
        later = chance if slipped else _LAMBDA * later + (1 - _LAMBDA) * chance
        if calm:
            target = 1 - later if viewpoint(match.game, position) else later
            samples.append(
                Sample(strategy.stage(position), tuple(strategy.features(position)), target)
            )
    return samples


def tune(game: str, house_rules: str, rounds: int, games: int, seed: int, jobs: int) -> Weights:
    """Start from the guesses. Each round plays with the weights of the one before."""
    strategy = _weighted(catalog.find(game).sample_game({HOUSE_RULES: house_rules}))
    stages, guesses = GUESSES[type(strategy)]
    prior = [guess / ODDS for guess in guesses.values()]
    weights = {stage: dict(guesses) for stage in stages}
    earlier: list[Sample] = []
    for number in range(rounds):
        first = (seed * 1_000 + number) * 100_000
        label = f"round {number + 1} of {rounds}"
        play = partial(spar, game, house_rules, weights)
        played = spread(play, range(first, first + games), jobs, label)
        fresh = [sample for samples in played for sample in samples]
        for index, stage in enumerate(stages):
            samples = [sample for sample in earlier + fresh if sample.stage == index]
            rows, targets = [s.features for s in samples], [s.target for s in samples]
            fitted = fit(rows, targets, prior, _REGULARISATION)
            weights[stage] = {
                name: round(weight * ODDS) for name, weight in zip(guesses, fitted, strict=True)
            }
        earlier = fresh
    return weights


def add_arguments(parser: ArgumentParser) -> None:
    add_common_arguments(parser)
    parser.add_argument("--rounds", type=positive, default=3)
    parser.add_argument("--games", type=positive, default=150, help="in each round")
    parser.add_argument("--house-rules", default="", help="those to play by, such as chain")
    parser.add_argument("--out", type=Path, help="a file for the weights (default: print them)")


def run(args: Namespace) -> None:
    check_output(args.out)
    weights = tune(args.game, args.house_rules, args.rounds, args.games, args.seed, args.jobs)
    text = json.dumps(weights, indent=1)
    if args.out:
        args.out.write_text(text + "\n", encoding="utf-8")
    else:
        print(text)
