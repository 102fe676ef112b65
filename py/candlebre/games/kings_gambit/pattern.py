"""The designer's pattern for an army, and how a card can depart from it."""

from collections.abc import Sequence

from candlebre.core.card_pattern import CardPattern, Remark, sum_remarks
from candlebre.games.kings_gambit.army import FORT, MOST_CARDS, STANDARD_ARMY

_SUM = 13


def _remarks(cards: Sequence[str]) -> list[list[Remark]]:
    return [_refusals(card) + sum_remarks(card, _SUM) for card in cards]


def _refusals(card: str) -> list[Remark]:
    if "0" in card:
        return [Remark("It has a 0, but an army's numbers are 1 to 9.", is_refused=True)]
    if card == FORT:
        return [Remark("That is the Fortress card, so an army cannot have it.", is_refused=True)]
    return []


PATTERN = CardPattern(
    title="Army",
    about=f"Both sides have these cards. The designer’s add up to {_SUM}, and some come twice.",
    standard=STANDARD_ARMY.cards,
    edges=("bottom", "left", "right"),
    digits="123456789",
    most=MOST_CARDS,
    letter="r",
    allows_copies=True,
    remarks=_remarks,
)
