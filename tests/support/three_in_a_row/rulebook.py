from candlebre.core.figure import Figure
from candlebre.core.teaching import Chapter, Rulebook

_LINE = Figure("A line wins.", {"Board": "a1:sun a2:sun"}, move="a3")


def make_rulebook(game):
    return Rulebook(
        "Make a line.", Figure("", {}), (Chapter("Playing", ("Take turns.",), (), (_LINE,)),)
    )
