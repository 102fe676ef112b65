"""Everything that one drawing of the board and the hands is made from."""

from collections.abc import Collection
from typing import NamedTuple

from candlebre.core.controls import Controls
from candlebre.core.game import Event, Gesture, View
from candlebre.draw.art import Art
from candlebre.ui.board.selection import Selection
from candlebre.wording.game import Wording


class Scene(NamedTuple):
    art: Art
    controls: Controls
    wording: Wording
    view: View
    selection: Selection | None
    """None unless the viewer may move now."""
    last_events: tuple[Event, ...]
    cell_cursor: str
    """The keyboard's place on the board."""
    card_cursor: str
    """Its place among the cards."""
    hint: Gesture | None
    danger: Collection[str]
    alarm: str
    queried: str
    """In a review, the cell to which a poor move went."""
    far_side: str
    """In face-to-face play, the side whose things are drawn upside down."""

    @property
    def held(self) -> Gesture:
        """What is lifted, where it is held and how it lies. Each is "" until it is chosen."""
        selection = self.selection
        if selection is None:
            return Gesture("", "", "")
        return Gesture(selection.source, selection.target, selection.piece)

    def tilt_for(self, side: str, tilt: int) -> int:
        """The far side's hand is drawn upside down, but its cards must lie as on the board."""
        return (tilt + 180) % 360 if side == self.far_side else tilt % 360

    def facing(self, piece: str) -> int:
        """The angle at which a piece's numbers stand upright for its owner."""
        is_far = bool(self.far_side and piece) and self.owner(piece) == self.far_side
        return 180 if is_far else 0

    def owner(self, piece: str) -> str | None:
        return self.art.game.read_piece(piece).side
