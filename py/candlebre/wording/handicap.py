"""Choosing a handicap. What depends on the game is by the `kind` of its handicap."""

from candlebre.wording.plural import plural

TITLE = "Handicap"
START = "Start"
NO_PIECE_THERE = "That square is empty. Tap a piece."
START_FIRST = "Press Start first."
GIVE_ANY = {
    "cells": "Tap any piece to give it up. Tap its square again to put it back.",
    "cards": "Tap any card to give it up. Tap it again to take it back.",
    "points": "Choose extra points for one side. Claiming one card is worth two.",
}
OWES = {
    "cells": ("{{name}} gives up {} piece.", "{{name}} gives up {} pieces."),
    "cards": ("{{name}} gives up {} card.", "{{name}} gives up {} cards."),
    "points": ("{{name}} gives away {} point.", "{{name}} gives away {} points."),
}
WINNER_GIVES = {
    "cells": "The winner gives up a piece",
    "cards": "The winner gives up a card",
    "points": "The winner gives away a point",
}
TAP_TO_CHOOSE = "Tap to choose which."
READY = "Press Start, or tap another instead."
NAME_AT_SIDE = "{name} ({side})"
THE_WINNER = "The winner"
OWES_NOTHING = "{name}: nothing to give up this time."
GIVEN_EARLIER = "That was given up before, and stays out."
GIVEN_UP = "{cell} given up."
PUT_BACK = "{cell} put back."
GIVE_UP = "Give up {card}"
EXTRA_POINTS = "Extra points for {name}"


def pieces_given_up(number: int) -> str:
    return plural(number, "{} piece given up", "{} pieces given up")


def owes(kind: str, name: str, number: int) -> str:
    one, other = OWES[kind]
    return plural(number, one, other).format(name=name)
