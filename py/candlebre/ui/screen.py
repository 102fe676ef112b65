"""The shape of a screen."""

from candlebre.play.session import Session
from candlebre.ui.actions import Handlers
from candlebre.ui.parts import Parts


class Screen:
    """By itself, this is blank. The router makes a new screen at every change of address."""

    def view(self, parts: Parts) -> None:
        """Draw the screen with `parts.fill("app", ...)`. It is called after every action.

        It is not run again if an import fails, so an early screen's must need no late code.
        """
        parts.fill("app")

    def handlers(self) -> Handlers:
        """A handler for every action that this screen's controls send."""
        return {}

    def resume(self) -> None:
        """Start any job that is now due. It is called after every action, before `view`."""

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
