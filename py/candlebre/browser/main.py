"""Where the page starts."""

from js import document

from candlebre import catalog
from candlebre.browser import snapshot
from candlebre.browser.host import BrowserHost
from candlebre.browser.inputs import Inputs


def start() -> None:
    snapshot.reseed()
    catalog.keep_only(getattr(document.documentElement.dataset, "only", ""))
    Inputs(BrowserHost()).open_address()
