"""A game's art as SVG files for print, in colour or in little ink, and the scenes on its tin."""

import re
from random import Random
from xml.etree import ElementTree

from candlebre.box import Box
from candlebre.core.game import Tags
from candlebre.draw import colours, diagram, marks, scenery
from candlebre.draw.geometry import Frame, at
from candlebre.draw.kit import Kit
from candlebre.draw.markup import Child, Markup, join, tag
from candlebre.tools.config import Site
from candlebre.tools.errors import CommandError
from candlebre.tools.typesetting import Data
from candlebre.ui.widgets.rulebook import in_force

# Drawn shadows are hidden, because a real card casts its own.
_ALWAYS = ".cutout .shadow { display: none }"
_TINTS = {marks.RED: "#fbd9d5", marks.BLUE: "#d6e5f8"}
_LOW_INK = (
    ".grain, .shadow, .glow, .ground, .night { display: none }"
    ".frame { fill: #fff; stroke: #6b6258; stroke-width: 0.3 }"
    ".square { fill: #fff; stroke: #6b6258; stroke-width: 0.25 }"
    ".dark { fill: #f6efe0 }"
    f".emblem {{ fill: {marks.INK} }}"
    '[fill="url(#parchment)"], .tab { fill: #fff }'
    '[fill="url(#brass)"] { fill: #f7e6b0 }'
    f'[stroke="url(#brass)"] {{ stroke: {marks.BRASS} }}'
    ".far, .near { fill: #fff; stroke: #b9a98c; stroke-width: 0.7 }"
    ".far path, .near path, .keep { fill: #fff; stroke: #b9a98c }"
) + "".join(
    f'[fill="url(#cloth-{side.name})"] {{ fill: {tint}; stroke: {side.colour} }}'
    f'[fill="url(#glass-{side.name})"] {{ fill: {tint} }}'
    f'.glass[fill="url(#glass-{side.name})"] {{ stroke: {side.colour}; stroke-width: 0.6 }}'
    for side, tint in _TINTS.items()
)
_NIGHT, _GOLD = "#0d1024", "#f3d888"
_TRANSLATION = "translate("
_TITLE_HEIGHT = 72
_STAR = "M0-1Q0 0 1 0Q0 0 0 1Q0 0-1 0Q0 0 0-1Z"


class Ink:
    """One game as it is to be printed: its set-up, its owner's colours, and how much ink."""

    def __init__(self, box: Box, site: Site, low: bool = False, tags: Tags | None = None) -> None:
        game = box.sample_game(tags or {})
        kit = box.kit(game)
        if kit is None:
            raise CommandError(f"{box.title} has no kit to print.")
        self.kit: Kit = kit
        self.box, self.game, self.rulebook = box, game, in_force(box, game)
        self.site, self.low = site, low
        self.night = colours.readable(site.background or _NIGHT, colours.WHITE, 13)
        """The sky, which is dark whatever the owner's background."""
        self.gold = colours.readable(site.accent or _GOLD, self.night, 7)
        self.rim = site.accent or marks.BRASS
        style = _ALWAYS + kit.style + (_low_ink(box, kit) if low else "")
        self._defs = join(tag("style", style), scenery.DEFS, box.art.defs)

    def svg(self, frame: Frame, *content: Child) -> str:
        return diagram.document(frame, *content, defs=self._defs)

    def cropped(self, content: Markup, frame: Frame) -> Markup:
        """Drop the cells, pieces and letters outside `frame`, which a PDF would carry unseen."""
        root = ElementTree.fromstring(tag("g", content))
        _prune(root, frame, {"g": 2 * self.box.art.reach, "text": 4})
        return Markup(ElementTree.tostring(root, encoding="unicode"))


def _low_ink(box: Box, kit: Kit) -> str:
    return f'{_LOW_INK}text[fill="{box.art.label_colour}"] {{ fill: {marks.INK} }}{kit.low_ink}'


