"""The pages that are built with the site: the menu, the set-ups and the rules."""

TITLE, SHORT_TITLE = "Candle'Bre Games", "Candle'Bre"
DESCRIPTION = "Play {titles} with a friend or against the computer. Free, and works offline."
BUY, HOME = "Buy the tin", "Back to {host}"
BUY_AT = "Buy the tin at"
MOTTO = "Board games from a small kingdom in the mountains"
MOTTO_OF_ONE = "Play a friend, or the computer"
PLAY_GAME, LEARN_GAME = "Play {title}", "Learn {title}"
GAME_FOR_TWO, GAME_OPTIONS = "Two players: {title}", "Options for {title}"
JOURNEY_IN = "in {title}"
OPTIONS, QUICK_GAME = "Options", "Quick game"
LEARN, PUZZLES, EDITOR = "Learn", "Puzzles", "Editor"

READY_OFFLINE = "Ready offline"
SAFARI_MAY_CLEAR = (
    "Safari may clear your games after a week away. An app added to the Home Screen "
    "is spared that, but it starts empty."
)
WAITING = "Getting the game ready…"
UPDATE_READY, UPDATE_NOW = "A new version is ready.", "Update now"
SITE_REDIRECTED = "These games have moved to a new address."
SITE_GONE = "These games are no longer at this address."
STORED_COPY = "This is the copy that your device stored. Take your games along before you leave it."
LEAVE_COPY = "Leave this copy"

PRINT_AND_PLAY = "Print and play"
KITS = {
    "a4": "A4",
    "letter": "Letter",
    "a4-low-ink": "A4, low ink",
    "letter-low-ink": "Letter, low ink",
}
LARGER_KITS = {"a4-larger": "A4, largest grid", "letter-larger": "Letter, largest grid"}
WORKSHOP = "Workshop"

WHO_IS_PLAYING = "Who is playing"
OPPONENTS = {
    "computer": "Computer",
    "person": "Two players",
    "match": "A match",
    "live": "Live",
    "friend": "By link",
    "watch": "Watch",
}
LEVEL = "Level"
YOU_PLAY, EITHER = "You play", "Either"
HANDICAP = "Handicap"
GIVE_FIRST = {
    "cells": "Give up some pieces first",
    "cards": "Give up some cards first",
    "points": "Give one side extra points",
}
ARMIES = "Armies"
PLACE_THEM = "Place them yourselves", "The designer’s full game"
PLACED = "Already placed", "For a quick start"
START_GAME = "Start game"

LEARN_BY_PLAYING = "Learn by playing"
