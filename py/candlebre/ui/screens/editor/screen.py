"""Setting up any position."""

from collections.abc import Callable

from candlebre.core.errors import RecordError
from candlebre.core.game import Tags, View
from candlebre.core.match import Match
from candlebre.draw import diagram
from candlebre.draw.markup import Child
from candlebre.play.perspective import Perspective
from candlebre.play.session import Session
from candlebre.storage.drafts import History, StoredDraft
from candlebre.ui import routes
from candlebre.ui.actions import Handlers
from candlebre.ui.board import frame
from candlebre.ui.board.board import Board
from candlebre.ui.dialog import LiveDialog
from candlebre.ui.dialogs.share import ShareDialog
from candlebre.ui.hints import ask_for_hint
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.screens.editor import panels
from candlebre.ui.screens.editor.draft import Draft
from candlebre.ui.screens.editor.panels import ERASER, EditorAction
from candlebre.ui.screens.play.opening import usual_level
from candlebre.ui.screens.play.play_on import play_on_dialog
from candlebre.ui.services import Services
from candlebre.wording import board as board_words
from candlebre.wording import editor as words


class EditorScreen(Screen):
    def __init__(self, services: Services, route: routes.Editor) -> None:
        """A position in the address goes on top of the draft, so that Undo leads back to that."""
        self._services, self._box = services, route.box
        self._stored = StoredDraft(services.store, route.box.id)
        given, kept = Draft(route.box, route.tags).tags, self._stored.load()
        self._history = History((given,))
        if kept:
            self._history = kept.then(given) if route.tags else kept
        self._brush, self._job = ERASER, 0
        try:
            self._take_up(self._history.present)
        except RecordError as error:
            services.notices.add(words.DRAFT_UNREADABLE.format(cause=error))
            self._history = self._history.then(given)
            self._take_up(given)
        self._brush = self._draft.editing.palette()[0]
        if kept and not route.tags:  # Open full size carries the address, and not the storage.
            services.navigator.show(routes.Editor(self._box, self._draft.tags))

    def handlers(self) -> Handlers:
        draft, rng = self._draft, self._services.rng
        return {
            **self._board.handlers(),
            EditorAction.UNDO: lambda _: self._step(-1, words.UNDONE),
            EditorAction.REDO: lambda _: self._step(1, words.REDONE),
            EditorAction.CHOOSE_BRUSH: self._choose_brush,
            EditorAction.CHOOSE_OPTION: self._choose_option,
            EditorAction.STANDARD_CARDS: lambda _: self._change_set_up(draft.use_standard_cards),
            EditorAction.CHOOSE_TURN: self._choose_turn,
            EditorAction.TOGGLE_IN_HAND: self._toggle_in_hand,
            EditorAction.DEAL: lambda _: self._change_all(lambda: draft.deal(rng), words.DEALT),
            EditorAction.CLEAR: lambda _: self._change_all(draft.clear, words.CLEARED),
            EditorAction.RESET: lambda _: self._change_all(draft.reset, words.WAS_RESET),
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
            dock=panels.dock(draft, self._history),
            panel=panels.palette(draft, board, self._brush),
        )
        frame.draw(parts, board, content)

    def _take_up(self, tags: Tags) -> None:
        """With a new board, because the options can change its size."""
        self._draft = Draft(self._box, tags)
        self._checked = self._draft.check()
        if self._brush not in self._draft.editing.palette():
            self._brush = ERASER
        self._board = Board(
            self._services.display,
            self._box,
            self._draft.game,
            self._perspective(),
            obstacle=lambda: words.REFUSAL,
            on_tap=self._paint,
        )
        self._board.arrangement.shows_sides = False

    def _perspective(self) -> Perspective:
        return Perspective(View(dict(self._draft.board), self._draft.turn, "editing", {}, {}))

    # Changing the position.

    def _keep(self, announcement: str = "") -> None:
        """After each change to the draft."""
        self._history = self._history.then(self._draft.tags)
        self._checked = self._draft.check()
        self._board.show(self._perspective())
        self._save(announcement)

    def _save(self, announcement: str) -> None:
        self._services.jobs.cancel(self._job)
        self._history = self._stored.save(self._history)
        self._services.navigator.show(routes.Editor(self._box, self._draft.tags))
        self._services.display.announce(announcement)

    def _step(self, steps: int, announcement: str) -> None:
        history = self._history.step(steps)
        self._take_up(history.present)
        self._history = history
        self._save(announcement)

    def _change_all(self, change: Callable[[], None], notice: str) -> None:
        change()
        self._keep()
        self._services.notices.add(notice)

    def _toggle_in_hand(self, card: str) -> None:
        self._draft.toggle_in_hand(card)
        self._keep()

    def _paint(self, cell: str) -> None:
        if cell not in self._draft.game.cells:
            return
        self._draft.put(cell, self._brush)
        piece = self._draft.board.get(cell)
        now = self._board.wording.describe(piece, cell) if piece else board_words.EMPTY_CELL
        self._keep(words.CELL_NOW.format(cell=cell, piece=now))
        self._board.sound((0, "place"))

    def _choose_brush(self, piece: str) -> None:
        self._brush = piece

    def _choose_turn(self, side: str) -> None:
        self._draft.turn = side
        self._keep()

    def _choose_option(self, choice: str) -> None:
        self._change_set_up(lambda: self._draft.choose(*choice.split("=")))

    def _change_set_up(self, change: Callable[[], None]) -> None:
        before = self._draft.size()
        change()
        self._take_up(self._draft.tags)
        self._keep()
        if dropped := before - self._draft.size():
            self._services.notices.add(words.dropped(dropped))

    # Using the position.

    def _valid_match(self) -> Match:
        if isinstance(self._checked, str):
            raise RecordError(self._checked)
        return self._checked

    def _open(self, title: str, content: Callable[[Draft, Board], Child]) -> None:
        def draw() -> Child:
            return panels.undo_and_redo(self._history), content(self._draft, self._board)

        self._services.dialog = LiveDialog(title, draw)

    def _ask_for_best_move(self) -> None:
        match, jobs = self._valid_match(), self._services.jobs
        jobs.cancel(self._job)
        self._board.remark = words.LOOKING
        self._job = ask_for_hint(jobs, self._board, match, lambda: None)

    def _offer_to_play(self) -> None:
        services, match = self._services, self._valid_match()
        level = usual_level(services, self._box)
        services.dialog = play_on_dialog(services, match, match.turn, level)

    def _share(self) -> None:
        self._services.dialog = ShareDialog(self._services, Session(self._valid_match()))

    def _save_picture(self) -> None:
        art = self._box.art(self._draft.game)
        content = diagram.position(art, self._draft.board)
        svg = diagram.document(art.frame, content, defs=art.defs, label=self._box.title)
        self._services.host.outbox.download(f"{self._box.id}.svg", svg)
