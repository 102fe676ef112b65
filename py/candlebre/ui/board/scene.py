"""How a board lies on the screen, and everything that one drawing of it is made from."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from candlebre.box import Box
from candlebre.core.controls import Controls
from candlebre.core.game import CHARACTERS, AnyGame, Event, Gesture, View
from candlebre.core.narration import Wording, named
from candlebre.draw.art import Art, Characters
from candlebre.ui.board.selection import Selection
from candlebre.ui.host import Display

# The stylesheet lays out everything else.
LONG = 1.4
"""A board that is this much wider than it is tall is long."""
TALL, TALL_FACE_TO_FACE = 1.25, 1.7
"""On a screen that is this much taller than it is wide, a long board runs up the screen. Face to
face, each home row stays by its player unless that would make the board much smaller."""


class Arrangement:
    """Which way round a board lies, and what is shown with it. A screen sets the attributes."""

    def __init__(self, display: Display, box: Box, game: AnyGame, characters: Characters) -> None:
        self._display, self._box, self._game = display, box, game
        self._characters = characters
        self.restyle()
        self.players = [game.sides[0]]
        """The sides whose cards are tapped on this screen. The first is nearest."""
        self.flipped = False
        self.shows_sides = True
        """Whether each side's name, score and tray are shown."""
        self.may_face = True
        """False where one person moves for both sides, whatever the setting for two players."""

    def restyle(self) -> None:
        """Draw with the prizes that are in use now."""
        self._look = {**self._display.look_of(self._box), CHARACTERS: self._characters}
        self._arts: dict[int, Art] = {}

    @property
    def near_and_far(self) -> tuple[str, str]:
        first, second = self._game.sides
        first_is_near = (self.players[0] == first) != self.flipped
        return (first, second) if first_is_near else (second, first)

    @property
    def far_side(self) -> str:
        """In face-to-face play, the side that sits across the tablet. Otherwise ""."""
        can_face = self.may_face and len(self.players) == 2
        return self.near_and_far[1] if can_face and self._display.settings.face_to_face else ""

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
            self._arts[quarters] = self._box.art(self._game, quarters, self._look)
        return self._arts[quarters]


def colour_of(art: Art, side: str) -> str:
    """The stylesheet's name for a side's colour."""
    return "first" if side == art.game.sides[0] else "second"


def name_of(art: Art, piece: str) -> str:
    return art.character(art.game.read_piece(piece).face).name


def describe(art: Art, wording: Wording, piece: str, cell: str = "") -> str:
    """A piece for someone who cannot see it, with the name that the art gives it."""
    return named(name_of(art, piece), wording.describe(piece, cell))


class Notes(NamedTuple):
    """What a teacher has drawn on the board."""

    stars: tuple[str, ...] = ()
    """The cells that the words speak of."""
    queried: str = ""
    """The cell to which a poor move went."""
    warning: Gesture | None = None
    """A poor move, or one that punishes it."""
    fights: tuple[Event, ...] = ()
    """The fights whose numbers are ringed."""
    beaten: Mapping[str, str] = {}
    """By cell, the cards that those fights removed. They are shown faintly."""
    has_ghost: bool = True
    """False where the hinted card may lie any way, and a ghost of it would only confuse."""
    lines: tuple[Gesture, ...] = ()
    """The first move of each of the computer's lines, best first."""


class Scene(NamedTuple):
    """Everything that one drawing of the board is made from."""

    art: Art
    controls: Controls
    wording: Wording
    view: View
    selection: Selection | None
    """None unless the viewer may move now."""
    last_events: tuple[Event, ...]
    trays: Mapping[str, Sequence[str]]
    copies: Mapping[str, int]
    cell_cursor: str
    """The keyboard's place on the board."""
    card_cursor: str
    """The keyboard's place among the cards."""
    hint: Gesture | None
    guide: Gesture | None
    danger: Collection[str]
    alarm: str
    notes: Notes
    winner: str | None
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

    def art_for(self, place: str) -> Art:
        """The art for the card on a cell, in a hand or in a tray, whose copies may differ."""
        return self.art.for_copy(self.copies.get(place, 0))

    def tilt_for(self, side: str, tilt: int) -> int:
        """The far side's hand is drawn upside down, but its cards must lie as on the board."""
        return (tilt + 180) % 360 if side == self.far_side else tilt % 360

    def facing(self, piece: str) -> int:
        """The angle at which a piece's numbers stand upright for its owner."""
        is_far = bool(self.far_side and piece) and self.owner(piece) == self.far_side
        return 180 if is_far else 0

    def colour_of(self, side: str) -> str:
        return colour_of(self.art, side)

    def owner(self, piece: str) -> str | None:
        return self.art.game.read_piece(piece).side
