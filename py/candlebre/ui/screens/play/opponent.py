"""How the computer looks as a game goes on, and what it says."""

from candlebre.draw.faces import Mood
from candlebre.play.session import Change, Session
from candlebre.wording import play as words
from candlebre.wording import seats
from candlebre.wording.talk import LINES


class Opponent:
    """It has something to say only when it plays one person."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._mood: Mood = "calm"
        self._line = ""
        self._said: set[str] = set()
        made = range(session.set_up_moves + 1, len(session.match.plies))
        if self.side and not any(session.match.mover(n) in session.people for n in made):
            self._say(LINES[session.level].hello)

    @property
    def side(self) -> str:
        session = self._session
        is_one_to_one = session.level and len(session.people) == 1
        return session.match.opponent(session.people[0]) if is_one_to_one else ""

    def mood(self, side: str) -> Mood:
        session, result = self._session, self._session.match.result
        if result:
            return "pleased" if result.winner in (side, None) else "surprised"
        if side == self.side and self._mood != "calm":
            return self._mood
        return "thinking" if session.thinking and session.match.turn == side else "calm"

    def speech(self) -> str:
        """Its name and its line, or ""."""
        if not self.side:
            return ""
        level, result, line = self._session.level, self._session.match.result, self._line
        if result:
            lines = LINES[level]
            line = {None: lines.drew, self.side: lines.won}.get(result.winner, lines.lost)
        return line and words.SAYS.format(name=seats.LEVELS[level].name, line=line)

    def follow(self, change: Change) -> None:
        """A look and a line last until the person's next move."""
        match = self._session.match
        if change is not Change.MOVED or not self.side:
            self._mood, self._line = "calm", ""
            return
        if match.mover(len(match.plies) - 1) != self.side:
            self._mood, self._line = "calm", ""
        if any(event.defeats for event in match.plies[-1].events):
            lines, gain = LINES[self._session.level], self._lead(-1) - self._lead(-2)
            if gain:
                self._mood = "pleased" if gain > 0 else "surprised"
                self._say(lines.takes if gain > 0 else lines.loses)

    def _lead(self, ply: int) -> int:
        match = self._session.match
        score = match.game.view(match.plies[ply].position, None).score
        return score[self.side] - score[match.opponent(self.side)]

    def _say(self, line: str) -> None:
        """Each line is said once in a game."""
        self._line = "" if line in self._said else line
        self._said.add(line)
