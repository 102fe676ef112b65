"""The site's own pictures: the lids of the boxes, the landscape, the icons and the previews."""

from collections.abc import Iterable
from functools import partial

from candlebre.box import Box
from candlebre.draw import colours, diagram, marks, scenery
from candlebre.draw.geometry import at
from candlebre.draw.kit import Showcase
from candlebre.draw.markup import Child, Markup, tag
from candlebre.tools.checkout import Files, cached
from candlebre.tools.config import Site
from candlebre.tools.site import homes
from candlebre.tools.site.metadata import GROUND, PREVIEW, PREVIEW_SIZE
from candlebre.tools.typesetting import Heading, lacking_letters, rasterise
from candlebre.ui.widgets import LID_FRAME


def all_defs(boxes: Iterable[Box]) -> Child:
    return scenery.DEFS, [box.art.defs for box in boxes]


def lids(boxes: Iterable[Box]) -> Child:
    """Each lid is drawn once, as `lid-<id>`, and `widgets.lid` shows it."""
    pictures = {box.id: (box.home, _pieces(box)) for box in boxes}
    pictures["crest"] = "kingdom", tag("g", scenery.crest(), transform=at(0, -58, 0, 1.5))
    shown = dict.fromkeys(home for home, __ in pictures.values())
    return [tag("g", homes.scene(home), id=f"home-{home}") for home in shown], [
        tag("g", tag("use", href=f"#home-{home}"), picture, id=f"lid-{name}")
        for name, (home, picture) in pictures.items()
    ]


def landscape() -> Markup:
    return diagram.picture(
        (-700, -260, 1400, 260),
        tag("g", scenery.stars(1400, 190, 130), transform=at(0, -260)),
        scenery.mountains(),
        id="landscape",
        preserveAspectRatio="xMidYMax slice",
    )


def picture_files(site: Site) -> Files:
    icon, full_bleed = _icon_svg(site), _icon_svg(site, maskable=True)
    return {
        "icon-192.png": _png(icon, 192, 192),
        "icon-turn.png": _png(_icon_svg(site, calls=True), 64, 64),
        "icon-512.png": _png(icon, 512, 512),
        "icon-maskable.png": _png(full_bleed, 512, 512),
        "apple-touch-icon.png": _png(full_bleed, 180, 180),
        PREVIEW: preview(site),
    }


def preview(site: Site) -> bytes:
    gold = colours.readable(site.accent or marks.BRASS, site.background or GROUND)
    heading = Heading(site.heading, gold, size=92, room=1060, middle=78)
    return _png(_preview_svg(site, gold), *PREVIEW_SIZE, heading)


def _png(svg: str, width: int, height: int, heading: Heading | None = None) -> bytes:
    lacking = heading and lacking_letters(heading.text)
    inputs = {f"{width} {height} {heading} {lacking}": svg.encode()}
    return cached("picture", inputs, partial(rasterise, svg, width, height, heading))


def _pieces(box: Box) -> Markup:
    room_across, room_up = LID_FRAME[2] * 0.72, 146
    if (kit := box.kit()) is None:
        frame, content = diagram.panels(box.rulebook().cover, box.rules, box.art)[0]
        place = {"x": -room_across / 2, "y": -room_up, "width": room_across, "height": room_up}
        return diagram.picture(frame, content, label="", **place)
    picture, width, height = kit.showcase
    return tag("g", picture, transform=at(0, 0, 0, min(room_across / width, room_up / height)))


def _icon_svg(site: Site, maskable: bool = False, calls: bool = False) -> str:
    """The kingdom's crest, or for a site of one game, that game's pieces. A dot `calls` to move."""
    ground, (box, *others) = site.background or GROUND, site.boxes
    rim = site.accent or marks.BRASS
    if others or (kit := box.kit()) is None:
        picture = scenery.crest(site.accent)
    else:
        pieces, width, height = kit.showcase
        scale = min(88 / width, 76 / height)
        picture = tag(
            "g",
            marks.plate(104, 104, rx=16, fill="none", stroke=rim, stroke_width=5),
            tag("g", pieces, transform=at(0, height * scale / 2, 0, scale)),
        )
    return diagram.document(
        (-60, -60, 120, 120),
        marks.plate(120, 120, rx=0 if maskable else 22, fill=ground),
        tag("g", picture, transform=at(0, 0, 0, 0.68 if maskable else 1)),
        tag("circle", cx=28, cy=-28, r=28, fill="#2fd566", stroke="#fff", stroke_width=7)
        if calls
        else None,
        defs=all_defs(site.boxes),
    )


def _preview_svg(site: Site, gold: str) -> str:
    ground, (first, *others) = site.background or GROUND, site.boxes
    if others or (kit := first.kit()) is None:
        scene = _covers(site.boxes, gold, colours.readable(marks.PARCHMENT, ground, 7))
    else:
        scene = _preview_pieces(kit.showcase)
    backdrop = tag("rect", width=1200, height=630, fill=ground)
    return diagram.document((0, 0, 1200, 630), backdrop, scene, defs=all_defs(site.boxes))


def _covers(boxes: list[Box], rim: str, lettering: str) -> Child:
    width, height = 1080 / len(boxes) - 20, 250
    covers = [tag("g", scenery.mountains(), scenery.candle(), transform=at(600, 272, 0, 1.15))]
    for n, box in enumerate(boxes):
        frame, content = diagram.panels(box.rulebook().cover, box.rules, box.art)[0]
        x = 70 + n * (width + 20)
        place = {"x": x, "y": 300, "width": width, "height": height}
        covers += [
            diagram.picture(
                frame, content, label="", preserveAspectRatio="xMidYMid slice", **place
            ),
            tag("rect", rx=4, fill="none", stroke=rim, stroke_width=6, **place),
            marks.lettering(box.title, x + width / 2, 588, 28, lettering),
        ]
    return covers


def _preview_pieces(showcase: Showcase) -> Child:
    scale = min(720 / showcase.width, 430 / showcase.height)
    return (
        tag("g", scenery.mountains(), transform=at(600, 550, 0, 2)),
        tag("rect", y=550, width=1200, height=80, fill="#24150b"),
        [tag("g", scenery.candle(), transform=at(x, 590, 0, 2)) for x in (130, 1070)],
        tag("g", showcase.picture, transform=at(600, 590, 0, scale)),
    )
