"""The figures of a page. Each empty board is drawn once, however many figures show it."""

from candlebre.box import Box
from candlebre.core.teaching import Figure
from candlebre.draw import diagram, figure
from candlebre.draw.markup import Markup, tag
from candlebre.wording import rulebook as words

PIXELS_PER_MILLIMETRE = 1.8


class Figures:
    """`prefix` starts the ids of its boards, which must differ from others in the document."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._grounds: dict[tuple[str, tuple[str, ...]], tuple[str, Markup]] = {}

    def draw(self, box: Box, shown: Figure) -> list[Markup]:
        labels = words.BEFORE_AND_AFTER if shown.move else (shown.caption,)
        ground = tag("use", href=f"#{self._ground_id(box, shown)}")
        panels = figure.panels(shown, box.rules, box.art, ground)
        return [_picture(panel, label) for panel, label in zip(panels, labels, strict=True)]

    def grounds(self) -> Markup:
        """What the figures refer to. Call it after they have all been drawn."""
        grounds = [tag("g", ground, id=name) for name, ground in self._grounds.values()]
        return tag("svg", tag("defs", grounds), cls="unseen", aria_hidden="true")

    def _ground_id(self, box: Box, shown: Figure) -> str:
        game = box.rules(shown.tags)
        key = box.id, tuple(game.tags.get(o.tag, "") for o in game.options if not o.many)
        if key not in self._grounds:
            self._grounds[key] = f"{self._prefix}-{len(self._grounds)}", box.art(game).ground()
        return self._grounds[key][0]


def _picture(panel: figure.Panel, label: str) -> Markup:
    _, _, width, _ = panel.frame
    pixels = round(width * PIXELS_PER_MILLIMETRE)
    return diagram.picture(panel.frame, panel.content, label=label, width=pixels)
