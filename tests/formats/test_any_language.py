"""Records and codes are read, doubted and written alike in every language."""

import json
import re
from pathlib import Path

import pytest

from candlebre.formats import annotations, code, reading, record
from candlebre.tools import languages
from tests.formats.test_record_warnings import CARDS, DOUBTFUL, KING
from tests.support import pseudo

FROZEN = Path(__file__).parents[1] / "frozen"
TYPED = [
    CARDS + '[Size "3x3"][Hands "Picked"][Eights "Leave them out"]',
    KING + '[Corners "Off the corners"]\na2-a3 {Brave.} (a2-b3 nonsense) d4-d3',
    *(text for text, __ in DOUBTFUL),
]


def frozen_games():
    yield from (path.read_text("utf-8") for path in FROZEN.glob("record-*.txt"))
    yield from json.loads((FROZEN / "codes-1.json").read_bytes()).values()
    for path in (*FROZEN.glob("format-*.json"), FROZEN / "own-games-3.json"):
        for sample in json.loads(path.read_bytes()):
            yield from (sample["record"], sample["code"])


def read_and_written(texts):
    """For each text: its record, its code and its annotated record, and then its warnings."""
    return [
        (
            (record.write(read.match), code.write(read.match), annotations.write(read.tree())),
            read.warnings,
        )
        for read in map(reading.read_any, texts)
    ]


@pytest.fixture(scope="module")
def readings(tmp_path_factory):
    texts = [*frozen_games(), *TYPED]
    with pseudo.on_offer(tmp_path_factory.mktemp("locale")) as language:
        foreign = languages.speaking(language, read_and_written, texts)
    return list(zip(read_and_written(texts), foreign, strict=True))


def test_what_is_written_is_the_same(readings):
    for (english, __), (foreign, __) in readings:
        assert foreign == english


def test_the_same_text_is_doubted_and_the_same_tags_are_advised(readings):
    def advised(warnings):
        return [re.findall(r'"[^"]*"', pseudo.translate(warning)) for warning in warnings]

    for (__, english), (__, foreign) in readings:
        assert advised(foreign) == advised(english)
        assert not {*foreign} & {*english}
