"""The menu. The stylesheet shows each `when-` part only while it is true."""

from urllib.parse import urlsplit

from candlebre.box import Box
from candlebre.draw import markup
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _
from candlebre.play.seats import Person
from candlebre.tools.site_choices import Site
from candlebre.ui import routes, widgets
from candlebre.ui.screen import AppAction
from candlebre.ui.widgets import button, link


def buy_link(site: Site) -> Child:
    """A sandboxed frame may be unable to follow it, so there the address is spelled out."""
    if not site.buy:
        return None
    return (
        link(_("Buy the tin"), site.buy, "crown", "unsandboxed", target="_blank", rel="noopener"),
        tag(
            "span", tag("b", _("Buy the tin at")), " ", tag("span", site.buy), cls="sandboxed shop"
        ),
    )


def home_link(site: Site) -> Child:
    if not site.home:
        return None
    host = (urlsplit(site.home).hostname or "").removeprefix("www.")
    return link(_("Back to {host}").format(host=host), site.home, "home", "quiet unembedded")


_SHORT = 20
"""A title of more letters than this is set in smaller type."""


def menu(site: Site) -> Markup:
    update = tag("button", _("Update now"), type="button", cls="button primary", data_boot="update")
    # Its room is kept from the start, so that nothing moves under a finger when Python fills it.
    news = tag(
        "div",
        _slot_link(routes.Players(), "who", "people", _("Players"), cls="who"),
        tag(
            "p",
            tag("span", _("Board games from a small kingdom in the mountains")),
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
        tag("div", [_tin(box) for box in site.boxes], cls="tins"),
        _footer(site),
        id="menu",
        tabindex=-1,
    )


def _tin(box: Box) -> Markup:
    """The stylesheet stretches Play over the whole lid."""

    def way_in(label: str, spoken: str, route: routes.Route, icon: str, cls: str) -> Markup:
        return link(label, route, icon, cls, aria_label=spoken.format(title=box.title))

    journey = (
        _("Journey"),
        " ",
        tag("span", _("in {title}").format(title=box.title), cls="unseen"),
    )
    lid = tag(
        "div",
        widgets.lid(box),
        tag("h2", box.title),
        tag("p", box.blurb),
        way_in(_("Play"), _("Play {title}"), routes.QuickGame(box), "play", "primary"),
        cls="top",
    )
    for_two = routes.QuickGame(box, opponent=Person.kind)
    first_lesson = routes.Lessons(box, box.teaching.LESSONS[0].id)
    others = widgets.row(
        _slot_link(routes.Journey(box), f"climbed-{box.id}", "mountain", journey, cls="climb"),
        way_in(_("Two players"), _("Two players: {title}"), for_two, "people", "tool"),
        way_in(_("Learn"), _("Learn {title}"), first_lesson, "learn", "tool"),
        way_in(_("Options"), _("Options for {title}"), routes.SetUp(box), "settings", "tool"),
        cls="side",
    )
    return tag("article", lid, others, cls="tin", data_game=box.id)


def _slot_link(to: routes.Route, slot: str, picture: str, label: Child, cls: str) -> Markup:
    """Python can put a face in it, and the stylesheet then hides the icon."""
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
    shop = tag("span", buy_link(site), id="shop") if site.buy else None  # The result copies it.
    return tag(
        "footer",
        widgets.row(shop, home_link(site), cls="row owner") if site.buy or site.home else None,
        tag("div", id="turns"),
        tag("div", id="daily"),
        widgets.row(
            link(_("Matches"), routes.Contests(), "cup", "quiet"),
            link(_("Saved games"), routes.SavedGames(), "open", "quiet"),
            button(_("Settings"), AppAction.SETTINGS, icon="settings", cls="quiet later"),
            button(
                _("Open full size"),
                AppAction.FULL_SIZE,
                icon="expand",
                cls="quiet later embedded",
            ),
        ),
        widgets.row(
            button(_("Open a record"), AppAction.OPEN_RECORD, cls="quiet later"),
            button(_("Embed"), AppAction.EMBED, cls="quiet later unembedded"),
            cls="row small-print",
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
