"""What surrounds a board: the bar, the status, the dock and the move list."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from candlebre.app import board_view, seat_view, widgets
from candlebre.app.layout import Layout
from candlebre.app.parts import Parts
from candlebre.app.scene import Scene
from candlebre.app.shell import Shell
from candlebre.core.match import Match
from candlebre.draw.markup import Child, Markup, tag

RECENT_MOVES = 40


class Frame(NamedTuple):
    kind: str
    title: str
    back: str
    headline: str
    message: str
    dock: Child
    detail: str = ""
    """Part of the status: how a game ended."""
    mood: str = ""
    panel: Child = None
    overlay: Child = None
    pause: int = 0
    """How long the overlay waits for the move's animation."""


def draw(
    parts: Parts,
    shell: Shell,
    match: Match,
    scene: Scene,
    plan: Layout,
    seats: Sequence[Markup],
    frame: Frame,
) -> None:
    table, result = scene.table, match.result
    status = parts.add(
        "p",
        "status",
        tag("strong", frame.headline),
        frame.detail and tag("span", " ", frame.detail),
        role="status",
        data_turn=None if result else scene.view.turn,
        data_winner=(result.winner or "none") if result else None,
        data_reason=result.reason if result else None,
    )
    mood = "refused" if table.refusal else frame.mood
    if table.target and (outcome := table.way().outcome):
        mood = mood if outcome.winner in (None, table.turn) else "warning"
    message = parts.add("p", "message", frame.message, cls=mood or None)
    across = bool(scene.far_side) and scene.far_side == match.turn and bool(table.target)
    chooser = seat_view.chooser(scene) if table.target else None
    echo = tag(
        "p", tag("strong", frame.headline), " ", frame.message or frame.detail, aria_hidden="true"
    )
    parts.style = (
        f"--card:{plan.large.card}px;--across:{plan.large.columns};"
        f"--small-card:{plan.small.card}px;--small-across:{plan.small.columns};"
        f"--column:{plan.column}px;--pause:{frame.pause}ms"
    )
    parts.fill(
        "app",
        tag(
            "div",
            _bar(parts, shell, frame),
            parts.add(
                "div", "across", (chooser, echo) if across else echo, cls="dock" if across else None
            )
            if scene.far_side
            else None,
            seats[1:],
            parts.add(
                "div",
                "stage",
                board_view.board(scene, parts),
                parts.add("div", "overlay", frame.overlay),
            ),
            seats[:1],
            tag("div", status, message, id="talk"),
            parts.add(
                "div",
                "dock",
                chooser if chooser and not across else frame.dock,
                cls="dock choosing" if chooser and not across else "dock",
            ),
            parts.add("div", "panel", frame.panel),
            _MOVE_BOX,
            cls=f"play {plan.name} {frame.kind}" + " facing" * bool(scene.far_side),
        ),
    )


_MOVE_BOX = tag(
    "form",
    tag("label", "Move", for_="move"),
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
    data_submit="typed",
)


def _bar(parts: Parts, shell: Shell, frame: Frame) -> Markup:
    sound = shell.profile.settings.sound
    return parts.add(
        "header",
        "bar",
        widgets.link("Back", frame.back, "back", "bare"),
        tag("h1", frame.title),
        widgets.button(
            "Mute" if sound else "Sound on",
            "toggle",
            "sound",
            picture="sound" if sound else "mute",
            cls="bare",
        ),
        widgets.button("Rules", "rules", picture="rules", cls="quiet"),
        widgets.button("Open full size", "full_size", picture="expand", cls="bare")
        if shell.host.embedded
        else None,
    )


def move_list(
    match: Match, marks: Mapping[int, str] | None = None, at: int | None = None, whole: bool = False
) -> Markup:
    """The moves round the current one. With `at`, each is a button that goes to it."""
    total = len(match.plies) - 1
    current = total if at is None else at
    last = min(total, max(current + RECENT_MOVES // 2, RECENT_MOVES))
    items = [
        _move(n, match.plies[n].move, (marks or {}).get(n, ""), n == current, at is not None)
        for n in range(1 if whole else max(1, last - RECENT_MOVES + 1), last + 1)
    ]
    return tag("ol", items, cls="moves", tabindex=0, aria_label="Moves") if items else Markup()


@lru_cache(maxsize=128)
def _move(number: int, move: str, mark: str, current: bool, linked: bool) -> Markup:
    content: Child = tag("small", f"{number}."), " ", move, mark and tag("b", mark)
    if linked:
        content = tag("button", content, type="button", data_do="seek", data_value=number)
    return tag("li", content, aria_current="step" if current else None)
