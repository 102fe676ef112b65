from candlebre.box import Box
from candlebre.games.untitled_card_game.rules import UntitledCardGame

BOX = Box(
    rules=UntitledCardGame,
    package=__name__,
    blurb="Lay a card, beat its neighbours, and paint the grid your colour.",
    credit="Published on the blog An Accumulation Of Things.",
)
