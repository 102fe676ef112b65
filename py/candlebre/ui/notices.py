"""Messages at the top of the page, or of a dialog."""

from collections.abc import Callable


class Notices:
    """They last until the player's next action."""

    def __init__(self, announce: Callable[[str], None]) -> None:
        self._announce = announce
        self._shown: list[str] = []

    @property
    def text(self) -> str:
        return "\n".join(self._shown)

    def add(self, *messages: str) -> None:
        for message in messages:
            if message and message not in self._shown:
                self._shown.append(message)
                self._announce(message)

    def withdraw(self, message: str) -> None:
        self._shown = [shown for shown in self._shown if shown != message]

    def clear(self) -> None:
        self._shown = []
