"""Box: everything that one game brings."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from candlebre.core.controls import Controls
from candlebre.core.editing import Editing
from candlebre.core.game import AnyGame, Tags
from candlebre.draw.art import Art
from candlebre.wording.game import Wording

if TYPE_CHECKING:  # The browser gets these later, or never.
    from candlebre.ai.strategy import AnyStrategy
    from candlebre.core.card_pattern import CardPattern
    from candlebre.core.handicap import Handicap
    from candlebre.core.teaching import Lesson, Rulebook, Stage
    from candlebre.draw.kit import Kit
    from candlebre.wording.coach import CoachWording

Material = Literal["wood", "glass", "paper", "steel"]


class QuickStart(NamedTuple):
    """The game that Play starts against the computer."""

    tags: Mapping[str, str] = {}
    side: str = ""
    """The player's side, which must not be one that loses in self-play. By default, the first."""


class Imbalance(NamedTuple):
    """A set-up that self-play shows to favour one side, and the even game to offer in its place."""

    note: str
    offer: str
    even: Tags
    when: Mapping[str, str] = {}
    """The options under which it is uneven. With none, it always is."""
    reminder: str = ""
    """Said before the even game's first move, because Two players starts it unasked."""


class Box(ABC):
    """A game's rules, and the way to its other parts.

    Import each part inside its property. The page then starts without the parts of the games
    that are not being played, and without those that it fetches later.
    """

    rules: ClassVar[type[AnyGame]]
    folder: ClassVar[Path]
    """Where the game's data files are, such as `puzzles.json`."""
    blurb: ClassVar[str]
    """One line for the menu."""
    credit: ClassVar[str]
    quick_start: ClassVar[QuickStart] = QuickStart()
    imbalance: ClassVar[Imbalance | None] = None
    material: ClassVar[Material] = "wood"
    """What its pieces sound like."""
    has_puzzles: ClassVar[bool] = False
    """Whether its folder has a `puzzles.json`. The menu must know before that is fetched."""
    ratings: ClassVar[tuple[int, ...]] = (400, 600, 800, 1000, 1200, 1400, 1600, 1800)
    """The eight opponents' Elo ratings. `benchmarks/ratings.py` measures them."""

    @property
    def id(self) -> str:
        """The game's name in addresses and records."""
        return self.rules.id

    @property
    def title(self) -> str:
        """The game's name for people."""
        return self.rules.title

    @property
    def usual_side(self) -> str:
        """The side of one person against the computer, unless they choose."""
        return self.quick_start.side or self.rules.sides[0]

    @property
    @abstractmethod
    def art(self) -> type[Art]:
        """How the board and the pieces look."""

    @property
    @abstractmethod
    def wording(self) -> type[Wording]:
        """What the board says about this game."""

    @property
    @abstractmethod
    def controls(self) -> type[Controls]:
        """How a move is made by hand."""

    @property
    @abstractmethod
    def editing(self) -> type[Editing]:
        """What the position editor offers."""

    @property
    @abstractmethod
    def strategy(self) -> "type[AnyStrategy]":
        """What the computer knows about this game."""

    @property
    def coach_wording(self) -> "type[CoachWording]":
        """How hints and puzzles are put. The default knows nothing of the game."""
        from candlebre.wording.coach import CoachWording

        return CoachWording

    @property
    @abstractmethod
    def lessons(self) -> "tuple[Lesson, ...]":
        """The lessons in order. The first is called `basics`."""

    @property
    @abstractmethod
    def rulebook(self) -> "Rulebook":
        """The rules for players, for the site and for paper."""

    def rulebook_for(self, game: AnyGame) -> "Rulebook":
        """Replace this in a game whose rules speak of its cards."""
        return self.rulebook

    @property
    def card_pattern(self) -> "CardPattern | None":
        """What the workshop knows of the cards, in a game with a `cards_tag`."""
        return None

    @property
    def handicap(self) -> "type[Handicap] | None":
        """What a side can give away, in a game with a `handicap_tag`."""
        return None

    def handicap_in(self, tags: Tags) -> "Handicap | None":
        """None where nothing can be given, as from an edited position."""
        if self.handicap is None or "Board" in tags:
            return None
        return self.handicap(self.sample_game(tags))

    @property
    def journey(self) -> "tuple[Stage, ...]":
        """One stage for each level. By default, each is the game that Play starts."""
        from candlebre.core.teaching import Stage

        return (Stage(self.title, self.usual_side, self.quick_start.tags),) * len(self.ratings)

    @property
    def kit(self) -> "Kit | None":
        """The printed kit, or None for a game that cannot be printed."""
        return None

    def kit_for(self, game: AnyGame) -> "Kit | None":
        """Replace this in a game whose kit depends on the set-up."""
        return self.kit

    def sample_game(self, tags: Tags) -> AnyGame:
        """This set-up, always with the same deal. Raises SetupError."""
        return self.rules(self.rules.deal(tags, Random(0)))

    def without_secrets(self, game: AnyGame) -> AnyGame:
        """The same set-up with any hidden cards dealt afresh, for code that must not know them."""
        public = game.conceal(game.start, None)
        return game if public == game.tags else self.sample_game(public)
