"""The banner over a board when a game, a lesson or a puzzle is done."""

from candlebre.draw.markup import Child, Markup, tag

_CONFETTI = 28


def banner(text: str, picture: Child = None, cheer: bool = True) -> Markup:
    """It comes and goes by itself. A screen reader skips it, because the status says the same."""
    confetti = tag("div", [tag("i")] * _CONFETTI, cls="confetti") if cheer else None
    ribbon = tag("div", picture, tag("strong", text), cls="ribbon")
    return tag("div", confetti, ribbon, cls="banner", aria_hidden="true")
