"""The buttons that a live game's dock and its result card share."""

from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.ui.actions import AppAction
from candlebre.ui.screens.play.actions import PlayAction
from candlebre.ui.screens.play.live.actions import LiveAction
from candlebre.ui.screens.play.live.line import Line
from candlebre.ui.widgets import button
from candlebre.wording import live as words
from candlebre.wording import play


def invite(line: Line) -> Markup:
    return tag(
        "button",
        icon("people"),
        tag("span", words.INVITE),
        id="invite",
        type="button",
        cls="button primary",
        data_do=str(LiveAction.INVITE),
        data_invite=line.link_to_invite or None,
    )


def send_link(line: Line, cls: str = "primary") -> Markup:
    is_ready = bool(line.link_with_moves)
    return button(play.SEND_LINK, PlayAction.SEND_LINK, icon="send", cls=cls, enabled=is_ready)


def paste(cls: str = "tool") -> Markup:
    return button(play.PASTE_REPLY, AppAction.PASTE_LINK, icon="paste", cls=cls)


def say(cls: str = "tool") -> Markup:
    return button(words.SAY, LiveAction.CHOOSE_REMARK, icon="voice", cls=cls)


def take_seat(line: Line, cls: str = "primary") -> Markup:
    label = words.ASK_FOR_SEAT if line.room.state.guest else words.TAKE_SEAT
    return button(label, LiveAction.TAKE_SEAT, icon="people", cls=cls)


def see_who_asks() -> Markup:
    return button(words.SEE_WHO_ASKS, LiveAction.SHOW_SEAT, icon="people", cls="primary")


def answers(offer: str) -> Child:
    return (
        button(words.ACCEPT[offer], LiveAction.ACCEPT, offer, cls="primary answer"),
        button(words.REFUSE, LiveAction.REFUSE, offer, cls="answer"),
    )
