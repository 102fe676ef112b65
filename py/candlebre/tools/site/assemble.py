"""Puts a site together, as files in memory, from the ingredients and its owner's choices.

All code lies in two folders named after their contents, so a page can only ever load the version
that it was built with, and a new app leaves the large runtime at its old address.
"""

import base64
import gzip
import hashlib
import html
import json
import marshal
import re
import tomllib
from fnmatch import fnmatchcase
from functools import partial
from string import Template

from candlebre import catalog
from candlebre.i18n import ENGLISH
from candlebre.tools import languages, node, typefaces
from candlebre.tools.checkout import (
    PACKAGE,
    PREBUILT,
    Files,
    cached,
    fingerprint,
    read_folder,
    unzipped,
    zipped,
)
from candlebre.tools.config import STANDARD_SITE, Site
from candlebre.tools.print.artwork import page_rules
from candlebre.tools.print.home import site_kits
from candlebre.tools.site import bundle, metadata, pages
from candlebre.tools.site.ingredients import folder, ingredients
from candlebre.tools.site.pictures import picture_files, preview
from candlebre.tools.typesetting import lacking_letters
from candlebre.ui.widgets.embed import ALL_GAMES, Embed

_WORKER_SCRIPT = b"""import bundle

bundle.install()

from candlebre.browser.runtime import serve_page
from polyscript import xworker

serve_page(xworker)
"""
_EARLY_SCRIPTS = "look", "secret", "frame-place", "choices", "waiting", "route", "taps", "files"
_FETCHED_AT_START = ("pyodide.asm.wasm", "python_stdlib.bin", "pyodide-lock.json")
_NO_PART_IN_A_KIT = re.compile(
    r"(ai|browser|play|storage|tools/site)/|locale/.*pot|ui/(?!widgets/(rulebook|set_ups))"
    r"|games/\w+/(strategy|weights|puzzle)"
)
"""The sources that can change without the cached kits being made again."""
_NOT_STORED_OFFLINE = ("*preview.png", "*oembed.json", "mqtt.js", "sw.js", ".nojekyll")

Wordings = dict[str, pages.Worded]


def site_files(site: Site = STANDARD_SITE) -> Files:
    """What cannot follow the visitor's language, such as a link's preview, is in the site's."""
    files = languages.speaking(site.language or ENGLISH, assemble, site)
    return sealed(files | kit_files(site))


def sealed(files: Files) -> Files:
    """Tell the service worker exactly which files make up this version."""
    stored = {
        name: content
        for name, content in files.items()
        if not any(fnmatchcase(name, pattern) for pattern in _NOT_STORED_OFFLINE)
    }
    digests = {name: hashlib.sha256(stored[name]).hexdigest() for name in sorted(stored)}
    # Not `substitute`, which would also demand the names in JavaScript's own templates.
    worker = Template(files["sw.js"].decode()).safe_substitute(
        version=fingerprint(stored), files=json.dumps(digests, indent=2)
    )
    return files | {"sw.js": worker.encode()}


def assemble(site: Site = STANDARD_SITE) -> Files:
    """Every file but the kits, with sw.js still a template."""
    given = ingredients()
    runtime_files = folder(given, "runtime")
    runtime = f"runtime-{fingerprint(runtime_files)}"
    font_rules = typefaces.font_face_rules(f"../{runtime}").encode()
    styles = [text for name, text in folder(given, "css").items() if name[0].isdigit()]
    worded = languages.in_each(partial(pages.worded, site))
    app_files = {
        "code.zip": code_zip(_code_for(site, folder(given, "code"))),
        "data.zip": zipped(_code_for(site, folder(given, "data"))),
        "chardet.zip": zipped(folder(given, "chardet")),
        "style.css": b"\n".join(
            [font_rules, *styles, (_rules_for_only(site) + page_rules(site)).encode()]
        ),
        "worker.py": _WORKER_SCRIPT,
        "pyscript.toml": given["pyscript.toml"],
    }
    for code in languages.files():
        app_files[f"languages/{code}.json"] = json.dumps(worded[code].pages).encode()
        # A host does not compress a kind of file that it does not know.
        app_files[f"languages/{code}.bin"] = gzip.compress(languages.compiled(code), mtime=0)
    app = f"app-{fingerprint(app_files)}"
    config = given["pyscript.toml"].decode().partition("\n")[2]
    app_files["pyscript.toml"] = Template(config).substitute(app=app, runtime=runtime).encode()

    files = {f"{runtime}/{name}": content for name, content in runtime_files.items()}
    files |= {f"{app}/{name}": content for name, content in app_files.items()}
    return files | {
        "index.html": _page(site, given, files, app, runtime, worded).encode(),
        "sw.js": given["sw.js"],
        "manifest.webmanifest": metadata.web_manifest(site).encode(),
        ".nojekyll": b"",
        **folder(given, "plain"),
        **(folder(given, "live") if site.relay else {}),
        **picture_files(site),
        **_poster_files(site, given, runtime, worded),
    }


def kit_files(site: Site) -> Files:
    if not site.kits:
        return {}
    if PREBUILT.exists():
        is_standard = site == STANDARD_SITE
        return unzipped((PREBUILT / "kits.zip").read_bytes()) if is_standard else _kits(site)
    sources = read_folder(PACKAGE)
    inputs = {name: sources[name] for name in sources if not _NO_PART_IN_A_KIT.match(name)}
    inputs["settings"] = repr((site, node.pins(), languages.names())).encode()
    inputs["letters that no font has"] = lacking_letters(repr(site)).encode()
    return unzipped(cached("kits", inputs, lambda: zipped(_kits(site))))


