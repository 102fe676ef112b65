"""A game's lessons: their list, and each step on the real board."""

from collections.abc import Iterator
from enum import auto

from candlebre.ai.coach.lines import best_exchange
from candlebre.box import Box
from candlebre.core import narration
from candlebre.core.errors import RecordError, quoted
from candlebre.core.match import Match
from candlebre.core.teaching import Lesson, Step
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _, ngettext, pgettext
from candlebre.play.perspective import gesture_of, seen_by
from candlebre.play.seats import Computer
from candlebre.ui import routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.pictures import banner, thumbnail
from candlebre.ui.board.racks import Sitter
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers, Screen
from candlebre.ui.screens.play.opening import usual_level
from candlebre.ui.services import Services
from candlebre.ui.widgets import frame
from candlebre.ui.widgets.coaching import Playback


class LessonAction(Action):
    AGAIN = auto()
    SHOW_ME = auto()
    NEXT = auto()


def start_of(box: Box, step: Step) -> Match:
    return Match(box.rules(step.tags), step.moves.split())


def right_moves(box: Box, step: Step) -> Iterator[str]:
    match = start_of(box, step)
    for move in match.legal_moves():
        match.play(move)
        if step.goal(match):
            yield move
        match.undo()


class LessonScreen(Screen):
    def __init__(self, services: Services, route: routes.Lessons, lesson: Lesson) -> None:
        self._services, self._route, self._box, self._lesson = services, route, route.box, lesson
        self._step = lesson.steps[route.step - 1]
        self._left = self._steps_left()
        self._was_done_before = not self._left
        self._match = start_of(self._box, self._step)
        self._learner = self._match.turn
        self._was_right: bool | None = None
        """None until the learner has moved."""
        self._has_failed = False
        self._move_time = 0
        start = seen_by(self._match, self._learner, may_move=True)
        self._board = Board(
            services.display,
            self._box,
            self._match.game,
            start,
            obstacle=lambda: self._step.praise if self._was_right else _("Press Try again."),
            on_move=self._take_move,
            on_tap=self._tap_after_move,
        )
        self._playback = Playback(services.jobs, self._board)
        self._board.arrangement.players = [self._learner]
        self._board.arrangement.shows_sides = start.hand_size > 0
        self._start_again()
        self._announce(self._step.task)

    def handlers(self) -> Handlers:
        return {
            **self._board.handlers(),
            LessonAction.AGAIN: lambda __: self._start_again(),
            LessonAction.SHOW_ME: lambda __: self._show_me(),
            LessonAction.NEXT: lambda __: self._go_on(),
        }

    def view(self, parts: Parts) -> None:
        step, number, total = self._step, self._route.step, len(self._lesson.steps)
        headline, detail = {
            None: (_("Step {number} of {total}").format(number=number, total=total), step.task),
            True: (_("Well done!"), step.praise),
            False: (_("Not quite"), step.advice),
        }[self._was_right]
        message = ""
        if self._was_right is None and self._has_failed:
            message = step.advice
        elif self._was_right and 0 < self._next_step() < number:
            # Translators: Next is the button.
            message = _("You skipped a step. Next goes back to it.")
        content = frame.Frame(
            kind="lesson",
            title=self._lesson.title,
            back=self._way_out(),
            headline=headline,
            detail=detail,
            message=message,
            sitters={self._learner: Sitter(_("You"))},
            dock=self._dock(),
            overlay=banner(_("Lesson done!")) if self._is_finished() else None,
            overlay_delay=self._move_time,
        )
        frame.draw(parts, self._board, content)

    def _dock(self) -> Child:
        if self._is_finished():
            label = _("Try it in a game") if self._lesson.is_strategy else _("Play a first game")
            if self._route.from_journey:
                label = _("Back to the journey")
            lessons = widgets.link(_("Lessons"), routes.Lessons(self._box), "learn", "tool")
            return lessons, widgets.main_button(label, LessonAction.NEXT, "next")
        if self._was_right:
            return widgets.main_button(_("Next"), LessonAction.NEXT, "next")
        show_me = widgets.tool(_("Show me"), LessonAction.SHOW_ME, "hint")
        if self._was_right is False:
            return show_me, widgets.main_button(_("Try again"), LessonAction.AGAIN, "turn")
        return show_me, widgets.tool(_("Skip"), LessonAction.NEXT, "next")

    def _take_move(self, move: str) -> None:
        step, match = self._step, self._match
        match.play(move)
        self._move_time = self._board.show_move(seen_by(match, self._learner, may_move=False))
        self._was_right = step.goal(match)
        self._board.sound((self._move_time, "right" if self._was_right else "refuse"))
        self._services.display.focus("onward")
        if self._was_right:
            self._note_progress()
        else:
            self._has_failed = True
            self._answer_wrong_move()
        self._announce(step.praise if self._was_right else step.advice)

    def _answer_wrong_move(self) -> None:
        match = self._match
        self._show_stars()
        if self._lesson.is_strategy and not match.result:
            replies = best_exchange(self._box.computer.STRATEGY(match.game), match.position).moves
            line = [match.game.write_move(reply) for reply in replies]
            self._playback.play(match, line, self._learner, then=self._show_stars)

    def _tap_after_move(self, name: str) -> None:
        if not self._was_right:
            self._start_again()

    def _start_again(self) -> None:
        self._playback.stop()
        self._match, self._was_right = start_of(self._box, self._step), None
        self._board.show(seen_by(self._match, self._learner, may_move=True))
        self._show_stars()
        if self._step.guided:
            self._mark_a_right_move(with_ghost=False)

    def _show_stars(self) -> None:
        """A star on a piece goes along with it, and stays where it falls."""
        step, plies = self._step, self._match.plies
        start = len(step.moves.split())
        stars = ((self._has_failed and step.clue) or step.stars).split()
        pieces = self._match.game.view(plies[start].position, None).board
        on_pieces = {cell: cell for cell in stars if cell in pieces}
        for event in (event for ply in plies[start + 1 :] for event in ply.events):
            if event.kind == "move" and event.source in on_pieces:
                on_pieces[event.cell] = on_pieces.pop(event.source)
        places = (*on_pieces, *(cell for cell in stars if cell not in pieces))
        self._board.notes = self._board.notes._replace(stars=places)

    def _mark_a_right_move(self, with_ghost: bool) -> None:
        gesture = gesture_of(self._match, next(right_moves(self._box, self._step)))
        self._board.suggest(gesture, "")
        self._board.notes = self._board.notes._replace(has_ghost=with_ghost)
        if self._services.display.settings.guide:
            self._board.guide = gesture

    def _show_me(self) -> None:
        self._start_again()
        self._mark_a_right_move(with_ghost=True)
        assert self._board.hint
        self._announce(narration.suggestion(self._board.wording, self._board.hint))

    def _announce(self, text: str) -> None:
        stars = narration.starred(self._board.notes.stars)
        self._services.display.announce(narration.sentences(text, stars))

    def _steps_left(self) -> list[int]:
        lesson = self._lesson
        return self._services.achievements.steps_left(self._box.id, lesson.id, len(lesson.steps))

    def _note_progress(self) -> None:
        achievements = self._services.achievements
        achievements.note_step(self._box.id, self._lesson.id, self._route.step)
        self._left = self._steps_left()
        if not self._left:
            achievements.note_lesson(self._box.id, self._lesson.id)

    def _next_step(self) -> int:
        """The next step still to do, or 0. A finished lesson is gone through in order."""
        number = self._route.step
        if self._was_done_before:
            return number + 1 if number < len(self._lesson.steps) else 0
        later = [step for step in self._left if step > number]
        return min(later or (self._left if self._was_right else []), default=0)

    def _is_finished(self) -> bool:
        return bool(self._was_right) and not self._next_step()

    def _way_out(self) -> routes.Route:
        return routes.Journey(self._box) if self._route.from_journey else routes.Lessons(self._box)

    def _go_on(self) -> None:
        services, box, lesson = self._services, self._box, self._lesson
        if step := self._next_step():
            services.navigator.go(self._route._replace(step=step), replace=True)
        elif self._was_right and not self._route.from_journey:
            side = lesson.side or box.usual_side
            game = routes.NewGame(box, lesson.first_game, {}, Computer.kind, side, level=1)
            if lesson.is_strategy:
                is_placed = "Board" in lesson.steps[0].tags  # Or else the lesson is about placing.
                game = game._replace(level=usual_level(services, box), placed=is_placed)
            services.navigator.go(game)
        else:
            services.navigator.go(self._way_out())


