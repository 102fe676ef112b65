"""Where the site's sources are, and a cache of what is slow to make from them."""

import hashlib
import io
import os
import sqlite3
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""

PACKAGE = Path(__file__).resolve().parents[1]
ROOT = PACKAGE.parents[1]
CACHE = Path(os.environ.get("CANDLEBRE_CACHE") or ROOT / "build" / "cache")
PREBUILT = PACKAGE / "tools" / "prebuilt"
"""Only in a wheel, which has no checkout around it: the site's ingredients, kits and fonts."""

_LONGEST_JOB_SECONDS = 900


def read_folder(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path for path in paths}
    return {name: files[name].read_bytes() for name in sorted(files) if "__pycache__" not in name}


def write_file(path: Path, content: bytes) -> None:
    """Whole or not at all, even when a build is interrupted or two run at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        write_file(folder / name, content)


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name} {len(files[name])}\n".encode())
        digest.update(files[name])
    return digest.hexdigest()[:12]


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, files[name], method, 9)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def cached(name: str, inputs: Files, make: Callable[[], bytes]) -> bytes:
    """The result of `make`, which is called only for inputs that have not been seen before."""
    if PREBUILT.exists():  # An installed package has nowhere of its own to write.
        return make()
    path = CACHE / f"{name}-{fingerprint(inputs)}"
    if not path.exists():
        with one_at_a_time(name):
            if not path.exists():
                write_file(path, make())
    return path.read_bytes()


@contextmanager
def one_at_a_time(job: str) -> Iterator[None]:
    """Wait for any other process at this job. SQLite's lock is portable and dies with its owner."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(CACHE / f"{job}.lock", timeout=_LONGEST_JOB_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
