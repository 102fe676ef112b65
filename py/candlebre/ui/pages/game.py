"""A game's two built pages: its set-up, and its rules."""

from candlebre.box import Box
from candlebre.draw.markup import Markup, tag
from candlebre.ui import routes, widgets
from candlebre.ui.pages import set_up_form
from candlebre.ui.pages.owner import buy_link
from candlebre.ui.pages.site import Site
from candlebre.ui.rulebook.figures import Figures
from candlebre.ui.rulebook.view import book
from candlebre.ui.widgets import link
from candlebre.wording import common, rulebook
from candlebre.wording import pages as words


def set_up_page(box: Box, site: Site) -> Markup:
    about = tag(
        "div",
        tag("p", box.rulebook.aim, cls="aim"),
        tag("p", id=f"best-{box.id}", cls="laurel"),
        link(words.QUICK_GAME, routes.QuickGame(box), "play", "embedded"),
        link(common.JOURNEY, routes.Journey(box), "mountain", "embedded"),
        widgets.row(
            link(words.LEARN, routes.Lessons(box), "learn"),
            link(common.RULES, routes.Rules(box), "rules"),
            link(words.PUZZLES, routes.Puzzles(box), "puzzle") if box.has_puzzles else None,
            link(words.EDITOR, routes.Editor(box), "edit"),
            link(words.WORKSHOP, routes.Workshop(box), "hammer"),
            cls="tiles",
        ),
        _kits(box) if box.kit and site.kits else None,
        buy_link(site),
        cls="about",
    )
    return widgets.page(
        box.title,
        routes.Menu(),
        (widgets.lid(box), about),
        set_up_form.form(box, has_relay=bool(site.relay)),
    )


def rules_page(box: Box, site: Site, figures: Figures) -> Markup:
    onward = widgets.row(
        link(common.PLAY, routes.QuickGame(box), "play", "primary"),
        link(words.LEARN_BY_PLAYING, routes.Lessons(box, box.lessons[0].id), "learn"),
        buy_link(site),
    )
    # The Rules dialog of a game shows this element's content too.
    holder = tag("div", book(box, box.rulebook, figures), id=f"book-{box.id}")
    title = rulebook.TITLE.format(title=box.title)
    kits = _kits(box, is_open=True) if box.kit and site.kits else None
    return widgets.page(title, routes.SetUp(box), widgets.lid(box), holder, onward, kits)


def _kits(box: Box, is_open: bool = False) -> Markup:
    kits = words.KITS | words.LARGER_KITS if box.kit and box.kit.larger else words.KITS
    links = [
        link(label, f"kits/{box.id}-{kit}.pdf", "print", download=True)
        for kit, label in kits.items()
    ]
    heading = tag("summary", words.PRINT_AND_PLAY)
    note = tag("p", aria_live="polite")  # js/files.js says here why a kit has not come.
    return tag("details", heading, widgets.row(links, cls="tiles"), note, open=is_open, cls="kits")
