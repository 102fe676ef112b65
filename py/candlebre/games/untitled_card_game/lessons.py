"""Lessons for Untitled Card Game."""

from candlebre.core.match import Match
from candlebre.core.teaching import Lesson, Step, defeats, reaches, wins


def _grid(pieces: str, red: str, blue: str, **more: str) -> dict[str, str]:
    return {"Size": "3", "Board": pieces, "Red": red, "Blue": blue, **more}


def _weak_edges_hidden(match: Match) -> bool:
    corners = {"a1": "r7711", "c1": "r7117", "a3": "r1771", "c3": "r1177"}
    return any(match.board().get(cell) == piece for cell, piece in corners.items())


def _picked_a_seven(match: Match) -> bool:
    return max(match.moves[-1][1:]) >= "7"


_RED, _BLUE = "7711 6532 4444 5443 5551", "5353 7432 6622 6343"

LESSONS = (
    Lesson(
        "basics",
        "Lay, turn and claim",
        (
            Step(
                "You are Red. Tap a card in your hand, tap the middle square, then tap the tick.",
                _grid("", _RED, _BLUE),
                reaches("b2"),
                "Players take turns to lay one card on any empty square.",
                "Put your card in the very middle, on b2.",
                guided=True,
            ),
            Step(
                "Lay a card beside the blue one. Turn it so that a higher number touches Blue's.",
                _grid("b2:b5434", "7711 6532 5443 5551", _BLUE),
                defeats("b2"),
                "A higher number claims the card. Yours is never lost by being laid.",
                "Of the small cards, tap one whose big number faces Blue.",
            ),
            Step(
                "One card can claim several. Claim both blue cards at once.",
                _grid("a2:b4354 b3:b2266", "7711 4444 5551 5533", "5353 7432 6343"),
                defeats("a2", "b3"),
                "Every edge that touches an enemy has its own fight.",
                "Use the 7711. Look for a square that touches both, and turn a 7 to each.",
            ),
            Step(
                "Blue will want your cards too. Put the 7711 in a corner, with both 1s hidden.",
                _grid("", _RED, _BLUE),
                _weak_edges_hidden,
                "Nothing can attack from outside the grid, so that card is very safe.",
                "Choose the 7711 and a corner. Turn it until both 1s face the rim.",
            ),
            Step(
                "This is the last square. Blue has a bonus point for laying fewer. Win anyway!",
                _grid(
                    "a1:r5551 b1:r4444 c1:r5533 a2:b4354 c2:b3337 a3:b6622 b3:b6262 c3:b5353",
                    "7414",
                    "",
                ),
                wins,
                "When the grid is full, whoever owns more cards wins. You are ready!",
                "You need two cards. Turn yours until the preview shows +2.",
            ),
        ),
        {"Size": "3", "Hands": "open"},
    ),
    Lesson(
        "hands",
        "Picked and hidden hands",
        (
            Step(
                "In the full game you take turns to pick your hands. Pick a card with a 7 or an 8.",
                {},
                _picked_a_seven,
                "Big numbers attack well, but they come with small ones to hide.",
                "Look along the top rows for a 7.",
            ),
            Step(
                "With hidden hands, Blue could hold anything. Claim the card, and hide your 1s.",
                _grid("b1:b5434", "7711 6532 5443 5551", _BLUE, Hands="hidden"),
                lambda match: defeats("b1")(match) and _weak_edges_hidden(match),
                "When you cannot see what is coming, show only your strong edges.",
                "Put the 7711 in a corner next to Blue, with both 1s facing the rim.",
            ),
        ),
        {},
    ),
)
