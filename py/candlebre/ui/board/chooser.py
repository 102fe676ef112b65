"""Beside a held card, each way that it can lie and what would come of it. A tap on one plays it."""

from candlebre.core import narration
from candlebre.draw import diagram
from candlebre.draw.geometry import corners
from candlebre.draw.icons import icon
from candlebre.draw.markup import Markup, classes, tag
from candlebre.i18n import _
from candlebre.play.perspective import Preview
from candlebre.ui.board.pictures import card_picture, pointing_hand
from candlebre.ui.board.scene import Scene
from candlebre.ui.board.selection import Selection
from candlebre.ui.parts import Parts
from candlebre.ui.screen import BoardAction

_ROOM_ENOUGH = 0.27
"""The share of the board's height in which the chooser fits on any screen."""


def way_id(piece: str) -> str:
    return f"way-{piece}"


def draw(scene: Scene, parts: Parts, selection: Selection) -> Markup:
    previews = selection.previews()
    is_far = scene.far_side == scene.view.turn
    height = scene.art.frame[3]
    top, bottom = _span_of_fights(scene, selection.target, previews)
    above, below = 0.5 + top / height, 0.5 - bottom / height
    # The chooser prefers the player's side of the card, where their hand hides nothing.
    own_side, other_side = (above, below) if is_far else (below, above)
    is_below = (own_side >= min(other_side, _ROOM_ENOUGH)) != is_far
    # The guiding hand keeps off the fights, unless that would take it off the board.
    points_down = below < 1.3 * _ROOM_ENOUGH if is_below else above > 1.3 * _ROOM_ENOUGH
    parts.style(
        "chooser",
        x=round(scene.art.spots[selection.target].x / scene.art.frame[2], 3),
        y=round((bottom if is_below else top) / height, 3),
        ways=len(previews),
    )
    return parts.add(
        "div",
        "chooser",
        [_way(scene, selection, preview, points_down) for preview in previews],
        tag(
            "button",
            icon("close"),
            tag("span", _("Cancel")),
            type="button",
            cls="button bare",
            data_do=str(BoardAction.CANCEL),
        ),
        cls=classes("below" if is_below else "above", turned=is_far),
        role="group",
        aria_label=_("Ways to play it"),
    )


def _span_of_fights(scene: Scene, target: str, previews: list[Preview]) -> tuple[float, float]:
    """The top and the bottom of the held card and of the numbers in its fights."""
    art = scene.art
    _, y, tilt = art.spots[target]
    heights = [y + down for _, down in corners(art.edges, art.reach, tilt)]
    for preview in previews:
        for event in preview.events:
            if event.is_fight:
                _, middle = diagram.number_place(art, event.cell, event.source)
                heights += [middle - art.number_radius * 1.4, middle + art.number_radius * 1.4]
    return min(heights), max(heights)


def _way(scene: Scene, selection: Selection, preview: Preview, points_down: bool) -> Markup:
    art, turn = scene.art, scene.view.turn
    won, lost = selection.takings(preview)
    is_shown = preview.piece == selection.piece
    spoken = narration.sentences(
        _("Play {piece}.").format(piece=scene.wording.describe(preview.piece, selection.target)),
        narration.preview(preview.events),
        narration.foreseen(scene.wording, preview.outcome, turn),
    )
    return tag(
        "button",
        card_picture(art, preview.piece, scene.tilt_for(turn, art.spots[selection.target].tilt)),
        tag(
            "span",
            tag("b", f"+{won}", cls="gain") if won else None,
            tag("b", f"−{lost}", cls="loss") if lost else None,
            tag("b", "!", cls="fatal") if preview.loses_for(turn) else None,
            cls="takings",
            aria_hidden="true",
        ),
        icon("yes") if is_shown else None,
        pointing_hand(points_down) if is_shown and scene.guide else None,
        tag("span", spoken, cls="unseen"),
        id=way_id(preview.piece),
        type="button",
        cls="way",
        data_do=str(BoardAction.PLAY_AS),
        data_hover=str(BoardAction.ROTATE_TO),
        data_value=preview.piece,
        aria_current="true" if is_shown else None,
    )
