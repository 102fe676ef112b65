"""People's names and faces as parts of a page."""

from candlebre.draw import faces
from candlebre.draw.markup import Markup, flag, tag
from candlebre.play import names
from candlebre.ui.actions import Action


def name(text: str) -> Markup:
    """The stylesheet cuts it to fit."""
    return tag("bdi", names.shortened(text), cls="person")


def face_button(label: str, picture: str, action: Action, value: str, chosen: bool) -> Markup:
    return tag(
        "button",
        faces.picture(picture),
        name(label),
        type="button",
        cls="face-button",
        data_do=str(action),
        data_value=value,
        aria_pressed=flag(chosen),
    )
