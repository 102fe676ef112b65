"""The buttons that a live game's dock and its result card share."""

from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _
from candlebre.ui.screen import AppAction
from candlebre.ui.screens.play.live import status
from candlebre.ui.screens.play.live.actions import LiveAction
from candlebre.ui.screens.play.live.line import Line
from candlebre.ui.screens.play.table import PlayAction
from candlebre.ui.widgets import button


def invite(line: Line) -> Markup:
    return tag(
        "button",
        icon("people"),
        tag("span", _("Invite")),
        id="invite",
        type="button",
        cls="button primary",
        data_do=str(LiveAction.INVITE),
        data_invite=line.link_to_invite or None,
    )


def send_link(line: Line, cls: str = "primary") -> Markup:
    is_ready = bool(line.link_with_moves)
    return button(_("Send link"), PlayAction.SEND_LINK, icon="send", cls=cls, enabled=is_ready)


def paste(cls: str = "tool") -> Markup:
    return button(_("Paste"), AppAction.PASTE_LINK, icon="paste", cls=cls)


def say(cls: str = "tool") -> Markup:
    return button(_("Say"), LiveAction.CHOOSE_REMARK, icon="voice", cls=cls)


def take_seat(line: Line, cls: str = "primary") -> Markup:
    label = _("Ask for the seat") if line.room.state.guest else _("Take the seat")
    return button(label, LiveAction.TAKE_SEAT, icon="people", cls=cls)


def see_who_asks() -> Markup:
    return button(_("See who asks"), LiveAction.SHOW_SEAT, icon="people", cls="primary")


def answers(offer: str) -> Child:
    return (
        button(status.ACCEPT[offer], LiveAction.ACCEPT, offer, cls="primary answer"),
        button(_("No thanks"), LiveAction.REFUSE, offer, cls="answer"),
    )
