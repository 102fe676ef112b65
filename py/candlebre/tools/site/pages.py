"""The pages that are built with the site, so that they work before Python starts."""

import re
from urllib.parse import urlsplit

from candlebre.box import Box
from candlebre.core.journey import FULL, SHORT
from candlebre.draw import marks, markup
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, join, tag
from candlebre.i18n import _
from candlebre.play.seats import Friend, LiveFriend, Person
from candlebre.tools.config import STANDARD_SITE, Site
from candlebre.tools.site import game_pages, pictures, waiting
from candlebre.tools.site.pictures import all_defs
from candlebre.ui import routes, widgets
from candlebre.ui.screen import AppAction
from candlebre.ui.widgets import button, link, paces
from candlebre.ui.widgets.rulebook import Figures

_MOTTO = _("Board games from a small kingdom in the mountains")
_SHORT = 20
"""A title of more letters than this is set in smaller type."""


def page_body(site: Site = STANDARD_SITE) -> str:
    """The body of index.html: the built pages, and the empty places that Python fills."""
    figures = Figures("ground")
    pages = [_menu(site)]
    for box in site.boxes:
        pages.append(_hidden_page("game", box.id, game_pages.box_page(box, site)))
        pages.append(_hidden_page("rules", box.id, game_pages.rules_page(box, site, figures)))
    pages.append(tag("div", _about(site), id="about", hidden=True, tabindex=-1))
    main = tag(
        "main",
        tag("div", id="toast"),
        pages,
        tag("div", id="app", hidden=True, tabindex=-1),
        tag("div", id="announcer", cls="unseen", aria_live="polite"),
    )
    defs = tag("defs", all_defs(site.boxes), marks.paints(), pictures.lids(site.boxes))
    return join(
        tag("svg", defs, id="defs", aria_hidden="true"),
        figures.grounds(),
        tag("div", id="planks"),
        pictures.landscape(),
        main,
        [waiting.boards(box, site) for box in site.boxes],
        _dialog(),
        tag("div", id="ruler"),
    )


def boot_screen() -> Markup:
    """What js/boot.js shows of the download, and of a start that has failed."""
    no_script = _("The games need JavaScript, which is switched off in this browser.")
    return tag(
        "section",
        tag("progress", aria_label=_("Loading the games"), max=100, value=0),
        tag("p", id="boot-text", aria_live="polite"),
        tag("button", _("Try again"), type="button", data_boot="retry", hidden=True),
        tag("noscript", tag("p", no_script)),
        id="boot",
        data_state="loading",
        aria_label=_("Starting the games"),
    )


def poster_body(site: Site) -> Markup:
    """A picture and Play. A poster is in a folder of its own, one below the site's."""
    box = site.boxes[0] if len(site.boxes) == 1 else None
    pictured = [box] if box else []
    defs = tag("defs", all_defs(pictured), marks.paints(), pictures.lids(pictured))
    start = "../" + (widgets.href(routes.QuickGame(box)) if box else "")
    header = tag("header", tag("h1", site.heading), tag("p", box.blurb if box else _MOTTO))
    main = tag("main", header, widgets.lid(box), tag("footer", link(_("Play"), start, "play")))
    return join(tag("svg", defs, id="defs", aria_hidden="true"), main)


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


def _menu(site: Site) -> Markup:
    """The stylesheet shows each `when-` part only while it is true."""
    update = tag("button", _("Update now"), type="button", cls="button primary", data_boot="update")
    # Room is kept from the start, so that nothing moves under a finger when Python fills this.
    news = tag(
        "div",
        _slot_link(routes.Players(), "who", "people", _("Players"), cls="who"),
        tag(
            "p",
            tag("span", _MOTTO),
            tag("span", _("Play a friend, or the computer")),
            cls="motto",
        ),
        tag("section", id="shelf"),
        tag("p", tag("span", _("A new version is ready.")), " ", update, cls="when-update"),
        cls="news",
    )
    look = markup.classes(repeated=site.is_named_for_its_game, long=len(site.name) > _SHORT)
    title = tag("h1", site.heading, cls=look or None)
    return tag(
        "div",
        tag("header", title, news, cls="hero"),
        _site_moved(),
        tag("p", id="fetch-games", cls="notice"),
        tag("div", [_tin(box, site) for box in site.boxes], cls="tins"),
        _footer(site),
        id="menu",
        tabindex=-1,
    )


