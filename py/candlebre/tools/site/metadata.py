"""What a site says of itself to browsers, chat programs, WordPress and its own scripts."""

import html
import json
import re
from contextlib import suppress
from urllib.parse import quote, urlsplit

from candlebre.i18n import LANGUAGE
from candlebre.tools import languages
from candlebre.tools.config import STANDARD_NAME, Site
from candlebre.ui.widgets import embed

PREVIEW, OEMBED = "preview.png", "oembed.json"
PREVIEW_SIZE = 1200, 630
GROUND = "#20140c"
"""The colour behind the site, unless its owner chooses one."""
_EMBED_WIDTH = 900


def facts(site: Site) -> str:
    """Attributes of <html>, for js/ and for `browser/host.py`."""
    values = {
        "games": " ".join(box.id for box in site.boxes),
        "title": site.name,
        "theme": site.theme,
        "accent": site.accent,
        "background": site.background,
        "relay": site.relay,
        "pace": site.pace,
        "language": site.language,
        "languages": json.dumps(languages.names(), ensure_ascii=False),
        "left-out": " ".join(site.left_out),
        "no-kits": "" if site.kits else "true",
    }
    return "".join(f' data-{name}="{html.escape(text)}"' for name, text in values.items() if text)


def own_sources(site: Site) -> str:
    """How a Content-Security-Policy names the site itself.

    In a sandboxed frame, some releases of Safari match nothing to 'self' (WebKit bug 316847).
    """
    parts = urlsplit(site.url)
    with suppress(UnicodeError):
        host = (parts.hostname or "").encode("idna").decode()
        if re.fullmatch(r"[a-z0-9.-]+", host):  # A policy can name no other kind of host.
            return f"'self' {parts.scheme}://{host}" + (f":{parts.port}" if parts.port else "")
    return "'self'"


def relay_source(site: Site) -> str:
    """What the Content-Security-Policy adds for the relay: a space and its address, or nothing."""
    if not site.relay:
        return ""
    parts = urlsplit(site.relay)
    host = parts.netloc.rpartition("@")[2].removesuffix(":")
    return f" {parts.scheme}://{host}{quote(parts.path, safe='/%')}"


def about(site: Site, page: str = "", shared: str = "") -> str:
    """The title and the tags of a page's head.

    `page` is its folder, and `shared` is the folder that holds its picture and its oEmbed reply.
    """
    here = site.url + shared if site.url else ("../" if page else "") + shared
    properties = {
        "og:type": "website",
        "og:title": site.name,
        "og:description": site.description,
        "og:url": site.url and site.url + page,
        "og:image": here + PREVIEW,
        "og:image:width": str(PREVIEW_SIZE[0]),
        "og:image:height": str(PREVIEW_SIZE[1]),
    }
    names = {
        "description": site.description,
        "theme-color": _colour(site),
        "color-scheme": "dark light",
        "twitter:card": "summary_large_image",
    }
    lines = [f"<title>{html.escape(site.name, quote=False)}</title>"]
    for kind, tags in (("name", names), ("property", properties)):
        lines += [
            f'<meta {kind}="{key}" content="{html.escape(text)}">'
            for key, text in tags.items()
            if text
        ]
    if site.url:  # A reply must name whole addresses.
        reply = html.escape(here + OEMBED)
        lines.append(f'<link rel="alternate" type="application/json+oembed" href="{reply}">')
    return "\n".join(lines)


def oembed_reply(site: Site, source: str, shared: str) -> str:
    """`source` is the frame's address, from the site's own."""
    reply = {
        "version": "1.0",
        "type": "rich",
        "title": site.name,
        "provider_name": site.name,
        "provider_url": site.url,
        "width": _EMBED_WIDTH,
        "height": embed.HEIGHT,
        "html": embed.iframe(site.url + source, site.name),
        "thumbnail_url": site.url + shared + PREVIEW,
        "thumbnail_width": PREVIEW_SIZE[0],
        "thumbnail_height": PREVIEW_SIZE[1],
    }
    return json.dumps(reply, indent=2)


def short_name(site: Site) -> str:
    return site.name.removesuffix(" Games") if site.name == STANDARD_NAME else site.name


def web_manifest(site: Site) -> str:
    icons = [
        {"src": "icon-192.png", "sizes": "192x192"},
        {"src": "icon-512.png", "sizes": "512x512"},
        {"src": "icon-maskable.png", "sizes": "512x512", "purpose": "maskable"},
    ]
    manifest = {
        "name": site.name,
        "short_name": short_name(site),
        "description": site.description,
        "lang": LANGUAGE,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _colour(site),
        "theme_color": _colour(site),
        "categories": ["games"],
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return json.dumps(manifest, indent=2)


def _colour(site: Site) -> str:
    return site.background or GROUND
