"""Writes a built site into a folder, and touches nothing else there."""

import contextlib
import hashlib
import json
from pathlib import Path

from candlebre.tools.checkout import Files, write_file
from candlebre.tools.errors import CommandError

LEDGER = ".candlebre-build.json"
"""Lists what a build wrote, so that the next one knows what is its own to replace."""

_WRITTEN_LAST = ("index.html", "sw.js")

Ledger = dict[str, list[str]]


def write_site(folder: Path, files: Files) -> None:
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file. Name a folder for the site.")
    new = {name: [_digest(content)] for name, content in files.items()}
    old = _read_ledger(folder)
    ours = {name: sorted({*old.get(name, ()), *new.get(name, ())}) for name in old | new}
    for name in files:
        path = folder / name
        if path.exists() and not _is_ours(path, ours[name]):
            cause = "has been changed since it was built" if name in old else "is not from a build"
            raise CommandError(
                f"{path} {cause}, so nothing was written. Move it, or choose another folder."
            )
    # Both versions count as ours until the end, so that an interrupted build can be run again.
    _write_ledger(folder, ours)
    for name in sorted(files, key=lambda name: name in _WRITTEN_LAST):
        write_file(folder / name, files[name])
    for name in old.keys() - new.keys():
        _remove(folder, name, old[name])
    _write_ledger(folder, new)


def _remove(folder: Path, name: str, digests: list[str]) -> None:
    path = folder / name
    if path.resolve().is_relative_to(folder.resolve()) and _is_ours(path, digests):
        path.unlink()
        if path.parent != folder:
            with contextlib.suppress(OSError):
                path.parent.rmdir()


def _is_ours(path: Path, digests: list[str]) -> bool:
    return path.is_file() and _digest(path.read_bytes()) in digests


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_ledger(folder: Path) -> Ledger:
    try:
        entries = json.loads((folder / LEDGER).read_bytes()).items()
        return {name: list(map(str, digests)) for name, digests in entries}
    except (FileNotFoundError, ValueError, AttributeError, TypeError):
        return {}


def _write_ledger(folder: Path, ledger: Ledger) -> None:
    write_file(folder / LEDGER, json.dumps(ledger, indent=1, sort_keys=True).encode())
