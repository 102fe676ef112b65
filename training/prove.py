"""`python -m training prove`: prove every puzzle of a game again, and play it out."""

import os
import sys
from argparse import ArgumentParser, Namespace

from candlebre import catalog
from candlebre.ai.coach import lines
from candlebre.ai.coach.puzzles import Puzzle, load
from candlebre.api import Match
from candlebre.tools.batches import positive, spread
from training.themes import main_line, theme_of


def fault_in(puzzle: Puzzle) -> str:
    """What is wrong with a puzzle, or ""."""
    start = Match.from_record(puzzle.record)
    strategy = catalog.find(start.game.id).computer.STRATEGY(start.game)
    line = main_line(puzzle.goal, start, strategy)
    if line is None:
        return "its goal cannot be forced"
    if puzzle.goal.kind not in ("gain", "defend") and not lines.after(start, *line).result:
        return "its solution does not finish the game"
    if (theme := theme_of(puzzle.goal, start, strategy, line)) != puzzle.theme:
        return f"its theme should be {theme}, not {puzzle.theme}"
    return ""


def add_arguments(parser: ArgumentParser) -> None:
    games = [box.id for box in catalog.BOXES if box.has_puzzles]
    parser.add_argument("game", nargs="?", choices=games, help="default: every game")
    parser.add_argument(
        "--jobs", type=positive, default=os.cpu_count() or 1, help="processes (default: all cores)"
    )


def run(args: Namespace) -> None:
    has_faults = False
    for box in catalog.BOXES:
        if box.has_puzzles and args.game in (None, box.id):
            puzzles = load(box.folder)
            faults = spread(fault_in, puzzles, args.jobs, box.id)
            for puzzle, fault in zip(puzzles, faults, strict=True):
                if fault:
                    print(f"{box.id} {puzzle.id}: {fault}.")
                    has_faults = True
            print(f"{box.id}: {faults.count('')} of {len(puzzles)} puzzles proved.")
    if has_faults:
        sys.exit(1)