def _kits(site: Site) -> Files:
    by_language = languages.in_each(partial(site_kits, site))
    return {name: kit for kits in by_language.values() for name, kit in kits.items()}


def code_zip(files: Files) -> bytes:
    """The modules go in one entry, for `bundle.py`. PyScript extracts the rest."""
    ours = {name: files[name] for name in sorted(files) if _is_bundled(name)}
    others = {name: files[name] for name in files if name not in ours}
    # Version 2 of the format has no back-references, so equal files always give equal bytes.
    return zipped(others | {bundle.BUNDLE: marshal.dumps(ours, 2)})


def _is_bundled(name: str) -> bool:
    return name.startswith(("candlebre/", "segno/")) and name.endswith(".pyc")


def _code_for(site: Site, code: Files) -> Files:
    """The files that are not in the folder of a game that the site leaves out."""
    left_out = set(catalog.GAMES) - {box.id for box in site.boxes}
    folders = tuple(catalog.package_of(game).replace(".", "/") + "/" for game in left_out)
    return {name: content for name, content in code.items() if not name.startswith(folders)}


def _rules_for_only(site: Site) -> str:
    """`?only=` hides the other games' boxes and stories, from before they are first drawn."""
    return "".join(
        f'[data-only="{box.id}"] [data-game]:not([data-game="{box.id}"]) {{ display: none; }}\n'
        for box in site.boxes
    )


def _page(site: Site, given: Files, files: Files, app: str, runtime: str, worded: Wordings) -> str:
    fetched = [f"{app}/pyscript.toml", f"{app}/code.zip"]
    fetched += [f"{runtime}/{name}" for name in _FETCHED_AT_START]
    morph = f"{runtime}/idiomorph.js"
    boot_files = {
        "sizes": {name: len(files[name]) for name in fetched},
        "digests": {
            name.rpartition("/")[2]: digest(content)
            for name, content in files.items()
            if name.endswith((".zip", ".bin")) or "/languages/" in name
        },
        "modules": [name for name in files if fnmatchcase(name, "runtime-*.js") and name != morph],
        "morph": morph,
        "languages": f"{app}/languages/",
        "interpreter": f"{runtime}/interpreter.js",
        "pyscript": f"{runtime}/core.js",
    }
    # Inline, so that what reports a file that failed to load cannot itself fail to load.
    language, route = _script(given, "language"), _script(given, *_EARLY_SCRIPTS)
    too_old, boot = _script(given, "too-old"), _script(given, "translation", "offline", "boot")
    plugins = tomllib.loads(given["pyscript.toml"].decode())["plugins"]
    return Template(given["index.html"].decode()).substitute(
        boot=pages.boot_screen(),
        facts=metadata.facts(site),
        own=metadata.own_sources(site),
        relay_source=metadata.relay_source(site),
        about=metadata.about(site),
        short_title=html.escape(metadata.short_name(site)),
        app=app,
        body=worded[ENGLISH].body,
        words=_attribute({code: each.messages for code, each in worded.items()}),
        # PyScript also loads its plugins for MicroPython, in use or not, unless told otherwise.
        no_plugins=json.dumps({"plugins": plugins}),
        language_script=language,
        route_script=route,
        boot_script=boot,
        too_old_script=too_old,
        script_hashes=_policy_hashes(language, route, too_old, boot),
        boot_files=_attribute(boot_files),
    )


def _poster_files(site: Site, given: Files, runtime: str, worded: Wordings) -> Files:
    """A small page for each game and one for them all. Embeds name them, so they never move."""
    styles = (
        typefaces.font_face_rules(runtime).encode(),
        given["css/1-base.css"],
        given["css/poster.css"],
    )
    files = {
        "poster.css": b"\n".join(styles),
        f"{ALL_GAMES}/index.html": _poster(site, given, ALL_GAMES, "", worded),
    }
    if site.url:
        files[metadata.OEMBED] = metadata.oembed_reply(site, Embed().source, "").encode()
    for box in site.boxes:
        one, shared = site.of_only(box), f"{box.id}/"
        files[f"{shared}index.html"] = _poster(one, given, box.id, shared, worded)
        files[shared + metadata.PREVIEW] = preview(one)
        if site.url:
            reply = metadata.oembed_reply(one, Embed(box.id).source, shared)
            files[shared + metadata.OEMBED] = reply.encode()
    return files


def _poster(site: Site, given: Files, name: str, shared: str, worded: Wordings) -> bytes:
    look, poster = _script(given, "language", "look"), _script(given, "secret", "poster")
    return (
        Template(given["poster.html"].decode())
        .substitute(
            facts=metadata.facts(site),
            own=metadata.own_sources(site),
            about=metadata.about(site, f"{name}/", shared),
            body=pages.poster_body(site),
            words=_attribute({code: each.posters[name] for code, each in worded.items()}),
            look_script=look,
            poster_script=poster,
            script_hashes=_policy_hashes(look, poster),
        )
        .encode()
    )


def _attribute(value: object) -> str:
    return html.escape(json.dumps(value, ensure_ascii=False))


def _script(given: Files, *names: str) -> str:
    return "".join(given[f"js/{name}.js"].decode() for name in names)


def digest(content: bytes) -> str:
    """A hash, as a Content-Security-Policy and Subresource Integrity both write one."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _policy_hashes(*scripts: str) -> str:
    """What lets these inline scripts past the Content-Security-Policy."""
    return " ".join(f"'{digest(script.encode())}'" for script in scripts)
