"""What the controls of a live game can ask for, besides those of any game."""

from enum import auto

from candlebre.ui.screen import Action


class LiveAction(Action):
    INVITE = auto()
    TAKE_SEAT = auto()
    SHOW_SEAT = auto()
    GIVE_SEAT = auto()
    """Its value is a device's id, or nothing to free the seat."""
    TURN_AWAY = auto()
    """Its value is a device's id."""
    SHOW_OWN_ADDRESS = auto()
    CLAIM_ADDRESS = auto()
    CHOOSE_REMARK = auto()
    ASK_NAME = auto()
    REMARK = auto()
    """Its value is the remark's name."""
    NAME = auto()
    """Its value is what was typed."""
    # The value of these is a kind of offer.
    ACCEPT = auto()
    REFUSE = auto()
