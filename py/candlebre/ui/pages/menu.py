"""The menu. The stylesheet shows each `when-` part only while it is true."""

from candlebre.box import Box
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.play.seats import Person
from candlebre.ui import routes, widgets
from candlebre.ui.actions import AppAction
from candlebre.ui.pages.owner import buy_link, home_link
from candlebre.ui.pages.site import Site
from candlebre.ui.widgets import button, link
from candlebre.wording import common
from candlebre.wording import pages as words

_SHORT = 20
"""A title of more letters than this is set in smaller type."""


def menu(site: Site) -> Markup:
    update = tag(
        "button", words.UPDATE_NOW, type="button", cls="button primary", data_boot="update"
    )
    # Its room is kept from the start, so that nothing moves under a finger when Python fills it.
    news = tag(
        "div",
        _slot_link(routes.Players(), "who", "people", common.PLAYERS, cls="who"),
        tag("p", tag("span", words.MOTTO), tag("span", words.MOTTO_OF_ONE), cls="motto"),
        tag("section", id="shelf"),
        tag("p", tag("span", words.UPDATE_READY), " ", update, cls="when-update"),
        cls="news",
    )
    look = widgets.classes(repeated=site.is_named_for_its_game, long=len(site.name) > _SHORT)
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
        common.JOURNEY,
        " ",
        tag("span", words.JOURNEY_IN.format(title=box.title), cls="unseen"),
    )
    lid = tag(
        "div",
        widgets.lid(box),
        tag("h2", box.title),
        tag("p", box.blurb),
        way_in(common.PLAY, words.PLAY_GAME, routes.QuickGame(box), "play", "primary"),
        cls="top",
    )
    for_two = routes.QuickGame(box, opponent=Person.kind)
    first_lesson = routes.Lessons(box, box.lessons[0].id)
    others = widgets.row(
        _slot_link(routes.Journey(box), f"climbed-{box.id}", "mountain", journey, cls="climb"),
        way_in(common.TWO_PLAYERS, words.GAME_FOR_TWO, for_two, "people", "tool"),
        way_in(words.LEARN, words.LEARN_GAME, first_lesson, "learn", "tool"),
        way_in(words.OPTIONS, words.GAME_OPTIONS, routes.SetUp(box), "settings", "tool"),
        cls="side",
    )
    return tag("article", lid, others, cls="tin", data_game=box.id)


def _slot_link(to: routes.Route, slot: str, picture: str, label: Child, cls: str) -> Markup:
    """Python can put a face in it, and the stylesheet then hides the icon."""
    content = icon(picture), tag("span", label, " ", cls="label"), tag("span", id=slot, cls="slot")
    return tag("a", content, href=widgets.href(to), cls=cls)


def _site_moved() -> Markup:
    redirected = tag("span", words.SITE_REDIRECTED, cls="when-redirected")
    gone = tag("span", words.SITE_GONE, cls="when-gone")
    return tag(
        "p",
        tag("span", redirected, gone, " ", words.STORED_COPY),
        button(common.MOVE_MY_GAMES, AppAction.MOVE_GAMES, icon="send", cls="primary later"),
        tag("button", words.LEAVE_COPY, type="button", cls="button", data_boot="leave"),
        id="moved",
        cls="notice",
    )


def _footer(site: Site) -> Markup:
    """A button of the class `later` is not shown until Python has started."""
    move = button(common.MOVE_MY_GAMES, AppAction.MOVE_GAMES, icon="send", cls="later")
    shop = tag("span", buy_link(site), id="shop") if site.buy else None  # The result copies it.
    return tag(
        "footer",
        widgets.row(shop, home_link(site), cls="row owner") if site.buy or site.home else None,
        tag("div", id="turns"),
        tag("div", id="daily"),
        widgets.row(
            link(common.MATCHES, routes.Contests(), "cup", "quiet"),
            link(common.SAVED_GAMES, routes.SavedGames(), "open", "quiet"),
            button(common.SETTINGS, AppAction.SETTINGS, icon="settings", cls="quiet later"),
            button(
                common.OPEN_FULL_SIZE,
                AppAction.FULL_SIZE,
                icon="expand",
                cls="quiet later embedded",
            ),
        ),
        widgets.row(
            button(common.OPEN_A_RECORD, AppAction.OPEN_RECORD, cls="quiet later"),
            button(common.EMBED, AppAction.EMBED, cls="quiet later unembedded"),
            cls="row small-print",
        ),
        tag("p", icon("yes"), words.READY_OFFLINE, cls="when-offline"),
        tag("p", words.SAFARI_MAY_CLEAR, move, cls="when-safari"),
    )