def page_rules(site: Site) -> str:
    """The kits' styles for the page that prints, whose policy forbids a `style` element.

    That page copies a shared shape wherever it is used, so the shape's id is a class there.
    """
    scopes = {".papers": _ALWAYS}
    for box in site.boxes:
        if kit := box.kit():
            scopes[f".papers.{box.id}"] = kit.style
            scopes[f".papers.{box.id}.low-ink"] = _low_ink(box, kit)
    return "\n".join(
        ",".join(f"{scope} {re.sub('^#', '.', each.strip())}" for each in selectors.split(","))
        + declarations
        for scope, style in scopes.items()
        for selectors, declarations in re.findall(r"([^{}]+)(\{.*?\})", style)
    )


def cover(ink: Ink, width: float, height: float, bleed: float = 0, rounding: float = 3) -> Data:
    """The pieces by candlelight under the mountains, and the bands left clear for lettering."""
    unit, inset = _measures(width, height)
    floor = height - inset - 15 * unit - max(0, height - 205 * unit) * 0.16
    horizon = floor - 13 * unit
    whole = (-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)
    showcase, ceiling = ink.kit.lid, inset + 3 * unit
    headroom = floor - ceiling - _TITLE_HEIGHT * unit
    scale = min(196 * unit / showcase.width, min(headroom, 140 * unit) / showcase.height)
    sky = ceiling, floor - showcase.height * scale
    range_scale = max((horizon - sky[1]) * 0.8 / 118, 0.72 * unit, whole[2] / 1300)
    middle = sum(sky) / 2
    title = (width / 2 - 120 * unit, middle - 30 * unit, 240 * unit, 60 * unit)
    mountains = tag("g", scenery.mountains(), transform=at(width / 2, horizon, 0, range_scale))
    picture = join(
        _night(ink, whole, horizon, unit, title),
        tag("clipPath", _window(width, height, inset + 1.8 * unit), id="window"),
        # With no sky to fill the margin, the mountains stop at the border.
        tag("g", mountains, clip_path=ink.low and "url(#window)"),
        _table(whole, horizon),
        [
            tag("g", scenery.candle(), transform=at(width / 2 + x * unit, floor, 0, 0.62 * unit))
            for x in (-117, 117)
        ],
        tag("g", showcase.picture, transform=at(width / 2, floor, 0, scale)),
        _border(ink, width, height, inset, unit, rounding),
    )
    return {
        "svg": ink.svg(whole, picture),
        "width": width,
        "height": height,
        "bleed": bleed,
        "unit": unit,
        "sky": sky,
        "table": (floor + 2 * unit, height - inset - 2 * unit),
    }


def base_scene(ink: Ink, width: float, height: float, bleed: float, rounding: float) -> Data:
    """The lid's scene from further off, with a bare table for the board and the words."""
    unit, inset = _measures(width, height)
    whole = (-bleed, -bleed, width + 2 * bleed, height + 2 * bleed)
    horizon = inset + 62 * unit
    title = (width / 2 - 110 * unit, inset, 220 * unit, 42 * unit)
    scale = 0.24 * unit
    span = 1300 * scale
    ranges = round(whole[2] / span / 2)
    candle = at(width - inset - 20 * unit, horizon + 3 * unit, 0, 0.44 * unit)
    picture = join(
        _night(ink, whole, horizon, unit, title),
        [
            tag("g", scenery.mountains(), transform=at(width / 2 + n * span, horizon, 0, scale))
            for n in range(-ranges, ranges + 1)
        ],
        _table(whole, horizon, grain=0.12),
        tag(
            "ellipse", cx=width * 0.3, cy=height * 0.55, rx=width * 0.55, ry=height * 0.5,
            fill="url(#glow)", opacity=0.4,
        ),
        tag("g", scenery.candle(), transform=candle),
        _border(ink, width, height, inset, unit, rounding),
    )  # fmt: skip
    return {
        "svg": ink.svg(whole, picture),
        "width": width,
        "height": height,
        "unit": unit,
        "inset": inset,
        "horizon": horizon,
    }


