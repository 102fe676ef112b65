"""The editor's controls: its dock, its palette and its dialogs."""

from enum import auto

from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, flag, tag
from candlebre.storage.drafts import History
from candlebre.ui import widgets
from candlebre.ui.actions import Action
from candlebre.ui.board.board import Board
from candlebre.ui.board.pictures import card_picture
from candlebre.ui.screens.editor.draft import Draft
from candlebre.wording import common, play
from candlebre.wording import editor as words

ERASER = ""


class EditorAction(Action):
    UNDO = auto()
    REDO = auto()
    CHOOSE_BRUSH = auto()
    TOGGLE_IN_HAND = auto()
    CHOOSE_OPTION = auto()
    """Its value is `Tag=value`."""
    STANDARD_CARDS = auto()
    CHOOSE_TURN = auto()
    DEAL = auto()
    CLEAR = auto()
    RESET = auto()
    OPEN_SET_UP = auto()
    OPEN_HANDS = auto()
    BEST_MOVE = auto()
    SHARE = auto()
    SAVE_PICTURE = auto()
    PLAY = auto()


def dock(draft: Draft, history: History) -> Child:
    tool = widgets.tool
    return (
        _undo_and_redo(history, "tool"),
        tool(words.SET_UP, EditorAction.OPEN_SET_UP, "settings"),
        tool(words.HANDS, EditorAction.OPEN_HANDS, "copy") if draft.editing.keeps_hands else None,
        tool(common.HINT, EditorAction.BEST_MOVE, "hint"),
        tool(words.SHARE, EditorAction.SHARE, "send"),
        tool(common.PLAY, EditorAction.PLAY, "play"),
    )


def undo_and_redo(history: History) -> Markup:
    """For a dialog, which puts the dock out of reach."""
    return widgets.row(_undo_and_redo(history, ""))


def _undo_and_redo(history: History, cls: str) -> Child:
    can_undo, can_redo = history.step(-1) != history, history.step(1) != history
    return (
        widgets.button(play.UNDO, EditorAction.UNDO, icon="undo", cls=cls, enabled=can_undo),
        widgets.button(play.REDO, EditorAction.REDO, icon="redo", cls=cls, enabled=can_redo),
    )


def palette(draft: Draft, board: Board, brush: str) -> Markup:
    swatches = [
        _swatch(board, piece, EditorAction.CHOOSE_BRUSH, piece == brush)
        for piece in (ERASER, *draft.editing.palette())
    ]
    return tag("div", swatches, cls="palette", role="group", aria_label=words.PALETTE)


def set_up(draft: Draft, board: Board) -> Child:
    sides = [
        widgets.chip(board.wording.sides[side], EditorAction.CHOOSE_TURN, side, side == draft.turn)
        for side in draft.rules.sides
    ]
    groups = [widgets.group(words.TO_MOVE, sides)]
    for option in draft.options:
        chosen = draft.game.chosen(option)
        chips = [
            widgets.chip(
                label, EditorAction.CHOOSE_OPTION, f"{option.tag}={value}", value in chosen
            )
            for value, label, _ in option.choices
        ]
        groups.append(widgets.group(option.label, chips))
    if draft.rules.cards_tag in draft.tags:
        standard = widgets.button(words.STANDARD_CARDS, EditorAction.STANDARD_CARDS, icon="turn")
        groups.append(widgets.group(words.OWN_CARDS, standard))
    clear = widgets.button(words.CLEAR, EditorAction.CLEAR, icon="bin")
    reset = widgets.button(words.RESET, EditorAction.RESET, icon="turn")
    picture = widgets.button(words.PICTURE, EditorAction.SAVE_PICTURE, icon="save")
    return groups, widgets.group(words.THE_BOARD, clear, reset, picture)


def hands(draft: Draft, board: Board) -> Child:
    groups = [
        widgets.row(widgets.button(words.DEAL, EditorAction.DEAL, icon="magic", cls="primary"))
    ]
    for side, hand in draft.hands.items():
        swatches = [
            _swatch(board, card, EditorAction.TOGGLE_IN_HAND, card in hand)
            for card in draft.editing.palette()
            if draft.game.read_piece(card).side == side
        ]
        label = words.HOLDS.format(side=board.wording.sides[side], count=len(hand))
        groups.append(widgets.group(label, swatches))
    return groups


def _swatch(board: Board, piece: str, action: Action, chosen: bool) -> Markup:
    art = board.arrangement.art()
    return tag(
        "button",
        card_picture(art, piece, art.hand_tilt) if piece else icon("bin"),
        type="button",
        cls="swatch",
        data_do=str(action),
        data_value=piece,
        aria_pressed=flag(chosen),
        aria_label=board.wording.describe(piece) if piece else words.ERASER,
    )
