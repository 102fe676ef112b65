"""A game's puzzles: their list, the puzzle of the day, and solving one."""

from collections.abc import Mapping, Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from candlebre.ai.coach.puzzles import Answer, Puzzle, load
from candlebre.ai.findings import Goal, Theme
from candlebre.box import Box
from candlebre.core import narration
from candlebre.core.errors import RecordError, quoted
from candlebre.core.match import Match
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats import record
from candlebre.i18n import _, ngettext, pgettext
from candlebre.play.coach_jobs import PuzzleAnswerJob, PuzzleSolutionJob
from candlebre.play.perspective import Perspective, gesture_of, seen_by, takings_of
from candlebre.storage.achievements import Achievements, elo_history
from candlebre.ui import routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.pictures import banner, thumbnail
from candlebre.ui.board.racks import Sitter
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers, Screen
from candlebre.ui.services import Services
from candlebre.ui.widgets import frame
from candlebre.ui.widgets.coaching import Playback
from candlebre.ui.widgets.goal import goal_picture
from candlebre.ui.widgets.sharing import match_report

FIRST_RATING = 600
_VARIANT_DISTANCE = 150
"""A puzzle with a variant counts as this much further from someone's rating."""
_WEEK = (0, 1, 0, 2, 1, 3, 2)
"""Each weekday's grade, from Monday."""
DEFENCE_PAUSE = 200
"""Milliseconds before the computer answers the solver."""
AT_A_TIME = 12
"""The puzzles that Show more adds to a list."""


class GroupWords(NamedTuple):
    title: str
    note: str


GRADES = (
    GroupWords(_("First steps"), _("The move that catches your eye.")),
    GroupWords(_("Easy"), _("Look twice.")),
    GroupWords(_("Tricky"), _("Think a move ahead.")),
    GroupWords(_("Hard"), _("The best move is well hidden.")),
)
THEMES: dict[Theme, GroupWords] = {
    "finish": GroupWords(_("The finish"), _("Bring the game home.")),
    "free": GroupWords(_("A free capture"), _("Take something, and come out ahead.")),
    "double": GroupWords(_("Two at once"), _("One move takes two or more.")),
    "chain": GroupWords(_("A chain"), _("What you win over fights on for you.")),
    "fork": GroupWords(_("A fork"), _("Attack two. Only one can get away.")),
    "trap": GroupWords(_("A trap"), _("A quiet move first, and then there is no way out.")),
    # Translators: A trick of two captures in a row, like a boxer's one-two.
    "one-two": GroupWords(_("One, two"), _("One capture leads to the next.")),
    "sacrifice": GroupWords(_("A sacrifice"), _("Give something up, to get more back.")),
    "patience": GroupWords(_("Patience"), _("The biggest capture is not the best.")),
    "defence": GroupWords(_("Defence"), _("Get out of danger.")),
}
_GRADES = {str(number): names for number, names in enumerate(GRADES, 1)}
_GROUPS = {**_GRADES, **{str(theme): names for theme, names in THEMES.items()}}


def has_variant(puzzle: Puzzle) -> bool:
    return "[Variants " in puzzle.record


def in_group(puzzles: Sequence[Puzzle], route: routes.Puzzles) -> list[Puzzle]:
    left_out = {routes.STANDARD: True, routes.VARIANTS: False}.get(route.rules)
    return [
        each
        for each in puzzles
        if route.group in ("", each.theme, str(each.grade + 1))
        and has_variant(each) is not left_out
    ]


