"""Links to the owner's shop and site."""

from urllib.parse import urlsplit

from candlebre.draw.markup import Child, tag
from candlebre.ui.pages.site import Site
from candlebre.ui.widgets import link
from candlebre.wording import pages as words


def buy_link(site: Site) -> Child:
    """A sandboxed frame may be unable to follow it, so there the address is spelled out."""
    if not site.buy:
        return None
    return (
        link(words.BUY, site.buy, "crown", "unsandboxed", target="_blank", rel="noopener"),
        tag("span", tag("b", words.BUY_AT), " ", tag("span", site.buy), cls="sandboxed shop"),
    )


def home_link(site: Site) -> Child:
    if not site.home:
        return None
    host = (urlsplit(site.home).hostname or "").removeprefix("www.")
    return link(words.HOME.format(host=host), site.home, "home", "quiet unembedded")
