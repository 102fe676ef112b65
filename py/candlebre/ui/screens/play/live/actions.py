"""What the controls of a live game can ask for, besides those of any game."""

from enum import auto

from candlebre.ui.actions import Action


class LiveAction(Action):
    INVITE = auto()
    TAKE_SEAT = auto()
    CHOOSE_REMARK = auto()
    ASK_NAME = auto()
    REMARK = auto()
    """Its value is the remark's name."""
    NAME = auto()
    """Its value is what was typed."""
    # The value of these is a kind of offer.
    ACCEPT = auto()
    REFUSE = auto()
