"""The editor, in which any position can be set up."""

from collections.abc import Callable
from enum import auto
from random import Random

from candlebre.box import Box
from candlebre.core import narration, setup
from candlebre.core.errors import RecordError, SetupError
from candlebre.core.game import HOUSE_RULES, RULES_NAME, AnyGame, Piece, Tags, View
from candlebre.core.match import Match
from candlebre.draw import diagram
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, flag, tag
from candlebre.formats import record
from candlebre.i18n import _, ngettext, pgettext
from candlebre.play import characters, names
from candlebre.play.perspective import Perspective
from candlebre.play.session import Session
from candlebre.storage.drafts import History, StoredDraft
from candlebre.ui import routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.pictures import card_picture
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers, RedrawnDialog, Screen
from candlebre.ui.screens.play.opening import usual_level
from candlebre.ui.screens.play.rematch import play_on_dialog
from candlebre.ui.services import Services
from candlebre.ui.widgets import frame
from candlebre.ui.widgets.sharing import ShareDialog

ERASER = ""


class Draft:
    """The position that is being edited, which the rules may still refuse."""

    board: dict[str, str]
    hands: dict[str, list[str]]

    def __init__(self, box: Box, tags: Tags) -> None:
        rules = self.rules = box.rules
        self._box = box
        self.options = (
            (*rules.options, rules.house_option()) if rules.house_rules else rules.options
        )
        self._set_options(tags)
        self.reset()
        self.turn = rules.sides[setup.read_turn(tags, rules.sides)]
        if (board := setup.read_board(tags, self.game.cells)) is not None:
            self.board = {self.game.cells[cell]: piece for cell, piece in board.items()}
        self._take_hands(tags)
        self._drop_what_does_not_belong()

    @property
    def tags(self) -> dict[str, str]:
        tags = self._options | setup.position_tags(self.board, self.turn)
        for side, name in self._hand_tags().items():
            if self.hands[side]:
                tags[name] = " ".join(self._face(card) for card in self.hands[side])
        return tags

    def check(self) -> Match | str:
        """The match that starts here, or why none can."""
        try:
            game = self.rules(self.tags)
        except SetupError as error:
            is_in_hand = self.controls.keeps_hands and error.tag in self.rules.hand_tags
            return narration.sentences(
                str(error), _("Press Hands to choose cards or deal them.") if is_in_hand else ""
            )
        if surplus := self.controls.surplus(self.board):
            return surplus
        if outcome := game.outcome(game.start):
            how = narration.ending(self._box.wording(game), game.view(game.start, None), outcome)
            return narration.sentences(_("This game is already over."), how)
        if not game.moves(game.start):
            stuck = _("Nothing can be moved for {side}. Change the board, or who is to move.")
            return stuck.format(side=self._box.wording.sides[self.turn])
        return Match(game)

    def size(self) -> int:
        """How many pieces are on the board or in a hand."""
        return len(self.board) + sum(map(len, self.hands.values()))

    def choose(self, tag: str, value: str) -> None:
        """Set an option. For one that takes many values, switch this one on or off."""
        self._set_options(self._after_choosing(tag, value))
        self._drop_what_does_not_belong()

    def allows(self, tag: str, value: str) -> bool:
        """Whether a choice is of use. A design can rule out a house rule, or void an option."""
        try:
            game = self._box.sample_game(self._after_choosing(tag, value))
        except SetupError as error:
            return error.tag != HOUSE_RULES
        return game.rules_in_force != self._options

    def use_standard_cards(self) -> None:
        self._set_options(self._options | {self.rules.cards_tag: ""})
        self._drop_what_does_not_belong()

    def use_standard_game(self) -> None:
        self._set_options({})
        self.reset()

    def reset(self) -> None:
        self.clear()
        start = self.game.view(self.game.start, None)
        self.board, self.turn = start.board, start.turn

    def clear(self) -> None:
        self.board, self.hands = {}, {side: [] for side in self.rules.sides}

    def put(self, cell: str, piece: str) -> None:
        """Place a piece. Where it stands already, turn it, and after its last turn remove it."""
        standing = self.board.pop(cell, "")
        if not piece:
            return
        rotations = self.controls.rotations(piece)
        if standing not in rotations:
            self._take_from_hands(piece)
            self._take_from_board(piece)
            self.board[cell] = piece
        elif (turned := rotations[rotations.index(standing) - 1]) != piece:
            self.board[cell] = turned

    def toggle_in_hand(self, card: str) -> None:
        side = self.game.read_piece(card).side
        if side and self.controls.keeps_hands:
            was_held = card in self.hands[side]
            self._take_from_hands(card)
            if not was_held:
                self._take_from_board(card)
                self.hands[side].append(card)

    def deal(self, rng: Random) -> None:
        """Fill up each hand. The cards that have been chosen stay."""
        chosen = dict(self.hands)
        without_hands = {
            tag: text for tag, text in self.tags.items() if tag not in self.rules.hand_tags
        }
        self._take_hands(self.rules.deal(without_hands, rng))
        held = {self._face(card) for hand in chosen.values() for card in hand}
        dealt = [self._face(card) for hand in self.hands.values() for card in hand]
        spare = [face for face in dealt if face not in held]
        for side, hand in self.hands.items():
            count = max(len(hand) - len(chosen[side]), 0)
            added, spare = spare[:count], spare[count:]
            self.hands[side] = chosen[side] + [self.game.write_piece(Piece(side, f)) for f in added]

    def _after_choosing(self, tag: str, value: str) -> Tags:
        option = next(option for option in self.options if option.tag == tag)
        return self._options | {tag: option.after_choosing(value, self._options)}

    def _set_options(self, tags: Tags) -> None:
        """Raises SetupError, and changes nothing, if the cards are too few for these options."""
        rules = self.rules
        options = {tag: tags[tag] for tag in rules.rule_tags() if tag in tags}
        options.pop(rules.handicap_tag, None)
        self.game: AnyGame = self._box.sample_game(options)
        """The usual game under these options, for its cells and its pieces."""
        self._options = self.game.rules_in_force
        self.controls = self._box.controls(self.game)

    def _hand_tags(self) -> dict[str, str]:
        """The tag of each side's hand. A game without hands has none."""
        return dict(zip(self.rules.sides, self.rules.hand_tags, strict=False))

    def _take_hands(self, tags: Tags) -> None:
        for side, name in self._hand_tags().items():
            faces = tags.get(name, "").split()
            self.hands[side] = [self.game.write_piece(Piece(side, face)) for face in faces]

    def _take_from_hands(self, card: str) -> None:
        """There is only one of each card, whichever side holds it."""
        for side, hand in self.hands.items():
            self.hands[side] = [held for held in hand if self._face(held) != self._face(card)]

    def _take_from_board(self, card: str) -> None:
        if self.controls.is_unique(card):
            faces = [self._face(turned) for turned in self.controls.rotations(card)]
            self.board = {at: p for at, p in self.board.items() if self._face(p) not in faces}

    def _face(self, piece: str) -> str:
        return self.game.read_piece(piece).face

    def _drop_what_does_not_belong(self) -> None:
        """Remove what this board or this deck does not have."""
        palette = self.controls.palette()
        known = {rotation for piece in palette for rotation in self.controls.rotations(piece)}
        self.board = {
            cell: piece
            for cell, piece in self.board.items()
            if cell in self.game.cells and piece in known
        }
        for side, hand in self.hands.items():
            kept = [card for card in dict.fromkeys(hand) if card in known]
            self.hands[side] = kept if self.controls.keeps_hands else []


