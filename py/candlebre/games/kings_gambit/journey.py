"""The eight stages of the journey."""

from candlebre.core.teaching import Stage

STAGES = (
    Stage("Move, turn and fight", "red"),
    Stage("From the other side", "blue"),
    Stage("Place your own army", "red", placed=False),
    Stage(
        "Surprise Attack", "blue", {"Variants": "surprise-attack"}, "surprise-attack", placed=False
    ),
    Stage("Assimilation", "red", {"Variants": "assimilation"}, "assimilation"),
    Stage("Fortress", "blue", {"Variants": "fortress"}, "fortress"),
    Stage(
        "Assimilation with Fortress", "blue", {"Variants": "assimilation fortress"}, "assimilation"
    ),
    Stage("The full game", "red", placed=False),
)
