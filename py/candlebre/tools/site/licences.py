"""The notice of the third-party work in the built site."""

import json
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from candlebre.tools import node
from candlebre.tools.checkout import ROOT
from candlebre.tools.errors import CommandError

_RULE = "=" * 80
_STANDARD_TEXTS = Path(__file__).with_name("licence_texts")
_PREAMBLE = """Third-party work in this site

Pyodide's list of packages is emptied, and its .mjs files are renamed. CPython's standard library is
trimmed and compiled, and its modules for sockets and processes are emptied. Of segno, only the
encoder is included.
"""
# What is built into Pyodide and PyScript, and is no package in the lock file. Each has its licence
# and the notice that goes above it. Look through both again when either pin changes.
_BUILT_IN = {
    "CPython": ("Python-2.0", "Copyright (c) 2001 Python Software Foundation; All Rights Reserved"),
    "Emscripten": (
        "MIT",
        "Copyright (c) 2010-2014 Emscripten authors\n"
        "Copyright Joyent, Inc. and other Node contributors",
    ),
    "musl": ("MIT", "Copyright (c) 2005-2020 Rich Felker, et al."),
    "libc++ and compiler-rt": ("Apache-2.0", "By the LLVM Project, with the LLVM exceptions."),
    "MiniLZ4": ("MIT", "Copyright (c) 2012 Pierre Curto"),
    "hiwire": ("MPL-2.0", "Its source is at https://github.com/pyodide/hiwire"),
    "StackFrame and error-stack-parser": (
        "MIT",
        "Copyright (c) 2017 Eric Wendelin and other contributors",
    ),
    "libffi": ("MIT", "Copyright (c) 1996-2022 Anthony Green, Red Hat, Inc and others"),
    "zstd": ("BSD-3-Clause", "Copyright (c) Meta Platforms, Inc. and affiliates"),
    "zlib": ("Zlib", "Copyright (c) 1995-2024 Jean-loup Gailly and Mark Adler"),
    "bzip2": ("bzip2-1.0.6", "Copyright (c) 1996-2010 Julian R Seward"),
    "liblzma": ("public-domain", "From XZ Utils."),
    "SQLite": ("public-domain", "From https://sqlite.org/"),
    "Expat": (
        "MIT",
        "Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper\n"
        "Copyright (c) 2001-2025 Expat maintainers",
    ),
    "libmpdec": ("BSD-2-Clause", "Copyright (c) 2008-2020 Stefan Krah. All rights reserved."),
    "HACL*": (
        "MIT",
        "Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation\n"
        "Copyright (c) 2022-2023 HACL* Contributors",
    ),
    "basic-toml, PyScript's TOML parser": ("ISC", "Copyright (c) Andrea Giammarchi"),
}
_BUILT_INTO_MQTT = {
    "@jspm/core": ("Apache-2.0", "Its versions of Node's own modules are in MQTT.js."),
    "punycode": ("MIT", "Copyright Mathias Bynens"),
    "esbuild-plugin-polyfill-node": ("MIT", "Copyright (c) Fatih Aygün"),
}


def licence_notice(has_relay: bool = False) -> str:
    pyodide = node.pins()["pyodide"]
    source = f"Its source is at https://github.com/pyodide/pyodide/tree/{pyodide}"
    built_in = {f"Pyodide {pyodide}": ("MPL-2.0", source), **_BUILT_IN}
    built_in |= _BUILT_INTO_MQTT if has_relay else {}
    sections = [
        _section(name, licence, _standard_text(name, licence, notice))
        for name, (licence, notice) in built_in.items()
    ]
    for name, licence in (("chardet", "0BSD"), ("segno", "BSD-3-Clause")):
        wheel = distribution(name)
        (text,) = (path.read_text("utf-8") for path in wheel.files or () if path.name == "LICENSE")
        sections.append(_section(f"{name} {wheel.version}", licence, text))
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    left_out = ("pyodide",) if has_relay else ("pyodide", "mqtt")
    names = [name for name in packages[""]["dependencies"] if name not in left_out]
    for path in sorted(_with_dependencies(packages, names)):
        name, entry = path.rpartition("node_modules/")[2], packages[path]
        text = _text_of_package(path.removeprefix("node_modules/"), entry["license"])
        sections.append(_section(f"{name} {entry['version']}", entry["license"], text))
    return "\n".join([_PREAMBLE, *dict.fromkeys(sections)])


def _text_of_package(name: str, licence: str) -> str:
    """The package's own licence file, or else the standard text under its author's name."""
    folder = node.package(name)
    if files := sorted(file for file in folder.iterdir() if file.name.upper().startswith("LICEN")):
        return "\n".join(file.read_text("utf-8") for file in files)
    author = json.loads((folder / "package.json").read_bytes())["author"]
    return _standard_text(name, licence, f"Copyright (c) {author}")


def _standard_text(name: str, licence: str, notice: str) -> str:
    path = _STANDARD_TEXTS / f"{licence}.txt"
    if not path.exists():
        raise CommandError(f"{name} comes without the text of its licence. Add it as {path}.")
    return f"{notice}\n\n{path.read_text('utf-8')}"


def _with_dependencies(packages: dict[str, Any], names: list[str]) -> set[str]:
    """The lock file's paths for these packages and all that they need, except type stubs."""
    found: set[str] = set()
    wanted = [("", name) for name in names]
    while wanted:
        user, name = wanted.pop()
        own_copy = f"{user}/node_modules/{name}"
        path = own_copy if own_copy in packages else f"node_modules/{name}"
        if path not in found and not name.startswith("@types/"):
            found.add(path)
            wanted += [(path, each) for each in packages[path].get("dependencies", ())]
    return found


def _section(title: str, licence: str, text: str) -> str:
    return "\n".join([_RULE, f"{title} ({licence})", _RULE, "", text])
