"""The pages that are built with the site, so that they work before Python starts."""

import json
import re
from random import Random
from types import SimpleNamespace
from typing import cast
from urllib.parse import urlencode, urlsplit

from candlebre.ai.levels import LEVELS
from candlebre.box import Box, Imbalance
from candlebre.core.game import AnyGame, Option
from candlebre.core.match import Match
from candlebre.draw import marks, markup
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, join, tag
from candlebre.formats import record
from candlebre.i18n import _
from candlebre.play.perspective import seen_by
from candlebre.play.seats import KINDS, LiveFriend, Person
from candlebre.storage.profile import Profile, Settings
from candlebre.tools.config import STANDARD_SITE, Site
from candlebre.tools.site import pictures
from candlebre.tools.site.pictures import all_defs
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.pictures import badge
from candlebre.ui.host import Display, Host, Viewport
from candlebre.ui.parts import Parts
from candlebre.ui.screen import AppAction
from candlebre.ui.widgets import button, choice, fieldset, frame, link, noted, opponents
from candlebre.ui.widgets.rulebook import Figures, book

_MOTTO = _("Board games from a small kingdom in the mountains")
_SHORT = 20
"""A title of more letters than this is set in smaller type."""
_KITS = {
    "a4": "A4",
    "letter": _("Letter"),
    "a4-low-ink": _("A4, low ink"),
    "letter-low-ink": _("Letter, low ink"),
}
_LARGER_KITS = {"a4-larger": _("A4, largest grid"), "letter-larger": _("Letter, largest grid")}
_OPPONENTS = {
    "computer": ("computer", _("Computer")),
    "person": ("people", _("Two players")),
    routes.CONTEST: ("cup", _("A match")),
    "live": ("live", _("Live")),
    "friend": ("send", _("By link")),
    routes.WATCH: ("eye", _("Watch")),
}
"""The icon and label of each opponent that the form offers. The first is the default."""
_GIVE_FIRST = {
    "cells": _("Give up some pieces first"),
    "cards": _("Give up some cards first"),
    "points": _("Give one side extra points"),
}
_WIDE, _TALL = Viewport(4, 3), Viewport(1, 2)
_NOT_YET = re.compile(
    r'<form id="move-box".*?</form>|<p id="status".*?</p>|<button.*?</button>'
    r'| (?:role="button"|tabindex="[^"]*"|aria-label="[a-z]\d[^"]*")'
    r'| (?:id="cell-|data-name=")\w+"'
)
"""What would be taken as a sign that the game has begun, and what only play needs."""


def page_body(site: Site = STANDARD_SITE) -> str:
    """The body of index.html: the built pages, and the empty places that Python fills."""
    figures = Figures("ground")
    pages = [_menu(site)]
    for box in site.boxes:
        pages.append(_hidden_page("game", box.id, _set_up_page(box, site)))
        pages.append(_hidden_page("rules", box.id, rules_page(box, site, figures)))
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
        [_waiting_boards(box) for box in site.boxes],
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
        tag("div", [_tin(box) for box in site.boxes], cls="tins"),
        _footer(site),
        id="menu",
        tabindex=-1,
    )


