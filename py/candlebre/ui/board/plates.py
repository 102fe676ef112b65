"""A side's name, who plays it, and its score."""

from typing import Literal

from candlebre.draw.icons import icon
from candlebre.draw.markup import Markup, tag
from candlebre.ui.board.pictures import badge
from candlebre.ui.board.scene import Scene
from candlebre.ui.parts import Parts
from candlebre.ui.widgets import classes
from candlebre.wording import board as words

SideState = Literal["moving", "thinking", "won", ""]


def plate(
    scene: Scene, parts: Parts, side: str, player: str, face: Markup | None, state: SideState
) -> Markup:
    """`player` is who plays the side, such as "You"."""
    name, note = scene.wording.sides[side], scene.wording.score_note(side)
    return parts.add(
        "div",
        f"plate-{side}",
        tag("span", face, badge(scene.art, side), cls="sitter"),
        tag("span", tag("strong", name), player and tag("small", player, dir="auto"), cls="name"),
        icon("crown") if state == "won" else None,
        tag("span", [tag("i")] * 3, cls="dots") if state == "thinking" else None,
        tag(
            "span",
            tag("span", words.SCORE, " ", cls="unseen"),
            tag("b", str(scene.view.score[side])),
            note and tag("small", " ", note),
            cls="score",
        ),
        cls=classes("plate", scene.colour_of(side), state),
    )
