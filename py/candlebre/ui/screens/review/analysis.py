"""A game under review: who played it, the computer's verdicts, and how they are put."""

from collections.abc import Callable
from enum import auto
from functools import cache, partial

from candlebre import catalog
from candlebre.ai.findings import Flaw, Summary, Verdict, summarise
from candlebre.box import Box
from candlebre.core import narration
from candlebre.core.game import name_tag
from candlebre.core.match import Match
from candlebre.draw import faces
from candlebre.draw.markup import Markup
from candlebre.formats import links
from candlebre.i18n import _
from candlebre.play import names
from candlebre.play.coach_jobs import ReviewJob
from candlebre.play.perspective import takings_of
from candlebre.play.seats import Computer, Person
from candlebre.storage.reviews import StoredReview
from candlebre.ui import routes
from candlebre.ui.screen import Action
from candlebre.ui.screens.play.opening import usual_level
from candlebre.ui.screens.play.rematch import TWO_PLAYERS
from candlebre.ui.services import Services
from candlebre.ui.widgets import opponents

_EVEN, _WELL_AHEAD = 0.6, 0.85
"""The chances from which a side stands a little better, and much better."""


class ReviewAction(Action):
    SEEK = auto()
    """Its value is the number of moves to show."""
    OPEN = auto()
    """Its value is a move's number. One with something to learn is played out and explained."""
    NEXT_MISTAKE = auto()
    SUMMARY = auto()
    STOP_OR_GO_ON = auto()
    TRY_AGAIN = auto()
    SHARE = auto()
    WATCH_AGAIN = auto()
    FIND_BETTER = auto()
    SHOW_BETTER = auto()


class Players:
    """Who played each side, as far as the review's address and the record tell."""

    def __init__(self, services: Services, route: routes.Review, match: Match) -> None:
        self._services, self._route, self._match = services, route, match
        sides, result = match.game.sides, match.result
        loser = match.opponent(result.winner) if result and result.winner else ""
        self.near = route.side if route.side in sides else sides[0]
        self._far = match.opponent(self.near)
        is_alone = route.opponent not in ("", Person.kind, routes.WATCH)
        self.you = self.near if is_alone else ""
        """The side of the one person who played at this screen, if there was one."""
        self.pupil = self.you or loser or self.near
        """The side whose mistakes come first."""

    def called(self, side: str) -> str:
        if level := self._level(side):
            return opponents.of_seat(Computer.kind, level).label
        name = names.shortened(names.tidy(self._match.notes.get(name_tag(side), "")))
        return name or (_("You") if side == self.you else "")

    def face(self, side: str) -> Markup | None:
        level = self._level(side)
        return faces.opponent(level) if level else None

    def for_another_try(self, to_move: str) -> tuple[str, int]:
        """The side and the level to offer: those of the game, where it had them."""
        route = self._route
        if route.opponent == Person.kind:
            return self.near, TWO_PLAYERS
        side = route.side if route.side in self._match.game.sides else to_move
        usual = usual_level(self._services, catalog.find(self._match.game.id))
        return side, self._level(self._far) or usual

    def game(self) -> routes.Route:
        """The saved game or the watched one, or else a game with the same moves and seats."""
        route = self._route
        if self._services.library.has(route.saved):
            return routes.SavedGame(route.saved)
        if "join" in (fields := links.read(route.watched)):
            return routes.from_fields({name: fields.get(name, "") for name in ("join", "start")})
        computers = tuple(side for side in self._match.game.sides if self._level(side))
        seats = {Computer.kind: computers} if computers else {}
        return routes.GivenGame("record", route.record, seats, route.level)

    def _level(self, side: str) -> int:
        opponent = self._route.opponent
        is_computer = opponent == routes.WATCH or (opponent == Computer.kind and side == self._far)
        return self._route.level if is_computer else 0


