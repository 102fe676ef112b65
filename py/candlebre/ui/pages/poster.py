"""A picture and Play: the page of one game or of them all, and what an embed shows first."""

from candlebre.draw import marks
from candlebre.draw.markup import Markup, join, tag
from candlebre.ui import routes, widgets
from candlebre.ui.pages import lids
from candlebre.ui.pages.brand import all_defs
from candlebre.ui.pages.site import Site
from candlebre.wording import common
from candlebre.wording import pages as words


def poster_body(site: Site) -> Markup:
    """Its page is in a folder of its own, one below the site's."""
    box = site.boxes[0] if len(site.boxes) == 1 else None
    pictured = [box] if box else []
    defs = tag("defs", all_defs(pictured), marks.paints(), lids.defs(pictured))
    start = "../" + (widgets.href(routes.QuickGame(box)) if box else "")
    return join(
        tag("svg", defs, id="defs", aria_hidden="true"),
        tag(
            "main",
            tag("header", tag("h1", site.heading), tag("p", box.blurb if box else words.MOTTO)),
            widgets.lid(box),
            tag("footer", widgets.link(common.PLAY, start, "play")),
        ),
    )
