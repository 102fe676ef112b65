from candlebre.box import Box
from candlebre.games.kings_gambit.rules import KingsGambit

BOX = Box(
    rules=KingsGambit,
    package=__name__,
    blurb="Two armies of triangles. Turn your strongest edge to the enemy.",
    credit="Designed by FrustratedPoet for the Candle'Bre project.",
)
