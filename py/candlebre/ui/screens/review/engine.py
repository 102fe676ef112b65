"""The computer's best lines from the position on show, which deepen while it stays there."""

from functools import partial

from candlebre.ai.findings import Line, chance_for, proof_of
from candlebre.core.match import Match
from candlebre.draw.markup import Child, Markup, classes, tag
from candlebre.i18n import _, ngettext, number, pgettext
from candlebre.play.coach_jobs import LinesJob
from candlebre.play.perspective import gesture_of
from candlebre.ui import widgets
from candlebre.ui.board.board import Board
from candlebre.ui.parts import Parts
from candlebre.ui.screen import AppAction
from candlebre.ui.screens.review.actions import ReviewAction
from candlebre.ui.services import Services

STAGES = (6_000, 40_000, 200_000, 800_000)
"""The work of each search. The first is answered at once."""
_STAGES_IN_A_REVIEW = 2
"""The verdicts share the computer, and must not wait for the deep searches."""
_POSITIONS_KEPT = 200


class Engine:
    def __init__(self, services: Services, board: Board) -> None:
        self._services, self._board = services, board
        self._match: Match | None = None
        self._node = self._job = 0
        self._found: dict[int, tuple[int, list[Line]]] = {}
        """By a node's id, how many stages have been done, and their lines."""
        self._bar = 0.5

    @property
    def is_on(self) -> bool:
        return self._services.profile.settings.lines

    @property
    def lines(self) -> list[Line]:
        is_wanted = self._match is not None and self.is_on
        return self._found.get(self._node, (0, []))[1] if is_wanted else []

    def follow(self, match: Match | None, node: int = 0) -> None:
        """Turn to another position or, with None, say nothing for now."""
        self._services.jobs.cancel(self._job)
        self._match, self._node = match, node

    def advance(self, is_sharing: bool) -> None:
        """Mark the lines on the board, and ask for deeper ones if any are due."""
        jobs, match = self._services.jobs, self._match
        if match is None:
            return
        moves = tuple(gesture_of(match, line.moves[0]) for line in self.lines)
        self._board.notes = self._board.notes._replace(lines=moves)
        done, lines = self._found.get(self._node, (0, []))
        is_settled = lines and all(line.proof for line in lines)
        stages = STAGES[:_STAGES_IN_A_REVIEW] if is_sharing else STAGES
        if match.result or is_settled or done >= len(stages) or not self.is_on:
            jobs.cancel(self._job)
        elif not jobs.is_running(self._job):
            job = LinesJob(match.information_state(), stages[done])
            self._job = jobs.start(job, partial(self._take, done + 1))

    def chance(self) -> float | None:
        """The first side's expected result, if it is known."""
        match = self._match
        if match and match.result and self.is_on:
            return proof_of(match, match.result).points(0)
        return self.lines[0].chance if self.lines else None

    def draw(self, parts: Parts, more: Child) -> Markup:
        chance = self.chance()
        self._bar = self._bar if chance is None else chance
        first = self._board.wording.sides[self._board.controls.game.sides[0]]
        bar = parts.add(
            "div",
            "eval",
            role="meter",
            aria_label=_("The chances of {side}").format(side=first),
            aria_valuenow=round(100 * self._bar),
            data_eval=None if chance is None else f"{chance:g}",
            cls=None if self.is_on and self._match else "idle",
        )
        parts.style("eval", share=self._bar)
        switch = widgets.toggle(
            _("Computer"), AppAction.TOGGLE_SETTING, "lines", "computer", self.is_on
        )
        rows = parts.keep_each("line", [self._row(line) for line in self.lines])
        lines = parts.add("div", "lines", rows, role="group", aria_label=_("The best lines"))
        return parts.add("div", "engine", bar, switch, lines, more)

    def _row(self, line: Line) -> Markup:
        leader = int(line.chance < 0.5)
        side = self._board.wording.sides[self._board.controls.game.sides[leader]]
        chance = chance_for(leader, line.chance)
        figure, said = (
            number(chance, ".0%"),
            _("{side} {chance:.0%}").format(side=side, chance=chance),
        )
        if line.proof and line.proof.winner is None:
            figure = said = pgettext("result", "Draw")
        elif line.proof and line.proof.moves:
            # Translators: A win in so many moves. There is room for about ten letters.
            figure = _("Win in {count}").format(count=line.proof.moves)
            said = ngettext(
                "A win for {side} in {count} move",
                "A win for {side} in {count} moves",
                line.proof.moves,
            ).format(side=side, count=line.proof.moves)
        elif line.proof:
            figure, said = pgettext("result", "Win"), _("A win for {side}").format(side=side)
        colour = classes("figure", ("first", "second")[leader] if line.chance != 0.5 else "")
        first, *rest = line.moves
        return widgets.control(
            None,
            (tag("b", figure, cls=colour), " ", tag("span", first, tag("i", " ", " ".join(rest)))),
            ReviewAction.PLAY,
            first,
            data_line=" ".join(line.moves),
            aria_label=f"{figure} {first}. {said}",
        )

    def _take(self, done: int, lines: list[Line]) -> None:
        if len(self._found) > _POSITIONS_KEPT:
            self._found.clear()
        self._found[self._node] = done, lines
