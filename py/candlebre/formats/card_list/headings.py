"""What the words at the top of a column say that it holds."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from candlebre.core.notation import plain
from candlebre.formats.card_list import words
from candlebre.formats.card_list.words import COMPASSES, FOREIGN_INITIALS

_WAYS = {name: way for names in COMPASSES for way, name in enumerate(names)}
_CLOCKWISE: dict[int, list[tuple[int, ...]]] = {4: [(0, 1, 2, 3)], 3: [(2, 3, 1), (0, 1, 3)]}
"""The ways that a card's edges can face, by their number. A triangle points up or down."""
_NO_WAY = re.compile(r"['’]s\b|\(s\)|\b[dl]['’](?=\w)|(?<=\w )der(?= \w)")
"""Parts of a phrase that would pass for an edge: "der" is also short for "derecha"."""

Kind = Literal["edge", "copies", "number", "card", "other", ""]


@lru_cache(maxsize=1024)
def _words(heading: str) -> tuple[str, ...]:
    text = plain(
        re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\w)(?=edge|(?:side|seite|kante)\b)", " ", heading)
    )
    text = _NO_WAY.sub("", text.translate(words.UNACCENTED)).replace("l.p", "lp")
    text = re.sub(r"#|\bn\.? ?[°º]", " no ", text).replace("×", " x ")
    return tuple(re.findall(r"[^\W\d_]+|[←-↓]", text))


@lru_cache(maxsize=1024)
def _edge_name(heading: str) -> str:
    """The word that names an edge, or "". In "top 7" it labels a number, and heads nothing."""
    names = [word for word in _words(heading) if word in _WAYS]
    if len(names) == 2 and (_WAYS[names[0]] % 2, _WAYS[names[1]] % 2) == (0, 1):
        del names[0]  # A triangle's "top left" is its left.
    if len({_WAYS[name] for name in names}) != 1:
        return ""
    is_a_card = re.search(rf"\b{names[0]}[ :=]*\d(?! ?(?:-|to) ?\d)", plain(heading))
    return "" if is_a_card else names[0]


def _said(heading: str) -> set[str]:
    """Its words, without a remark in brackets."""
    return set(_words(re.sub(r"(?<=\w) *\(.*\)", "", heading)))


@lru_cache(maxsize=1024)
def kind_of(heading: str) -> Kind:
    """A "number" may number the cards or count them."""
    said, counting = _said(heading), words.COUNT | words.TIMES
    counts = said & counting or (len(said) > 1 and said & {"of", *words.CARDS})
    if said & words.COPIES or (counts and said <= counting | words.BESIDE_A_COUNT):
        return "copies"
    if _edge_name(heading) or (said & words.SIDE and re.fullmatch(r"\D+\d", heading)):
        return "edge"
    if len(said) == 1 and said <= words.ID_OR_COUNT:
        return "number"
    if said & (words.DETAIL | words.NAME) or (said & words.CARD and said & words.ID_OR_COUNT):
        return "other"
    return "card" if said & words.WHOLE_CARD else ""


def heads_names(heading: str) -> bool:
    """ "Card name" does, and "Set name" does not."""
    said = _said(heading) - words.LINKS - words.CARD - words.CARDS - words.FIGURE - {"full"}
    return bool(said) and said <= words.NAME


def heads_figures(heading: str) -> bool:
    """Words under "Card" or "Creature" are likely to be names."""
    return bool(_said(heading) & (words.CARD | words.FIGURE))


def heads_a_detail(heading: str) -> bool:
    """Whether a column holds something known that is no name, such as notes or a colour."""
    return bool(set(_words(heading)) & (words.DETAIL | words.NAME)) or kind_of(heading) == "edge"


def names_the_card(heading: str) -> bool:
    return heading.strip(' ,;:"') in words.WHOLE_CARD


def is_only_an_edge(heading: str) -> bool:
    others = set(_words(heading)) - words.LINKS - words.SIDE - words.BESIDE_A_WAY
    return bool(_edge_name(heading)) and others <= {*_WAYS}


def _edge_names(headings: Sequence[str], edges: int) -> list[str]:
    """Foreign initials are translated, where more of them fit than fit any usual set."""
    names = [_edge_name(heading) for heading in headings]
    initials = ["".join(_words(heading)) for heading in headings]
    foreign = max(FOREIGN_INITIALS, key=lambda each: len({*each} & {*initials}))
    usual = max(len({*each} & {*names}) for each in COMPASSES)
    if len({*foreign} & {*initials}) < max(edges, usual + 1):
        return names
    english = dict(zip(foreign, COMPASSES[0], strict=True))
    return [english.get(initial, "") for initial in initials]


def may_be_foreign(headings: Sequence[str], edges: int) -> bool:
    """Whether initials that were read as English also fit another language, in another way."""
    initials = {_edge_name(heading) for heading in headings} - {""}
    return len(initials) == edges and any(
        initials <= {*each} and any(each[_WAYS[name]] != name for name in initials)
        for each in FOREIGN_INITIALS
    )


def edge_columns(headings: Sequence[str], edges: int) -> list[list[int]]:
    """For each edge, clockwise, the columns with the best claim to it.

    In "N, E, S, W, L" the L is no edge, because W belongs to the set that the others are from.
    """
    names = _edge_names(headings, edges)

    def claim(column: int) -> tuple[int, bool]:
        company = (len({*each} & {*names}) for each in COMPASSES if names[column] in each)
        return max(company), is_only_an_edge(headings[column])

    best: list[list[int]] = []
    for way in range(4):
        claims = {place: claim(place) for place, n in enumerate(names) if _WAYS.get(n) == way}
        best.append([place for place in claims if claims[place] == max(claims.values())])
    orders = [[best[way] for way in order] for order in _CLOCKWISE[edges]]
    return max(orders, key=lambda order: sum(claim(each[0])[0] for each in order if each))


def names_four_edges(headings: Sequence[str]) -> bool:
    names = _edge_names([h for h in headings if len(h) == 1 or is_only_an_edge(h)], 4)
    return any({*each} <= {*names} for each in COMPASSES)


def clockwise(names: Sequence[str], edges: int) -> list[int] | None:
    """The places of a card's edges among some words, if these name each of them once."""
    ways = [_WAYS.get(name) for name in _edge_names(names, edges)]
    for order in _CLOCKWISE[edges]:
        if sorted(way for way in ways if way is not None) == sorted(order):
            return [ways.index(way) for way in order]
    return None


def is_not_clockwise(text: str, edges: int) -> bool:
    """Whether text such as "top, bottom, left, right" or "NSEW" names the edges out of turn."""
    said = _words(text)
    # Foreign initials count only in capitals, because they spell words such as "nose".
    initials = (word for word in said if word.upper() in text or {*word} <= {*_WAYS})
    for names in (said, *(tuple(word) for word in initials if len(word) == edges)):
        if places := clockwise(names, edges):
            return sum(places[n - 1] > places[n] for n in range(edges)) > 1
    return False
