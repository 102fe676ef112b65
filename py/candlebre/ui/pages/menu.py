"""The menu. The stylesheet shows each `when-` part only while it is true."""

from candlebre import catalog
from candlebre.box import Box
from candlebre.draw import diagram, scenery
from candlebre.draw.icons import icon
from candlebre.draw.markup import Markup, tag
from candlebre.ui import routes, widgets
from candlebre.ui.actions import AppAction
from candlebre.ui.pages.pictures import Pictures
from candlebre.ui.widgets import button, link
from candlebre.wording import common
from candlebre.wording import pages as words


def menu(pictures: Pictures) -> Markup:
    landscape = diagram.picture(
        (-700, -135, 1400, 135),
        scenery.mountains(),
        scenery.candle(),
        preserveAspectRatio="xMidYMax slice",
    )
    return tag(
        "div",
        tag("header", tag("h1", words.TITLE), tag("p", words.MOTTO), landscape, cls="hero"),
        _site_moved(),
        tag("p", id="fetch-games", cls="notice"),
        tag("div", [_tin(box, pictures) for box in catalog.BOXES], cls="tins"),
        tag("section", id="shelf"),
        _footer(),
        id="menu",
        tabindex=-1,
    )


def _tin(box: Box, pictures: Pictures) -> Markup:
    set_up, first_lesson = routes.SetUp(box), routes.Lessons(box, box.lessons[0].id)
    play, learn = (label.format(title=box.title) for label in (words.PLAY_GAME, words.LEARN_GAME))
    return tag(
        "article",
        tag("a", pictures.cover(box), tag("h2", box.title), href=widgets.href(set_up)),
        tag("p", box.blurb),
        widgets.row(
            link(common.PLAY, set_up, "play", "primary", aria_label=play),
            link(words.LEARN, first_lesson, "learn", aria_label=learn),
        ),
        cls="tin",
    )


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


def _footer() -> Markup:
    """A button of the class `later` is dimmed until Python has started."""
    move = button(common.MOVE_MY_GAMES, AppAction.MOVE_GAMES, icon="send", cls="later")
    update = tag(
        "button", words.UPDATE_NOW, type="button", cls="button primary", data_boot="update"
    )
    return tag(
        "footer",
        widgets.row(
            link(common.SAVED_GAMES, routes.SavedGames(), "open", "quiet"),
            button(common.OPEN_A_RECORD, AppAction.OPEN_RECORD, icon="edit", cls="quiet later"),
            button(common.SETTINGS, AppAction.SETTINGS, icon="settings", cls="quiet later"),
            button(common.EMBED, AppAction.EMBED, icon="embed", cls="quiet later unembedded"),
            button(
                common.OPEN_FULL_SIZE,
                AppAction.FULL_SIZE,
                icon="expand",
                cls="quiet later embedded",
            ),
        ),
        tag("p", icon("yes"), words.READY_OFFLINE, cls="when-offline"),
        tag("p", words.SAFARI_MAY_CLEAR, move, cls="when-safari"),
        tag("p", words.UPDATE_READY, " ", update, cls="when-update"),
    )
