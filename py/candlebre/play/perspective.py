"""The one boundary at which secrets are removed: a match as one viewer may know it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import NamedTuple

from candlebre import catalog
from candlebre.core.errors import IllegalMove
from candlebre.core.game import CHARACTERS, Event, Gesture, Outcome, View
from candlebre.core.match import InformationState, Match
from candlebre.core.notation import plain_move
from candlebre.play import characters


class Preview(NamedTuple):
    """A legal move that has not been made, and what would come of it."""

    move: str
    piece: str
    """The piece as it would lie."""
    events: tuple[Event, ...]
    outcome: Outcome | None

    def loses_for(self, side: str) -> bool:
        return self.outcome is not None and self.outcome.winner not in (None, side)


class LegalMoves:
    """The moves of the side to move. They are worked out only when they are asked for."""

    def __init__(self, match: Match) -> None:
        # Where cards are hidden, keep only what the mover knows, and deal the rest afresh.
        self._known: Match | InformationState = (
            match.information_state() if match.has_secrets else match
        )
        self._previews: dict[tuple[str, str], list[Preview]] = {}

    @cached_property
    def _match(self) -> Match:
        if isinstance(self._known, Match):
            return self._known
        return self._known.imagine(catalog.find(self._known.game).rules, Random(0))

    @cached_property
    def _by_gesture(self) -> dict[str, dict[str, dict[str, object]]]:
        """The moves by source, by target, and by the piece as it then lies."""
        game, position = self._match.game, self._match.position
        moves: dict[str, dict[str, dict[str, object]]] = {}
        for move in game.moves(position):
            source, target, piece = game.gesture(position, move)
            moves.setdefault(source, {}).setdefault(target, {})[piece] = move
        return moves

    @property
    def sources(self) -> list[str]:
        """The cells and cards that can be lifted."""
        return list(self._by_gesture)

    def targets(self, source: str) -> list[str]:
        """Where a piece can go. A card that is picked from the pool has the one target ""."""
        return list(self._by_gesture.get(source, ()))

    def previews(self, source: str, target: str) -> list[Preview]:
        """A preview for each way that the piece can lie there. A drawing asks several times."""
        if (source, target) not in self._previews:
            moves = self._by_gesture[source][target]
            plies = {piece: self._match.preview(move) for piece, move in moves.items()}
            self._previews[source, target] = [
                Preview(ply.move, piece, ply.events, ply.outcome) for piece, ply in plies.items()
            ]
        return self._previews[source, target]

    def read(self, typed: str) -> str:
        """The legal move that typed text names, or IllegalMove with the reason."""
        game = self._match.game
        return game.write_move(game.read_move(self._match.position, plain_move(typed)))

    def why_not(self, typed: str) -> str:
        """The rules' reason against a move, or "" if it is legal."""
        try:
            self.read(typed)
        except IllegalMove as error:
            return str(error)
        return ""

    @cached_property
    def in_danger(self) -> set[str]:
        game = self._match.game
        return catalog.find(game.id).controls(game).in_danger(self._match.position)


class LastMove(NamedTuple):
    side: str
    events: tuple[Event, ...]
    board_before: Mapping[str, str]


class Perspective(NamedTuple):
    """All that a board is handed."""

    view: View
    moves: LegalMoves | None = None
    """The legal moves, or None unless the viewer may move now."""
    last: LastMove | None = None
    result: Outcome | None = None
    hand_size: int = 0
    alarm: str = ""
    """A cell whose loss would end the game, and can happen next."""
    tray_size: int = 0
    trays: Mapping[str, Sequence[str]] = {}
    """The pieces that each side has taken off the board, in order."""
    copies: Mapping[str, int] = {}
    """Where cards have characters, which copy of a card each is. See `characters.copies`."""


def seen_by(match: Match, viewer: str | None, may_move: bool) -> Perspective:
    game, made = match.game, len(match.plies) - 1
    controls = catalog.find(game.id).controls(game)
    last, view = None, match.view(viewer)
    if made:
        before = game.view(match.plies[-2].position, None).board
        last = LastMove(match.mover(made), match.plies[-1].events, before)
    return Perspective(
        view=view,
        moves=LegalMoves(match) if may_move and not match.result else None,
        last=last,
        result=match.result,
        hand_size=controls.hand_size(match.position),
        alarm="" if match.result else controls.alarm(match.position),
        tray_size=controls.tray_size(),
        trays=_trays(match) if controls.tray_size() else {},
        copies=characters.copies(match, view.hands) if CHARACTERS in match.notes else {},
    )


def _trays(match: Match) -> dict[str, list[str]]:
    game = match.game
    trays: dict[str, list[str]] = {side: [] for side in game.sides}
    for before, ply in pairwise(match.plies):
        removed = [event.cell for event in ply.events if event.kind == "remove"]
        if not removed:
            continue
        standing = game.view(before.position, None).board
        for event in ply.events:
            if event.kind == "move":
                standing.setdefault(event.cell, event.piece)  # A mover can be beaten too.
        for cell in removed:
            loser = game.read_piece(standing[cell]).side
            assert loser
            trays[match.opponent(loser)].append(standing[cell])
    return trays


def gesture_of(match: Match, move: str) -> Gesture:
    """How a hand would make a legal move."""
    return match.game.gesture(match.position, match.game.read_move(match.position, move))


def takings_of(match: Match, number: int) -> tuple[int, int]:
    """How many of the other side's pieces a move defeated, and how many of the mover's."""
    game, mover = match.game, match.mover(number)
    cells = [event.cell for event in match.plies[number].events if event.defeats]
    board = game.view(match.plies[number - 1].position, None).board if cells else {}
    taken = sum(cell in board and game.read_piece(board[cell]).side != mover for cell in cells)
    return taken, len(cells) - taken
