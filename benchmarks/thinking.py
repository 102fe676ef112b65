"""How long the computer takes in Pyodide under Node, beside CPython, and whether both agree.

python -m benchmarks.thinking

Pyodide runs this same file, on a JSON file of positions. It prints the slowest time of each job.
"""

import json
import sys
from pathlib import Path
from time import perf_counter

from candlebre import Match, catalog, choose_move
from candlebre.ai import player
from candlebre.ai.coach import hint, puzzles, review
from candlebre.ai.levels import find_level
from candlebre.ai.work import Meter
from candlebre.play import job_runner
from candlebre.play.jobs import MoveJob, write_request

HURRIED = "level 8 in the page"
CASES = {
    "King's Gambit": ("kings-gambit", {}, (4, 20, 28, 40)),
    "all three variants": (
        "kings-gambit",
        {"variants": "surprise-attack assimilation fortress"},
        (4, 28, 40),
    ),
    "card game 4x4": ("untitled-card-game", {}, (2, 16, 20, 24)),
    "card game 6x6": ("untitled-card-game", {"size": 6}, (2, 36, 48, 60)),
    "hidden hands": ("untitled-card-game", {"hands": "hidden"}, (1, 8)),
    "Kill The King!": ("kill-the-king", {}, (0, 11, 20)),
}
IN_PYODIDE = """
const [runtime, source, libraries, script, positions] = process.argv.slice(1);
const { loadPyodide } = await import(runtime);
const fs = await import("node:fs");
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", source);
pyodide.mountNodeFS("/libraries", libraries);
pyodide.FS.writeFile("/positions.json", fs.readFileSync(positions));
pyodide.runPython(`import sys; sys.dont_write_bytecode = True
sys.path += ["/source", "/libraries"]; sys.argv = ["", "/positions.json"]`);
pyodide.runPython(fs.readFileSync(script, "utf8"));
"""


def timed(work):
    """The result, and the seconds of each slice."""
    slices = []
    while True:
        started = perf_counter()
        try:
            next(work)
        except StopIteration as stop:
            slices.append(perf_counter() - started)
            return stop.value, slices
        slices.append(perf_counter() - started)


def jobs(match):
    box = catalog.find(match.game.id)
    given = (match.information_state(), box.rules, box.computer.STRATEGY)
    for level in (1, 3, 4, 8):
        settings = find_level(level)
        yield f"level {level}", player.think(*given, settings, 1, Meter(settings.work))
    yield HURRIED, job_runner.run(write_request(MoveJob(match.information_state(), 8), 1, 1))
    yield "hint", hint.hint(*given, 1)
    yield "review", review.review_move(match, box.computer.STRATEGY, match.legal_moves()[:1])


def move_in(result):
    if isinstance(result, str):
        return result
    return result.best if isinstance(result, review.Verdict) else result.move


def measure(records):
    rows = []
    for name, record in records:
        for job, work in jobs(Match.from_record(record)):
            result, slices = timed(work)
            rows.append((name, job, move_in(result), slices))
    for box in catalog.BOXES:
        for puzzle in puzzles.load(box.folder)[-6:]:
            match = Match.from_record(puzzle.record)
            strategy = box.computer.STRATEGY(match.game)
            match.play(timed(puzzles.solution(puzzle, match, strategy))[0])
            result, slices = timed(puzzles.answer(puzzle, match, strategy))
            rows.append((box.title, "puzzle", " ".join(result.line), slices))
    return rows


def positions():
    for name, (game, options, lengths) in CASES.items():
        match = Match.new(game, seed=1, **options)
        for length in lengths:
            while len(match.moves) < length:
                match.play(choose_move(match, 3, 1))
            yield name, match.to_record()


def main():
    import sysconfig
    import tempfile

    from candlebre.tools import node
    from candlebre.tools.checkout import ROOT

    records = list(positions())
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "positions.json")
        file.write_text(json.dumps(records))
        runtime = (node.package("pyodide") / "pyodide.mjs").as_uri()
        arguments = (runtime, ROOT / "py", sysconfig.get_path("purelib"), __file__, file)
        rows = json.loads(node.run("node", "--input-type=module", "-e", IN_PYODIDE, *arguments))
    native = measure(records)
    slowest = {}
    for name, job, _, slices in rows:
        times = slowest.setdefault(name, {})
        times[job] = max(times.get(job, 0), sum(slices))
    for name, times in slowest.items():
        print(f"{name:19}", "  ".join(f"{job} {time:.2f} s" for job, time in times.items()))
    slices = sorted(time * 1000 for row in rows for time in row[3])
    print(f"Slices: median {slices[len(slices) // 2]:.0f} ms, longest {slices[-1]:.0f} ms")
    pairs = [pair for pair in zip(rows, native, strict=True) if pair[0][1] != HURRIED]
    ratio = sum(sum(ours[3]) for ours, _ in pairs) / sum(sum(theirs[3]) for _, theirs in pairs)
    same = sum(ours[2] == theirs[2] for ours, theirs in pairs)
    print(f"Pyodide takes {ratio:.1f}x CPython's time, and agrees on {same} of {len(pairs)} moves")


if __name__ == "__main__":
    if sys.platform == "emscripten":
        print(json.dumps(measure(json.loads(Path(sys.argv[1]).read_text()))))
    else:
        main()
