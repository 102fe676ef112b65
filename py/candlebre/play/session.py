"""A session alone owns a game in progress: its match, who sits at it, and whose turn it is.

Links and live rooms only carry the game. They listen for its changes, and hand `receive` what has
come from the other device.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple
from zlib import crc32

from candlebre.core.game import name_tag
from candlebre.core.match import Cause, Match, Stop
from candlebre.play import names
from candlebre.play.jobs import Jobs
from candlebre.play.seats import Computer, Friend, LiveFriend, Person, Seat
from candlebre.play.stopwatch import Stopwatch, clocks_start, thinking_time

AUTO_FINISHER = Computer(level=3)
"""The seat that picks or places for a person who asks it to."""
REPLY_PAUSE, WATCHING_PAUSE = 120, 600
"""The milliseconds between the end of one move's animation and the computer's next move."""


class Change(Enum):
    """What a session tells its listeners, just after it has happened."""

    MOVED = auto()
    """A move was made, here or on a friend's device."""
    STOPPED = auto()
    """A side resigned or ran out of time, or a draw was agreed."""
    ENDED = auto()
    """Follows the change that ended the game."""
    UNDONE = auto()
    REDONE = auto()
    RESEATED = auto()
    NOTED = auto()
    """Something to remember that changes nothing on the board, such as a hint."""


class PlayedFor(NamedTuple):
    """What a game's result counts towards."""

    rated: bool = False
    eased: bool = False
    """Whether the computer gave a handicap."""
    stage: int = 0
    """The game's stage on the journey, from 1, if Play or the journey began it."""
    pace: str = ""
    """With a stage, one of `core.journey.PACES`."""
    contest: str = ""
    """The key of the match or tournament that the game belongs to."""
    number: int = 0
    """The game's number in its contest or its live room, from 1."""
    pair: tuple[int, ...] = ()
    """For each side, the place of its player among the contest's entrants."""
    owed: tuple[int, ...] = ()
    """For each side, the handicap that the contest asked of it."""


def replayed(match: Match, moves: Sequence[str]) -> Match:
    """A separate match with these moves. Those that `match` begins with are not played again."""
    pairs = enumerate(zip(match.moves, moves, strict=False))
    shared = next((n for n, (ours, theirs) in pairs if ours != theirs), len(moves))
    later = match.until(shared)
    for move in moves[len(later.moves) :]:
        later.play(move)
    return later


def stop_as_told(match: Match, stops: Sequence[Stop]) -> None:
    """Settle endings that have crossed. A loss comes before a draw, and the mover's first."""
    if stops and not match.result:
        match.stop(max(stops, key=lambda stop: (stop.loser == match.turn, stop.loser)))