def open_lessons(services: Services, route: routes.Lessons) -> Screen:
    box = route.box
    if route.lesson is None:
        return LessonList(services, box)
    lesson = next((each for each in box.teaching.LESSONS if each.id == route.lesson), None)
    if lesson is None:
        message = _("{title} has no lesson called {name}.")
        raise RecordError(message.format(title=box.title, name=quoted(route.lesson)))
    if not 1 <= route.step <= len(lesson.steps):
        left = services.achievements.steps_left(box.id, lesson.id, len(lesson.steps))
        route = route._replace(step=min(left, default=1))
    return LessonScreen(services, route, lesson)


class LessonList(Screen):
    def __init__(self, services: Services, box: Box) -> None:
        self._box, self._achievements = box, services.achievements

    def view(self, parts: Parts) -> None:
        box = self._box
        rules = self._section(_("How to play"), is_strategy=False)
        course = self._section(_("How to play better"), is_strategy=True)
        title = _("Learn {title}").format(title=box.title)
        parts.fill("app", widgets.page(title, routes.SetUp(box), widgets.scene(box), rules, course))

    def _section(self, heading: str, is_strategy: bool) -> Child:
        lessons = self._box.teaching.LESSONS
        rows = [self._row(lesson) for lesson in lessons if lesson.is_strategy == is_strategy]
        if not rows:
            return None
        return tag("h2", heading), widgets.row(rows, cls="entries large pair")

    def _row(self, lesson: Lesson) -> Markup:
        box, total = self._box, len(lesson.steps)
        left = len(self._achievements.steps_left(box.id, lesson.id, total))
        note = ngettext("{count:,} step", "{count:,} steps", total).format(count=total)
        if not left:
            note = " · ".join((note, pgettext("a lesson is finished", "Done")))
        elif left < total:
            note = ngettext("{done} of {total} step done", "{done} of {total} steps done", total)
            note = note.format(done=total - left, total=total)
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