class EditorAction(Action):
    UNDO = auto()
    REDO = auto()
    CHOOSE_BRUSH = auto()
    TOGGLE_IN_HAND = auto()
    CHOOSE_OPTION = auto()
    """Its value is `Tag=value`."""
    STANDARD_CARDS = auto()
    STANDARD_GAME = auto()
    CHOOSE_TURN = auto()
    DEAL = auto()
    CLEAR = auto()
    RESET = auto()
    OPEN_SET_UP = auto()
    OPEN_HANDS = auto()
    ANALYSE = auto()
    SHARE = auto()
    SAVE_PICTURE = auto()
    PLAY = auto()


def dock(draft: Draft, history: History) -> Child:
    tool = widgets.tool
    return (
        _undo_and_redo(history, "tool"),
        tool(_("Set-up"), EditorAction.OPEN_SET_UP, "settings"),
        tool(_("Hands"), EditorAction.OPEN_HANDS, "copy") if draft.controls.keeps_hands else None,
        tool(_("Analyse"), EditorAction.ANALYSE, "graph"),
        tool(_("Share"), EditorAction.SHARE, "send"),
        tool(_("Play"), EditorAction.PLAY, "play"),
    )


def _undo_and_redo(history: History, cls: str) -> Child:
    can_undo, can_redo = history.step(-1) != history, history.step(1) != history
    return (
        widgets.button(_("Undo"), EditorAction.UNDO, icon="undo", cls=cls, enabled=can_undo),
        widgets.button(_("Redo"), EditorAction.REDO, icon="redo", cls=cls, enabled=can_redo),
    )


