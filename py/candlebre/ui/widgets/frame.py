"""A board with all that surrounds it: the bar, the sides, the status, the dock and a panel."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from candlebre.box import Box
from candlebre.core import narration
from candlebre.core.game import AnyGame
from candlebre.draw.markup import Child, Markup, classes, tag
from candlebre.i18n import _
from candlebre.ui import routes, widgets
from candlebre.ui.board import cells, chooser, racks
from candlebre.ui.board.board import Board
from candlebre.ui.board.racks import SideState, plate
from candlebre.ui.board.scene import LONG, Scene
from candlebre.ui.parts import Parts
from candlebre.ui.routes import Route
from candlebre.ui.screen import AppAction, BoardAction

CARDS_IN_A_ROW = 8
"""The most cards that a finger can tell apart across a phone."""
_MOVE_BOX = tag(
    "form",
    tag("label", _("Move"), for_="move"),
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
    back: Route
    headline: str
    dock: Child
    """The buttons under the board."""
    far_dock: Child = None
    """Face to face, the buttons of the player across the tablet."""
    detail: str = ""
    """The rest of the status, such as how a game ended."""
    message: str = ""
    """Shown under the status, unless the board has something more pressing to say."""
    is_warning: bool = False
    calls: bool = False
    """Whether the headline calls someone at this screen to move."""
    players: Mapping[str, str] = {}
    """Who plays each side, such as "You"."""
    faces: Mapping[str, Markup | None] = {}
    you: str = ""
    """The side of the one person at this screen."""
    states: Mapping[str, SideState] = {}
    """By default, the side to move is marked, or else the winner."""
    panel: Child = None
    overlay: Child = None
    """What lies over the board."""
    cover: Child = None
    """What covers everything but the bar, and puts it out of reach."""
    sheet: Child = None
    """What covers the board and the hands, but leaves the panel and the dock in reach."""
    overlay_delay: int = 0
    """The milliseconds for which the overlay and the cover wait for a move's animation."""
    spoken: str | None = None
    """What the voice reads, if not the status and the message."""


def draw(parts: Parts, board: Board, frame: Frame) -> None:
    """Draw a whole screen."""
    scene = board.scene()
    near, far = _near_and_far(board)
    message, mood = board.message(frame.message)
    if frame.is_warning and message == frame.message:
        mood = mood or "warning"
    is_covered = bool(frame.cover or frame.sheet)
    near_plate, far_plate = (_plate(parts, board, scene, frame, side) for side in (near, far))
    far_controls = None
    if scene.far_side:
        far_controls = (
            _foot(parts, frame, far_plate, "far-dock", frame.far_dock, "foot far turned"),
            _far_talk(parts, scene, frame, message),
        )
    screen = tag(
        "div",
        _bar(parts, board, frame, None if scene.far_side else far_plate),
        parts.add("div", "cover", frame.cover),
        parts.add("div", "sheet", frame.sheet),
        far_controls,
        _rack(parts, board, scene, far, "far", is_covered),
        _stage(parts, board, scene, frame),
        _rack(parts, board, scene, near, "near", is_covered),
        _talk(parts, board, scene, frame, message, mood),
        parts.add("div", "panel", frame.panel),
        _foot(parts, frame, near_plate, "dock", frame.dock, "foot near"),
        _MOVE_BOX,
        cls=classes("play", frame.kind, _contents(board, scene)),
    )
    parts.fill("app", screen)
    _measure(parts, board, scene)
    for element in ("overlay", "cover"):
        parts.style(element, pause=f"{frame.overlay_delay}ms")
    if board.display.settings.voice and board.display.settings.sound:
        parts.spoken = _spoken(frame, message)


def _stage(parts: Parts, board: Board, scene: Scene, frame: Frame) -> Markup:
    selection = board.selection
    home_names = dict(scene.wording.sides)
    if frame.you:
        home_names[frame.you] = _("You")
    lit = scene.colour_of(scene.view.turn) if frame.calls else ""
    return parts.add(
        "div",
        "stage",
        parts.add("div", "lamp", cls=lit or None),
        parts.add("div", "board", cells.draw(scene, parts, home_names)),
        parts.add(
            "div",
            "beside",
            chooser.draw(scene, parts, selection) if selection and selection.target else None,
        ),
        parts.add("div", "overlay", frame.overlay),
        inert=bool(frame.cover or frame.sheet),
    )


def _bar(parts: Parts, board: Board, frame: Frame, far_plate: Child) -> Markup:
    label, icon = (_("Mute"), "sound") if board.display.settings.sound else (_("Sound on"), "mute")
    full_size = widgets.button(_("Open full size"), AppAction.FULL_SIZE, icon="expand", cls="bare")
    return parts.add(
        "header",
        "bar",
        widgets.link(_("Back"), frame.back, "back", "bare"),
        tag("h1", frame.title),
        far_plate,
        widgets.button(label, AppAction.TOGGLE_SETTING, "sound", icon=icon, cls="bare mute"),
        _rules_button(board.box, board.controls.game),
        full_size if board.display.embedded else None,
    )


