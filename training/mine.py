"""`python -m training mine`: add puzzles from self-play to a game's set."""

import json
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from zlib import crc32

from candlebre import catalog
from candlebre.ai.coach.puzzles import Puzzle, load
from candlebre.ai.findings import Goal
from candlebre.api import Match
from candlebre.tools.batches import add_common_arguments, positive, spread
from training import check_output
from training.finding import Found, find_in_game
from training.themes import main_line, theme_of


def puzzle_id(record: str, goal: Goal) -> str:
    return f"{crc32(json.dumps([record, *goal]).encode()):08x}"


def as_puzzle(found: Found) -> Puzzle:
    start = Match.from_record(found.record)
    strategy = catalog.find(start.game.id).computer.STRATEGY(start.game)
    line = main_line(found.goal, start, strategy)
    assert line, "It was proved when it was found."
    theme = theme_of(found.goal, start, strategy, line)
    return Puzzle(puzzle_id(found.record, found.goal), found.record, found.grade, found.goal, theme)


def select(stored: Sequence[Puzzle], found: Sequence[Found], count: int) -> list[Puzzle]:
    """Keep every stored puzzle, and add from the grades, themes and games that are least used."""
    known = {puzzle.record for puzzle in stored}
    new = {each.record: each for each in found if each.record not in known}
    spare = {as_puzzle(each): each for each in new.values()}
    chosen = list(stored)
    grades = Counter(puzzle.grade for puzzle in stored)
    themes = Counter(puzzle.theme for puzzle in stored)
    origins: Counter[object] = Counter()

    def staleness(puzzle: Puzzle) -> int:
        source, setup = spare[puzzle].source, spare[puzzle].setup
        used = 6 * grades[puzzle.grade] + 4 * themes[puzzle.theme]
        return used + 10 * origins[source] + origins[setup]

    while spare and len(chosen) < count:
        puzzle = min(spare, key=staleness)
        origin = spare.pop(puzzle)
        chosen.append(puzzle)
        grades[puzzle.grade] += 1
        themes[puzzle.theme] += 1
        origins.update((origin.source, origin.setup))
    return sorted(chosen, key=lambda puzzle: (puzzle.grade, puzzle.goal.moves))


def as_text(puzzles: Sequence[Puzzle]) -> str:
    """JSON, with a line for each puzzle."""
    rows = [
        {
            "id": p.id,
            "grade": p.grade,
            "theme": p.theme,
            "goal": p.goal._asdict(),
            "record": p.record,
        }
        for p in puzzles
    ]
    return "[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n"


def add_arguments(parser: ArgumentParser) -> None:
    add_common_arguments(parser)
    parser.add_argument("--games", type=positive, default=60, help="games to search")
    parser.add_argument("--pieces", type=positive, help="start each side with no more than these")
    parser.add_argument("--standard", action="store_true", help="play without any variant")
    parser.add_argument("--moves", type=positive, default=1, help="the fewest moves in a puzzle")
    parser.add_argument("--add", type=positive, default=50, help="the most puzzles to add")
    parser.add_argument("--out", type=Path, help="a file for the whole set (default: print it)")


def run(args: Namespace) -> None:
    check_output(args.out)
    stored, first = load(catalog.find(args.game).folder), args.seed * 100_000
    seeds = range(first, first + args.games)
    find = partial(find_in_game, args.game, args.pieces, args.standard)
    batches = spread(find, seeds, args.jobs, args.game)
    found = [each for batch in batches for each in batch if each.goal.moves >= args.moves]
    puzzles = select(stored, found, len(stored) + args.add)
    if args.out:
        args.out.write_text(as_text(puzzles), encoding="utf-8")
        print(f"Wrote {len(puzzles)} puzzles to {args.out}: {len(puzzles) - len(stored)} are new.")
    else:
        print(as_text(puzzles), end="")
