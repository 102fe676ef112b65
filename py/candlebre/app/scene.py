"""Everything that the board and the seats are drawn from. Cards come from its `view` alone."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from candlebre.app.table import Table
from candlebre.core.controls import Controls
from candlebre.core.game import Event, View
from candlebre.draw.art import Art


class Scene(NamedTuple):
    art: Art
    controls: Controls
    view: View
    table: Table
    active: bool
    """Whether a person may move now."""
    cursors: Mapping[str, str]
    """The keyboard's place on the board, and among the cards."""
    last: Sequence[Event] = ()
    danger: Collection[str] = ()
    alarm: str = ""
    far_side: str = ""
    """In face-to-face play, the side whose things are drawn upside down."""
    queried: str = ""
    """In a review, the cell to which a poor move went."""

    def as_seen_by(self, side: str, tilt: int) -> int:
        """The far side's things are drawn upside down, but its cards must lie as on the board."""
        return (tilt + 180 * (side == self.far_side)) % 360

    def facing(self, piece: str) -> int:
        return 180 * (self.art.game.owner(piece) == self.far_side)
