"""Who sits at a game: their names and their faces."""

from candlebre.draw import faces
from candlebre.draw.faces import Mood
from candlebre.draw.markup import Markup
from candlebre.play import names
from candlebre.play.session import Session
from candlebre.storage.roster import Player, Roster
from candlebre.wording.game import Wording


class Company:
    def __init__(self, roster: Roster, session: Session, wording: Wording) -> None:
        self._roster, self._session, self._wording = roster, session, wording
        self._known = roster.by_id()

    def refresh(self) -> None:
        self._known = self._roster.by_id()

    @property
    def has_players(self) -> bool:
        return any(not player.removed for player in self._known.values())

    def player(self, side: str) -> Player | None:
        return self._known.get(self._session.players.get(side, ""))

    def name(self, side: str) -> str:
        """A player's name as it is now, or else the one in the record, or else ""."""
        player = self.player(side)
        return names.shortened(player.name if player else names.tidy(self._session.name_of(side)))

    def called(self, side: str) -> str:
        """For a sentence. Someone without a name is called by their side."""
        return names.in_sentence(self.name(side), self._everyone()) or self._wording.sides[side]

    def hailed(self, side: str) -> str:
        """For the call to move, where there is room for little more than a first name."""
        return names.first_name(self.name(side), self._everyone()) or self.called(side)

    def _everyone(self) -> list[str]:
        """The names at this game, and those of the others who may be in the room."""
        players = [names.shortened(each.name) for each in self._known.values() if not each.removed]
        return [*map(self.name, self._session.seats), *players]

    def face(self, side: str, mood: Mood = "calm") -> Markup | None:
        if level := self._session.seats[side].level:
            return faces.opponent(level, mood)
        player = self.player(side)
        return faces.picture(player.picture) if player else None
