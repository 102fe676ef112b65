"""The eight opponents' names and talk, and what is said of each kind of seat."""

from typing import NamedTuple

from candlebre.i18n import _, pgettext


class LevelWords(NamedTuple):
    name: str
    blurb: str
    habit: str
    """The opponent's habit in every game, as `ai/personality.py` plays it."""


LEVELS = {
    1: LevelWords(
        # Translators: Each opponent's name stands alone, and also fills {name} in sentences such
        # as "You beat the {name}!", so give it the forms that those need.
        pgettext("opponent", "Lamb"),
        _("Just learning, and often looks the other way."),
        _("Follows you: plays near your last move."),
    ),
    2: LevelWords(
        pgettext("opponent", "Goatherd"),
        _("Knows the rules, but misses things."),
        _("Keeps the pieces close, like a herd."),
    ),
    3: LevelWords(
        pgettext("opponent", "Candlemaker"),
        _("Often spots what you leave lying about."),
        _("Keeps working at the same spot."),
    ),
    4: LevelWords(
        pgettext("opponent", "Innkeeper"),
        _("Thinks about your reply, but is sometimes hasty."),
        _("Careful: keeps clear of your pieces."),
    ),
    5: LevelWords(
        pgettext("opponent", "Mountain Guide"),
        _("Never hasty: looks down the path before each step."),
        _("Likes the edge of the board."),
    ),
    6: LevelWords(
        pgettext("opponent", "Knight"),
        _("Knows a good position, but can miss a trap."),
        _("Bold: charges straight at you."),
    ),
    7: LevelWords(
        pgettext("opponent", "Wizard"),
        _("Plans a few moves ahead, and rarely slips."),
        _("Pops up far from your last move."),
    ),
    8: LevelWords(
        pgettext("opponent", "Mountain Queen"),
        _("The best player in the kingdom."),
        _("Likes to rule the middle of the board."),
    ),
}


IN_RECORDS = (
    "Lamb",
    "Goatherd",
    "Candlemaker",
    "Innkeeper",
    "Mountain Guide",
    "Knight",
    "Wizard",
    "Mountain Queen",
)
"""The names by level, as a record has them in every language."""


class SeatWords(NamedTuple):
    """What is said of a kind of seat. The defaults suit a seat that moves itself.

    Each phrase may use {level}, the level's {name}, and the {side} that is played at this screen.
    """

    label: str = _("The computer")
    """On its plate."""
    waiting: str = _("The computer is thinking…")
    """Under the status, while it is this seat's turn."""
    refusal: str = _("Wait a moment: the computer is moving.")
    """For a tap on the board during its turn."""
    against: str = _("Against the computer")
    """In the list of saved games."""
    watching: str = _("Watching the computer")
    """In the list of saved games, when nobody at the screen plays."""


_BY_KIND = {
    "person": SeatWords(
        # Translators: After a player has pressed "Pick for me" or "Place for me".
        waiting=_("Choosing for you…"),
        refusal=_("Wait a moment: your cards are being chosen for you."),
    ),
    "computer": SeatWords(
        label="{name}",
        waiting=_("Thinking…"),
        against=_("Against the {name}"),
        watching=_("Watching the {name}"),
    ),
    "friend": SeatWords(
        label=_("Your friend"),
        waiting=_("Send the link to your friend, then open the one that comes back."),
        refusal=_("It is your friend's turn. Send them the link, and open the one they send back."),
        against=_("By link, as {side}"),
    ),
    "live": SeatWords(
        label=_("Your friend"),
        waiting=_("Your friend is to move."),
        refusal=_("It is your friend's turn."),
        against=_("Live, as {side}"),
    ),
}


def of_seat(kind: str, level: int, side: str = "") -> SeatWords:
    name = LEVELS[level].name if level else ""
    phrases = _BY_KIND.get(kind, SeatWords())
    return SeatWords(*(phrase.format(level=level, name=name, side=side) for phrase in phrases))


def next_up(level: int) -> str:
    # Translators: A small button. {name} is the next opponent.
    return _("Next: {name}").format(name=LEVELS[level].name)


def beaten(level: int) -> str:
    return _("You beat the {name}!").format(name=LEVELS[level].name)


def subject(level: int) -> str:
    # Translators: An opponent at the start of a sentence, as in "The Lamb gives up 2 pieces."
    return _("The {name}").format(name=LEVELS[level].name)


def wins(level: int) -> str:
    return _("The {name} wins!").format(name=LEVELS[level].name)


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
        # Translators: The opponents' lines fit a small bubble: about 35 letters at most.
        _("Baa! I’m new to this too."),
        _("Oh! Did I do that?"),
        _("Baa! Well spotted!"),
        _("Baa! Shall we play again?"),
        _("You’re so good at this!"),
        _("Baa! We both did well."),
    ),
    2: Lines(
        _("The goats can wait. Let’s play!"),
        _("That one wandered off!"),
        _("Hey, there goes one of mine!"),
        _("Good game! Have another go."),
        _("Well played! On you climb."),
        _("Neck and neck, like my goats."),
    ),
    3: Lines(
        _("Come and sit in the light, dear."),
        _("Mind the little ones, dear."),
        _("What a bright idea!"),
        _("You’re getting brighter, dear."),
        _("You shone today, dear!"),
        _("Two candles, the same height."),
    ),
    4: Lines(
        _("Welcome! Pull up a chair."),
        _("I’ll just clear that away."),
        _("Ho ho! Help yourself!"),
        _("A fine game. Stay for another?"),
        _("Ho ho! Cocoa for the winner!"),
        _("Fair shares. I like that."),
    ),
    5: Lines(
        _("Ready? One step at a time."),
        _("Watch your footing there."),
        _("A sure step. Well done."),
        _("Rest a moment, then climb on."),
        _("You found the path. Well done!"),
        _("We reached the ledge together."),
    ),
    6: Lines(
        _("Well met! May we play fairly."),
        _("Aha! Guard yourself, friend."),
        _("A fine blow!"),
        _("Bravely fought, my friend."),
        _("I bow to you. Bravely won!"),
        _("Honours are even."),
    ),
    7: Lines(
        _("I foresaw that you would come."),
        _("Now you see it…"),
        _("Stars! I did not foresee that."),
        _("I see a win in your future."),
        _("Marvellous! That was magic."),
        _("The stars are in balance."),
    ),
    8: Lines(
        _("You have climbed far. Welcome."),
        _("The mountain takes its toll."),
        _("Beautifully played."),
        _("Few get this far. Come again."),
        _("The summit is yours. Well done!"),
        _("A draw, up here, is an honour."),
    ),
}
