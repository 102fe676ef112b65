"""What goes into the snapshot of Python's memory, from which a return visit starts.

A snapshot holds no file and no JavaScript value, so nothing here may import `js`.
"""

import gc
import importlib
import sys
from random import Random

from candlebre import catalog
from candlebre.core.match import Match
from candlebre.formats import code, links, record

_MODULES = ("asyncio", "base64", "html", "zipfile", "candlebre.ui.app", "candlebre.play.job_runner")
_generators: list[Random] = []


def prepare() -> None:
    for name in _MODULES:
        importlib.import_module(name)
    for box in catalog.BOXES:
        # Using each part once imports it, and compiles its regular expressions.
        match = Match(box.sample_game(box.quick_start.tags))
        match.play(match.legal_moves()[0])
        code.is_code(code.write(match))
        record.read(links.read(links.write({"record": record.write(match)}))["record"], print)
        for part in (box.art, box.controls, box.wording, box.strategy):
            part(match.game)
    sys.path_importer_cache.clear()
    gc.collect()
    _generators.extend(each for each in gc.get_objects() if isinstance(each, Random))
    gc.freeze()


def reseed() -> None:
    """Or every visit would draw the same numbers."""
    for generator in _generators:
        generator.seed()
