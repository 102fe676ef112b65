"""What the eight opponents say. Each line must fit beside the status on a phone."""

from typing import NamedTuple


class Lines(NamedTuple):
    hello: str
    takes: str
    """When it first takes something."""
    loses: str
    """When it first loses something."""
    won: str
    lost: str
    drew: str


LINES = {
    1: Lines(
        "Baa! I’m new to this too.",
        "Oh! Did I do that?",
        "Baa! Well spotted!",
        "Baa! Shall we play again?",
        "You’re so good at this!",
        "Baa! We both did well.",
    ),
    2: Lines(
        "The goats can wait. Let’s play!",
        "That one wandered off!",
        "Hey, there goes one of mine!",
        "Good game! Have another go.",
        "Well played! On you climb.",
        "Neck and neck, like my goats.",
    ),
    3: Lines(
        "Come and sit in the light, dear.",
        "Mind the little ones, dear.",
        "What a bright idea!",
        "You’re getting brighter, dear.",
        "You shone today, dear!",
        "Two candles, the same height.",
    ),
    4: Lines(
        "Welcome! Pull up a chair.",
        "I’ll just clear that away.",
        "Ho ho! Help yourself!",
        "A fine game. Stay for another?",
        "Ho ho! Cocoa for the winner!",
        "Fair shares. I like that.",
    ),
    5: Lines(
        "Ready? One step at a time.",
        "Watch your footing there.",
        "A sure step. Well done.",
        "Rest a moment, then climb on.",
        "You found the path. Well done!",
        "We reached the ledge together.",
    ),
    6: Lines(
        "Well met! May we play fairly.",
        "Aha! Guard yourself, friend.",
        "A fine blow!",
        "Bravely fought, my friend.",
        "I bow to you. Bravely won!",
        "Honours are even.",
    ),
    7: Lines(
        "I foresaw that you would come.",
        "Now you see it…",
        "Stars! I did not foresee that.",
        "I see a win in your future.",
        "Marvellous! That was magic.",
        "The stars are in balance.",
    ),
    8: Lines(
        "You have climbed far. Welcome.",
        "The mountain takes its toll.",
        "Beautifully played.",
        "Few get this far. Come again.",
        "The summit is yours. Well done!",
        "A draw, up here, is an honour.",
    ),
}
