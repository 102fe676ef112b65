"""Hints, the flaws of moves, and puzzles' goals in sentences. None names a cell or a move."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from candlebre.ai.coach.goals import Goal
from candlebre.ai.coach.verdict import Flaw
from candlebre.ai.reasons import Reason
from candlebre.core.game import AnyGame
from candlebre.core.setup import listed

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
    starred: Forms = Forms("piece with the star", "pieces with stars")
    flaws: Mapping[str, str] = {}
    """Better sentences for this side's flaws."""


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
        "forces-win": "This wins within {moves} moves, whatever the answer.",
        "wins-ending": "With best play from here, this wins whatever the answer.",
        "stops-win": "This stops {rival} from winning on the next move.",
        "takes": "This takes {taken}.",
        "takes-safely": "This takes {taken}, and leaves {rival} nothing to take for free.",
        "trades": "This takes {taken}, and gives up {lost}.",
        "defends": "This looks after your {our_starred}.",
        "threatens": "This attacks the {their_starred}.",
        "threatens-win": "This threatens to win on your next move.",
        "best": "This leaves the best position that the computer can find.",
    }
    """A sentence for each kind of reason. It may use {rival} and the fields of `Reason`."""
    flaws: ClassVar[Mapping[str, str]] = {
        "loses": "This move lost the game on the spot.",
        "allows-win": "This let {rival} win with the very next move.",
        "allows-forced-win": "After this, nothing stops {rival} from winning in {moves} moves.",
        "misses-win": "There was a move that won the game at once.",
        "misses-forced-win": "There was a sure way to win in {moves} moves.",
        "draws": "This ended the game in a draw, when there was more to play for.",
        "loses-fight": "This walked into a fight that it could not win, and lost {lost}.",
        "leaves-open": "This left {lost} open for {rival} to take.",
        "bad-swap": "This let {rival} take {lost} in a swap for {taken}. There was a better deal.",
        "allows-attack": "This let {rival} start an attack, and take {lost}.",
        "misses-capture": "This missed a chance to take {taken}.",
        "misses-attack": "This missed a chance to attack, and take {taken} soon after.",
        "weakens": "Another move would have made it harder for {rival}.",
    }
    """A sentence for each kind of `Flaw`."""
    unanswered_attacks: ClassVar[Mapping[str, str]] = {
        "leaves-open": "This did not stop an attack, and let {rival} take {lost}.",
        "bad-swap": "This did not stop an attack, and let {rival} take {lost} for only {taken}.",
    }
    spoiled_endings: ClassVar[Mapping[str, str]] = {
        "lost": "From here, {rival} can be sure of winning.",
        "drawn": "From here, {rival} can be sure of a draw.",
    }
    goals: ClassVar[Mapping[str, Forms]] = {
        "win": Forms("Win the game in one move.", "Win the game in {moves} moves."),
        "gain": Forms(
            "Take {pieces} more than you lose. You have one move.",
            "Take {pieces} more than you lose. You have {moves} moves.",
        ),
        "defend": Forms(
            "Look out! Give nothing away with your next move. A fair swap is fine.",
            "Look out! Give nothing away for {moves} moves. A fair swap is fine.",
        ),
        "draw": Forms(
            "Do not lose! Get a draw with your last move.",
            "Do not lose! Get a draw with your last {moves} moves.",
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
        ours, theirs = self._both(side)
        return self.say(
            self.hints[reason.kind],
            side,
            reason.taken,
            reason.lost,
            moves=spelled(reason.moves),
            numbers=self.listed(reason.numbers),
            our_starred=ours.starred.choose(len(reason.cells)),
            their_starred=theirs.starred.choose(len(reason.cells)),
        )

    def flaw(self, flaw: Flaw, side: str, was_attacked: bool = False) -> str:
        """What was wrong with a move by `side`. `was_attacked` is of the pieces that it loses."""
        ours, _ = self._both(side)
        text = ours.flaws.get(flaw.kind) or self.flaws[flaw.kind]
        if was_attacked:
            text = self.unanswered_attacks[flaw.kind]
        if flaw.ending:
            result = self.spoiled_endings[flaw.ending]
            text = result if flaw.kind == "weakens" else f"{text} {result}"
        return self.say(text, side, flaw.taken, flaw.lost, moves=spelled(flaw.moves))

    def say(self, text: str, side: str, taken: int = 0, lost: int = 0, **more: str) -> str:
        """Fill in the {rival} of a side, and the pieces that it has {taken} and {lost}."""
        ours, theirs = self._both(side)
        return text.format(
            rival=theirs.name,
            taken=theirs.pieces.counted(taken),
            lost=ours.pieces.counted(lost),
            **more,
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

    def listed(self, numbers: tuple[int, ...]) -> str:
        """In a sentence: "7, 1 and 4"."""
        return listed(map(str, numbers), "and") if numbers else ""

    def _both(self, side: str) -> tuple[SideWords, SideWords]:
        rival = self.game.sides[1 - self.game.sides.index(side)]
        return self.sides.get(side, SideWords()), self.sides.get(rival, SideWords())


_CARDS = SideWords(
    pieces=Forms("{} card", "{} cards"), starred=Forms("card with the star", "cards with stars")
)


class CardCoachWording(CoachWording):
    """For a game of cards between Red and Blue."""

    sides: ClassVar[Mapping[str, SideWords]] = {
        "red": _CARDS._replace(name="Red"),
        "blue": _CARDS._replace(name="Blue"),
    }
    pieces = _CARDS.pieces
