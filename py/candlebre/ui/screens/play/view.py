"""What the play screen says and offers at each moment."""

from candlebre.core.match import QUIET_LIMIT
from candlebre.draw.markup import Child, Markup, tag
from candlebre.play.curtain import Curtain
from candlebre.ui import widgets
from candlebre.ui.actions import AppAction
from candlebre.ui.board.frame import Frame
from candlebre.ui.board.pictures import badge
from candlebre.ui.screens.play import result
from candlebre.ui.screens.play.actions import PlayAction
from candlebre.ui.screens.play.guide import Guide
from candlebre.ui.screens.play.table import Table
from candlebre.ui.widgets import button, tool
from candlebre.wording import board as board_words
from candlebre.wording import common, seats
from candlebre.wording import play as words

DRAW_WARNING = 30
"""The moves left before a draw without captures, from which the players are told."""


class PlayView:
    def __init__(self, table: Table, curtain: Curtain, guide: Guide, shop: Child) -> None:
        self._shop = shop
        self._table, self._curtain, self._guide = table, curtain, guide
        self._session, self._board, self._called = table.session, table.board, table.company.called
        self._names = table.board.wording.sides

    def frame(self, shows_result: bool, celebration_delay: int | None) -> Frame:
        """`celebration_delay` is None unless the game has just ended."""
        session, board, match = self._session, self._board, self._session.match
        warning, cover = self.warning(), None
        if match.result and shows_result:
            cover = result.card(self._table, celebration_delay is not None, self._shop)
        waiting_for = self._curtain.waiting_for
        near, far = board.arrangement.near_and_far[0], board.arrangement.far_side
        content = Frame(
            kind=widgets.classes(
                "game", over=match.result, patient=board.guide and self._guide.waits
            ),
            title=board.box.title,
            back=self._table.stakes.back(),
            headline=self._headline(),
            detail=self._table.ending(),
            message=warning or self._message(),
            is_warning=bool(warning),
            calls=self._calls(),
            players={side: self._player(side) for side in session.seats},
            faces={side: self._table.face(side) for side in session.seats},
            you=session.people[0] if len(session.people) == 1 and session.seat_known else "",
            states={match.turn: "thinking"} if session.thinking else {},
            dock=None if cover else self._dock(near if far else ""),
            far_dock=self._dock(far) if far and not cover else None,
            overlay=self._curtain_card(waiting_for) if waiting_for else None,
            cover=cover,
            overlay_delay=celebration_delay or 0,
        )
        return content._replace(spoken=self._spoken(content))

    def _calls(self) -> bool:
        return self._session.persons_turn and self._session.seat_known

    def _headline(self) -> str:
        session, turn = self._session, self._session.match.turn
        if session.match.result:
            return result.headline(self._table)
        if not self._calls():
            return board_words.headline(self._board.wording, turn, None)
        if session.two_at_screen:
            return words.YOUR_TURN_SIDE.format(side=self._table.company.hailed(turn))
        return words.YOUR_TURN

    def _spoken(self, content: Frame) -> str:
        """Only what a child needs: that it is their turn, what to do, and who won."""
        selection = self._board.selection
        if self._session.match.result:
            return content.headline
        if not content.calls:
            return board_words.fights(self._session.match.plies[-1].events)
        if selection and selection.source:
            return content.message
        return board_words.sentences(f"{content.headline}.", content.message)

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
            message = words.SHOW_CARDS_FIRST if self._board.arrangement.far_side else words.CURTAIN
            return message.format(side=self._called(side))
        return words.WHICH_SIDE_FIRST if self._curtain.is_down else ""

    def _player(self, side: str) -> str:
        session, seat = self._session, self._session.seats[side]
        name = self._table.company.name(side)
        label = seats.YOU if seat.is_here else seats.of_seat(seat.kind, seat.level).label
        if seat.moves_itself:
            return label
        return name if name or session.two_at_screen or not session.seat_known else label

    def _message(self) -> str:
        session, board, selection = self._session, self._board, self._board.selection
        if session.match.result:
            level = session.level_beaten
            return seats.beaten(level) if level else ""
        if session.paused:
            return words.PAUSED
        if session.computers_turn and not session.thinking:
            return words.COMPUTER_STOPPED
        if not session.persons_turn:
            return self._movers_words().waiting
        if selection and selection.source:
            can_turn = selection.source in selection.targets
            return words.CHOOSE_TARGET_OR_TURN if can_turn else words.CHOOSE_TARGET
        if not session.seat_known:
            return words.WHICH_SIDE
        fights = board_words.fights(session.match.plies[-1].events)
        prompt = board.wording.prompt(board.perspective.view)
        return self._curtain_message() or board_words.sentences(
            self._table.speech() or fights or self._reminder(), prompt
        )

    def _reminder(self) -> str:
        match, imbalance = self._session.match, self._board.box.imbalance
        if imbalance is None or len(match.plies) > 1 or self._session.practice:
            return ""
        set_up = {option.tag: " ".join(match.game.chosen(option)) for option in match.game.options}
        is_even = imbalance.even.items() <= {**set_up, **match.game.tags}.items()
        handicap_tag = match.game.handicap_tag
        has_handicap = match.game.tags.get(handicap_tag) != imbalance.even.get(handicap_tag)
        return imbalance.reminder if is_even and not has_handicap else ""

    def _dock(self, side: str) -> Child:
        """`side` is whose buttons these are, or "" if there is only one set."""
        session, board = self._session, self._board
        undo = tool(words.UNDO, PlayAction.UNDO, "undo", enabled=session.can_undo)
        more = button(words.MORE, PlayAction.MORE, side, icon="more", cls="tool")
        if session.match.result:
            review = tool(words.REVIEW, PlayAction.REVIEW, "graph")
            return undo, review, tool(words.RESULT, PlayAction.SEE_RESULT, "crown"), more
        if not session.seat_known:
            return self._which_side()
        if session.mover.is_remote:
            paste = tool(words.PASTE_REPLY, AppAction.PASTE_LINK, "paste")
            return undo, result.next_step(session), paste, more
        redo = tool(words.REDO, PlayAction.REDO, "redo", enabled=session.can_redo)
        if not session.people:
            label, icon = (common.PLAY_ON, "play") if session.paused else (words.PAUSE, "pause")
            return undo, redo, tool(label, PlayAction.PAUSE, icon), more
        hint = tool(common.HINT, PlayAction.HINT, "hint", enabled=board.selection is not None)
        return undo, redo, hint, self._offer(), more

    def _offer(self) -> Child:
        """The one more tool that is most use now, if any."""
        session, board = self._session, self._board
        settings = board.display.settings
        if auto_finish := self._auto_finish():
            return auto_finish
        if session.two_at_screen:
            label, is_on = common.FACE_TO_FACE_SWITCH[0], settings.face_to_face
            return widgets.toggle(label, AppAction.TOGGLE_SETTING, "face_to_face", "across", is_on)
        if self._guide.is_on and board.display.can_speak:
            label = common.VOICE_SWITCH[0]
            return widgets.toggle(label, AppAction.TOGGLE_SETTING, "voice", "voice", settings.voice)
        return None

    def _auto_finish(self) -> Child:
        label = self._board.wording.auto_finish.get(self._board.perspective.view.phase, "")
        is_due = self._session.persons_turn
        return tool(label, PlayAction.AUTO_FINISH, "magic", enabled=is_due) if label else None

    def _which_side(self) -> Child:
        mover = self._session.match.turn
        sender = self._session.match.opponent(mover)
        as_mover = words.I_PLAY.format(side=self._names[mover])
        as_sender = words.I_SENT_THIS.format(side=self._names[sender])
        return (
            button(as_mover, PlayAction.CLAIM_SIDE, mover, cls="primary"),
            button(as_sender, PlayAction.CLAIM_SIDE, sender),
        )

    def _curtain_card(self, side: str) -> Markup:
        name, arrangement = self._called(side), self._board.arrangement
        title = words.CURTAIN_TITLE.format(side=name)
        if arrangement.far_side:
            title = words.LOOK_AWAY.format(side=self._called(self._session.match.opponent(side)))
        return tag(
            "div",
            self._table.face(side) or badge(arrangement.art(), side),
            tag("h2", title),
            button(words.REVEAL.format(side=name), PlayAction.REVEAL, icon="eye", cls="primary"),
            # Its own id makes it a new element at each turn, so that its wait starts again.
            id=f"curtain-{side}-{len(self._session.match.plies)}",
            cls=widgets.classes("curtain", turned=side == arrangement.far_side),
        )