class Session:
    def __init__(self, match: Match, seats: Iterable[Seat] = (Person(), Person())) -> None:
        self.match = match
        self.seats = dict(zip(match.game.sides, seats, strict=True))
        self.flipped = False
        """Whether the players have turned the board round."""
        self.practice = "Board" in match.game.tags
        """Set for a retried or edited position, where a win proves nothing."""
        self.seat_known = True
        """False while the seats of a game by link are only a guess."""
        self.cards_shown = False
        """Set once a review has shown cards that are still hidden in the game."""
        self.set_up_moves = 0
        """How many of the first moves placed the armies for the players. Undo stops there."""
        self.players: dict[str, str] = {}
        """The id of the player at each side that has been seated, or "" for a guest."""
        self.played_for = PlayedFor()
        self.helped = False
        """Whether the game has had a hint, an undo, or a review before its end."""
        self.handing_over = False
        """Set from when a game goes on by link until the side that stays has lifted the curtain."""
        self.draw_offer = ""
        """In a game by link, the side whose offer of a draw stands."""
        self.undone: list[str] = []
        """The moves that were taken back, in the order in which redo plays them."""
        self.room = ""
        """For a live game, its room as `play/live/room.py` writes it."""
        self.annotated = ""
        """The record that the game came from, if that had variations or notes."""
        self.is_replay = False
        """Whether the game came finished in an address, and so was somebody else's."""
        self.paused = False
        self.stopwatch = Stopwatch()
        """It is reset by what is done here. A live room resets it for the moves that it brings."""
        self._auto_finishing: dict[str, str] = {}
        """For each side that the computer is helping, the phase that it is to finish."""
        self._plans: dict[str, Sequence[str]] = {}
        self._listeners: list[Callable[[Change], object]] = []
        self._jobs: Jobs | None = None
        self._job_id = 0

    def listen(self, listener: Callable[[Change], object]) -> None:
        self._listeners.append(listener)

    # Who sits where.

    @property
    def people(self) -> list[str]:
        """The sides that are played at this screen."""
        return [side for side, seat in self.seats.items() if seat.is_here]

    @property
    def two_at_screen(self) -> bool:
        return len(self.people) == len(self.seats)

    @property
    def by_link(self) -> bool:
        return Friend() in self.seats.values()

    @property
    def is_live(self) -> bool:
        return LiveFriend() in self.seats.values()

    @property
    def is_onlooker(self) -> bool:
        """Whether this device only watches a live game."""
        return self.is_live and not self.people

    @property
    def hides_cards_for_good(self) -> bool:
        """An onlooker gets neither the review nor the record of a game with hidden cards."""
        return self.is_onlooker and self.match.has_secrets

    @property
    def level(self) -> int:
        """The highest level at the table, or 0."""
        return max(seat.level for seat in self.seats.values())

    @property
    def level_beaten(self) -> int:
        """The level that someone at this screen has just beaten, or 0."""
        result = self.match.result
        return self.level if result and result.winner in self.people else 0

    @property
    def checksum(self) -> str:
        """A checksum of how the game went, or "" while it goes on."""
        result = self.match.result
        text = " ".join((*self.match.moves, *map(str, result))) if result else ""
        return text and f"{crc32(text.encode()):08x}"

    def reseat(self, seats: Iterable[Seat]) -> None:
        self.seats = dict(zip(self.match.game.sides, seats, strict=True))
        self.seat_known = True
        self._auto_finishing = {}
        self._tell(Change.RESEATED)

    def name_of(self, side: str) -> str:
        return self.match.notes.get(name_tag(side), "")

    def seat_player(self, side: str, player: str, name: str) -> None:
        self.players[side] = player
        self.rename(side, name)

    def rename(self, side: str, name: str) -> None:
        notes, tag = self.match.notes, name_tag(side)
        # A record with this tag in two spellings would not open again.
        for spelling in [each for each in notes if each.lower() == tag.lower()]:
            del notes[spelling]
        if name:
            notes[tag] = names.shortened(name)
        self._tell(Change.NOTED)

    # Turns.

    @property
    def mover(self) -> Seat:
        return self.seats[self.match.turn]

    @property
    def computers_turn(self) -> bool:
        """Whether this device makes the next move, for a seat or for a person who asked it to."""
        helped = self.match.turn in self._auto_finishing
        return not self.match.result and (self.mover.moves_itself or helped)

    @property
    def persons_turn(self) -> bool:
        return self.mover.is_here and not (self.match.result or self.computers_turn or self.paused)

    @property
    def thinking(self) -> bool:
        return self._jobs is not None and self._jobs.is_running(self._job_id)

    def advance(self, jobs: Jobs) -> None:
        """Ask for the computer's move if one is due. It is harmless to call this at any time."""
        if not self.computers_turn or self.paused or self.thinking:
            return
        seat = self.mover if self.mover.moves_itself else AUTO_FINISHER
        pause = REPLY_PAUSE if self.people else WATCHING_PAUSE
        if self._auto_finishing:
            pause = 0
        elif self.is_on_the_clock:
            pause = 1  # It only waits for the board to be still, which costs it no time.
        self._jobs, plan = jobs, self._plans.get(self.match.turn, ())
        if self.mover.is_here and (
            move := next(filter(self.match.legal_moves().__contains__, plan), "")
        ):
            self._job_id = jobs.wait(pause, lambda: self.play(move))
        else:
            job = seat.job(self.match.information_state(), self._thinking_time())
            self._job_id = jobs.start(job, self.play, pause)

    def auto_finish(self, plan: Sequence[str] = ()) -> None:
        """Make the mover's moves until this phase is over: by a plan, or else by the computer."""
        self._auto_finishing[self.match.turn] = self.match.view(None).phase
        self._plans[self.match.turn] = plan

    def toggle_pause(self) -> None:
        """Only a game that is being watched, or is on the clock here, can be paused."""
        self.paused = not self.paused and (not self.people or self.can_stop_the_clock)
        self.stopwatch.stop()
        self._stop_thinking()

    def play(self, move: str) -> None:
        """Make a tap's or the computer's move, unless its time is up. Raises IllegalMove."""
        if self.check_flag():
            return
        clocks = [*self.match.clocks, self._clock_after_move()] if self.match.time_control else ()
        self.match.play(move)
        self.stopwatch.reset()
        # A move made here shows which side holds this device.
        self.seat_known, self.handing_over = True, False
        self._finish_move(clocks)

    def receive(
        self, moves: Sequence[str], stops: Sequence[Stop] = (), clocks: Sequence[int | None] = ()
    ) -> None:
        """Take the game as a link or a live room has it. `moves` must be legal.

        The listeners hear of one change at most, so nothing half way is shown or saved.
        """
        ours, match = self.match, replayed(self.match, moves)
        is_later = len(moves) > len(ours.moves) and list(moves[: len(ours.moves)]) == ours.moves
        if is_later and not stops:
            self.match = match
            self._finish_move(clocks)
            return
        stop_as_told(match, stops)
        if (match.moves, match.stopped) == (ours.moves, ours.stopped):
            ours.set_clocks(clocks)
            return
        match.set_clocks(clocks)
        self.match, self.undone, self._auto_finishing = match, [], {}
        change = Change.MOVED if is_later else Change.UNDONE
        self._tell_progress(Change.STOPPED if match.stopped else change)

    def _finish_move(self, clocks: Sequence[int | None]) -> None:
        self.match.set_clocks(clocks)
        self.undone = []
        helped = self._auto_finishing.values()
        if helped and self.match.view(None).phase not in helped:
            self._auto_finishing = {}
        self._tell_progress(Change.MOVED)

    @property
    def resigners(self) -> list[str]:
        """The sides that can resign here, with the side to move first."""
        # To end a copy of a live game would open its review, and so the friend's hand.
        if self.match.result or not self.seat_known or (self.is_live and not self.room):
            return []
        return sorted(self.people, key=lambda side: side != self.match.turn)

    def resign(self, side: str) -> None:
        self.match.resign(side)
        self._stop()

    def agree_draw(self) -> None:
        self.match.agree_draw()
        self.seat_known = True
        self._stop()

    def set_draw_offer(self, side: str) -> None:
        """Note which side offers a draw. With "", the offer is declined."""
        if side != self.draw_offer:
            self.draw_offer = side
            self._tell(Change.NOTED)

    def _stop(self) -> None:
        self.undone, self._auto_finishing = [], {}
        self._tell_progress(Change.STOPPED)

    # The clocks.

    @property
    def is_on_the_clock(self) -> bool:
        match = self.match
        if match.result or not match.time_control:
            return False
        return clocks_start(match, self.set_up_moves) <= len(match.plies)

    @property
    def can_stop_the_clock(self) -> bool:
        return self.is_on_the_clock and not self.is_live

    @property
    def can_pause(self) -> bool:
        return self.can_stop_the_clock and not self.paused

    @property
    def is_covered(self) -> bool:
        """Nobody may study the position while the clocks stand."""
        return self.paused and self.is_on_the_clock

    @property
    def is_charged(self) -> bool:
        """Whether the side to move uses its time now, if it can see the board."""
        is_helped = self.match.turn in self._auto_finishing
        return self.is_on_the_clock and not (self.paused or is_helped)

    def time_left(self, side: str) -> int:
        """In ms, as the stopwatch was last read. A friend's is only our estimate."""
        return self.match.time_left(side) - (self.stopwatch.spent if side == self.match.turn else 0)

    def check_flag(self) -> bool:
        """End the game if the side to move has run out of time. A friend's device tells us."""
        self.stopwatch.read()
        if not self.is_charged or self.mover.is_remote or self.time_left(self.match.turn) > 0:
            return False
        self.lose_on_time()
        return True

    def lose_on_time(self) -> None:
        self.match.stop(Stop(Cause.TIME, self.match.turn))
        self.stopwatch.reset()
        self._stop()

    def _clock_after_move(self) -> int:
        match = self.match
        added = match.allowance(match.turn).increment if self.is_on_the_clock else 0
        return self.time_left(match.turn) + 1000 * added

    def _thinking_time(self) -> float | None:
        if not self.is_charged:
            return None
        return thinking_time(self.time_left(self.match.turn), self.match.allowance(self.match.turn))

    # Going back.

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> None:
        """Go back to the last decision of someone at this screen."""
        point = self._undo_point()
        if point is not None:
            # After a resignation, the same move is to be made in the same time.
            if not self.match.stopped:
                self.stopwatch.reset()
            self.undone = self.match.moves[point:] + self.undone
            self.match, self.cards_shown = self.match.until(point), False
            self.helped = True
            self._tell_rewound(Change.UNDONE)

    @property
    def can_redo(self) -> bool:
        # A move's time is not kept with it, so redoing it would cost nothing.
        return bool(self.undone) and not (self.match.result or self.match.time_control)

    def redo(self) -> None:
        """Play a move again, and the computer's answers to it."""
        if not self.can_redo:
            return
        self.match.play(self.undone.pop(0))
        while self.can_redo and self.people and self.mover.moves_itself:
            self.match.play(self.undone.pop(0))
        self._tell_rewound(Change.REDONE)

    @property
    def can_review(self) -> bool:
        """A review shows every card and the best moves, so some games must be over first."""
        must_be_over = self.is_live or bool(self.match.time_control)
        return self.may_show_cards and not (must_be_over and not self.match.result)

    @property
    def may_show_cards(self) -> bool:
        if self.hides_cards_for_good:
            return False
        return bool(self.match.result) or not self.match.has_secrets

    def note_review(self) -> None:
        """A review or a record is about to show every card, and a review the best moves."""
        if self.match.has_secrets:
            self.cards_shown = True
            self._tell(Change.NOTED)
        elif not self.match.result:
            self.note_help()

    def note_handed_over(self) -> None:
        if self.handing_over:
            self.handing_over = False
            self._tell(Change.NOTED)

    def note_help(self) -> None:
        if self.level and not self.helped:
            self.helped = True
            self._tell(Change.NOTED)

    def _undo_point(self) -> int | None:
        """The number of moves that an undo would leave."""
        match, made = self.match, len(self.match.plies) - 1
        if self.is_live:
            return None  # The friend is asked instead.
        if self.by_link and match.result:
            return None  # An ending cannot be called back from the friend's device.
        if match.stopped:
            return made
        if not self.seat_known:
            return None
        for number in range(made, self.set_up_moves, -1):
            seat = self.seats[match.mover(number)]
            if seat.is_remote:
                break
            if seat.is_here or not self.people:
                return number - 1
        return None

    # Telling the listeners.

    def _tell_progress(self, change: Change) -> None:
        self._tell(change)
        if self.match.result:
            self._tell(Change.ENDED)

    def _tell_rewound(self, change: Change) -> None:
        self._auto_finishing, self.paused = {}, not self.people
        self._tell(change)

    def _tell(self, change: Change) -> None:
        """Every change passes here, so whatever depends on the turn is settled here first."""
        if change is not Change.NOTED:
            self._stop_thinking()  # An answer about the old position must not land on the new one.
        if change not in (Change.NOTED, Change.RESEATED):
            self.draw_offer, self.is_replay = "", False
        for listener in self._listeners:
            listener(change)

    def _stop_thinking(self) -> None:
        if self._jobs:
            self._jobs.cancel(self._job_id)


class Curtain:
    """The curtain hides the cards between two people's turns, until the next says who they are."""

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
        """The curtain is also down while a link's opener has not said which side they are."""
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

    def drop(self) -> None:
        self._holder = ""

    def lift(self) -> None:
        self._holder = self._session.match.turn
        self._session.note_handed_over()

    def _on_change(self, change: Change) -> None:
        session = self._session
        if change is Change.RESEATED and session.people == [self._holder]:
            session.handing_over = False  # The side that stays already holds the tablet.
        if change is not Change.NOTED or session.players != self._players:
            self._holder, self._players = "", dict(session.players)