def palette(draft: Draft, board: Board, brush: str) -> Markup:
    swatches = [
        _swatch(board, piece, EditorAction.CHOOSE_BRUSH, piece == brush)
        for piece in (ERASER, *draft.controls.palette())
    ]
    return tag("div", swatches, cls="palette", role="group", aria_label=_("Pieces"))


def set_up(draft: Draft, board: Board) -> Child:
    sides = [
        widgets.chip(board.wording.sides[side], EditorAction.CHOOSE_TURN, side, side == draft.turn)
        for side in draft.rules.sides
    ]
    # Translators: The heading over the choice of whose turn it is.
    groups = [widgets.group(_("To move"), sides)]
    for option in draft.options:
        chosen = draft.game.chosen(option)
        allowed = {each.value for each in option.choices if draft.allows(option.tag, each.value)}
        chips = [
            widgets.chip(
                choice.label,
                EditorAction.CHOOSE_OPTION,
                f"{option.tag}={choice.value}",
                choice.value in chosen,
            )
            for choice in option.choices
            if choice.value in chosen or choice.value in allowed
        ]
        if allowed:
            groups.append(widgets.group(option.label, chips))
    if draft.rules.cards_tag in draft.tags:
        standard = widgets.button(
            _("Use the standard cards"), EditorAction.STANDARD_CARDS, icon="turn"
        )
        groups.append(widgets.group(_("Cards from the workshop"), standard))
    if draft.game.is_designed:
        standard = widgets.button(
            _("Use the standard game"), EditorAction.STANDARD_GAME, icon="turn"
        )
        groups.append(widgets.group(_("A game from the workshop"), standard))
    clear = widgets.button(pgettext("empty the board", "Clear"), EditorAction.CLEAR, icon="bin")
    # Translators: Put the usual start back on the board.
    reset = widgets.button(_("Reset"), EditorAction.RESET, icon="turn")
    picture = widgets.button(_("Save a picture"), EditorAction.SAVE_PICTURE, icon="save")
    return groups, widgets.group(_("The board"), clear, reset, picture)


def hands(draft: Draft, board: Board) -> Child:
    groups = [
        widgets.row(
            widgets.button(
                _("Deal enough for the grid"), EditorAction.DEAL, icon="magic", cls="primary"
            )
        )
    ]
    for side, hand in draft.hands.items():
        swatches = [
            _swatch(board, card, EditorAction.TOGGLE_IN_HAND, card in hand)
            for card in draft.controls.palette()
            if draft.game.read_piece(card).side == side
        ]
        # Translators: So many cards in the hand.
        holds = ngettext("{side} holds {count}", "{side} holds {count}", len(hand))
        label = holds.format(side=board.wording.sides[side], count=len(hand))
        groups.append(widgets.group(label, swatches))
    return groups


def _swatch(board: Board, piece: str, action: Action, chosen: bool) -> Markup:
    art = board.arrangement.art()
    return widgets.control(
        "swatch",
        card_picture(art, piece, art.hand_tilt) if piece else icon("bin"),
        action,
        piece,
        aria_pressed=flag(chosen),
        aria_label=board.describe(piece) if piece else _("Rub out"),
    )


