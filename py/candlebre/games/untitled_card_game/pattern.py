"""The designer's pattern for a deck, and how a card can depart from it."""

from collections.abc import Sequence

from candlebre.core.card_pattern import CardPattern, Remark, sum_remarks
from candlebre.core.setup import listed, rotations
from candlebre.games.untitled_card_game.deck import MOST_CARDS, STANDARD_DECK

_SUM = 16
_WITH_EIGHTS = 2


def _remarks(cards: Sequence[str]) -> list[list[Remark]]:
    names = [max(rotations(card)) for card in cards]
    special = [name for name in names if "8" in name and "0" in name and "9" not in name]
    found = []
    for place, card in enumerate(cards):
        remarks = []
        if (first := names.index(names[place])) < place:
            turned = "" if cards[first] == card else ", turned"
            repeat = f"It is the same as {cards[first]}{turned}. A deck has each card once."
            remarks.append(Remark(repeat, is_refused=True))
        remarks += sum_remarks(card, _SUM)
        outside = sorted(set(card) & set("089"))
        if outside and names[place] not in special[:_WITH_EIGHTS]:
            remarks.append(Remark(f"It has {listed(outside, 'and')}, outside the usual 1 to 7."))
        found.append(remarks)
    return found


PATTERN = CardPattern(
    title="Deck",
    about=(
        f"The designer’s cards all differ, and add up to {_SUM}. Their numbers are 1 to 7, "
        "except on two that have 0s and 8s."
    ),
    standard=STANDARD_DECK.cards,
    edges=("top", "right", "bottom", "left"),
    digits="1234567890",
    most=MOST_CARDS,
    letter="",
    allows_copies=False,
    remarks=_remarks,
)
