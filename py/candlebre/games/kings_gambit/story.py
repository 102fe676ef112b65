"""Where King's Gambit came from."""

from candlebre.draw.markup import Child, tag
from candlebre.i18n import _


def tell() -> Child:
    paragraphs = (
        _(
            "Candle’Bre is a small kingdom ringed by mountains. What would its folk play of an "
            "evening? The owner of the Candle’Bre project put that question to FrustratedPoet, "
            "one of its members, and King’s Gambit was the answer."
        ),
        _(
            "The three variants are the designer’s too: Surprise Attack, Assimilation and "
            "Fortress. The project’s owner hopes to sell the game in a tin."
        ),
    )
    return [tag("p", paragraph) for paragraph in paragraphs]
