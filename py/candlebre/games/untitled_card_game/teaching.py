"""Teaching Untitled Card Game: its lessons and the coach's words."""

from candlebre.ai.coach.wording import CardCoachWording, CoachWording
from candlebre.ai.findings import Reason
from candlebre.core.match import Match
from candlebre.core.teaching import (
    Lesson,
    Step,
    all_of,
    arrival,
    defeats,
    is_safe,
    reaches,
    takes_safely,
    wins,
)
from candlebre.games.untitled_card_game.controls import CardGameControls, CardGameWording
from candlebre.i18n import _, ngettext


def _grid(pieces: str, red: str, blue: str, **more: str) -> dict[str, str]:
    return {"Size": "3", "Board": pieces, "Red": red, "Blue": blue, **more}


def _weak_edges_hidden(match: Match) -> bool:
    corners = {"a1": "r7711", "c1": "r7117", "a3": "r1771", "c3": "r1177"}
    return any(match.board().get(cell) == piece for cell, piece in corners.items())


def _shows_no_one(match: Match) -> bool:
    cell, board = arrival(match), match.board()
    facing = CardGameControls(match.game).neighbours(cell)
    return all(board[cell][1 + edge] != "1" or other in board for edge, other in facing.items())


def _picked_a_seven(match: Match) -> bool:
    return max(match.moves[-1][1:]) >= "7"


_RED, _BLUE = "7711 6532 4444 5443 5551", "5353 7432 6622 6343"


def _is_sure_to_win(match: Match, side: str = "") -> bool:
    """For the side that has just moved, however the last cards are laid."""
    side = side or match.mover(len(match.moves))
    if match.result:
        return match.result.winner == side
    results = (_is_sure_to_win(_after(match, move), side) for move in match.legal_moves())
    return any(results) if match.turn == side else all(results)


def _after(match: Match, move: str) -> Match:
    later = match.copy()
    later.play(move)
    return later


_LAST_TWO = _grid(
    "a1:b2275 a2:b1753 b2:b7621 c2:r7414 a3:r1717 b3:b3751 c3:r1177", "7612", "7441", Turn="blue"
)
_BAIT = _grid("a1:b2761 a2:r4174 b2:r7117 a3:b1762 b3:r3742 c3:r0088", "7522 7432", "7513")


