"""Runs first in the page and in the worker, as a top-level module: imports our code from memory.

The early code travels as one entry of early.zip. As many small files it would be a third larger,
and writing and finding them would take as long as running them. Late code is in ordinary files.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

BUNDLE = "early.bundle"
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
        spec = ModuleSpec(name, loader, origin=f"{self._root}/{file}", loader_state=file)
        spec.has_location = True
        if is_package:
            spec.submodule_search_locations = [f"{self._root}/{stem}"]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        bytecode = self._files[module.__spec__.loader_state]
        exec(marshal.loads(bytecode[_PYC_HEADER:]), vars(module))


def install() -> None:
    bundle = Path(BUNDLE).absolute()
    files = marshal.loads(bundle.read_bytes())
    sys.meta_path.insert(0, BundleImporter(files, str(bundle.parent)))
    bundle.unlink()
