"""What the game screen says and offers at each moment."""

from typing import TYPE_CHECKING

from candlebre.ai.levels import LEVELS
from candlebre.app import dialogs, frame_view, widgets, words
from candlebre.app.scene import Scene
from candlebre.app.session import FRIEND
from candlebre.draw import diagram
from candlebre.draw.markup import Child, Markup, tag

if TYPE_CHECKING:
    from candlebre.app.play import PlayScreen

_CONFETTI = 28


def frame(screen: "PlayScreen", scene: Scene) -> frame_view.Frame:
    match, controls = screen.match, screen.controls
    warning = screen.warning()
    message = screen.guidance(warning or _message(screen, scene))
    return frame_view.Frame(
        kind="game over" if match.result else "game",
        title=screen.box.title,
        back="#",
        headline=words.headline(match, controls),
        detail=words.ending(match, controls),
        message=message,
        mood="warning" if warning and message == warning else "",
        dock=_dock(screen, scene),
        panel=frame_view.move_list(match),
        overlay=_overlay(screen, scene),
        pause=screen.celebration or 0,
    )


def _message(screen: "PlayScreen", scene: Scene) -> str:
    match, session = screen.match, screen.session
    if match.result:
        return f"You beat level {screen.level_beaten}!" if screen.level_beaten else ""
    if screen.automatic and not (screen.paused or screen.shell.thinking):
        return "The computer has stopped. Tap the board to wake it."
    if screen.automatic:
        name = LEVELS[session.mover - 1].name if session.mover else "The computer"
        return "Paused." if screen.paused else f"The {name.removeprefix('The ')} is thinking…"
    if session.mover == FRIEND:
        return "Send the link to your friend, then open the one that comes back."
    if not (session.seat_known or screen.table.source):
        return "Which side are you? The link does not say who has opened it."
    if screen.table.source:
        in_hand = screen.table.source not in screen.table.board
        turnable = in_hand and len(screen.controls.lies(screen.table.source)) > 1
        return "Choose where it goes." + " Tap it again to turn it." * turnable
    fights = words.fights(match.plies[-1].events)
    return screen.curtain() or f"{fights}. " * bool(fights) + screen.controls.prompt(scene.view)


def _dock(screen: "PlayScreen", scene: Scene) -> Child:
    match, session, tool = screen.match, screen.session, screen.tool
    undo = tool("Undo", "undo", on=session.undo_point() is not None)
    more = tool("More", "more")
    send = widgets.button("Send link", "share", picture="send", cls="primary")
    if match.result:
        main = widgets.button("Rematch", "rematch", picture="turn", cls="primary")
        climbing = 0 < screen.level_beaten < len(LEVELS)
        if climbing:
            main = widgets.button("Next level", "next_level", picture="next", cls="primary")
        return (
            undo,
            tool("Review", "review", "graph"),
            send if session.by_link else main,
            more,
        )
    if not session.seat_known:
        mover, sender = match.turn, match.opponent(match.turn)
        return (
            widgets.button(f"I play {mover.title()}", "claim", mover, cls="primary"),
            widgets.button(f"I sent this: I play {sender.title()}", "claim", sender),
        )
    if session.mover == FRIEND:
        return undo, send, more
    redo = tool("Redo", "redo", on=bool(session.future))
    if not session.people:
        main = tool("Play on", "pause", "play") if screen.paused else tool("Pause", "pause")
        return undo, redo, main, tool("Flip", "flip"), more
    free = not screen.obstacle()
    chore = screen.controls.chores.get(scene.view.phase)
    fourth = tool(chore, "chore", "magic", on=free) if chore else tool("Flip", "flip")
    return undo, redo, tool("Hint", "hint", on=scene.active), fourth, more


def _overlay(screen: "PlayScreen", scene: Scene) -> Child:
    match = screen.match
    if curtained := screen.curtained_side():
        side = curtained.title()
        return tag(
            "div",
            _badge(scene, curtained),
            tag("h2", f"Pass the tablet to {side}"),
            widgets.button(f"I am {side}: show my cards", "reveal", picture="eye", cls="primary"),
            # Its own id makes it a new element at each turn, so that its wait starts again.
            id=f"curtain-{curtained}-{len(match.plies)}",
            cls="curtain" + " turned" * (curtained == scene.far_side),
        )
    if screen.celebration is None or not match.result:
        return None
    winner = match.result.winner
    cheer = winner and (winner in screen.session.people or not screen.session.people)
    return banner(words.headline(match, screen.controls), _badge(scene, winner), bool(cheer))


def banner(text: str, picture: Child, cheer: bool) -> Markup:
    """It comes and goes by itself, and the status says the same."""
    confetti = tag("div", [tag("i")] * _CONFETTI, cls="confetti") if cheer else None
    ribbon = tag("div", picture, tag("strong", text), cls="ribbon")
    return tag("div", confetti, ribbon, cls="banner", aria_hidden="true")


def _badge(scene: Scene, side: str | None) -> Child:
    return side and diagram.picture((-11, -11, 22, 22), scene.art.badge(side), cls="badge")


def more(screen: "PlayScreen") -> Child:
    session, live = screen.session, not screen.match.result
    button = widgets.button
    return (
        widgets.row(
            button("Flip the board", "flip", picture="flip"),
            button("Moves", "moves", picture="more", on=bool(screen.match.moves)),
            button("Review", "review", picture="graph", on=screen.can_review),
            button("Share or save", "share", picture="send"),
            button("Go on by link", "ask_by_link", picture="people")
            if screen.two_at_screen and live
            else None,
            button("Play both sides here", "both_sides", picture="people")
            if session.by_link and live
            else None,
            button("Resign", "ask_resign", picture="flag") if screen.resigners else None,
            None if live else button("Rematch", "rematch", picture="turn"),
            widgets.link("New game", f"#game={screen.box.id}", "play"),
            cls="tiles",
        ),
        dialogs.settings(screen.shell.profile.settings, [screen.box], len(session.people) > 1),
    )
