"""King's Gambit on a real table."""

from candlebre.core.game import CHARACTERS
from candlebre.core.teaching import Chapter
from candlebre.draw import marks, scenery
from candlebre.draw.art import Art, Characters
from candlebre.draw.geometry import at, outline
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
    lying,
)
from candlebre.draw.markup import Markup, join, tag
from candlebre.games.kings_gambit.army import FORTS
from candlebre.games.kings_gambit.art import CARD_REACH, DOWN, RISE, SIDE, UP, KingsGambitArt
from candlebre.games.kings_gambit.rules import KingsGambit
from candlebre.i18n import _, ngettext

_ART = KingsGambitArt(KingsGambit({}))
_SHAPE = Shape.triangle(CARD_REACH)
_MORTAR = "#33322f"
_NICHE = "M-5 6.4V-2.5Q-5-7 0-9.6Q5-7 5-2.5V6.4Z"


def _front(letter: str, card: str, art: Art = _ART) -> Face:
    # A little smaller than the cut, so that a cut which strays takes only border.
    picture = tag("g", facing_out(art.piece(letter + card, UP)), transform=at(0, 0, 0, 0.96))
    return Face(picture, marks.LIVERIES[letter].dark)


def _wall() -> Face:
    """The back of every card. If only the 111s had it, a face-down pile would show them."""
    picture = join(
        tag("g", _ART.piece("x", UP), transform=at(0, 0, 0, 0.84)),
        tag(
            "path",
            cls="trim",
            d=outline(3, CARD_REACH * 0.84, UP),
            fill="none",
            stroke=marks.BRASS,
            stroke_width=0.6,
            stroke_linejoin="round",
        ),
        tag("path", cls="niche", d=_NICHE, fill="#1b1410", stroke=marks.BRASS, stroke_width=0.6),
        tag("g", scenery.candle(), transform=at(0, 6, 0, 0.125)),
    )
    return Face(picture, _MORTAR)


class _PrintedArt(KingsGambitArt):
    def piece(self, piece: str, tilt: int, facing: int = 0) -> Markup:
        return lying(_SHAPE, _wall() if piece == "x" else _front(piece[0], piece[1:]), tilt - UP)


def _in_play(game: KingsGambit) -> Markup:
    """The armies have advanced, and the first two cards have just met."""
    art, cells = _PrintedArt(game), {"r": "g2 e2 f2 j2 c1 h1 k1", "b": "g3 h3 c3 k3 e4 f4 j4"}
    return join(
        art.placed(cell, letter + card)
        for letter, cards in (("r", game.army.cards[::-1]), ("b", game.army.cards))
        for cell, card in zip(cells[letter].split(), cards, strict=False)
    )


def _showcase(art: KingsGambitArt) -> Showcase:
    """Cards that meet as in a game, and make a mountain."""
    cards = (
        ("r454", -2, 0, UP), ("r733", -1, 0, DOWN), ("r229", 0, 0, UP),
        ("b553", 1, 0, DOWN), ("b832", 2, 0, UP),
        ("r652", -1, 1, UP), ("b643", 0, 1, DOWN), ("b111", 1, 1, UP),
        ("r922", 0, 2, UP),
    )  # fmt: skip
    placed = (
        tag(
            "g",
            art.piece(piece, tilt),
            transform=at(column * SIDE / 2, -RISE * (row + (1 if tilt == UP else 2) / 3)),
        )
        for piece, column, row, tilt in cards
    )
    backing = tag(
        "path",
        cls="frame",
        d=outline(3, RISE + 1.2, UP),
        fill="url(#kg-frame)",
        stroke="url(#brass)",
        stroke_width=1.4,
        stroke_linejoin="round",
        transform=at(0, -RISE),
    )
    return Showcase(join(backing, placed), 3 * SIDE + 6, 3 * RISE + 4)


_AT_THE_TABLE = Chapter(
    _("On the table"),
    (
        _(
            "Leave the six 111 cards aside unless you play Fortress. Every card has the same "
            "wall on its back, so a face-down pile gives nothing away. To make a barrier, turn the "
            "beaten 111 over where it lies. Take any other destroyed card off the board."
        ),
        _(
            "For Assimilation, lay a token on a corner of a card that changes sides, with its new "
            "colour up. Turn the token over each time that the card changes again."
        ),
    ),
)


def make_kit(game: KingsGambit, characters: Characters) -> Kit:
    """The kit for a game's army."""
    army, art = game.army.cards, KingsGambitArt(game, look={CHARACTERS: characters})
    return Kit(
        board=Board(
            _ART.size(),
            Face(_ART.ground(), "url(#kg-frame)"),
            _("52 triangles, 50\N{NO-BREAK SPACE}mm on a side."),
            seams=(tuple(SIDE / 2 * n for n in range(-6, 7)), (0,)),
        ),
        parts=(
            Part(
                "cards",
                ngettext(
                    "Two armies of {count}, each with 3 Fortress cards.",
                    "Two armies of {count}, each with 3 Fortress cards.",
                    len(army),
                ).format(count=len(army)),
                _SHAPE,
                tuple(
                    Cutout(_front(letter, card, art.for_copy(army[:place].count(card))), _wall())
                    for letter in marks.LIVERIES
                    for place, card in enumerate(army + FORTS)
                ),
            ),
            glass_tokens(
                "tokens",
                _("Red on one side and blue on the other, for Assimilation."),
                len(army) + 3,
                14,
            ),
        ),
        at_the_table=_AT_THE_TABLE,
        playing_time=_("20–30 minutes"),
        showcase=_showcase(_ART),
        lid=_showcase(_PrintedArt(game)),
        art=_PrintedArt,
        in_play=_in_play(game),
        pitch=(
            # Translators: For the base of the tin. What is *between stars* is bold.
            _("*Muster.* Set out your army, with a number on every edge of every card."),
            _("*March.* Move one card, and turn its best edge to the enemy."),
            _("*Fight.* Where two edges touch, the higher number wins. Guard your back!"),
        ),
        low_ink='[fill="url(#kg-stone)"], .niche { fill: #fff }',
        style=".cutout .glow { display: none }",
    )
