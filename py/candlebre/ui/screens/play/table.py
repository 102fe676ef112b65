"""A game with all that its screen knows: its players, its opponent's talk and its saving."""

from collections.abc import Callable
from enum import auto
from typing import NamedTuple

from candlebre.core import narration
from candlebre.core.game import Gesture
from candlebre.core.narration import Wording
from candlebre.draw import faces
from candlebre.draw.faces import Mood
from candlebre.draw.markup import Markup
from candlebre.i18n import _
from candlebre.play import names
from candlebre.play.jobs import Job, MoveJob
from candlebre.play.perspective import gesture_of
from candlebre.play.session import Change, Curtain, Session
from candlebre.storage.library import SavedSession
from candlebre.storage.roster import Player, Roster
from candlebre.ui import game_routes, routes
from candlebre.ui.board.board import Board
from candlebre.ui.screen import Action
from candlebre.ui.screens.play.primer import Primer
from candlebre.ui.screens.play.standings import Standings
from candlebre.ui.screens.play.timekeeper import Timekeeper
from candlebre.ui.services import Services
from candlebre.ui.widgets import opponents
from candlebre.ui.widgets.opponents import LINES


class PlayAction(Action):
    UNDO = auto()
    UNDO_ANYWAY = auto()
    """Undo, after being told what it would cost."""
    REDO = auto()
    HINT = auto()
    AUTO_FINISH = auto()
    FORMATIONS = auto()
    WATCH = auto()
    PLAY_FROM_HERE = auto()
    PAUSE = auto()
    REVEAL = auto()
    LIST_MOVES = auto()
    CHANGE_SEATING = auto()
    REVIEW = auto()
    SHARE = auto()
    SEND_LINK = auto()
    REMATCH = auto()
    CHOOSE_REMATCH = auto()
    NEXT_LEVEL = auto()
    EASIER = auto()
    LOOK_BACK = auto()
    """Its value is the number of the move to show, or else first, previous, next or last."""
    ASK_TO_PLAY_BOTH_SIDES = auto()
    PLAY_BOTH_SIDES = auto()
    SEAT_PLAYERS = auto()
    OFFER_A_DRAW = auto()
    AGREE_A_DRAW = auto()
    DECLINE_A_DRAW = auto()
    ASK_WHO_STAYS = auto()
    # The value of these is a side. That of the first two is empty unless it has its own buttons.
    MORE = auto()
    ASK_TO_RESIGN = auto()
    RESIGN = auto()
    GO_ON_BY_LINK = auto()
    CLAIM_SIDE = auto()


class Players:
    """The names and faces at a game's two sides."""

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
        name = player.name if player else names.tidy(self._session.name_of(side))
        return names.shortened(names.shown(name))

    def in_sentence(self, side: str) -> str:
        """A name that fits into a sentence. Someone without a name is called by their side."""
        if self._session.people and (level := self._session.seats[side].level):
            return opponents.LEVELS[level].name
        return names.in_sentence(self.name(side), self._everyone()) or self._wording.sides[side]

    def short_name(self, side: str) -> str:
        """A name for the call to move, which has room for little more than a first name."""
        return names.first_name(self.name(side), self._everyone()) or self.in_sentence(side)

    def _everyone(self) -> list[str]:
        """The names at this game, and those of the others who may be in the room."""
        players = [names.shortened(each.name) for each in self._known.values() if not each.removed]
        return [*map(self.name, self._session.seats), *players]

    def face(self, side: str, mood: Mood = "calm") -> Markup | None:
        if level := self._session.seats[side].level:
            return faces.opponent(level, mood)
        player = self.player(side)
        return faces.picture(player.picture) if player else None


def _moves_by_people(session: Session) -> int:
    made = range(session.set_up_moves + 1, len(session.match.plies))
    return sum(session.match.mover(number) in session.people for number in made)


