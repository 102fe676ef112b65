"""The notice of the third-party work in the built site."""

import json
from importlib.metadata import distribution
from typing import Any

from candlebre.tools import node
from candlebre.tools.checkout import ROOT

_RULE = "=" * 80
_PREAMBLE = """Third-party work in this site

Pyodide {pyodide} is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{pyodide}
Here its list of packages is emptied, and its .mjs files are renamed.

Pyodide contains CPython and its standard library, here trimmed and compiled. They are Copyright (c)
2001 Python Software Foundation; All Rights Reserved, and are used under the licences at
https://docs.python.org/3/license.html
It is built with Emscripten, under the MIT licence at
https://github.com/emscripten-core/emscripten/blob/main/LICENSE

Of segno, only the encoder is included. It follows with the other packages, and those that PyScript
bundles.
"""
_POLYFILLS = """
MQTT.js also bundles parts of @jspm/core, under the Apache License 2.0 at
https://github.com/jspm/jspm-core/blob/main/LICENSE
"""


def licence_notice(has_relay: bool = False) -> str:
    segno = distribution("segno")
    texts = [path.read_text("utf-8") for path in segno.files or () if path.name == "LICENSE"]
    sections = [_section("segno", segno.version, "BSD-3-Clause", texts)]
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    left_out = ("pyodide",) if has_relay else ("pyodide", "mqtt")
    names = [name for name in packages[""]["dependencies"] if name not in left_out]
    for path in sorted(_with_dependencies(packages, names)):
        name, entry = path.removeprefix("node_modules/"), packages[path]
        texts = [file.read_text("utf-8") for file in node.package(name).glob("LICEN*")]
        sections.append(_section(name, entry["version"], entry["license"], texts))
    preamble = _PREAMBLE.format(pyodide=node.pins()["pyodide"])
    return "\n".join([preamble + _POLYFILLS if has_relay else preamble, *sections])


def _with_dependencies(packages: dict[str, Any], names: list[str]) -> set[str]:
    """Their paths in the lock file. Those that only a type checker uses are left out."""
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


def _section(name: str, version: str, licence: str, texts: list[str]) -> str:
    return "\n".join([_RULE, f"{name} {version} ({licence})", _RULE, "", *texts])
