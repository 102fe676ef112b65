"""What has just happened in a live game, besides moves: a remark, a refusal, an arrival."""

from candlebre.i18n import _
from candlebre.play.live.room import Room
from candlebre.play.live.state import GUEST, HOST, OFFERS, REFUSAL, REMARK, UNDO, State
from candlebre.ui.screens.play.live import status
from candlebre.ui.screens.play.live.seats import called

SHOWN_FOR = 6
"""In seconds."""


class News:
    def __init__(self, room: Room) -> None:
        self._room, self._seen = room, room.state
        self._text, self._since = "", 0

    def text(self, now: int) -> str:
        return self._text if abs(now - self._since) < SHOWN_FOR * 1000 else ""

    def has_lost_a_move(self) -> bool:
        """Since `follow` was last called. It takes two devices that share one seat."""
        before, state = self._seen, self._room.state
        pairs = zip(before.steps, state.steps, strict=False) if before.start == state.start else ()
        replaced = next((ours for ours, theirs in pairs if ours != theirs), UNDO)
        return self._room.role is not None and not replaced.startswith(UNDO)

    def follow(self, now: int) -> str:
        """Return what is new since the last call."""
        before, self._seen = self._seen, self._room.state
        if before == self._seen:
            return ""
        news = " ".join(self._sentences(before))
        role = self._room.role
        has_spoken = role is not None and before.words[role] != self._seen.words[role]
        if news or has_spoken or before.place != self._seen.place:
            self._text, self._since = news, now
        return news

    def _sentences(self, before: State) -> list[str]:
        room, state = self._room, self._room.state
        if state.start != before.start:
            return (
                []
                if room.role is None
                else [_("Game {number}. You have swapped sides.").format(number=state.start.number)]
            )
        sentences = []
        if room.role == HOST and state.guest not in ("", before.guest):
            sentences.append(_("{name} has joined the game.").format(name=called(room, GUEST)))
        if state.steps != before.steps and state.steps and state.steps[-1].startswith(UNDO):
            sentences.append(_("A move was taken back."))
        for role in (HOST, GUEST):
            name, earlier = called(room, role), before.words[role]
            new = {kind for kind, word in state.words[role].items() if word != earlier.get(kind)}
            if room.role == 1 - role:
                refused = [offer for offer in OFFERS if REFUSAL[offer] in new]
                sentences += [status.REFUSED[offer].format(name=name) for offer in refused]
            if REMARK in new and (line := status.REMARKS.get(room.word(role, REMARK).value)):
                sentences.append(_("{name}: “{line}”").format(name=name, line=line))
        return sentences
