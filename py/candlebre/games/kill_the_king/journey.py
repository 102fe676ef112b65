"""The eight stages of the journey."""

from candlebre.core.teaching import Stage

_EVEN = {"Without": "a1 a9 i1 i9"}

STAGES = (
    Stage("Reach the king", "killers"),
    Stage("Guard the king from twelve", "guards", _EVEN),
    Stage("Start off the corners", "killers", {"Corners": "no"}),
    Stage("Hold off twelve again", "guards", _EVEN),
    Stage("Attack with only twelve", "killers", _EVEN),
    Stage("Guard against thirteen", "guards", {"Without": "a1 a9 i9"}),
    Stage("Attack with fourteen", "killers", {"Without": "a1 i9"}),
    Stage("The full game", "killers"),
)
