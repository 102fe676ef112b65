"""Level 8 as a program that reads a request on each line, and prints its move."""

import json
import sys

import candlebre

for line in sys.stdin:
    record, seed, seconds = json.loads(line)
    move = candlebre.choose_move(candlebre.Match.from_record(record), 8, seed, seconds)
    print(move, flush=True)
