"""The list of a game's lessons, and the way from an address to a step of one."""

from candlebre.box import Box
from candlebre.core.errors import RecordError, quoted
from candlebre.core.teaching import Lesson
from candlebre.draw.markup import Child, Markup, tag
from candlebre.ui import routes, widgets
from candlebre.ui.board.thumbnail import thumbnail
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.screens.lessons.screen import LessonScreen, start_of
from candlebre.ui.services import Services
from candlebre.wording import lessons as words


def open_lessons(services: Services, route: routes.Lessons) -> Screen:
    box = route.box
    if route.lesson is None:
        return LessonList(services, box)
    lesson = next((each for each in box.lessons if each.id == route.lesson), None)
    if lesson is None:
        raise RecordError(words.NO_SUCH_LESSON.format(title=box.title, name=quoted(route.lesson)))
    if not 1 <= route.step <= len(lesson.steps):
        left = services.achievements.steps_left(box.id, lesson.id, len(lesson.steps))
        route = route._replace(step=min(left, default=1))
    return LessonScreen(services, route, lesson)


class LessonList(Screen):
    def __init__(self, services: Services, box: Box) -> None:
        self._box, self._achievements = box, services.achievements

    def view(self, parts: Parts) -> None:
        box = self._box
        rules = self._section(
            words.HOW_TO_PLAY, [each for each in box.lessons if not each.is_strategy]
        )
        course = self._section(
            words.PLAY_BETTER, [each for each in box.lessons if each.is_strategy]
        )
        title = words.TITLE.format(title=box.title)
        parts.fill("app", widgets.page(title, routes.SetUp(box), widgets.lid(box), rules, course))

    def _section(self, heading: str, lessons: list[Lesson]) -> Child:
        if not lessons:
            return None
        rows = [self._row(lesson) for lesson in lessons]
        return tag("h2", heading), widgets.row(rows, cls="entries large pair")

    def _row(self, lesson: Lesson) -> Markup:
        box, total = self._box, len(lesson.steps)
        left = len(self._achievements.steps_left(box.id, lesson.id, total))
        note = words.steps(total)
        if not left:
            note = words.DONE.format(steps=note)
        elif left < total:
            note = words.UNDER_WAY.format(done=total - left, total=total)
        route = routes.Lessons(box, lesson.id)
        return widgets.entry(
            lesson.title, note, route, self._picture(lesson), "next" if left else "yes"
        )

    def _picture(self, lesson: Lesson) -> Markup:
        for step in lesson.steps[1:]:  # The first step only shows how to move.
            start = start_of(self._box, step)
            if picture := thumbnail(self._box, start.game, start.view(None)):
                return picture
        return widgets.lid(self._box)
