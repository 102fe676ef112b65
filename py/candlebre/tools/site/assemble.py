"""Puts a site together from the ingredients and its owner's choices.

All code lies in two folders named after their contents, so a page can only ever load the version
that it was built with, and a new app leaves the large runtime at its old address.
"""

import html
import json
import marshal
import tomllib
from fnmatch import fnmatchcase

from candlebre import catalog
from candlebre.tools import fonts
from candlebre.tools.checkout import Files, fingerprint, zipped
from candlebre.tools.site import bundle, metadata
from candlebre.tools.site.ingredients import folder, ingredients
from candlebre.tools.site.pages.body import page_body
from candlebre.tools.site.pictures import picture_files
from candlebre.tools.site.posters import poster_files
from candlebre.tools.site.template import digest, fill, policy_hashes
from candlebre.tools.site_choices import STANDARD_SITE, Site

_WORKER_SCRIPT = b"""import bundle

bundle.install()

from candlebre.browser.runtime import serve_page
from polyscript import xworker

serve_page(xworker)
"""
_FETCHED_AT_START = ("pyodide.asm.wasm", "python_stdlib.bin", "pyodide-lock.json")


def assemble(site: Site = STANDARD_SITE) -> Files:
    """All but the kits, with sw.js still a template."""
    given = ingredients()
    runtime_files = folder(given, "runtime")
    runtime = f"runtime-{fingerprint(runtime_files)}"
    font_rules = fonts.font_face_rules(f"../{runtime}").encode()
    styles = [text for name, text in folder(given, "css").items() if name[0].isdigit()]
    app_files = {
        "code.zip": code_zip(_code_for(site, folder(given, "code"))),
        "data.zip": zipped(_code_for(site, folder(given, "data"))),
        "chardet.zip": zipped(folder(given, "chardet")),
        "style.css": b"\n".join([font_rules, *styles, _rules_for_only(site).encode()]),
        "worker.py": _WORKER_SCRIPT,
        "pyscript.toml": given["pyscript.toml"],
    }
    app = f"app-{fingerprint(app_files)}"
    config = given["pyscript.toml"].decode().partition("\n")[2]
    app_files["pyscript.toml"] = fill(config, app=app, runtime=runtime).encode()

    files = {f"{runtime}/{name}": content for name, content in runtime_files.items()}
    files |= {f"{app}/{name}": content for name, content in app_files.items()}
    return files | {
        "index.html": _page(site, given, files, app, runtime).encode(),
        "sw.js": given["sw.js"],
        "manifest.webmanifest": metadata.web_manifest(site).encode(),
        ".nojekyll": b"",
        **folder(given, "plain"),
        **(folder(given, "live") if site.relay else {}),
        **picture_files(site),
        **poster_files(site, given, runtime),
    }


def code_zip(files: Files) -> bytes:
    """The modules go in one entry, for `bundle.py`. PyScript extracts the rest."""
    ours = {name: files[name] for name in sorted(files) if _is_bundled(name)}
    others = {name: files[name] for name in files if name not in ours}
    # Version 2 of the format has no back-references, so equal files always give equal bytes.
    return zipped(others | {bundle.BUNDLE: marshal.dumps(ours, 2)})


def _is_bundled(name: str) -> bool:
    return name.startswith(("candlebre/", "segno/")) and name.endswith(".pyc")


def _code_for(site: Site, code: Files) -> Files:
    """Without the folders of the games that the site does not offer."""
    left_out = set(catalog.GAMES) - {box.id for box in site.boxes}
    folders = tuple(catalog.package_of(game).replace(".", "/") + "/" for game in left_out)
    return {name: content for name, content in code.items() if not name.startswith(folders)}


def _rules_for_only(site: Site) -> str:
    """`?only=` hides the other games' boxes, from before they are first drawn."""
    return "".join(
        f'[data-only="{box.id}"] .tin:not([data-game="{box.id}"]) {{ display: none; }}\n'
        for box in site.boxes
    )


def _page(site: Site, given: Files, files: Files, app: str, runtime: str) -> str:
    def script(*names: str) -> str:
        return "".join(given[f"js/{name}.js"].decode() for name in names)

    fetched = [f"{app}/pyscript.toml", f"{app}/code.zip"]
    fetched += [f"{runtime}/{name}" for name in _FETCHED_AT_START]
    morph = f"{runtime}/idiomorph.js"
    boot_files = {
        "sizes": {name: len(files[name]) for name in fetched},
        "digests": {
            name.rpartition("/")[2]: digest(content)
            for name, content in files.items()
            if name.endswith((".zip", ".bin"))
        },
        "modules": [name for name in files if fnmatchcase(name, "runtime-*.js") and name != morph],
        "morph": morph,
        "interpreter": f"{runtime}/interpreter.js",
        "pyscript": f"{runtime}/core.js",
    }
    # Inline, so that what reports a file that failed to load cannot itself fail to load.
    route = script("look", "secret", "frame-place", "choices", "waiting", "route", "taps", "files")
    too_old, boot = script("too-old"), script("offline", "boot")
    plugins = tomllib.loads(given["pyscript.toml"].decode())["plugins"]
    return fill(
        given["index.html"].decode(),
        facts=metadata.facts(site),
        own=metadata.own_sources(site),
        relay_source=metadata.relay_source(site),
        about=metadata.about(site),
        short_title=html.escape(metadata.short_name(site)),
        app=app,
        body=page_body(site),
        # PyScript also loads its plugins for MicroPython, in use or not, unless told otherwise.
        no_plugins=json.dumps({"plugins": plugins}),
        route_script=route,
        boot_script=boot,
        too_old_script=too_old,
        script_hashes=policy_hashes(route, too_old, boot),
        boot_files=html.escape(json.dumps(boot_files)),
    )