def _tin(box: Box) -> Markup:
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
    shop = tag("span", _buy_link(site), id="shop") if site.buy else None  # The result copies it.
    return tag(
        "footer",
        widgets.row(shop, _home_link(site), cls="row owner") if site.buy or site.home else None,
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


def _buy_link(site: Site) -> Child:
    """A sandboxed frame may be unable to follow a link, so there the address is spelled out."""
    if not site.buy:
        return None
    spelled = tag(
        "span", tag("b", _("Buy the tin at")), " ", tag("span", site.buy), cls="sandboxed shop"
    )
    return link(
        _("Buy the tin"), site.buy, "crown", "unsandboxed", target="_blank", rel="noopener"
    ), spelled


def _home_link(site: Site) -> Child:
    if not site.home:
        return None
    host = (urlsplit(site.home).hostname or "").removeprefix("www.")
    return link(_("Back to {host}").format(host=host), site.home, "home", "quiet unembedded")


def _set_up_page(box: Box, site: Site) -> Markup:
    about = tag(
        "div",
        tag("p", box.rulebook().aim, cls="aim"),
        tag("p", id=f"best-{box.id}", cls="laurel"),
        link(_("Quick game"), routes.QuickGame(box), "play", "embedded"),
        link(_("Journey"), routes.Journey(box), "mountain", "embedded"),
        widgets.row(
            link(_("Learn"), routes.Lessons(box), "learn"),
            link(_("Rules"), routes.Rules(box), "rules"),
            link(_("Puzzles"), routes.Puzzles(box), "puzzle") if box.has_puzzles else None,
            link(_("Editor"), routes.Editor(box), "edit"),
            link(_("Workshop"), routes.Workshop(box), "hammer"),
            cls="tiles",
        ),
        _kits(box) if box.printing and site.kits else None,
        _buy_link(site),
        cls="about",
    )
    return widgets.page(
        box.title,
        routes.Menu(),
        (widgets.lid(box), about),
        _form(box, has_relay=bool(site.relay)),
    )


def _form(box: Box, has_relay: bool) -> Markup:
    rules = box.rules
    art = box.art(rules({}))
    kinds = [kind for kind in _OPPONENTS if has_relay or kind != LiveFriend.kind]
    opponents = [_opponent(kind, place == 0) for place, kind in enumerate(kinds)]
    sides = [
        choice("side", side, (badge(art, side), box.wording.sides[side]), side == box.usual_side)
        for side in rules.sides
    ]
    either = choice("side", routes.EITHER, _("Either"), chosen=False)
    face_to_face = choice(
        "face",
        "1",
        noted(_("Face to face"), _("For sitting opposite, with the tablet lying flat")),
        False,
        kind="checkbox",
    )
    armies = (
        choice(
            "placed",
            "0",
            noted(_("Place them yourselves"), _("The designer’s full game")),
            chosen=True,
        ),
        choice("placed", "1", noted(_("Already placed"), _("For a quick start")), chosen=False),
    )
    handicap = None
    if box.handicap:
        offer = choice("give", "any", _GIVE_FIRST[box.handicap.kind], False, kind="checkbox")
        handicap = fieldset(_("Handicap"), offer, "option")
    # js/choices.js makes these choices for a friend on another device, to spare them the set-up.
    quick = {**box.quick_start.tags, **({"placed": "1"} if box.controls.can_set_up else {})}
    start = icon("play"), tag("span", _("Start game"))
    return tag(
        "form",
        tag("input", type="hidden", name="new", value=box.id),
        tag("input", type="hidden", name="form", value="1"),
        fieldset(_("Who is playing"), opponents, "opponents"),
        widgets.row(face_to_face, cls="choices for-two"),
        fieldset(_("Level"), [_level(level.number) for level in LEVELS], "levels"),
        fieldset(_("You play"), (sides, either), "sides"),
        tag("div", id=f"rule-sets-{box.id}", cls="rule-sets"),
        _imbalance(box.imbalance) if box.imbalance else None,
        [_option(option, box.imbalance) for option in rules.options],
        fieldset(_("Armies"), armies) if box.controls.can_set_up else None,
        handicap,
        tag("button", start, type="submit", cls="button primary start"),
        cls="set-up",
        data_route=True,
        data_remote=" ".join(kind for kind in kinds if kind in KINDS and KINDS[kind].is_remote),
        data_quick=urlencode(quick),
    )


def _opponent(kind: str, chosen: bool) -> Markup:
    """The stylesheet hides the levels while an opponent that takes none is chosen."""
    has_level = kind == routes.WATCH or (kind in KINDS and KINDS[kind].has_level)
    picture, label = _OPPONENTS[kind]
    return choice(
        "opponent", kind, (icon(picture), label), chosen, cls=None if has_level else "no-level"
    )


def _level(number: int) -> Markup:
    name, blurb, habit = opponents.LEVELS[number]
    label = str(number), tag("span", f", {name}", cls="unseen")
    about = tag("span", tag("b", name), " ", blurb, " ", habit, cls="blurb", aria_hidden="true")
    return choice("level", str(number), label, number == 1, about)


def _imbalance(imbalance: Imbalance) -> Markup:
    """The offer of the even game: always shown, or else while an `uneven` choice is made."""
    offer = choice("even", "1", imbalance.offer, chosen=False, kind="checkbox")
    cls = "imbalance" if imbalance.when else "imbalance always"
    return tag("div", tag("p", imbalance.note), widgets.row(offer, cls="choices"), cls=cls)


def _option(option: Option, imbalance: Imbalance | None) -> Markup:
    """The stylesheet hides an option while the even game, which decides it, is chosen."""
    uneven = imbalance.when.get(option.tag) if imbalance else None
    is_decided = imbalance is not None and option.tag in imbalance.even
    default = None if option.many else option.choices[0]
    numeric = all(each.value.isdigit() for each in option.choices)
    choices = [
        choice(
            option.tag,
            each.value,
            noted(each.label, each.note),
            each is default,
            kind="checkbox" if option.many else "radio",
            cls="uneven" if each.value == uneven else None,
        )
        for each in (sorted(option.choices) if numeric else option.choices)
    ]
    return fieldset(option.label, choices, "option unless-even" if is_decided else "option")


def rules_page(box: Box, site: Site, figures: Figures) -> Markup:
    onward = widgets.row(
        link(_("Play"), routes.QuickGame(box), "play", "primary"),
        link(_("Learn by playing"), routes.Lessons(box, box.teaching.LESSONS[0].id), "learn"),
        _buy_link(site),
    )
    # The Rules dialog of a game shows this element's content too.
    holder = tag("div", book(box, box.rulebook(), figures), id=f"book-{box.id}")
    title = _("{title} rules").format(title=box.title)
    kits = _kits(box, is_open=True) if box.printing and site.kits else None
    return widgets.page(title, routes.SetUp(box), widgets.lid(box), holder, onward, kits)


def _kits(box: Box, is_open: bool = False) -> Markup:
    kits = _KITS | _LARGER_KITS if (printed := box.kit()) and printed.larger else _KITS
    links = [
        link(label, f"kits/{box.id}-{kit}.pdf", "print", download=True)
        for kit, label in kits.items()
    ]
    heading = tag("summary", _("Print and play"))
    note = tag("p", aria_live="polite")  # js/files.js says here why a kit has not come.
    return tag("details", heading, widgets.row(links, cls="tiles"), note, open=is_open, cls="kits")


def _waiting_boards(box: Box) -> list[Markup]:
    """What js/waiting.js shows until Python starts. A long board has one for a tall screen too."""
    wide, tall = _waiting_board(box, _WIDE), _waiting_board(box, _TALL)
    return [wide] if wide == tall else [wide, tall]


def _waiting_board(box: Box, viewport: Viewport) -> Markup:
    """The play screen's own code draws the board, so that nothing moves when the game begins."""
    quick = game_routes.quick_game(routes.QuickGame(box), level=1)
    session = game_routes.new_session(quick, Random(0))
    perspective = seen_by(session.match, None, may_move=False)
    # Armies are placed and hands dealt at random, so those cannot be shown yet.
    pieces = {} if session.set_up_moves else perspective.view.board
    perspective = perspective._replace(view=perspective.view._replace(board=pieces, hands={}))
    board = Board(
        _display(viewport), box, session.match.game, perspective._replace(last=None), obstacle=str
    )
    board.arrangement.players = session.people
    parts = Parts()
    content = frame.Frame(
        "game waiting", box.title, routes.Menu(), "", None, message=_("Getting the game ready…")
    )
    frame.draw(parts, board, content)
    screen = Markup(_NOT_YET.sub("", parts.expand(parts.slots["app"])))
    return tag(
        "template",
        screen,
        data_waiting=box.id,
        data_in_record=_line_with(box.id, session.match.game),
        data_other_boards=json.dumps(_other_boards(box, session.match.game)),
        data_styles=json.dumps(parts.styles),
    )


def _other_boards(box: Box, shown: AnyGame) -> list[str]:
    """The pieces of an address or a record that may ask for other cells than those of `shown`."""
    signs = []
    for option in box.rules.options:
        for each in option.choices:
            game = box.sample_game({option.tag: each.value})
            if game.cells != shown.cells:
                signs += [urlencode({option.tag: each.value}), _line_with(option.tag, game)]
    # The even game, which two players get, and a stage of the journey choose their own options.
    for_two = routes.write(routes.QuickGame(box, opponent=Person.kind))
    return [*signs, "even=1", for_two, "stage="] if signs else []


def _line_with(word: str, game: AnyGame) -> str:
    """The first line of the game's record that holds the word."""
    return next(line for line in record.write(Match(game)).splitlines() if word in line)


def _display(viewport: Viewport) -> Display:
    """A display with no browser behind it."""
    calls = dict.fromkeys(("animate", "announce", "focus", "clear_typed"), lambda *__: None)
    host = SimpleNamespace(embedded=False, can_speak=False, **calls)
    return Display(cast(Host, host), cast(Profile, SimpleNamespace(settings=Settings())), viewport)
