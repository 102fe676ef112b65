"""Saved games. Each has a key of its own, so that no game can overwrite another.

Saving is the one door to the log's results: a game is entered when it is saved with a new ending.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from candlebre import catalog
from candlebre.core.errors import RecordError
from candlebre.core.match import Match
from candlebre.i18n import _
from candlebre.play.by_link import LINK_TAG
from candlebre.play.session import Session
from candlebre.storage import game_form
from candlebre.storage.log import NAMELESS, Result, StoredLog
from candlebre.storage.roster import Player, has_seat
from candlebre.storage.store import GAME, Store, parse, stored_form

_KEY = r"[0-9a-f-]{1,60}"


def original_key(key: str) -> str:
    """The key of the game that this one is another version of, or else its own."""
    return key.partition("-")[0]


class Entry(NamedTuple):
    key: str
    summary: game_form.Summary
    is_unsaved: bool
    """Whether it is only in this tab, until storage has room for it."""

    @property
    def is_another_version(self) -> bool:
        return original_key(self.key) != self.key

    def is_played_by(self, player: Player | None) -> bool:
        return has_seat(player, self.summary.players)

    @property
    def is_under_way(self) -> bool:
        """A game that was only looked at is not worth offering, even if the computer began."""
        game = self.summary
        first, second = game.seats
        has_moved = game.moves > game.set_up_moves + (first.moves_itself and second.is_here)
        has_friend = any(seat.is_remote for seat in game.seats)
        return not game.outcome and (has_moved or has_friend or game.practice)


class SavedSession:
    """A session, and where it is kept. The key is empty until the first save."""

    def __init__(self, session: Session, key: str = "", revision: int = 0, back: str = "") -> None:
        self.session = session
        self.key = key
        self.revision = revision
        """What this tab last read or wrote. Another value in the store reveals another tab."""
        self.last_result = self.result()
        """The result as the game was found or last saved. Only a change from this is entered."""
        self.back = back
        """The address that Back returns to in this tab, if not the usual one."""

    @property
    def log_key(self) -> str:
        """The game's name in the log, which is the same for every copy of one seat."""
        session, key = self.session, original_key(self.key)
        if session.is_live:  # The games of a live match take turns in one saved game.
            return "/".join((key, str(session.played_for.number), *session.people))
        if session.by_link:  # Each browser that opens a link saves it under a key of its own.
            return "/".join((session.match.notes.get(LINK_TAG, key), *session.people))
        return key

    def result(self) -> Result | None:
        """The game's entry for the log, if it is over and someone here has played it."""
        session, match = self.session, self.session.match
        if not (match.result and session.people and session.seat_known):
            return None
        earners = [] if session.practice else session.people
        unseated = "" if session.two_at_screen else NAMELESS
        first, second = match.game.sides
        return Result(
            self.log_key,
            match.game.id,
            outcome={first: "win", second: "loss", None: "draw"}[match.result.winner],
            owners=tuple(
                session.players.get(s, unseated) if s in earners else "" for s in session.seats
            ),
            ending=session.checksum,
            level=session.level,
            beat_computer=bool(session.level_beaten),
            played_for=session.played_for,
            helped=session.helped,
            own_rules=match.game.has_own_rules,
        )


def _identity(result: Result | None) -> object:
    """A result is entered again if Rematch makes its game the first of a match."""
    return result and (result.ending, result.played_for)


def _is_reseated(before: Result, now: Result) -> bool:
    """Whether one ending of a contest's game has been given to other people."""
    old, new = before.played_for, now.played_for
    is_same = (before.ending, old.contest) == (now.ending, new.contest)
    return is_same and bool(new.contest) and (before.owners, old.pair) != (now.owners, new.pair)


