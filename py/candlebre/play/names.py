"""People's names: as they are kept, and as they fit into a sentence."""

import re
from collections.abc import Iterable

IN_A_RECORD = 80
IN_A_SENTENCE = 16
"""The most characters of a name in a record, and in a sentence."""
_FITS_ANYWHERE, _KEPT = 10, 5

# Control codes, halves of characters, and the marks that turn the text round them backwards.
_UNWANTED = "[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]"
_INVISIBLE = " \u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"


def tidy(typed: str) -> str:
    """A typed name on one line, or "" if nothing in it can be seen."""
    return " ".join(re.sub(_UNWANTED, " ", typed).split()).strip(_INVISIBLE)


def shortened(name: str, longest: int = IN_A_RECORD) -> str:
    return name if len(name) <= longest else f"{name[: longest - 1].rstrip(_INVISIBLE)}…"


def in_sentence(name: str, others: Iterable[str] = ()) -> str:
    """A name cut short, and isolated if it runs from right to left, so that it moves no word.

    Where one of `others` would be cut to the same, it loses its middle in place of its end.
    """
    whole = tidy(name)
    short = shortened(whole, IN_A_SENTENCE)
    for other in map(tidy, others):
        if other != whole and shortened(other, IN_A_SENTENCE) == short:
            shared = next(n for n in range(len(whole) + 1) if whole[n : n + 1] != other[n : n + 1])
            rest = whole[max(whole.rfind(" ", 0, shared) + 1, shared - _KEPT) :]
            short = shortened(f"{whole[:_KEPT]}…{rest}", IN_A_SENTENCE)
    return f"\u2068{short}\u2069" if re.search(_RIGHT_TO_LEFT, short) else short


def first_name(name: str, others: Iterable[str]) -> str:
    """A long name's first word, if nobody else has that, for a place with little room."""
    whole, rest = tidy(name), set(map(tidy, others)) - {tidy(name)}
    word = whole.partition(" ")[0]
    is_shared = any(other.partition(" ")[0].casefold() == word.casefold() for other in rest)
    return in_sentence(whole if is_shared or len(whole) <= _FITS_ANYWHERE else word, rest)
