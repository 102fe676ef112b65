"""The pages that are built with the site, so that they work before Python starts."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from candlebre.box import Box
from candlebre.core.journey import FULL, SHORT
from candlebre.core.narration import sentences
from candlebre.draw import marks, markup
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, join, tag
from candlebre.i18n import LANGUAGE, _
from candlebre.play.seats import Friend, LiveFriend, Person
from candlebre.tools.config import STANDARD_SITE, Site
from candlebre.tools.site import game_pages, pictures, waiting
from candlebre.tools.site.pictures import all_defs
from candlebre.ui import routes, widgets
from candlebre.ui.screen import AppAction
from candlebre.ui.widgets import button, link, paces
from candlebre.ui.widgets.embed import ALL_GAMES
from candlebre.ui.widgets.rulebook import Figures

_MOTTO = _("Board games from a small kingdom in the mountains")
_SHORT = 20
"""A title of more letters than this is set in smaller type."""


class Worded(NamedTuple):
    """All that a site's build writes in one language."""

    body: Markup
    """The body of index.html."""
    pages: Markup
    """The part of the body that has words in it, which js/translation.js can exchange."""
    messages: dict[str, str]
    """What the scripts say, by the names that they give it."""
    posters: dict[str, dict[str, str]]
    """The same for each poster, by its folder."""


def worded(site: Site = STANDARD_SITE) -> Worded:
    figures = Figures("ground")
    pages = _pages(site, figures)
    defs = tag("defs", all_defs(site.boxes), marks.paints(), pictures.lids(site.boxes))
    body = join(
        tag("svg", defs, id="defs", aria_hidden="true"),
        figures.grounds(),
        tag("div", id="planks"),
        pictures.landscape(),
        pages,
        tag("div", id="ruler"),
    )
    only = site.boxes[0].blurb if len(site.boxes) == 1 else _MOTTO
    blurbs = {ALL_GAMES: only} | {box.id: box.blurb for box in site.boxes}
    posters = {name: {"blurb": blurb, "play": _("Play")} for name, blurb in blurbs.items()}
    return Worded(body, pages, _messages(), posters)


def _pages(site: Site, figures: Figures) -> Markup:
    """The built pages, and the empty places that Python fills."""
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
    return join(main, [waiting.boards(box, site) for box in site.boxes], _dialog())


def boot_screen() -> Markup:
    """What js/boot.js shows of the download, and of a start that has failed."""
    no_script = _("The games need JavaScript, which is switched off in this browser.")
    return tag(
        "section",
        tag("progress", max=100, value=0),
        tag("p", id="boot-text", aria_live="polite"),
        tag("button", type="button", data_boot="retry", hidden=True),
        tag("noscript", tag("p", no_script, lang=LANGUAGE)),
        id="boot",
        data_state="loading",
    )


def _messages() -> dict[str, str]:
    """A script fills a gap with plain text, so these can ask for no case."""
    needs = _("They need Safari 16.4, Chrome or Edge 112, Firefox 121, or anything newer.")
    connect = _("Check the connection and try again.")
    missing = _("A part of the games ({name}) did not load, or was damaged.")
    damaged = _("This browser is too old for the games, or the download was damaged.")
    return {
        "starting": _("Starting the games"),
        "progress": _("Loading the games"),
        "loading": _("Loading the games…"),
        "settingUp": _("Setting up the table…"),
        "retry": _("Try again"),
        "stalled": sentences(_("Loading has stalled."), connect),
        "partMissing": sentences(missing, connect),
        "notInFrame": _(
            "The games did not load inside this page. Try again, or play them at {address}"
        ),
        "tooOld": sentences(_("This browser is too old for the games."), needs),
        "oldOrDamaged": sentences(damaged, needs),
        "error": _("The games could not start because of an error: {error}"),
        "fromFile": _(
            "The games cannot run from a file. Open them from a website, or run: candlebre serve"
        ),
        "noWebAssembly": _(
            "The games need WebAssembly, which this browser lacks or has switched off."
        ),
        "noLanguage": _("That language could not be loaded. Check the connection, and try again."),
        "kitElsewhere": _("This page cannot save files. The kit is at {address}"),
        "kitMissing": sentences(_("The kit did not load."), connect),
        "kitReady": _("The kit is ready. Press it again to print or save it."),
    }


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

    # Translators: Keep the brackets at the end. What is inside them is spoken, but not shown.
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
