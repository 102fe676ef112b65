"""The eight stages of the journey."""

from candlebre.core.teaching import Stage

STAGES = (
    Stage("Lay, turn and claim", "blue", {"Hands": "open"}),
    Stage("Go first on 3×3", "red", {"Size": "3", "Hands": "open"}),
    Stage("Pick your own hand", "blue", {}, "hands"),
    Stage("A bigger grid: 5×5", "red", {"Size": "5", "Hands": "open"}),
    Stage("Hidden hands", "blue", {"Hands": "hidden"}, "hands"),
    Stage("The biggest grid: 6×6", "blue", {"Size": "6", "Hands": "open"}),
    Stage("Pick your hand on 5×5", "red", {"Size": "5"}, "hands"),
    Stage("The full game", "blue", {}, "hands"),
)
