"""What the play screen says and offers, with its result card."""

from candlebre.ai.levels import LEVELS
from candlebre.core import narration
from candlebre.core.match import QUIET_LIMIT
from candlebre.draw import markup
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, classes, tag
from candlebre.i18n import _
from candlebre.play.session import Session
from candlebre.ui import routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.pictures import badge, confetti
from candlebre.ui.screen import AppAction
from candlebre.ui.screens.play.table import PlayAction, Table
from candlebre.ui.widgets import button, opponents, tool
from candlebre.ui.widgets.frame import Frame


def headline(table: Table) -> str:
    session, result = table.session, table.session.match.result
    assert result
    if session.people == [result.winner] and session.seat_known:
        return _("You win!")
    if result.winner and result.winner == table.opponent.side:
        return opponents.wins(session.level)
    if result.winner and not session.level and table.players.name(result.winner):
        return _("{name} wins!").format(name=table.players.in_sentence(result.winner))
    return narration.winner(table.board.wording, result.winner)


def card(table: Table, is_new: bool, shop: Child) -> Child:
    """`is_new` is set while the game has only just ended."""
    session, board = table.session, table.board
    result, art = session.match.result, board.arrangement.art()
    assert result
    cheers = result.winner in session.people or (result.winner and not session.people)
    crowned = [result.winner] if result.winner else session.match.game.sides
    pictures = [table.face(side) or badge(art, side) for side in crowned]
    crest = icon("crown") if result.winner else None, pictures
    title, standing = headline(table), table.standings.standing()
    steps = table.standings.steps() or (next_step(session, element="onward"), _other_step(session))
    undo = tool(_("Undo"), PlayAction.UNDO, "undo", enabled=session.can_undo)
    echo = tag("p", title, cls="echo turned", aria_hidden="true")
    content = tag(
        "section",
        echo if board.arrangement.far_side else None,
        tag("div", crest, cls="crest"),
        tag("h2", title, id="result-title"),
        tag("p", narration.sentences(table.ending(), _remark(table))),
        _speech(table),
        standing or _score(board, result.winner),
        widgets.row(steps, cls="steps"),
        tag("p", shop, cls="offer") if shop else None,
        widgets.row(
            tool(_("See the board"), PlayAction.SEE_BOARD, "eye"),
            tool(_("Review"), PlayAction.REVIEW, "graph", enabled=session.can_review),
            None if session.is_live else undo,
            tool(_("More"), PlayAction.MORE, "more"),
            widgets.link(_("Menu"), routes.Menu(), "home", "tool"),
            cls="dock",
        ),
        cls=classes("result", cheers=cheers),
        aria_labelledby="result-title",
    )
    return tag("div", content, confetti() if cheers and is_new else None, cls="veil")


def next_step(session: Session, element: str | None = None) -> Markup:
    """The main button, when there is no move to make here."""
    if session.by_link:
        return widgets.main_button(_("Send link"), PlayAction.SEND_LINK, "send", element)
    if 0 < session.level_beaten < len(LEVELS):
        return widgets.main_button(_("Next level"), PlayAction.NEXT_LEVEL, "next", element)
    if session.two_at_screen:
        return widgets.main_button(_("Rematch"), PlayAction.REMATCH, "turn", element)
    return widgets.main_button(_("Play again"), PlayAction.PLAY_AGAIN, "turn", element)


def _other_step(session: Session) -> Child:
    if 0 < session.level_beaten < len(LEVELS):
        return button(_("Play again"), PlayAction.PLAY_AGAIN, icon="turn")
    if len(session.people) == 1 and session.level > 1 and not session.level_beaten:
        return button(_("Easier"), PlayAction.EASIER, icon="back")
    return None


def _speech(table: Table) -> Child:
    """The opponent's face is beside it, unless the crest already shows that."""
    if not (speech := table.speech()):
        return None
    face = table.face(table.opponent.side) if table.session.level_beaten else None
    return tag("p", face, tag("span", speech), cls="speech")


def _remark(table: Table) -> str:
    session = table.session
    if session.level_beaten:
        return opponents.beaten(session.level_beaten)
    return _("Good try!") if table.opponent.side and not table.speech() else ""


def _score(board: Board, winner: str | None) -> Markup:
    art, score = board.arrangement.art(), board.perspective.view.score
    sides = [
        tag(
            "span",
            badge(art, side),
            tag("span", board.wording.sides[side]),
            " ",
            tag("b", str(score[side])),
        )
        for side in sorted(board.arrangement.near_and_far, key=lambda side: side != winner)
    ]
    return tag("p", sides, cls="final-score")


