"""The contract between one game's rules and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, TypeVar

from candlebre.i18n import _

Tags = Mapping[str, str]

HIDDEN = "?"
"""Stands for a card that the viewer may not see."""
HOUSE_RULES = "HouseRules"
RULES_NAME = "RulesName"
"""A note, and no part of a set-up: what a set of rules from the workshop is called."""
CHARACTERS = "Characters"
"""A note, and no part of a set-up: the cards' names, colours and pictures."""
CHARACTER_NOTES = (CHARACTERS, "Characters2", "Characters3")
"""A large deck's characters are too long for one note."""


def name_tag(side: str) -> str:
    """The record's tag for the name of a side's player."""
    return f"{side.capitalize()}Name"


class Position(Protocol):
    """An immutable, hashable moment of a game."""

    @property
    def turn(self) -> int:
        """The side to move, as an index into `Game.sides`."""


P = TypeVar("P", bound=Position)
M = TypeVar("M")


class Piece(NamedTuple):
    """What a piece's string says. Only its game knows how that string is spelled."""

    side: str | None
    """None for a barrier, or a card that nobody has picked."""
    face: str
    """A card's numbers in its present rotation, `HIDDEN`, or the kind of piece."""

    @property
    def is_hidden(self) -> bool:
        """Whether this is a card that the viewer may not see."""
        return self.face == HIDDEN


class Outcome(NamedTuple):
    """How a game ended. `winner` is None for a draw."""

    winner: str | None
    reason: str


class Event(NamedTuple):
    """One thing that a move does. `piece` is what stands on `cell` afterwards.

    In a `fight`, the piece on `source` meets the one on `cell`, and `numbers` are theirs in that
    order. `spared` is a fight that `source` loses without harm.
    """

    kind: Literal["pick", "place", "move", "fight", "spared", "remove", "convert", "barrier"]
    cell: str = ""
    piece: str = ""
    source: str = ""
    numbers: tuple[int, int] = (0, 0)

    @property
    def is_fight(self) -> bool:
        """Whether two numbers meet, harmlessly or not."""
        return self.kind in ("fight", "spared")

    @property
    def defeats(self) -> bool:
        """Whether the piece on `cell` is lost to its side."""
        return self.kind in ("remove", "convert", "barrier")


class Gesture(NamedTuple):
    """A move as a hand makes it: lift `source`, and put it on `target`, turned to `piece`.

    `source` is a cell, or a piece in a hand or the pool. Taking from the pool has no target.
    A card that turns on the spot has its own cell as its target.
    """

    source: str
    target: str
    piece: str


class View(NamedTuple):
    """What one side can see. The face of a face-down card is `HIDDEN`."""

    board: dict[str, str]
    turn: str
    phase: str
    score: dict[str, int]
    hands: dict[str, tuple[str, ...]]
    pool: tuple[str, ...] = ()


class Choice(NamedTuple):
    """One value of an `Option`, with its words for the set-up form."""

    value: str
    label: str
    note: str = ""


class Option(NamedTuple):
    """A set-up tag that players choose. It defaults to the first choice, or to none if `many`."""

    tag: str
    label: str
    choices: tuple[Choice, ...]
    many: bool = False
    synonyms: Mapping[str, str] = {}
    """Other words that a record may have for a value. Labels are translated, and so not read."""

    def words_for(self, value: str) -> list[str]:
        """A value and its synonyms."""
        return [value, *(word for word, meant in self.synonyms.items() if meant == value)]

    def chosen_in(self, tags: Tags) -> list[str]:
        return tags.get(self.tag, "" if self.many else self.choices[0].value).split()

    def after_choosing(self, value: str, tags: Tags) -> str:
        """The tag's new text. If the option takes `many` values, this one is switched on or off."""
        return " ".join({*self.chosen_in(tags)} ^ {value}) if self.many else value


