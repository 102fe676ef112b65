"""The static site, as files in memory."""

import hashlib
import html
import json

from candlebre.tools.checkout import PREBUILT, Files, fingerprint, read_folder
from candlebre.tools.site.kits import kit_files
from candlebre.tools.site.template import fill

_PREVIEW_TAG = '<meta property="og:image" content="{}preview.png">'
_NOT_STORED_OFFLINE = ("kits/", "preview.png", "sw.js", ".nojekyll")


def site_files(url: str | None = None) -> Files:
    """Every file of the site. `url` is where it will be published, if that is known."""
    files = portable_files()
    if url:
        files |= kit_files(url)
        files["index.html"] = _with_address(files["index.html"].decode(), url).encode()
    return sealed(files)


def portable_files() -> Files:
    """The site at no address in particular, with sw.js still a template. A wheel holds these."""
    if PREBUILT.exists():
        return read_folder(PREBUILT / "site")
    from candlebre.tools.site.assemble import assemble  # Needs the checkout and its tools.

    return assemble() | kit_files(None)


def sealed(files: Files) -> Files:
    """Tell the service worker exactly which files make up this version."""
    stored = {name: files[name] for name in files if not name.startswith(_NOT_STORED_OFFLINE)}
    digests = {name: hashlib.sha256(stored[name]).hexdigest() for name in sorted(stored)}
    worker = fill(
        files["sw.js"].decode(), version=fingerprint(stored), files=json.dumps(digests, indent=2)
    )
    return files | {"sw.js": worker.encode()}


def _with_address(page: str, url: str) -> str:
    address = html.escape(url)
    tags = f'<meta property="og:url" content="{address}">\n{_PREVIEW_TAG.format(address)}'
    return page.replace(_PREVIEW_TAG.format(""), tags, 1)
