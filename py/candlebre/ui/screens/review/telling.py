"""The moves of the game under review, and the verdicts on them, in plain words."""

from candlebre.ai.coach.verdict import Flaw, Verdict
from candlebre.box import Box
from candlebre.core.match import Match
from candlebre.play.perspective import takings_of
from candlebre.wording import board as board_words
from candlebre.wording import review as words

_EVEN, _WELL_AHEAD = 0.6, 0.85


class Teller:
    def __init__(self, box: Box, match: Match) -> None:
        self._match = match
        self._wording, self.coach = box.wording(match.game), box.coach_wording(match.game)
        self._controls = box.controls(match.game)
        self._deeds: dict[int, str] = {}
        self._flaws: dict[tuple[int, Flaw, str], str] = {}

    def deed(self, number: int) -> str:
        """What a move did."""
        if number not in self._deeds:
            side, ply = self._match.mover(number), self._match.plies[number]
            taken, lost = takings_of(self._match, number)
            text = words.deed(ply.events[0].kind, taken, lost)
            if ply.outcome and ply.outcome.winner == side:
                text = words.WON
            name = self._wording.sides[side]
            self._deeds[number] = self.coach.say(text, side, taken, lost, mover=name)
        return self._deeds[number]

    def flaw(self, number: int, verdict: Verdict, move: str = "") -> str:
        """What was wrong with the move that was played, or with another in its place."""
        key = number, verdict.flaw or Flaw("weakens"), move or self._match.plies[number].move
        if key not in self._flaws:
            self._flaws[key] = self._explain(*key)
        return self._flaws[key]

    def _explain(self, number: int, flaw: Flaw, move: str) -> str:
        match = self._match.until(number - 1)
        side, attacked = match.turn, self._controls.in_danger(match.position)
        events = match.play(move)
        if flaw.kind == "loses":
            ending = board_words.ending(self._wording, match.view(None), match.result)
            return board_words.sentences(
                self.coach.flaw(flaw, side), board_words.fights(events), ending
            )
        if flaw.kind == "loses-fight":
            return board_words.sentences(self.coach.flaw(flaw, side), board_words.fights(events))
        if flaw.kind not in ("leaves-open", "bad-swap") or not flaw.line or flaw.ending:
            return self.coach.flaw(flaw, side)
        reply = match.play(flaw.line[0])
        beaten = {event.cell for event in reply if event.defeats}
        text = self.coach.flaw(flaw, side, was_attacked=bool(beaten) and beaten <= attacked)
        return board_words.sentences(text, board_words.fights(reply) if beaten else "")

    def standing(self, chance: float | None) -> str:
        """Who is ahead, given the first side's chance."""
        if chance is None:
            return ""
        first, second = self._match.game.sides
        leader, lead = (first, chance) if chance >= 0.5 else (second, 1 - chance)
        if lead < _EVEN:
            return words.EVEN
        sentence = words.WELL_AHEAD if lead >= _WELL_AHEAD else words.A_LITTLE_AHEAD
        return self.coach.say(sentence, self._match.opponent(leader))

    def result(self) -> tuple[str, str]:
        """Who won, and how."""
        match = self._match
        if match.result is None:
            return words.SO_FAR, ""
        how = board_words.ending(self._wording, match.view(None), match.result)
        return board_words.winner(self._wording, match.result.winner), how
