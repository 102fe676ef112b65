"""The built pages of one game: its open box, with the set-up form, and its rules."""

from urllib.parse import urlencode

from candlebre.ai.levels import LEVELS
from candlebre.box import Box, Imbalance
from candlebre.core.game import Option
from candlebre.core.journey import FULL, SHORT
from candlebre.core.match import Match
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats import record
from candlebre.i18n import _, pgettext
from candlebre.play.seats import KINDS, Friend, LiveFriend, Person
from candlebre.tools.config import Site
from candlebre.tools.print.home import KIT_FOLDER
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.board.pictures import badge
from candlebre.ui.screen import AppAction
from candlebre.ui.widgets import button, choice, clocks, fieldset, link, noted, opponents, paces
from candlebre.ui.widgets.rulebook import Figures, book

_KITS = {
    "a4": "A4",
    "letter": pgettext("paper size", "Letter"),
    "a4-low-ink": _("A4, low ink"),
    "letter-low-ink": _("Letter, low ink"),
}
_LARGER_KITS = {"a4-larger": _("A4, big grid"), "letter-larger": _("Letter, big grid")}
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


def box_page(box: Box, site: Site) -> Markup:
    """Every way to play, learn and make, each one tap away."""
    ways = tag(
        "div",
        tag("p", box.rulebook().aim, cls="aim"),
        _ways(pgettext("heading", "Play"), _to_play(box, site)),
        _ways(pgettext("heading", "Learn"), _to_learn(box)),
        _ways(_("Make and more"), _to_make(box, site)),
        _kits(box) if box.printing and site.kits else None,
        buy_link(site),
        cls="about",
    )
    form = tag("h2", _("Set up a game")), _form(box, has_relay=bool(site.relay))
    return widgets.page(box.title, routes.Menu(), (widgets.scene(box), ways), form)


def _ways(heading: str, ways: Child) -> Markup:
    return tag("section", tag("h2", heading), widgets.row(ways, cls="ways"))


def _to_play(box: Box, site: Site) -> Child:
    for_two = routes.QuickGame(box, Person.kind)
    even = game_routes.quick_game(for_two, routes.DEFAULT_LEVEL)
    others = [
        link(label, even._replace(opponent=kind), picture)
        for kind, (picture, label) in _OPPONENTS.items()
        if kind in (routes.CONTEST, Friend.kind, routes.WATCH)
        or (kind == LiveFriend.kind and site.relay)
    ]
    return (
        link(_("Play"), routes.QuickGame(box), "play", "primary"),
        link(_("Journey"), routes.Journey(box), "mountain"),
        [
            link(paces.LABELS[pace], routes.QuickGame(box, pace=pace), paces.ICONS[pace])
            for pace in (SHORT, FULL)
        ],
        link(_("Two players"), for_two, "people"),
        link(_("Short game for two"), for_two._replace(pace=SHORT), paces.ICONS[SHORT]),
        others,
        link(_("Prizes"), routes.Prizes(box.id), "gift") if box.prizes else None,
    )


def _to_learn(box: Box) -> Child:
    start = record.write(Match(box.sample_game(box.journey.stages[0].tags)))
    return (
        link(_("Lessons"), routes.Lessons(box), "learn"),
        link(_("Rules"), routes.Rules(box), "rules"),
        link(_("Puzzles"), routes.Puzzles(box), "puzzle") if box.has_puzzles else None,
        link(_("Analysis"), routes.analysis(start, routes.SetUp(box)), "hint"),
        link(_("Statistics"), routes.Stats(), "graph"),
    )


def _to_make(box: Box, site: Site) -> Child:
    return (
        link(_("Workshop"), routes.Workshop(box), "hammer") if site.workshop else None,
        link(_("Editor"), routes.Editor(box), "edit") if site.editor else None,
        button(_("Open a record"), AppAction.OPEN_RECORD, icon="open", cls="later"),
        button(_("Embed"), AppAction.EMBED, box.id, icon="embed", cls="later unembedded"),
        link(_("About"), routes.About(), "about"),
    )


def buy_link(site: Site) -> Child:
    """A sandboxed frame may be unable to follow a link, so there the address is spelled out."""
    if not site.buy:
        return None
    spelled = tag(
        "span", tag("b", _("Buy the tin at")), " ", tag("span", site.buy), cls="sandboxed shop"
    )
    return link(
        _("Buy the tin"), site.buy, "crown", "unsandboxed", target="_blank", rel="noopener"
    ), spelled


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
    quick = {**box.journey.stages[0].tags, **({"placed": "1"} if box.controls.can_set_up else {})}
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
        clocks.form(box),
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
        buy_link(site),
    )
    # The Rules dialog of a game shows this element's content too.
    holder = tag("div", book(box, box.rulebook(), figures), id=f"book-{box.id}")
    title = _("{title} rules").format(title=box.title)
    kits = _kits(box) if box.printing and site.kits else None
    return widgets.page(title, routes.SetUp(box), widgets.scene(box), holder, onward, kits)


def _kits(box: Box) -> Markup:
    kits = _KITS | _LARGER_KITS if (printed := box.kit()) and printed.larger else _KITS
    links = [
        link(label, f"{KIT_FOLDER}{box.id}-{kit}.pdf", "print", download=True)
        for kit, label in kits.items()
    ]
    heading = tag("h2", _("Print and play"))
    note = tag("p", aria_live="polite")  # js/files.js says here why a kit has not come.
    return tag("section", heading, widgets.row(links, cls="ways"), note, cls="kits")
