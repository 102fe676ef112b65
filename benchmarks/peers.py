"""OpenSpiel's MCTS bot and easyAI's Negamax as arena players, over our own rules.

Both get a limit in this process's CPU time, as our player does. Their searches see the endings
that a position shows, and a draw after 100 moves without a capture, but not repetition.
"""

from contextlib import suppress
from random import Random
from time import process_time

import numpy as np
import pyspiel
from easyAI import Negamax, TranspositionTable
from open_spiel.python.algorithms import mcts

from candlebre import catalog
from candlebre.core.match import QUIET_LIMIT

WIN_SCORE = 1_000
UCT_C = 2**0.5
PASS = "pass"


class TimeUp(Exception):
    pass


def tally_of(game):
    return catalog.find(game.id).strategy(game).tally


class SpielGame(pyspiel.Game):
    def __init__(self):
        kind = pyspiel.GameType
        super().__init__(
            kind(
                short_name="candlebre",
                long_name="Candle'Bre",
                dynamics=kind.Dynamics.SEQUENTIAL,
                chance_mode=kind.ChanceMode.DETERMINISTIC,
                information=kind.Information.PERFECT_INFORMATION,
                utility=kind.Utility.ZERO_SUM,
                reward_model=kind.RewardModel.TERMINAL,
                max_num_players=2,
                min_num_players=2,
                provides_information_state_string=False,
                provides_information_state_tensor=False,
                provides_observation_string=False,
                provides_observation_tensor=False,
            ),
            pyspiel.GameInfo(
                num_distinct_actions=4_096,
                max_chance_outcomes=0,
                num_players=2,
                min_utility=-1.0,
                max_utility=1.0,
                utility_sum=0.0,
                max_game_length=10_000,
            ),
            {},
        )


class SpielState:
    """The part of pyspiel.State that the bot calls, with quick cloning. Actions are indices."""

    def __init__(self, game, tally, position, quiet):
        self.game, self.tally, self.position, self.quiet = game, tally, position, quiet
        self.outcome = game.outcome(position)
        self.moves = None

    def clone(self):
        return SpielState(self.game, self.tally, self.position, self.quiet)

    def current_player(self):
        return self.position.turn

    def is_chance_node(self):
        return False

    def is_terminal(self):
        return self.outcome is not None or self.quiet >= QUIET_LIMIT

    def legal_actions(self, player=None):
        self.moves = self.moves or self.game.moves(self.position)
        return range(len(self.moves))

    def apply_action(self, action):
        before = self.position
        self.legal_actions()
        self.position, self.moves = self.game.apply(before, self.moves[action]), None
        stalled = self.game.can_stall(before) and self.tally(before) == self.tally(self.position)
        self.quiet = self.quiet + 1 if stalled else 0
        self.outcome = self.game.outcome(self.position)

    def returns(self):
        winner = self.outcome and self.outcome.winner
        return [0.0 if not winner else 1.0 if side == winner else -1.0 for side in self.game.sides]


class QuickRandom(np.random.RandomState):
    """NumPy's `choice` copies its list, which would slow the bot's rollouts."""

    def choice(self, actions):
        return actions[int(self.random_sample() * len(actions))]


class TimedBot(mcts.MCTSBot):
    def move_within(self, state, seconds):
        self.deadline = process_time() + seconds
        with suppress(TimeUp):
            self.mcts_search(state)
        return self.root.best_child().action

    def _apply_tree_policy(self, root, state):
        self.root = root
        if root.children and process_time() > self.deadline:
            raise TimeUp
        return super()._apply_tree_policy(root, state)


def mcts_player(seconds, match, seed):
    game, rng = match.game, QuickRandom((seed * 10_007 + len(match.plies)) % 2**32)
    evaluator = mcts.RandomRolloutEvaluator(random_state=rng)
    bot = TimedBot(SpielGame(), UCT_C, 10**9, evaluator, random_state=rng)
    state = SpielState(game, tally_of(game), match.position, match.plies[-1].quiet)
    return game.write_move(game.moves(match.position)[bot.move_within(state, seconds)])


class EasyGame:
    """easyAI alternates sides, so a side that moves twice has the other pass in between."""

    def __init__(self, match, deadline, rng):
        self.game, self.tally, self.deadline = match.game, tally_of(match.game), deadline
        self.line = [match.position]
        self.side = match.position.turn
        # Among equal moves it takes the first, so a fixed order would only shuffle to and fro.
        self.first_moves = list(self.game.moves(match.position))
        rng.shuffle(self.first_moves)

    def possible_moves(self):
        if process_time() > self.deadline:
            raise TimeUp
        if len(self.line) == 1:
            return list(self.first_moves)
        position = self.line[-1]
        return self.game.moves(position) if position.turn == self.side else [PASS]

    def make_move(self, move):
        position = self.line[-1]
        self.line.append(position if move is PASS else self.game.apply(position, move))

    def unmake_move(self, move):
        self.line.pop()

    def switch_player(self):
        self.side = 1 - self.side

    def is_over(self):
        return self.game.outcome(self.line[-1]) is not None

    def scoring(self):
        outcome = self.game.outcome(self.line[-1])
        if outcome and outcome.winner:
            return WIN_SCORE if outcome.winner == self.game.sides[self.side] else -WIN_SCORE
        tally = self.tally(self.line[-1])
        return 0 if outcome else tally[self.side] - tally[1 - self.side]

    def ttentry(self):
        return self.line[-1], self.side


def negamax_player(seconds, match, seed):
    """Deepens until the time is up, and plays the move of the last depth that it finished."""
    state = EasyGame(match, process_time() + seconds, Random(seed * 10_007 + len(match.plies)))
    table, move = TranspositionTable(), state.first_moves[0]
    with suppress(TimeUp):
        for depth in range(1, 40):
            move = Negamax(depth, tt=table)(state)
    return match.game.write_move(move)
