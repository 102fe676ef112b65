"""Saved games. Each has a key of its own, so that no game can overwrite another."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from candlebre import catalog
from candlebre.core.errors import RecordError
from candlebre.core.patterns import pattern
from candlebre.play.by_link import LINK_TAG
from candlebre.play.session import Session
from candlebre.storage import game_form
from candlebre.storage.store import GAME, Store, Trouble, parse
from candlebre.wording import saving as words

_KEY = pattern(r"[0-9a-f-]{1,60}")


def original_key(key: str) -> str:
    """The key of the game that this one is another version of, or else its own."""
    return key.partition("-")[0]


class Entry(NamedTuple):
    key: str
    summary: game_form.Summary

    @property
    def is_another_version(self) -> bool:
        return original_key(self.key) != self.key

    @property
    def is_under_way(self) -> bool:
        """A game that was only looked at is not worth offering on the menu."""
        game = self.summary
        has_moved = game.moves > game.set_up_moves
        has_friend = any(seat.is_remote for seat in game.seats)
        return not game.outcome and (has_moved or has_friend or game.practice)


class SavedSession:
    """A session, and where it is kept. It has no key until it is first saved."""

    def __init__(self, session: Session, key: str = "", revision: int = 0) -> None:
        self.session = session
        self.key = key
        self.revision = revision
        """What this tab last read or wrote. Another value in the store reveals another tab."""


class Library:
    def __init__(self, store: Store, now: Callable[[], int], rng: Random) -> None:
        self._store = store
        self._now = now
        self._rng = rng

    def entries(self) -> list[Entry]:
        """The latest first."""
        entries = []
        for name in self._store.names(GAME):
            data = self._store.load(name)
            if not game_form.is_valid(data):
                self._store.report(Trouble.UNREADABLE)
            elif catalog.offers(data["game"]):
                entries.append(Entry(name.removeprefix(GAME), game_form.summarise(data)))
        return sorted(entries, key=lambda entry: -entry.summary.updated)

    def open(self, key: str) -> SavedSession:
        text = self._store.text(GAME + key)
        if text is None:
            raise RecordError(words.NOT_ON_THIS_DEVICE)
        data = parse(text)
        if data is None or not game_form.is_valid(data):
            raise RecordError(words.GAME_DAMAGED)
        catalog.find(data["game"])  # It says why, if this page does not offer that game.
        return SavedSession(game_form.read(data), key, data["revision"])

    def has(self, key: str) -> bool:
        return self._store.text(GAME + key) is not None

    def can_open(self, key: str) -> bool:
        try:
            self.open(key)
        except RecordError:
            return False
        return True

    def copies(self, link_name: str) -> Iterator[SavedSession]:
        """This device's copies of a game played by link."""
        for entry in self.entries():
            if entry.summary.link == link_name:
                with suppress(RecordError):  # A damaged copy is kept, and the link replaces it.
                    yield self.open(entry.key)

    def versions(self, key: str) -> Iterator[SavedSession]:
        """The game with this key, and then its other versions."""
        for name in sorted(self._store.names(GAME + key)):
            if original_key(name) == GAME + key:
                with suppress(RecordError):
                    yield self.open(name.removeprefix(GAME))

    def stored_room(self, key: str) -> tuple[str, int]:
        """A live game's room and revision as they are stored now, by whichever tab."""
        data = parse(self._store.text(GAME + key) or "") or {}
        return (game_form.room_of(data), data["revision"]) if game_form.is_valid(data) else ("", 0)

    def add(self, session: Session, beside: str = "") -> SavedSession:
        """Save a new game. `beside` is the key of one that it is another version of."""
        if session.by_link:
            session.match.notes.setdefault(LINK_TAG, self.new_link_name())
        game = SavedSession(session, self._key_beside(beside) if beside else "")
        self.save(game)
        return game

    def recover(self, key: str, session: Session) -> SavedSession:
        """Join a game that an address held, while storage was full, to what has that key."""
        if self._store.text(GAME + key) is None:
            game = SavedSession(session, key if _KEY.fullmatch(key) else "")
        elif (stored := self._earlier_state(key, session)) is not None:
            # An address holds only the moves and the seats.
            session.players, session.occasion = stored.session.players, stored.session.occasion
            session.helped, session.flipped = stored.session.helped, stored.session.flipped
            session.set_up_moves = stored.session.set_up_moves
            game = SavedSession(session, key, stored.revision)
        else:
            game = SavedSession(session, self._key_beside(key))
        self.save(game)
        return game

    def _earlier_state(self, key: str, later: Session) -> SavedSession | None:
        """The game with this key, if `later` can take its place without losing a move."""
        with suppress(RecordError):
            game = self.open(key)
            match = game.session.match
            keeps_ending = not match.was_stopped or match.result == later.match.result
            if match.leads_to(later.match) and keeps_ending:
                return game
        return None

    def save(self, game: SavedSession) -> bool:
        """Return whether it became a copy, because another tab had changed the original."""
        new_name = self._store.take_new_name(GAME + game.key)
        if new_name:
            game.key = new_name.removeprefix(GAME)
        forked = not self.is_current(game)
        if forked:
            self._store.discard_unsaved(GAME + game.key)
            game.key = self._key_beside(game.key)
        game.key = game.key or self._new_key()
        # It is random, because two tabs that each counted their saves could reach one number.
        game.revision = self._rng.getrandbits(30)
        self._store.save(GAME + game.key, game_form.write(game.session, game.revision, self._now()))
        return forked or bool(new_name)

    def delete(self, key: str) -> None:
        self._store.remove(GAME + key)

    def is_current(self, game: SavedSession) -> bool:
        """Whether nothing else has changed this game since it was opened or saved here."""
        name = GAME + game.key
        text = self._store.text(name)
        ours = text is None or (parse(text) or {}).get("revision") == game.revision
        return ours and not self._store.was_overtaken(name)

    def is_waiting(self, key: str) -> bool:
        """Whether this game is only in this tab, until storage has room for it."""
        return self._store.is_waiting(GAME + key)

    def new_link_name(self) -> str:
        """It is short, because every link carries it."""
        return self._new_key()[:10]

    def _new_key(self) -> str:
        return f"{self._rng.getrandbits(48):012x}"

    def _key_beside(self, key: str) -> str:
        return f"{original_key(key)}-{self._new_key()[:6]}"
