"""The screen on which a puzzle is solved."""

from enum import Enum, auto

from candlebre.ai.coach.puzzles import Answer, Puzzle, load
from candlebre.box import Box
from candlebre.core.match import Match
from candlebre.draw.markup import Child
from candlebre.formats.reading import read_record
from candlebre.play.coach_jobs import PuzzleAnswerJob, PuzzleSolutionJob
from candlebre.play.perspective import Perspective, gesture_of, seen_by
from candlebre.ui import routes, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.board import frame
from candlebre.ui.board.banner import banner
from candlebre.ui.board.board import Board
from candlebre.ui.dialogs.crash import match_report
from candlebre.ui.parts import Parts
from candlebre.ui.playback import Playback
from candlebre.ui.screen import Screen
from candlebre.ui.screens.puzzles import choosing, outcome
from candlebre.ui.services import Services
from candlebre.wording import board as board_words
from candlebre.wording import common, seats
from candlebre.wording import puzzles as words

DEFENCE_PAUSE = 200


class PuzzleAction(Action):
    AGAIN = auto()
    RESTART = auto()
    HINT = auto()
    NEXT = auto()


class State(Enum):
    SOLVERS_TURN = auto()
    CHECKING = auto()
    WRONG = auto()
    SOLVED = auto()


_OBSTACLES = {
    State.CHECKING: words.WAIT,
    State.WRONG: common.PRESS_TRY_AGAIN,
    State.SOLVED: words.SOLVED,
}


def goal_of(box: Box, puzzle: Puzzle, start: Match) -> str:
    return box.coach_wording(start.game).goal(puzzle.goal, start.turn)


def label_of(puzzle: Puzzle, is_solved: bool) -> str:
    label = words.SOLVED_LABEL if is_solved else words.LABEL
    return label.format(
        theme=words.THEMES[puzzle.theme].title, grade=words.GRADES[puzzle.grade].title
    )


