"""The card that lies on a new game's board, and shows how pieces fight and how to win."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product, starmap

from candlebre.box import Box
from candlebre.core.journey import PACES, Tip
from candlebre.core.setup import coordinates
from candlebre.draw import diagram
from candlebre.draw.art import Look
from candlebre.draw.geometry import at, outline
from candlebre.draw.markup import Markup, classes, join, tag
from candlebre.play.session import Session
from candlebre.ui import widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.scene import LONG
from candlebre.ui.services import Services
from candlebre.ui.widgets import paces

_CROSS = "M-1-1L1 1M1-1L-1 1"


class Primer:
    """Someone who has not won this game yet gets the basics, and anyone else only what is new."""

    def __init__(self, services: Services, session: Session, board: Board) -> None:
        self._session, self._board = session, board
        box, (level, pace) = board.box, (session.played_for.stage, session.played_for.pace)
        self.tips: Sequence[Tip] = ()
        self._card: Callable[[str], Markup] | None = None
        if level and services.display.settings.guide and not self._has_moved():
            stars = services.achievements.stars(box.id)
            news = () if stars[level - 1] else box.journey.stage(level, pace).tips
            self.tips = news or (() if any(stars) else box.journey.tips)
            look = board.display.look_of(box)
            # The doors choose a pace for whoever has the device, and seat them.
            has_doors = not any(stars) and "" not in session.players.values()
            self._card = cache(partial(card, box, self.tips, pace if has_doors else "", look))

    def draw(self) -> Markup | None:
        """It is gone once a piece is touched, and it never covers cards that are to be picked."""
        board = self._board
        is_in_the_way = board.is_touched or board.hint or board.perspective.view.pool
        if not (self._card and self.tips) or is_in_the_way or self._has_moved():
            return None
        return self._card(self._free_end())

    def _free_end(self) -> str:
        """The end of the board that is further from the computer's first move, once it is made."""
        session, art = self._session, self._board.arrangement.art()
        plies = session.match.plies[session.set_up_moves + 1 :]
        cell = next((event.cell for ply in plies for event in ply.events if event.cell), "")
        if not cell:
            return ""
        (x, y, *__), (left, top, width, height) = art.spots[cell], art.frame
        along = (x - left) / width if width > LONG * height else (y - top) / height
        return "at-end" if 2 * along < 1 else "at-start"

    def _has_moved(self) -> bool:
        session, match = self._session, self._session.match
        return bool(match.result) or any(
            match.mover(number) in session.people and match.plies[number].events[0].kind != "pick"
            for number in range(session.set_up_moves + 1, len(match.plies))
        )


def card(box: Box, tips: Sequence[Tip], pace: str, look: Look, place: str = "") -> Markup:
    """With a pace, the card also leads to the other two."""
    figures = [
        tag("figure", picture(box, tip, look), tag("figcaption", tip.figure.caption))
        for tip in tips
    ]
    doors = [paces.door(box, other) for other in PACES if other != pace]
    row = widgets.row(doors, cls="doors") if pace else None
    return tag("div", figures, row, cls=classes("primer", place))


def picture(box: Box, tip: Tip, look: Look) -> Markup:
    """Only a few cells are drawn, because a whole board would delay the first move."""
    art = box.art(box.rules(tip.figure.tags), look=look)
    columns, rows = zip(*map(coordinates, tip.figure.crop.split()), strict=True)
    spots = product(range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1))
    ground = join(
        tag("path", cls="space", d=outline(art.edges, art.reach, tilt), transform=at(x, y))
        for x, y, tilt in starmap(art.locate, spots)
    )
    (frame, content), *_ = diagram.panels(
        tip.figure, box.rules, partial(box.art, look=look), ground
    )
    crosses = [
        tag("path", cls=cls, d=_CROSS, transform=at(*art.spots[cell][:2], 0, art.reach * 0.55))
        for cell in tip.beaten.split()
        for cls in ("cross halo", "cross")
    ]
    return diagram.picture(frame, content, crosses)