class Library:
    def __init__(self, store: Store, log: StoredLog, now: Callable[[], int], rng: Random) -> None:
        self._store = store
        self._log = log
        self._now = now
        self._rng = rng

    def entries(self) -> list[Entry]:
        """The saved games, the latest first."""
        entries = []
        for name in self._store.names(GAME):
            data = self._store.load(name)
            if not game_form.is_valid(data):
                self._store.report_damage()
            elif catalog.offers(data["game"]):
                key = name.removeprefix(GAME)
                entries.append(Entry(key, game_form.summarise(data), self.is_waiting(key)))
        return sorted(entries, key=lambda entry: -entry.summary.updated)

    def stages_under_way(self, game: str, player: Player | None) -> dict[int, Entry]:
        """A person's unfinished game at each stage of a journey, if it was their last there."""
        latest = {}
        for entry in reversed(self.entries()):
            summary = entry.summary
            is_a_stage = summary.game == game and summary.played_for.stage
            was_played = entry.is_under_way or summary.outcome
            if is_a_stage and was_played and entry.is_played_by(player):
                latest[summary.played_for.stage] = entry
        return {stage: entry for stage, entry in latest.items() if entry.is_under_way}

    def open(self, key: str) -> SavedSession:
        if not self.has(key):
            raise RecordError(
                _(
                    "This game is not saved on this device. To move a game between "
                    "devices, use Move my games on the one that has it."
                )
            )
        data = self._store.peek(GAME + key)
        if not game_form.is_valid(data):
            raise RecordError(_("This saved game is damaged or from a newer version. It was kept."))
        catalog.find(data["game"])  # `find` refuses a game that this page does not offer.
        return SavedSession(game_form.read(data), key, game_form.fields_of(data)["revision"])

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
        fields = game_form.fields_of(self._store.peek(GAME + key))
        return fields["room"], fields["revision"]

    def add(self, session: Session) -> SavedSession:
        """Save a new game. If it comes finished, it was somebody else's, and earns nothing."""
        if session.by_link:
            session.match.notes.setdefault(LINK_TAG, self.new_link_name())
        game = SavedSession(session)
        self.save(game)
        return game

    def add_version(self, ours: SavedSession, match: Match) -> SavedSession:
        """Save another way that a game of ours has gone. The same people played it."""
        for held in self.versions(original_key(ours.key)):
            if match.leads_to(held.session.match) and match.result == held.session.match.result:
                return held
        session = Session(match, ours.session.seats.values())
        session.seat_known, session.players = ours.session.seat_known, dict(ours.session.players)
        session.practice = ours.session.practice
        game = SavedSession(session, self._key_beside(ours.key))
        game.last_result = None
        self.save(game)
        return game

    def recover(self, key: str, session: Session, circumstances: str) -> SavedSession:
        """Join a game that an address held, while storage was full, to what has that key."""
        game_form.set_circumstances(
            session, parse(GAME, circumstances) or self._store.peek(GAME + key)
        )
        if not self.has(key):
            game = SavedSession(session, key if re.fullmatch(_KEY, key) else "")
        elif (stored := self._earlier_state(key, session)) is not None:
            game = SavedSession(session, key, stored.revision)
        else:
            game = SavedSession(session, self._key_beside(key))
        entered, result = self._log.read().versions(game.log_key, session.checksum), game.result()
        if not entered:
            game.last_result = None  # The result waited for room too, and has been lost.
        elif result and all(_is_reseated(each, result) for each in entered.values()):
            self._log.mend(result)  # So has the mending of its seats.
        self.save(game)
        return game

    def _earlier_state(self, key: str, later: Session) -> SavedSession | None:
        """The game with this key, if `later` can take its place without losing a move."""
        with suppress(RecordError):
            game = self.open(key)
            match = game.session.match
            keeps_ending = not match.stopped or match.result == later.match.result
            if match.leads_to(later.match) and keeps_ending:
                return game
        return None

    def save(self, game: SavedSession) -> bool:
        """Return whether the game became a copy, because another tab had changed it."""
        new_name = self._store.take_new_name(GAME + game.key)
        if new_name:
            game.key = new_name.removeprefix(GAME)
        forked = not self.is_current(game)
        if forked:
            self._store.discard_unsaved(GAME + game.key)
            game.key = self._key_beside(game.key)
        game.key = game.key or self._new_key()
        self._enter_result(game, is_copy=forked or bool(new_name))
        # A revision is random, because two tabs that counted their saves could agree.
        game.revision = self._rng.getrandbits(30)
        self._store.save(GAME + game.key, game_form.write(game.session, game.revision, self._now()))
        return forked or bool(new_name)

    def _enter_result(self, game: SavedSession, is_copy: bool) -> None:
        """A copied game voids no result, because another tab still has the original."""
        before, now = game.last_result, game.result()
        game.last_result = now
        if before and now and _is_reseated(before, now):
            self._log.mend(now)
            return
        if _identity(before) == _identity(now):
            return
        # A live rematch is another game. A game's own key is empty until its first save.
        if before and before.key in (game.log_key, "") and not is_copy:
            if not (now or self._log.read().versions(game.log_key, before.ending)):
                game.session.practice = True  # The game came finished, so its win is another's.
            self._log.take_back(game.log_key, before.ending)
        if now:
            self._log.add_result(now)

    def is_counted(self, game: SavedSession) -> bool:
        """Whether this ending is in the log for someone to earn."""
        session = game.session
        is_entered = session.checksum and self._log.read().versions(game.log_key, session.checksum)
        return bool(is_entered) and not session.practice

    def hand_over(self, game: SavedSession) -> None:
        """Give all that a game against the computer has earned to whoever is now seated at it."""
        session = game.session
        if session.level and not session.practice:
            owners = tuple(session.players.get(side, "") for side in session.seats)
            self._log.hand_over(game.log_key, owners)

    def delete(self, key: str) -> None:
        self._store.remove(GAME + key)

    def is_current(self, game: SavedSession) -> bool:
        """Whether nothing else has changed this game since it was opened or saved here."""
        name = GAME + game.key
        ours = not self.has(game.key) or self._store.peek(name).get("revision") == game.revision
        return ours and not self._store.was_overtaken(name)

    def circumstances(self, session: Session) -> str:
        """The text that a rescuing address holds beside the game, for `recover`."""
        return stored_form(GAME, game_form.circumstances(session))

    def is_waiting(self, key: str) -> bool:
        """Whether this game is only in this tab, until storage has room for it."""
        return self._store.is_waiting(GAME + key)

    def new_link_name(self) -> str:
        """The name is short, because every link carries it."""
        return self._new_key()[:10]

    def _new_key(self) -> str:
        return f"{self._rng.getrandbits(48):012x}"

    def _key_beside(self, key: str) -> str:
        return f"{original_key(key)}-{self._new_key()[:6]}"
