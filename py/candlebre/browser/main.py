"""Where the page starts."""

from candlebre.browser.browser import Browser
from candlebre.browser.inputs import Inputs


def start() -> None:
    Inputs(Browser()).route()
