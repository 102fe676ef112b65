"""Turns a game's art into SVG files for print, in full colour or in little ink."""

from xml.etree import ElementTree

from candlebre.box import Box
from candlebre.core.game import Tags
from candlebre.draw import colours, diagram, marks, scenery
from candlebre.draw.geometry import Frame
from candlebre.draw.kit import Kit
from candlebre.draw.markup import Child, Markup, join, tag
from candlebre.tools.errors import CommandError
from candlebre.tools.site_choices import Site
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
    '[fill="url(#parchment)"] { fill: #fff }'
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


class Ink:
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
        style = _ALWAYS + kit.style
        if low:
            labels = f'text[fill="{box.art.label_colour}"] {{ fill: {marks.INK} }}'
            style += _LOW_INK + labels + kit.low_ink
        self._defs = join(tag("style", style), scenery.DEFS, box.art.defs)

    def svg(self, frame: Frame, *content: Child) -> str:
        return diagram.document(frame, *content, defs=self._defs)

    def cropped(self, content: Markup, frame: Frame) -> Markup:
        """Without the cells, pieces and letters outside `frame`, which a PDF would carry unseen."""
        root = ElementTree.fromstring(tag("g", content))
        _prune(root, frame, {"g": 2 * self.box.art.reach, "text": 4})
        return Markup(ElementTree.tostring(root, encoding="unicode"))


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
