"""What every site is made from, whatever its owner chooses. Gathering these needs a checkout."""

import json
import re

from candlebre.draw import faces, scenery
from candlebre.tools import node, typefaces
from candlebre.tools.checkout import PREBUILT, ROOT, Files, unzipped
from candlebre.tools.portraits import mountain
from candlebre.tools.portraits.sheet import sheet
from candlebre.tools.site import bytecode, sources
from candlebre.tools.site.licences import licence_notice

_SOURCE_MAP = re.compile(rb"\n//# sourceMappingURL=\S+\s*$")
_TEMPLATES = ("index.html", "poster.html", "pyscript.toml", "sw.js", "css/*.css", "js/*.js")


def ingredients() -> Files:
    """The templates by their paths in the checkout, and the rest in folders for `folder`."""
    if PREBUILT.exists():
        return unzipped((PREBUILT / "ingredients.zip").read_bytes())
    code, runtime = sources.code(), _vendor_files() | typefaces.web_fonts()
    runtime["interpreter.js"] = (ROOT / "js/interpreter.js").read_bytes()
    chardet = sources.chardet()
    imports = sources.library_imports(code | chardet)
    runtime["python_stdlib.bin"] = bytecode.standard_library(imports)
    folders = {
        "runtime": runtime,
        "code": bytecode.compiled(code),
        "chardet": bytecode.compiled(chardet),
        "data": sources.data(),
        "plain": {
            "licences.txt": licence_notice().encode(),
            faces.SHEET: sheet().encode(),
            scenery.MAP_FILE: mountain.sheet().encode(),
            "gifenc.js": _gif_encoder(),
        },
        # For a site with a relay. This notice takes the place of the other.
        "live": {
            "licences.txt": licence_notice(has_relay=True).encode(),
            "mqtt.js": _relay_client(),
        },
    }
    files = {f"{top}/{name}": each[name] for top, each in folders.items() for name in each}
    for path in (path for pattern in _TEMPLATES for path in ROOT.glob(pattern)):
        # As text, because a checkout on Windows has other line ends, which would spoil the hashes.
        files[path.relative_to(ROOT).as_posix()] = path.read_text("utf-8").encode()
    return files


def folder(files: Files, name: str) -> Files:
    """The files under one name, by their paths from there."""
    start = f"{name}/"
    return {path[len(start) :]: files[path] for path in sorted(files) if path.startswith(start)}


def _vendor_files() -> Files:
    """The third-party files that the page runs on, from their pinned packages."""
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


def _gif_encoder() -> bytes:
    """The package is a CommonJS module, which is given a global name to export to."""
    module = _SOURCE_MAP.sub(b"\n", (node.package("gifenc") / "dist" / "gifenc.js").read_bytes())
    return b"((exports) => {\n" + module + b"})((window.gifenc = {}));\n"


def _relay_client() -> bytes:
    client = (node.package("mqtt") / "dist" / "mqtt.min.js").read_bytes()
    return client + (ROOT / "js" / "relay.js").read_bytes()
