"""A rulebook's figure as one picture, or as two: before and after its move."""

from typing import NamedTuple

from candlebre.core.game import AnyGame
from candlebre.core.match import Match
from candlebre.core.teaching import Figure
from candlebre.draw import diagram, marks
from candlebre.draw.art import Art
from candlebre.draw.geometry import Frame, at
from candlebre.draw.markup import Markup, join, tag


class Panel(NamedTuple):
    frame: Frame
    content: Markup


def panels(
    figure: Figure, rules: type[AnyGame], kind: type[Art], ground: Markup | None = None
) -> list[Panel]:
    """`ground` stands in for the empty board, where a page has drawn that once already."""
    match = Match(rules(figure.tags), figure.moves.split())
    game = match.game
    art = kind(game)
    frame = art.crop(figure.crop.split()) if figure.crop else art.frame
    gestures = [game.gesture(match.position, move) for move in game.moves(match.position)]
    targets = dict.fromkeys(g.target for g in gestures if g.source == figure.reach)
    board = match.board()

    def scene(pieces: dict[str, str]) -> Markup:
        return join(ground or art.ground(), [art.placed(*entry) for entry in pieces.items()])

    if not figure.move:
        return [Panel(frame, join(scene(board), [_dot(art, cell) for cell in targets]))]
    events = match.play(figure.move)
    arrival = next(event for event in events if event.kind in ("move", "place"))
    fights = diagram.fight_marks(art, events)
    if fights:
        board.pop(arrival.source, None)
        board[arrival.cell] = arrival.piece
    trail = None
    if arrival.source and not fights:
        trail = diagram.move_arrow(art, arrival.source, arrival.cell)
    return [
        Panel(frame, join(scene(board), trail, fights)),
        Panel(frame, scene(match.board())),
    ]


def _dot(art: Art, cell: str) -> Markup:
    return tag(
        "circle",
        r=art.reach * 0.3,
        fill="#1c6b3a",
        stroke=marks.PARCHMENT,
        stroke_width=art.reach * 0.07,
        transform=at(*art.spots[cell][:2]),
    )
