"""A puzzle's goal as a picture, for a child who cannot read."""

from functools import lru_cache

from candlebre.ai.findings import Goal
from candlebre.box import Box
from candlebre.core.game import HIDDEN
from candlebre.draw.art import Art
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.ui.board.pictures import card_picture, hand


@lru_cache(maxsize=2)
def goal_picture(box: Box, art: Art, goal: Goal, side: str) -> Markup:
    """The aim, over a hand for each move. Screen readers skip it, since the status says it."""
    aim, moves = tag("i", _aim(box, art, goal, side)), tag("i", [hand()] * goal.moves, cls="turns")
    return tag("i", aim, moves, cls="goal-picture", aria_hidden="true")


def _aim(box: Box, art: Art, goal: Goal, side: str) -> Child:
    (opponent,) = (each for each in art.game.sides if each != side)
    ours, theirs = _pieces(box, art, side), _pieces(box, art, opponent)
    cup = tag("i", icon("cup"), cls="cup")
    match goal.kind:
        case "gain":
            return [_taken(theirs[0])] * goal.amount
        case "defend":
            return tag("i", ours[0], icon("shield"), cls="shielded")
        case "draw":
            return ours[0], icon("level"), theirs[0]
        case "margin":
            return ours[0], tag("b", f"+{goal.amount}"), cup
    is_won_on_points = box.handicap and box.handicap.kind == "points"
    return ours[0] if is_won_on_points else _taken(theirs[-1]), cup


def _pieces(box: Box, art: Art, side: str) -> list[Markup]:
    """A side's kinds of piece, the chief last. A card lies face down, and so stands for any."""
    palette = box.controls(art.game).palette()
    own = [piece for piece in palette if art.game.read_piece(piece).side == side]
    return [
        card_picture(art, piece, 0) for piece in ([side[0] + HIDDEN] if box.card_pattern else own)
    ]


def _taken(piece: Markup) -> Markup:
    return tag("i", piece, icon("close"), cls="taken-out")
