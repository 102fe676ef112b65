"""Kill The King! on a real table."""

from candlebre.core.setup import listed
from candlebre.core.teaching import Chapter
from candlebre.draw import marks
from candlebre.draw.art import Characters
from candlebre.draw.geometry import at
from candlebre.draw.kit import Board, Cutout, Face, Kit, Part, Shape, Showcase, lying
from candlebre.draw.markup import Markup, join, tag
from candlebre.draw.widths import fitting_size
from candlebre.games.kill_the_king.art import CELL, KillTheKingArt
from candlebre.games.kill_the_king.rules import GUARD, KILLER, KING, PIECES, KillTheKing
from candlebre.i18n import _, ngettext

_ART = KillTheKingArt(KillTheKing({}))
_WIDTH, _HEIGHT = 20, 31
"""The size of each side of a standing piece."""
_GROUNDS = {KILLER: marks.RED.dark, GUARD: marks.BLUE.dark, KING: "#8a5f17"}
# Translators: Printed on a piece, where room is tight.
_NAMES = {KILLER: _("KILLER"), GUARD: _("GUARD"), KING: _("KING")}
_NICHE = "M-8.6 24.2V10.4A8.6 8.6 0 0 1 8.6 10.4V24.2Z"
_CLOSING_IN = {
    KILLER: "c9 g9 a7 e8 c6 h7 i5 b4 g3 d2 a1 i1 f1",
    GUARD: "d7 f6 d5 g5 e3 f4",
    KING: "e5",
}


def _side(kind: int) -> Markup:
    """One side of a standing piece, which hangs from its fold at the origin."""
    size = fitting_size(_NAMES[kind], 3.3, _WIDTH - 3)
    return join(
        tag("path", d=_NICHE, fill="url(#parchment)", stroke=marks.BRASS, stroke_width=0.5),
        tag("g", _ART.piece(PIECES[kind], 0), transform=at(0, 13.7, 0, 0.82)),
        tag("g", marks.lettering(_NAMES[kind], 0, 27.3, size, "#ffe9ad"), cls="name"),
    )


def _standing(kind: int) -> Cutout:
    """A figure on each side of the fold, head to head."""
    side = _side(kind)
    return Cutout(Face(join(side, tag("g", side, transform=at(0, 0, 180))), _GROUNDS[kind]))


def _in_play(art: KillTheKingArt) -> Markup:
    """Each piece is seen from the front, with its far side behind it."""
    game = art.game
    pieces = {cell: kind for kind, cells in _CLOSING_IN.items() for cell in cells.split()}
    if game.is_designed:
        pieces = {cell: kind for cell, kind in zip(game.cells, game.opening, strict=True) if kind}
    behind = tag("path", d="M8-15.5L13.5 11L9 15.5Z", fill=marks.INK, fill_opacity=0.7)
    spots = {art.spots[cell]: kind for cell, kind in pieces.items()}

    def stood(kind: int) -> Markup:
        front = tag("g", _side(kind), transform=at(0, -_HEIGHT / 2))
        return lying(Shape(_WIDTH, _HEIGHT), Face(front, _GROUNDS[kind]))

    # A piece is taller than its square, so the nearer ones are drawn last.
    return join(
        tag("g", behind, stood(spots[spot]), transform=at(spot.x, spot.y - 5))
        for spot in sorted(spots, key=lambda spot: spot.y)
    )


def _showcase() -> Showcase:
    """The king between his guards, and the killers closing in."""
    figures = (
        (KILLER, -80, 2.1), (KILLER, 80, 2.1), (GUARD, -46, 2.7), (GUARD, 46, 2.7), (KING, 0, 3.8)
    )  # fmt: skip
    row = join(
        tag("g", _ART.piece(PIECES[kind], 0), transform=at(x, -11.5 * scale, 0, scale))
        for kind, x, scale in figures
    )
    return Showcase(row, 200, 92)


def _pieces(game: KillTheKing) -> Part:
    """A handicap leaves none out, so that it can be changed at the table."""
    killers, guards = game.opening.count(KILLER), game.opening.count(GUARD)
    note = _("{killers}, {guards} and the king, which fold to stand up.").format(
        killers=ngettext("{count} killer", "{count} killers", killers).format(count=killers),
        guards=ngettext("{count} guard", "{count} guards", guards).format(count=guards),
    )
    cutouts = [(_standing(kind),) * game.opening.count(kind) for kind in (KILLER, GUARD, KING)]
    return Part("pieces", note, Shape(_WIDTH, 2 * _HEIGHT, folded=True), sum(cutouts, ()))


def _at_the_table(game: KillTheKing) -> Chapter:
    paragraphs = [
        _(
            "The board shows where everyone starts. Stand a killer on each cross, a guard on each "
            "ring, and the king on the golden square."
        )
    ]
    if given_up := game.tags.get(game.handicap_tag, "").split():
        # Translators: {squares} names them, as in "a1 and i9".
        handicap = ngettext(
            "For the handicap, leave {squares} empty.",
            "For the handicap, leave {squares} empty.",
            len(given_up),
        )
        paragraphs.append(handicap.format(squares=listed(given_up, "and")))
    return Chapter(_("On the table"), tuple(paragraphs))


def _pitch(game: KillTheKing) -> tuple[str, ...]:
    if not game.is_designed:
        return (
            # Translators: For the base of the tin. What is *between stars* is bold.
            _("*Close in.* The killers are many, and creep one square at a time."),
            _("*Hold the ring.* The guards are few, but each can stride two squares."),
            _("*One is enough.* The king never moves, and a single killer can end his reign."),
        )
    pitch = (
        _("*Close in.* A single killer who reaches the king can end his reign."),
        _("*Stand guard.* The guards win by removing every killer."),
    )
    if game.escape:
        return *pitch, _("*Run for it.* The guards also win if the king reaches the edge.")
    return *pitch, _("*Strike first.* Move onto an enemy, and it leaves the board.")


def make_kit(game: KillTheKing, characters: Characters) -> Kit:
    """The kit for a game's board, start and moves."""
    art, size = KillTheKingArt(game), game.size
    lines = tuple(CELL * (n - size / 2) for n in range(1, size))
    return Kit(
        board=Board(
            art.size(),
            Face(art.ground(), "url(#ktk-frame)"),
            ngettext(
                "{size}×{size} square, carved where the pieces start.",
                "{size}×{size} squares, carved where the pieces start.",
                size,
            ).format(size=size),
            seams=(lines, lines),
        ),
        parts=(_pieces(game),),
        at_the_table=_at_the_table(game),
        playing_time=_("Time varies") if game.is_designed else _("20–30 minutes"),
        showcase=_showcase(),
        lid=_showcase(),
        art=KillTheKingArt,
        in_play=_in_play(art),
        pitch=_pitch(game),
        low_ink=f".name text {{ fill: {marks.INK} }}"
        ".goal { fill-opacity: 0.25 }"
        '[fill="url(#ktk-cloak)"] { fill: #f0a39c }'
        '[fill="url(#ktk-ivory)"], [fill="url(#ktk-steel)"] { fill: #fff }',
    )
