"""The people who play on a device."""

from candlebre.wording.plural import plural

INVITATION = "Give everyone a name and a picture, and each has their own journey, lessons and wins."
FIRST_INHERITS = "All that has been won here so far goes to the first player."
TAP_YOUR_FACE = "Who is playing? Tap your face."
ADD, FULL = "Add a player", "A device holds {most} players. Remove one to make room."
CHANGE = "Change {name}"
NEW_TITLE, CHANGE_TITLE = "A new player", "Change a player"
NAME, PICTURE = "Name", "Picture"
SAVE, DONE = "Save", "Done"
NAME_TAKEN = "There is already a player called {name}. Choose another name."
NAME_NOW_TAKEN = "Another player is now called {name}. Change that name first."
REMOVE = "Remove"
REMOVE_TITLE = "Remove {name}?"
REMOVE_TEXT = "Their games and progress stay on this device, and you can bring them back."
KEEP = "Keep them"
WAS_REMOVED = "{name} was removed."
UNDO, REMOVED, BRING_BACK = "Undo", "Removed", "Bring back"
UNCLAIMED, SAY_WHOSE = "Some things were earned without a name.", "Say whose"
WHOSE_TITLE = "Whose progress is this?"
WHOSE = "These were earned without a name: {things}. Tap the face of whoever earned them."
SOMEONE_ELSE, LATER = "Someone else", "Ask me later"
SAME_TITLE = "Is this the same {name}?"
SAME = (
    "This device has a player called {name}, and so did the games that you have brought. "
    "If they are two people, the newcomer is {newcomer} here."
)
ONE_PERSON, TWO_PEOPLE = "The same person", "Two different people"

PICTURES = {
    "fox": "Fox",
    "owl": "Owl",
    "bear": "Bear",
    "hare": "Hare",
    "cat": "Cat",
    "frog": "Frog",
    "dragon": "Dragon",
    "badger": "Badger",
    "deer": "Deer",
    "mouse": "Mouse",
    "hedgehog": "Hedgehog",
    "wolf": "Wolf",
}

RECORD = "Won {wins}, drawn {draws}, lost {losses}"
NOT_PLAYED = "No games yet"
RATING = "Rating {rating}"


def lessons(number: int) -> str:
    return plural(number, "{} lesson", "{} lessons")


def puzzles(number: int) -> str:
    return plural(number, "{} puzzle", "{} puzzles")