@lru_cache(maxsize=2)
def _rules_button(box: Box, game: AnyGame) -> Markup:
    address = routes.write(routes.rules_of(box, game.tags))
    cls = classes("quiet rules", own=game.has_own_rules)
    return widgets.button(_("Rules"), AppAction.RULES, address, icon="rules", cls=cls)


def _foot(
    parts: Parts, frame: Frame, side_plate: Child, dock_id: str, buttons: Child, cls: str
) -> Markup:
    dock = parts.add("div", dock_id, buttons, cls="dock")
    return parts.add("div", f"{dock_id}-foot", side_plate, dock, cls=cls, inert=bool(frame.cover))


def _talk(
    parts: Parts, board: Board, scene: Scene, frame: Frame, message: str, mood: str
) -> Markup:
    result, turn = board.perspective.result, scene.view.turn
    if frame.calls and turn == scene.far_side:
        frame, message, mood = _while_waiting(scene, frame), "", ""
    status = parts.add(
        "p",
        "status",
        _headline(scene, frame),
        frame.detail and tag("span", " ", frame.detail),
        role="status",
        data_turn=None if result else turn,
        data_winner=(result.winner or "none") if result else None,
        data_reason=result.reason if result else None,
    )
    remark = parts.add("p", "message", message, cls=classes("message", mood))
    return tag("div", status, remark, id="talk", cls="talk")


def _far_talk(parts: Parts, scene: Scene, frame: Frame, message: str) -> Markup:
    """The status again, upside down, for the player across the tablet."""
    if frame.calls and scene.view.turn != scene.far_side:
        frame, message = _while_waiting(scene, frame), ""
    return parts.add(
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


def _plate(parts: Parts, board: Board, scene: Scene, frame: Frame, side: str) -> Child:
    if not board.arrangement.shows_sides:
        return None
    usual: SideState = "moving" if side == scene.view.turn else ""
    if result := board.perspective.result:
        usual = "won" if side == result.winner else ""
    player, face = frame.players.get(side, ""), frame.faces.get(side)
    return plate(scene, parts, side, player, face, frame.states.get(side, usual))


def _rack(
    parts: Parts, board: Board, scene: Scene, side: str, place: str, is_covered: bool
) -> Child:
    perspective, players = board.perspective, board.arrangement.players
    if not _places(board):
        return None
    if perspective.hand_size:
        next_to_play = scene.view.turn if scene.view.turn in players else players[0]
        is_tapped = side == next_to_play and _has_hands_to_tap(board)
        content = racks.hand(scene, parts, side, perspective.hand_size, is_tapped)
    else:
        content = racks.tray(scene, parts, side)
    cls = classes("rack", place, turned=side == scene.far_side)
    return parts.add("div", f"rack-{place}", content, cls=cls, inert=is_covered)


def _places(board: Board) -> int:
    """How many pieces each side's rack must have room for."""
    if not board.arrangement.shows_sides:
        return 0
    return board.perspective.hand_size or board.perspective.tray_size


def _has_hands_to_tap(board: Board) -> bool:
    arrangement, perspective = board.arrangement, board.perspective
    is_playing_cards = perspective.hand_size > 0 and not perspective.view.pool
    return is_playing_cards and arrangement.shows_sides and arrangement.hands_are_tapped


def _near_and_far(board: Board) -> tuple[str, str]:
    """Two large hands leave little room for a board, so side by side they take turns to be near."""
    near, far = board.arrangement.near_and_far
    return (far, near) if _take_turns(board) and board.perspective.view.turn == far else (near, far)


def _take_turns(board: Board) -> bool:
    arrangement = board.arrangement
    side_by_side = len(arrangement.players) == 2 and not arrangement.far_side
    return side_by_side and _has_hands_to_tap(board) and _places(board) > CARDS_IN_A_ROW


def _contents(board: Board, scene: Scene) -> str:
    """The classes that tell the stylesheet what is on the table."""
    arrangement, (_, _, width, height) = board.arrangement, scene.art.frame
    near, far = _near_and_far(board)
    has_hands = _has_hands_to_tap(board)
    has_far_hand = has_hands and far in arrangement.players and not _take_turns(board)
    return classes(
        "has-racks" if _places(board) else "",
        "near-hand" if has_hands and near in arrangement.players else "",
        "far-hand" if has_far_hand else "",
        "far-turn" if scene.view.turn == scene.far_side else "",
        crowded=has_hands and _places(board) > CARDS_IN_A_ROW,
        long=width > LONG * height,
        upright=height > LONG * width,
        facing=scene.far_side,
    )


def _measure(parts: Parts, board: Board, scene: Scene) -> None:
    art, count = scene.art, max(_places(board), 1)
    _, _, width, height = art.frame
    _, _, card_width, card_height = art.piece_frame(art.hand_tilt)
    parts.style(
        "app",
        ratio=round(width / height, 4),
        shape=round(card_height / card_width, 3),
        rows=ceil(count / CARDS_IN_A_ROW),
        # How many go across in one, two, three and four rows. The oldest browsers cannot round.
        **{f"across{rows}": ceil(count / rows) for rows in (1, 2, 3, 4)},
    )
