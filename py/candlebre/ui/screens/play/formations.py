"""Choosing how a whole army is placed: a named formation, or the player's own last one."""

from contextlib import suppress
from enum import auto

from candlebre.core.controls import Formation
from candlebre.core.errors import RecordError
from candlebre.core.match import Match
from candlebre.draw import diagram
from candlebre.draw.markup import Markup, tag
from candlebre.i18n import _
from candlebre.play.perspective import gesture_of
from candlebre.play.session import Session
from candlebre.ui import widgets
from candlebre.ui.board.board import Board
from candlebre.ui.screen import Action, Dialog, Handlers
from candlebre.ui.services import Services

_GAMES_SEARCHED = 20


class FormationAction(Action):
    CHOOSE = auto()
    """Its value is the placings."""


class FormationDialog(Dialog):
    def __init__(self, services: Services, session: Session, board: Board) -> None:
        self._services, self._session, self._board = services, session, board
        self._side = session.match.turn
        # Translators: The player's own last formation.
        own = Formation(_("Your last one"), _("As your army stood last time."), self._last_own())
        rows = [self._row(formation) for formation in (own, *board.controls.formations)]
        about = _(
            "The score is from games of the computer against itself, where the other side placed "
            "as in a one-tap game. 50% is even."
        )
        if not any(rows):
            about = _(
                "No formation fits these cards. Once you have placed an army, it is offered here "
                "in your next game."
            )
        super().__init__(
            _("Formations"), widgets.row(rows, cls="stacked"), tag("p", about, cls="note")
        )

    def handlers(self) -> Handlers:
        return {FormationAction.CHOOSE: self._choose}

    def _row(self, formation: Formation) -> Markup | None:
        match = self._session.match
        placings = self._board.controls.as_placed_by_mover(match.position, formation.placings)
        if not placings:
            return None
        game = match.game
        art = self._board.box.art(game, 0 if self._side == game.sides[0] else 2)
        gestures = [gesture_of(match, placing) for placing in placings]
        cards = {gesture.target: gesture.piece for gesture in gestures}
        placed = {
            cell: p for cell, p in match.board().items() if game.read_piece(p).side == self._side
        }
        row = {game.gesture(match.position, move).target for move in game.moves(match.position)}
        picture = diagram.picture(art.crop({*row, *placed}), diagram.position(art, placed | cards))
        # Translators: The share of the points that a formation wins.
        score = (
            _("Scores {share:.0%}").format(share=formation.score / 100) if formation.score else ""
        )
        words = tag("span", tag("strong", formation.name), " ", score and tag("b", score))
        content = words, " ", picture, tag("small", formation.note)
        return widgets.control(
            "entry formation", content, FormationAction.CHOOSE, " ".join(placings)
        )

    def _last_own(self) -> str:
        """The latest army that this player placed, and that fits this game."""
        library, session = self._services.library, self._session
        player, game_id = session.players.get(self._side, ""), session.match.game.id
        entries = [e for e in library.entries() if e.summary.game == game_id]
        by_hand = [e for e in entries if e.summary.moves and not e.summary.set_up_moves]
        for entry in by_hand[:_GAMES_SEARCHED]:
            with suppress(RecordError):
                earlier = library.open(entry.key).session
                for side in earlier.people:
                    placings = _placings(earlier.match, side)
                    fits = self._board.controls.as_placed_by_mover(session.match.position, placings)
                    if fits and earlier.players.get(side, "") == player:
                        return placings
        return ""

    def _choose(self, placings: str) -> None:
        self._services.show(None)
        if self._session.persons_turn and self._session.match.turn == self._side:
            self._session.auto_finish(placings.split())
            self._board.show(self._board.perspective._replace(moves=None))


def _placings(match: Match, side: str) -> str:
    plies = enumerate(match.plies[1:], 1)
    own = (ply for number, ply in plies if match.mover(number) == side)
    return " ".join(ply.move for ply in own if ply.events[0].kind == "place")
