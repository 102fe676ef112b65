"""The third-party files that the page runs on, from their pinned packages."""

import json
import re

from candlebre.tools import node
from candlebre.tools.checkout import ROOT, Files

_SOURCE_MAP = re.compile(rb"\n//# sourceMappingURL=\S+\s*$")


def vendor_files() -> Files:
    pyscript = node.package("@pyscript/core") / "dist"
    pyodide = node.package("pyodide")
    (core,) = pyscript.glob("core-*.js")
    chunks = re.findall(r'import\("\./((?:toml|error)-[\w-]+\.js)"\)', core.read_text("utf-8"))
    scripts = {name: pyscript / name for name in ("core.js", core.name, *chunks)} | {
        "idiomorph.js": node.package("idiomorph") / "dist" / "idiomorph.min.js",
        # Many hosts serve .mjs with a type that browsers refuse.
        "pyodide.js": pyodide / "pyodide.mjs",
        "pyodide.asm.js": pyodide / "pyodide.asm.mjs",
    }
    no_packages = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {name: _SOURCE_MAP.sub(b"\n", path.read_bytes()) for name, path in scripts.items()} | {
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(no_packages).encode(),
    }


def relay_client() -> bytes:
    client = (node.package("mqtt") / "dist" / "mqtt.min.js").read_bytes()
    return client + (ROOT / "js" / "relay.js").read_bytes()
