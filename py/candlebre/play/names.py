"""People's names: as they are kept, and as they fit into a sentence."""

from candlebre.core.patterns import pattern

IN_A_RECORD = 80
IN_A_SENTENCE = 16
"""The most characters of a name that go into each."""

# Control codes, halves of characters, and the marks that turn the text round them backwards.
_UNWANTED = pattern("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_INVISIBLE = " \u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_RIGHT_TO_LEFT = pattern("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def tidy(typed: str) -> str:
    """One line, or "" if nothing in it can be seen."""
    return " ".join(_UNWANTED.sub(" ", typed).split()).strip(_INVISIBLE)


def shortened(name: str, longest: int = IN_A_RECORD) -> str:
    return name if len(name) <= longest else f"{name[: longest - 1].rstrip(_INVISIBLE)}…"


def in_sentence(name: str) -> str:
    """Short, and set apart if it runs from right to left, so that it moves no other word."""
    short = shortened(tidy(name), IN_A_SENTENCE)
    return f"\u2068{short}\u2069" if _RIGHT_TO_LEFT.search(short) else short
