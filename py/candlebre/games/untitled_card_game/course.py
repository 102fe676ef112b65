"""How to play Untitled Card Game better. `docs/self-play.md` has the evidence."""

from candlebre.core.goals import is_safe, takes_safely, wins
from candlebre.core.match import Match
from candlebre.core.teaching import Lesson, Step
from candlebre.games.untitled_card_game.lessons import grid


def _is_sure_to_win(match: Match, side: str = "") -> bool:
    """For the side that has just moved, however the last cards are laid."""
    side = side or match.mover(len(match.moves))
    if match.result:
        return match.result.winner == side
    results = (_is_sure_to_win(_after(match, move), side) for move in match.legal_moves())
    return any(results) if match.turn == side else all(results)


def _after(match: Match, move: str) -> Match:
    later = match.until(len(match.moves))
    later.play(move)
    return later


_LAST_TWO = grid(
    "a1:b2275 a2:b1753 b2:b7621 c2:r7414 a3:r1717 b3:b3751 c3:r1177", "7612", "7441", Turn="blue"
)
_BAIT = grid("a1:b2761 a2:r4174 b2:r7117 a3:b1762 b3:r3742 c3:r0088", "7522 7432", "7513")

COURSE = (
    Lesson(
        "safe-cards",
        "Keep your cards safe",
        (
            Step(
                "Look at Blue's hand. Lay a card that none of those cards can take.",
                grid("", "6631 5551 4444 5443 5542", "5353 6343 6262 5533"),
                is_safe,
                "Blue's best number is a 6, and a tie takes nothing. A safe card is a sure point.",
                "Put the card with two 6s on a star, with its small numbers facing the rim.",
                clue="a1 c1 a3 c3",
            ),
            Step(
                "Take a blue card, and leave Blue nothing to take back.",
                grid("a3:b4435 c3:b2626", "7333 7261 7252 6631", "6532 6433 6424"),
                takes_safely,
                "Take with your small numbers if you can, and keep the big ones facing out.",
                "Put the card with two 6s on the star. Take with its 3, and show both 6s.",
                clue="c2",
            ),
            Step(
                "Your card with the star shows a 1. Cover it, and leave Blue nothing to take.",
                grid("a1:r7171 c3:b1177", "6622 5551 4444 5443", "5353 6343 6262"),
                is_safe,
                "A covered edge can never be beaten. Build out from your safe cards.",
                "Put the card with two 6s on the star, with both 6s facing empty squares.",
                stars="a1",
                clue="b1",
            ),
        ),
        {"Hands": "open"},
        is_strategy=True,
    ),
    Lesson(
        "last-cards",
        "The last cards",
        (
            Step(
                "You are Blue, and Red lays the last card. Make sure that you win.",
                _LAST_TWO,
                _is_sure_to_win,
                "The biggest capture is not always the best. Count what the last card can take.",
                "Play on the star. Turn your card so that Red's last card does the least harm.",
                clue="b1",
            ),
            Step(
                "Now you are Red, and you lay the last card. Set a trap that is sure to win.",
                _BAIT,
                _is_sure_to_win,
                "If Blue takes that card, you can take it back with your last one.",
                "Play on the star. Show small numbers, so that your last card can take it back.",
                clue="c1",
            ),
            Step(
                "Blue took the bait. Lay your last card, and win.",
                _BAIT,
                wins,
                "A weak card is no loss if you can take it back. Now try it in a game!",
                "Turn your card so that it takes as many as it can.",
                moves="2743@c1 5137@c2",
            ),
        ),
        {"Hands": "open"},
        is_strategy=True,
    ),
)
