"""The print-and-play kits that the site offers."""

from importlib import import_module
from importlib.util import find_spec

from candlebre.tools import node
from candlebre.tools.checkout import PACKAGE, PREBUILT, Files, cached, read_folder, unzipped, zipped

_NOT_PRINTED = ("ai/", "app/", "web/")


def kit_files(url: str | None) -> Files:
    if not (find_spec("candlebre.tools.paper") and hasattr(_paper(), "site_kits")):
        return {}
    if PREBUILT.exists():
        return _make(url)
    sources = read_folder(PACKAGE)
    inputs = {name: sources[name] for name in sources if not name.startswith(_NOT_PRINTED)}
    inputs["settings"] = repr((url, node.pins())).encode()
    return unzipped(cached("kits", inputs, lambda: zipped(_make(url))))


def _paper() -> object:
    return import_module("candlebre.tools.paper")


def _make(url: str | None) -> Files:
    return dict(import_module("candlebre.tools.paper").site_kits(url))
