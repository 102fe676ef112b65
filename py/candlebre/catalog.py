"""The list of games."""

from candlebre.box import Box
from candlebre.core.errors import SetupError, quoted
from candlebre.core.notation import letters
from candlebre.core.setup import listed
from candlebre.games.kill_the_king.box import KillTheKingBox
from candlebre.games.kings_gambit.box import KingsGambitBox
from candlebre.games.untitled_card_game.box import CardGameBox

BOXES: list[Box] = [KingsGambitBox(), CardGameBox(), KillTheKingBox()]


def find(name: str) -> Box:
    """The box with this id or title, or SetupError."""
    for box in BOXES:
        if name == box.id or letters(name) in (letters(box.id), letters(box.title)):
            return box
    known = listed((box.id for box in BOXES), "and")
    raise SetupError(f"There is no game called {quoted(name)}. The games are {known}.", "Game")
