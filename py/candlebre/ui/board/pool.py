"""The cards to pick from, which cover the board during a draft."""

from functools import lru_cache
from math import ceil, sqrt

from candlebre.draw.art import Art
from candlebre.draw.geometry import at, outline, view_box
from candlebre.draw.markup import Markup, flag, tag
from candlebre.ui.board.scene import Scene
from candlebre.ui.parts import Parts
from candlebre.ui.widgets import classes
from candlebre.wording import board as words


@lru_cache(maxsize=4)
def places(art: Art) -> tuple[str, ...]:
    """The whole pool, highest first. Cards keep their places as others are picked."""
    pool = art.game.view(art.game.start, None).pool
    return tuple(sorted(pool, key=lambda card: (sorted(card, reverse=True), card), reverse=True))


def columns(cards: int) -> int:
    return ceil(sqrt(cards))


def draw(scene: Scene, parts: Parts) -> Markup:
    art, left = scene.art, scene.view.pool
    every = places(art)
    across, step = columns(len(every)), art.reach * 2
    cursor = scene.card_cursor if scene.card_cursor in left else min(left, key=every.index)
    hinted = scene.hint.source if scene.hint else ""
    cards = []
    for place, card in enumerate(every):
        row, column = divmod(place, across)
        indent = max(0, (row + 1) * across - len(every)) / 2
        spot = at((column + indent + 0.5) * step, (row + 0.5) * step)
        markup = tag("g", id=f"card-{card}")
        if card in left:
            name, enabled = scene.wording.describe(card), scene.selection is not None
            markup = _card(art, card, name, spot, card == cursor, card == hinted, enabled)
        cards.append(parts.keep(f"card-{card}", markup))
    margin = step / 16
    size = across * step + 2 * margin
    cloth = tag("rect", cls="cloth", x=-margin, y=-margin, width=size, height=size, rx=7)
    frame = view_box((-margin, -margin, size, size))
    return parts.add(
        "svg", "pool", cloth, cards, viewBox=frame, role="group", aria_label=words.POOL
    )


@lru_cache(maxsize=128)
def _card(
    art: Art, card: str, name: str, spot: str, has_cursor: bool, hinted: bool, enabled: bool
) -> Markup:
    return tag(
        "g",
        tag("path", cls="floor", d=outline(art.edges, art.reach)),
        art.pool_card(card),
        tag("path", cls="rim", d=outline(art.edges, art.reach * 0.94)),
        id=f"card-{card}",
        cls=classes("cell full", hinted=hinted),
        transform=spot,
        data_name=card,
        data_card=card,
        role="button",
        tabindex=0 if has_cursor else -1,
        aria_label=words.HINTED.format(card=name) if hinted else name,
        aria_disabled=flag(not enabled),
    )
