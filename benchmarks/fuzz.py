"""Fuzzes a parser with atheris. Only RecordError may come out, and what is read must round-trip.

python -m benchmarks.fuzz record|link|payload|backup|cards|site [libFuzzer options]
"""

import json
import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["candlebre"]):
    from candlebre import Match, RecordError
    from candlebre.formats import code
    from candlebre.formats.card_list import reader
    from candlebre.storage import backup
    from candlebre.tools import config

from tests.formats.test_card_list import ARMY_PATTERN, DECK_PATTERN, SAME_DECK
from tests.tools.test_config import PLAIN

FROZEN = Path(__file__).parents[1] / "tests" / "frozen"
CODES = list(json.loads((FROZEN / "codes-1.json").read_bytes()).values())


def check_round_trip(read, source):
    with suppress(RecordError):
        match = read(source)
        try:
            copy = Match.from_record(match.to_record())
        except RecordError as error:
            raise AssertionError("A game was read that cannot be saved and read again") from error
        assert (copy.plies, copy.result) == (match.plies, match.result)


def record(data):
    check_round_trip(Match.from_record, data)


def link(data):
    check_round_trip(Match.from_code, data.decode(errors="replace"))


def payload(data):
    """A link with a good checksum round the fuzzer's bytes, which would never find one itself."""
    check_round_trip(Match.from_code, code.seal(data))


def backup_file(data):
    with suppress(RecordError):
        backup.read(data)


def card_list(data):
    for pattern in (ARMY_PATTERN, DECK_PATTERN):
        edges = len(pattern.edges)
        with suppress(RecordError):
            found = reader.read(data, pattern)
            assert all(card.isascii() and card.isdigit() for card in found.cards)
            assert all(len(card) == edges for card in found.cards)
            if not found.problems:
                assert reader.read("\n".join(found.cards), pattern).cards == found.cards


def site_toml(data):
    with suppress(RecordError):
        site = config.read(data, lambda _: None)
        for address in (site.url, site.home, site.buy):
            assert not address or address.lower().startswith(("http://", "https://"))


TARGETS = {
    "record": (record, [path.read_bytes()[:400] for path in FROZEN.glob("record-*")]),
    "link": (link, [f"https://example.org/#play={text}".encode() for text in CODES]),
    "payload": (payload, [code.unseal(text)[1] for text in CODES]),
    "backup": (backup_file, [path.read_bytes() for path in FROZEN.iterdir()]),
    "cards": (card_list, [text.encode() for text in SAME_DECK]),
    "site": (site_toml, [PLAIN.encode(), PLAIN.replace('"', "”").encode()]),
}


def main():
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(__doc__)
    target, seeds = TARGETS[sys.argv[1]]
    corpus = Path(__file__).parents[1] / "build" / "fuzz" / sys.argv[1]
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    options = [f"-artifact_prefix={corpus}-", "-timeout=10", *sys.argv[2:]]
    atheris.Setup([sys.argv[0], str(corpus), *options], target)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
