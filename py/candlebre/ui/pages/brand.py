"""The site's icon, and the picture that a chat shows beside its link."""

from candlebre import catalog
from candlebre.draw import diagram, figure, marks, scenery
from candlebre.draw.geometry import at
from candlebre.draw.markup import Child, tag
from candlebre.wording.pages import TITLE


def all_defs() -> Child:
    return scenery.DEFS, [box.art.defs for box in catalog.BOXES]


def icon_svg(maskable: bool = False) -> str:
    ground = marks.plate(120, 120, rx=0 if maskable else 22, fill="#24160c")
    crest = tag(
        "g", scenery.crest(), transform=at(0, -6 if maskable else 0, 0, 0.72 if maskable else 1)
    )
    return diagram.document((-60, -60, 120, 120), ground, crest, defs=scenery.DEFS)


def preview_svg() -> str:
    width, height = 1080 / len(catalog.BOXES) - 20, 250
    covers = []
    for n, box in enumerate(catalog.BOXES):
        frame, content = figure.panels(box.rulebook.cover, box.rules, box.art)[0]
        place = {"x": 70 + n * (width + 20), "y": 300, "width": width, "height": height}
        covers += [
            diagram.picture(
                frame, content, label="", preserveAspectRatio="xMidYMid slice", **place
            ),
            tag("rect", rx=4, fill="none", stroke="url(#brass)", stroke_width=6, **place),
            marks.lettering(box.title, place["x"] + width / 2, 588, 28, marks.PARCHMENT),
        ]
    title = tag("g", marks.lettering(TITLE, 600, 78, 92, marks.BRASS), font_family="Alegreya SC")
    return diagram.document(
        (0, 0, 1200, 630),
        tag("rect", width=1200, height=630, fill="#20140c"),
        tag("g", scenery.mountains(), scenery.candle(), transform=at(600, 272, 0, 1.15)),
        title,
        covers,
        defs=all_defs(),
    )
