"""Stepping through a game, with the computer's verdict on each move."""

from candlebre.ai.coach.review import Verdict, turning_points
from candlebre.api import Match, read_link
from candlebre.app import address, frame_view, widgets, words
from candlebre.app.board_screen import BoardScreen
from candlebre.app.late import review_graph, sharing
from candlebre.app.scene import Scene
from candlebre.app.session import LINK_TAG, PERSON, Session
from candlebre.app.shell import Screen, Shell
from candlebre.draw.markup import Child, tag

RETRY_LEVEL = 5
_SIGNS = {"blunder": "??", "mistake": "?"}


def open_screen(shell: Shell, fields: address.Fields) -> Screen:
    match, warnings = read_link(fields)
    shell.notify(*warnings)
    screen = ReviewScreen(shell, match)
    if fields.get("side") in screen.whole.game.sides:
        screen.home = fields["side"]
    screen.on_seek(fields.get("at", str(screen.length)))
    return screen


class ReviewScreen(BoardScreen):
    extra_height = 7.5

    def __init__(self, shell: Shell, whole: Match) -> None:
        super().__init__(shell, whole)
        self.whole = whole
        self.length = self.at = len(whole.moves)
        self.verdicts: list[Verdict] = []
        """One for the position before each move, and one for the last if the game goes on."""
        self.wanted = self.length + (not whole.plies[-1].outcome)
        self.points: dict[int, str] = {}
        self.running = True

    def match_in_play(self) -> Match:
        return self.whole

    def obstacle(self) -> str:
        return "This is a review. Press Try again to play on from this position."

    def position_changed(self) -> None:
        """The analysis is of the whole game, so it goes on."""

    def resume(self) -> None:
        done = len(self.verdicts)
        if self.running and done < self.wanted and not self.shell.thinking:
            played = self.whole.plies[done + 1].move if done < self.length else None
            job = {"kind": "judge", "played": played, **self.whole.until(done).sight()._asdict()}
            self.shell.ask(job, self._take_verdict)

    def _take_verdict(self, verdict: tuple[str, float, float]) -> None:
        self.verdicts.append(Verdict(*verdict))
        self.points = turning_points(self.verdicts[: self.length])
        self._mark_better()
        if len(self.verdicts) == self.wanted:
            self.host.announce(f"Review done: {words.count(len(self.points), 'turning point')}.")

    def _mark_better(self) -> None:
        if self.at in self.points and not self.table.hint:
            self.table.suggest(self.verdicts[self.at].best)

    def on_analyse(self, _: str) -> None:
        self.running = not self.running
        self.shell.stop_thinking()

    def on_seek(self, number: str) -> None:
        if not (number.isascii() and number.isdigit() and len(number) < 9):
            return
        before, self.at = self.at, min(int(number), self.length)
        match = self.whole if self.at == self.length else self.whole.until(self.at)
        if self.at == before + 1:
            self.show_move(match)
        else:
            self.set_position(match)
        self._mark_better()
        self.host.announce(self._comment())

    def on_key(self, press: str) -> None:
        key, _, name = press.partition(" ")
        if not name and key in ("ArrowLeft", "ArrowRight"):
            self.on_seek(str(self.at + (1 if key == "ArrowRight" else -1)))
        else:
            super().on_key(press)

    def on_turning_point(self, _: str) -> None:
        if self.points:
            self.on_seek(
                str(min((n for n in self.points if n > self.at), default=min(self.points)))
            )

    def on_try(self, _: str) -> None:
        match = self.whole.until(self.at)
        if not match.result:
            match.notes.pop(LINK_TAG, None)
            seats = [PERSON if side == match.turn else RETRY_LEVEL for side in match.game.sides]
            session = Session(match, seats)
            session.practice = True
            self.shell.start(session)
            if match.has_secrets:
                self.shell.notify("This is for practice: the review has shown the hidden cards.")

    def on_share(self, _: str) -> None:
        self.shell.dialog = sharing.ShareDialog(self.shell, self.whole)

    def scene(self) -> Scene:
        played = self.whole.plies[self.at + 1].events if self.at in self.points else ()
        cells = [event.cell for event in played if event.kind in ("move", "place")]
        return super().scene()._replace(queried="".join(cells))

    def _comment(self) -> str:
        if self.at >= len(self.verdicts):
            return words.ending(self.match, self.controls)
        verdict, sides = self.verdicts[self.at], self.whole.game.sides
        if self.at in self.points:
            return (
                f"Here {self.match.turn.title()} played {self.whole.plies[self.at + 1].move}, "
                f"a {self.points[self.at]} that gave up a {verdict.loss:.0%} chance. "
                f"Better was {verdict.best}, in green."
            )
        chance = max(verdict.chance, 1 - verdict.chance)
        leader = sides[verdict.chance < 0.5].title()
        return (
            "The game is about even." if chance < 0.6 else f"{leader} stood better: {chance:.0%}."
        )

    def _chances(self) -> list[float]:
        chances, outcome = [v.chance for v in self.verdicts], self.whole.plies[-1].outcome
        if outcome and len(chances) == self.wanted:
            chances.append(
                float(outcome.winner == self.whole.game.sides[0]) if outcome.winner else 0.5
            )
        return chances

    def _progress(self) -> Child:
        done = len(self.verdicts)
        if done < self.wanted:
            return (
                tag("progress", value=done, max=self.wanted, aria_label="Moves reviewed"),
                widgets.button("Stop" if self.running else "Go on", "analyse", cls="quiet"),
            )
        label = f"Next turning point ({len(self.points)})" if self.points else "No turning points"
        return widgets.button(label, "turning_point", picture="flag", on=bool(self.points))

    def frame(self, scene: Scene) -> frame_view.Frame:
        def step(label: str, picture: str, to: int) -> Child:
            on = 0 <= to <= self.length and to != self.at
            return widgets.button(label, "seek", str(to), picture=picture, cls="tool", on=on)

        marks = {index + 1: _SIGNS[kind] for index, kind in self.points.items()}
        place = f"After move {self.at} of {self.length}" if self.at else "The start"
        share = widgets.button("Share or save", "share", picture="send", cls="bare")
        return frame_view.Frame(
            kind="review",
            title="Review",
            back="#",
            headline=words.headline(self.match, self.controls) if self.match.result else place,
            message=self.guidance(self._comment()),
            mood="warning" * (self.at in self.points),
            dock=(
                step("Start", "first", 0),
                step("Back", "back", self.at - 1),
                step("Forward", "next", self.at + 1),
                step("End", "last", self.length),
                self.tool("Try again", "try", "play", on=not self.whole.plies[self.at].outcome),
            ),
            panel=(
                review_graph.graph(
                    self._chances(), self.length, self.at, self.points, self.whole.game.sides
                ),
                widgets.row(self._progress(), share, cls="row analysis"),
                frame_view.move_list(self.whole, marks, self.at),
            ),
        )
