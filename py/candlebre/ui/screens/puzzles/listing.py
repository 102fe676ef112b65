"""The list of a game's puzzles, and the way from an address to one of them."""

from collections.abc import Sequence
from datetime import date

from candlebre.ai.coach.puzzles import Puzzle, load
from candlebre.box import Box
from candlebre.core.errors import RecordError, quoted
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats.reading import read_record
from candlebre.ui import routes, widgets
from candlebre.ui.board.thumbnail import thumbnail
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.screens.puzzles.solving import PuzzleScreen, goal_of
from candlebre.ui.services import Services
from candlebre.wording import learning as words
from candlebre.wording.coach import GRADES

_STRIDE = 1009
"""A prime above any number of puzzles, so that the days visit them all and mix the grades."""


def of_the_day(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    return puzzles[day.toordinal() * _STRIDE % len(puzzles)]


def open_puzzles(services: Services, route: routes.Puzzles) -> Screen:
    box, puzzles = route.box, load(route.box.folder)
    if not puzzles:
        raise RecordError(words.NO_PUZZLES.format(title=box.title))
    daily = of_the_day(puzzles, services.host.local_time(services.host.now()))
    if route.puzzle is None:
        return PuzzleList(box, puzzles, daily, services.achievements.puzzles_solved(box.id))
    wanted = daily.id if route.puzzle == routes.TODAY else route.puzzle
    for index, puzzle in enumerate(puzzles):
        if puzzle.id == wanted:
            return PuzzleScreen(services, box, puzzles, index)
    raise RecordError(words.NO_SUCH_PUZZLE.format(title=box.title, name=quoted(wanted)))


class PuzzleList(Screen):
    def __init__(
        self, box: Box, puzzles: Sequence[Puzzle], daily: Puzzle, solved: set[str]
    ) -> None:
        self._box, self._puzzles, self._daily, self._solved = box, puzzles, daily, solved

    def view(self, parts: Parts) -> None:
        box, daily = self._box, self._daily
        start = read_record(daily.record).match
        state = words.WAS_SOLVED if daily.id in self._solved else goal_of(box, daily, start)
        picture = thumbnail(box, start.game, start.view(None)) or widgets.lid(box)
        note = f"{GRADES[daily.grade]} · {state}"
        todays = widgets.entry(
            words.PUZZLE_OF_THE_DAY, note, routes.Puzzles(box, routes.TODAY), picture
        )
        page = widgets.page(
            words.PUZZLES_TITLE.format(title=box.title),
            routes.SetUp(box),
            widgets.lid(box),
            widgets.row(todays, cls="entries large"),
            [self._grade(grade) for grade in range(len(GRADES))],
        )
        parts.fill("app", page)

    def _grade(self, grade: int) -> Child:
        numbered = [(n, each) for n, each in enumerate(self._puzzles, 1) if each.grade == grade]
        if not numbered:
            return None
        solved = sum(puzzle.id in self._solved for _, puzzle in numbered)
        count = tag("small", words.SOLVED_SO_FAR.format(solved=solved, total=len(numbered)))
        links = [self._link(number, puzzle) for number, puzzle in numbered]
        return tag("h2", GRADES[grade], " ", count), widgets.row(links, cls="numbers")

    def _link(self, number: int, puzzle: Puzzle) -> Markup:
        solved = puzzle.id in self._solved
        label = words.SOLVED_PUZZLE_LINK if solved else words.PUZZLE_LINK
        return tag(
            "a",
            str(number),
            icon("yes") if solved else None,
            href=widgets.href(routes.Puzzles(self._box, puzzle.id)),
            cls=widgets.classes("button", primary=solved),
            aria_label=label.format(number=number),
        )
