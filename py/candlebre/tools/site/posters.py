"""A small page for each game and one for them all, with their oEmbed replies."""

from candlebre.tools import fonts
from candlebre.tools.checkout import Files
from candlebre.tools.site import metadata
from candlebre.tools.site.pages.body import poster_body
from candlebre.tools.site.pictures import preview
from candlebre.tools.site.template import fill, policy_hashes
from candlebre.tools.site_choices import Site
from candlebre.ui.widgets.embed import ALL_GAMES, Embed


def poster_files(site: Site, given: Files, runtime: str) -> Files:
    """Hosts' pages name these, so their addresses never change."""
    styles = (
        fonts.font_face_rules(runtime).encode(),
        given["css/1-base.css"],
        given["css/poster.css"],
    )
    files = {
        "poster.css": b"\n".join(styles),
        f"{ALL_GAMES}/index.html": _page(site, given, ALL_GAMES, ""),
    }
    if site.url:
        files[metadata.OEMBED] = metadata.oembed_reply(site, Embed().source, "").encode()
    for box in site.boxes:
        one, shared = site.of_only(box), f"{box.id}/"
        files[f"{shared}index.html"] = _page(one, given, box.id, shared)
        files[shared + metadata.PREVIEW] = preview(one)
        if site.url:
            reply = metadata.oembed_reply(one, Embed(box.id).source, shared)
            files[shared + metadata.OEMBED] = reply.encode()
    return files


def _page(site: Site, given: Files, name: str, shared: str) -> bytes:
    look, poster = (
        given["js/look.js"].decode(),
        (given["js/secret.js"] + given["js/poster.js"]).decode(),
    )
    return fill(
        given["poster.html"].decode(),
        facts=metadata.facts(site),
        own=metadata.own_sources(site),
        about=metadata.about(site, f"{name}/", shared),
        body=poster_body(site),
        look_script=look,
        poster_script=poster,
        script_hashes=policy_hashes(look, poster),
    ).encode()
