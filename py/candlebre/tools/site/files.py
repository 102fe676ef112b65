"""The static site, as files in memory."""

import hashlib
import json
from fnmatch import fnmatchcase

from candlebre.tools.checkout import Files, fingerprint
from candlebre.tools.site.assemble import assemble
from candlebre.tools.site.kits import kit_files
from candlebre.tools.site.template import fill
from candlebre.tools.site_choices import STANDARD_SITE, Site

_NOT_STORED_OFFLINE = ("*preview.png", "*oembed.json", "mqtt.js", "sw.js", ".nojekyll")


def site_files(site: Site = STANDARD_SITE) -> Files:
    """Every file of the site."""
    return sealed(assemble(site) | kit_files(site))


def sealed(files: Files) -> Files:
    """Tell the service worker exactly which files make up this version."""
    stored = {
        name: content
        for name, content in files.items()
        if not any(fnmatchcase(name, pattern) for pattern in _NOT_STORED_OFFLINE)
    }
    digests = {name: hashlib.sha256(stored[name]).hexdigest() for name in sorted(stored)}
    worker = fill(
        files["sw.js"].decode(), version=fingerprint(stored), files=json.dumps(digests, indent=2)
    )
    return files | {"sw.js": worker.encode()}
