"""Lessons: their list, and one step at a time on the real board."""

from enum import auto

from candlebre.box import Box
from candlebre.core.errors import RecordError, quoted
from candlebre.core.match import Match
from candlebre.core.teaching import Lesson, Step
from candlebre.draw.markup import Child, Markup
from candlebre.play.perspective import gesture_of, seen_by
from candlebre.play.seats import Computer
from candlebre.ui import routes, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.board import frame
from candlebre.ui.board.banner import banner
from candlebre.ui.board.board import Board
from candlebre.ui.board.thumbnail import thumbnail
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.services import Services
from candlebre.wording import common, play, seats
from candlebre.wording import learning as words


class LessonAction(Action):
    AGAIN = auto()
    SHOW_ME = auto()
    NEXT = auto()
    LEAVE = auto()


def start_of(box: Box, step: Step) -> Match:
    return Match(box.rules(step.tags), step.moves.split())


def right_moves(box: Box, step: Step) -> list[str]:
    match, found = start_of(box, step), []
    for move in match.legal_moves():
        match.play(move)
        if step.goal(match):
            found.append(move)
        match.undo()
    return found


def open_lessons(services: Services, route: routes.Lessons) -> Screen:
    box = route.box
    if route.lesson is None:
        return LessonList(services, box)
    lesson = next((each for each in box.lessons if each.id == route.lesson), None)
    if lesson is None:
        raise RecordError(words.NO_SUCH_LESSON.format(title=box.title, name=quoted(route.lesson)))
    return LessonScreen(services, box, lesson, route.step if route.step <= len(lesson.steps) else 1)


class LessonList(Screen):
    def __init__(self, services: Services, box: Box) -> None:
        self._box, self._done = box, services.achievements.lessons_done(box.id)

    def view(self, parts: Parts) -> None:
        box, rows = self._box, []
        for lesson in box.lessons:
            note, icon = words.steps(len(lesson.steps)), "next"
            if lesson.id in self._done:
                note, icon = f"{note} · {words.DONE}", "yes"
            route = routes.Lessons(box, lesson.id)
            rows.append(widgets.entry(lesson.title, note, route, _picture(box, lesson), icon))
        title = words.LESSONS_TITLE.format(title=box.title)
        lessons = widgets.row(rows, cls="entries large")
        parts.fill("app", widgets.page(title, routes.SetUp(box), widgets.lid(box), lessons))


def _picture(box: Box, lesson: Lesson) -> Markup:
    for step in lesson.steps[1:]:  # The first step only shows how to move.
        start = start_of(box, step)
        if picture := thumbnail(box, start.game, start.view(None)):
            return picture
    return widgets.lid(box)


class LessonScreen(Screen):
    def __init__(self, services: Services, box: Box, lesson: Lesson, number: int) -> None:
        """`number` is the step's, counting from 1."""
        self._services, self._box, self._lesson, self._number = services, box, lesson, number
        self._step = lesson.steps[number - 1]
        self._is_last = number == len(lesson.steps)
        self._match = start_of(box, self._step)
        self._learner = self._match.turn
        self._was_right: bool | None = None
        """None until the learner has moved."""
        self._move_time = 0
        start = seen_by(self._match, self._learner, may_move=True)
        self._board = Board(
            services.display,
            box,
            self._match.game,
            start,
            obstacle=lambda: self._step.praise if self._was_right else words.PRESS_TRY_AGAIN,
            on_move=self._judge,
            on_tap=self._tap_after_move,
        )
        self._board.arrangement.players = [self._learner]
        self._board.arrangement.shows_sides = start.hand_size > 0
        services.display.announce(self._step.task)
        self._start_again()

    def handlers(self) -> Handlers:
        return {
            **self._board.handlers(),
            LessonAction.AGAIN: lambda _: self._start_again(),
            LessonAction.SHOW_ME: lambda _: self._show_me(),
            LessonAction.NEXT: lambda _: self._go_on(),
            LessonAction.LEAVE: lambda _: self._services.navigator.go(routes.Lessons(self._box)),
        }

    def view(self, parts: Parts) -> None:
        step, total = self._step, len(self._lesson.steps)
        headline, detail = {
            None: (words.STEP.format(number=self._number, total=total), step.task),
            True: (words.RIGHT, step.praise),
            False: (words.WRONG, step.advice),
        }[self._was_right]
        content = frame.Frame(
            kind="lesson",
            title=self._lesson.title,
            back=routes.Lessons(self._box),
            headline=headline,
            detail=detail,
            players={self._learner: seats.YOU},
            dock=self._dock(),
            overlay=banner(words.LESSON_DONE) if self._was_right and self._is_last else None,
            overlay_delay=self._move_time,
        )
        frame.draw(parts, self._board, content)

    def _dock(self) -> Child:
        if self._was_right and self._is_last:
            lessons = widgets.link(words.LESSONS, routes.Lessons(self._box), "learn", "tool")
            return lessons, widgets.main_button(words.FIRST_GAME, LessonAction.NEXT, "next")
        if self._was_right:
            return widgets.main_button(words.NEXT, LessonAction.NEXT, "next")
        show_me = widgets.tool(words.SHOW_ME, LessonAction.SHOW_ME, "hint")
        if self._was_right is False:
            return show_me, widgets.main_button(common.TRY_AGAIN, LessonAction.AGAIN, "turn")
        skip = LessonAction.LEAVE if self._is_last else LessonAction.NEXT
        return show_me, widgets.tool(words.SKIP, skip, "next")

    def _judge(self, move: str) -> None:
        display, step = self._services.display, self._step
        self._match.play(move)
        self._move_time = self._board.show_move(seen_by(self._match, self._learner, may_move=False))
        self._was_right = step.goal(self._match)
        self._board.sound((self._move_time, "right" if self._was_right else "refuse"))
        display.announce(step.praise if self._was_right else step.advice)
        display.focus("onward")
        if self._was_right and self._is_last:
            self._services.achievements.note_lesson(self._box.id, self._lesson.id)

    def _tap_after_move(self, name: str) -> None:
        if not self._was_right:
            self._start_again()

    def _start_again(self) -> None:
        self._match, self._was_right = start_of(self._box, self._step), None
        self._board.show(seen_by(self._match, self._learner, may_move=True))
        if self._step.guided:
            self._mark_a_right_move()

    def _mark_a_right_move(self) -> str:
        move = right_moves(self._box, self._step)[0]
        gesture = gesture_of(self._match, move)
        self._board.suggest(gesture, "")
        if self._services.display.settings.guide:
            self._board.guide = gesture
        return move

    def _show_me(self) -> None:
        self._start_again()
        self._services.display.announce(play.HINT_SPOKEN.format(move=self._mark_a_right_move()))

    def _go_on(self) -> None:
        navigator, box, lesson = self._services.navigator, self._box, self._lesson
        if self._is_last:
            # On the usual set-up, the learner gets the side that the menu's Play would give.
            side = "" if lesson.first_game else box.quick_start.side
            navigator.go(routes.NewGame(box, lesson.first_game, {}, Computer.kind, side, level=1))
        else:
            navigator.go(routes.Lessons(box, lesson.id, self._number + 1), replace=True)