class PuzzleScreen(Screen):
    def __init__(self, services: Services, route: routes.Puzzles, puzzle: Puzzle) -> None:
        box = route.box
        self._services, self._route, self._box, self._puzzle = services, route, box, puzzle
        self._was_solved = puzzle.id in services.achievements.puzzles_solved(box.id)
        self._match = read_record(self._puzzle.record).match
        self._solver, self._goal = self._match.turn, goal_of(box, self._puzzle, self._match)
        self._state = State.SOLVERS_TURN
        self._right_moves = 0
        """How many of the match's moves are known to be right."""
        self._slips = 0
        """The wrong moves and the hints so far."""
        self._outcome = ""
        self._move_time = self._job = 0
        self._board = Board(
            services.display,
            box,
            self._match.game,
            self._perspective(),
            obstacle=lambda: _OBSTACLES[self._state],
            on_move=self._take_move,
            on_tap=self._tap_out_of_turn,
        )
        self._playback = Playback(services.jobs, self._board)
        self._board.arrangement.players = [self._solver]
        services.display.announce(self._goal)

    def handlers(self) -> Handlers:
        return {
            **self._board.handlers(),
            PuzzleAction.AGAIN: lambda _: self._go_back_to(self._right_moves),
            PuzzleAction.RESTART: lambda _: self._go_back_to(0),
            PuzzleAction.HINT: lambda _: self._ask_for_hint(),
            PuzzleAction.NEXT: lambda _: self._go_on(),
        }

    def resume(self) -> None:
        jobs = self._services.jobs
        if self._state is State.CHECKING and not jobs.is_running(self._job):
            job = PuzzleAnswerJob(self._match.sight(), self._puzzle.id)
            self._job = jobs.start(job, self._take_answer, DEFENCE_PAUSE)

    def report(self) -> str:
        return match_report(self._match)

    def view(self, parts: Parts) -> None:
        state = self._state
        your_side = words.YOU_ARE.format(side=self._board.wording.sides[self._solver])
        defender = self._match.opponent(self._solver)
        content = frame.Frame(
            kind="lesson",
            title=label_of(self._puzzle, self._was_solved),
            back=self._route._replace(puzzle=None),
            headline={State.SOLVED: words.SOLVED, State.WRONG: words.NOT_SOLVED}.get(
                state, your_side
            ),
            detail=self._outcome or self._goal,
            message="" if self._outcome else self._variants(),
            players={self._solver: seats.YOU},
            states={defender: "thinking"} if state is State.CHECKING else {},
            dock=self._dock(),
            overlay=banner(words.SOLVED) if state is State.SOLVED else None,
            overlay_delay=self._move_time,
        )
        frame.draw(parts, self._board, content)

    def _variants(self) -> str:
        game = self._match.game
        return " ".join(
            words.VARIANT_IN_FORCE.format(label=choice.label, note=choice.note.lower())
            for option in game.options
            for choice in option.choices
            if option.many and choice.value in game.chosen(option)
            if choice.value not in self._board.wording.opening_variants
        )

    def _dock(self) -> Child:
        last = widgets.tool(common.SKIP, PuzzleAction.NEXT, "next")
        if self._state is State.WRONG:
            last = widgets.main_button(common.TRY_AGAIN, PuzzleAction.AGAIN, "turn")
        elif self._state is State.SOLVED:
            last = widgets.main_button(words.NEXT_PUZZLE, PuzzleAction.NEXT, "next")
        unsolved = self._state is not State.SOLVED
        hint = widgets.tool(common.HINT, PuzzleAction.HINT, "hint", enabled=unsolved)
        return widgets.tool(words.RESTART, PuzzleAction.RESTART, "first"), hint, last

    def _perspective(self) -> Perspective:
        return seen_by(self._match, self._solver, may_move=self._state is State.SOLVERS_TURN)

    def _take_move(self, move: str) -> None:
        self._services.jobs.cancel(self._job)
        self._match.play(move)
        self._state = State.CHECKING
        self._board.show_move(self._perspective())

    def _take_answer(self, answer: Answer) -> None:
        if answer.state == "wrong":
            self._show_why_not(answer.line)
            return
        self._state = State.SOLVED if answer.state == "solved" else State.SOLVERS_TURN
        self._move_time = 0
        if answer.line:
            self._match.play(*answer.line)
            self._move_time = self._board.show_move(self._perspective())
        else:
            self._board.show(self._perspective())
        if self._state is State.SOLVERS_TURN:
            self._right_moves, self._board.remark = len(self._match.moves), words.KEEP_GOING
            return
        self._say(outcome.success(self._box, self._puzzle.goal, self._match), "win")
        self._services.achievements.note_puzzle(self._box.id, self._puzzle.id)

    def _show_why_not(self, line: tuple[str, ...]) -> None:
        match, chosen = self._match, len(self._match.moves)
        end = Match(match.game, (*match.moves, *line))
        self._state, self._move_time = State.WRONG, 0
        self._slips += 1
        self._say(outcome.failure(self._box, self._puzzle.goal, end, chosen), "refuse")
        self._playback.play(match, line, self._solver, pause=DEFENCE_PAUSE)

    def _say(self, text: str, sound: str) -> None:
        self._outcome = text
        self._board.sound((self._move_time, sound))
        self._services.display.announce(text)
        self._services.display.focus("onward")

    def _tap_out_of_turn(self, name: str) -> None:
        if self._state is State.WRONG:
            self._go_back_to(self._right_moves)
        else:
            self._board.refuse(_OBSTACLES[self._state])

    def _go_back_to(self, moves: int) -> None:
        self._services.jobs.cancel(self._job)
        self._playback.stop()
        self._match, self._right_moves = self._match.until(moves), moves
        self._state, self._outcome = State.SOLVERS_TURN, ""
        self._board.show(self._perspective())

    def _ask_for_hint(self) -> None:
        jobs = self._services.jobs
        if self._state is State.WRONG:
            self._go_back_to(self._right_moves)
        if self._state is State.SOLVERS_TURN and not jobs.is_running(self._job):
            self._board.put_down()
            job = PuzzleSolutionJob(self._match.sight(), self._puzzle.id)
            self._job = jobs.start(job, self._show_hint)

    def _show_hint(self, move: str) -> None:
        """First what to move, and on a second asking the whole move."""
        board, gesture = self._board, gesture_of(self._match, move)
        self._slips += 1
        if board.hint:
            board.suggest(gesture, words.PLAY_THIS)
        else:
            gesture = gesture._replace(target="")
            board.suggest(gesture, board.wording.which_piece)
        self._services.display.announce(board_words.suggestion(board.wording, gesture))

    def _go_on(self) -> None:
        services, puzzles = self._services, load(self._box.folder)
        solved = services.achievements.puzzles_solved(self._box.id)
        # Giving up after a try is a struggle. Passing a puzzle by is not.
        slips = self._slips
        if self._state is not State.SOLVED:
            slips = choosing.STRUGGLE if slips else 1
        grade = choosing.grade_after(puzzles, solved, self._puzzle, slips)
        group = choosing.in_group(puzzles, self._route.group)
        following = choosing.next_puzzle(group, solved, grade, self._puzzle)
        services.navigator.go(
            self._route._replace(puzzle=following.id if following else None), replace=True
        )
        if all(puzzle.id in solved for puzzle in group):
            services.notices.add(words.ALL_SOLVED)
