"""The rules page of a game that has cards, house rules or a handicap of its own."""

from candlebre.draw.markup import tag
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.rulebook.view import own_book
from candlebre.ui.screen import Screen
from candlebre.wording import rulebook as words


class RulesScreen(Screen):
    def __init__(self, route: routes.Rules) -> None:
        box, back = route.box, routes.Workshop(route.box, routes.KEEPING)
        title, book = words.TITLE.format(title=box.title), own_book(box, route.tags)
        self._page = tag("div", widgets.page(title, back, widgets.lid(box), book), cls="rules-page")

    def view(self, parts: Parts) -> None:
        parts.fill("app", self._page)