def of_the_day(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    """The day's puzzle depends on the date alone. A grade uses all its puzzles in turn."""
    week, weekday = divmod(day.toordinal() - 1, len(_WEEK))
    grade = _WEEK[weekday]
    turn = week * _WEEK.count(grade) + _WEEK[:weekday].count(grade)
    choice = [each for each in puzzles if each.grade == grade and not has_variant(each)] or puzzles
    # Ids are checksums, so their order is as good as chance, and the same on every device.
    return sorted(choice, key=lambda puzzle: puzzle.id)[turn % len(choice)]


def rating_of(puzzle: Puzzle) -> int:
    return FIRST_RATING + 250 * puzzle.grade + 100 * (puzzle.goal.moves - 1)


def solver_rating(puzzles: Sequence[Puzzle], tries: Mapping[str, bool]) -> int:
    """Each first try is a game against its puzzle, which is won with no slip and no hint."""
    ratings = {puzzle.id: rating_of(puzzle) for puzzle in puzzles}
    games = [
        (ratings[each], float(is_clean)) for each, is_clean in tries.items() if each in ratings
    ]
    return elo_history(FIRST_RATING, games)[-1]


def next_puzzle(
    choice: Sequence[Puzzle], achievements: Achievements, box: Box, last: Puzzle | None = None
) -> Puzzle | None:
    """The unsolved puzzle nearest the solver's rating. Those that they have tried come last."""
    solved, tries = achievements.puzzles_solved(box.id), achievements.puzzle_tries(box.id)
    rating = solver_rating(load(box.folder), tries)

    def place(puzzle: Puzzle) -> tuple[int, str]:
        """A beginner starts with the fewest pieces, which make the shortest record."""
        return 0 if puzzle.grade else len(puzzle.record), puzzle.id

    def distance(puzzle: Puzzle) -> tuple[bool, int, bool, tuple[int, str]]:
        """Going round by id mixes the themes."""
        gap = abs(rating_of(puzzle) - rating) + _VARIANT_DISTANCE * has_variant(puzzle)
        is_behind = last is not None and place(puzzle) < place(last)
        return puzzle.id in tries, gap, is_behind, place(puzzle)

    unsolved = [each for each in choice if each.id not in solved and each != last]
    return min(unsolved, key=distance, default=None)


def success(box: Box, goal: Goal, match: Match) -> str:
    if match.result:
        return narration.ending(box.wording(match.game), match.view(None), match.result)
    taken, lost = _takings(match)
    if goal.kind == "defend" and taken <= lost:
        return _("You gave nothing away.")
    key = "puzzle swapped" if lost else "puzzle took"
    return box.teaching.COACH(match.game).say(key, match.mover(1), taken, lost=lost)


def failure(box: Box, goal: Goal, match: Match, chosen: int) -> str:
    """The solver's last move was number `chosen`. The computer made the rest, for both sides."""
    solver, score = match.mover(1), match.view(None).score
    movers = [match.mover(number) for number in range(1, len(match.plies))]
    if box.computer.STRATEGY(match.game).moves_left(match.position) is not None:
        sentence = (
            _("Even with your best moves, it ends {ours} to {theirs}.")
            if solver in movers[chosen:]
            # Translators: The game's final score.
            else _("It ends {ours} to {theirs}.")
        )
        return sentence.format(ours=score[solver], theirs=score[match.opponent(solver)])
    taken, lost = _takings(match)
    has_moves_left = movers.count(solver) < goal.moves and not match.result
    say = box.teaching.COACH(match.game).say
    if match.result and match.result.winner == match.opponent(solver):
        return say("puzzle loses", solver)
    if goal.kind == "win" and has_moves_left:
        return say("puzzle cannot-win", solver)
    if goal.kind == "win":
        return _("That does not win the game.")
    if lost and taken:
        return say("puzzle swaps", solver, taken, lost=lost)
    if lost:
        return say("puzzle drops", solver, lost)
    if has_moves_left:
        return say("puzzle cannot-take", solver)
    return say("puzzle too-few", solver, taken) if taken else _("That takes nothing.")


def _takings(match: Match) -> tuple[int, int]:
    """What the solver has taken and lost since the start."""
    taken = lost = 0
    for number in range(1, len(match.plies)):
        theirs, own = takings_of(match, number)
        if match.mover(number) != match.mover(1):
            theirs, own = own, theirs
        taken, lost = taken + theirs, lost + own
    return taken, lost


class PuzzleAction(Action):
    AGAIN = auto()
    RESTART = auto()
    HINT = auto()
    ANALYSE = auto()
    NEXT = auto()


class State(Enum):
    SOLVERS_TURN = auto()
    CHECKING = auto()
    WRONG = auto()
    SOLVED = auto()


_OBSTACLES = {
    State.CHECKING: _("Wait a moment."),
    State.WRONG: _("Press Try again."),
    State.SOLVED: _("Solved!"),
}


def label_of(puzzle: Puzzle, is_solved: bool, is_daily: bool) -> str:
    """The puzzle of the day keeps its trick to itself until it is solved."""
    label = _("{theme} · {grade} · solved") if is_solved else _("{theme} · {grade}")
    if is_daily and not is_solved:
        label = _("Today · {grade}")
    return label.format(theme=THEMES[puzzle.theme].title, grade=GRADES[puzzle.grade].title)


class PuzzleScreen(Screen):
    def __init__(self, services: Services, route: routes.Puzzles, puzzle: Puzzle) -> None:
        box = route.box
        self._services, self._route, self._box, self._puzzle = services, route, box, puzzle
        self._was_solved = puzzle.id in services.achievements.puzzles_solved(box.id)
        self._match = record.read(self._puzzle.record)
        self._solver, self._coach = self._match.turn, box.teaching.COACH(self._match.game)
        self._state = State.SOLVERS_TURN
        self._right_moves = 0
        """How many of the match's moves are known to be right."""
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
        services.display.announce(self._coach.goal(self._goal, self._solver))

    @property
    def _goal(self) -> Goal:
        """The goal with the moves that are left for it."""
        movers = [self._match.mover(number + 1) for number in range(self._right_moves)]
        goal = self._puzzle.goal
        return goal._replace(moves=goal.moves - movers.count(self._solver))

    def handlers(self) -> Handlers:
        return {
            **self._board.handlers(),
            PuzzleAction.AGAIN: lambda __: self._go_back_to(self._right_moves),
            PuzzleAction.RESTART: lambda __: self._go_back_to(0),
            PuzzleAction.HINT: lambda __: self._ask_for_hint(),
            PuzzleAction.ANALYSE: lambda __: self._analyse(),
            PuzzleAction.NEXT: lambda __: self._go_on(),
        }

    def resume(self) -> None:
        jobs = self._services.jobs
        if self._state is State.CHECKING and not jobs.is_running(self._job):
            job = PuzzleAnswerJob(self._match.information_state(), self._puzzle.id)
            self._job = jobs.start(job, self._take_answer, DEFENCE_PAUSE)

    def report(self) -> str:
        return match_report(self._match)

    def view(self, parts: Parts) -> None:
        state = self._state
        your_side = _("You are {side}").format(side=self._board.wording.sides[self._solver])
        verdicts = {State.SOLVED: _("Solved!"), State.WRONG: _("Not quite")}
        defender = self._match.opponent(self._solver)
        content = frame.Frame(
            kind="lesson",
            title=label_of(self._puzzle, self._was_solved, self._route.puzzle == routes.TODAY),
            back=self._route._replace(puzzle=None),
            headline=verdicts.get(state, your_side),
            detail=self._outcome or self._coach.goal(self._goal, self._solver),
            picture=None if self._outcome else self._goal_picture(),
            message="" if self._outcome else self._variants(),
            sitters={self._solver: Sitter(_("You"))},
            states={defender: "thinking"} if state is State.CHECKING else {},
            dock=self._dock(),
            overlay=banner(_("Solved!")) if state is State.SOLVED else None,
            overlay_delay=self._move_time,
        )
        frame.draw(parts, self._board, content)

    def _goal_picture(self) -> Markup:
        return goal_picture(self._box, self._board.arrangement.art(), self._goal, self._solver)

    def _variants(self) -> str:
        game = self._match.game
        return " ".join(
            _("{label}: {note}.").format(label=choice.label, note=choice.note)
            for option in game.options
            for choice in option.choices
            if option.many and choice.value in game.chosen(option)
            if choice.value not in self._board.wording.opening_variants
        )

    def _dock(self) -> Child:
        last = widgets.tool(_("Skip"), PuzzleAction.NEXT, "next")
        if self._state is State.WRONG:
            last = widgets.main_button(_("Try again"), PuzzleAction.AGAIN, "turn")
        elif self._state is State.SOLVED:
            last = widgets.main_button(_("Next puzzle"), PuzzleAction.NEXT, "next")
        restart = widgets.tool(_("Restart"), PuzzleAction.RESTART, "first")
        hint = widgets.tool(_("Hint"), PuzzleAction.HINT, "hint")
        # The analysis shows the answer, so it waits until the first try has been counted.
        analyse = widgets.tool(_("Analyse"), PuzzleAction.ANALYSE, "graph")
        if self._state is State.SOLVED:
            return restart, analyse, last
        return analyse if self._state is State.WRONG else restart, hint, last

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
            self._right_moves, self._board.remark = len(self._match.moves), _("Good. Keep going.")
            return
        self._say(success(self._box, self._puzzle.goal, self._match), "win")
        self._note_try(is_clean=True)
        self._services.achievements.note_puzzle(self._box.id, self._puzzle.id)

    def _show_why_not(self, line: tuple[str, ...]) -> None:
        match, chosen = self._match, len(self._match.moves)
        end = Match(match.game, (*match.moves, *line))
        self._state, self._move_time = State.WRONG, 0
        self._note_try(is_clean=False)
        self._say(failure(self._box, self._puzzle.goal, end, chosen), "refuse")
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
            job = PuzzleSolutionJob(self._match.information_state(), self._puzzle.id)
            self._job = jobs.start(job, self._show_hint)

    def _show_hint(self, move: str) -> None:
        """Show what to move, and at the second asking the whole move."""
        board, gesture = self._board, gesture_of(self._match, move)
        self._note_try(is_clean=False)
        if board.hint:
            board.suggest(gesture, _("Play the move that is shown in green."))
        else:
            gesture = gesture._replace(target="")
            board.suggest(gesture, board.wording.which_piece)
        self._services.display.announce(narration.suggestion(board.wording, gesture))

    def _note_try(self, is_clean: bool) -> None:
        services = self._services
        services.achievements.note_try(self._box.id, self._puzzle.id, is_clean, services.host.now())

    def _analyse(self) -> None:
        text = record.write(self._match)
        self._services.navigator.go(routes.analysis(text, self._route, self._solver)._replace(at=0))

    def _go_on(self) -> None:
        services, group = self._services, in_group(load(self._box.folder), self._route)
        solved = services.achievements.puzzles_solved(self._box.id)
        following = next_puzzle(group, services.achievements, self._box, self._puzzle)
        services.navigator.go(
            self._route._replace(puzzle=following.id if following else None), replace=True
        )
        if all(puzzle.id in solved for puzzle in group):
            services.notices.add(_("You have solved all of these!"))


class ListAction(Action):
    SHOW_MORE = auto()


def open_puzzles(services: Services, route: routes.Puzzles) -> Screen:
    box, puzzles = route.box, load(route.box.folder)
    if not puzzles:
        raise RecordError(_("{title} has no puzzles.").format(title=box.title))
    if not in_group(puzzles, route):
        message = _("{title} has no group of puzzles called {name}.")
        raise RecordError(message.format(title=box.title, name=quoted(route.group or route.rules)))
    daily = of_the_day(puzzles, services.host.local_time(services.host.now()))
    if route.puzzle is None:
        solved = services.achievements.puzzles_solved(box.id)
        if route.group:
            return GroupList(route, in_group(puzzles, route), solved)
        return PuzzleList(route, daily, services.achievements)
    wanted = daily.id if route.puzzle == routes.TODAY else route.puzzle
    for puzzle in puzzles:
        if puzzle.id == wanted:
            return PuzzleScreen(services, route, puzzle)
    raise RecordError(
        _("{title} has no puzzle called {name}.").format(title=box.title, name=quoted(wanted))
    )


def _entry(route: routes.Puzzles, puzzle: Puzzle, title: str, is_solved: bool) -> Markup:
    """Without a title, the puzzle's theme and grade stand in its place."""
    box, start = route.box, record.read(puzzle.record)
    picture = thumbnail(box, start.game, start.view(None)) or widgets.lid(box)
    label = label_of(puzzle, is_solved, route.puzzle == routes.TODAY)
    note = label if title else box.teaching.COACH(start.game).goal(puzzle.goal, start.turn)
    return widgets.entry(title or label, note, route, picture, "yes" if is_solved else "next")


def _solved_of(solved: int, total: int) -> str:
    words = ngettext("{solved} of {total} solved", "{solved} of {total} solved", solved)
    return words.format(solved=solved, total=total)


class PuzzleList(Screen):
    def __init__(self, route: routes.Puzzles, daily: Puzzle, achievements: Achievements) -> None:
        self._route, self._daily, self._achievements = route, daily, achievements
        self._puzzles, self._solved = (
            load(route.box.folder),
            achievements.puzzles_solved(route.box.id),
        )

    def view(self, parts: Parts) -> None:
        route, box, achievements = self._route, self._route.box, self._achievements
        today = routes.Puzzles(box, routes.TODAY)
        first = [_entry(today, self._daily, _("Puzzle of the day"), self._daily.id in self._solved)]
        if puzzle := next_puzzle(in_group(self._puzzles, route), achievements, box):
            first.insert(
                0, _entry(route._replace(puzzle=puzzle.id), puzzle, _("Next puzzle for you"), False)
            )
        tries = achievements.puzzle_tries(box.id)
        rating = _("Your puzzle rating is {rating}.").format(
            rating=solver_rating(self._puzzles, tries)
        )
        page = widgets.page(
            # Translators: {title} is a game's title.
            _("{title} puzzles").format(title=box.title),
            routes.SetUp(box),
            widgets.scene(box),
            widgets.row(first, cls="entries large pair"),
            tag("p", rating, cls="note") if tries else None,
            self._filter() if any(map(has_variant, self._puzzles)) else None,
            tag("h2", _("From easy to hard")),
            widgets.row([self._group(name) for name in _GRADES], cls="entries groups"),
            tag("h2", _("Tricks to learn")),
            widgets.row([self._group(name) for name in THEMES], cls="entries groups"),
        )
        parts.fill("app", page)

    def _filter(self) -> Markup:
        labels = {
            "": pgettext("puzzles", "All"),
            routes.STANDARD: _("Standard rules"),
            routes.VARIANTS: _("Variants"),
        }
        chips = [
            tag(
                "a",
                label,
                href=widgets.href(self._route._replace(rules=rules)),
                cls="chip",
                aria_current="true" if rules == self._route.rules else None,
            )
            for rules, label in labels.items()
        ]
        return widgets.group(_("Rules"), chips)

    def _group(self, name: str) -> Child:
        puzzles, (title, note) = (
            in_group(self._puzzles, self._route._replace(group=name)),
            _GROUPS[name],
        )
        if not puzzles:
            return None
        solved = sum(puzzle.id in self._solved for puzzle in puzzles)
        stars = [icon("star")] * int(name) if name in _GRADES else None
        count = _solved_of(solved, len(puzzles))
        bar = tag("progress", value=solved, max=len(puzzles), aria_hidden="true")
        return tag(
            "a",
            tag("strong", title, stars),
            " ",
            tag("small", note),
            " ",
            tag("span", bar, tag("small", count)),
            href=widgets.href(self._route._replace(group=name)),
            cls="entry",
        )


class GroupList(Screen):
    """The puzzles of one grade or theme, with the unsolved ones first."""

    def __init__(self, route: routes.Puzzles, puzzles: Sequence[Puzzle], solved: set[str]) -> None:
        self._route, self._solved = route, solved
        self._puzzles = sorted(puzzles, key=lambda each: (each.id in solved, each.grade, each.id))
        self._shown = AT_A_TIME

    def handlers(self) -> Handlers:
        return {ListAction.SHOW_MORE: lambda __: self._show_more()}

    def view(self, parts: Parts) -> None:
        route, puzzles, solved = self._route, self._puzzles, self._solved
        title, note = _GROUPS[route.group]
        count = _solved_of(sum(puzzle.id in solved for puzzle in puzzles), len(puzzles))
        entries = [
            _entry(route._replace(puzzle=puzzle.id), puzzle, "", puzzle.id in solved)
            for puzzle in puzzles[: self._shown]
        ]
        more = widgets.button(_("Show more"), ListAction.SHOW_MORE)
        page = widgets.page(
            title,
            route._replace(group=""),
            widgets.scene(route.box),
            tag("p", note, " ", tag("span", count, cls="note"), cls="aim"),
            widgets.row(entries, cls="entries pictured"),
            more if len(puzzles) > self._shown else None,
        )
        parts.fill("app", page)

    def _show_more(self) -> None:
        self._shown += AT_A_TIME