LESSONS: tuple[Lesson, ...] = (
    Lesson(
        "basics",
        _("Lay, turn and claim"),
        (
            Step(
                _("You are Red. Tap a card in your hand, tap the star, then tap the tick."),
                _grid("", _RED, _BLUE),
                reaches("b2"),
                _("Players take turns to lay one card on any empty square."),
                _("Put your card on the star, in the very middle."),
                guided=True,
                stars="b2",
            ),
            Step(
                _(
                    "Lay a card beside the blue one. Turn it so that a higher number touches "
                    "Blue's."
                ),
                _grid("b2:b5434", "7711 6532 5443 5551", _BLUE),
                defeats("b2"),
                _("A higher number claims the card. Yours is never lost by being laid."),
                _("Of the small cards, tap one whose big number faces Blue."),
            ),
            Step(
                _("One card can claim several. Claim both blue cards at once."),
                _grid("a2:b4354 b3:b2266", "7711 4444 5551 5533", "5353 7432 6343"),
                defeats("a2", "b3"),
                _("Every edge that touches an enemy has its own fight."),
                _(
                    "Use the card with two 7s. Find a square that touches both, and turn a 7 to "
                    "each."
                ),
            ),
            Step(
                _(
                    "Blue wants your cards too. Put your card with two 1s in a corner, and hide "
                    "both."
                ),
                _grid("", _RED, _BLUE),
                _weak_edges_hidden,
                _("Nothing can attack from outside the grid, so that card is very safe."),
                _("Choose the card with two 7s, and a corner. Turn it until both 1s face the rim."),
            ),
            Step(
                _("This is the last square. Blue has a bonus point for laying fewer. Win anyway!"),
                _grid(
                    "a1:r5551 b1:r4444 c1:r5533 a2:b4354 c2:b3337 a3:b6622 b3:b6262 c3:b5353",
                    "7414",
                    "",
                ),
                wins,
                _("When the grid is full, whoever owns more cards wins. You are ready!"),
                _("You need two cards. Turn yours until the preview shows +2."),
            ),
        ),
        {"Size": "3", "Hands": "open"},
        side="red",
    ),
    Lesson(
        "hands",
        _("Picked and hidden hands"),
        (
            Step(
                _(
                    "In the full game you take turns to pick your hands. Pick a card with a 7 or "
                    "an 8."
                ),
                {},
                _picked_a_seven,
                _("Big numbers attack well, but they come with small ones to hide."),
                _("Look along the top rows for a 7."),
            ),
            Step(
                _("With hidden hands, Blue could hold anything. Claim the card, and hide your 1s."),
                _grid("b1:b5434", "7711 6541 7441 5551", _BLUE, Hands="hidden"),
                all_of(defeats("b1"), _shows_no_one),
                _("When you cannot see what is coming, show only your strong edges."),
                _("Play on a star. Turn a high number to Blue's card, and every 1 to the rim."),
                clue="a1 c1",
            ),
        ),
        {},
    ),
    Lesson(
        "safe-cards",
        _("Keep your cards safe"),
        (
            Step(
                _("Look at Blue's hand. Lay a card that none of those cards can take."),
                _grid("", "6631 5551 4444 5443 5542", "5353 6343 6262 5533"),
                is_safe,
                _(
                    "Blue's best number is a 6, and a tie takes nothing. A safe card is a sure "
                    "point."
                ),
                _("Put the card with two 6s on a star, with its small numbers facing the rim."),
                clue="a1 c1 a3 c3",
            ),
            Step(
                _("Take a blue card, and leave Blue nothing to take back."),
                _grid("a3:b4435 c3:b2626", "7333 7261 7252 6631", "6532 6433 6424"),
                takes_safely,
                _("Take with your small numbers if you can, and keep the big ones facing out."),
                _("Put the card with two 6s on the star. Take with its 3, and show both 6s."),
                clue="c2",
            ),
            Step(
                _("Your card with the star shows a 1. Cover it, and leave Blue nothing to take."),
                _grid("a1:r7171 c3:b1177", "6622 5551 4444 5443", "5353 6343 6262"),
                is_safe,
                _("A covered edge can never be beaten. Build out from your safe cards."),
                _("Put the card with two 6s on the star, with both 6s facing empty squares."),
                stars="a1",
                clue="b1",
            ),
        ),
        {"Hands": "open"},
        is_strategy=True,
    ),
    Lesson(
        "last-cards",
        _("The last cards"),
        (
            Step(
                _("You are Blue, and Red lays the last card. Make sure that you win."),
                _LAST_TWO,
                _is_sure_to_win,
                _("The biggest capture is not always the best. Count what the last card can take."),
                _("Play on the star. Turn your card so that Red's last card does the least harm."),
                clue="b1",
            ),
            Step(
                _("Now you are Red, and you lay the last card. Set a trap that is sure to win."),
                _BAIT,
                _is_sure_to_win,
                _("If Blue takes that card, you can take it back with your last one."),
                _("Play on the star. Show small numbers, so that your last card can take it back."),
                clue="c1",
            ),
            Step(
                _("Blue took the bait. Lay your last card, and win."),
                _BAIT,
                wins,
                _("A weak card is no loss if you can take it back. Now try it in a game!"),
                _("Turn your card so that it takes as many as it can."),
                moves="2743@c1 5137@c2",
            ),
        ),
        {"Hands": "open"},
        is_strategy=True,
    ),
)


class CardGameCoachWording(CardCoachWording):
    names = CardGameWording.sides

    def hint(self, reason: Reason, side: str) -> str:
        if reason.kind != "high-number":
            return super().hint(reason, side)
        (number,) = reason.numbers
        sentence = _("The {number} on this card claims any edge up to {beaten}.")
        return sentence.format(number=number, beaten=number - 1)

    def table(self, side: str, count: int) -> dict[str, str]:
        return super().table(side, count) | {
            "hint strong-corner": _("In a corner, this card shows nothing lower than {numbers}."),
            "hint no-open-edge": _("This card has no open edge, so it stays yours."),
            "hint open-edges": ngettext(
                "This leaves one edge open, showing {numbers}.",
                "This leaves {count} edges open, showing {numbers}.",
                count,
            ),
            "hint unbeatable": _(
                "This card shows only {numbers}, which nothing in the other hand can beat."
            ),
            "hint can-reclaim": _(
                "This card shows {numbers}, so if it is claimed you can claim it back."
            ),
            "goal win": ngettext(
                "Win the game with your last card.",
                "Win the game with your last {count} cards.",
                count,
            ),
            "goal draw": ngettext(
                "Do not lose! Get a draw with your last card.",
                "Do not lose! Get a draw with your last {count} cards.",
                count,
            ),
            "goal moves-left": ngettext(
                "You have one card left.", "You have {count} cards left.", count
            ),
        }


COACH: type[CoachWording] = CardGameCoachWording
