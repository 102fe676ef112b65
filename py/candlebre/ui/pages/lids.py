"""The lid of each game's box, as on its printed kit, and the landscape behind every page."""

from collections.abc import Iterable

from candlebre.box import Box
from candlebre.draw import diagram, figure, marks, scenery
from candlebre.draw.geometry import at
from candlebre.draw.markup import Child, Markup, tag
from candlebre.ui.widgets import LID_FRAME

_WIDTH, _TOP, _DEPTH = 2000, -420, 80
"""A lid's picture stands on the origin, and runs on past its frame so that any shape is filled."""


def defs(boxes: Iterable[Box]) -> Child:
    """Each lid is drawn once, as `lid-<id>`, and `widgets.lid` shows it."""
    dusk = tag(
        "linearGradient",
        scenery.sky_stops(),
        id="dusk",
        x1=0,
        y1=-230,
        x2=0,
        y2=-14,
        gradientUnits="userSpaceOnUse",
    )
    setting = tag(
        "g",
        tag("rect", x=-_WIDTH / 2, y=_TOP, width=_WIDTH, height=-_TOP, fill="url(#dusk)"),
        tag("g", scenery.stars(900, 90, 50), transform=at(0, -190)),
        [tag("use", href="#range", transform=at(x, -14, 0, 0.7)) for x in (-820, 820, 0)],
        tag("rect", x=-_WIDTH / 2, y=-14, width=_WIDTH, height=_DEPTH, fill="#24150b"),
        tag("g", marks.wood_grain(400, 40, 7, "#6b4423", 0.6), transform=at(0, 6)),
        [tag("g", scenery.candle(), transform=at(x, 0, 0, 0.6)) for x in (-126, 126)],
        id="lid-setting",
    )
    pictures = {box.id: _pieces(box) for box in boxes}
    pictures["crest"] = tag("g", scenery.crest(), transform=at(0, -58, 0, 1.5))
    lids = [
        tag("g", tag("use", href="#lid-setting"), picture, id=f"lid-{name}")
        for name, picture in pictures.items()
    ]
    return dusk, tag("g", scenery.mountains(), id="range"), setting, lids


def landscape() -> Markup:
    return diagram.picture(
        (-700, -260, 1400, 260),
        tag("g", scenery.stars(1400, 190, 130), transform=at(0, -260)),
        scenery.mountains(),
        id="landscape",
        preserveAspectRatio="xMidYMax slice",
    )


def _pieces(box: Box) -> Markup:
    room_across, room_up = LID_FRAME[2] * 0.72, 146
    if box.kit is None:
        frame, content = figure.panels(box.rulebook.cover, box.rules, box.art)[0]
        place = {"x": -room_across / 2, "y": -room_up, "width": room_across, "height": room_up}
        return diagram.picture(frame, content, label="", **place)
    picture, width, height = box.kit.showcase
    return tag("g", picture, transform=at(0, 0, 0, min(room_across / width, room_up / height)))
