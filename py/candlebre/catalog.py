"""The list of games."""

from importlib import import_module
from importlib.util import find_spec

from candlebre.box import Box
from candlebre.core.errors import SetupError, quoted
from candlebre.core.notation import letters
from candlebre.core.setup import listed
from candlebre.i18n import _

GAMES = ("kings-gambit", "untitled-card-game", "kill-the-king")
"""Every game's id. Its folder has the same name with underscores, and its `box.py` has `BOX`."""


def package_of(game: str) -> str:
    return "candlebre.games." + game.replace("-", "_")


BOXES: list[Box] = [
    import_module(f"{package}.box").BOX for package in map(package_of, GAMES) if find_spec(package)
]
"""The games on offer. A built site holds the folders of only those that its owner chose."""


def keep_only(game: str) -> None:
    """For a page that keeps to one game. A game that is not on offer is passed over."""
    BOXES[:] = [box for box in BOXES if box.id == game] or BOXES


def offers(game: str) -> bool:
    return any(box.id == game for box in BOXES)


def knows(game: str) -> bool:
    """Sites at one origin share their storage, so it may hold a game that is not on offer."""
    return game in GAMES or offers(game)


def find(name: str) -> Box:
    """The box with this id or title, or SetupError."""
    for box in BOXES:
        if name == box.id or letters(name) in (letters(box.id), letters(box.title)):
            return box
    if letters(name) in map(letters, GAMES):
        titles = listed((box.title for box in BOXES), "and")
        message = _("That game is not played here. This page has only {titles}.")
        raise SetupError(message.format(titles=titles), "Game")
    known = listed((box.id for box in BOXES), "and")
    message = _("There is no game called {name}. The games are {known}.")
    raise SetupError(message.format(name=quoted(name), known=known), "Game")
