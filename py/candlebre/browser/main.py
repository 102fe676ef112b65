"""Where the page starts."""

from js import document

from candlebre import catalog
from candlebre.browser.host import BrowserHost
from candlebre.browser.inputs import Inputs


def start() -> None:
    catalog.keep_only(getattr(document.documentElement.dataset, "only", ""))
    Inputs(BrowserHost()).open_address()
