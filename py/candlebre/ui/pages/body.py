"""The body of index.html: the built pages, and the empty places that Python fills."""

from candlebre.draw import marks
from candlebre.draw.markup import Markup, join, tag
from candlebre.ui import widgets
from candlebre.ui.actions import AppAction
from candlebre.ui.pages import lids, waiting
from candlebre.ui.pages.brand import all_defs
from candlebre.ui.pages.game import rules_page, set_up_page
from candlebre.ui.pages.menu import menu
from candlebre.ui.pages.site import STANDARD_SITE, Site
from candlebre.ui.rulebook.figures import Figures
from candlebre.wording import common


def page_body(site: Site = STANDARD_SITE) -> str:
    figures = Figures("ground")
    pages = [menu(site)]
    for box in site.boxes:
        pages.append(_hidden_page("game", box.id, set_up_page(box, site)))
        pages.append(_hidden_page("rules", box.id, rules_page(box, site, figures)))
    main = tag(
        "main",
        tag("div", id="toast"),
        pages,
        tag("div", id="app", hidden=True, tabindex=-1),
        tag("div", id="announcer", cls="unseen", aria_live="polite"),
    )
    defs = tag("defs", all_defs(site.boxes), marks.paints(), lids.defs(site.boxes))
    return join(
        tag("svg", defs, id="defs", aria_hidden="true"),
        figures.grounds(),
        tag("div", id="planks"),
        lids.landscape(),
        main,
        [waiting.templates(box) for box in site.boxes],
        _dialog(),
        tag("div", id="ruler"),
    )


def _hidden_page(kind: str, game: str, page: Markup) -> Markup:
    """js/route.js shows the element `game-<id>` for the address `#game=<id>`."""
    return tag("div", page, id=f"{kind}-{game}", cls=f"{kind}-page", hidden=True, tabindex=-1)


def _dialog() -> Markup:
    close = widgets.button(common.CLOSE, AppAction.CLOSE_DIALOG, icon="close", cls="bare")
    return tag(
        "dialog",
        tag("header", tag("h2", id="dialog-title"), close),
        tag("p", id="dialog-note", aria_live="polite"),
        tag("div", id="dialog-body", tabindex=0, role="group", aria_labelledby="dialog-title"),
        id="dialog",
        aria_labelledby="dialog-title",
    )
