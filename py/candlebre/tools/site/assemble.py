"""Puts the site together from a checkout.

All code lies in two folders named after their contents, so a page can only ever load the version
that it was built with, and a new app leaves the large runtime at its old address.
"""

import base64
import hashlib
import html
import json
import marshal
import tomllib

from candlebre import catalog
from candlebre.core.setup import listed
from candlebre.draw import faces
from candlebre.draw.portraits.sheet import sheet
from candlebre.tools import fonts
from candlebre.tools.checkout import ROOT, Files, fingerprint, zipped
from candlebre.tools.site import bytecode, early_code, sources
from candlebre.tools.site.licences import licence_notice
from candlebre.tools.site.pictures import picture_files
from candlebre.tools.site.template import fill
from candlebre.tools.site.vendor import vendor_files
from candlebre.ui.pages.body import page_body

TITLE, SHORT_TITLE = "Candle'Bre Games", "Candle'Bre"
COLOUR = "#1d130c"

_WORKER_SCRIPT = b"""import early_code

early_code.install()

from candlebre.browser.runtime import serve_page
from polyscript import xworker

serve_page(xworker)
"""
_FETCHED_AT_START = ("pyodide.asm.wasm", "python_stdlib.bin", "pyodide-lock.json")


def assemble() -> Files:
    early, late = sources.early_sources() | sources.starter_sources(), sources.late_sources()
    workshop = sources.workshop_sources()
    runtime_files = vendor_files() | fonts.web_fonts()
    runtime_files["interpreter.js"] = _read("js/interpreter.js").encode()
    runtime_files["python_stdlib.bin"] = bytecode.standard_library(
        sources.library_imports(early | late | workshop)
    )
    runtime = f"runtime-{fingerprint(runtime_files)}"

    bytecode.compiled(early | late | workshop)  # One start of Node serves every zip.
    styles = [path.read_text("utf-8") for path in sorted((ROOT / "css").glob("[0-9]*.css"))]
    app_files = {
        "early.zip": early_zip(bytecode.compiled(early)),
        "late.zip": zipped(bytecode.compiled(late)),
        "workshop.zip": zipped(bytecode.compiled(workshop)),
        "workshop.css": _read("css/workshop.css").encode(),
        "style.css": "\n".join([fonts.font_face_rules(f"../{runtime}"), *styles]).encode(),
        "worker.py": _WORKER_SCRIPT,
        "pyscript.toml": _read("pyscript.toml").encode(),
    }
    app = f"app-{fingerprint(app_files)}"
    config = _read("pyscript.toml").partition("\n")[2]
    app_files["pyscript.toml"] = fill(config, app=app, runtime=runtime).encode()

    files = {f"{runtime}/{name}": content for name, content in runtime_files.items()}
    files |= {f"{app}/{name}": content for name, content in app_files.items()}
    return files | {
        "index.html": _page(files, app, runtime).encode(),
        "sw.js": _read("sw.js").encode(),
        "manifest.webmanifest": _web_manifest().encode(),
        "licences.txt": licence_notice().encode(),
        faces.SHEET: sheet().encode(),
        ".nojekyll": b"",
        **picture_files(),
    }


def early_zip(files: Files) -> bytes:
    """Our own package goes in one entry, for `early_code.py`. PyScript extracts the rest."""
    ours = {name: files[name] for name in sorted(files) if name.startswith("candlebre/")}
    others = {name: files[name] for name in files if name not in ours}
    # Version 2 of the format has no back-references, so equal files always give equal bytes.
    return zipped(others | {early_code.BUNDLE: marshal.dumps(ours, 2)})


def _page(files: Files, app: str, runtime: str) -> str:
    fetched = [f"{app}/pyscript.toml", f"{app}/early.zip"]
    fetched += [f"{runtime}/{name}" for name in _FETCHED_AT_START]
    morph = f"{runtime}/idiomorph.js"
    boot_files = {
        "sizes": {name: len(files[name]) for name in fetched},
        "modules": [name for name in files if name.endswith(".js") and name != morph],
        "morph": morph,
        "interpreter": f"{runtime}/interpreter.js",
        "pyscript": f"{runtime}/core.js",
    }
    # Inline, so that what reports a file that failed to load cannot itself fail to load.
    route = "".join(_read(f"js/{name}.js") for name in ("frame-place", "choices", "route", "taps"))
    too_old, boot = _read("js/too-old.js"), _read("js/offline.js") + _read("js/boot.js")
    return fill(
        _read("index.html"),
        title=html.escape(TITLE, quote=False),
        short_title=html.escape(SHORT_TITLE, quote=False),
        description=html.escape(_description()),
        colour=COLOUR,
        app=app,
        body=page_body(),
        # PyScript also loads its plugins for MicroPython, in use or not, unless told otherwise.
        no_plugins=json.dumps({"plugins": tomllib.loads(_read("pyscript.toml"))["plugins"]}),
        route_script=route,
        boot_script=boot,
        too_old_script=too_old,
        script_hashes=" ".join(map(_policy_hash, (route, too_old, boot))),
        boot_files=html.escape(json.dumps(boot_files)),
    )


def _web_manifest() -> str:
    icons = [
        {"src": "icon-192.png", "sizes": "192x192"},
        {"src": "icon-512.png", "sizes": "512x512"},
        {"src": "icon-maskable.png", "sizes": "512x512", "purpose": "maskable"},
    ]
    manifest = {
        "name": TITLE,
        "short_name": SHORT_TITLE,
        "description": _description(),
        "lang": "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "categories": ["games"],
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return json.dumps(manifest, indent=2)


def _description() -> str:
    titles = listed((box.title for box in catalog.BOXES), "and")
    return f"Play {titles} with a friend or against the computer. Free, and works offline."


def _policy_hash(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def _read(name: str) -> str:
    return (ROOT / name).read_text("utf-8")
