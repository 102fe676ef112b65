"""A board with all that surrounds it: the bar, the sides, the status, the dock and a panel."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from candlebre.box import Box
from candlebre.core import narration
from candlebre.core.game import AnyGame
from candlebre.draw.markup import Child, Markup, classes, join, tag
from candlebre.i18n import _, pgettext
from candlebre.ui import routes, widgets
from candlebre.ui.board import cells, chooser, racks
from candlebre.ui.board.board import Board
from candlebre.ui.board.racks import SideState, Sitter
from candlebre.ui.board.scene import LONG, Scene
from candlebre.ui.parts import Parts
from candlebre.ui.routes import Route
from candlebre.ui.screen import AppAction, BoardAction
from candlebre.ui.widgets import button

CARDS_IN_A_ROW = 9
"""The most cards that can be read and tapped across a small phone."""
_MOVE_BOX = tag(
    "form",
    tag("label", pgettext("box in which a move is typed", "Move"), for_="move"),
    tag(
        "input",
        id="move",
        type="text",
        autocomplete="off",
        autocapitalize="none",
        spellcheck="false",
        enterkeyhint="go",
        maxlength=60,
    ),
    id="move-box",
    data_submit=str(BoardAction.TYPE_MOVE),
)


class Frame(NamedTuple):
    """What a screen puts round its board."""

    kind: str
    """The stylesheet's name for the screen: game, lesson, review or editor."""
    title: str
    back: Route | str
    headline: str
    dock: Child
    """The buttons under the board."""
    far_dock: Child = None
    """Face to face, the buttons of the player across the tablet."""
    detail: str = ""
    """The rest of the status, such as how a game ended."""
    picture: Child = None
    """What stands beside the status, and says the same."""
    message: str = ""
    """Shown under the status, unless the board has something more pressing to say."""
    is_warning: bool = False
    calls: bool = False
    """Whether the headline calls someone at this screen to move."""
    turn: str = ""
    """The game's side to move, where the board shows an earlier position."""
    sitters: Mapping[str, Sitter] = {}
    states: Mapping[str, SideState] = {}
    """By default, the side to move is marked, or else the winner."""
    panel: Child = None
    overlay: Child = None
    """What lies over the board."""
    primer: Child = None
    """What lies beside the board where there is room, and otherwise on it."""
    result: Child = None
    """What is offered under the status once the game is over."""
    sheet: Child = None
    """What covers the board and the hands, but leaves the panel and the dock in reach."""
    overlay_delay: int = 0
    """The milliseconds for which the overlay and the result wait for a move's animation."""
    spoken: str | None = None
    """What the voice reads, if not the status and the message."""


def draw(parts: Parts, board: Board, frame: Frame) -> None:
    """Draw a whole screen. Each thing on it is a part, which the stylesheet puts in its place."""
    scene, selection = board.scene(), board.selection
    near, far = board.arrangement.near_and_far
    message, mood = board.message(frame.message)
    if frame.is_warning and message == frame.message:
        mood = mood or "warning"
    ways = None
    if selection and selection.target:
        caption = tag("p", narration.sentences(frame.detail, message), cls=classes("message", mood))
        ways = chooser.draw(scene, parts, selection, caption)
    screen = parts.add(
        "div",
        "table",
        parts.keep_each("backdrop", [widgets.backdrop(board.box)]),
        _bar(parts, board, frame),
        parts.add("div", "sheet", frame.sheet),
        _plate(parts, board, scene, frame, far, "far"),
        _far_controls(parts, scene, frame, message) if scene.far_side else None,
        _rack(parts, board, scene, frame, far, "far"),
        _stage(parts, scene, frame),
        ways,
        _rack(parts, board, scene, frame, near, "near"),
        _talk(parts, board, scene, frame, message, mood),
        frame.result,
        parts.add("div", "panel", frame.panel),
        parts.add("div", "primer", frame.primer) if frame.primer else None,
        _plate(parts, board, scene, frame, near, "near"),
        parts.add("div", "dock", frame.dock, cls="dock"),
        parts.keep("move-box", _MOVE_BOX),
        cls=classes("play", frame.kind, _contents(board, scene)),
    )
    parts.fill("app", screen)
    parts.screen = "board"
    _measure(parts, board, scene)
    parts.style("table", pause=f"{frame.overlay_delay}ms")
    if board.display.settings.voice and board.display.settings.sound:
        parts.spoken = _spoken(frame, message)


def _stage(parts: Parts, scene: Scene, frame: Frame) -> Markup:
    lit = scene.colour_of(scene.view.turn) if frame.calls else ""
    return parts.add(
        "div",
        "stage",
        parts.add("div", "lamp", cls=lit or None),
        parts.add("div", "board", cells.draw(scene, parts)),
        parts.add("div", "overlay", frame.overlay),
        inert=bool(frame.sheet),
    )


def _bar(parts: Parts, board: Board, frame: Frame) -> Markup:
    display = board.display
    game, sound = board.controls.game, display.settings.sound
    buttons = _bar_buttons(board.box, game, sound, display.embedded)
    back = widgets.link(_("Back"), frame.back, "back", "bare back")
    return parts.add("header", "bar", back, tag("h1", frame.title), buttons)


