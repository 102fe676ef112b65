"""A board with all that surrounds it: the bar, the sides, the status, the dock and a panel."""

from collections.abc import Mapping
from typing import NamedTuple

from candlebre.draw.markup import Child, Markup, tag
from candlebre.ui import widgets
from candlebre.ui.actions import AppAction, BoardAction
from candlebre.ui.board import cells, hands
from candlebre.ui.board.board import Board
from candlebre.ui.board.hands import SidePanel, SideState
from candlebre.ui.board.scene import Scene
from candlebre.ui.parts import Parts
from candlebre.ui.routes import Route
from candlebre.ui.widgets import classes
from candlebre.wording import board as words
from candlebre.wording import common


class Frame(NamedTuple):
    """What a screen puts round its board."""

    kind: str
    """The stylesheet's name for the screen: game, lesson, review or editor."""
    title: str
    back: Route
    headline: str
    dock: Child
    """The buttons under the board. The chooser takes their place while a card is held."""
    detail: str = ""
    """The rest of the status, such as how a game ended."""
    message: str = ""
    """Under the status, unless the board has something more pressing to say."""
    is_warning: bool = False
    players: Mapping[str, str] = {}
    """Who plays each side, such as "You"."""
    states: Mapping[str, SideState] = {}
    """By default, the side to move is marked, or else the winner."""
    panel: Child = None
    overlay: Child = None
    overlay_delay: int = 0
    """The milliseconds for which the overlay waits for a move's animation."""


_MOVE_BOX = tag(
    "form",
    tag("label", words.MOVE_BOX, for_="move"),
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


def draw(parts: Parts, board: Board, frame: Frame) -> None:
    """Draw a whole screen."""
    scene, layout, selection = board.scene(), board.arrangement.layout(), board.selection
    message, mood = board.message(frame.message)
    if frame.is_warning and message == frame.message:
        mood = mood or "warning"
    chooser = hands.chooser(scene, selection) if selection and selection.target else None
    far_chooser = None
    if scene.far_side == scene.view.turn:
        chooser, far_chooser = None, chooser
    near, far = _sides(parts, board, scene, frame)
    parts.style = (
        f"--card:{layout.large.card}px;--across:{layout.large.columns};"
        f"--small-card:{layout.small.card}px;--small-across:{layout.small.columns};"
        f"--column:{layout.column}px;--pause:{frame.overlay_delay}ms"
    )
    screen = tag(
        "div",
        _bar(parts, board, frame),
        _far_status(parts, frame, message, far_chooser) if scene.far_side else None,
        far,
        parts.add(
            "div", "stage", cells.draw(scene, parts), parts.add("div", "overlay", frame.overlay)
        ),
        near,
        tag(
            "div",
            _status(parts, board, frame),
            parts.add("p", "message", message, cls=mood or None),
            id="talk",
        ),
        parts.add("div", "dock", chooser or frame.dock, cls=classes("dock", choosing=chooser)),
        parts.add("div", "panel", frame.panel),
        _MOVE_BOX,
        cls=classes("play", layout.name, frame.kind, facing=scene.far_side),
    )
    parts.fill("app", screen)


def _bar(parts: Parts, board: Board, frame: Frame) -> Markup:
    label, icon = (
        (words.MUTE, "sound") if board.display.settings.sound else (words.SOUND_ON, "mute")
    )
    full_size = widgets.button(
        common.OPEN_FULL_SIZE, AppAction.FULL_SIZE, icon="expand", cls="bare"
    )
    return parts.add(
        "header",
        "bar",
        widgets.link(common.BACK, frame.back, "back", "bare"),
        tag("h1", frame.title),
        widgets.button(label, AppAction.TOGGLE_SETTING, "sound", icon=icon, cls="bare"),
        widgets.button(common.RULES, AppAction.RULES, board.box.id, icon="rules", cls="quiet"),
        full_size if board.display.embedded else None,
    )


def _status(parts: Parts, board: Board, frame: Frame) -> Markup:
    result = board.perspective.result
    return parts.add(
        "p",
        "status",
        tag("strong", frame.headline),
        frame.detail and tag("span", " ", frame.detail),
        role="status",
        data_turn=None if result else board.perspective.view.turn,
        data_winner=(result.winner or "none") if result else None,
        data_reason=result.reason if result else None,
    )


def _far_status(parts: Parts, frame: Frame, message: str, chooser: Child) -> Markup:
    """The status again, upside down, for the player across the tablet."""
    echo = tag("p", tag("strong", frame.headline), " ", message or frame.detail, aria_hidden="true")
    return parts.add("div", "across", chooser, echo, cls="dock" if chooser else None)


def _sides(parts: Parts, board: Board, scene: Scene, frame: Frame) -> tuple[Child, Child]:
    """The near side's panel, and the far side's."""
    arrangement, result = board.arrangement, board.perspective.result
    if not arrangement.shows_sides:
        return None, None
    large = arrangement.players
    if len(large) > arrangement.layout().large_hands:
        large = [scene.view.turn]
    states: dict[str | None, SideState] = (
        {result.winner: "won"} if result else {scene.view.turn: "moving"}
    )

    def panel(side: str, is_near: bool) -> Markup:
        content = SidePanel(
            side=side,
            place="near" if is_near else "far",
            player=frame.players.get(side, ""),
            state=frame.states.get(side, states.get(side, "")),
            has_large_cards=side in large,
            hand_size=arrangement.hand_size,
        )
        return hands.side_panel(scene, parts, content)

    near, far = arrangement.near_and_far
    return panel(near, is_near=True), panel(far, is_near=False)
