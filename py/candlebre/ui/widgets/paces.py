"""The three ways into a game: for a small child, for most people, and for a seasoned player."""

from candlebre.box import Box
from candlebre.core.journey import FULL, SHORT, USUAL
from candlebre.draw.markup import Markup
from candlebre.i18n import _
from candlebre.ui import routes, widgets
from candlebre.ui.screen import AppAction

LABELS = {SHORT: _("Short game"), USUAL: _("Usual game"), FULL: _("Full game")}
ICONS = {SHORT: "sprout", USUAL: "mountain", FULL: "crown"}
NOW_STARTS = {
    # Translators: Play is the button on the menu, here and nearby.
    SHORT: _("Play now starts short games. Settings can change that."),
    USUAL: _("Play now starts the usual games."),
    FULL: _("Play now starts full games. Settings can change that."),
}
_DOORS = {SHORT: _("For a small child"), USUAL: _("The usual game"), FULL: _("I know board games")}


def choice(chosen: str) -> Markup:
    chips = [
        widgets.chip(LABELS[each], AppAction.SET_PACE, each, each == chosen) for each in LABELS
    ]
    # Translators: A heading over the kinds of game that the Play button can start.
    return widgets.group(_("Play starts"), chips)


def door(box: Box, pace: str) -> Markup:
    """A link by which someone says who they are, which Play then remembers."""
    return widgets.link(_DOORS[pace], routes.QuickGame(box, pace=pace, always=True), ICONS[pace])
