"""The shapes of a screen and a dialog, and the actions that their controls send."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any

from candlebre.draw.markup import Child
from candlebre.i18n import _
from candlebre.play.session import Session
from candlebre.ui.parts import Parts

UNSAVED = _(
    "This is not saved: the device’s storage is full or switched off. It is kept while this page "
    "stays open, and Export everything in Saved games includes it."
)
"""Said once as a notice, and for as long as it holds on a screen that shows unsaved work."""


# An action is a member of an `Action` enum. A screen or a dialog declares an enum of its own, and
# gives a handler for each member. The two enums here are the ones that they share.
class Action(Enum):
    """In the page, an action is its `str`, such as `BoardAction.FLIP`."""


Handlers = Mapping[Action, Callable[[Any], None]]
"""Each handler is given its control's value: text, "" if it has none, or a file's bytes."""


class UnhandledAction(Exception):
    """A control was shown that nothing on the screen takes. That is always our bug."""


class AppAction(Action):
    """The actions that work on every screen."""

    CLOSE_DIALOG = auto()
    DISMISS_NOTICE = auto()
    RETRY_ADDRESS = auto()
    COPY = auto()
    """Its value is the text."""
    SETTINGS = auto()
    """Its value is the id of the game in play, or nothing."""
    TOGGLE_SETTING = auto()
    """Its value is a field of `Settings`."""
    SET_THEME = auto()
    SET_LANGUAGE = auto()
    SET_PACE = auto()
    RULES = auto()
    """Its value is the address of a rules page."""
    EMBED = auto()
    """Its value is a game's id, and perhaps a space and the address of a position in it."""
    FULL_SIZE = auto()
    OPEN_RECORD = auto()
    PASTE_LINK = auto()
    OPEN_LINK = auto()
    """Its value is what was pasted."""
    MOVE_GAMES = auto()


class BoardAction(Action):
    """The actions of a screen with a board. The value of the first three is a cell or a card."""

    TAP = auto()
    LIFT = auto()
    DROP = auto()
    ROTATE_TO = auto()
    """Its value is the held piece as it should lie."""
    PLAY_AS = auto()
    """Its value is the held piece as it should lie, and the move is made at once."""
    CANCEL = auto()
    TYPE_MOVE = auto()
    KEY = auto()
    """Its value is the key, a space, and the cell or card that has the focus."""
    FLIP = auto()


class Dialog:
    """A dialog's controls can send its own actions, the screen's or the app's."""

    def __init__(self, title: str, *content: Child) -> None:
        self.title = title
        self._content = content

    def body(self) -> Child:
        """The content, which is drawn again after every action."""
        return self._content

    def handlers(self) -> Handlers:
        """The actions that only this dialog takes."""
        return {}


class RedrawnDialog(Dialog):
    """A dialog whose content follows the state."""

    def __init__(self, title: str, draw: Callable[[], Child]) -> None:
        super().__init__(title)
        self._draw = draw

    def body(self) -> Child:
        return self._draw()


class Screen:
    """The base class draws nothing. The router makes a new screen at every change of address."""

    follows_storage = False
    """Whether it is resumed and drawn as soon as another tab stores something."""

    def view(self, parts: Parts) -> None:
        """Draw the screen with `parts.fill("app", ...)`. The app calls this after every action."""
        parts.fill("app")

    def handlers(self) -> Handlers:
        """A handler for every action that this screen's controls send."""
        return {}

    def resume(self) -> None:
        """Start any job that is now due. The app calls this after every step, before `view`."""

    def pause(self) -> None:
        """Something long to read is about to cover the screen, so any clock should stop."""

    def close(self) -> None:
        """Another screen is taking this one's place."""

    def is_out_of_date(self) -> bool:
        """Whether another tab has changed what this shows, so that it must be opened afresh."""
        return False

    def session_in_play(self) -> Session | None:
        """The game that Open full size should carry, if the address does not hold it."""
        return None

    def report(self) -> str:
        """What a bug report should say of this screen, such as its game's record."""
        return ""
