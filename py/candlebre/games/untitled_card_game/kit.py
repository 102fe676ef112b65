"""Untitled Card Game on a real table."""

from collections.abc import Iterator

from candlebre.core.game import CHARACTERS, HIDDEN
from candlebre.core.teaching import Chapter
from candlebre.draw import marks
from candlebre.draw.art import Art, Characters
from candlebre.draw.geometry import Point, at, path
from candlebre.draw.kit import (
    Board,
    Cutout,
    Face,
    Kit,
    Part,
    Shape,
    Showcase,
    facing_out,
    glass_face,
    glass_tokens,
    lying,
)
from candlebre.draw.markup import Markup, join, tag
from candlebre.games.untitled_card_game.art import CARD, CELL, PAPER, UNOWNED, CardGameArt
from candlebre.games.untitled_card_game.rules import UntitledCardGame
from candlebre.i18n import _

_CRAYONS = {3: "#2f7d46", 4: marks.RED.colour, 5: marks.BLUE.colour, 6: UNOWNED.dark}
"""The colour that fences each size of grid."""
_ART = CardGameArt(UntitledCardGame({}))
_SHAPE, _COUNTER = Shape(CARD, CARD, rounding=3), Shape.disc(16)
_SPARE_COUNTERS = 4
_RIM = 5.5


class _NarrowArt(CardGameArt):
    """With a narrow rim and no lettering, the usual grid fits one sheet."""

    def size(self) -> Point:
        return (CELL * self.across + 2 * _RIM,) * 2

    def labels(self) -> Iterator[tuple[str, float, float]]:
        return iter(())


class _PrintedArt(CardGameArt):
    """Every printed card has one colour, and a counter shows its owner."""

    def piece(self, piece: str, tilt: int, facing: int = 0) -> Markup:
        side = marks.LIVERIES.get(piece[0])
        counter = lying(_COUNTER, glass_face(side, _COUNTER.width)) if side else None
        return join(lying(_SHAPE, _face(piece.lstrip("rb")), tilt), counter)


def _in_play(game: UntitledCardGame) -> Markup:
    """Two squares in three are taken, by cards from all through the deck."""
    art, cells = _PrintedArt(game), [cell for n, cell in enumerate(game.cells) if n % 3 != 1]
    cards = game.cards[:: max(len(game.cards) // len(cells), 1)]
    return join(
        art.placed(cell, "rbbrr"[n % 5] + card[n % 4 :] + card[: n % 4])
        for n, (cell, card) in enumerate(zip(cells, cards, strict=False))
    )


def _fence(across: int, whole: int) -> Markup:
    """Every grid starts at a1, so that a square keeps the name that it has on screen."""
    near, far, colour = -CELL * whole / 2, CELL * (across - whole / 2), _CRAYONS[across]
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


def _board(game: UntitledCardGame) -> Board:
    size = game.size
    art = _NarrowArt(game) if size <= _ART.across else CardGameArt(game)
    fences = [_fence(across, size) for across in _CRAYONS if across < size]
    lines = tuple(CELL * (n - size / 2) for n in range(1, size))
    note = _("A {size}×{size} grid.")
    if fences:
        note = _("A {size}×{size} grid, with a line round each smaller one.")
    face = Face(join(art.ground(), fences), "url(#ucg-pine)")
    return Board(art.size(), face, note.format(size=size), seams=(lines, lines))


def _showcase(art: CardGameArt) -> Showcase:
    """Two hands of cards, fanned one behind the other."""
    cards = (
        ("b7261", -9.5, 150), ("r5353", 9.5, 150),
        ("r7531", -24, 110), ("b6244", 24, 110), ("7414", 0, 110),
    )  # fmt: skip
    fans = join(
        tag("g", tag("g", art.piece(piece, 0), transform=at(0, -far)), transform=at(0, 72, angle))
        for piece, angle, far in cards
    )
    return Showcase(fans, 150, 102)


def _face(card: str, art: Art = _ART) -> Face:
    # A little smaller than the cut, so that a cut which strays takes only border.
    return Face(tag("g", facing_out(art.piece(card, 0)), transform=at(0, 0, 0, 0.93)), PAPER)


def _at_the_table(size: int, cards: int) -> Chapter:
    paragraphs = [
        _(
            "The printed cards belong to nobody. When you lay one, cover its star with a counter, "
            "your colour up. When you claim a card, turn its counter over."
        )
    ]
    if size > min(_CRAYONS):
        paragraphs.append(_("For a smaller grid than the board’s, keep inside its coloured line."))
    if size < max(_CRAYONS) and cards >= (size + 1) ** 2:
        paragraphs.append(_("For a larger grid, rule one on paper, and add coins as counters."))
    return Chapter(_("On the table"), tuple(paragraphs))


def make_kit(game: UntitledCardGame, characters: Characters) -> Kit:
    """The kit for a game's deck and grid."""
    art = CardGameArt(game, look={CHARACTERS: characters})
    return Kit(
        board=_board(game),
        parts=(
            Part(
                "cards",
                _("All different, and all alike from behind."),
                _SHAPE,
                tuple(Cutout(_face(card, art), _face(HIDDEN)) for card in game.cards),
            ),
            glass_tokens(
                "counters",
                _("Red on one side and blue on the other: one for each square, and some spare."),
                (len(game.cells) + _SPARE_COUNTERS + 1) // 2,
                _COUNTER.width,
            ),
        ),
        at_the_table=_at_the_table(game.size, len(game.cards)),
        playing_time=_("10–20 minutes"),
        showcase=_showcase(_ART),
        lid=_showcase(_PrintedArt(game)),
        art=_PrintedArt,
        in_play=_in_play(game),
        pitch=(
            # Translators: For the base of the tin. What is *between stars* is bold.
            _("*Pick.* Choose your hand. Every card has a number on each edge."),
            _("*Lay.* Put a card on any empty square, turned any way you like."),
            _("*Claim.* Beat the number next door, and turn that card to your colour."),
        ),
        low_ink=f".emblem {{ fill: none; stroke: {marks.INK}; stroke-width: 0.8 }}"
        f'.square {{ stroke: none }} [fill="{PAPER}"] {{ fill: #fff }}'
        + "".join(
            f"#crayon-{side.name} .crayon {{ fill: {side.light}; fill-opacity: {tint}; "
            f"stroke: {side.colour}; stroke-width: 0.4 }}"
            for side, tint in ((marks.RED, 0.16), (marks.BLUE, 0.16), (UNOWNED, 0))
        ),
        style=".cutout .card { stroke: none }",
        larger={"Size": str(max(_CRAYONS))},
    )
