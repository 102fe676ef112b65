"""Lessons: one idea at a time, on the real board."""

from candlebre import catalog
from candlebre.api import Match
from candlebre.app import address, frame_view, play_view, widgets, words
from candlebre.app.board_screen import BoardScreen
from candlebre.app.parts import Parts
from candlebre.app.scene import Scene
from candlebre.app.shell import Screen, Shell
from candlebre.box import Box
from candlebre.core.errors import RecordError, quoted
from candlebre.core.teaching import Lesson, Step
from candlebre.draw.markup import Child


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


def open_screen(shell: Shell, fields: address.Fields) -> Screen:
    box = catalog.find(fields["learn"])
    if "lesson" not in fields:
        return LessonList(shell, box)
    lesson = next((each for each in box.lessons if each.id == fields["lesson"]), None)
    if lesson is None:
        raise RecordError(f"{box.title} has no lesson called {quoted(fields['lesson'])}.")
    steps = [str(n + 1) for n in range(len(lesson.steps))]
    step = steps.index(fields["step"]) if fields.get("step") in steps else 0
    return LessonScreen(shell, box, lesson, step)


class LessonList(Screen):
    def __init__(self, shell: Shell, box: Box) -> None:
        super().__init__(shell)
        self.box = box

    def view(self, parts: Parts) -> None:
        box, done = self.box, self.shell.profile.progress.lessons
        links = [
            widgets.entry(
                lesson.title,
                words.count(len(lesson.steps), "step") + " · Done" * finished,
                f"#learn={box.id}&lesson={lesson.id}",
                "yes" if finished else "next",
            )
            for lesson in box.lessons
            for finished in [f"{box.id}/{lesson.id}" in done]
        ]
        listing = widgets.row(links, cls="entries")
        parts.fill("app", widgets.page(f"Learn {box.title}", f"#game={box.id}", listing))


class LessonScreen(BoardScreen):
    extra_height = 3.0

    def __init__(self, shell: Shell, box: Box, lesson: Lesson, number: int) -> None:
        self.lesson, self.number = lesson, number
        self.step = lesson.steps[number]
        super().__init__(shell, start_of(box, self.step))
        self.learner = self.home = self.match.turn
        self.verdict: bool | None = None
        self.showing = 0
        self.host.announce(self.step.task)
        self.on_again("")

    @property
    def is_last(self) -> bool:
        return self.number == len(self.lesson.steps) - 1

    def obstacle(self) -> str:
        if self.verdict is None:
            return ""
        return self.step.praise if self.verdict else "Press Try again."

    def viewer(self) -> str:
        return self.learner

    def seats(self) -> tuple[str, ...]:
        return super().seats() if self.hand_room() else ()

    def seat_name(self, side: str) -> str:
        return "You" * (side == self.learner)

    def play(self, move: str, landed: bool) -> None:
        self.match.play(move)
        self.showing = self.show_move(self.match, landed)
        self.verdict = self.step.goal(self.match)
        self.shell.sound((self.showing, "right" if self.verdict else "refuse"))
        self.host.announce(self.step.praise if self.verdict else self.step.advice)
        self.host.focus("onward")
        if self.verdict and self.is_last:
            self.shell.profile.achieve({"lessons": [f"{self.box.id}/{self.lesson.id}"]})

    def on_tap(self, name: str) -> None:
        if self.verdict is False:
            self.on_again("")
        elif self.verdict is None:
            super().on_tap(name)

    def on_again(self, _: str) -> None:
        self.verdict = None
        self.set_game(start_of(self.box, self.step))
        if self.step.guided:
            self.table.suggest(right_moves(self.box, self.step)[0])

    def on_hint(self, _: str) -> None:
        self.on_again("")
        move = right_moves(self.box, self.step)[0]
        self.table.suggest(move)
        self.host.announce(f"Hint: {move}.")

    def on_onward(self, _: str) -> None:
        if self.is_last:
            first = {"new": self.box.id, **self.lesson.first_game, "opponent": "computer"}
            self.shell.go(address.write(first | {"level": "1"}))
        else:
            step = {"learn": self.box.id, "lesson": self.lesson.id, "step": str(self.number + 2)}
            self.shell.go(address.write(step), replace=True)

    def on_leave(self, _: str) -> None:
        self.shell.go(f"learn={self.box.id}")

    def frame(self, scene: Scene) -> frame_view.Frame:
        step, steps = self.step, len(self.lesson.steps)
        headline, detail = {
            None: (f"Step {self.number + 1} of {steps}", step.task),
            True: ("Well done!", step.praise),
            False: ("Not quite", step.advice),
        }[self.verdict]
        finished = self.verdict and self.is_last
        return frame_view.Frame(
            kind="lesson",
            title=self.lesson.title,
            back=f"#learn={self.box.id}",
            headline=headline,
            detail=detail,
            message=self.guidance(""),
            dock=self._dock(),
            overlay=play_view.banner("Lesson done!", None, cheer=True) if finished else None,
            pause=self.showing,
        )

    def _dock(self) -> Child:
        if self.verdict:
            lessons = widgets.link("Lessons", f"#learn={self.box.id}", "learn", "tool")
            label = "Play a first game" if self.is_last else "Next"
            return lessons if self.is_last else None, widgets.main_button(label, "onward", "next")
        again = widgets.main_button("Try again", "again", "turn") if self.verdict is False else None
        return self.tool("Show me", "hint"), again or self.tool(
            "Skip", "leave" if self.is_last else "onward", "next"
        )
