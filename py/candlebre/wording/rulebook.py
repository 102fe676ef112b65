"""What stands round a game's rules, on its rules page."""

TITLE = "{title} rules"
TRY_IT = "Try it"
RULING = "Ruling"
WHAT_A_RULING_IS = (
    "A ruling is our decision where the designer’s rules leave a gap, or can be read in two ways."
)
CHANGE_IT = "Change it"
BEFORE_AND_AFTER = "The move", "Afterwards"

IN_THIS_GAME = "In this game"
HOUSE_RULE = "House rule, {label}: {text}"
USUAL_CARDS_SHOWN = "The examples of play in these rules use the standard cards."
OWN_CARDS = "{title} in this game"
GIVEN_UP = "{handicap} ({cards})."