class EditorScreen(Screen):
    def __init__(self, services: Services, route: routes.Editor) -> None:
        """A position in the address goes on top of the draft, so that Undo leads back to that."""
        self._services, self._box, self._back = services, route.box, route.back
        self._notes = characters.as_notes(route.characters) if route.characters else {}
        self._characters = services.characters_in(self._notes)
        self._stored = StoredDraft(services.store, route.box.id)
        opened = Draft(route.box, route.tags)
        self._name, self._named_rules = (
            names.shortened(names.tidy(route.rules_name)),
            opened.game.rules_in_force,
        )
        given, kept = opened.tags, self._stored.load()
        self._history = History((given,))
        if kept:
            self._history = kept.then(given) if route.tags else kept
        self._brush = ERASER
        try:
            self._take_up(self._history.present)
        except RecordError as error:
            services.notices.add(
                _("The position that was kept cannot be opened. {cause}").format(cause=error)
            )
            self._history = self._history.then(given)
            self._take_up(given)
        self._brush = self._draft.controls.palette()[0]
        if kept and not route.tags:  # Open full size carries the address, and not the storage.
            services.navigator.show(self._route)

    @property
    def _route(self) -> routes.Editor:
        return routes.Editor(
            self._box,
            self._draft.tags,
            self._back,
            characters.in_notes(self._notes),
            self._rules_name,
        )

    @property
    def _rules_name(self) -> str:
        """Other rules are another game, so they lose the name."""
        return self._name if self._draft.game.rules_in_force == self._named_rules else ""

    def handlers(self) -> Handlers:
        draft, rng = self._draft, self._services.rng
        return {
            **self._board.handlers(),
            EditorAction.UNDO: lambda __: self._step(-1, _("Undone.")),
            EditorAction.REDO: lambda __: self._step(1, _("Done again.")),
            EditorAction.CHOOSE_BRUSH: self._choose_brush,
            EditorAction.CHOOSE_OPTION: self._choose_option,
            EditorAction.STANDARD_CARDS: lambda __: self._change_set_up(draft.use_standard_cards),
            EditorAction.STANDARD_GAME: lambda __: self._use_standard_game(),
            EditorAction.CHOOSE_TURN: self._choose_turn,
            EditorAction.TOGGLE_IN_HAND: self._toggle_in_hand,
            EditorAction.DEAL: lambda __: self._change_all(
                lambda: draft.deal(rng),
                _("The hands are filled up. The cards that you chose are still there."),
            ),
            EditorAction.CLEAR: lambda __: self._change_all(
                draft.clear, _("The board is clear. Undo brings the position back.")
            ),
            EditorAction.RESET: lambda __: self._change_all(
                draft.reset, _("This is the usual start. Undo brings the position back.")
            ),
            EditorAction.OPEN_SET_UP: lambda __: self._open(_("Set-up"), set_up),
            EditorAction.OPEN_HANDS: lambda __: self._open(_("Cards in hand"), hands),
            EditorAction.ANALYSE: lambda __: self._analyse(),
            EditorAction.SHARE: lambda __: self._share(),
            EditorAction.SAVE_PICTURE: lambda __: self._save_picture(),
            EditorAction.PLAY: lambda __: self._offer_to_play(),
        }

    def report(self) -> str:
        return self._services.navigator.link_to(routes.Editor(self._box, self._draft.tags))

    def view(self, parts: Parts) -> None:
        draft, board = self._draft, self._board
        problem = self._checked if isinstance(self._checked, str) else ""
        to_move = narration.headline(board.wording, draft.turn, None)
        content = frame.Frame(
            kind="editor",
            title=_("Editor"),
            back=f"#{self._back}" if self._back else routes.SetUp(self._box),
            headline=_("Not ready to play") if problem else to_move,
            detail=problem,
            message="" if problem and draft.board else self._advice(),
            dock=dock(draft, self._history),
            panel=palette(draft, board, self._brush),
        )
        frame.draw(parts, board, content)

    def _advice(self) -> str:
        controls = self._draft.controls
        if any(len(controls.rotations(piece)) > 1 for piece in controls.palette()):
            return _("Choose a piece, and tap the board. More taps turn or remove it.")
        return _("Choose a piece, and tap the board. Another tap removes it.")

    def _take_up(self, tags: Tags) -> None:
        """Start a draft from tags, on a new board, because the options can change its size."""
        self._draft = Draft(self._box, tags)
        self._checked = self._draft.check()
        if self._brush not in self._draft.controls.palette():
            self._brush = ERASER
        self._board = Board(
            self._services.display,
            self._box,
            self._draft.game,
            self._perspective(),
            obstacle=lambda: _("Press Play to make moves from this position."),
            on_tap=self._paint,
            characters=self._characters,
        )
        self._board.arrangement.shows_sides = False

    def _perspective(self) -> Perspective:
        draft = self._draft
        hands = {side: tuple(hand) for side, hand in draft.hands.items()}
        # The racks keep room for a whole hand, so that the board holds still as cards come and go.
        size = max(*map(len, hands.values()), len(draft.game.cells) // 2)
        view = View(dict(draft.board), draft.turn, "editing", {}, hands)
        hand_size = size if draft.controls.keeps_hands else 0
        # A game from this position will number the copies of a card in the order of the cells.
        in_order = {cell: draft.board[cell] for cell in draft.game.cells if cell in draft.board}
        copies = characters.copies(Match(draft.game), {}, in_order) if self._notes else {}
        return Perspective(view, hand_size=hand_size, copies=copies)

    def _keep(self, announcement: str = "") -> None:
        """Record, check and show a change to the draft."""
        self._history = self._history.then(self._draft.tags)
        self._checked = self._draft.check()
        self._board.show(self._perspective())
        self._save(announcement)

    def _save(self, announcement: str) -> None:
        self._history = self._stored.save(self._history)
        self._services.navigator.show(self._route)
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
        name = self._board.describe(piece, cell) if piece else ""
        sentence = _("{cell}: {piece}.") if piece else _("{cell}: empty.")
        self._keep(sentence.format(cell=cell, piece=name))
        self._board.sound((0, "place"))

    def _choose_brush(self, piece: str) -> None:
        self._brush = piece

    def _choose_turn(self, side: str) -> None:
        self._draft.turn = side
        self._keep()

    def _choose_option(self, choice: str) -> None:
        self._change_set_up(lambda: self._draft.choose(*choice.split("=")))

    def _use_standard_game(self) -> None:
        self._draft.use_standard_game()
        self._take_up(self._draft.tags)
        self._keep()
        self._services.notices.add(_("This is the usual start. Undo brings the position back."))

    def _change_set_up(self, change: Callable[[], None]) -> None:
        before = self._draft.size()
        change()
        self._take_up(self._draft.tags)
        self._keep()
        if dropped := before - self._draft.size():
            note = ngettext(
                "{count:,} piece has no place in this set-up, and was taken away. "
                "Undo brings it back.",
                "{count:,} pieces have no place in this set-up, and were taken away. "
                "Undo brings them back.",
                dropped,
            )
            self._services.notices.add(note.format(count=dropped))

    def _valid_match(self) -> Match:
        if isinstance(self._checked, str):
            raise RecordError(self._checked)
        self._checked.notes |= self._notes
        if self._rules_name:
            self._checked.notes[RULES_NAME] = self._rules_name
        return self._checked

    def _open(self, title: str, content: Callable[[Draft, Board], Child]) -> None:
        def draw() -> Child:
            # A dialog puts the dock out of reach, so it has its own Undo and Redo.
            steps = widgets.row(_undo_and_redo(self._history, ""))
            return steps, content(self._draft, self._board)

        self._services.show(RedrawnDialog(title, draw))

    def _analyse(self) -> None:
        analysis = routes.analysis(record.write(self._valid_match()), self._route)
        self._services.navigator.go(analysis)

    def _offer_to_play(self) -> None:
        services, match = self._services, self._valid_match()
        level = usual_level(services, self._box)
        services.show(play_on_dialog(services, match, match.turn, level))

    def _share(self) -> None:
        self._services.show(ShareDialog(self._services, Session(self._valid_match())))

    def _save_picture(self) -> None:
        art = self._box.art(self._draft.game)
        content = diagram.position(art, self._draft.board)
        svg = diagram.document(art.frame, content, defs=art.defs, label=self._box.title)
        self._services.host.outbox.download(f"{self._box.id}.svg", svg)
