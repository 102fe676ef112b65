"""A game's puzzles by grade and by theme, and the way from an address to one of them."""

from collections.abc import Sequence
from enum import auto

from candlebre.ai.coach.puzzles import Puzzle, load
from candlebre.box import Box
from candlebre.core.errors import RecordError, quoted
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats.reading import read_record
from candlebre.ui import routes, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.board.thumbnail import thumbnail
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.screens.puzzles import choosing
from candlebre.ui.screens.puzzles.solving import PuzzleScreen, goal_of, label_of
from candlebre.ui.services import Services
from candlebre.wording import puzzles as words

AT_A_TIME = 12
_GRADES = {str(number): names for number, names in enumerate(words.GRADES, 1)}
_GROUPS = {**_GRADES, **{str(theme): names for theme, names in words.THEMES.items()}}


class ListAction(Action):
    SHOW_MORE = auto()


def open_puzzles(services: Services, route: routes.Puzzles) -> Screen:
    box, puzzles = route.box, load(route.box.folder)
    if not puzzles:
        raise RecordError(words.NO_PUZZLES.format(title=box.title))
    if not choosing.in_group(puzzles, route.group):
        raise RecordError(words.NO_SUCH_GROUP.format(title=box.title, name=quoted(route.group)))
    daily = choosing.of_the_day(puzzles, services.host.local_time(services.host.now()))
    if route.puzzle is None:
        solved = services.achievements.puzzles_solved(box.id)
        if route.group:
            return GroupList(route, choosing.in_group(puzzles, route.group), solved)
        return PuzzleList(box, puzzles, daily, solved)
    wanted = daily.id if route.puzzle == routes.TODAY else route.puzzle
    for puzzle in puzzles:
        if puzzle.id == wanted:
            return PuzzleScreen(services, route, puzzle)
    raise RecordError(words.NO_SUCH_PUZZLE.format(title=box.title, name=quoted(wanted)))


def _entry(route: routes.Puzzles, puzzle: Puzzle, title: str, is_solved: bool) -> Markup:
    """Without a title, the puzzle's theme and grade stand in its place."""
    box, start = route.box, read_record(puzzle.record).match
    picture = thumbnail(box, start.game, start.view(None)) or widgets.lid(box)
    label = label_of(puzzle, is_solved)
    note = label if title else goal_of(box, puzzle, start)
    return widgets.entry(title or label, note, route, picture, "yes" if is_solved else "next")


class PuzzleList(Screen):
    def __init__(
        self, box: Box, puzzles: Sequence[Puzzle], daily: Puzzle, solved: set[str]
    ) -> None:
        self._box, self._puzzles, self._daily, self._solved = box, puzzles, daily, solved

    def view(self, parts: Parts) -> None:
        box, puzzles, solved = self._box, self._puzzles, self._solved
        today = routes.Puzzles(box, routes.TODAY)
        first = [_entry(today, self._daily, words.OF_THE_DAY, self._daily.id in solved)]
        if puzzle := choosing.next_puzzle(puzzles, solved, choosing.usual_grade(puzzles, solved)):
            first.insert(0, _entry(routes.Puzzles(box, puzzle.id), puzzle, words.FOR_YOU, False))
        page = widgets.page(
            words.TITLE.format(title=box.title),
            routes.SetUp(box),
            widgets.lid(box),
            widgets.row(first, cls="entries large pair"),
            tag("h2", words.BY_GRADE),
            widgets.row([self._group(name) for name in _GRADES], cls="entries groups"),
            tag("h2", words.BY_THEME),
            widgets.row([self._group(name) for name in words.THEMES], cls="entries groups"),
        )
        parts.fill("app", page)

    def _group(self, name: str) -> Child:
        puzzles, (title, note) = choosing.in_group(self._puzzles, name), _GROUPS[name]
        if not puzzles:
            return None
        solved = sum(puzzle.id in self._solved for puzzle in puzzles)
        stars = [icon("star")] * int(name) if name in _GRADES else None
        count = words.SOLVED_SO_FAR.format(solved=solved, total=len(puzzles))
        bar = tag("progress", value=solved, max=len(puzzles), aria_hidden="true")
        return tag(
            "a",
            tag("strong", title, stars),
            " ",
            tag("small", note),
            " ",
            tag("span", bar, tag("small", count)),
            href=widgets.href(routes.Puzzles(self._box, group=name)),
            cls="entry",
        )


class GroupList(Screen):
    """Those that are still to be solved come first."""

    def __init__(self, route: routes.Puzzles, puzzles: Sequence[Puzzle], solved: set[str]) -> None:
        self._route, self._solved = route, solved
        self._puzzles = sorted(puzzles, key=lambda each: (each.id in solved, each.grade, each.id))
        self._shown = AT_A_TIME

    def handlers(self) -> Handlers:
        return {ListAction.SHOW_MORE: lambda _: self._show_more()}

    def view(self, parts: Parts) -> None:
        route, puzzles, solved = self._route, self._puzzles, self._solved
        title, note = _GROUPS[route.group]
        done = sum(puzzle.id in solved for puzzle in puzzles)
        count = words.SOLVED_SO_FAR.format(solved=done, total=len(puzzles))
        entries = [
            _entry(route._replace(puzzle=puzzle.id), puzzle, "", puzzle.id in solved)
            for puzzle in puzzles[: self._shown]
        ]
        more = widgets.button(words.SHOW_MORE, ListAction.SHOW_MORE)
        page = widgets.page(
            title,
            routes.Puzzles(route.box),
            widgets.lid(route.box),
            tag("p", note, " ", tag("span", count, cls="note"), cls="aim"),
            widgets.row(entries, cls="entries pictured"),
            more if len(puzzles) > self._shown else None,
        )
        parts.fill("app", page)

    def _show_more(self) -> None:
        self._shown += AT_A_TIME
