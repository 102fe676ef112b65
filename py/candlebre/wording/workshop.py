"""The workshop. Its test of fairness is in `balance.py`."""

from candlebre.wording.plural import plural

TITLE = "Workshop"
TABS = {"rules": "Rules", "balance": "Is it fair?", "keep": "Keep and send"}
STANDARD_RULES = "The standard game"
NOT_READY = "Not ready to play. {why}"
NO_CARDS_YET = "There are no cards yet."
UNDONE, REDONE = "Undone.", "Done again."
PLAY_TITLE = "Play by these rules"
DRAFT_UNREADABLE = "The rules that you were working on cannot be opened. {cause}"
LINK_NOT_OPENED = "The rules in this link were not opened. {cause}"
LINK_IS_NEWER = "It was made by a newer version. Update to open it."
LINK_IS_DAMAGED = "It is cut off or changed. Copy the whole of it, or ask for it again."
UNDO_BRINGS_YOURS = "These rules are from the link. Undo brings back those that you had before."
HANDICAP_DROPPED = "The handicap does not fit these rules, and was taken off."

NOT_A_CARD = "{text} is not a card. A card has {edges} digits."
TOO_MANY = "There is room for {most} cards at most."
HOW_TO_ENTER = "To add a card, tap its numbers clockwise from the {edge}. Tap a card to change it."
FITS = "This fits the designer’s pattern. Tap an edge and then a number to change it."
ADDED = "Card {number} is {card}."
REMOVED = "{card} is removed. Undo brings it back."
ALL_REMOVED = "Tap each card’s numbers, clockwise. Undo brings the old cards back."
STANDARD_AGAIN = "These are the standard cards. Undo brings yours back."
CARD = "Card {number}: {numbers}."
LEFT_OUT = "The rules leave it out."
KEYPAD = "Numbers"
NEW_CARD, TURN, COPY_CARD, REMOVE, RUB_OUT = "New", "Turn", "Copy", "Remove", "Rub out"
REMOVE_ALL, STANDARD_CARDS = "Remove all", "Standard cards"
PASTE_LIST, COPY_LIST = "Paste a list", "Copy the list"
HOW_TO_PASTE = (
    "One card to a line, clockwise from the {edge}, as {card} or {dashed}. Columns from a "
    "spreadsheet will do too. You can check the list before it replaces the present cards."
)
USE_LIST = "Use these cards"
CHECK_LIST = "Is this right?"
HOW_TO_CORRECT = "Choose what each column holds, and tick the lines that are cards."
LINE, READ_AS = "Line", "Read as"
LINE_IS_A_CARD = "Line {line} is a card"
_ROLES = {"card": "Whole card", "copies": "Copies", "unused": "Not used", "unsure": "?"}
CANNOT_USE = "Not ready to use"
MEND_HERE, READ_AGAIN = "You can also change the list itself", "Read it again"
READ_AFRESH = "You changed the list, so it was read again."

HANDICAP, NO_HANDICAP = "Handicap", "No handicap"
HELP_SIDE = "Help {side}"
RULE_IS_ON, RULE_IS_OFF = "The rule is on", "The rule is off"
PLAY_THE_GREEN = "Play the move that is shown in green."
SWITCH_ON, SWITCH_OFF = "With the rule", "Without the rule"

WHY_KEEP = "Give these rules a name, and you can choose them under Options on the menu."
IS_KEPT = "These rules are kept. You can choose them under Options on the menu."
KEEP, NAME, KEEP_THEM = "Name and keep", "Name", "Keep"
NEEDS_A_NAME = "Type a name first."
NAME_TAKEN = "You already have other rules called “{name}”."
REPLACE, OTHER_NAME = "Replace them", "Choose another name"
SEND = "Send a link"
LINK_OPENS = "This link holds the rules, and opens them in anyone’s workshop."
READ_RULES, EDITOR, AFRESH = "Read the rules", "Set up a position", "Start afresh"
KEPT_RULES = "Rules that you have kept"
ON_THE_BENCH = "The rules have been changed. Undo brings back those that you had before."
DELETE_NAMED = "Delete {name}"
GAMES_STAY = "Saved games that were played by these rules will still open."

PRINT_CARDS, PRINT = "Print the cards", "Print"
HOW_TO_PRINT = (
    "Choose Actual size or 100%, on A4 or Letter. The ruler on each sheet must then measure "
    "{length} mm. Cut along the grey lines."
)
BACKS_SWITCH = "Backs", "For printing on both sides, turned on the long edge"
FRONTS = "{name}: sheet {number} of {total}"
BACKS = "{name}: back of sheet {number}"
MILLIMETRES = "{length} mm"
WHOLE_KIT = "The whole kit, with a board and these rules"
KIT_COMMAND = "Whoever runs the site can make it with this command"


def cards(number: int, left_out: int = 0) -> str:
    in_play = plural(number, "{} card", "{} cards")
    return f"{in_play}, and {left_out} left out" if left_out else in_play


def edge(name: str, digit: str) -> str:
    return f"The {name} edge: {digit or 'empty'}"


def list_read(number: int) -> str:
    return plural(
        number,
        "{} card was read. Undo brings back those that you had.",
        "{} cards were read. Undo brings back those that you had.",
    )


def role(name: str) -> str:
    """What a column holds. Any other is an edge."""
    return _ROLES.get(name, name.capitalize())


def copies(card: str, number: int) -> str:
    return card if number == 1 else f"{card}\u00a0×{number}"


def use_cards(number: int) -> str:
    return plural(number, "Yes, use {} card", "Yes, use {} cards")


def passed_over(number: int) -> str:
    return plural(number, "{} line is passed over.", "{} lines are passed over.")


def and_more(number: int) -> str:
    return plural(number, "There is {} more.", "There are {} more.")