class Analysis:
    """The computer's verdicts, which arrive one move at a time and are stored as they come."""

    def __init__(self, services: Services, match: Match, on_verdict: Callable[[int], None]) -> None:
        """`on_verdict` is given the number of the move that has been reviewed."""
        self._jobs, self._match, self._on_verdict = services.jobs, match, on_verdict
        self._moves, self._outcome = match.moves, match.plies[-1].outcome
        self._stored = StoredReview(services.store, match, services.host.now)
        self._verdicts = self._stored.load()
        """By the number of moves made. The last position has a verdict if play could go on."""
        self._job = 0
        self.wanted = len(self._moves) if self._outcome else len(self._moves) + 1
        self.is_running = True

    @property
    def reviewed(self) -> int:
        return len(self._verdicts)

    @property
    def is_done(self) -> bool:
        return self.reviewed == self.wanted

    def advance(self) -> None:
        """Ask for the next verdict, working back from the end, where a game is usually decided."""
        if self.is_running and not self.is_done and not self._jobs.is_running(self._job):
            made = self.wanted - 1 - self.reviewed
            played = self._moves[made] if made < len(self._moves) else None
            job = ReviewJob(
                self._match.until(made).information_state(), played, self._match.game.tags
            )
            self._job = self._jobs.start(job, partial(self._take, made))

    def stop_or_go_on(self) -> None:
        self.is_running = not self.is_running
        self._jobs.cancel(self._job)

    def verdict(self, number: int) -> Verdict | None:
        """The verdict on a move, counting from 1."""
        return self._verdicts.get(number - 1) if number <= len(self._moves) else None

    def marks(self) -> dict[int, str]:
        """The mark of each marked move, by its number."""
        return {made + 1: verdict.mark for made, verdict in self._verdicts.items() if verdict.mark}

    def summary(self, side: str) -> Summary:
        match, result = self._match, self._match.result
        own = {made + 1: v for made, v in self._verdicts.items() if match.mover(made + 1) == side}
        has_lost = result is not None and result.winner == match.opponent(side)
        return summarise(own, has_lost and self.is_done)

    def chances(self) -> dict[int, float]:
        """The first side's chance, by the number of moves made."""
        chances = {made: verdict.chance for made, verdict in self._verdicts.items()}
        if self._outcome:
            first, second = self._match.game.sides
            chances[len(self._moves)] = {first: 1.0, second: 0.0, None: 0.5}[self._outcome.winner]
        return chances

    def _take(self, made: int, verdict: Verdict) -> None:
        self._verdicts[made] = verdict
        self._stored.save(self._verdicts)
        self._on_verdict(made + 1)


def move_title(number: int, mark: str) -> str:
    title = {
        "": _("Move {number}"),
        "blunder": _("Move {number}: a big mistake"),
        "mistake": _("Move {number}: a mistake"),
        "weakest": _("Move {number}: not the best"),
        "best": _("Move {number}: the best move"),
    }[mark]
    return title.format(number=number)


class Teller:
    """Puts the moves of a game, and the verdicts on them, into sentences."""

    def __init__(self, box: Box, match: Match) -> None:
        self._match = match
        self._wording, self.coach = box.wording(match.game), box.teaching.COACH(match.game)
        self._controls = box.controls(match.game)
        # Every redraw asks again, for each move of the game.
        self.describe, self._explained = cache(self._describe), cache(self._explain)

    def _describe(self, number: int) -> str:
        """What a move did."""
        side, ply = self._match.mover(number), self._match.plies[number]
        taken, lost = takings_of(self._match, number)
        if ply.outcome and ply.outcome.winner == side:
            sentence = _("{side} won the game.")
        elif taken:
            return self.coach.say(
                "review swapped" if lost else "review took", side, taken, lost=lost
            )
        elif lost:
            return self.coach.say("review lost", side, lost)
        else:
            quiet = {"pick": _("{side} picked a card."), "place": _("{side} laid a card.")}
            sentence = quiet.get(ply.events[0].kind, _("{side} moved."))
        return sentence.format(side=self._wording.sides[side])

    def flaw(self, number: int, verdict: Verdict, move: str = "") -> str:
        """What was wrong with the move that was played, or with another in its place."""
        flaw = verdict.flaw or Flaw("weakens")
        return self._explained(number, flaw, move or self._match.plies[number].move)

    def _explain(self, number: int, flaw: Flaw, move: str) -> str:
        match = self._match.until(number - 1)
        side, attacked = match.turn, self._controls.in_danger(match.position)
        events = match.play(move)
        if flaw.kind == "loses":
            ending = narration.ending(self._wording, match.view(None), match.result)
            return narration.sentences(
                self.coach.flaw(flaw, side), narration.fights(events), ending
            )
        if flaw.kind == "loses-fight":
            return narration.sentences(self.coach.flaw(flaw, side), narration.fights(events))
        if flaw.kind not in ("leaves-open", "bad-swap") or not flaw.line or flaw.ending:
            return self.coach.flaw(flaw, side)
        reply = match.play(flaw.line[0])
        beaten = {event.cell for event in reply if event.defeats}
        text = self.coach.flaw(flaw, side, was_attacked=bool(beaten) and beaten <= attacked)
        return narration.sentences(text, narration.fights(reply) if beaten else "")

    def standing(self, chance: float | None) -> str:
        """Who is ahead, given the first side's chance."""
        if chance is None:
            return ""
        first, second = self._match.game.sides
        leader, lead = (first, chance) if chance >= 0.5 else (second, 1 - chance)
        if lead < _EVEN:
            return _("The game is about even.")
        key = "review far-behind" if lead >= _WELL_AHEAD else "review behind"
        return self.coach.say(key, self._match.opponent(leader))

    def result(self) -> tuple[str, str]:
        """Who won, and how."""
        match = self._match
        if match.result is None:
            return _("The game so far"), ""
        how = narration.ending(self._wording, match.view(None), match.result)
        return narration.winner(self._wording, match.result.winner), how
