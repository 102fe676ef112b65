"""What an opponent is made of, and the parts that the people among them have in common."""

from dataclasses import dataclass

from candlebre.draw.markup import Markup, join
from candlebre.draw.portraits.pen import BLUSH, INK, SHADE, line, lit, oval, pair, shape, spot, use


@dataclass(frozen=True)
class Figure:
    scene: Markup
    """The background and the shoulders, which stay still when the head moves."""
    head: Markup
    hand: Markup
    """Raised to the chin, for thinking."""
    brows: str = INK
    over: Markup | None = None
    """What covers the mood's features, such as a moustache."""
    moustache: bool = False
    """The mouth sits lower, to show beneath it."""


def shoulders(cloth: str) -> Markup:
    return lit("M-42 101C-38 82-22 77 0 77C22 77 38 82 42 101", cloth)


def face(skin: str) -> Markup:
    return use("face", colour=skin)


def hand(skin: str, sleeve: str) -> Markup:
    return join(use("hand", colour=skin), shape("M-26 101L-22 86Q-12 87-6 94L-8 101", sleeve))


def shared() -> dict[str, Markup]:
    skin = "currentColor"
    return {
        "face": join(
            pair(oval(25, 56, 5, 6, skin), line("M26 54l1 4", SHADE)),
            lit("M-25 52C-25 18 25 18 25 52C26 88-26 88-25 52Z", skin),
            pair(spot(17, 63, 5, 4, BLUSH)),
            line("M-3 60Q0 63 3 60", "#3219"),
        ),
        "hand": join(
            shape("M-19 90C-22 81-17 77-12 76L-1 75C4 75 4 80-1 81C2 87-2 92-8 94", skin),
            line("M-1 81H-7M-1 86H-6"),
        ),
    }