def _tin(box: Box, site: Site) -> Markup:
    """The stylesheet stretches Play over the whole lid."""

    def way_in(label: str, spoken: str, route: routes.Route, icon: str, cls: str) -> Markup:
        return link(label, route, icon, cls, aria_label=spoken.format(title=box.title))

    # Only the words outside the brackets are seen. A screen reader says them all.
    seen, unseen = re.split("[][]", _("Journey [in {title}]"))[:2]
    journey = seen, tag("span", unseen.format(title=box.title), cls="unseen")
    lid = tag(
        "div",
        widgets.lid(box),
        tag("h2", box.title),
        tag("p", box.blurb),
        way_in(_("Play"), _("Play {title}"), routes.QuickGame(box), "play", "primary"),
        cls="top",
    )
    for_two = routes.QuickGame(box, opponent=Person.kind)
    short, full = (routes.QuickGame(box, pace=pace) for pace in (SHORT, FULL))
    with_friend = routes.QuickGame(box, LiveFriend.kind if site.relay else Friend.kind)
    first_lesson = routes.Lessons(box, box.teaching.LESSONS[0].id)
    others = widgets.row(
        _slot_link(routes.Journey(box), f"climbed-{box.id}", "mountain", journey, cls="climb"),
        way_in(_("Short game"), _("Short game: {title}"), short, paces.ICONS[SHORT], "tool"),
        way_in(_("Full game"), _("Full game: {title}"), full, paces.ICONS[FULL], "tool"),
        way_in(_("Two players"), _("Two players: {title}"), for_two, "people", "tool"),
        way_in(_("Play a friend"), _("Play a friend: {title}"), with_friend, "send", "tool"),
        way_in(_("Learn"), _("Learn {title}"), first_lesson, "learn", "tool"),
        way_in(_("Open the box"), _("Open the box: {title}"), routes.SetUp(box), "box", "tool"),
        cls="side",
    )
    return tag("article", lid, others, cls="tin", data_game=box.id)


def _slot_link(to: routes.Route, slot: str, picture: str, label: Child, cls: str) -> Markup:
    """A link in which Python can put a face, and the stylesheet then hides the icon."""
    content = icon(picture), tag("span", label, " ", cls="label"), tag("span", id=slot, cls="slot")
    return tag("a", content, href=widgets.href(to), cls=cls)


def _site_moved() -> Markup:
    redirected = tag("span", _("These games have moved to a new address."), cls="when-redirected")
    gone = tag("span", _("These games are no longer at this address."), cls="when-gone")
    return tag(
        "p",
        tag(
            "span",
            redirected,
            gone,
            " ",
            _(
                "This is the copy that your device stored. Take your games along "
                "before you leave it."
            ),
        ),
        button(_("Move my games"), AppAction.MOVE_GAMES, icon="send", cls="primary later"),
        tag("button", _("Leave this copy"), type="button", cls="button", data_boot="leave"),
        id="moved",
        cls="notice",
    )


def _footer(site: Site) -> Markup:
    """A button of the class `later` is not shown until Python has started."""
    move = button(_("Move my games"), AppAction.MOVE_GAMES, icon="send", cls="later")
    shop = (
        tag("span", game_pages.buy_link(site), id="shop") if site.buy else None
    )  # The result copies it.
    return tag(
        "footer",
        widgets.row(shop, _home_link(site), cls="row owner") if site.buy or site.home else None,
        tag("div", id="turns"),
        tag("div", id="daily"),
        widgets.row(
            link(_("Matches"), routes.Contests(), "cup", "quiet"),
            link(_("Saved games"), routes.SavedGames(), "open", "quiet"),
            button(_("Settings"), AppAction.SETTINGS, icon="settings", cls="quiet later"),
            link(_("About"), routes.About(), "about", "quiet"),
            button(
                _("Open full size"),
                AppAction.FULL_SIZE,
                icon="expand",
                cls="quiet later embedded",
            ),
        ),
        tag("p", icon("yes"), _("Ready offline"), cls="when-offline"),
        tag(
            "p",
            _(
                "Safari may clear your games after a week away. An app added to the "
                "Home Screen is spared that, but it starts empty."
            ),
            move,
            cls="when-safari",
        ),
    )


def _about(site: Site) -> Markup:
    stories = [
        tag(
            "section",
            widgets.lid(box),
            tag(
                "div",
                tag("h2", box.title),
                tag("p", box.credit, cls="aim"),
                box.origin.tell() if box.origin else None,
                widgets.row(
                    link(_("Play"), routes.QuickGame(box), "play", "primary"),
                    link(_("Rules"), routes.Rules(box), "rules"),
                ),
                cls="book",
            ),
            cls="story",
            data_game=box.id,
        )
        for box in site.boxes
    ]
    ours = _(
        "The designers wrote their rules in a few paragraphs. The pictures here are ours, and so "
        "are the rulings that fill any gaps, which each game’s rules list."
    )
    test = widgets.row(link(_("Test live play"), routes.RelayTest(), "live", "quiet"))
    notes = tag("p", ours, cls="note"), test if site.relay else None
    return widgets.page(_("About the games"), routes.Menu(), None, stories, notes)


def _home_link(site: Site) -> Child:
    if not site.home:
        return None
    host = (urlsplit(site.home).hostname or "").removeprefix("www.")
    return link(_("Back to {host}").format(host=host), site.home, "home", "quiet unembedded")
