"""Everything that one drawing of the board and the hands is made from."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from candlebre.core.controls import Controls
from candlebre.core.game import Event, Gesture, View
from candlebre.draw.art import Art
from candlebre.ui.board.selection import Selection
from candlebre.wording.game import Wording


class Notes(NamedTuple):
    """What a teacher has drawn on the board."""

    stars: tuple[str, ...] = ()
    """The cells that the words speak of."""
    queried: str = ""
    """The cell to which a poor move went."""
    warning: Gesture | None = None
    """A poor move, or one that punishes it."""
    fights: tuple[Event, ...] = ()
    """Those whose numbers are ringed."""
    beaten: Mapping[str, str] = {}
    """By cell, the cards that those fights removed. They are shown faintly."""
    has_ghost: bool = True
    """False where the hinted card may lie any way, and a ghost of it would only confuse."""


class Scene(NamedTuple):
    art: Art
    controls: Controls
    wording: Wording
    view: View
    selection: Selection | None
    """None unless the viewer may move now."""
    last_events: tuple[Event, ...]
    trays: Mapping[str, Sequence[str]]
    cell_cursor: str
    """The keyboard's place on the board."""
    card_cursor: str
    """Its place among the cards."""
    hint: Gesture | None
    guide: Gesture | None
    danger: Collection[str]
    alarm: str
    notes: Notes
    near_side: str
    far_side: str
    """In face-to-face play, the side whose things are drawn upside down."""

    @property
    def held(self) -> Gesture:
        """What is lifted, where it is held and how it lies. Each is "" until it is chosen."""
        selection = self.selection
        if selection is None:
            return Gesture("", "", "")
        return Gesture(selection.source, selection.target, selection.piece)

    @property
    def pointed_at(self) -> str:
        """The cell or card that the guiding hand wants tapped next, before a piece is held."""
        selection, guide = self.selection, self.guide
        if selection is None or guide is None or selection.target or self.view.pool:
            return ""
        if selection.wanted:
            sources = selection.sources_for(selection.wanted)
            return guide.source if guide.source in sources else sources[0]
        if selection.source:
            return guide.target if guide.target in selection.targets else selection.targets[0]
        return guide.source

    def tilt_for(self, side: str, tilt: int) -> int:
        """The far side's hand is drawn upside down, but its cards must lie as on the board."""
        return (tilt + 180) % 360 if side == self.far_side else tilt % 360

    def facing(self, piece: str) -> int:
        """The angle at which a piece's numbers stand upright for its owner."""
        is_far = bool(self.far_side and piece) and self.owner(piece) == self.far_side
        return 180 if is_far else 0

    def colour_of(self, side: str) -> str:
        """The stylesheet's name for a side's colour."""
        return "first" if side == self.art.game.sides[0] else "second"

    def owner(self, piece: str) -> str | None:
        return self.art.game.read_piece(piece).side
