"""Untitled Card Game on a real table."""

from candlebre.core.game import HIDDEN
from candlebre.core.teaching import Chapter
from candlebre.draw import marks
from candlebre.draw.geometry import at, path
from candlebre.draw.kit import (
    Board,
    Cutout,
    Face,
    Kit,
    Part,
    Shape,
    Showcase,
    facing_out,
    glass_tokens,
)
from candlebre.draw.markup import Markup, join, tag
from candlebre.games.untitled_card_game.art import CARD, CELL, PAPER, UNOWNED, CardGameArt
from candlebre.games.untitled_card_game.rules import UntitledCardGame

_CRAYONS = {3: "#2f7d46", 4: marks.RED.colour, 5: marks.BLUE.colour, 6: UNOWNED.dark}
"""The colour that fences each size of grid."""
_SMALLEST, _LARGEST = min(_CRAYONS), max(_CRAYONS)
_ART = CardGameArt(UntitledCardGame({"Size": str(_LARGEST)}))
_SPARE_COUNTERS = 4


def _fence(across: int, colour: str) -> Markup:
    """Every grid starts at a1, so that a square keeps the name that it has on screen."""
    near, far = -CELL * _LARGEST / 2, CELL * (across - _LARGEST / 2)
    return join(
        tag(
            "path",
            d=path([(near, -far), (far, -far), (far, -near)], closed=False),
            fill="none",
            stroke=colour,
            stroke_width=1.7,
            stroke_linecap="round",
            stroke_linejoin="round",
        ),
        tag(
            "g",
            marks.plate(19, 9, rx=2, fill=colour),
            marks.lettering(f"{across}×{across}", 0, 0, 6.4, "#fff"),
            transform=at(far - 8.7, 3.7 - far),
        ),
    )


def _showcase() -> Showcase:
    """Two hands of cards, fanned one behind the other."""
    cards = (
        ("b7261", -9.5, 150), ("r5353", 9.5, 150),
        ("r7531", -24, 110), ("b6244", 24, 110), ("7414", 0, 110),
    )  # fmt: skip
    fans = join(
        tag("g", tag("g", _ART.piece(piece, 0), transform=at(0, -far)), transform=at(0, 72, angle))
        for piece, angle, far in cards
    )
    return Showcase(fans, 150, 102)


def _face(card: str) -> Face:
    # A little smaller than the cut, so that a cut which strays takes only border.
    return Face(tag("g", facing_out(_ART.piece(card, 0)), transform=at(0, 0, 0, 0.93)), PAPER)


_LINES = tuple(CELL * (n - _LARGEST / 2) for n in range(1, _LARGEST))


_AT_THE_TABLE = Chapter(
    "On the table",
    (
        "Choose a size of grid, and play only on the squares between its coloured line and "
        "the corner a1.",
        "The printed cards belong to nobody. When you lay one, cover its star with a counter, "
        "your colour up. When you claim a card, turn its counter over.",
    ),
)


def make_kit(game: UntitledCardGame) -> Kit:
    """The kit for a game's deck."""
    return Kit(
        board=Board(
            _ART.size(),
            Face(
                join(_ART.ground(), [_fence(*grid) for grid in _CRAYONS.items()]), "url(#ucg-pine)"
            ),
            f"One grid for every size from {_SMALLEST}×{_SMALLEST} to {_LARGEST}×{_LARGEST}.",
            seams=(_LINES, _LINES),
        ),
        parts=(
            Part(
                "cards",
                "All different, and all alike from behind.",
                Shape(CARD, CARD, rounding=3),
                tuple(Cutout(_face(card), _face(HIDDEN)) for card in game.deck.cards),
            ),
            glass_tokens(
                "counters",
                f"Red on one side and blue on the other: one for each square, "
                f"{_SPARE_COUNTERS} spare.",
                (_LARGEST**2 + _SPARE_COUNTERS) // 2,
                16,
            ),
        ),
        at_the_table=_AT_THE_TABLE,
        showcase=_showcase(),
        low_ink=f".emblem {{ fill: none; stroke: {marks.INK}; stroke-width: 0.8 }}"
        f'.square {{ stroke: none }} [fill="{PAPER}"] {{ fill: #fff }}'
        + "".join(
            f"#crayon-{side.name} .crayon {{ fill: {side.light}; fill-opacity: {tint}; "
            f"stroke: {side.colour}; stroke-width: 0.4 }}"
            for side, tint in ((marks.RED, 0.16), (marks.BLUE, 0.16), (UNOWNED, 0))
        ),
        style=".cutout .card { stroke: none }",
    )


KIT = make_kit(UntitledCardGame({}))
