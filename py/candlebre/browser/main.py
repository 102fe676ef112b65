"""Where the page starts."""

from candlebre.browser.host import BrowserHost
from candlebre.browser.inputs import Inputs


def start() -> None:
    Inputs(BrowserHost()).open_address()
