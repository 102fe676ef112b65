"""The small dialogs."""

from collections.abc import Callable, Iterable, Sequence

from candlebre.app import new_game, widgets
from candlebre.app.profile import THEMES, Settings
from candlebre.app.session import Session
from candlebre.app.shell import Dialog
from candlebre.box import Box
from candlebre.draw.markup import Child, tag


class Live(Dialog):
    """A dialog whose content follows the state."""

    def __init__(self, title: str, content: Callable[[], Child]) -> None:
        super().__init__(title)
        self._draw = content

    def body(self) -> Child:
        return self._draw()


def settings(chosen: Settings, boxes: Iterable[Box], two_players: bool = True) -> Child:
    switches = {
        "sound": ("Sound", "Quiet taps and chimes"),
        "danger": ("Show danger", "Mark your pieces that could be taken next"),
        "alarm": next(filter(None, (box.controls.alarm_switch for box in boxes)), None),
        "face_to_face": ("Face to face", "For two players across a tablet that lies flat")
        if two_players
        else None,
    }
    return (
        [
            widgets.switch(*words, "toggle", name, getattr(chosen, name))
            for name, words in switches.items()
            if words
        ],
        widgets.group(
            "Theme",
            [
                widgets.chip(theme.title(), "theme", theme, theme == chosen.theme)
                for theme in THEMES
            ],
        ),
    )


def resign(sides: Sequence[str], final: bool) -> Dialog:
    """The first side is the likeliest to be asking."""
    side, *others = sides
    after = "In a game by link it cannot be taken back." if final else "Undo takes it back."
    return Dialog(
        f"Resign for {side.title()}?",
        tag("p", f"The other side wins. {after}"),
        widgets.row(
            widgets.button("Resign", "resign", side, picture="flag", cls="primary"),
            [widgets.button(f"Resign for {s.title()} instead", "resign", s) for s in others],
            widgets.button("Play on", "close"),
        ),
    )


def cards_shown() -> Dialog:
    return Dialog(
        "The hidden cards have been shown",
        tag(
            "p", "A review of this game has shown them. If you go on, they are no longer a secret."
        ),
        widgets.row(
            widgets.button("Go on anyway", "undo", "anyway", picture="undo", cls="primary"),
            widgets.button("Leave it finished", "close"),
        ),
    )


def by_link(sides: Iterable[str], hidden_hands: bool) -> Dialog:
    return Dialog(
        "Go on by link",
        tag("p", "Which side stays on this device? Your friend takes the other."),
        tag("p", "This device will then show that side’s hidden cards.") if hidden_hands else None,
        widgets.row([widgets.button(side.title(), "by_link", side) for side in sides], cls="tiles"),
    )


def rematch(session: Session) -> Dialog:
    game, result = session.match.game, session.match.result
    winner = result.winner if result else None
    handicap = (
        winner
        and game.handicap_tag
        and "Board" not in game.tags
        and game.view(game.start, None).score[winner] > 1
    )
    return Dialog(
        "Rematch",
        widgets.row(
            widgets.link("Swap sides", f"#{new_game.again(session, swap=True)}", "flip", "primary"),
            widgets.link("Same sides", f"#{new_game.again(session)}", "turn"),
            widgets.link(
                "The winner gives up a piece",
                f"#{new_game.again(session, give=winner or '')}",
                "crown",
            )
            if handicap
            else None,
            cls="stacked",
        ),
    )


def full_size(link: str) -> Dialog:
    """A sandbox can forbid new tabs without a sign, so the address is shown as well."""
    return Dialog(
        "Open full size",
        widgets.row(widgets.link("Open in a new tab", link, "expand", "primary", target="_blank")),
        widgets.readout("If this page does not allow that, copy the address", link, 3),
    )


def crash(record: str, trace: str) -> Dialog:
    report = f"{record}\n{{{trace.replace('{', '(').replace('}', ')')}}}\n"
    return Dialog(
        "Something went wrong",
        tag("p", "That was our fault, not yours. Your game is kept, and you can play on."),
        widgets.readout("For a bug report: the game's record, and what happened", report, 6),
        widgets.row(
            widgets.button("Copy the report", "copy", report, picture="copy"),
            widgets.button("Play on", "close", cls="primary"),
        ),
    )
