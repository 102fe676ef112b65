"""A game with all that its screen knows: who sits at it, and what it is played for."""

from collections.abc import Callable
from enum import auto
from typing import NamedTuple

from candlebre import catalog
from candlebre.box import Box
from candlebre.core import narration
from candlebre.core.game import Gesture
from candlebre.core.narration import Wording
from candlebre.draw import faces
from candlebre.draw.faces import Mood
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _
from candlebre.play import names
from candlebre.play.contest import Contest
from candlebre.play.jobs import Job, MoveJob
from candlebre.play.perspective import gesture_of
from candlebre.play.session import Change, Curtain, Session
from candlebre.storage.achievements import MOST_STARS, Achievements
from candlebre.storage.library import SavedSession
from candlebre.storage.roster import Player, Roster
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.screen import Action
from candlebre.ui.services import Services
from candlebre.ui.widgets import opponents, scoreboard
from candlebre.ui.widgets.opponents import LINES


class PlayAction(Action):
    UNDO = auto()
    UNDO_ANYWAY = auto()
    """Undo, after being told what it would cost."""
    REDO = auto()
    HINT = auto()
    AUTO_FINISH = auto()
    PAUSE = auto()
    REVEAL = auto()
    LIST_MOVES = auto()
    REVIEW = auto()
    SHARE = auto()
    SEND_LINK = auto()
    REMATCH = auto()
    PLAY_AGAIN = auto()
    NEXT_LEVEL = auto()
    EASIER = auto()
    SEE_BOARD = auto()
    SEE_RESULT = auto()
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
        return names.shortened(player.name if player else names.tidy(self._session.name_of(side)))

    def in_sentence(self, side: str) -> str:
        """A name that fits into a sentence. Someone without a name is called by their side."""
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


class Opponent:
    """The computer's face and talk. It has something to say only when it plays one person."""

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
        """The opponent's name and its line, or ""."""
        if not self.side:
            return ""
        level, result, line = self._session.level, self._session.match.result, self._line
        if result:
            lines = LINES[level]
            line = {None: lines.drew, self.side: lines.won}.get(result.winner, lines.lost)
        return line and _("{name}: “{line}”").format(name=opponents.LEVELS[level].name, line=line)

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


ADVISER = 4
"""The level whose move the hand points at."""
MOVES_SHOWN = 3
"""After this many moves of their own, the hand waits until the player seems stuck."""


class Guide:
    """The guiding hand helps one player against level 1, until they have won this game."""

    def __init__(self, services: Services, session: Session) -> None:
        self._services, self._session = services, session
        self._is_newcomer = not services.achievements.best(session.match.game.id)
        self._job = 0

    @property
    def is_on(self) -> bool:
        session = self._session
        is_first_game = self._is_newcomer and session.level == 1 and len(session.people) == 1
        return is_first_game and self._services.display.settings.guide and not session.practice

    @property
    def waits(self) -> bool:
        session, match = self._session, self._session.match
        made = range(session.set_up_moves + 1, len(match.plies))
        return sum(match.mover(number) in session.people for number in made) >= MOVES_SHOWN

    def is_first_fight(self) -> bool:
        """Whether the last move was the first in which anything was beaten."""
        plies = self._session.match.plies
        if not (self.is_on and any(event.defeats for event in plies[-1].events)):
            return False
        return not any(event.defeats for ply in plies[:-1] for event in ply.events)

    def find_move(self, then: Callable[[Gesture], None]) -> None:
        """It is harmless to call this again while it is looking."""
        jobs, match = self._services.jobs, self._session.match
        if not jobs.is_running(self._job):
            job: Job[str] = MoveJob(match.information_state(), ADVISER)
            self._job = jobs.start(job, lambda move: then(gesture_of(match, move)))

    def stop(self) -> None:
        self._services.jobs.cancel(self._job)


class Standings:
    """How a game counts in a contest, a journey or a live match. The base class is for none."""

    def back(self) -> routes.Route:
        return routes.Menu()

    def follow(self) -> None:
        """The game has been opened, has ended, or has had its ending taken back."""

    def cost_of_undo(self) -> str:
        """What the players should know before they take back its ending, or ""."""
        return ""

    def standing(self) -> Child:
        """Where the players stand now, for the result card."""
        return None

    def steps(self) -> Child:
        """The result card's main buttons, in place of the usual ones."""
        return None


class Table(NamedTuple):
    session: Session
    board: Board
    players: Players
    opponent: Opponent
    standings: Standings
    curtain: Curtain
    guide: Guide

    def face(self, side: str) -> Markup | None:
        return self.players.face(side, self.opponent.mood(side))

    def ending(self) -> str:
        """Why the game is over, or ""."""
        session, board = self.session, self.board
        named = {side: self.players.in_sentence(side) for side in session.seats}
        return narration.ending(board.wording, board.perspective.view, session.match.result, named)

    def speech(self) -> str:
        return self.opponent.speech() if self.board.display.settings.talk else ""


