"""Saved games. Each has a key of its own, so that no game can overwrite another."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from candlebre import catalog
from candlebre.ai.levels import LEVELS
from candlebre.api import read_record
from candlebre.app import store, words
from candlebre.app.session import FRIEND, LINK_TAG, Session
from candlebre.core.errors import IllegalMove, RecordError

GAME = "game:"
_FIELDS = {
    "record": str,
    "seats": list,
    "redo": list,
    "flipped": bool,
    "practice": bool,
    "revision": int,
    "updated": int,
    "game": str,
    "moves": int,
    "result": str,
    "link": str,
}
_YEAR_3000 = 32_503_680_000_000


class Entry(NamedTuple):
    """Enough to list a game without replaying it."""

    id: str
    game: str
    seats: list[int]
    moves: int
    result: str
    link: str
    updated: int
    practice: bool

    @property
    def is_a_copy(self) -> bool:
        """Whether it was kept beside another version of the same game."""
        return family(self.id) != self.id

    @property
    def is_under_way(self) -> bool:
        """A game that was only looked at is not worth offering."""
        return not self.result and bool(self.moves or self.link or self.practice)


def family(name: str) -> str:
    """The name of the game that this one is another version of, or else its own."""
    return name.partition("-")[0]


def is_game(data: store.Data) -> bool:
    return (
        all(type(data.get(name)) is kind for name, kind in _FIELDS.items())
        and bool(data["record"])
        and len(data["seats"]) == 2
        and all(type(seat) is int and FRIEND <= seat <= len(LEVELS) for seat in data["seats"])
        and data["seats"] != [FRIEND, FRIEND]
        and 0 <= data["updated"] < _YEAR_3000
        and any(box.id == data["game"] for box in catalog.BOXES)
    )


class Library:
    def __init__(self, saved: store.Store, now: Callable[[], int], rng: Random) -> None:
        self.store = saved
        self._now = now
        self._rng = rng

    def new_id(self) -> str:
        return f"{self._rng.getrandbits(48):012x}"

    def id_beside(self, original: str) -> str:
        return f"{family(original)}-{self.new_id()[:6]}"

    def new_link(self) -> str:
        """A name for a game played by link. It is short, because every link carries it."""
        return self.new_id()[:10]

    def entries(self) -> list[Entry]:
        """The latest first."""
        entries = []
        for name in self.store.names(GAME):
            data = self.store.load(name)
            if is_game(data):
                entries.append(Entry(name[len(GAME) :], *map(data.__getitem__, Entry._fields[1:])))
            else:
                self.store.warn_once(store.UNREADABLE)
        return sorted(entries, key=lambda entry: -entry.updated)

    def open(self, name: str) -> Session:
        text = self.store.text(GAME + name)
        if text is None:
            raise RecordError(
                "This game is not saved on this device. To move a game between devices, "
                "use Share on the one that has it."
            )
        data = store.parse(text)
        if data is None or not is_game(data):
            raise RecordError("This saved game is damaged or from a newer version. It was kept.")
        session = Session(read_record(data["record"]).match, data["seats"], data["flipped"])
        session.id, session.revision = name, data["revision"]
        session.practice = session.practice or data["practice"]
        session.seat_known = data.get("seat_known") is not False
        session.cards_shown = data.get("cards_shown") is True
        ahead = session.match.until(len(session.match.moves))
        try:
            for move in data["redo"]:
                ahead.play(move)
        except IllegalMove:
            return session
        session.future = data["redo"][::-1]
        return session

    def save(self, session: Session) -> bool:
        """Return whether it became a copy, because something else had changed the original."""
        forked = not self.is_current(session)
        if forked:
            self.store.discard_unsaved(GAME + session.id)
            session.id = self.id_beside(session.id)
        session.id = session.id or self.new_id()
        # Not a count, which two tabs could reach alike.
        session.revision = self._rng.getrandbits(30)
        match = session.match
        controls = catalog.find(match.game.id).controls(match.game)
        data = {
            "record": match.to_record(),
            "seats": list(session.seats.values()),
            "redo": session.future[::-1],
            "flipped": session.flipped,
            "practice": session.practice,
            "seat_known": session.seat_known,
            "cards_shown": session.cards_shown,
            "revision": session.revision,
            "updated": self._now(),
            "game": match.game.id,
            "moves": len(match.plies) - 1,
            "result": words.headline(match, controls) if match.result else "",
            "link": match.notes.get(LINK_TAG, "") if session.by_link else "",
        }
        self.store.save(GAME + session.id, data)
        return forked

    def is_current(self, session: Session) -> bool:
        """Whether nothing else has changed this game since it was opened or saved here."""
        name = GAME + session.id
        text = self.store.text(name)
        ours = text is None or (store.parse(text) or {}).get("revision") == session.revision
        return ours and not self.store.was_overtaken(name)

    def is_on_disk(self, name: str) -> bool:
        return self.store.is_on_disk(GAME + name)
