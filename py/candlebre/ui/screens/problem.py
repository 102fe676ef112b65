"""The screen for an address that cannot be opened."""

from candlebre.draw.markup import tag
from candlebre.ui import routes, widgets
from candlebre.ui.actions import AppAction
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.wording import common as words


class ProblemScreen(Screen):
    def __init__(self, problem: str, can_retry: bool = False) -> None:
        self._problem, self._can_retry = problem, can_retry

    def view(self, parts: Parts) -> None:
        menu = widgets.link(words.GO_TO_MENU, routes.Menu(), "home", "primary")
        retry = widgets.button(words.TRY_AGAIN, AppAction.RETRY_ADDRESS, icon="turn")
        problem = tag("p", self._problem, role="alert", cls="problem")
        buttons = widgets.row(menu, retry if self._can_retry else None)
        parts.fill(
            "app",
            widgets.page(words.CANNOT_OPEN, routes.Menu(), widgets.lid(None), problem, buttons),
        )
