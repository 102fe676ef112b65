"""Moves and set-up values as people type them, brought to the one spelling that the rules read.

Any game may use the three shapes of move: a step, `CELL-CELL` or `CELL-CELL=FACE`; a card laid on a
cell, `FACE@CELL`; and a pick, `+FACE`. A typed card may have its side's initial before it.
"""

import re

_PLAIN = {
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")),
    0x2026: "...",
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
}
# A Russian keyboard has letters that look like these, and a phone offers the times sign for x.
_LOOK_ALIKES = str.maketrans("\u0430\u0441\u0435\u0445\u00d7", "acexx")

STANDARD_MOVE = r"\+[0-9]{4}|[0-9]+@[a-z][0-9]|[a-z][0-9]-[a-z][0-9](?:=[0-9]+)?"
_TYPED_MOVE = r"""(?x)(?<![\w@])(?:
        [a-z]?(?P<card>[0-9]{3,4})
        \ ?(?:@|(?:at|on|to|auf|sur|en|na)\b|-?>|→|-)?\ ?(?P<cell>[a-z][0-9]+)
      | (?P<source>[a-z][0-9]+)
        (?:\ ?(?:[-=]?>|→|-|:|x|to|takes|nach|vers|en|à|a|na|do)\ ?)?(?P<target>[a-z][0-9]+)
        (?:(?:\ ?=\ ?|\ as\ |\ (?![0-9]{3}[.:)]))(?P<face>[0-9]{3})(?![\w@]))?
      | \+\ ?(?P<pick>[0-9]{4})
    )(?!\w)
    (?:[!?#]|\+(?!\ ?[0-9]{4}))*"""
_TWO_CELLS = r"^([a-z][0-9]+) (?=[a-z][0-9])"


def plain(text: str) -> str:
    """Lower case, with ordinary dashes and single spaces."""
    return " ".join(text.translate(_PLAIN).lower().split())


def letters(text: str) -> str:
    """Only the letters and digits, in lower case, for comparing names."""
    return "".join(char for char in text.replace("×", "x").lower() if char.isalnum())


def plain_move(text: str) -> str:
    """One move in its standard spelling: `A1 x A2!` and `a1 a2` become `a1-a2`."""
    if re.fullmatch(STANDARD_MOVE, text):
        return text
    return plain_moves(re.sub(_TWO_CELLS, r"\1-", plain(text)))


def plain_moves(text: str) -> str:
    """Respell each move in a line. Other words stay."""
    typed = plain(text)
    latin = typed.translate(_LOOK_ALIKES)
    return re.sub(_TYPED_MOVE, _standard, latin if latin.isascii() else typed)


def _standard(move: re.Match[str]) -> str:
    if move["pick"]:
        return f"+{move['pick']}"
    if move["card"]:
        return f"{move['card']}@{move['cell']}"
    step = f"{move['source']}-{move['target']}"
    return f"{step}={move['face']}" if move["face"] else step
