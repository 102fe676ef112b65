"""The figures of the built pages. Each empty board is drawn once, however many figures show it."""

from candlebre import catalog
from candlebre.box import Box
from candlebre.core.teaching import Figure
from candlebre.draw import diagram, figure, marks
from candlebre.draw.markup import Markup, tag
from candlebre.ui.pages import lids
from candlebre.ui.pages.brand import all_defs
from candlebre.wording import pages as words

PIXELS_PER_MILLIMETRE = 1.8


class Pictures:
    def __init__(self) -> None:
        self._ground_ids: dict[Markup, str] = {}

    def draw(self, box: Box, shown: Figure) -> list[Markup]:
        labels = words.BEFORE_AND_AFTER if shown.move else (shown.caption,)
        panels = self._panels(box, shown)
        return [_picture(panel, label) for panel, label in zip(panels, labels, strict=True)]

    def defs(self) -> Markup:
        """What the pictures refer to. Call it after they have all been drawn."""
        grounds = [tag("g", ground, id=name) for ground, name in self._ground_ids.items()]
        defs = tag("defs", all_defs(), marks.paints(), grounds, lids.defs(catalog.BOXES))
        return tag("svg", defs, id="defs", aria_hidden="true")

    def _panels(self, box: Box, shown: Figure) -> list[figure.Panel]:
        ground = box.art(box.rules(shown.tags)).ground()
        name = self._ground_ids.setdefault(ground, f"ground-{len(self._ground_ids)}")
        return list(figure.panels(shown, box.rules, box.art, tag("use", href=f"#{name}")))


def _picture(panel: figure.Panel, label: str) -> Markup:
    _, _, width, _ = panel.frame
    pixels = round(width * PIXELS_PER_MILLIMETRE)
    return diagram.picture(panel.frame, panel.content, label=label, width=pixels)