@lru_cache(maxsize=2)
def _bar_buttons(box: Box, game: AnyGame, has_sound: bool, embedded: bool) -> Markup:
    label, icon = (_("Mute"), "sound") if has_sound else (_("Sound on"), "mute")
    address = routes.write(routes.rules_of(box, game.tags))
    cls = classes("tool rules", own=game.has_own_rules)
    full_size = button(_("Open full size"), AppAction.FULL_SIZE, icon="expand", cls="bare expand")
    return join(
        button(label, AppAction.TOGGLE_SETTING, "sound", icon=icon, cls="bare mute"),
        button(_("Rules"), AppAction.RULES, address, icon="rules", cls=cls),
        full_size if embedded else None,
    )


def _talk(
    parts: Parts, board: Board, scene: Scene, frame: Frame, message: str, mood: str
) -> Markup:
    result, turn = board.perspective.result, frame.turn or scene.view.turn
    if frame.calls and turn == scene.far_side:
        frame, message, mood = _while_waiting(scene, frame), "", ""
    status = parts.add(
        "p",
        "status",
        frame.picture,
        _headline(scene, frame),
        frame.detail and tag("span", " ", frame.detail),
        role="status",
        data_turn=None if result else turn,
        data_winner=(result.winner or "none") if result else None,
        data_reason=result.reason if result else None,
    )
    remark = parts.add("p", "message", message, cls=classes("message", mood))
    parts.style("talk", length=len(frame.headline), message=len(message))
    return parts.add("div", "talk", status, remark, cls="talk")


def _far_controls(parts: Parts, scene: Scene, frame: Frame, message: str) -> Child:
    """The buttons and the status again, upside down, for the player across the tablet."""
    if frame.calls and scene.view.turn != scene.far_side:
        frame, message = _while_waiting(scene, frame), ""
    parts.style("far-talk", length=len(frame.headline))
    return parts.add("div", "far-dock", frame.far_dock, cls="dock turned"), parts.add(
        "div",
        "far-talk",
        tag("p", _headline(scene, frame)),
        tag("p", message or frame.detail, cls="message"),
        cls="talk turned",
        aria_hidden="true",
    )


def _while_waiting(scene: Scene, frame: Frame) -> Frame:
    """Face to face, the player who is not to move is told only whose turn it is."""
    return frame._replace(
        headline=narration.headline(scene.wording, scene.view.turn, None), calls=False
    )


def _headline(scene: Scene, frame: Frame) -> Markup:
    cls = f"call {scene.colour_of(scene.view.turn)}" if frame.calls else None
    return tag("strong", frame.headline, cls=cls)


def _spoken(frame: Frame, message: str) -> str:
    if message != frame.message:
        return message
    if frame.spoken is not None:
        return frame.spoken
    return frame.detail or message


def _plate(parts: Parts, board: Board, scene: Scene, frame: Frame, side: str, place: str) -> Child:
    if not board.arrangement.shows_sides:
        return None
    usual: SideState = "moving" if side == scene.view.turn else ""
    if result := board.perspective.result:
        usual = "won" if side == result.winner else ""
    sitter, state = frame.sitters.get(side, Sitter()), frame.states.get(side, usual)
    place = classes(place, turned=side == scene.far_side)
    return racks.plate(scene, parts, side, sitter, state, place)


def _rack(parts: Parts, board: Board, scene: Scene, frame: Frame, side: str, place: str) -> Child:
    if not _places(board):
        return None
    if size := board.perspective.hand_size:
        is_tapped = side in board.arrangement.players and _has_hands_to_tap(board)
        content: Child = racks.hand(scene, parts, side, size, is_tapped)
    else:
        content = racks.tray(scene, parts, side)
    cls = classes("rack", place, turned=side == scene.far_side)
    return parts.add("div", f"rack-{place}", content, cls=cls, inert=bool(frame.sheet))


def _places(board: Board) -> int:
    """How many pieces each side's rack must have room for."""
    tray_size = board.perspective.tray_size if board.arrangement.shows_sides else 0
    return board.perspective.hand_size or tray_size


def _has_hands_to_tap(board: Board) -> bool:
    arrangement, perspective = board.arrangement, board.perspective
    is_playing_cards = perspective.hand_size > 0 and not perspective.view.pool
    return is_playing_cards and arrangement.shows_sides and not perspective.result


def _contents(board: Board, scene: Scene) -> str:
    """The classes that tell the stylesheet what is on the table."""
    arrangement, (_, _, width, height) = board.arrangement, scene.art.frame
    return classes(
        "has-hands" if board.perspective.hand_size else "",
        "spent" if board.perspective.result and not any(scene.view.hands.values()) else "",
        "has-plates" if arrangement.shows_sides else "",
        long=width > LONG * height,
        upright=height > LONG * width,
        facing=scene.far_side,
        **{"far-turn": scene.view.turn == scene.far_side},
    )


def _measure(parts: Parts, board: Board, scene: Scene) -> None:
    art, count = scene.art, max(_places(board), 1)
    # In a draft the hands are only looked at, and the pool needs the room.
    rows = 1 if scene.view.pool else ceil(count / CARDS_IN_A_ROW)
    _, _, width, height = art.frame
    _, _, card_width, card_height = art.piece_frame(art.hand_tilt)
    parts.style(
        "app",
        ratio=round(width / height, 4),
        cell=round(2 * art.reach / width, 4),
        shape=round(card_height / card_width, 3),
        rows=rows,
        **{"in-row": ceil(count / rows)},
        # How many go across in one, two, three and four rows. The oldest browsers cannot round.
        **{f"across{each}": ceil(count / each) for each in (1, 2, 3, 4)},
    )
