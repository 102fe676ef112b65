"""How time and memory grow with a game's moves, variations and pictures, at ten times the usual.

python -m benchmarks.scaling

The usual is 100 moves, 10 variations of 4 moves with a note each, and a deck with 4 drawings.
"""

import json
import time
import timeit
import tracemalloc
from random import Random

from candlebre import Match
from candlebre.ai.findings import Verdict
from candlebre.core.variations import Tree
from candlebre.formats import annotations, links, own_pictures
from candlebre.play.job_runner import read_job
from candlebre.ui.screen import BoardAction
from tests.formats.test_limits import long_game
from tests.support.device import Device
from tests.support.games import random_deck

USUAL_MOVES, USUAL_VARIATIONS, USUAL_PICTURES = 100, 10, 4


def with_variations(match, count):
    tree, rng = Tree(match), Random(0)
    for number in range(count):
        node = rng.choice([each for each in tree.nodes.values() if each is not tree.end])
        line = tree.match_at(node)
        while not line.result and len(line.moves) < node.number + 4:
            line.play(rng.choice(line.legal_moves()))
        for ply in line.plies[node.number + 1 :]:
            node = tree.add(node, ply)
        node.note = f"Idea {number}"
    return tree


def drawing(seed):
    rng = Random(seed)
    lines = (" ".join(str(rng.randint(-99, 99)) for __ in range(40)) for __ in range(20))
    return own_pictures.drawing([f"red {own_pictures.THIN} {line}" for line in lines])


def opening(device, **fields):
    def job():
        device.visit(links.write(fields))
        assert type(device.app.screen).__name__ != "ProblemScreen", device.text()
        device.html()

    return job


def variation_jobs(tree):
    record, device = annotations.write(tree), Device()
    opening(device, analysis=record)()
    keys = "ArrowLeft ", "ArrowRight "
    return {
        "read variations": lambda: annotations.read(record),
        "write variations": lambda: annotations.write(tree),
        "open variations": opening(Device(), analysis=record),
        "step among variations": lambda: [device.act(BoardAction.KEY, key) for key in keys],
    }


def picture_jobs(count):
    device, deck = Device(), random_deck(44, "1234567", Random(0))
    keys = [device.app.services.gallery.add(drawing(number)) for number in range(count)]
    characters = "|".join(f"{c}::{key}:" for c, key in zip(deck.split(), keys, strict=False))
    design = {"workshop": "untitled-card-game", "deck": deck, "characters": characters}
    return {
        "open a deck with drawings": opening(device, **design),
        "print a deck with drawings": opening(device, **design, at="print"),
    }


def review_without_thought(record):
    device = Device(links.write({"review": record}))
    while device.requests:
        job_id, request = device.requests.popitem()
        answer = {"id": job_id, "result": [Verdict(0.5)] * read_job(request).size}
        device.step(device.app.receive, json.dumps(answer))


def jobs(match):
    record, code = match.to_record(), match.to_code()
    return {
        "read a record": lambda: Match.from_record(record),
        "write a record": match.to_record,
        "read a link": lambda: Match.from_code(code),
        "write a link": match.to_code,
        "the page's share of a review": lambda: review_without_thought(record),
    }


def milliseconds(job):
    """Of the processor's time, which other work on the machine disturbs least."""
    return min(timeit.repeat(job, timer=time.process_time, number=2, repeat=5)) / 2 * 1000


def peak_kilobytes(job):
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1000


def compare(usual_jobs, large_jobs):
    for name, usual in usual_jobs.items():
        cells = []
        for measure, unit in ((milliseconds, "ms"), (peak_kilobytes, "kB")):
            small, large = measure(usual), measure(large_jobs[name])
            cells += [f"{large:,.1f} {unit}", f"{large / small:.1f}"]
        print(f"| {name} | {' | '.join(cells)} |")


def main():
    print("| job | time at ten times | ratio | peak memory | ratio |\n|---|---|---|---|---|")
    match = long_game("kill-the-king", 10 * USUAL_MOVES)
    usual = match.until(USUAL_MOVES)
    compare(jobs(usual), jobs(match))
    compare(*(variation_jobs(with_variations(usual, n * USUAL_VARIATIONS)) for n in (1, 10)))
    compare(*(picture_jobs(n * USUAL_PICTURES) for n in (1, 10)))


if __name__ == "__main__":
    main()
