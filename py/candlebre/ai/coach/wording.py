"""What the coach says of hints, flaws, puzzles and reviews. No sentence names a cell or a move."""

from collections.abc import Mapping
from typing import ClassVar

from candlebre.ai.findings import Flaw, Goal, Reason
from candlebre.core.game import AnyGame
from candlebre.core.narration import sentences
from candlebre.core.setup import listed
from candlebre.i18n import _, ngettext


class CoachWording:
    """These sentences speak of pieces.

    A game replaces any that it can put better, and adds a hint for each kind of reason that its
    `Strategy.purpose` gives.
    """

    names: ClassVar[Mapping[str, str]]
    """Each side's name, by its id."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def hint(self, reason: Reason, side: str) -> str:
        """Why a move is good, said to `side`, which is to move."""
        count = reason.taken or reason.moves or len(reason.cells or reason.numbers)
        numbers = listed(map(str, reason.numbers), "and") if reason.numbers else ""
        return self.say(f"hint {reason.kind}", side, count, lost=reason.lost, numbers=numbers)

    def flaw(self, flaw: Flaw, side: str, was_attacked: bool = False) -> str:
        """What was wrong with a move by `side`, whose lost pieces may have been under attack."""
        key = f"unanswered {flaw.kind}" if was_attacked else f"flaw {flaw.kind}"
        text = self.say(key, side, flaw.lost or flaw.taken or flaw.moves, taken=flaw.taken)
        if not flaw.ending:
            return text
        result = self.say(f"ending {flaw.ending}", side)
        return result if flaw.kind == "weakens" else sentences(text, result)

    def goal(self, goal: Goal, side: str) -> str:
        """What a puzzle asks of `side`, which is to move."""
        if not goal.amount:
            return self.say(f"goal {goal.kind}", side, goal.moves)
        aim = self.say(f"goal {goal.kind}", side, goal.amount)
        return sentences(aim, self.say("goal moves-left", side, goal.moves))

    def say(self, key: str, side: str, count: int = 0, **gaps: object) -> str:
        """One sentence of `table`, with its gaps filled."""
        opponent = self.game.sides[1 - self.game.sides.index(side)]
        return self.table(side, count)[key].format(
            count=count, side=self.names[side], opponent=self.names[opponent], **gaps
        )

    def table(self, side: str, count: int) -> dict[str, str]:
        """Every sentence for the player of `side`, in the form that goes with `count`."""
        return {
            # Translators: In this file, "this" is a move. {side} and {opponent} are sides, such as
            # Red and Blue. {lost} and {taken} are numbers of pieces or cards.
            "hint wins": _("This wins the game."),
            "hint draws": _("This draws the game."),
            "hint ends": _("The game ends with this move, and the computer finds none better."),
            "hint forces-win": ngettext(
                "This wins within {count} move, whatever the answer.",
                "This wins within {count} moves, whatever the answer.",
                count,
            ),
            "hint wins-ending": _("With best play from here, this wins whatever the answer."),
            "hint threatens-win": _("This threatens to win on your next move."),
            "hint best": _("This leaves the best position that the computer can find."),
            "hint takes": ngettext("This takes one piece.", "This takes {count} pieces.", count),
            "hint takes-safely": ngettext(
                "This takes one piece, and leaves {opponent} nothing to take for free.",
                "This takes {count} pieces, and leaves {opponent} nothing to take for free.",
                count,
            ),
            "hint trades": ngettext(
                "This takes {count} piece, and gives up {lost}.",
                "This takes {count} pieces, and gives up {lost}.",
                count,
            ),
            "hint defends": ngettext(
                "This looks after your piece with the star.",
                "This looks after your pieces with stars.",
                count,
            ),
            "hint threatens": ngettext(
                "This attacks the piece with the star.",
                "This attacks the pieces with stars.",
                count,
            ),
            "hint stops-win": _("This stops {opponent} from winning on the next move."),
            "hint too-late": _("Whatever you do, the next move can win for {opponent}."),
            "flaw loses": _("This move lost the game on the spot."),
            "flaw misses-win": _("There was a move that won the game at once."),
            "flaw misses-forced-win": ngettext(
                "There was a sure way to win in {count} move.",
                "There was a sure way to win in {count} moves.",
                count,
            ),
            "flaw draws": _("This ended the game in a draw, when there was more to play for."),
            "flaw loses-fight": ngettext(
                "This walked into a fight that it could not win, and lost one piece.",
                "This walked into a fight that it could not win, and lost {count} pieces.",
                count,
            ),
            "flaw leaves-open": ngettext(
                "This left one piece open for {opponent} to take.",
                "This left {count} pieces open for {opponent} to take.",
                count,
            ),
            "flaw bad-swap": ngettext(
                "This let {opponent} take {count} piece in a swap for {taken}. There was a better "
                "deal.",
                "This let {opponent} take {count} pieces in a swap for {taken}. There was a "
                "better deal.",
                count,
            ),
            "flaw poor-swap": _("This led to a swap, when another move came out further ahead."),
            "flaw allows-attack": ngettext(
                "This let {opponent} start an attack, and take one piece.",
                "This let {opponent} start an attack, and take {count} pieces.",
                count,
            ),
            "flaw misses-capture": ngettext(
                "This missed a chance to take one piece.",
                "This missed a chance to take {count} pieces.",
                count,
            ),
            "flaw misses-attack": ngettext(
                "This missed a chance to attack, and take one piece soon after.",
                "This missed a chance to attack, and take {count} pieces soon after.",
                count,
            ),
            "flaw allows-win": _("This let {opponent} win with the very next move."),
            "flaw allows-forced-win": ngettext(
                "After this, nothing stops {opponent} from winning in {count} move.",
                "After this, nothing stops {opponent} from winning in {count} moves.",
                count,
            ),
            "flaw weakens": _("Another move would have made it harder for {opponent}."),
            "unanswered leaves-open": ngettext(
                "This did not stop an attack, and let {opponent} take one piece.",
                "This did not stop an attack, and let {opponent} take {count} pieces.",
                count,
            ),
            "unanswered bad-swap": ngettext(
                "This did not stop an attack, and let {opponent} take {count} piece for only "
                "{taken}.",
                "This did not stop an attack, and let {opponent} take {count} pieces for only "
                "{taken}.",
                count,
            ),
            "ending lost": _("From here, {opponent} can be sure of winning."),
            "ending drawn": _("From here, {opponent} can be sure of a draw."),
            "goal win": ngettext(
                "Win the game in one move.", "Win the game in {count} moves.", count
            ),
            "goal defend": ngettext(
                "Look out! Give nothing away with your next move. A fair swap is fine.",
                "Look out! Give nothing away for {count} moves. A fair swap is fine.",
                count,
            ),
            "goal draw": ngettext(
                "Do not lose! Get a draw with your last move.",
                "Do not lose! Get a draw with your last {count} moves.",
                count,
            ),
            "goal margin": ngettext("Win by one point.", "Win by {count} points.", count),
            "goal moves-left": ngettext("You have one move.", "You have {count} moves.", count),
            "goal gain": ngettext(
                "Take one piece more than you lose.",
                "Take {count} pieces more than you lose.",
                count,
            ),
            "puzzle took": ngettext(
                "You took one piece, and lost nothing.",
                "You took {count} pieces, and lost nothing.",
                count,
            ),
            "puzzle swapped": ngettext(
                "You took {count} piece, and lost only {lost}.",
                "You took {count} pieces, and lost only {lost}.",
                count,
            ),
            "puzzle swaps": ngettext(
                "You take {count} piece, but {opponent} can take {lost}.",
                "You take {count} pieces, but {opponent} can take {lost}.",
                count,
            ),
            "puzzle drops": ngettext(
                "That lets {opponent} take one piece.",
                "That lets {opponent} take {count} pieces.",
                count,
            ),
            "puzzle too-few": ngettext(
                "That takes only one piece.", "That takes only {count} pieces.", count
            ),
            "puzzle loses": _("That lets {opponent} win."),
            "puzzle cannot-win": _(
                "Now {opponent} can answer like this, and you cannot win in time."
            ),
            "puzzle cannot-take": _(
                "Now {opponent} can answer like this, and you cannot take enough in time."
            ),
            "review took": ngettext("{side} took one piece.", "{side} took {count} pieces.", count),
            "review swapped": ngettext(
                "{side} took {count} piece, and lost {lost}.",
                "{side} took {count} pieces, and lost {lost}.",
                count,
            ),
            "review lost": ngettext("{side} lost one piece.", "{side} lost {count} pieces.", count),
            "review behind": _("It looks a little better for {opponent}."),
            "review far-behind": _("It looks much better for {opponent}."),
        }


class CardCoachWording(CoachWording):
    """For a game whose pieces are cards."""

    def table(self, side: str, count: int) -> dict[str, str]:
        return super().table(side, count) | {
            "hint takes": ngettext("This takes one card.", "This takes {count} cards.", count),
            "hint takes-safely": ngettext(
                "This takes one card, and leaves {opponent} nothing to take for free.",
                "This takes {count} cards, and leaves {opponent} nothing to take for free.",
                count,
            ),
            "hint trades": ngettext(
                "This takes {count} card, and gives up {lost}.",
                "This takes {count} cards, and gives up {lost}.",
                count,
            ),
            "hint defends": ngettext(
                "This looks after your card with the star.",
                "This looks after your cards with stars.",
                count,
            ),
            "hint threatens": ngettext(
                "This attacks the card with the star.", "This attacks the cards with stars.", count
            ),
            "flaw loses-fight": ngettext(
                "This walked into a fight that it could not win, and lost one card.",
                "This walked into a fight that it could not win, and lost {count} cards.",
                count,
            ),
            "flaw leaves-open": ngettext(
                "This left one card open for {opponent} to take.",
                "This left {count} cards open for {opponent} to take.",
                count,
            ),
            "flaw bad-swap": ngettext(
                "This let {opponent} take {count} card in a swap for {taken}. There was a better "
                "deal.",
                "This let {opponent} take {count} cards in a swap for {taken}. There was a better "
                "deal.",
                count,
            ),
            "flaw allows-attack": ngettext(
                "This let {opponent} start an attack, and take one card.",
                "This let {opponent} start an attack, and take {count} cards.",
                count,
            ),
            "flaw misses-capture": ngettext(
                "This missed a chance to take one card.",
                "This missed a chance to take {count} cards.",
                count,
            ),
            "flaw misses-attack": ngettext(
                "This missed a chance to attack, and take one card soon after.",
                "This missed a chance to attack, and take {count} cards soon after.",
                count,
            ),
            "unanswered leaves-open": ngettext(
                "This did not stop an attack, and let {opponent} take one card.",
                "This did not stop an attack, and let {opponent} take {count} cards.",
                count,
            ),
            "unanswered bad-swap": ngettext(
                "This did not stop an attack, and let {opponent} take {count} card for only "
                "{taken}.",
                "This did not stop an attack, and let {opponent} take {count} cards for only "
                "{taken}.",
                count,
            ),
            "goal gain": ngettext(
                "Take one card more than you lose.", "Take {count} cards more than you lose.", count
            ),
            "puzzle took": ngettext(
                "You took one card, and lost nothing.",
                "You took {count} cards, and lost nothing.",
                count,
            ),
            "puzzle swapped": ngettext(
                "You took {count} card, and lost only {lost}.",
                "You took {count} cards, and lost only {lost}.",
                count,
            ),
            "puzzle swaps": ngettext(
                "You take {count} card, but {opponent} can take {lost}.",
                "You take {count} cards, but {opponent} can take {lost}.",
                count,
            ),
            "puzzle drops": ngettext(
                "That lets {opponent} take one card.",
                "That lets {opponent} take {count} cards.",
                count,
            ),
            "puzzle too-few": ngettext(
                "That takes only one card.", "That takes only {count} cards.", count
            ),
            "review took": ngettext("{side} took one card.", "{side} took {count} cards.", count),
            "review swapped": ngettext(
                "{side} took {count} card, and lost {lost}.",
                "{side} took {count} cards, and lost {lost}.",
                count,
            ),
            "review lost": ngettext("{side} lost one card.", "{side} lost {count} cards.", count),
        }
