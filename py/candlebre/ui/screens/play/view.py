"""What the play screen says and offers, during a game and at its end."""

from collections.abc import Sequence

from candlebre.ai.levels import LEVELS
from candlebre.core import narration
from candlebre.core.game import RULES_NAME
from candlebre.core.match import QUIET_LIMIT
from candlebre.draw.markup import Child, Markup, classes, tag
from candlebre.i18n import _
from candlebre.play import names
from candlebre.ui import game_routes, widgets
from candlebre.ui.board.pictures import badge, banner
from candlebre.ui.board.racks import Sitter
from candlebre.ui.parts import Parts
from candlebre.ui.screen import AppAction
from candlebre.ui.screens.play.table import PlayAction, Table
from candlebre.ui.widgets import button, move_list, opponents, tool
from candlebre.ui.widgets.frame import Frame

Dock = Sequence[Markup | None]
DRAW_WARNING = 30
"""The moves left before a draw without captures, from which the players are told."""


def headline(table: Table) -> str:
    session, result = table.session, table.session.match.result
    assert result
    if session.people == [result.winner] and session.seat_known and not session.is_replay:
        return _("You win!")
    if result.winner and result.winner == table.opponent.side:
        return opponents.wins(session.level)
    if (
        result.winner
        and (session.is_replay or not session.level)
        and table.players.name(result.winner)
    ):
        return _("{name} wins!").format(name=table.players.in_sentence(result.winner))
    return narration.winner(table.board.wording, result.winner)


def _send_link() -> Markup:
    return button(_("Send link"), PlayAction.SEND_LINK, icon="send", cls="primary")


def _pause_card() -> Markup:
    play_on = button(_("Play on"), PlayAction.PAUSE, icon="play", cls="primary start")
    return tag("div", tag("h2", _("The clocks are stopped")), play_on, cls="cover")