class ContestStandings(Standings):
    """If the contest has been deleted, the game goes on by itself."""

    def __init__(self, services: Services, game: SavedSession) -> None:
        self._services, self._game = services, game
        self._key = game.session.occasion.contest
        self._contest: Contest | None = None

    def back(self) -> routes.Route:
        return routes.Contest(self._key) if self._contest else super().back()

    def follow(self) -> None:
        contest = self._services.contests.find(self._key)
        self._contest = contest and scoreboard.up_to_date(contest, self._services.roster)

    def cost_of_undo(self) -> str:
        self.follow()
        fixtures = self._contest.fixtures if self._contest else {}
        finished = {each.saved: n for n, each in fixtures.items() if each.points is not None}
        if not (self._contest and self._game.key in finished):
            return ""
        if self._contest.champions():
            return _(
                "It has been counted, and a winner has been named. Undo takes it off "
                "the scoreboard."
            )
        return (
            _("Later games have been played since. Undo takes this one off the scoreboard.")
            if finished[self._game.key] < max(finished.values())
            else ""
        )

    def standing(self) -> Child:
        if self._contest is None:
            return None
        verdict = scoreboard.verdict(self._contest)
        headline = verdict and tag("b", verdict)
        if self._contest.is_match:
            return tag("div", scoreboard.score(self._contest), headline, cls="standing")
        left = scoreboard.games_left(len(self._contest.games_to_play()))
        return tag("div", headline or tag("p", left), cls="standing")

    def steps(self) -> Child:
        if self._contest is None:
            return None
        to_play = self._contest.games_to_play()
        if not (to_play and self._contest.is_match):
            return widgets.link(_("Scoreboard"), self.back(), "cup", "primary", id="onward")
        next_game = routes.Contest(self._key, to_play[0])
        return (
            widgets.link(_("Next game"), next_game, "next", "primary", id="onward"),
            widgets.link(_("Scoreboard"), self.back(), "cup"),
        )


LOSSES_BEFORE_OFFER = 2
LARGEST_HANDICAP = 4


def star_row(earned: int) -> Markup:
    shapes = [tag("i", icon("star"), cls="lit" if n < earned else None) for n in range(MOST_STARS)]
    label = _("Stars: {stars} of {most}").format(stars=earned, most=MOST_STARS)
    return tag("span", shapes, cls="star-row", role="img", aria_label=label)


def handicap_due(box: Box, stage: int, achievements: Achievements) -> int:
    """What the opponent offers to give. It grows with each loss."""
    losses = achievements.losses_running(box.id, stage)
    return min(losses, LARGEST_HANDICAP) if box.handicap and losses >= LOSSES_BEFORE_OFFER else 0


class JourneyStandings(Standings):
    def __init__(self, services: Services, game: SavedSession) -> None:
        self._services, self._game = services, game
        self._session = session = game.session
        self._box, self._stage = catalog.find(session.match.game.id), session.occasion.stage
        self._handicap = self._passed = self._stars = 0

    def back(self) -> routes.Route:
        return routes.Journey(self._box)

    def follow(self) -> None:
        """A guest earns nothing, and is promised nothing."""
        services, (side,) = self._services, self._session.people
        seated, earner = self._session.players.get(side), services.achievements
        if seated is not None:
            player = services.roster.by_id().get(seated)
            if player is None:
                self._handicap = self._passed = self._stars = 0
                return
            earner = Achievements(services.log, player)
        self._handicap = handicap_due(self._box, self._stage, earner)
        self._passed = earner.levels_passed(self._box.id)
        self._stars = earner.stars_in(self._box.id, self._game.log_key)

    def standing(self) -> Child:
        stars = self._stars if self._session.level_beaten else 0
        if not stars:
            return None
        remark = (
            _("Two stars!")
            if stars == MOST_STARS
            else _("Win with no hint, undo or handicap for two stars.")
        )
        return tag("div", star_row(stars), tag("small", remark), cls="standing")

    def steps(self) -> Child:
        box, stage = self._box, self._stage
        again = routes.Journey(box, stage)
        if not self._session.level_beaten:
            main = widgets.link(_("Play again"), again, "turn", "primary", id="onward")
            if self._handicap:
                return main, widgets.link(
                    _("Take a head start"), again._replace(handicap=self._handicap), "magic"
                )
            return main, widgets.link(_("The path"), self.back(), "mountain")
        label = _("The path")
        if self._passed == stage < len(box.teaching.STAGES):
            label = _("Next: the {name}").format(name=opponents.LEVELS[stage + 1].name)
        # By way of the path, which says what is new and has its lesson.
        onward = widgets.link(label, self.back(), "mountain", "primary", id="onward")
        return onward, widgets.link(_("Play again"), again, "turn")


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
