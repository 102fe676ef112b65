"""Stepping through a game, with the computer's verdict on each move."""

from enum import auto

from candlebre import catalog
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats.reading import read_link
from candlebre.play.by_link import LINK_TAG
from candlebre.play.perspective import Perspective, gesture_of, seen_by
from candlebre.play.seats import Computer, Person
from candlebre.play.session import Session, name_tag
from candlebre.ui import routes, widgets
from candlebre.ui.actions import Action, BoardAction, Handlers
from candlebre.ui.board import frame, move_list
from candlebre.ui.board.board import Board
from candlebre.ui.dialogs.crash import match_report
from candlebre.ui.dialogs.share import ShareDialog
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.screens.review.analysis import Analysis
from candlebre.ui.screens.review.graph import graph
from candlebre.ui.services import Services
from candlebre.wording import board as board_words
from candlebre.wording import common
from candlebre.wording import learning as words

RETRY_OPPONENT = Computer(level=5)
_SIGNS = {"blunder": "??", "mistake": "?"}


class ReviewAction(Action):
    SEEK = auto()
    """Its value is the number of moves to show."""
    NEXT_TURNING_POINT = auto()
    STOP_OR_GO_ON = auto()
    TRY_AGAIN = auto()
    SHARE = auto()


class ReviewScreen(Screen):
    def __init__(self, services: Services, route: routes.Review) -> None:
        self._services = services
        self._whole, warnings = read_link({"review": route.record})
        services.notices.add(*warnings)
        game = self._whole.game
        self._length = self._at = len(self._whole.moves)
        self._shown = self._whole
        """The game up to move `_at`."""
        self._analysis = Analysis(self._whole, services.jobs, self._take_verdict)
        self._board = Board(
            services.display,
            catalog.find(game.id),
            game,
            self._perspective(),
            obstacle=lambda: words.REVIEW_REFUSAL,
        )
        self._board.arrangement.hands_are_tapped = False
        if route.side in game.sides:
            self._board.arrangement.players = [route.side]
        self._seek(self._length if route.at is None else route.at)

    def handlers(self) -> Handlers:
        return {
            **self._board.handlers(),
            BoardAction.KEY: self._press_key,
            ReviewAction.SEEK: lambda number: self._seek(int(number)),
            ReviewAction.NEXT_TURNING_POINT: lambda _: self._next_turning_point(),
            ReviewAction.STOP_OR_GO_ON: lambda _: self._analysis.stop_or_go_on(),
            ReviewAction.TRY_AGAIN: lambda _: self._try_again(),
            ReviewAction.SHARE: lambda _: self._share(),
        }

    def resume(self) -> None:
        self._analysis.advance()

    def report(self) -> str:
        return match_report(self._whole)

    def view(self, parts: Parts) -> None:
        whole, shown, wording = self._whole, self._shown, self._board.wording
        points = self._analysis.turning_points
        headline = words.THE_START
        if shown.result:
            headline = board_words.headline(wording, shown.turn, shown.result)
        elif self._at:
            headline = words.AFTER_MOVE.format(number=self._at, total=self._length)
        names = [wording.sides[side] for side in whole.game.sides]
        marks = {before + 1: _SIGNS[kind] for before, kind in points.items()}
        share = widgets.button(common.SHARE_OR_SAVE, ReviewAction.SHARE, icon="send", cls="bare")
        content = frame.Frame(
            kind="review",
            title=words.REVIEW_TITLE,
            back=routes.Menu(),
            headline=headline,
            message=self._comment(),
            is_warning=self._at in points,
            players={side: whole.notes.get(name_tag(side), "") for side in whole.game.sides},
            dock=self._dock(),
            panel=(
                graph(
                    self._analysis.chances(),
                    self._length,
                    self._at,
                    points,
                    names,
                    ReviewAction.SEEK,
                ),
                widgets.row(self._progress(), share, cls="row analysis"),
                move_list.recent(whole.plies[1:], self._at, marks, ReviewAction.SEEK),
            ),
        )
        frame.draw(parts, self._board, content)

    def _dock(self) -> Child:
        def step(label: str, icon: str, to: int) -> Markup:
            enabled = 0 <= to <= self._length and to != self._at
            return widgets.button(
                label, ReviewAction.SEEK, str(to), icon=icon, cls="tool", enabled=enabled
            )

        can_go_on = not self._whole.plies[self._at].outcome
        return (
            step(words.FIRST, "first", 0),
            step(words.PREVIOUS, "back", self._at - 1),
            step(words.FORWARD, "next", self._at + 1),
            step(words.LAST, "last", self._length),
            widgets.tool(common.TRY_AGAIN, ReviewAction.TRY_AGAIN, "play", enabled=can_go_on),
        )

    def _progress(self) -> Child:
        analysis = self._analysis
        if not analysis.is_done:
            done, label = len(analysis.verdicts), words.STOP if analysis.is_running else words.GO_ON
            bar = tag("progress", value=done, max=analysis.wanted, aria_label=words.MOVES_REVIEWED)
            return bar, widgets.button(label, ReviewAction.STOP_OR_GO_ON, cls="quiet")
        count = len(analysis.turning_points)
        label = words.NEXT_TURNING_POINT.format(count=count) if count else words.NO_TURNING_POINTS
        return widgets.button(
            label, ReviewAction.NEXT_TURNING_POINT, icon="flag", enabled=count > 0
        )

    def _comment(self) -> str:
        analysis, wording = self._analysis, self._board.wording
        if self._at >= len(analysis.verdicts):
            return board_words.ending(wording, self._board.perspective.view, self._shown.result)
        verdict = analysis.verdicts[self._at]
        if kind := analysis.turning_points.get(self._at):
            return words.TURNING_POINTS[kind].format(
                side=wording.sides[self._shown.turn],
                played=self._whole.plies[self._at + 1].move,
                loss=verdict.loss,
                best=verdict.best,
            )
        first, second = self._whole.game.sides
        leader = first if verdict.chance >= 0.5 else second
        chance = max(verdict.chance, 1 - verdict.chance)
        if chance < 0.6:
            return words.EVEN
        return words.STOOD_BETTER.format(side=wording.sides[leader], chance=chance)

    def _perspective(self) -> Perspective:
        return seen_by(self._shown, self._shown.turn, may_move=False)

    def _seek(self, number: int) -> None:
        if number < 0:
            return
        before, self._at = self._at, min(number, self._length)
        self._shown = self._whole if self._at == self._length else self._whole.until(self._at)
        if self._at == before + 1:
            self._board.show_move(self._perspective())
        else:
            self._board.show(self._perspective())
        self._mark_turning_point()
        self._services.display.announce(self._comment())

    def _take_verdict(self) -> None:
        self._mark_turning_point()
        if self._analysis.is_done:
            self._services.display.announce(words.review_done(len(self._analysis.turning_points)))

    def _mark_turning_point(self) -> None:
        """Show the better move, and query the one that was played."""
        if self._at in self._analysis.turning_points and not self._board.hint:
            better = self._analysis.verdicts[self._at].best
            played = self._whole.plies[self._at + 1].move
            self._board.suggest(gesture_of(self._shown, better), "")
            self._board.queried = gesture_of(self._shown, played).target

    def _press_key(self, press: str) -> None:
        key, _, focused = press.partition(" ")
        if key in ("ArrowLeft", "ArrowRight") and not focused:
            self._seek(self._at + 1 if key == "ArrowRight" else self._at - 1)
        else:
            self._board.press_key(press)

    def _next_turning_point(self) -> None:
        """After the last, the first again."""
        if points := sorted(self._analysis.turning_points):
            self._seek(next((point for point in points if point > self._at), points[0]))

    def _try_again(self) -> None:
        match = self._whole.until(self._at)
        if match.result:
            return
        match.notes.pop(LINK_TAG, None)
        sides = match.game.sides
        session = Session(match, [Person() if s == match.turn else RETRY_OPPONENT for s in sides])
        session.practice = True
        self._services.navigator.go(routes.SavedGame(self._services.library.add(session).key))
        if match.has_secrets:
            self._services.notices.add(words.PRACTICE_ONLY)

    def _share(self) -> None:
        self._services.dialog = ShareDialog(self._services, Session(self._whole))
