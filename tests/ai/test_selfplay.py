"""Whole games between computer players, as the page runs them."""

import subprocess
import sys

from candlebre import catalog
from candlebre.ai.levels import LEVELS
from candlebre.ai.selfplay import level_player, play_game
from candlebre.ai.work import finish

BOX = catalog.find("untitled-card-game")
TAGS = {"Size": "3", "Hands": "open"}


def game(players, number):
    return play_game(BOX.rules, BOX.computer.STRATEGY, TAGS, players, 1, number)


def test_the_points_are_the_first_players_on_either_side():
    players = [level_player(LEVELS[4]), level_player(LEVELS[0])]
    assert [finish(game(players, n)) for n in (0, 1)] == [(1, 0, "score", 9), (1, 1, "score", 9)]


def test_a_pair_of_games_shares_its_deal():
    deals = []

    def note_the_deal(match, strategy, seed):
        if not match.moves:
            deals.append(match.game.tags)
        return level_player(LEVELS[0])(match, strategy, seed)

    for number in range(3):
        finish(game([note_the_deal] * 2, number))
    assert deals[0] == deals[1] != deals[2]


def test_a_game_pauses_at_least_once_a_move():
    assert len(list(game([level_player(LEVELS[0])] * 2, 0))) >= 9


def test_it_needs_nothing_that_a_browser_lacks():
    script = "import sys, candlebre.ai.selfplay; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"candlebre.tools", "multiprocessing", "tqdm"} & set(modules)
