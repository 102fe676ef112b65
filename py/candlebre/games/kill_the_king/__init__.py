from candlebre.box import Box
from candlebre.games.kill_the_king.rules import KillTheKing

BOX = Box(
    rules=KillTheKing,
    package=__name__,
    blurb="Sixteen killers close in. Eight swift guards stand in their way.",
    credit="Published on the blog An Accumulation Of Things.",
)
