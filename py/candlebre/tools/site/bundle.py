"""Runs first in the page and in the worker, as a top-level module: imports our code from memory.

All the code travels as one entry of code.zip. As many small files it would be a third larger, and
writing and finding them would take as long as running them.
"""

import marshal
import os
import sys
from importlib.machinery import ModuleSpec
from importlib.util import LazyLoader
from pathlib import Path
from types import ModuleType
from typing import Any

BUNDLE = "code.bundle"
DEFERRED = (
    "ai.coach.wording",
    "ai.player",
    "browser.pictures",
    "browser.relay",
    "core.blueprint",
    "core.variations",
    "draw.characters",
    "formats.annotations",
    "formats.diagram",
    "formats.encoding",
    "formats.own_pictures",
    "formats.pasted",
    "formats.warnings",
    "play.characters",
    "play.coach_jobs",
    "play.job_runner",
    "play.live.wire",
    "screens.play.contest_seats",
    "screens.play.formations",
    "screens.play.live.lookouts",
    "screens.play.live.opening",
    "screens.play.rematch",
    "screens.saved_games",
    "storage.gallery",
    "widgets.coaching",
    "widgets.embed",
    "widgets.scoreboard",
    "widgets.sharing",
    ".designing",
    ".design_strategy",
    ".kit",
    ".prizes",
    ".rulebook",
    ".story",
    ".strategy",
    ".teaching",
)
"""The ends of the names of the modules that start-up imports, but does not need. Each runs when
something in it is first used, so import it whole: `from package import module`."""
_PYC_HEADER = 16


class BundleImporter:
    def __init__(self, files: dict[str, bytes], root: str) -> None:
        self._files, self._root = files, root

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self._files
        file = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if file not in self._files:
            return None
        loader: Any = self
        if name.endswith(DEFERRED):
            loader = LazyLoader(loader)
        spec = ModuleSpec(name, loader, origin=f"{self._root}/{file}")
        spec.has_location = True
        if is_package:
            spec.submodule_search_locations = [f"{self._root}/{stem}"]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        bytecode = self._files[str(module.__file__).removeprefix(f"{self._root}/")]
        exec(marshal.loads(bytecode[_PYC_HEADER:]), vars(module))


def install(catalogue: bytes = b"") -> None:
    """`catalogue` is the page's language, which `i18n` must find before the package is imported."""
    if catalogue:
        os.environ["CANDLEBRE_CATALOGUE"] = "catalogue.mo"
        Path("catalogue.mo").write_bytes(catalogue)
    bundle = Path(BUNDLE).absolute()
    files = marshal.loads(bundle.read_bytes())
    sys.meta_path.insert(0, BundleImporter(files, str(bundle.parent)))
    bundle.unlink()
