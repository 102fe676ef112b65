"""Hints, the flaws of moves, and puzzles' goals in sentences. None names a cell or a move."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from candlebre.ai.findings import Flaw, Goal, Reason
from candlebre.core.game import AnyGame
from candlebre.core.setup import listed
from candlebre.i18n import _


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
    return (
        (
            _("no"),
            _("one"),
            _("two"),
            _("three"),
            _("four"),
            _("five"),
            _("six"),
            _("seven"),
            _("eight"),
            _("nine"),
        )[number]
        if number
        < len(
            (
                _("no"),
                _("one"),
                _("two"),
                _("three"),
                _("four"),
                _("five"),
                _("six"),
                _("seven"),
                _("eight"),
                _("nine"),
            )
        )
        else str(number)
    )


class SideWords(NamedTuple):
    """How the coach speaks of one side and its pieces."""

    name: str = _("the other side")
    """As the other player hears of it, in the middle of a sentence."""
    pieces: Forms = Forms("{} piece", "{} pieces")
    starred: Forms = Forms(_("piece with the star"), _("pieces with stars"))
    flaws: Mapping[str, str] = {}
    """Better sentences for this side's flaws."""


class CoachWording:
    """What the coach says about one game. These sentences speak of pieces.

    A game names its sides, and adds a hint for each kind of reason that its strategy gives.
    """

    sides: ClassVar[Mapping[str, SideWords]] = {}
    """The words for each side, by its id."""
    hints: ClassVar[Mapping[str, str]] = {
        "wins": _("This wins the game."),
        "draws": _("This draws the game."),
        "ends": _("The game ends with this move, and the computer finds none better."),
        "forces-win": _("This wins within {moves} moves, whatever the answer."),
        "wins-ending": _("With best play from here, this wins whatever the answer."),
        "stops-win": _("This stops {rival} from winning on the next move."),
        "takes": _("This takes {taken}."),
        "takes-safely": _("This takes {taken}, and leaves {rival} nothing to take for free."),
        "trades": _("This takes {taken}, and gives up {lost}."),
        "defends": _("This looks after your {our_starred}."),
        "threatens": _("This attacks the {their_starred}."),
        "threatens-win": _("This threatens to win on your next move."),
        "best": _("This leaves the best position that the computer can find."),
    }
    """A sentence for each kind of reason. It may use {rival} and the fields of `Reason`."""
    flaws: ClassVar[Mapping[str, str]] = {
        "loses": _("This move lost the game on the spot."),
        "allows-win": _("This let {rival} win with the very next move."),
        "allows-forced-win": _("After this, nothing stops {rival} from winning in {moves} moves."),
        "misses-win": _("There was a move that won the game at once."),
        "misses-forced-win": _("There was a sure way to win in {moves} moves."),
        "draws": _("This ended the game in a draw, when there was more to play for."),
        "loses-fight": _("This walked into a fight that it could not win, and lost {lost}."),
        "leaves-open": _("This left {lost} open for {rival} to take."),
        "bad-swap": _(
            "This let {rival} take {lost} in a swap for {taken}. There was a better deal."
        ),
        "allows-attack": _("This let {rival} start an attack, and take {lost}."),
        "misses-capture": _("This missed a chance to take {taken}."),
        "misses-attack": _("This missed a chance to attack, and take {taken} soon after."),
        "weakens": _("Another move would have made it harder for {rival}."),
    }
    """A sentence for each kind of `Flaw`."""
    unanswered_attacks: ClassVar[Mapping[str, str]] = {
        "leaves-open": _("This did not stop an attack, and let {rival} take {lost}."),
        "bad-swap": _("This did not stop an attack, and let {rival} take {lost} for only {taken}."),
    }
    spoiled_endings: ClassVar[Mapping[str, str]] = {
        "lost": _("From here, {rival} can be sure of winning."),
        "drawn": _("From here, {rival} can be sure of a draw."),
    }
    goals: ClassVar[Mapping[str, Forms]] = {
        "win": Forms(_("Win the game in one move."), _("Win the game in {moves} moves.")),
        "gain": Forms(
            _("Take {pieces} more than you lose. You have one move."),
            _("Take {pieces} more than you lose. You have {moves} moves."),
        ),
        "defend": Forms(
            _("Look out! Give nothing away with your next move. A fair swap is fine."),
            _("Look out! Give nothing away for {moves} moves. A fair swap is fine."),
        ),
        "draw": Forms(
            _("Do not lose! Get a draw with your last move."),
            _("Do not lose! Get a draw with your last {moves} moves."),
        ),
        "margin": Forms(
            _("Win by {points} with your last move."),
            _("Win by {points} with your last {moves} moves."),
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
    pieces=Forms("{} card", "{} cards"),
    starred=Forms(_("card with the star"), _("cards with stars")),
)


class CardCoachWording(CoachWording):
    """For a game of cards between Red and Blue."""

    sides: ClassVar[Mapping[str, SideWords]] = {
        "red": _CARDS._replace(name=_("Red")),
        "blue": _CARDS._replace(name=_("Blue")),
    }
    pieces = _CARDS.pieces
