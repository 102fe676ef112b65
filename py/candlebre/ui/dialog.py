"""The shape of a dialog."""

from collections.abc import Callable

from candlebre.draw.markup import Child
from candlebre.ui.actions import Handlers


class Dialog:
    """Its controls can send its own actions, the screen's or the app's."""

    def __init__(self, title: str, *content: Child) -> None:
        self.title = title
        self._content = content

    def body(self) -> Child:
        """Drawn after every action."""
        return self._content

    def handlers(self) -> Handlers:
        """The actions that only this dialog takes."""
        return {}


class LiveDialog(Dialog):
    """A dialog whose content follows the state."""

    def __init__(self, title: str, draw: Callable[[], Child]) -> None:
        super().__init__(title)
        self._draw = draw

    def body(self) -> Child:
        return self._draw()
