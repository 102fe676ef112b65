"""People's names: as they are kept, and as they fit into a sentence."""

import re
from collections.abc import Iterable

from candlebre.i18n import Phrase, _

IN_A_RECORD = 80
IN_A_SENTENCE = 16
"""The most characters of a name in a record, and in a sentence."""
OF_RULES = 24
_FITS_ANYWHERE, _KEPT = 10, 5

# Control codes, halves of characters, and the marks that turn the text round them backwards.
_UNWANTED = "[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]"
_INVISIBLE = " \u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"


def tidy(typed: str) -> str:
    """A typed name on one line, or "" if nothing in it can be seen."""
    return " ".join(re.sub(_UNWANTED, " ", typed).split()).strip(_INVISIBLE)


def of_guest(number: int) -> str:
    """The name that is stored for someone who gave none. It is the same in every language."""
    return f"Player {number}"


def is_a_guests(name: str) -> bool:
    return bool(re.fullmatch("Player [1-9]", name))


def shown(name: str) -> str:
    """A stored name as people read it. Only a guest's is translated."""
    return _("Player {number}").format(number=int(name[-1])) if is_a_guests(name) else name


def shortened(name: str, longest: int = IN_A_RECORD) -> str:
    return name if len(name) <= longest else f"{name[: longest - 1].rstrip(_INVISIBLE)}…"


def in_sentence(name: str, others: Iterable[str] = ()) -> str:
    """A name cut short, and isolated if it runs from right to left, so that it moves no word.

    Where one of `others` would be cut to the same, it loses its middle in place of its end.
    """
    if isinstance(name := shown(name), Phrase):
        return name  # A name from the catalogue keeps its cases.
    whole = tidy(name)
    short = shortened(whole, IN_A_SENTENCE)
    for other in map(tidy, others):
        if other != whole and shortened(other, IN_A_SENTENCE) == short:
            shared = next(n for n in range(len(whole) + 1) if whole[n : n + 1] != other[n : n + 1])
            rest = whole[max(whole.rfind(" ", 0, shared) + 1, shared - _KEPT) :]
            short = shortened(f"{whole[:_KEPT]}…{rest}", IN_A_SENTENCE)
    return f"\u2068{short}\u2069" if re.search(_RIGHT_TO_LEFT, short) else short


def with_rules(title: str, rules_name: str) -> str:
    """A game's title, and the name under which its rules were kept, if they were."""
    return " · ".join(filter(None, (title, shortened(tidy(rules_name), OF_RULES))))


def first_name(name: str, others: Iterable[str]) -> str:
    """A long name's first word, if nobody else has that, for a place with little room."""
    whole, rest = tidy(name), set(map(tidy, others)) - {tidy(name)}
    word = whole.partition(" ")[0]
    is_shared = any(other.partition(" ")[0].casefold() == word.casefold() for other in rest)
    return in_sentence(whole if is_shared or len(whole) <= _FITS_ANYWHERE else word, rest)
