"""The rules page of a game that has cards, house rules or a handicap of its own."""

from candlebre.draw.markup import tag
from candlebre.i18n import _
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.widgets.rulebook import own_book


class RulesScreen(Screen):
    def __init__(self, route: routes.Rules) -> None:
        box, back = route.box, routes.Workshop(route.box, routes.KEEPING)
        title, book = _("{title} rules").format(title=box.title), own_book(box, route.tags)
        self._page = tag(
            "div", widgets.page(title, back, widgets.scene(box), book), cls="rules-page"
        )

    def view(self, parts: Parts) -> None:
        parts.fill("app", self._page)