class Game(ABC, Generic[P, M]):
    """One game's rules under one set-up. Making one validates the set-up, once.

    `P` is its position and `M` its move, in any form that is quick. Everything else sees cells,
    pieces and moves as strings.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    """Records name the game by its title, which is therefore not translated."""
    sides: ClassVar[tuple[str, str]]
    options: ClassVar[tuple[Option, ...]] = ()
    hand_tags: ClassVar[tuple[str, ...]] = ()
    """The tags that list each side's cards, in the order of `sides`."""
    handicap_tag: ClassVar[str] = ""
    """The tag that says what a side gives away before the game."""
    cards_tag: ClassVar[str] = ""
    """The tag that lists a designer's own cards, in place of the usual ones."""
    house_rules: ClassVar[tuple[Choice, ...]] = ()
    """The words that the tag `HOUSE_RULES` may hold. Each is off unless it is there."""
    design_tags: ClassVar[tuple[str, ...]] = ()
    """The tags that give a designer's own board, start and moves."""
    first_formats: ClassVar[Mapping[str, int]] = {}
    """The set-up tags that format 1 lacks, each with the first format in which it is no note."""
    move_pattern: ClassVar[str] = r"[a-z]\d\d?-[a-z]\d\d?"
    """A regular expression for a written move, by which pasted text is told from play."""
    move_start: ClassVar[str] = r"[a-z]\d\d?\b"
    """A regular expression for the start of a move, which also fits one that is mistyped."""
    tag_synonyms: ClassVar[Mapping[str, str]] = {}
    """Words that people write in place of a set-up tag, in lower case, each with its tag."""

    tags: dict[str, str]
    """The set-up in its canonical spelling, without defaults."""
    cells: tuple[str, ...]
    start: P

    @abstractmethod
    def __init__(self, tags: Tags) -> None:
        """Read lower-case tag values, or raise SetupError."""

    @classmethod
    def setup_tags(cls) -> tuple[str, ...]:
        """The names of all the tags that a set-up may have."""
        options = (option.tag for option in cls.options)
        handicap = (cls.handicap_tag,) if cls.handicap_tag else ()
        return (*options, *cls.own_rule_tags(), *handicap, *cls.hand_tags, "Board", "Turn")

    @classmethod
    def own_rule_tags(cls) -> tuple[str, ...]:
        """The tags that change the designer's game: its house rules, cards, board and moves."""
        house_rules = HOUSE_RULES if cls.house_rules else ""
        return tuple(filter(None, (house_rules, cls.cards_tag, *cls.design_tags)))

    @classmethod
    def rule_tags(cls) -> tuple[str, ...]:
        """The tags that say how a game is played, without its deal or its position."""
        position = (*cls.hand_tags, "Board", "Turn")
        return tuple(tag for tag in cls.setup_tags() if tag not in position)

    @classmethod
    def cards_in_play(cls, cards: Sequence[str], tags: Tags) -> tuple[str, ...]:
        """Those of a deck or an army that the options in `tags` keep."""
        return tuple(cards)

    @classmethod
    def is_a_design(cls, tags: Tags) -> bool:
        return any(tag in tags for tag in cls.design_tags)

    @classmethod
    def design_labels(cls, tags: Tags) -> list[str]:
        """A few words for each of the `design_tags` in a set-up."""
        return []

    @classmethod
    def house_option(cls) -> Option:
        """The house rules in the form of an option. The set-up form does not offer it."""
        return Option(HOUSE_RULES, _("House rules"), cls.house_rules, many=True)

    @property
    def has_own_rules(self) -> bool:
        return any(tag in self.tags for tag in self.own_rule_tags())

    @property
    def is_designed(self) -> bool:
        return self.is_a_design(self.tags)

    @property
    def rules_in_force(self) -> dict[str, str]:
        """The set-up, as far as `rule_tags` go."""
        return {tag: self.tags[tag] for tag in self.rule_tags() if tag in self.tags}

    def chosen(self, option: Option) -> list[str]:
        """The values of an option that are in force."""
        return option.chosen_in(self.tags)

    @classmethod
    def deal(cls, tags: Tags, rng: Random) -> Tags:
        """Fill in the cards that a set-up leaves out or marks as `HIDDEN`."""
        return tags

    def conceal(self, position: P, viewer: int | None) -> Tags:
        """The set-up with `HIDDEN` for each card that `viewer` has not seen by `position`."""
        return self.tags

    @abstractmethod
    def moves(self, position: P) -> Sequence[M]:
        """Each legal move once, in a fixed order, in a position that has no outcome."""

    @abstractmethod
    def apply(self, position: P, move: M) -> P:
        """The position after a move from `moves`. Nothing is checked, to keep searches quick.

        The same side may be to move again.
        """

    @abstractmethod
    def events(self, position: P, move: M) -> list[Event]:
        """What `apply` does, in order."""

    @abstractmethod
    def outcome(self, position: P) -> Outcome | None:
        """The ending that the position alone shows. The match adds the drawn endings."""

    def can_stall(self, position: P) -> bool:
        """Whether repetition and the no-capture limit count from this position."""
        return False

    @abstractmethod
    def read_move(self, position: P, text: str) -> M:
        """The legal move that lower-case `text` names, or IllegalMove with the reason."""

    @abstractmethod
    def write_move(self, move: M) -> str:
        """A move as a record has it. Share codes depend on the spelling."""

    @abstractmethod
    def gesture(self, position: P, move: M) -> Gesture:
        """How a hand makes a move. No two moves of a position may have the same gesture."""

    @abstractmethod
    def view(self, position: P, viewer: int | None) -> View:
        """The position as the side with that index sees it, or as an onlooker does."""

    @abstractmethod
    def read_piece(self, piece: str) -> Piece:
        """Take apart a piece from a view or an event."""

    @abstractmethod
    def write_piece(self, piece: Piece) -> str:
        """The reverse of `read_piece`."""


AnyGame = Game[Any, Any]
