"""What a control can ask for.

An action is a member of an `Action` enum. A screen or a dialog declares an enum of its own, and
gives a handler for each member. The two enums here are the ones that they share.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto


class Action(Enum):
    """In the page, an action is its `str`, such as `BoardAction.FLIP`."""


Handlers = Mapping[Action, Callable[[str], None]]
"""Each handler is given its control's value, which is "" if the control has none."""


class UnhandledAction(Exception):
    """A control was shown that nothing on the screen takes. That is always our bug."""


class AppAction(Action):
    """These work on every screen."""

    CLOSE_DIALOG = auto()
    DISMISS_NOTICE = auto()
    RETRY_ADDRESS = auto()
    COPY = auto()
    """Its value is the text."""
    SETTINGS = auto()
    TOGGLE_SETTING = auto()
    """Its value is a field of `Settings`."""
    SET_THEME = auto()
    RULES = auto()
    """Its value is the address of a rules page."""
    EMBED = auto()
    """Its value is empty, or a game's id, a space, and the address of a position in it."""
    FULL_SIZE = auto()
    OPEN_RECORD = auto()
    PASTE_LINK = auto()
    OPEN_LINK = auto()
    """Its value is what was pasted."""
    MOVE_GAMES = auto()


class BoardAction(Action):
    """These work on a screen with a board. The value of the first three is a cell or a card."""

    TAP = auto()
    LIFT = auto()
    DROP = auto()
    ROTATE_TO = auto()
    """Its value is the held piece as it should lie."""
    PLAY_AS = auto()
    """The same, and the move is made."""
    CANCEL = auto()
    TYPE_MOVE = auto()
    KEY = auto()
    """Its value is the key, a space, and the cell or card that has the focus."""
    FLIP = auto()
