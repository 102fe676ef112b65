"""Level 8 as a program that reads a request on each line, and prints its move."""

import json
import sys
from time import perf_counter

import candlebre

for line in sys.stdin:
    started = perf_counter()
    record, seed, seconds = json.loads(line)
    match = candlebre.Match.from_record(record)
    left = max(seconds - (perf_counter() - started), seconds / 10)  # Reading is on the clock too.
    print(candlebre.choose_move(match, 8, seed, left), flush=True)
