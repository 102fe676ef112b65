"""Off the board, each way that a held card can lie and what would come of it. A tap plays one."""

from candlebre.core import narration
from candlebre.draw.icons import icon
from candlebre.draw.markup import Markup, tag
from candlebre.i18n import _
from candlebre.play.perspective import Preview
from candlebre.ui.board.pictures import card_picture, pointing_hand
from candlebre.ui.board.scene import Scene, describe
from candlebre.ui.board.selection import Selection
from candlebre.ui.parts import Parts
from candlebre.ui.screen import BoardAction

_CANCEL = tag(
    "button",
    icon("close"),
    tag("span", _("Cancel")),
    type="button",
    id="cancel",
    cls="button tool",
    data_do=str(BoardAction.CANCEL),
)


def way_id(piece: str) -> str:
    return f"way-{piece}"


def draw(scene: Scene, parts: Parts, selection: Selection, caption: Markup) -> Markup:
    """`caption` repeats the words that the chooser covers."""
    ways = [
        parts.keep(way_id(each.piece), _way(scene, selection, each))
        for each in selection.previews()
    ]
    __, __, width, height = scene.art.piece_frame(scene.art.spots[selection.target].tilt)
    parts.style("ways", ways=len(ways), shape=round(height / width, 3))
    return parts.add(
        "div",
        "chooser",
        parts.add("div", "caption", caption, aria_hidden="true"),
        parts.add("div", "ways", ways),
        parts.keep("cancel", _CANCEL),
        cls="turned" if scene.far_side == scene.view.turn else None,
        role="group",
        aria_label=_("Ways to play it"),
    )


def _way(scene: Scene, selection: Selection, preview: Preview) -> Markup:
    art, turn = scene.art_for(selection.source), scene.view.turn
    won, lost = selection.takings(preview)
    is_shown = preview.piece == selection.piece
    spoken = narration.sentences(
        _("Play {piece}.").format(
            piece=describe(art, scene.wording, preview.piece, selection.target)
        ),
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
        icon("yes"),
        pointing_hand(from_above=False) if is_shown and scene.guide else None,
        tag("span", spoken, cls="unseen"),
        id=way_id(preview.piece),
        type="button",
        cls="way",
        data_do=str(BoardAction.PLAY_AS),
        data_hover=str(BoardAction.ROTATE_TO),
        data_value=preview.piece,
        aria_current="true" if is_shown else None,
    )
