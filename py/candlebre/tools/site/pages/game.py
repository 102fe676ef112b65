"""What is built for each game: its set-up form, its rules, and its board before Python starts."""

import re
from random import Random
from types import SimpleNamespace
from typing import cast
from urllib.parse import urlencode

from candlebre.ai.levels import LEVELS
from candlebre.box import Box, Imbalance
from candlebre.core.game import Option
from candlebre.draw.icons import icon
from candlebre.draw.markup import Markup, tag
from candlebre.i18n import _
from candlebre.play.perspective import seen_by
from candlebre.play.seats import KINDS, LiveFriend
from candlebre.storage.profile import Profile, Settings
from candlebre.tools.site.pages.menu import buy_link
from candlebre.tools.site_choices import Site
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.pictures import badge
from candlebre.ui.host import Display, Host, Viewport
from candlebre.ui.parts import Parts
from candlebre.ui.widgets import choice, fieldset, frame, link, noted, opponents
from candlebre.ui.widgets.rulebook import Figures, book

KITS = {
    "a4": "A4",
    "letter": _("Letter"),
    "a4-low-ink": _("A4, low ink"),
    "letter-low-ink": _("Letter, low ink"),
}
LARGER_KITS = {"a4-larger": _("A4, largest grid"), "letter-larger": _("Letter, largest grid")}

OPPONENTS = {
    "computer": _("Computer"),
    "person": _("Two players"),
    "match": "A match",
    "live": _("Live"),
    "friend": _("By link"),
    "watch": _("Watch"),
}
GIVE_FIRST = {
    "cells": _("Give up some pieces first"),
    "cards": _("Give up some cards first"),
    "points": _("Give one side extra points"),
}


_OPPONENT_ICONS = {
    "computer": "computer",
    "person": "people",
    routes.CONTEST: "cup",
    "live": "live",
    "friend": "send",
    routes.WATCH: "eye",
}
"""The opponents that the form offers, in order. The first is the default."""


def form(box: Box, has_relay: bool) -> Markup:
    rules = box.rules
    art = box.art(rules({}))
    kinds = [kind for kind in _OPPONENT_ICONS if has_relay or kind != LiveFriend.kind]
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
        _handicap(box.handicap.kind) if box.handicap else None,
        tag("button", start, type="submit", cls="button primary start"),
        cls="set-up",
        data_route=True,
        data_remote=" ".join(kind for kind in kinds if kind in KINDS and KINDS[kind].is_remote),
        data_quick=urlencode(_quick_choices(box)),
    )


def _quick_choices(box: Box) -> dict[str, str]:
    """What spares a friend on another device the picking and the placing. See js/choices.js."""
    return {**box.quick_start.tags, **({"placed": "1"} if box.controls.can_set_up else {})}


def _opponent(kind: str, chosen: bool) -> Markup:
    """The stylesheet hides the levels while an opponent that takes none is chosen."""
    has_level = kind == routes.WATCH or (kind in KINDS and KINDS[kind].has_level)
    label = icon(_OPPONENT_ICONS[kind]), OPPONENTS[kind]
    return choice("opponent", kind, label, chosen, cls=None if has_level else "no-level")


def _handicap(kind: str) -> Markup:
    offer = choice("give", "any", GIVE_FIRST[kind], chosen=False, kind="checkbox")
    return fieldset(_("Handicap"), offer, "option")


def _level(number: int) -> Markup:
    name, blurb, habit = opponents.LEVELS[number]
    label = str(number), tag("span", f", {name}", cls="unseen")
    about = tag("span", tag("b", name), " ", blurb, " ", habit, cls="blurb", aria_hidden="true")
    return choice("level", str(number), label, number == 1, about)


def _imbalance(imbalance: Imbalance) -> Markup:
    """The stylesheet shows it always, or else while a choice of the class `uneven` is made."""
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


def set_up_page(box: Box, site: Site) -> Markup:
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
        buy_link(site),
        cls="about",
    )
    return widgets.page(
        box.title,
        routes.Menu(),
        (widgets.lid(box), about),
        form(box, has_relay=bool(site.relay)),
    )


def rules_page(box: Box, site: Site, figures: Figures) -> Markup:
    onward = widgets.row(
        link(_("Play"), routes.QuickGame(box), "play", "primary"),
        link(_("Learn by playing"), routes.Lessons(box, box.teaching.LESSONS[0].id), "learn"),
        buy_link(site),
    )
    # The Rules dialog of a game shows this element's content too.
    holder = tag("div", book(box, box.rulebook(), figures), id=f"book-{box.id}")
    title = _("{title} rules").format(title=box.title)
    kits = _kits(box, is_open=True) if box.printing and site.kits else None
    return widgets.page(title, routes.SetUp(box), widgets.lid(box), holder, onward, kits)


def _kits(box: Box, is_open: bool = False) -> Markup:
    kits = KITS | LARGER_KITS if (printed := box.kit()) and printed.larger else KITS
    links = [
        link(label, f"kits/{box.id}-{kit}.pdf", "print", download=True)
        for kit, label in kits.items()
    ]
    heading = tag("summary", _("Print and play"))
    note = tag("p", aria_live="polite")  # js/files.js says here why a kit has not come.
    return tag("details", heading, widgets.row(links, cls="tiles"), note, open=is_open, cls="kits")


_WIDE, _TALL = Viewport(4, 3), Viewport(1, 2)
_NOT_YET = re.compile(
    r'<form id="move-box".*?</form>|<p id="status".*?</p>|<button.*?</button>'
    r'| (?:role="button"|tabindex="[^"]*"|aria-label="[a-z]\d[^"]*")'
    r'|<circle class="dot".*?</circle>| (?:id="cell-|data-name=")\w+"'
)
"""What would be taken as a sign that the game has begun, and what only play needs."""


def templates(box: Box) -> list[Markup]:
    """A long board has a second one, for a tall screen."""
    wide, tall = _template(box, _WIDE), _template(box, _TALL)
    return [wide] if wide == tall else [wide, tall]


def _template(box: Box, viewport: Viewport) -> Markup:
    """It is drawn by the play screen's own code, so that nothing moves when the game begins."""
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
    has_sizes = any(option.tag == "Size" for option in box.rules.options)
    return tag(
        "template",
        screen,
        data_waiting=box.id,
        data_has_sizes=has_sizes,
        data_style=parts.styles["app"],
    )


def _display(viewport: Viewport) -> Display:
    """One with no browser behind it."""
    calls = dict.fromkeys(("animate", "announce", "focus", "clear_typed"), lambda *_: None)
    host = SimpleNamespace(embedded=False, can_speak=False, **calls)
    return Display(cast(Host, host), cast(Profile, SimpleNamespace(settings=Settings())), viewport)