class PlayView:
    def __init__(self, table: Table, shop: Child) -> None:
        self._shop = shop
        self._table, self._curtain, self._guide = table, table.curtain, table.guide
        self._session, self._board = table.session, table.board
        self._name_of = table.players.in_sentence
        self._names = table.board.wording.sides

    def frame(self, parts: Parts, shown: int, celebration_delay: int | None) -> Frame:
        """`shown` is the move on the board. There is a delay only if the game has just ended."""
        session, board, match = self._session, self._board, self._session.match
        warning, waiting_for = self.warning(), self._curtain.waiting_for
        near, far = board.arrangement.near_and_far[0], board.arrangement.far_side
        is_past, is_cheered = (
            shown < len(match.moves),
            celebration_delay is not None and self._cheers(),
        )
        steps = self._steps() if match.result else ()
        content = Frame(
            kind=classes(
                "game",
                over=match.result,
                past=is_past,
                timed=match.time_control,
                paused=self._session.is_covered,
                cheering=is_cheered,
                patient=board.guide and self._guide.waits,
            ),
            title=names.shortened(session.match.notes.get(RULES_NAME, ""), names.OF_RULES)
            or board.box.title,
            back=self._table.standings.back(),
            headline=self._headline(),
            detail=self._table.ending(),
            message=warning or self._message(),
            is_warning=bool(warning),
            calls=self._calls(),
            turn=match.turn,
            sitters={side: self._sitter(side) for side in session.seats},
            states={match.turn: "thinking"} if session.thinking else {},
            panel=self._moves(parts, shown),
            dock=parts.keep_each("dock", self._dock(near if far else "", len(steps))),
            far_dock=parts.keep_each("far-dock", self._dock(far, len(steps))) if far else None,
            overlay=self._curtain_card(waiting_for) if waiting_for else None,
            primer=self._table.primer.draw(),
            result=self._result(parts, steps) if match.result else None,
            overlay_delay=celebration_delay or 0,
        )
        if self._session.is_covered:
            content = content._replace(overlay=_pause_card())
        if is_cheered:
            content = content._replace(overlay=banner(content.headline))
        if is_past:
            where = _("Move {number} of {total}").format(number=shown, total=len(match.moves))
            return content._replace(
                headline=where if shown else _("The start"),
                detail="",
                message=_("You are looking back. Tap the board to return."),
                is_warning=False,
                calls=False,
                overlay=None,
            )
        return content._replace(spoken=self._spoken(content))

    def _moves(self, parts: Parts, shown: int) -> Child:
        match, look = self._session.match, PlayAction.LOOK_BACK
        last = len(match.moves)
        steps = [
            button(label, look, to, icon=icon, cls="bare", enabled=enabled)
            for label, to, icon, enabled in (
                (_("First position"), "first", "first", shown > 0),
                (_("Earlier move"), "previous", "back", shown > 0),
                (_("Later move"), "next", "next", shown < last),
                (_("Latest move"), "last", "last", shown < last),
            )
        ]
        stepper = parts.add("div", "stepper", parts.keep_each("step", steps), cls="dock")
        return move_list.beside_board(parts, match, shown, look), stepper

    # The end of a game.

    def _cheers(self) -> bool:
        people, result = self._session.people, self._session.match.result
        return bool(result and result.winner and (result.winner in people or not people))

    def _result(self, parts: Parts, steps: Sequence[Markup]) -> Markup:
        review = button(
            _("Review"), PlayAction.REVIEW, icon="graph", enabled=self._session.can_review
        )
        return parts.add(
            "section",
            "result",
            self._table.standings.standing(),
            widgets.row([*steps, review][:2], cls="steps"),
            tag("p", self._shop, cls="offer") if self._shop else None,
            tabindex=-1,
            aria_labelledby="status",
        )

    def _steps(self) -> Sequence[Markup]:
        """The one or two things to do next. Review is the second, if there is only one."""
        session = self._session
        if steps := self._table.standings.steps():
            return steps
        if session.is_replay:
            watch = button(_("Watch it"), PlayAction.WATCH, icon="eye", cls="primary")
            return watch, button(_("Play from here"), PlayAction.PLAY_FROM_HERE, icon="play")
        rematch = button(_("Rematch"), PlayAction.REMATCH, icon="turn")
        if session.by_link:
            return _send_link(), rematch
        if 0 < session.level_beaten < len(LEVELS):
            label = opponents.next_up(session.level + 1)
            return button(label, PlayAction.NEXT_LEVEL, icon="next", cls="primary"), rematch
        rematch = button(_("Rematch"), PlayAction.REMATCH, icon="turn", cls="primary")
        if len(session.people) == 1 and session.level > 1 and not session.level_beaten:
            return rematch, button(_("Easier"), PlayAction.EASIER, icon="back")
        return (rematch,)

    # The status, and the players.

    def _calls(self) -> bool:
        return self._session.persons_turn and self._session.seat_known

    def _headline(self) -> str:
        session, turn = self._session, self._session.match.turn
        if session.match.result:
            return headline(self._table)
        if not self._calls():
            return _("{side} to move").format(side=self._table.players.short_name(turn))
        if session.two_at_screen:
            # Translators: Here and in the next few phrases, {side} may be a person's name.
            return _("Your turn, {side}").format(side=self._table.players.short_name(turn))
        return _("Your turn")

    def _spoken(self, content: Frame) -> str:
        """Only what a child needs: that it is their turn, what to do, and who won."""
        selection = self._board.selection
        if self._session.match.result:
            return content.headline
        if not content.calls:
            return narration.fights(self._session.match.plies[-1].events)
        if selection and selection.source:
            return content.message
        speech = self._table.speech(self._table.opponent.side)
        primer = self._table.primer
        tips = [tip.figure.caption for tip in primer.tips if primer.draw()]
        return narration.sentences(f"{content.headline}.", speech, *tips, content.message)

    def warning(self) -> str:
        board, match = self._board, self._session.match
        if board.perspective.alarm and board.display.settings.alarm:
            return board.wording.alarm(
                board.perspective.view.board.get(board.perspective.alarm, "")
            )
        moves_left = QUIET_LIMIT - match.plies[-1].quiet
        if moves_left <= DRAW_WARNING and not match.result:
            return narration.draw_warning(moves_left)
        return ""

    def obstacle(self) -> str:
        """Why nobody can move by hand now."""
        session = self._session
        if session.match.result:
            return _("The game is over.")
        if session.persons_turn:
            return self._curtain_message()
        if session.paused:
            return _("The game is paused. Press Play on.")
        if not session.people:
            return _("The computer plays both sides of this game.")
        return self._movers_words().refusal

    def _movers_words(self) -> opponents.SeatWords:
        return opponents.of_seat(self._session.mover.kind, self._session.mover.level)

    def _curtain_message(self) -> str:
        if side := self._curtain.waiting_for:
            message = (
                _("First show your cards.")
                if self._board.arrangement.far_side
                else _("Pass the tablet to {side}.")
            )
            return message.format(side=self._name_of(side))
        return _("First say which side you are.") if self._curtain.is_down else ""

    def _sitter(self, side: str) -> Sitter:
        session, table, seat = self._session, self._table, self._session.seats[side]
        name = table.players.name(side)
        is_known = session.seat_known and not (session.two_at_screen or session.is_replay)
        if seat.moves_itself or (is_known and not name):
            name = _("You") if seat.is_here else opponents.of_seat(seat.kind, seat.level).label
        note = _("Level {level}").format(level=seat.level) if seat.level else ""
        return Sitter(
            name, note, table.face(side), table.speech(side), table.timekeeper.clock(side)
        )

    def _message(self) -> str:
        session, board, selection = self._session, self._board, self._board.selection
        if session.match.result:
            level = 0 if session.is_replay else session.level_beaten
            return opponents.beaten(level) if level else ""
        if session.paused:
            return _("Paused.")
        if session.computers_turn and not session.thinking:
            return _("The computer has stopped. Tap the board to wake it.")
        if not session.persons_turn:
            return self._movers_words().waiting
        if selection and selection.source:
            can_turn = selection.source in selection.targets
            return (
                _("Choose where it goes, or tap it again to turn it.")
                if can_turn
                else _("Choose where it goes.")
            )
        if not session.seat_known:
            return _("Which side are you? If this game is new to you, Rules explains it.")
        fights = narration.fights(session.match.plies[-1].events)
        prompt = board.wording.prompt(board.perspective.view)
        return self._curtain_message() or narration.sentences(fights or self._reminder(), prompt)

    def _reminder(self) -> str:
        match, imbalance = self._session.match, self._board.box.imbalance
        made = len(match.plies) - 1
        again = self._board.wording.goes_again.get(match.turn)
        if again and made and match.mover(made) == match.turn:
            return again
        if match.game.has_own_rules and made < 2 and self._session.is_live:
            return game_routes.OWN_RULES
        if match.time_control and not self._session.is_on_the_clock:
            return _("The clocks start once both have moved.")
        if imbalance is None or made or self._session.practice:
            return ""
        return imbalance.reminder if imbalance.is_evened(match.game) else ""

    # The buttons.

    def _dock(self, side: str, steps: int) -> Dock:
        """`side` is whose buttons these are, or "" for one set. `steps` counts the result's."""
        session, board = self._session, self._board
        undo = tool(_("Undo"), PlayAction.UNDO, "undo", enabled=session.can_undo)
        more = button(_("More"), PlayAction.MORE, side, icon="more", cls="tool")
        if session.match.result:
            rematch = tool(_("Rematch"), PlayAction.REMATCH, "turn") if session.is_replay else None
            return undo, rematch, self._review(steps), more
        if not session.seat_known:
            return self._which_side()
        if session.mover.is_remote:
            return undo, _send_link(), tool(_("Paste"), AppAction.PASTE_LINK, "paste"), more
        redo = tool(_("Redo"), PlayAction.REDO, "redo") if session.can_redo else None
        if not (session.people or session.is_covered):
            label, icon = (_("Play on"), "play") if session.paused else (_("Pause"), "pause")
            return undo, redo, tool(label, PlayAction.PAUSE, icon), more
        auto_finish = self._auto_finish()
        if session.match.time_control and not auto_finish:  # A phone has no room for both.
            redo = tool(_("Pause"), PlayAction.PAUSE, "pause", enabled=session.can_pause)
        hint = tool(_("Hint"), PlayAction.HINT, "hint", enabled=board.selection is not None)
        return undo, redo, self._formations(), auto_finish, hint, more

    def _review(self, steps: int) -> Markup | None:
        """The tool is left out where the result offers a review."""
        can_review = self._session.can_review
        return tool(_("Review"), PlayAction.REVIEW, "graph", can_review) if steps > 1 else None

    def _auto_finish(self) -> Markup | None:
        label = self._board.wording.auto_finish.get(self._board.perspective.view.phase, "")
        is_due = self._session.persons_turn
        return tool(label, PlayAction.AUTO_FINISH, "magic", enabled=is_due) if label else None

    def _formations(self) -> Markup | None:
        board = self._board
        if board.selection and board.controls.can_form(self._session.match.position):
            return tool(_("Formations"), PlayAction.FORMATIONS, "flag")
        return None

    def _which_side(self) -> Dock:
        mover = self._session.match.turn
        sender = self._session.match.opponent(mover)
        as_mover = _("I play {side}").format(side=self._names[mover])
        as_sender = _("I sent this: I play {side}").format(side=self._names[sender])
        return (
            button(as_mover, PlayAction.CLAIM_SIDE, mover, cls="primary"),
            button(as_sender, PlayAction.CLAIM_SIDE, sender),
        )

    def _curtain_card(self, side: str) -> Markup:
        name, arrangement = self._name_of(side), self._board.arrangement
        title = _("Pass the tablet to {side}").format(side=name)
        if arrangement.far_side:
            title = _("{side}, look away").format(
                side=self._name_of(self._session.match.opponent(side))
            )
        return tag(
            "div",
            self._table.face(side) or badge(arrangement.art(), side),
            tag("h2", title),
            button(
                _("I am {side}: show my cards").format(side=name),
                PlayAction.REVEAL,
                icon="eye",
                cls="primary",
            ),
            # Its own id makes it a new element at each turn, so that its wait starts again.
            id=f"curtain-{side}-{len(self._session.match.plies)}",
            cls=classes("curtain", turned=side == arrangement.far_side),
        )
