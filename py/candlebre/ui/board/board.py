"""The board as a component: it shows a perspective, and turns taps, drags and keys into moves."""

from collections.abc import Callable, Collection, Sequence

from candlebre.box import Box
from candlebre.core import narration
from candlebre.core.errors import IllegalMove
from candlebre.core.game import AnyGame, Gesture
from candlebre.core.setup import COLUMNS, coordinates
from candlebre.draw.art import Art, Characters
from candlebre.draw.geometry import turned
from candlebre.i18n import _
from candlebre.play.perspective import Perspective
from candlebre.ui.board import animation, chooser, racks
from candlebre.ui.board.pictures import piece_id
from candlebre.ui.board.scene import Arrangement, Notes, Scene, describe, name_of
from candlebre.ui.board.selection import Selection
from candlebre.ui.host import Display
from candlebre.ui.screen import BoardAction, Handlers

DIRECTIONS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_STEPS = {"ArrowLeft": "previous", "ArrowRight": "next"}


class Board:
    """A board is never given a match, so it cannot reach a card that its viewer may not see.

    `on_move` is called with each legal move that the viewer makes. While the perspective has no
    moves, a tap goes to `on_tap` if there is one, and anything else is refused with `obstacle()`.
    """

    def __init__(
        self,
        display: Display,
        box: Box,
        game: AnyGame,
        perspective: Perspective,
        *,
        obstacle: Callable[[], str],
        on_move: Callable[[str], None] = lambda move: None,
        on_tap: Callable[[str], None] | None = None,
        characters: Characters | None = None,
    ) -> None:
        game = box.without_secrets(game)
        self.display, self.box = display, box
        self.controls, self.wording = box.controls(game), box.wording(game)
        self.arrangement = Arrangement(display, box, game, characters or {})
        self._cells = game.cells
        self._obstacle, self._on_move, self._on_tap = obstacle, on_move, on_tap
        self._cell_cursor, self._card_cursor = game.cells[0], ""
        self._piece_has_landed = False
        """Set while a move is reported whose piece the player has already put on its target."""
        self.show(perspective)

    # A screen's commands.

    def show(self, perspective: Perspective) -> None:
        """Show another position, with nothing lifted or marked."""
        self.perspective = perspective
        self.selection = None
        if perspective.moves:
            view, moves = perspective.view, perspective.moves
            self.selection = Selection(view, moves, self.controls, self.wording)
        self.guide: Gesture | None = None
        """A move at which a hand points, one step at a time."""
        self.hint: Gesture | None = None
        """A move to mark. With no target, only what it lifts is marked."""
        self.notes = Notes()
        self.remark = ""
        """What is said under the status, until the position changes."""
        self._refusal = ""
        self.is_touched = False
        """Whether the player has tried to move in this position."""
        self.display.animate(None)

    def show_move(self, perspective: Perspective, slowly: bool = False) -> int:
        """Show the last move being made, and return how many milliseconds that takes."""
        self.show(perspective)
        assert perspective.last
        manner = animation.Manner(self._piece_has_landed, slowly, perspective.result is not None)
        motion, sounds = animation.of_move(self.scene(), perspective.last, manner)
        self.display.animate(motion)
        self.sound(*sounds)
        self.announce_last_move()
        return motion.duration

    def sound(self, *sounds: tuple[int, str]) -> None:
        """Each sound is a delay in milliseconds and a name."""
        self.display.sound(sounds, self.box.material)

    def announce_last_move(self) -> None:
        if last := self.perspective.last:
            self.display.announce(
                narration.move_made(self.wording, last.side, last.events, self.name_of)
            )

    def name_of(self, piece: str, place: str) -> str:
        """The name of the card on a cell or in a hand, or "". A hidden card has none."""
        return name_of(self.scene().art_for(place), piece)

    def describe(self, piece: str, cell: str = "", source: str = "") -> str:
        """A piece for a listener, as it lies on `cell`. `source` is where it is until then."""
        return describe(self.scene().art_for(source or cell), self.wording, piece, cell)

    def suggest(self, hint: Gesture, remark: str) -> None:
        """Mark a move. A piece that is in hand stays there."""
        self.hint, self.remark, self._refusal = hint, remark, ""

    def refuse(self, reason: str) -> None:
        self._refusal = reason
        self.display.announce(reason)
        self.sound((0, "refuse"))

    def forget_words(self) -> None:
        """Make way for the screen's own message."""
        self.remark = self._refusal = ""

    def put_down(self) -> None:
        self._refusal = ""
        if self.selection:
            self.selection.cancel()

    def flip(self) -> None:
        self.arrangement.flipped = not self.arrangement.flipped
        self.display.animate(None)

    def message(self, otherwise: str) -> tuple[str, str]:
        """The most pressing thing to say under the status, and its mood."""
        selection = self.selection
        if self._refusal:
            return self._refusal, "refused"
        if selection and selection.wanted:
            return self.wording.choose_second, ""
        if not (selection and selection.target):
            return self.remark or otherwise, ""
        preview, turn = selection.preview(), self.perspective.view.turn
        what = _("Choose which way it faces.")
        if any(event.is_fight for event in preview.events):
            what = self.wording.takings(*selection.takings(preview))
        ending = narration.foreseen(self.wording, preview.outcome, turn)
        return narration.sentences(what, ending), "warning" if preview.loses_for(turn) else ""

    def scene(self) -> Scene:
        perspective, settings = self.perspective, self.display.settings
        moves = perspective.moves
        return Scene(
            art=self.arrangement.art(),
            controls=self.controls,
            wording=self.wording,
            view=perspective.view,
            selection=self.selection,
            last_events=perspective.last.events if perspective.last else (),
            trays=perspective.trays,
            copies=perspective.copies,
            cell_cursor=self._cell_cursor,
            card_cursor=self._card_cursor,
            hint=self.hint,
            guide=self.guide and (self.hint or self.guide),
            danger=moves.in_danger if moves and settings.danger else (),
            alarm=perspective.alarm if settings.alarm else "",
            notes=self.notes,
            winner=perspective.result.winner if perspective.result else None,
            near_side=self.arrangement.near_and_far[0],
            far_side=self.arrangement.far_side,
        )

    def handlers(self) -> Handlers:
        """The handlers of the board's actions, which a screen adds to its own."""
        return {
            BoardAction.TAP: self.tap,
            BoardAction.LIFT: self._lift,
            BoardAction.DROP: self._drop,
            BoardAction.ROTATE_TO: self._rotate_to,
            BoardAction.PLAY_AS: self._play_as,
            BoardAction.CANCEL: lambda _value: self.put_down(),
            BoardAction.TYPE_MOVE: self.type_move,
            BoardAction.KEY: self.press_key,
            BoardAction.FLIP: lambda _value: self.flip(),
        }

    # A player's input.

    def tap(self, name: str) -> None:
        if self.selection is None and self._on_tap:
            self._on_tap(name)
        elif selection := self._selection_or_refuse():
            before = selection.source, selection.target
            piece = selection.piece
            self._follow(selection, selection.tap(name, self.hint), landed=False)
            if selection is self.selection and before == (selection.source, selection.target):
                self._show_rotation(selection, piece)

    def type_move(self, text: str) -> None:
        self.put_down()
        if text.strip() and (selection := self._selection_or_refuse()):
            try:
                move = selection.moves.read(text)
            except IllegalMove as error:
                self.refuse(str(error))
            else:
                self.display.clear_typed()
                self._report(move, landed=False)

    def step_for(self, press: str) -> str | None:
        """The arrows step through the moves, unless they are needed on the board."""
        key, _, focused = press.partition(" ")
        is_holding = self.selection and self.selection.source
        return None if focused or is_holding else _STEPS.get(key)

    def press_key(self, press: str) -> None:
        key, _, focused = press.partition(" ")
        if key == "Escape":
            self.put_down()
        elif key == "r":
            self._rotate(1)
        elif key in DIRECTIONS and focused:
            self._focus(_neighbour(self.scene(), focused, key))
        elif key in DIRECTIONS and self.selection and self.selection.target:
            self._rotate(sum(DIRECTIONS[key]))
        elif key == "Enter" and focused:
            self._note_cursor(focused)
            self.tap(focused)
            self._focus_next_step(focused)

    def _lift(self, name: str) -> None:
        selection = self._selection_or_refuse()
        if selection and name != selection.target:
            self._follow(selection, selection.lift(name), landed=False)

    def _drop(self, cell: str) -> None:
        selection = self.selection
        if selection and selection.source and cell in self._cells:
            self._follow(selection, selection.drop(cell, self.hint), landed=True)

    def _rotate(self, steps: int) -> None:
        if selection := self.selection:
            before = selection.piece
            selection.rotate(steps)
            self._show_rotation(selection, before)
            if selection.target:
                self.display.focus(chooser.way_id(selection.piece))

    def _rotate_to(self, piece: str) -> None:
        if selection := self.selection:
            before = selection.piece
            selection.rotate_to(piece)
            self._show_rotation(selection, before)

    def _play_as(self, piece: str) -> None:
        if self.selection and self.selection.target:
            self.selection.rotate_to(piece)
            self.display.focus(f"cell-{self.selection.target}")
            self._report(self.selection.preview().move, landed=True)

    def _selection_or_refuse(self) -> Selection | None:
        self.is_touched = True
        if self.selection is None:
            self.refuse(self._obstacle())
        return self.selection

    def _follow(self, selection: Selection, move: str, landed: bool) -> None:
        """Do what the last step of a gesture calls for."""
        self._refusal = ""
        if move:
            self._report(move, landed)
        elif selection.refusal:
            self.refuse(selection.refusal)
        elif selection.source:
            self.display.animate(None)
            self.sound((0, "lift"))
            self._announce_held(selection)
        elif selection.wanted:
            self.sound((0, "lift"))
            self.display.announce(self.wording.choose_second)

    def _report(self, move: str, landed: bool) -> None:
        self._piece_has_landed = landed
        try:
            self._on_move(move)
        finally:
            self._piece_has_landed = False

    def _show_rotation(self, selection: Selection, before: str) -> None:
        if selection.piece != before:
            element = racks.face_id(selection.source)
            if selection.target:
                element = piece_id(selection.target)
            self.display.animate(animation.of_rotation(self.scene(), element, before))
            self._announce_held(selection)

    def _announce_held(self, selection: Selection) -> None:
        piece = self.describe(selection.piece, selection.target, selection.source)
        if not selection.target:
            # Translators: {piece} describes a piece or a card of any gender.
            self.display.announce(_("{piece}, lifted. Choose where it goes.").format(piece=piece))
            return
        preview = selection.preview()
        held = _("{piece}, on {cell}.").format(piece=piece, cell=selection.target)
        ending = narration.foreseen(self.wording, preview.outcome, self.perspective.view.turn)
        self.display.announce(narration.sentences(held, narration.preview(preview.events), ending))

    def _focus_next_step(self, pressed: str) -> None:
        selection, pool = self.selection, self.perspective.view.pool
        if pool and pressed not in pool:
            self._focus(racks.nearest_in_pool(self.scene()))
        elif selection and selection.target:
            self.display.focus(chooser.way_id(selection.piece))
        elif selection and selection.source == pressed and selection.is_from_hand:
            targets = selection.targets
            self._focus(self._cell_cursor if self._cell_cursor in targets else targets[0])

    def _focus(self, name: str) -> None:
        self._note_cursor(name)
        self.display.focus(f"cell-{name}" if name in self._cells else racks.card_id(name))

    def _note_cursor(self, name: str) -> None:
        """Only keys move the cursor. A new `tabindex` under a tap costs a second layout."""
        if name in self._cells:
            self._cell_cursor = name
        else:
            self._card_cursor = name


def _neighbour(scene: Scene, name: str, key: str) -> str:
    """The next cell or card in the key's direction, or the same one at an edge."""
    view = scene.view
    if name in scene.art.spots:
        return _on_board(scene.art, name, key)
    if name in view.pool:
        places = racks.places(scene.art)
        return _among(places, view.pool, racks.columns(len(places)), name, key)
    hand = next((hand for hand in view.hands.values() if name in hand), (name,))
    return _among(list(dict.fromkeys(hand)), hand, 1, name, key)


def _on_board(art: Art, cell: str, key: str) -> str:
    """Directions are the screen's, however the board is turned."""
    right, down = map(int, turned(*DIRECTIONS[key], -art.quarters))
    column, row = coordinates(cell)
    beyond = f"{COLUMNS[column + right]}{row + 1 - down}"
    return beyond if beyond in art.spots else cell


def _among(places: Sequence[str], left: Collection[str], columns: int, card: str, key: str) -> str:
    """The next card that is still there, among places in rows."""
    right, down = DIRECTIONS[key]
    onward = places[places.index(card) :: right + down * columns][1:]
    return next((other for other in onward if other in left), card)
