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


class Ruling(NamedTuple):
    """What we decided where the designer's rules leave a gap, or can be read in two ways."""

    text: str
    why: str
    switch: str = ""
    """What decides it otherwise in the workshop: a house rule's word, or a set-up tag."""


class HouseRule(NamedTuple):
    """It takes the place of the ruling whose `switch` is its word."""

    word: str
    text: str
    off: Figure
    on: Figure
    """The same position as `off`, and the move that shows the difference."""


class Chapter(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]
    rulings: tuple[Ruling, ...] = ()
    figures: tuple[Figure, ...] = ()


class Rulebook(NamedTuple):
    aim: str
    cover: Figure
    chapters: tuple[Chapter, ...]
    house_rules: tuple[HouseRule, ...] = ()


class Step(NamedTuple):
    """One move to find. `goal` judges the match after it, and passes all that `task` allows."""

    task: str
    tags: Tags
    goal: Callable[[Match], bool]
    praise: str
    advice: str
    moves: str = ""
    guided: bool = False
    """Whether a right move is marked from the start, for those who do not read yet."""
    stars: str = ""
    """The cells that the task speaks of. No words may name a cell."""
    clue: str = ""
    """The cells that the advice speaks of. They have the stars once a try has failed."""


class Lesson(NamedTuple):
    id: str
    title: str
    steps: tuple[Step, ...]
    first_game: Tags
    """The set-up of the game that follows it."""
    is_strategy: bool = False
    """Whether it teaches good play, and not the rules. A wrong try is then answered."""
    side: str = ""
    """The learner's side in the game that follows. By default, the one that Play gives."""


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
