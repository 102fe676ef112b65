"""The banner over a board when a lesson or a puzzle is done, and the confetti for any win."""

from candlebre.draw.markup import Markup, tag

_CONFETTI = 28


def confetti() -> Markup:
    return tag("div", [tag("i")] * _CONFETTI, cls="confetti")


def banner(text: str) -> Markup:
    """It comes and goes by itself. A screen reader skips it, because the status says the same."""
    ribbon = tag("div", tag("strong", text), cls="ribbon")
    return tag("div", confetti(), ribbon, cls="banner", aria_hidden="true")
