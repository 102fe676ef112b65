"""The list of games."""

from candlebre.box import Box
from candlebre.core.game import AnyGame
from candlebre.formats.record import find_game
from candlebre.games import kill_the_king, kings_gambit, untitled_card_game

BOXES: list[Box] = [kings_gambit.BOX, untitled_card_game.BOX, kill_the_king.BOX]


def games() -> list[type[AnyGame]]:
    return [box.rules for box in BOXES]


def find(name: str) -> Box:
    """The box with this id or title, or RecordError."""
    rules = find_game(name, games())
    return next(box for box in BOXES if box.rules is rules)
