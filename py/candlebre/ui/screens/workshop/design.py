"""A set of rules that is being worked on, which need not be playable yet."""

from collections.abc import Sequence
from functools import cached_property

from candlebre.box import Box
from candlebre.core import setup
from candlebre.core.card_pattern import Remark
from candlebre.core.errors import RecordError, SetupError, quoted
from candlebre.core.game import RULES_NAME, AnyGame, Tags
from candlebre.core.handicap import Handicap
from candlebre.wording import workshop as words

LONGEST_NAME = 40


class Design:
    """Never change one. Making one raises RecordError only for tags that it could not show."""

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
        if handicap := tags.get(rules.handicap_tag):
            self.tags[rules.handicap_tag] = handicap
        self.name = " ".join(tags.get(RULES_NAME, "").split())[: 2 * LONGEST_NAME].strip()
        if self.name:
            self.tags[RULES_NAME] = self.name
        self._by_step: dict[int, Design] = {}

    @cached_property
    def remarks(self) -> list[list[Remark]]:
        """For each card."""
        pattern = self.box.card_pattern
        return pattern.remarks(self.cards) if pattern else []

    @cached_property
    def left_out(self) -> set[str]:
        """The cards that the options keep out of play."""
        return {*self.cards} - {*self.box.rules.cards_in_play(self.cards, self.tags)}

    @property
    def game(self) -> AnyGame:
        """With some deal. Raises RecordError if it cannot be played."""
        if isinstance(self._checked, str):
            raise RecordError(self._checked)
        return self._checked

    @property
    def problem(self) -> str:
        """Why it cannot be played, or ""."""
        return self._checked if isinstance(self._checked, str) else ""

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
        return self.tags.get(tag, "" if option.many else option.choices[0].value).split()

    def but(self, tag: str, value: str) -> "Design":
        return Design(self.box, self.tags | {tag: value})

    def with_cards(self, cards: Sequence[str]) -> "Design":
        return self.but(self.box.rules.cards_tag, " ".join(cards))

    def with_choice(self, tag: str, value: str) -> "Design":
        """For an option that takes many values, this one is switched on or off."""
        (option,) = (option for option in self.options if option.tag == tag)
        return self.but(tag, " ".join({*self.chosen(tag)} ^ {value}) if option.many else value)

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

    @cached_property
    def _checked(self) -> AnyGame | str:
        if self.box.card_pattern and not self.cards:
            return words.NO_CARDS_YET
        try:
            return self.box.sample_game(self.tags)
        except SetupError as error:
            return str(error)


def _read_cards(text: str, edges: int, most: int) -> list[str]:
    cards = text.replace(",", " ").split()
    for card in cards:
        if not (card.isascii() and card.isdigit() and len(card) == edges):
            raise RecordError(words.NOT_A_CARD.format(text=quoted(card), edges=edges))
    if len(cards) > most:
        raise RecordError(words.TOO_MANY.format(most=most))
    return cards
