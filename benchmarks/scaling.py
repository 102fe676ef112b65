"""How time and memory grow with the length of a game: each job at one and ten times the usual.

python -m benchmarks.scaling
"""

import json
import timeit
import tracemalloc

from candlebre import Match
from candlebre.ai.findings import Verdict
from candlebre.formats import links
from candlebre.play.job_runner import read_job
from tests.formats.test_limits import long_game
from tests.support.device import Device

USUAL_MOVES = 100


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
    return min(timeit.repeat(job, number=3, repeat=7)) / 3 * 1000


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
    compare(jobs(match.until(USUAL_MOVES)), jobs(match))


if __name__ == "__main__":
    main()
