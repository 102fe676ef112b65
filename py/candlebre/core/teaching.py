"""The shapes of a game's rulebook, lessons and journey, which are data."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from candlebre.core.game import Tags
from candlebre.core.match import Match


class Figure(NamedTuple):
    """A set-up after `moves`. With a `move`, it is shown before and after that as well."""

    caption: str
    tags: Tags
    moves: str = ""
    move: str = ""
    crop: str = ""
    """The cells that must be in the picture. By default, the whole board."""
    reach: str = ""
    """A cell whose piece has its destinations marked."""


class Chapter(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]
    rulings: tuple[str, ...] = ()
    """What we decided where the designer's rules are silent."""
    figures: tuple[Figure, ...] = ()


class Rulebook(NamedTuple):
    aim: str
    cover: Figure
    chapters: tuple[Chapter, ...]


class Step(NamedTuple):
    """One move to find. `goal` judges the match just after it."""

    task: str
    tags: Tags
    goal: Callable[[Match], bool]
    praise: str
    advice: str
    moves: str = ""
    guided: bool = False
    """Whether a right move is marked from the start, for those who do not read yet."""


class Lesson(NamedTuple):
    id: str
    title: str
    steps: tuple[Step, ...]
    first_game: Tags
    """The set-up of the game that follows it."""


class Stage(NamedTuple):
    """One game on the journey, against the opponent of its level."""

    title: str
    """What is new in it."""
    side: str
    """The player's."""
    tags: Mapping[str, str] = {}
    lesson: str = "basics"
    placed: bool = True
    """Whether the armies are placed for the players, in a game that has placing."""


def wins(match: Match) -> bool:
    return match.result is not None and match.result.winner == match.mover(len(match.moves))


def reaches(*cells: str) -> Callable[[Match], bool]:
    return lambda match: any(
        event.kind in ("place", "move") and event.cell in cells for event in match.plies[-1].events
    )


def defeats(*cells: str) -> Callable[[Match], bool]:
    """A goal: the pieces on these cells are beaten, and no others."""
    return lambda match: {e.cell for e in match.plies[-1].events if e.defeats} == set(cells)
