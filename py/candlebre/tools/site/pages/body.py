"""The body of index.html: the built pages, and the empty places that Python fills."""

from candlebre.draw import marks
from candlebre.draw.markup import Markup, join, tag
from candlebre.i18n import _
from candlebre.tools.site.pages import art, game
from candlebre.tools.site.pages.art import all_defs
from candlebre.tools.site.pages.game import rules_page, set_up_page
from candlebre.tools.site.pages.menu import menu
from candlebre.tools.site_choices import STANDARD_SITE, Site
from candlebre.ui import routes, widgets
from candlebre.ui.screen import AppAction
from candlebre.ui.widgets.rulebook import Figures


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
    defs = tag("defs", all_defs(site.boxes), marks.paints(), art.defs(site.boxes))
    return join(
        tag("svg", defs, id="defs", aria_hidden="true"),
        figures.grounds(),
        tag("div", id="planks"),
        art.landscape(),
        main,
        [game.templates(box) for box in site.boxes],
        _dialog(),
        tag("div", id="ruler"),
    )


def _hidden_page(kind: str, game: str, page: Markup) -> Markup:
    """js/route.js shows the element `game-<id>` for the address `#game=<id>`."""
    return tag("div", page, id=f"{kind}-{game}", cls=f"{kind}-page", hidden=True, tabindex=-1)


def _dialog() -> Markup:
    close = widgets.button(_("Close"), AppAction.CLOSE_DIALOG, icon="close", cls="bare")
    return tag(
        "dialog",
        tag("header", tag("h2", id="dialog-title"), close),
        tag("p", id="dialog-note", aria_live="polite"),
        tag("div", id="dialog-body", tabindex=0, role="group", aria_labelledby="dialog-title"),
        id="dialog",
        aria_labelledby="dialog-title",
    )


def poster_body(site: Site) -> Markup:
    """Its page is in a folder of its own, one below the site's."""
    box = site.boxes[0] if len(site.boxes) == 1 else None
    pictured = [box] if box else []
    defs = tag("defs", all_defs(pictured), marks.paints(), art.defs(pictured))
    start = "../" + (widgets.href(routes.QuickGame(box)) if box else "")
    return join(
        tag("svg", defs, id="defs", aria_hidden="true"),
        tag(
            "main",
            tag(
                "header",
                tag("h1", site.heading),
                tag(
                    "p",
                    box.blurb if box else _("Board games from a small kingdom in the mountains"),
                ),
            ),
            widgets.lid(box),
            tag("footer", widgets.link(_("Play"), start, "play")),
        ),
    )
