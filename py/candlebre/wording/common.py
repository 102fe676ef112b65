"""Words that many screens share, and those of the app itself."""

from candlebre.wording.plural import plural

BACK = "Back"
CLOSE = "Close"
DISMISS = "Dismiss"
PLAY = "Play"
PLAY_ON = "Play on"
RULES = "Rules"
HINT = "Hint"
SHOW_ME = "Show me"
NEXT, SKIP = "Next", "Skip"
PRESS_TRY_AGAIN = "Press Try again."
TRY_AGAIN = "Try again"
TWO_PLAYERS = "Two players"
SHARE_OR_SAVE = "Share or save"
OPEN_FULL_SIZE = "Open full size"
EMBED = "Embed"
SAVED_GAMES = "Saved games"
OPEN_A_RECORD = "Open a record"
MOVE_MY_GAMES = "Move my games"
PLAYERS, MATCHES, JOURNEY = "Players", "Matches", "Journey"
NO_NAME, GUEST = "Player", "Guest"
TODAYS_PUZZLE = "Today’s puzzle: {title}"
STAGE, SUMMIT = "Stage {number}", "Summit!"
ON, OFF = "On", "Off"

SETTINGS = "Settings"
SOUND_SWITCH = "Sound", "Taps and chimes, with a buzz where the device has one"
VOICE_SWITCH = "Voice", "Reads the short prompts aloud, while the sound is on"
GUIDE_SWITCH = "Helping hand", "Points at a move against level 1, until your first win"
TALK_SWITCH = "Opponents’ talk", "A few kind words from the computer"
DANGER_SWITCH = "Show danger", "Mark your pieces that could be taken next"
FACE_TO_FACE_SWITCH = "Face to face", "For sitting opposite, with the tablet lying flat"
THEME = "Theme"
THEMES = {"auto": "Auto", "light": "Light", "dark": "Dark"}

MOVED_ON = "This game has moved on in another tab. Here is the latest position."
CANNOT_OPEN = "This cannot be opened"
GO_TO_MENU = "Go to the menu"
UNKNOWN_ADDRESS = "No page has the address {address}, so here is the menu."
LATE_CODE_FAILED = (
    "This part of the games could not be loaded. Check the connection, and try again."
)
NOT_A_CHOICE = {
    "level": "The level can be 1 to {allowed}, but not {given}.",
    "opponent": "The opponent can be {allowed}, but not {given}.",
    "side": "The side can be {allowed}, but not {given}.",
    "seat": "The {kind} can play {allowed}, not {given}.",
}
NOBODY_HERE = "A live game needs a player on this device, but this address gives both sides away."

HOW_TO_PLAY = "How to play"
OPEN_IN_NEW_TAB = "Open in a new tab"
COPY_THE_ADDRESS = "If this page does not allow that, copy the address"

CRASH_TITLE = "Something went wrong"
CRASH_TEXT = "That was our fault, not yours. Your game is kept, and you can play on."
CANNOT_DRAW = "This screen could not be drawn. That was our fault, and nothing was deleted."
CRASH_REPORT = "For a bug report: the game's record, and what happened"
COPY_THE_REPORT = "Copy the report"

COPIED = "Copied."
COPY_REFUSED = "This browser would not copy it. Select the text by hand."
NO_LINK_COPIED = "What was last copied is not a link to a game. Copy the link, and paste it here."
PASTE_BY_HAND = "Nothing could be read from the clipboard. Paste the link here."
SHARE_REFUSED = "Sharing is not allowed here. Copy the link instead."
FILE_REFUSED = "The file was not saved. Try again."
FILE_UNREADABLE = "That file could not be read."


def moves(number: int) -> str:
    return plural(number, "{}\u00a0move", "{}\u00a0moves")
