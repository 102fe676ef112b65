"""Python compiled ahead of time, by the very interpreter that the browser will run."""

import gzip
import json
import tempfile
import zipfile
from functools import cache
from pathlib import Path, PurePosixPath

from candlebre.tools import node
from candlebre.tools.checkout import (
    CACHE,
    ROOT,
    Files,
    cached,
    fingerprint,
    read_folder,
    unzipped,
    write_file,
    write_folder,
    zipped,
)

_COMPILER = Path(__file__).with_name("compiler.py")
_RUNNER = ROOT / "js" / "run-python.mjs"

# The standard library and chardet load these on demand, where no scan of ours would see them.
_IMPORTED_ON_DEMAND = """
    _colorize annotationlib ast copy heapq linecache struct tokenize traceback warnings
    encodings.ascii encodings.cp437 encodings.latin_1 encodings.iso8859_1
    encodings.shift_jis encodings.unicode_escape encodings.raw_unicode_escape encodings.utf_8_sig
    encodings.utf_16 encodings.utf_16_be encodings.utf_16_le encodings.utf_32
    encodings.utf_32_be encodings.utf_32_le encodings.cp037 encodings.euc_kr
"""
_CODE_PAGES = [f"encodings.cp{number}" for number in range(1250, 1259)]
"""A catalogue names the one in which Windows saves its language."""
_COMPANIONS = {
    "importlib.resources": ["importlib.resources._adapters", "importlib.readers"],
}

# A page has no sockets and no processes, and reads only plain zips. Other modules import these, but
# never call them here, so each keeps only the names that such an import needs.
_NOTHING = b"__all__ = ()"
_STAND_INS = {
    "asyncio/base_events.py": _NOTHING,
    "asyncio/streams.py": _NOTHING,
    "asyncio/subprocess.py": _NOTHING,
    "asyncio/unix_events.py": (
        _NOTHING + b"; from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy"
    ),
    # Only those that `html.escape` writes.
    "html/entities.py": b'html5 = {"amp;": "&", "lt;": "<", "gt;": ">", "quot;": chr(34)}',
    "ipaddress.py": _NOTHING,
    "socket.py": b"AF_UNSPEC, AI_PASSIVE = 0, 1",
    "subprocess.py": b"PIPE = -1",
}
_LEFT_OUT = ("bz2.py", "lzma.py", "compression/zstd/")


def standard_library(imports: set[str]) -> bytes:
    """These modules, and what they and Pyodide import, compiled into a zip and gzipped."""
    names = {*imports, *_IMPORTED_ON_DEMAND.split(), *_CODE_PAGES}
    names.update(*(_COMPANIONS.get(name, ()) for name in imports))
    job = {"imports.json": json.dumps(sorted(names)).encode()}

    def make() -> bytes:
        library = run_in_pyodide(_COMPILER, job, _library_sources())
        return gzip.compress(zipped(library, zipfile.ZIP_STORED), mtime=0)

    return cached("library", job | _toolchain(), make)


def _library_sources() -> bytes:
    whole = unzipped((node.package("pyodide") / "python_stdlib.zip").read_bytes())
    kept = {name: source for name, source in whole.items() if not name.startswith(_LEFT_OUT)}
    return gzip.compress(zipped(kept | _STAND_INS, zipfile.ZIP_STORED), compresslevel=0)


def compiled(sources: Files) -> Files:
    """The files, with each module turned into bytecode."""
    stored = {
        name: CACHE / "bytecode" / fingerprint({name: source} | _toolchain())
        for name, source in sources.items()
        if name.endswith(".py")
    }
    if stale := [name for name, path in stored.items() if not path.exists()]:
        job = {f"sources/{name}": sources[name] for name in stale}
        # Pyodide starts three times as fast on a compiled library.
        made = run_in_pyodide(_COMPILER, job, standard_library(set()))
        for name in stale:
            write_file(stored[name], made[f"{name}c"])
    data = {name: content for name, content in sources.items() if name not in stored}
    return data | {_bytecode_name(name): path.read_bytes() for name, path in stored.items()}


def run_in_pyodide(script: Path, job: Files, library: bytes | None = None) -> Files:
    """Run a script under Node, with the files in /job. Returns what it leaves in /job/out."""
    node.install()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_folder(folder, job | ({"library.zip": gzip.decompress(library)} if library else {}))
        options = [folder / "library.zip"] if library else []
        node.run("node", _RUNNER, script, folder, *options)
        return read_folder(folder / "out")


def _bytecode_name(source_name: str) -> str:
    path = PurePosixPath(source_name)
    if path.parts[0] != "pyscript":
        return f"{source_name}c"
    # PyScript writes its sources as it starts, and beside a source only __pycache__ counts.
    python = node.pins()["pyodide"].partition(".")[0]
    return f"{path.parent}/__pycache__/{path.stem}.cpython-{python}.pyc"


@cache
def _toolchain() -> Files:
    scripts = {path.name: path.read_bytes() for path in (Path(__file__), _COMPILER, _RUNNER)}
    return scripts | {"pyodide": node.pins()["pyodide"].encode()}
