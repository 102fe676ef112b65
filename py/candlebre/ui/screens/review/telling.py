"""Who played a game under review, and its moves and verdicts put into sentences."""

from functools import cache, partial

from candlebre import catalog
from candlebre.ai.findings import Flaw, Verdict
from candlebre.box import Box
from candlebre.core import narration
from candlebre.core.game import name_tag
from candlebre.core.match import Match
from candlebre.draw import faces
from candlebre.draw.markup import Markup
from candlebre.formats import record
from candlebre.i18n import _
from candlebre.play import names
from candlebre.play.perspective import takings_of
from candlebre.play.seats import Computer, Person
from candlebre.ui import routes
from candlebre.ui.screens.play.opening import usual_level
from candlebre.ui.screens.play.rematch import TWO_PLAYERS
from candlebre.ui.screens.review.verdicts import Verdicts
from candlebre.ui.services import Services
from candlebre.ui.widgets import opponents

SIGNS = {"blunder": "??", "mistake": "?", "weakest": "?!"}
_EVEN, _WELL_AHEAD = 0.6, 0.75
"""The chances from which a side stands a little better, and much better."""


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
            return opponents.LEVELS[level].name
        name = names.shortened(names.shown(names.tidy(self._match.notes.get(name_tag(side), ""))))
        return name or (_("You") if side == self.you else "")

    @property
    def levels(self) -> dict[str, int]:
        """The level of each side that the computer played."""
        return {side: level for side in self._match.game.sides if (level := self._level(side))}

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

    def way_back(self) -> routes.Route | str:
        """Where the board was opened from, or else a game with the same moves and seats."""
        route = self._route
        if route.back:
            return f"#{route.back}"
        if self._services.library.has(route.saved):
            return routes.SavedGame(route.saved)
        seats = {Computer.kind: tuple(self.levels)} if self.levels else {}
        return routes.GivenGame("record", record.write(self._match), seats, route.level)

    def _level(self, side: str) -> int:
        opponent = self._route.opponent
        is_computer = opponent == routes.WATCH or (opponent == Computer.kind and side == self._far)
        return self._route.level if is_computer else 0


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

    def __init__(self, box: Box, match: Match, verdicts: Verdicts | None) -> None:
        self.match, self._verdicts = match, verdicts
        self._wording, self.coach = box.wording(match.game), box.teaching.COACH(match.game)
        self._controls = box.controls(match.game)
        # Every redraw asks again, for each move of the game.
        self.describe, self._explained = cache(partial(self._describe, match)), cache(self._explain)

    def about(self, number: int) -> tuple[str, str]:
        """A headline for the position after a move, and what there is to say of that move."""
        match, verdicts = self.match, self._verdicts
        length, verdict = len(match.plies) - 1, verdicts.on(number) if verdicts and number else None
        if number == length and match.result:
            return self.result()
        if not number:
            return _("The start"), narration.headline(self._wording, match.mover(1), None)
        if verdict and verdict.mark:
            return move_title(number, verdict.mark), self.why(number)
        if verdict and self.is_best(number):
            return move_title(number, "best"), self.coach.hint(verdict.reason, match.mover(number))
        title = _("Move {number} of {total}").format(number=number, total=length)
        was_lost = verdicts and verdicts.is_lost(number)
        lost = _("The game was already lost.") if was_lost else ""
        return title, narration.sentences(self.describe(number), lost)

    def is_best(self, number: int) -> bool:
        verdicts, side = self._verdicts, self.match.mover(number)
        return bool(verdicts and verdicts.is_done and number == verdicts.summaries[side].best)

    def lesson_in(self, number: int) -> Verdict | None:
        """The verdict on a move, if there is something to learn from it."""
        if self._verdicts is None or not number:
            return None
        moments = self._verdicts.summaries[self.match.mover(number)].moments
        return self._verdicts.on(number) if number in (*self._verdicts.marks, *moments) else None

    def why(self, number: int, is_by_cost: bool = False) -> str:
        """What was wrong with a move. A side's moments are read in turn, so none repeats one."""
        verdict = self.lesson_in(number)
        if self._verdicts is None or verdict is None:
            return ""
        moments = self._verdicts.summaries[self.match.mover(number)].moments
        text, told = self.flaw(number, verdict), moments if is_by_cost else sorted(moments)
        for other in reversed(told[: told.index(number)] if number in told else ()):
            if (same := self.lesson_in(other)) and self.flaw(other, same) == text:
                return _("The same mistake as at move {number}.").format(number=other)
        return text

    def story(self) -> str:
        """When the game was lost, as far as that is proved."""
        for side, summary in self._verdicts.summaries.items() if self._verdicts else ():
            story = _("By move {number}, the game was already lost for {side}.")
            if summary.turning:
                story = _(
                    "Move {number} let in a sure win. After that, the game was already lost "
                    "for {side}."
                )
            if number := summary.turning or summary.lost_from:
                return story.format(number=number, side=self._wording.sides[side])
        return ""

    def describe_last(self, match: Match) -> str:
        """What the last move of a variation did."""
        if match.result:
            return narration.sentences(*self.result(match))
        return self._describe(match, len(match.plies) - 1)

    def _describe(self, match: Match, number: int) -> str:
        side, ply = match.mover(number), match.plies[number]
        taken, lost = takings_of(match, number)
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
        return self._explained(number, flaw, move or self.match.plies[number].move)

    def _explain(self, number: int, flaw: Flaw, move: str) -> str:
        match = self.match.until(number - 1)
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
        first, second = self.match.game.sides
        leader, lead = (first, chance) if chance >= 0.5 else (second, 1 - chance)
        if lead < _EVEN:
            return _("The game is about even.")
        if lead == 1:
            return _("With best play, it is a win for {side}.").format(
                side=self._wording.sides[leader]
            )
        key = "review far-behind" if lead >= _WELL_AHEAD else "review behind"
        return self.coach.say(key, self.match.opponent(leader))

    def result(self, match: Match | None = None) -> tuple[str, str]:
        """Who won the game or a variation, and how."""
        match = match or self.match
        if match.result is None:
            return _("The game so far"), ""
        how = narration.ending(self._wording, match.view(None), match.result)
        return narration.winner(self._wording, match.result.winner), how
