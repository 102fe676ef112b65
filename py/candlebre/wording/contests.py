"""Matches and tournaments, and the rematch that starts one."""

from candlebre.core.setup import listed
from candlebre.wording.plural import plural

TITLE = "Matches and tournaments"
START_ONE = "Start one"
START_NOTE = "For two to eight people"
DELETE_TITLE = "Delete this score?"
DELETE_TEXT = "It cannot be brought back. Its games stay in Saved games."

NEW_TITLE = "{title} match"
WHO_PLAYS = "Who plays? Tap two faces for a match, or up to eight for a tournament."
GUEST = "Player {number}"
ADD_GUEST = "Add a guest"
TOO_FEW, TOO_MANY = "Choose at least two people.", "A tournament holds {most} people."
SOMEONE_LEFT = "A player has been removed in another tab. Check who plays, and start again."
LENGTH = "How long"
LENGTHS = {0: "Running score", 3: "Best of 3", 5: "Best of 5", 7: "Best of 7"}
SWAP_SWITCH = "Swap sides", "After every game, which is fair to both"
BOTH_WAYS_SWITCH = "Play everyone twice", "Once on each side"
WINNER_GIVES_NOTE = "After each win, whichever side they play next"
HANDICAP_SWITCH = "Handicap", "For a grown-up against a child"
GIVES = {
    "cells": "Pieces that {name} gives up",
    "cards": "Cards that {name} gives up",
    "points": "Points that {name} gives away",
}
STANDARD_GAME = "The standard game"
EVEN_GAME = "The even game"
CHANGE_SET_UP = "Change the game"
START_MATCH, START_TOURNAMENT = "Start the match", "Start the tournament"

TOURNAMENT = "Tournament"
SCOREBOARD = "Scoreboard"
GAME = "Game {number}"
NEXT_GAME, CARRY_ON = "Next game", "Carry on"
FIRST_GAME = "First game"
AGAINST = "{first} against {second}"
BEAT, DREW = "{winner} beat {loser}", "{first} and {second} drew"
UNDER_WAY = "Game {number}, under way"
DECIDER = "Level! The next win takes the match."
WINS_MATCH, IS_CHAMPION = "{name} wins the match!", "{name} is the champion!"
SHARE_TITLE = "{names} share the title!"
PLAY_AGAIN = "Play again"
TO_PLAY, PLAYED = "Still to play", "Played"
COLUMNS = "Player", "Won", "Drawn", "Lost", "Points"
TABLE_RULE = (
    "A win is one point and a draw a half. "
    "Players with equal points are ranked by their games against each other."
)
SCORE = "{first}: {first_points}, {second}: {second_points}"

SWAP_SIDES, SAME_SIDES = "Swap sides", "Same sides"
SCORE_IS_KEPT = "The score is kept from game to game."


def points(number: float) -> str:
    whole = int(number)
    return str(whole) if whole == number else f"{whole or ''}½"


def games_left(number: int) -> str:
    return plural(
        number, "{} game of the tournament is left.", "{} games of the tournament are left."
    )


def champions(names: list[str], is_match: bool) -> str:
    if len(names) > 1:
        return SHARE_TITLE.format(names=listed(names, "and"))
    return (WINS_MATCH if is_match else IS_CHAMPION).format(name=names[0])
