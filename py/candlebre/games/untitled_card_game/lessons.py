"""Lessons for Untitled Card Game."""

from candlebre.core.goals import all_of, arrival, defeats, reaches, wins
from candlebre.core.match import Match
from candlebre.core.teaching import Lesson, Step
from candlebre.games.untitled_card_game.controls import CardGameControls


def grid(pieces: str, red: str, blue: str, **more: str) -> dict[str, str]:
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

LESSONS = (
    Lesson(
        "basics",
        "Lay, turn and claim",
        (
            Step(
                "You are Red. Tap a card in your hand, tap the star, then tap the tick.",
                grid("", _RED, _BLUE),
                reaches("b2"),
                "Players take turns to lay one card on any empty square.",
                "Put your card on the star, in the very middle.",
                guided=True,
                stars="b2",
            ),
            Step(
                "Lay a card beside the blue one. Turn it so that a higher number touches Blue's.",
                grid("b2:b5434", "7711 6532 5443 5551", _BLUE),
                defeats("b2"),
                "A higher number claims the card. Yours is never lost by being laid.",
                "Of the small cards, tap one whose big number faces Blue.",
            ),
            Step(
                "One card can claim several. Claim both blue cards at once.",
                grid("a2:b4354 b3:b2266", "7711 4444 5551 5533", "5353 7432 6343"),
                defeats("a2", "b3"),
                "Every edge that touches an enemy has its own fight.",
                "Use the card with two 7s. Find a square that touches both, and turn a 7 to each.",
            ),
            Step(
                "Blue wants your cards too. Put your card with two 1s in a corner, and hide both.",
                grid("", _RED, _BLUE),
                _weak_edges_hidden,
                "Nothing can attack from outside the grid, so that card is very safe.",
                "Choose the card with two 7s, and a corner. Turn it until both 1s face the rim.",
            ),
            Step(
                "This is the last square. Blue has a bonus point for laying fewer. Win anyway!",
                grid(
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
        side="red",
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
                grid("b1:b5434", "7711 6541 7441 5551", _BLUE, Hands="hidden"),
                all_of(defeats("b1"), _shows_no_one),
                "When you cannot see what is coming, show only your strong edges.",
                "Play on a star. Turn a high number to Blue's card, and every 1 to the rim.",
                clue="a1 c1",
            ),
        ),
        {},
    ),
)
