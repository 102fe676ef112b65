"""The notice of the third-party work in the built site."""

import json
from importlib.metadata import distribution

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


def licence_notice() -> str:
    segno = distribution("segno")
    texts = [path.read_text("utf-8") for path in segno.files or () if path.name == "LICENSE"]
    sections = [_section("segno", segno.version, "BSD-3-Clause", texts)]
    for path, entry in json.loads((ROOT / "package-lock.json").read_bytes())["packages"].items():
        name = path.removeprefix("node_modules/")
        if name not in ("", "pyodide", "ws", "@types/emscripten") and not entry.get("dev"):
            texts = [file.read_text("utf-8") for file in node.package(name).glob("LICEN*")]
            sections.append(_section(name, entry["version"], entry["license"], texts))
    return "\n".join([_PREAMBLE.format(pyodide=node.pins()["pyodide"]), *sections])


def _section(name: str, version: str, licence: str, texts: list[str]) -> str:
    return "\n".join([_RULE, f"{name} {version} ({licence})", _RULE, "", *texts])
