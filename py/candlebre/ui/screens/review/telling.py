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
        self._deeds: dict[int, str] = {}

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

    def flaw(self, number: int, verdict: Verdict) -> str:
        return self.coach.flaw(verdict.flaw or Flaw("weakens"), self._match.mover(number))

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
