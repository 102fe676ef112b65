"""Players that run as programs of their own: ours in Pyodide, and Fairy-Stockfish."""

import json
import subprocess
import sysconfig
from functools import cache, lru_cache
from pathlib import Path
from time import perf_counter

from benchmarks.rivals import variant
from candlebre.games.kill_the_king.rules import KING
from candlebre.tools import node
from candlebre.tools.checkout import ROOT

HERE = Path(__file__).parent


class Engine:
    """A program that is spoken to in lines, on its standard input and output."""

    def __init__(self, *command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(command, text=True, **pipes)

    def send(self, line):
        print(line, file=self._process.stdin, flush=True)

    def read_until(self, start=""):
        """The next line that starts so."""
        for line in self._process.stdout:
            if line.startswith(start):
                return line.strip()
        raise RuntimeError(f"{self._process.args} stopped.")

    def __del__(self):
        self._process.communicate()

    def timed_move(self, match, seed, seconds):
        started = perf_counter()
        return self.move(match, seed, seconds), perf_counter() - started


class Ours(Engine):
    def move(self, match, seed, seconds):
        self.send(json.dumps([match.to_record(), seed, seconds]))
        return self.read_until()


class Fairy(Engine):
    def __init__(self, settings):
        super().__init__("node", HERE / "fairy.cjs", settings)

    def new_game(self):
        self.send("ucinewgame")
        self.send("isready")
        self.read_until("readyok")

    def move(self, match, seed, seconds):
        self._set_up(match)
        self.send(f"go movetime {round(1000 * seconds)}")
        move = self.read_until("bestmove").split()[1]
        return f"{move[:2]}-{move[2:]}"

    def perft(self, match, depth):
        self._set_up(match)
        self.send(f"go perft {depth}")
        return int(self.read_until("Nodes searched").split()[-1])

    def _set_up(self, match):
        """From the last capture, so that it knows of repeats and of the limit on quiet moves."""
        since = len(match.moves) - match.plies[-1].quiet
        start = match.until(since)
        game, moves = match.game, []
        for number, move in enumerate(match.moves[since:], since + 1):
            moves.append(move.replace("-", ""))
            if match.mover(number) == match.mover(number + 1):
                # To Fairy-Stockfish, a side with no move passes.
                moves.append(2 * game.cells[match.position.cells.index(KING)])
        self.send(f"position fen {variant.fen(game, start.position)} moves {' '.join(moves)}")


def install():
    """Get the npm packages of other people's programs, which only the benchmarks use."""
    wanted = json.loads((HERE / "package.json").read_text())["dependencies"]
    if not all((HERE / "node_modules" / name).exists() for name in wanted):
        node.run("npm", "install", "--prefix", HERE, "--no-package-lock", "--ignore-scripts")


_fairy = lru_cache(maxsize=1)(Fairy)


def fairy(game):
    """Each process keeps one engine of each kind."""
    return _fairy(variant.settings(game))


@cache
def ours():
    node.install()
    libraries = sysconfig.get_path("purelib")
    return Ours("node", HERE / "pyodide.mjs", HERE / "answer.py", ROOT / "py", libraries)
