"""Where the page starts."""

from candlebre.web.browser import Browser
from candlebre.web.inputs import Inputs


def start() -> None:
    Inputs(Browser()).route()
