"""What the play screen says and offers at each moment."""

from candlebre.ai.levels import LEVELS
from candlebre.core.match import QUIET_LIMIT
from candlebre.draw.markup import Child, Markup, tag
from candlebre.play.curtain import Curtain
from candlebre.play.session import Session, name_tag
from candlebre.ui import routes, widgets
from candlebre.ui.actions import BoardAction
from candlebre.ui.board import hands, move_list
from candlebre.ui.board.banner import banner
from candlebre.ui.board.board import Board
from candlebre.ui.board.frame import Frame
from candlebre.ui.screens.play.actions import PlayAction
from candlebre.ui.widgets import button, tool
from candlebre.wording import board as board_words
from candlebre.wording import common, seats
from candlebre.wording import play as words

DRAW_WARNING = 30
"""The moves left before a draw without captures, from which the players are told."""


class PlayView:
    def __init__(self, session: Session, curtain: Curtain, board: Board) -> None:
        self._session, self._curtain, self._board = session, curtain, board
        self._names = board.wording.sides

    def frame(self, celebration_delay: int | None) -> Frame:
        """`celebration_delay` is None unless the game has just ended."""
        session, board, match = self._session, self._board, self._session.match
        warning, moves = self.warning(), match.moves
        return Frame(
            kind="game over" if match.result else "game",
            title=board.box.title,
            back=routes.Menu(),
            headline=board_words.headline(board.wording, match.turn, match.result),
            detail=board_words.ending(board.wording, board.perspective.view, match.result),
            message=warning or self._message(),
            is_warning=bool(warning),
            players={side: self._player(side) for side in session.seats},
            states={match.turn: "thinking"} if session.thinking else {},
            dock=self._dock(),
            panel=move_list.recent(moves, at=len(moves)),
            overlay=self._overlay(celebrating=celebration_delay is not None),
            overlay_delay=celebration_delay or 0,
        )

    def warning(self) -> str:
        board, match = self._board, self._session.match
        if board.perspective.alarm and board.display.settings.alarm:
            return board.wording.alarm
        moves_left = QUIET_LIMIT - match.plies[-1].quiet
        if moves_left <= DRAW_WARNING and not match.result:
            return board_words.draw_warning(moves_left)
        return ""

    def obstacle(self) -> str:
        """Why nobody can move by hand now."""
        session = self._session
        if session.match.result:
            return words.GAME_OVER
        if session.persons_turn:
            return self._curtain_message()
        if session.paused:
            return words.PAUSED_REFUSAL
        if not session.people:
            return words.WATCHING_REFUSAL
        return self._movers_words().refusal

    def _movers_words(self) -> seats.SeatWords:
        return seats.of_seat(self._session.mover.kind, self._session.mover.level)

    def _curtain_message(self) -> str:
        if side := self._curtain.waiting_for:
            return words.CURTAIN.format(side=self._names[side])
        return words.WHICH_SIDE_FIRST if self._curtain.is_down else ""

    def _player(self, side: str) -> str:
        session, seat = self._session, self._session.seats[side]
        name = session.match.notes.get(name_tag(side), "")
        label = seats.YOU if seat.is_here else seats.of_seat(seat.kind, seat.level).label
        if seat.moves_itself:
            return label
        return name if name or session.two_at_screen or not session.seat_known else label

    def _message(self) -> str:
        session, board, selection = self._session, self._board, self._board.selection
        if session.match.result:
            level = session.level_beaten
            return words.LEVEL_BEATEN.format(level=level) if level else ""
        if session.paused:
            return words.PAUSED
        if session.computers_turn and not session.thinking:
            return words.COMPUTER_STOPPED
        if not session.persons_turn:
            return self._movers_words().waiting
        if selection and selection.source:
            can_turn = (
                selection.is_from_hand and len(board.controls.rotations(selection.source)) > 1
            )
            return words.CHOOSE_TARGET_OR_TURN if can_turn else words.CHOOSE_TARGET
        if not session.seat_known:
            return words.WHICH_SIDE
        fights = board_words.fights(session.match.plies[-1].events)
        prompt = board.wording.prompt(board.perspective.view)
        return self._curtain_message() or board_words.sentences(fights, prompt)

    def _dock(self) -> Child:
        session, board = self._session, self._board
        undo = tool(words.UNDO, PlayAction.UNDO, "undo", enabled=session.can_undo)
        more = tool(words.MORE, PlayAction.MORE, "more")
        if session.match.result:
            return undo, tool(words.REVIEW, PlayAction.REVIEW, "graph"), self._next_step(), more
        if not session.seat_known:
            return self._which_side()
        if session.mover.is_remote:
            return undo, self._next_step(), more
        redo = tool(words.REDO, PlayAction.REDO, "redo", enabled=session.can_redo)
        flip = tool(words.FLIP, BoardAction.FLIP, "flip")
        if not session.people:
            label, icon = (common.PLAY_ON, "play") if session.paused else (words.PAUSE, "pause")
            return undo, redo, tool(label, PlayAction.PAUSE, icon), flip, more
        hint = tool(common.HINT, PlayAction.HINT, "hint", enabled=board.selection is not None)
        if label := board.wording.auto_finish.get(board.perspective.view.phase, ""):
            finish = tool(label, PlayAction.AUTO_FINISH, "magic", enabled=session.persons_turn)
            return undo, redo, hint, finish, more
        return undo, redo, hint, flip, more

    def _next_step(self) -> Markup:
        """The main button, when there is no move to make here."""
        if self._session.by_link:
            return button(words.SEND_LINK, PlayAction.SHARE, icon="send", cls="primary")
        if 0 < self._session.level_beaten < len(LEVELS):
            return button(words.NEXT_LEVEL, PlayAction.NEXT_LEVEL, icon="next", cls="primary")
        return button(words.REMATCH, PlayAction.REMATCH, icon="turn", cls="primary")

    def _which_side(self) -> Child:
        mover = self._session.match.turn
        sender = self._session.match.opponent(mover)
        as_mover = words.I_PLAY.format(side=self._names[mover])
        as_sender = words.I_SENT_THIS.format(side=self._names[sender])
        return (
            button(as_mover, PlayAction.CLAIM_SIDE, mover, cls="primary"),
            button(as_sender, PlayAction.CLAIM_SIDE, sender),
        )

    def _overlay(self, celebrating: bool) -> Child:
        session, board, result = self._session, self._board, self._session.match.result
        if side := self._curtain.waiting_for:
            return self._curtain_card(side)
        if not (celebrating and result):
            return None
        headline = board_words.winner(board.wording, result.winner)
        if result.winner is None:
            return banner(headline, cheer=False)
        cheer = result.winner in session.people or not session.people
        return banner(headline, hands.badge(board.arrangement.art(), result.winner), cheer)

    def _curtain_card(self, side: str) -> Markup:
        name, arrangement = self._names[side], self._board.arrangement
        return tag(
            "div",
            hands.badge(arrangement.art(), side),
            tag("h2", words.CURTAIN_TITLE.format(side=name)),
            button(words.REVEAL.format(side=name), PlayAction.REVEAL, icon="eye", cls="primary"),
            # Its own id makes it a new element at each turn, so that its wait starts again.
            id=f"curtain-{side}-{len(self._session.match.plies)}",
            cls=widgets.classes("curtain", turned=side == arrangement.far_side),
        )