DRAW_WARNING = 30
"""The moves left before a draw without captures, from which the players are told."""


class PlayView:
    def __init__(self, table: Table, shop: Child) -> None:
        self._shop = shop
        self._table, self._curtain, self._guide = table, table.curtain, table.guide
        self._session, self._board = table.session, table.board
        self._name_of = table.players.in_sentence
        self._names = table.board.wording.sides

    def frame(self, shows_result: bool, celebration_delay: int | None) -> Frame:
        """`celebration_delay` is None unless the game has just ended."""
        session, board, match = self._session, self._board, self._session.match
        warning, cover = self.warning(), None
        if match.result and shows_result:
            cover = card(self._table, celebration_delay is not None, self._shop)
        waiting_for = self._curtain.waiting_for
        near, far = board.arrangement.near_and_far[0], board.arrangement.far_side
        content = Frame(
            kind=markup.classes(
                "game", over=match.result, patient=board.guide and self._guide.waits
            ),
            title=board.box.title,
            back=self._table.standings.back(),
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
            return headline(self._table)
        if not self._calls():
            return narration.headline(self._board.wording, turn, None)
        if session.two_at_screen:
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
        return narration.sentences(f"{content.headline}.", content.message)

    def warning(self) -> str:
        board, match = self._board, self._session.match
        if board.perspective.alarm and board.display.settings.alarm:
            return board.wording.alarm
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

    def _player(self, side: str) -> str:
        session, seat = self._session, self._session.seats[side]
        name = self._table.players.name(side)
        label = _("You") if seat.is_here else opponents.of_seat(seat.kind, seat.level).label
        if seat.moves_itself:
            return label
        return name if name or session.two_at_screen or not session.seat_known else label

    def _message(self) -> str:
        session, board, selection = self._session, self._board, self._board.selection
        if session.match.result:
            level = session.level_beaten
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
        return self._curtain_message() or narration.sentences(
            self._table.speech() or fights or self._reminder(), prompt
        )

    def _reminder(self) -> str:
        match, imbalance = self._session.match, self._board.box.imbalance
        if imbalance is None or len(match.plies) > 1 or self._session.practice:
            return ""
        return imbalance.reminder if imbalance.is_evened(match.game) else ""

    def _dock(self, side: str) -> Child:
        """`side` is whose buttons these are, or "" if there is only one set."""
        session, board = self._session, self._board
        undo = tool(_("Undo"), PlayAction.UNDO, "undo", enabled=session.can_undo)
        more = button(_("More"), PlayAction.MORE, side, icon="more", cls="tool")
        if session.match.result:
            review = tool(_("Review"), PlayAction.REVIEW, "graph")
            return undo, review, tool(_("Result"), PlayAction.SEE_RESULT, "crown"), more
        if not session.seat_known:
            return self._which_side()
        if session.mover.is_remote:
            paste = tool(_("Paste"), AppAction.PASTE_LINK, "paste")
            return undo, next_step(session), paste, more
        redo = tool(_("Redo"), PlayAction.REDO, "redo", enabled=session.can_redo)
        if not session.people:
            label, icon = (_("Play on"), "play") if session.paused else (_("Pause"), "pause")
            return undo, redo, tool(label, PlayAction.PAUSE, icon), more
        hint = tool(_("Hint"), PlayAction.HINT, "hint", enabled=board.selection is not None)
        return undo, redo, hint, self._offer(), more

    def _offer(self) -> Child:
        """The one more tool that is most use now, if any."""
        session, board = self._session, self._board
        settings = board.display.settings
        if auto_finish := self._auto_finish():
            return auto_finish
        if session.two_at_screen:
            label, is_on = _("Face to face"), settings.face_to_face
            return widgets.toggle(label, AppAction.TOGGLE_SETTING, "face_to_face", "across", is_on)
        if self._guide.is_on and board.display.can_speak:
            label = _("Voice")
            return widgets.toggle(label, AppAction.TOGGLE_SETTING, "voice", "voice", settings.voice)
        return None

    def _auto_finish(self) -> Child:
        label = self._board.wording.auto_finish.get(self._board.perspective.view.phase, "")
        is_due = self._session.persons_turn
        return tool(label, PlayAction.AUTO_FINISH, "magic", enabled=is_due) if label else None

    def _which_side(self) -> Child:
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
            cls=markup.classes("curtain", turned=side == arrangement.far_side),
        )
