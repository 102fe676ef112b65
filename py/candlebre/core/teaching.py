"""The shapes of a game's rulebook and lessons, and the goals that a lesson can set."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from candlebre.core.figure import Figure
from candlebre.core.game import Event, Tags
from candlebre.core.match import Match


class Ruling(NamedTuple):
    """What we decided where the designer's rules leave a gap, or can be read in two ways."""

    text: str
    why: str
    switch: str = ""
    """What decides it otherwise in the workshop: a house rule's word, or a set-up tag."""


class HouseRule(NamedTuple):
    """A house rule takes the place of the ruling whose `switch` is its word."""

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

    @property
    def at_a_table(self) -> list[str]:
        """Paper needs the rule and not its history, so the rulings are one more paragraph."""
        rulings = " ".join(ruling.text for ruling in self.rulings)
        return [text for text in (*self.paragraphs, rulings) if text]


class Rulebook(NamedTuple):
    aim: str
    cover: Figure
    chapters: tuple[Chapter, ...]
    house_rules: tuple[HouseRule, ...] = ()

    @property
    def has_rulings(self) -> bool:
        return any(chapter.rulings for chapter in self.chapters)


class Step(NamedTuple):
    """One move to find. `goal` tests the match after it, and passes all that `task` allows."""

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
    """The cells that the advice speaks of, which get the stars once a try has failed."""


class Lesson(NamedTuple):
    id: str
    title: str
    steps: tuple[Step, ...]
    first_game: Tags
    """The set-up of the game that follows the lesson."""
    is_strategy: bool = False
    """Whether the lesson teaches good play, not the rules. A wrong try is then answered."""
    side: str = ""
    """The learner's side in the game that follows. By default, the one that Play gives."""


def wins(match: Match) -> bool:
    """A goal: the last move won the game."""
    return match.result is not None and match.result.winner == match.mover(len(match.moves))


def reaches(*cells: str) -> Callable[[Match], bool]:
    """A goal: the last move went to one of these cells."""
    return lambda match: arrival(match) in cells


def defeats(*cells: str) -> Callable[[Match], bool]:
    """A goal: the pieces on these cells are beaten."""
    return lambda match: _beaten(match.plies[-1].events) >= set(cells)


def all_of(*goals: Callable[[Match], bool]) -> Callable[[Match], bool]:
    return lambda match: all(goal(match) for goal in goals)


def is_safe(match: Match) -> bool:
    """A goal: the move loses no piece, and no reply can take one."""
    return not loses_a_piece(match) and not in_reach(match, match.position)


def takes_safely(match: Match) -> bool:
    return bool(_beaten(match.plies[-1].events)) and is_safe(match)


def forks(match: Match) -> bool:
    """A goal: the piece that moved could beat two enemies next. Its position is a NamedTuple."""
    again = match.position._replace(turn=1 - match.position.turn)
    return len(in_reach(match, again, arrival(match))) > 1


def loses_a_piece(match: Match) -> bool:
    mover, before = match.mover(len(match.moves)), match.plies[-2].position
    return match.view(None).score[mover] < match.game.view(before, None).score[mover]


def in_reach(match: Match, position: Any, source: str = "") -> set[str]:
    """The enemies that the side to move in a position can beat: with any piece, or with one."""
    game = match.game
    if game.outcome(position):
        return set()
    board, mover = game.view(position, None).board, game.sides[position.turn]
    return {
        cell
        for move in game.moves(position)
        if source in ("", game.gesture(position, move).source)
        for cell in _beaten(game.events(position, move))
        if cell in board and game.read_piece(board[cell]).side != mover
    }


def arrival(match: Match) -> str:
    """The cell to which the last move went."""
    return next(e.cell for e in match.plies[-1].events if e.kind in ("place", "move"))


def _beaten(events: Iterable[Event]) -> set[str]:
    return {event.cell for event in events if event.defeats}