class Opponent:
    """The computer's face and talk. It has something to say only when it plays one person."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._mood: Mood = "calm"
        self._line = ""
        self._said: set[str] = set()
        if self.side and not _moves_by_people(session):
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
        """What the opponent is saying, or ""."""
        if not self.side or self._session.is_replay:
            return ""
        level, result, line = self._session.level, self._session.match.result, self._line
        if result:
            lines = LINES[level]
            line = {None: lines.drew, self.side: lines.won}.get(result.winner, lines.lost)
        return line

    def follow(self, change: Change) -> None:
        """The opponent's expression and remark last until the person's next move."""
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


ADVISER = 4
"""The level whose move the hand points at."""
MOVES_SHOWN = 3
"""After this many moves of their own, the hand waits until the player seems stuck."""


class Guide:
    """The guiding hand helps one player against level 1, until they have won this game."""

    def __init__(self, services: Services, session: Session) -> None:
        self._services, self._session = services, session
        self._is_newcomer = not services.achievements.levels_passed(session.match.game.id)
        self._job = 0

    @property
    def is_on(self) -> bool:
        session = self._session
        is_first_game = self._is_newcomer and session.level == 1 and len(session.people) == 1
        return is_first_game and self._services.display.settings.guide and not session.practice

    @property
    def waits(self) -> bool:
        return _moves_by_people(self._session) >= MOVES_SHOWN

    def is_first_fight(self) -> bool:
        """Whether the last move was the first in which anything was beaten."""
        plies = self._session.match.plies
        if not (self.is_on and any(event.defeats for event in plies[-1].events)):
            return False
        return not any(event.defeats for ply in plies[:-1] for event in ply.events)

    def find_move(self, then: Callable[[Gesture], None]) -> None:
        """A second call during the search starts no second job."""
        jobs, match = self._services.jobs, self._session.match
        if not jobs.is_running(self._job):
            job: Job[str] = MoveJob(match.information_state(), ADVISER)
            self._job = jobs.start(job, lambda move: then(gesture_of(match, move)))

    def stop(self) -> None:
        self._services.jobs.cancel(self._job)


class Table(NamedTuple):
    session: Session
    board: Board
    players: Players
    opponent: Opponent
    standings: Standings
    curtain: Curtain
    guide: Guide
    primer: Primer
    timekeeper: Timekeeper

    def face(self, side: str) -> Markup | None:
        return self.players.face(side, self.opponent.mood(side))

    def ending(self) -> str:
        """Why the game is over, or ""."""
        match = self.session.match
        if not match.result:
            return ""
        named = {side: self.players.in_sentence(side) for side in self.session.seats}
        return narration.ending(self.board.wording, match.view(None), match.result, named)

    def speech(self, side: str) -> str:
        is_heard = side == self.opponent.side and self.board.display.settings.talk
        return self.opponent.speech() if is_heard else ""


def save(services: Services, game: SavedSession) -> None:
    if services.library.save(game):
        services.notices.add(
            _("This game was changed in another tab, so this one goes on as a copy.")
        )
    services.host.keep_storage()
    show_address(services, game)


def show_address(services: Services, game: SavedSession) -> None:
    """While storage has no room for the game, the address holds it."""
    route = routes.SavedGame(game.key)
    if services.library.is_waiting(game.key):
        circumstances = services.library.circumstances(game.session)
        route = routes.SavedGame(game.key, game_routes.with_whole_game(game.session), circumstances)
    services.navigator.show(route)


def seat_whoever_plays(services: Services, session: Session) -> None:
    """The one person at a game is whoever has the device, unless someone has been seated."""
    player = services.achievements.player
    if player is None and session.match.result:
        player = services.roster.first()  # Another tab may have made one during the game.
    if player and session.seat_known and len(session.people) == 1:
        (side,) = session.people
        if side not in session.players:
            session.seat_player(side, player.id, player.name)


def hand_over_device(services: Services, session: Session) -> None:
    """A player who carries on with a game of their own becomes the one who is playing."""
    if len(session.people) == 1 and not session.match.result:
        player = services.roster.by_id().get(session.players.get(session.people[0], ""))
        if player and not player.removed and player != services.achievements.player:
            services.roster.choose(player.id)
            services.look_who_plays()
