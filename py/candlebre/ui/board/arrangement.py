"""How a board lies on the screen: who is nearest, and which way it is turned.

The stylesheet lays out everything else.
"""

from candlebre.box import Box
from candlebre.core.game import AnyGame
from candlebre.draw.art import Art
from candlebre.ui.display import Display

LONG = 1.4
"""A board that is this much wider than it is tall is long."""
TALL, TALL_FACE_TO_FACE = 1.25, 1.7
"""On a screen that is this much taller than it is wide, a long board runs up the screen. Face to
face, each home row stays by its player unless that would make the board much smaller."""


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
        self.hands_are_tapped = True
        """False where the hands are only ever looked at, and so can be small."""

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

    def art(self) -> Art:
        faces_away = self._box.art.has_home_rows and self.players[0] != self._game.sides[0]
        quarters = 2 if faces_away != self.flipped else 0
        return self._turned(quarters + 1 if self._runs_upward() else quarters)

    def _runs_upward(self) -> bool:
        (across, down), (width, height) = self._turned(0).size(), self._display.viewport
        tall = TALL_FACE_TO_FACE if self.far_side else TALL
        return across > LONG * down and height > tall * width

    def _turned(self, quarters: int) -> Art:
        if quarters not in self._arts:
            self._arts[quarters] = self._box.art(self._game, quarters)
        return self._arts[quarters]
