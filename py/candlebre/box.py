"""A game's box: the one record that names all its parts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

from candlebre.ai import strategy as ai_strategy
from candlebre.ai.coach import wording as coach
from candlebre.core import blueprint
from candlebre.core import teaching as core_teaching
from candlebre.core.controls import Controls
from candlebre.core.game import AnyGame, Tags
from candlebre.core.journey import Journey
from candlebre.core.narration import Wording
from candlebre.core.setup import CardPattern, Handicap
from candlebre.core.time_control import Allowance
from candlebre.draw import kit as draw_kit
from candlebre.draw.art import Art, Characters, Prize
from candlebre.draw.markup import Child
from candlebre.i18n import _

Material = Literal["wood", "glass", "paper", "steel"]
Home = Literal["kingdom", "kitchen", "hall"]


class Imbalance(NamedTuple):
    """A set-up that self-play shows to favour one side, and the even game to offer in its place."""

    note: str
    offer: str
    even: Tags
    when: Mapping[str, str] = {}
    """The options under which it is uneven. With none, it always is."""
    reminder: str = ""
    """Said before the even game's first move, because Two players starts it unasked."""

    def is_evened(self, game: AnyGame) -> bool:
        """Whether this is the even game, with no handicap but its own."""
        set_up = {option.tag: " ".join(game.chosen(option)) for option in game.options}
        set_up |= game.tags
        even = {game.handicap_tag: "", **self.even}
        is_alike = all(set(set_up.get(tag, "").split()) == set(even[tag].split()) for tag in even)
        return is_alike and not game.is_designed


class StrategyModule(Protocol):
    """A game's `strategy.py`: what the computer knows about it."""

    STRATEGY: "Callable[[Any], ai_strategy.AnyStrategy]"
    """Makes the strategy for a game under one set-up."""


class TeachingModule(Protocol):
    """A game's `teaching.py`."""

    LESSONS: "tuple[core_teaching.Lesson, ...]"
    """The lessons in order. The first is called `basics`."""
    COACH: "type[coach.CoachWording]"
    """How hints, flaws and puzzles' goals are put."""


class RulebookModule(Protocol):
    """A game's `rulebook.py`: the rules for players, on the site and on paper."""

    def make_rulebook(self, game: Any, /) -> "core_teaching.Rulebook": ...


class DesigningModule(Protocol):
    """A game's `designing.py`: the boards, starts and moves that the workshop offers."""

    PATTERN: "blueprint.BoardPattern"


class KitModule(Protocol):
    """A game's `kit.py`: what is printed."""

    def make_kit(self, game: Any, characters: Characters, /) -> "draw_kit.Kit": ...


class PrizesModule(Protocol):
    """A game's `prizes.py`: what its stars win."""

    PRIZES: tuple[Prize, ...]
    """The cheapest first."""


class StoryModule(Protocol):
    """A game's `story.py`: where it came from, for the page about the games."""

    def tell(self) -> Child: ...


@dataclass(frozen=True, eq=False, kw_only=True)
class Box:
    """The larger parts are named as whole modules, which the page runs only when they are used."""

    rules: type[AnyGame]
    art: type[Art]
    wording: type[Wording]
    controls: type[Controls]
    computer: StrategyModule
    teaching: TeachingModule
    journey: Journey
    rewards: PrizesModule | None = None
    origin: StoryModule | None = None
    book: RulebookModule
    printing: KitModule | None = None
    card_pattern: CardPattern | None = None
    """For the workshop, in a game with a `cards_tag`."""
    designing: DesigningModule | None = None
    """For the workshop, in a game with `design_tags`."""
    handicap: type[Handicap] | None = None
    """What a side can give away, in a game with a `handicap_tag`."""
    folder: Path
    """Where the game's data files are."""
    has_puzzles: bool = False
    """Whether its folder has a `puzzles.json`. The menu must know before that is fetched."""
    blurb: str
    """One line for the menu."""
    credit: str
    imbalance: Imbalance | None = None
    home: Home = "kingdom"
    """The scene on its lid, and behind its board and its pages."""
    clocks: tuple[Allowance, ...] = (Allowance(180, 2), Allowance(300, 3), Allowance(600, 5))
    """The times on offer, the quickest first. Each increment pays for a slow device's move."""
    material: Material = "wood"
    """What its pieces sound like."""
    ratings: tuple[int, ...] = (400, 600, 800, 1000, 1200, 1400, 1600, 1800)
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
        return self.journey.stages[0].side

    @property
    def prizes(self) -> tuple[Prize, ...]:
        return self.rewards.PRIZES if self.rewards else ()

    def credit_for(self, game: AnyGame) -> str:
        if not game.is_designed:
            return self.credit
        # Translators: {title} ends with its own "!", and {credit} is a whole sentence.
        return _("Based on {title} {credit}").format(title=self.title, credit=self.credit)

    def rulebook(self, game: AnyGame | None = None) -> "core_teaching.Rulebook":
        """The rulebook of a set-up, by default the standard one."""
        return self.book.make_rulebook(game or self.sample_game({}))

    def kit(
        self, game: AnyGame | None = None, characters: Characters | None = None
    ) -> "draw_kit.Kit | None":
        """The kit of a set-up, by default the standard one. None if nothing can be printed."""
        if self.printing is None:
            return None
        return self.printing.make_kit(game or self.sample_game({}), characters or {})

    def handicap_in(self, tags: Tags) -> Handicap | None:
        """What can be given from a set-up. None where nothing can, as from an edited position."""
        if self.handicap is None or "Board" in tags:
            return None
        return self.handicap(self.sample_game(tags))

    def sample_game(self, tags: Tags) -> AnyGame:
        """A game with this set-up, always with the same deal. Raises SetupError."""
        return self.rules(self.rules.deal(tags, Random(0)))

    def without_secrets(self, game: AnyGame) -> AnyGame:
        """A game with its hidden cards dealt afresh, for code that must not know them."""
        public = game.conceal(game.start, None)
        return game if public == game.tags else self.sample_game(public)
