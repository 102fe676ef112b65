"""Setting up any position."""

from collections.abc import Callable

from candlebre.core.errors import RecordError
from candlebre.core.game import Gesture, View
from candlebre.core.match import Match
from candlebre.draw import diagram
from candlebre.draw.markup import Child
from candlebre.play.perspective import Perspective
from candlebre.play.session import Session
from candlebre.ui import routes
from candlebre.ui.actions import Handlers
from candlebre.ui.board import frame
from candlebre.ui.board.board import Board
from candlebre.ui.dialog import Dialog, LiveDialog
from candlebre.ui.dialogs.share import ShareDialog
from candlebre.ui.hints import ask_for_hint
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.screens.editor import panels
from candlebre.ui.screens.editor.draft import Draft
from candlebre.ui.screens.editor.panels import ERASER, EditorAction
from candlebre.ui.services import Services
from candlebre.wording import board as board_words
from candlebre.wording import editor as words


class EditorScreen(Screen):
    def __init__(self, services: Services, route: routes.Editor) -> None:
        self._services, self._box = services, route.box
        self._draft = Draft(route.box, route.tags)
        self._checked = self._draft.check()
        self._brush = self._draft.editing.palette()[0]
        self._board = self._new_board()
        self._job = 0

    def handlers(self) -> Handlers:
        draft, rng = self._draft, self._services.rng
        return {
            **self._board.handlers(),
            EditorAction.CHOOSE_BRUSH: self._choose_brush,
            EditorAction.CHOOSE_OPTION: self._choose_option,
            EditorAction.CHOOSE_TURN: self._choose_turn,
            EditorAction.TOGGLE_IN_HAND: lambda card: self._edit(
                lambda: draft.toggle_in_hand(card)
            ),
            EditorAction.DEAL: lambda _: self._edit(lambda: draft.deal(rng), words.DEALT),
            EditorAction.CLEAR: lambda _: self._edit(draft.clear, words.CLEARED),
            EditorAction.RESET: lambda _: self._edit(draft.reset, words.WAS_RESET),
            EditorAction.OPEN_SET_UP: lambda _: self._open(words.SET_UP, panels.set_up),
            EditorAction.OPEN_HANDS: lambda _: self._open(words.HANDS_TITLE, panels.hands),
            EditorAction.BEST_MOVE: lambda _: self._ask_for_best_move(),
            EditorAction.SHARE: lambda _: self._share(),
            EditorAction.SAVE_PICTURE: lambda _: self._save_picture(),
            EditorAction.PLAY: lambda _: self._offer_to_play(),
        }

    def report(self) -> str:
        return self._services.navigator.link_to(routes.Editor(self._box, self._draft.tags))

    def view(self, parts: Parts) -> None:
        draft, board = self._draft, self._board
        problem = self._checked if isinstance(self._checked, str) else ""
        to_move = board_words.headline(board.wording, draft.turn, None)
        content = frame.Frame(
            kind="editor",
            title=words.TITLE,
            back=routes.SetUp(self._box),
            headline=words.NOT_READY if problem else to_move,
            detail=problem,
            message="" if problem and draft.board else words.HOW,
            dock=panels.dock(draft),
            panel=panels.palette(draft, board, self._brush),
        )
        frame.draw(parts, board, content)

    def _new_board(self) -> Board:
        board = Board(
            self._services.display,
            self._box,
            self._draft.game,
            self._perspective(),
            obstacle=lambda: words.REFUSAL,
            on_tap=self._paint,
        )
        board.arrangement.shows_sides = False
        return board

    def _perspective(self) -> Perspective:
        return Perspective(View(dict(self._draft.board), self._draft.turn, "editing", {}, {}))

    # Changing the position.

    def _edit(self, change: Callable[[], None], announcement: str = "") -> None:
        change()
        self._show_draft(announcement)

    def _show_draft(self, announcement: str = "") -> None:
        self._services.jobs.cancel(self._job)
        self._checked = self._draft.check()
        self._board.show(self._perspective())
        self._services.navigator.show(routes.Editor(self._box, self._draft.tags))
        self._services.display.announce(announcement)

    def _paint(self, cell: str) -> None:
        if cell not in self._draft.game.cells:
            return
        self._draft.put(cell, self._brush)
        piece = self._draft.board.get(cell)
        now = self._board.wording.describe(piece, cell) if piece else board_words.EMPTY_CELL
        self._show_draft(words.CELL_NOW.format(cell=cell, piece=now))
        self._board.sound((0, "place"))

    def _choose_brush(self, piece: str) -> None:
        self._brush = piece

    def _choose_turn(self, side: str) -> None:
        self._draft.turn = side
        self._show_draft()

    def _choose_option(self, choice: str) -> None:
        self._draft.choose(*choice.split("="))
        if self._brush not in self._draft.editing.palette():
            self._brush = ERASER
        self._board = self._new_board()  # An option can change the board's size.
        self._show_draft()

    # Using the position.

    def _valid_match(self) -> Match:
        if isinstance(self._checked, str):
            raise RecordError(self._checked)
        return self._checked

    def _open(self, title: str, content: Callable[[Draft, Board], Child]) -> None:
        self._services.dialog = LiveDialog(title, lambda: content(self._draft, self._board))

    def _ask_for_best_move(self) -> None:
        match, jobs = self._valid_match(), self._services.jobs
        jobs.cancel(self._job)
        self._board.remark = words.LOOKING
        self._job = ask_for_hint(jobs, match, self._show_best_move)

    def _show_best_move(self, move: str, gesture: Gesture, reason: str) -> None:
        self._board.suggest(gesture, board_words.sentences(words.BEST_IS.format(move=move), reason))
        self._services.display.announce(self._board.remark)

    def _offer_to_play(self) -> None:
        ways = panels.ways_to_play(self._valid_match(), self._board)
        self._services.dialog = Dialog(words.PLAY_FROM_HERE, ways)

    def _share(self) -> None:
        self._services.dialog = ShareDialog(self._services, Session(self._valid_match()))

    def _save_picture(self) -> None:
        art = self._box.art(self._draft.game)
        content = diagram.position(art, self._draft.board)
        svg = diagram.document(art.frame, content, defs=art.defs, label=self._box.title)
        self._services.host.outbox.download(f"{self._box.id}.svg", svg)
