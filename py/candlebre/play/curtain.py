"""Whose hidden cards the screen may show now."""

from candlebre.play.session import Change, Session


class Curtain:
    """It falls between two people's turns, and rises when the next says who they are."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._holder = ""
        """The side that has said that it holds the tablet."""
        self._players = dict(session.players)
        session.listen(self._on_change)

    @property
    def waiting_for(self) -> str:
        """The side that must say that it holds the tablet, or "" if the curtain is up."""
        session, match = self._session, self._session.match
        side = ""
        if session.two_at_screen and self._holder != match.turn:
            side = match.turn
        elif session.handing_over and session.by_link:
            side = session.people[0]
        return side if side and not match.result and match.has_hidden_hand(side) else ""

    @property
    def is_down(self) -> bool:
        """It is also down while a link's opener has not said which side they are."""
        session, match = self._session, self._session.match
        unclaimed = not session.seat_known and match.has_hidden_hand(match.turn)
        return unclaimed or bool(self.waiting_for)

    @property
    def viewer(self) -> str | None:
        """The side whose hidden cards may be shown, or None for an onlooker's view."""
        session = self._session
        if self.is_down or not session.people:
            return None
        if session.two_at_screen:
            return None if session.match.result else session.match.turn
        return session.people[0]

    def lift(self) -> None:
        self._holder = self._session.match.turn
        self._session.note_handed_over()

    def _on_change(self, change: Change) -> None:
        session = self._session
        if change is Change.RESEATED and session.people == [self._holder]:
            session.handing_over = False  # The side that stays already holds the tablet.
        if change is not Change.NOTED or session.players != self._players:
            self._holder, self._players = "", dict(session.players)
