"""A set of rules that is being worked on, and need not be playable, with its undo and link."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from zlib import crc32

from candlebre.box import Box
from candlebre.core import setup
from candlebre.core.blueprint import Blueprint
from candlebre.core.errors import RecordError, SetupError, quoted
from candlebre.core.game import CHARACTERS, RULES_NAME, AnyGame, Tags
from candlebre.core.notation import plain
from candlebre.core.setup import Handicap, Remark, rotations
from candlebre.draw.art import Character, Characters
from candlebre.draw.markup import Markup
from candlebre.formats.links import Fields
from candlebre.i18n import _, ngettext
from candlebre.play import characters
from candlebre.storage.drafts import History, StoredDraft
from candlebre.storage.rule_sets import RuleSet, RuleSets
from candlebre.ui import routes
from candlebre.ui.board.pictures import card_picture
from candlebre.ui.services import Services

LONGEST_NAME = 40
_NOTES = RULES_NAME, CHARACTERS
"""The tags of a design that change no rule."""


class Design:
    """An immutable set of rules. It raises RecordError only for tags that it could not show."""

    def __init__(self, box: Box, tags: Tags) -> None:
        rules, pattern = box.rules, box.card_pattern
        self.box = box
        self.options = (rules.house_option(), *rules.options)
        self.tags = setup.read_options(self.options, tags)
        self.cards = list(pattern.standard) if pattern else []
        if pattern and rules.cards_tag in tags:
            self.cards = _read_cards(tags[rules.cards_tag], len(pattern.edges), pattern.most)
            if self.cards != list(pattern.standard):
                self.tags[rules.cards_tag] = " ".join(self.cards)
        self.tags |= {t: tags[t] for t in (*rules.design_tags, rules.handicap_tag) if tags.get(t)}
        self.blueprint = Blueprint(box.designing.PATTERN, self.tags) if box.designing else None
        self.name = " ".join(tags.get(RULES_NAME, "").split())[: 2 * LONGEST_NAME].strip()
        if self.name:
            self.tags[RULES_NAME] = self.name
        self.characters = characters.of_each(self.cards, characters.read(tags.get(CHARACTERS, "")))
        """Who each card is."""
        if written := characters.write(self.cards, self.characters):
            self.tags[CHARACTERS] = written
        self._by_step: dict[int, Design] = {}

    @cached_property
    def remarks(self) -> list[list[Remark]]:
        """The remarks on each card."""
        pattern = self.box.card_pattern
        return pattern.remarks(self.cards) if pattern else []

    @cached_property
    def left_out(self) -> set[str]:
        """The cards that the options keep out of play."""
        return {*self.cards} - {*self.box.rules.cards_in_play(self.cards, self.tags)}

    @property
    def game(self) -> AnyGame:
        """The game by these rules, with some deal. Raises RecordError if it cannot be played."""
        if isinstance(self._checked, str):
            raise RecordError(self._checked)
        return self._checked

    @property
    def problem(self) -> str:
        """Why the design cannot be played, or ""."""
        return self._checked if isinstance(self._checked, str) else ""

    @property
    def not_ready(self) -> str:
        return _("Not ready to play. {why}").format(why=self.problem)

    @property
    def rules_in_force(self) -> dict[str, str] | None:
        return None if self.problem else self.game.rules_in_force

    @cached_property
    def standard(self) -> "Design":
        """The same options, with the standard cards, no house rule and no handicap."""
        options = [option.tag for option in self.box.rules.options]
        return Design(self.box, {tag: self.tags[tag] for tag in options if tag in self.tags})

    def chosen(self, tag: str) -> list[str]:
        (option,) = (option for option in self.options if option.tag == tag)
        return option.chosen_in(self.tags)

    def but(self, tag: str, value: str) -> "Design":
        return Design(self.box, self.tags | {tag: value})

    def with_cards(self, cards: Sequence[str], who: Sequence[Character]) -> "Design":
        """`who` has a character for each card."""
        tags = {self.box.rules.cards_tag: " ".join(cards), CHARACTERS: characters.write(cards, who)}
        return Design(self.box, self.tags | tags)

    def with_character(self, place: int, character: Character) -> "Design":
        who = [*self.characters[:place], character, *self.characters[place + 1 :]]
        return self.with_cards(self.cards, who)

    def with_choice(self, tag: str, value: str) -> "Design":
        """For an option that takes many values, this one is switched on or off."""
        (option,) = (option for option in self.options if option.tag == tag)
        return self.but(tag, option.after_choosing(value, self.tags))

    # A handicap as a step: above 0 the first side gives so much, and below 0 the second.

    @cached_property
    def unhandicapped(self) -> "Design":
        tag = self.box.rules.handicap_tag
        return self.but(tag, "") if tag in self.tags else self

    def steps(self) -> range:
        if self.box.handicap is None or self.unhandicapped.problem:
            return range(1)
        first, second = map(self._handicap().most, self.box.rules.sides)
        return range(-second, first + 1)

    def step(self) -> int:
        if self.box.handicap is None or self.problem:
            return 0
        first, second = map(self.box.handicap(self.game).given, self.box.rules.sides)
        return len(first) - len(second)

    def with_step(self, step: int) -> "Design":
        if not step:
            return self.unhandicapped
        if step not in self._by_step:
            handicap, giver = self._handicap(), self.box.rules.sides[0 if step > 0 else 1]
            given = handicap.write(handicap.suggest({giver: abs(step)}))
            self._by_step[step] = self.but(self.box.rules.handicap_tag, given)
        return self._by_step[step]

    def _handicap(self) -> Handicap:
        assert self.box.handicap
        return self.box.handicap(self.unhandicapped.game)

    @property
    def set_up(self) -> dict[str, str]:
        """The tags that bear on play."""
        return {tag: value for tag, value in self.tags.items() if tag not in _NOTES}

    @cached_property
    def _checked(self) -> AnyGame | str:
        if self.box.card_pattern and not self.cards:
            return _("There are no cards yet.")
        try:
            return self.box.sample_game(self.set_up)
        except SetupError as error:
            return str(error)


def _read_cards(text: str, edges: int, most: int) -> list[str]:
    cards = text.replace(",", " ").split()
    for card in cards:
        if not (card.isascii() and card.isdigit() and len(card) == edges):
            message = ngettext(
                "{text} is not a card. A card has {edges} digit.",
                "{text} is not a card. A card has {edges} digits.",
                edges,
            )
            raise RecordError(message.format(text=quoted(card), edges=edges))
    if len(cards) > most:
        raise RecordError(no_room(most))
    return cards


def no_room(most: int) -> str:
    return ngettext(
        "There is room for {most} card at most.", "There is room for {most} cards at most.", most
    ).format(most=most)


# A design's link has a version, the tags, and last a checksum, which shows a link that was cut off.
# A link that is written by hand needs neither the version nor the checksum.
VERSION = "1"


def write(design: Design) -> Fields:
    fields = {tag.lower(): value for tag, value in design.tags.items()}
    return {"v": VERSION, **fields, "check": _checksum(design.tags)}


def read(box: Box, fields: Fields) -> Design | None:
    """None if the fields hold no design."""
    tags = {
        tag: plain(fields[tag.lower()]) for tag in box.rules.rule_tags() if tag.lower() in fields
    }
    tags |= {tag: fields[tag.lower()] for tag in _NOTES if tag.lower() in fields}
    if "v" not in fields:
        return Design(box, tags) if tags else None
    if fields["v"].isdigit() and fields["v"] != VERSION:
        # Translators: "It" is a link.
        raise RecordError(_("It was made by a newer version. Update to open it."))
    if fields.get("check") != _checksum(tags):
        # Translators: "It" is a link.
        raise RecordError(_("It is cut off or changed. Copy the whole of it, or ask for it again."))
    return Design(box, tags)


def _checksum(tags: Tags) -> str:
    text = "\n".join(f"{tag} {tags[tag]}" for tag in sorted(tags))
    return f"{crc32(text.encode(errors='replace')):08x}"


class Bench:
    """The design that is being worked on, with its undo history, which is stored as a draft."""

    def __init__(self, services: Services, box: Box, fields: Fields) -> None:
        """A design in the address goes on top of the draft, so that Undo leads back to that."""
        self._notices, self._box = services.notices, box
        self._gallery, self._sets = services.gallery, RuleSets(services.store, box.id)
        self._gesture: tuple[object, History] | None = None
        """The run of changes that the last step of Undo holds, and the history before it."""
        self._is_embedded = services.host.embedded
        self.can_print = bool(box.printing and services.host.site.offers_kits)
        self._stored = StoredDraft(services.store, f"workshop-{box.id}")
        self.history = self._stored.load() or History(({},))
        self.design = Design(box, {})
        try:
            self.design = Design(box, self.history.present)
        except RecordError as error:
            message = _("The rules that you were working on cannot be opened. {cause}")
            self._notices.add(message.format(cause=error))
            self.history = self.history.then({})
        self.last_name = self.design.name
        """The name that the design has, or had before its rules were changed."""
        self._open_link(fields)
        if fields:
            services.tell_of_missing_pictures(self.design.tags.get(CHARACTERS, ""))
        self._gallery.sweep()

    def _open_link(self, fields: Fields) -> None:
        try:
            given = read(self._box, fields)
        except RecordError as error:
            message = _("The rules in this link were not opened. {cause}")
            self._notices.add(message.format(cause=error))
            return
        if given and given.tags != self.design.tags:
            self._notices.add(
                _("These rules are from the link. Undo brings back those that you had before.")
                if self.design.tags
                else ""
            )
            self.open(given)

    def route(self, at: str) -> routes.Workshop:
        """The address holds the design only if a reload might lose it: Back would undo edits."""
        may_be_lost = self._is_embedded or self._stored.is_waiting
        return routes.Workshop(self._box, at, write(self.design) if may_be_lost else {})

    @property
    def characters(self) -> Characters:
        """Who the cards are, with their drawings and photos."""
        return self._gallery.characters(self.design.tags.get(CHARACTERS, ""))

    @property
    def notes(self) -> dict[str, str]:
        """What a game by the design notes. It takes no name that other rules are kept under."""
        design = self.design
        notes = {tag: design.tags[tag] for tag in _NOTES if tag in design.tags}
        kept = self._sets.by_key().get(RuleSet(self._box.id, design.name, {}).key)
        if kept and kept.tags != design.rules_in_force:
            del notes[RULES_NAME]
        return notes

    def card_picture(self, piece: str, character: Character) -> Markup:
        return _card_picture(self._box, piece, self._gallery.with_picture(character))

    def can_step(self, steps: int) -> bool:
        return self.history.step(steps) != self.history

    def step(self, steps: int) -> None:
        history = self.history.step(steps)
        self._keep(Design(self._box, history.present), history)

    def take(self, design: Design, gesture: object = None) -> None:
        """Change the design. Other rules are another game, so they lose its name.

        Changes that follow each other with one `gesture`, as in typing, are undone together.
        """
        if design.name and design.set_up != self.design.set_up:
            design = design.but(RULES_NAME, "")
        self.open(design, gesture)

    def open(self, design: Design, gesture: object = None) -> None:
        """Put another design on the bench, with whatever name it has."""
        if design.problem and not design.unhandicapped.problem:
            design = design.unhandicapped
            self._notices.add(_("The handicap does not fit these rules, and was taken off."))
        before = self._gesture[1] if self._gesture and self._gesture[0] is gesture else self.history
        history = before.then(design.tags)
        self._keep(design, history)
        if gesture and self.history == history:  # Or else another tab's work has joined it.
            self._gesture = gesture, before

    def _keep(self, design: Design, history: History) -> None:
        self.design, self._gesture = design, None
        self.last_name = design.name or (self.last_name if design.tags else "")
        self._gallery.restore(design.tags.get(CHARACTERS, ""))
        self.history = self._stored.save(history)
        if self.history != history:
            self._notices.add(
                _("The workshop was used in another tab. Undo passes through that work.")
            )


@lru_cache(maxsize=256)
def _card_picture(box: Box, piece: str, character: Character) -> Markup:
    game = _standard_game(box)
    look = {CHARACTERS: {max(rotations(game.read_piece(piece).face)): [character]}}
    art = box.art(game, look=look)
    return card_picture(art, piece, art.hand_tilt)


@lru_cache(maxsize=4)
def _standard_game(box: Box) -> AnyGame:
    return box.rules({})


def cards(count: int, left_out: int = 0) -> str:
    text = ngettext("{count:,} card", "{count:,} cards", count).format(count=count)
    if not left_out:
        return text
    # Translators: {cards} is such as "16 cards". {count} more cards are not used by these rules.
    both = ngettext("{cards}, and {count} left out", "{cards}, and {count} left out", left_out)
    return both.format(cards=text, count=left_out)