def in_play(ink: Ink) -> Data:
    """The printed board in the middle of a game."""
    width, height = ink.kit.board.size
    frame = (-width / 2, -height / 2, width, height)
    svg = ink.svg(frame, ink.kit.board.face.picture, ink.kit.in_play)
    return {"svg": svg, "width": width, "height": height}


def tin_sides(ink: Ink, length: float, depth: float, bleed: float) -> str:
    """A band of mountains to go round a tin."""
    whole = (-bleed, -bleed, length + 2 * bleed, depth + 2 * bleed)
    scale = depth / 420
    ranges = [
        tag("g", scenery.mountains(), transform=at(n * 1300 * scale, depth, 0, scale))
        for n in range(int(length / (1300 * scale)) + 2)
    ]
    return ink.svg(
        whole,
        tag("rect", x=whole[0], y=whole[1], width=whole[2], height=whole[3], fill=ink.night),
        ranges,
        tag("rect", x=-bleed, y=depth - 0.1, width=whole[2], height=bleed + 1, fill="#38251a"),
        tag("path", d=f"M{-bleed} {depth / 12:g}h{whole[2]:g}", stroke=ink.rim, stroke_width=0.4),
    )


def _measures(width: float, height: float) -> tuple[float, float]:
    """The unit in which a scene is drawn, and the gap outside its border."""
    unit = min(width / 290, height / 205)
    return unit, max(3.5, 6 * unit)


def _border(
    ink: Ink, width: float, height: float, inset: float, unit: float, rounding: float
) -> Markup:
    lines = (
        marks.plate(
            width - 2 * gap,
            height - 2 * gap,
            rx=max(rounding - gap, 1.5),
            fill="none",
            stroke=ink.rim,
            stroke_width=weight * unit,
        )
        for gap, weight in ((inset, 1), (inset + 1.8 * unit, 0.35))
    )
    return tag("g", lines, transform=at(width / 2, height / 2))


def _prune(group: ElementTree.Element, frame: Frame, radii: dict[str, float]) -> None:
    left, top, width, height = frame
    for child in list(group):
        transform = child.get("transform", "")
        if transform in ("", f"{_TRANSLATION}0 0)"):
            _prune(child, frame, radii)
        elif child.tag in radii and transform.startswith(_TRANSLATION):
            x, y = map(float, transform.removeprefix(_TRANSLATION).partition(")")[0].split())
            if max(left - x, x - left - width, top - y, y - top - height) > radii[child.tag]:
                group.remove(child)


def _sky_stops(ink: Ink) -> Markup:
    if not ink.site.background:
        return scenery.sky_stops()
    *_, glow, horizon = scenery.SKY
    return scenery.sky_stops(
        (ink.night, ink.night, colours.mix(ink.night, glow, 0.25), glow, horizon)
    )


def _window(width: float, height: float, gap: float) -> Markup:
    return tag("rect", x=gap, y=gap, width=width - 2 * gap, height=height - 2 * gap)


def _night(ink: Ink, whole: Frame, horizon: float, unit: float, title: Frame) -> Markup:
    left, top, width, _ = whole
    rng = Random(1)
    places = [(left + width * rng.random(), horizon * 0.65 * rng.random()) for _ in range(90)]
    stars = (
        tag("path", d=_STAR, transform=at(x, y, 0, unit * (0.5 + 1.3 * rng.random() ** 3)))
        for x, y in places
        if not (0 < x - title[0] < title[2] and 0 < y - title[1] < title[3])
    )
    return tag(
        "g",
        tag("linearGradient", _sky_stops(ink), id="sky", x2=0, y2=1),
        tag("rect", x=left, y=top, width=width, height=horizon - top + 1, fill="url(#sky)"),
        tag("g", stars, fill="#d8c9a6"),
        cls="night",
    )


def _table(whole: Frame, horizon: float, grain: float = 0.45) -> Markup:
    left, top, width, height = whole
    depth = top + height - horizon
    return tag(
        "g",
        marks.plate(width, depth, fill="#24150b"),
        marks.wood_grain(width, depth, 12, "#6b4423", grain),
        cls="night",
        transform=at(left + width / 2, horizon + depth / 2),
    )
