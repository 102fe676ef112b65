"""The list of a game's puzzles, and the screen on which one is solved."""

from collections.abc import Sequence
from datetime import date

from candlebre import catalog
from candlebre.ai.coach.puzzles import GRADES, Puzzle, load
from candlebre.api import Match
from candlebre.app import address, frame_view, play_view, widgets
from candlebre.app.board_screen import BoardScreen
from candlebre.app.parts import Parts
from candlebre.app.scene import Scene
from candlebre.app.shell import Screen, Shell
from candlebre.box import Box
from candlebre.core.errors import RecordError, quoted
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag

DEFENCE_PAUSE = 200
_STRIDE = 1009
"""A prime above any number of puzzles, so that the days visit them all and mix the grades."""


def of_the_day(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    return puzzles[day.toordinal() * _STRIDE % len(puzzles)]


def open_screen(shell: Shell, fields: address.Fields) -> Screen:
    box = catalog.find(fields["puzzles"])
    puzzles, name = load(box.package), fields.get("puzzle")
    if not puzzles:
        raise RecordError(f"{box.title} has no puzzles.")
    if name is None:
        return PuzzleList(shell, box, puzzles)
    if name == "today":
        name = of_the_day(puzzles, shell.host.local_time(shell.host.now())).id
    number = next((n for n, puzzle in enumerate(puzzles) if puzzle.id == name), None)
    if number is None:
        raise RecordError(f"{box.title} has no puzzle called {quoted(name)}.")
    return PuzzleScreen(shell, puzzles, number)


class PuzzleList(Screen):
    def __init__(self, shell: Shell, box: Box, puzzles: Sequence[Puzzle]) -> None:
        super().__init__(shell)
        self.box, self.puzzles = box, puzzles
        done = shell.profile.progress.puzzles
        self.solved = {puzzle.id for puzzle in puzzles if f"{box.id}/{puzzle.id}" in done}

    def view(self, parts: Parts) -> None:
        box = self.box
        today = of_the_day(self.puzzles, self.host.local_time(self.host.now()))
        note = f"{GRADES[today.grade]} · {'Solved' if today.id in self.solved else today.goal.text}"
        daily = widgets.entry("Puzzle of the day", note, f"#puzzles={box.id}&puzzle=today")
        grades = [self._grade(grade) for grade in range(len(GRADES))]
        parts.fill("app", widgets.page(f"{box.title} puzzles", f"#game={box.id}", daily, grades))

    def _grade(self, grade: int) -> Child:
        members = [(n, p) for n, p in enumerate(self.puzzles, 1) if p.grade == grade]
        solved = sum(puzzle.id in self.solved for _, puzzle in members)
        heading = tag("h2", GRADES[grade], " ", tag("small", f"{solved} of {len(members)} solved"))
        links = widgets.row([self._link(*member) for member in members], cls="numbers")
        return (heading, links) if members else None

    def _link(self, number: int, puzzle: Puzzle) -> Markup:
        solved = puzzle.id in self.solved
        return tag(
            "a",
            str(number),
            icon("yes") if solved else None,
            href=f"#puzzles={self.box.id}&puzzle={puzzle.id}",
            cls="button primary" if solved else "button",
            aria_label=f"Puzzle {number}" + ", solved" * solved,
        )


class PuzzleScreen(BoardScreen):
    extra_height = 1.5

    def __init__(self, shell: Shell, puzzles: Sequence[Puzzle], number: int) -> None:
        self.puzzles, self.number, self.puzzle = puzzles, number, puzzles[number]
        super().__init__(shell, Match.from_record(self.puzzle.record))
        self.solver = self.home = self.match.turn
        self.state = "open"
        """Or checking, wrong or solved."""
        self.safe = len(self.match.moves)
        """The number of moves known to be right."""
        self.showing = 0
        self.host.announce(self.puzzle.goal.text)

    def obstacle(self) -> str:
        reasons = {"checking": "Wait a moment.", "wrong": "Press Try again.", "solved": "Solved!"}
        return reasons.get(self.state, "")

    def viewer(self) -> str:
        return self.solver

    def seat_name(self, side: str) -> str:
        return "You" * (side == self.solver)

    def seat_state(self, side: str) -> str:
        busy = self.state == "checking" and side != self.solver
        return "thinking" if busy else super().seat_state(side)

    def _job(self, kind: str) -> dict[str, str]:
        record = self.match.to_record()
        return {"kind": kind, "game": self.box.id, "puzzle": self.puzzle.id, "record": record}

    def play(self, move: str, landed: bool) -> None:
        self.match.play(move)
        self.show_move(self.match, landed)
        self.state = "checking"

    def resume(self) -> None:
        if self.state == "checking" and not self.shell.thinking:
            self.shell.ask(self._job("answer"), self._take_answer, DEFENCE_PAUSE)

    def _take_answer(self, answer: list[str]) -> None:
        state, reply = answer
        self.showing = 0
        if reply:
            self.match.play(reply)
            self.showing = self.show_move(self.match)
        self.state = "open" if state == "continue" else state
        if state == "continue":
            self.safe, self.remark = len(self.match.moves), "Good. Keep going."
            return
        self.shell.sound((self.showing, "win" if state == "solved" else "refuse"))
        self.host.focus("onward")
        if state == "solved":
            self.shell.profile.achieve({"puzzles": [f"{self.box.id}/{self.puzzle.id}"]})

    def on_tap(self, name: str) -> None:
        if self.state == "wrong":
            self.on_again("")
        else:
            super().on_tap(name)

    def on_again(self, _: str) -> None:
        self.state = "open"
        self.set_position(self.match.until(self.safe))

    def on_restart(self, _: str) -> None:
        self.safe = len(Match.from_record(self.puzzle.record).moves)
        self.on_again("")

    def on_hint(self, _: str) -> None:
        if self.state == "wrong":
            self.on_again("")
        if self.state == "open" and not self.shell.thinking:
            self.table.cancel()
            self.shell.ask(self._job("solution"), self._show_hint)

    def _show_hint(self, move: str) -> None:
        """First what to move, and on a second asking the whole move."""
        first = self.table.hint is None
        self.table.suggest(move, whole=not first)
        source = self.table.hint.source if self.table.hint else ""
        what = (
            f"the {self.controls.noun} on {source}"
            if source in self.table.board
            else "the marked card"
        )
        self.remark = f"Use {what}. Ask again to see where." if first else f"Play {move}."
        self.host.announce(self.remark)

    def on_onward(self, _: str) -> None:
        following = self.puzzles[self.number + 1 :]
        puzzle = {"puzzle": following[0].id} if following else {}
        self.shell.go(address.write({"puzzles": self.box.id, **puzzle}), replace=True)

    def frame(self, scene: Scene) -> frame_view.Frame:
        tool, solved = self.tool, self.state == "solved"
        headline = {"solved": "Solved!", "wrong": "That does not do it"}.get(
            self.state, f"You are {self.solver.title()}"
        )
        last = tool("Skip", "onward", "next")
        if self.state == "wrong":
            last = widgets.main_button("Try again", "again", "turn")
        elif solved:
            last = widgets.main_button("Next puzzle", "onward", "next")
        game = self.match.game
        variants = [
            f"{choice.label}: {choice.note.lower()}."
            for option in game.options
            for choice in option.choices
            if option.many and choice.value in game.tags.get(option.tag, "").split()
        ]
        return frame_view.Frame(
            kind="lesson",
            title=f"Puzzle {self.number + 1}: {GRADES[self.puzzle.grade]}",
            back=f"#puzzles={self.box.id}",
            headline=headline,
            detail=self.puzzle.goal.text,
            message=self.guidance(" ".join(variants)),
            dock=(tool("Restart", "restart", "first"), tool("Hint", "hint", on=not solved), last),
            overlay=play_view.banner("Solved!", None, cheer=True) if solved else None,
            pause=self.showing,
        )
