"""How a board lies on the screen: who is nearest, which way it is turned, and its layout."""

from candlebre.box import Box
from candlebre.core.game import AnyGame
from candlebre.draw.art import Art
from candlebre.ui.board import layout
from candlebre.ui.display import Display


class Arrangement:
    """A screen changes the attributes that differ from these defaults."""

    def __init__(self, display: Display, box: Box, game: AnyGame) -> None:
        self._display, self._box, self._game = display, box, game
        self._arts: dict[int, Art] = {}
        self.players = [game.sides[0]]
        """The sides whose cards are tapped on this screen. The first is nearest."""
        self.flipped = False
        self.shows_sides = True
        """Whether each side's name, score and hand are shown."""
        self.extra_height = 0.0
        """In rem: what the screen needs beyond a game's status and dock."""
        self.hand_size = 0

    @property
    def near_and_far(self) -> tuple[str, str]:
        first, second = self._game.sides
        first_is_near = (self.players[0] == first) != self.flipped
        return (first, second) if first_is_near else (second, first)

    @property
    def far_side(self) -> str:
        """In face-to-face play, the side that sits across the tablet. Otherwise ""."""
        face_to_face = len(self.players) == 2 and self._display.settings.face_to_face
        return self.near_and_far[1] if face_to_face else ""

    def layout(self) -> layout.Layout:
        art = self._turned(0)
        _, _, width, height = art.piece_frame(art.hand_tilt)
        needs = layout.Needs(
            board=art.size(),
            cell=width,
            card_shape=height / width,
            cards=self.hand_size,
            sides=2 if self.shows_sides else 0,
            players=len(self.players),
            extra=self.extra_height,
            face_to_face=bool(self.far_side),
        )
        return layout.choose(self._display.viewport, needs)

    def art(self) -> Art:
        faces_away = self._box.art.has_home_rows and self.players[0] != self._game.sides[0]
        quarters = 2 if faces_away != self.flipped else 0
        return self._turned(quarters + 1 if self.layout().upright else quarters)

    def _turned(self, quarters: int) -> Art:
        if quarters not in self._arts:
            self._arts[quarters] = self._box.art(self._game, quarters)
        return self._arts[quarters]
