"""Hints and puzzle goals in sentences."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from candlebre.ai.coach.goals import Goal
from candlebre.ai.reasons import Reason
from candlebre.core.game import AnyGame
from candlebre.core.setup import listed

GRADES = ("First steps", "Easy", "Tricky", "Hard")
"""The name of each grade of puzzle."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Forms(NamedTuple):
    """A phrase for one of something, and the same phrase for any other number."""

    one: str
    other: str

    def choose(self, count: int) -> str:
        return self.one if count == 1 else self.other

    def counted(self, count: int) -> str:
        """`Forms("{} card", "{} cards").counted(2)` is "two cards"."""
        return self.choose(count).format(spelled(count))


def spelled(number: int) -> str:
    """A number in a word if it is below ten, or else in digits."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


class SideWords(NamedTuple):
    """How the coach speaks of one side and its pieces."""

    name: str = "the other side"
    """As the other player hears of it, in the middle of a sentence."""
    pieces: Forms = Forms("{} piece", "{} pieces")
    defended: Forms = Forms(
        "This meets the threat to your piece on {cells}.",
        "This meets the threat to your pieces on {cells}.",
    )
    threatened: Forms = Forms(
        "This threatens to take the piece on {cells}.",
        "This threatens to take the pieces on {cells}.",
    )


class CoachWording:
    """What the coach says about one game. These sentences speak of pieces.

    A game names its sides, and adds a hint for each kind of reason that its strategy gives.
    """

    sides: ClassVar[Mapping[str, SideWords]] = {}
    """The words for each side, by its id."""
    hints: ClassVar[Mapping[str, str]] = {
        "wins": "This wins the game.",
        "draws": "This draws the game.",
        "ends": "The game ends with this move, and the computer finds none better.",
        "forces-win": "This forces a win within {moves} moves, counting this one.",
        "wins-ending": "With best play from here, this wins whatever the reply.",
        "stops-win": "This stops {rival} from winning on the next move.",
        "takes": "This takes {taken}.",
        "takes-safely": "This takes {taken}, and {rival} can gain nothing with the next move.",
        "trades": "This takes {taken}, and gives up {lost}.",
        "threatens-win": "This threatens to win on your next move.",
        "best": "This leaves the best position that the computer can find.",
    }
    """A sentence for each kind of reason. It may use {rival} and the fields of `Reason`."""
    goals: ClassVar[Mapping[str, Forms]] = {
        "win": Forms("Win the game with this move.", "Win the game within {moves} moves."),
        "gain": Forms(
            "Gain {pieces} in one move, and keep that gain after the reply.",
            "Gain {pieces} in {moves} moves, and keep that gain after the reply.",
        ),
        "defend": Forms(
            "Defend for one move, without losing more pieces than you take.",
            "Defend for {moves} moves, without losing more pieces than you take.",
        ),
        "draw": Forms(
            "Hold the draw with your last move.", "Hold the draw with your last {moves} moves."
        ),
        "margin": Forms(
            "Win by {points} with your last move.", "Win by {points} with your last {moves} moves."
        ),
    }
    """For each kind of goal, the sentences for one move and for more."""
    pieces: ClassVar[Forms] = Forms("{} piece", "{} pieces")
    """A number of pieces, whichever side they belong to."""
    points: ClassVar[Forms] = Forms("{} point", "{} points")

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def hint(self, reason: Reason, side: str) -> str:
        """Why a move is good, said to `side`, which is to move."""
        rival = self.game.sides[1 - self.game.sides.index(side)]
        ours, theirs = self.sides.get(side, SideWords()), self.sides.get(rival, SideWords())
        if reason.kind == "defends":
            sentence = ours.defended.choose(len(reason.cells))
        elif reason.kind == "threatens":
            sentence = theirs.threatened.choose(len(reason.cells))
        else:
            sentence = self.hints[reason.kind]
        return sentence.format(
            rival=theirs.name,
            taken=theirs.pieces.counted(reason.taken),
            lost=ours.pieces.counted(reason.lost),
            moves=reason.moves,
            cells=self.listed(reason.cells),
            card=reason.card,
            numbers=self.listed(reason.numbers),
        )

    def goal(self, goal: Goal, side: str) -> str:
        """What a puzzle asks of `side`, which is to move."""
        sentence = self.goal_forms(goal, side).choose(goal.moves)
        return sentence.format(
            moves=spelled(goal.moves),
            pieces=self.pieces.counted(goal.amount),
            points=self.points.counted(goal.amount),
        )

    def goal_forms(self, goal: Goal, side: str) -> Forms:
        """The sentences for a goal. Replace this in a game whose sides have different aims."""
        return self.goals[goal.kind]

    def listed(self, items: tuple[object, ...]) -> str:
        """Cells or numbers in a sentence: "a1, b2 and c3"."""
        return listed(map(str, items), "and") if items else ""


_CARDS = SideWords(
    pieces=Forms("{} card", "{} cards"),
    defended=Forms(
        "This meets the threat to your card on {cells}.",
        "This meets the threat to your cards on {cells}.",
    ),
    threatened=Forms(
        "This threatens to take the card on {cells}.",
        "This threatens to take the cards on {cells}.",
    ),
)


class CardCoachWording(CoachWording):
    """For a game of cards between Red and Blue."""

    sides: ClassVar[Mapping[str, SideWords]] = {
        "red": _CARDS._replace(name="Red"),
        "blue": _CARDS._replace(name="Blue"),
    }
    goals: ClassVar[Mapping[str, Forms]] = {
        **CoachWording.goals,
        "defend": Forms(
            "Defend for one move, without losing more cards than you take.",
            "Defend for {moves} moves, without losing more cards than you take.",
        ),
    }
    pieces = _CARDS.pieces
