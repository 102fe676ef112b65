"""What the words at the top of a column say that it holds."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from candlebre.core.notation import plain

_UNACCENTED = str.maketrans("ćéłńóśúü", "celnosuu")
"""People often type a heading without its accents."""
_COMPASSES = [
    names.translate(_UNACCENTED).split()
    for names in (
        "north east south west",
        "n e s w",
        "top right bottom left",
        "t r b l",
        "up right down left",
        "u r d l",
        "upper right lower left",
        "above right below left",
        "apex right base left",
        "tp rt bot lt",
        "top rgt btm lft",
        "up rt dn lf",
        "top rght bott lft",
        "nth est sth wst",
        "nor eas sou wes",
        "nord est sud ouest",
        "nord ost süd west",
        "norden osten süden westen",
        "północ wschód południe zachód",
        "płn wsch płd zach",
        "norte este sur oeste",
        "haut droite bas gauche",
        "haute droit basse gauche",
        "supérieur droit inférieur gauche",
        "supérieure droite inférieure gauche",
        "dessus droite dessous gauche",
        "oben rechts unten links",
        "obere rechte untere linke",
        "oberer rechter unterer linker",
        "ober rechts unter links",
        "arriba derecha abajo izquierda",
        "sup der inf izq",
        "superior derecho inferior izquierdo",
        "góra prawo dół lewo",
        "górna prawa dolna lewa",
        "górny prawy dolny lewy",
        "n ne s nw",
        "n se s sw",
        "↑ → ↓ ←",
    )
]
"""The usual sets of names for the edges, each clockwise from the top."""
_FOREIGN_INITIALS = ("orul", "hdbg", "gpdl", "nosw", "neso")
"""Clockwise from the top. These count only as sets, since U is both "up" and "unten"."""
_WAYS = {name: way for names in _COMPASSES for way, name in enumerate(names)}
_CLOCKWISE: dict[int, list[tuple[int, ...]]] = {4: [(0, 1, 2, 3)], 3: [(2, 3, 1), (0, 1, 3)]}
"""The ways that a card's edges can face, by their number. A triangle points up or down."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.translate(_UNACCENTED).split())


_BESIDE_A_WAY = _set(
    "edge side value val number num no digit on the at face strength power seite kante rand"
)
_COPIES = _set(
    "copies qty quantity pcs anzahl menge stück quantité qté exemplaires "
    "cantidad copias ilość sztuk kopie kopien"
)
_COUNTS = _set("count cnt copy amount amt many times duplicates per in x")
_BESIDE_A_COUNT = _set(
    "card cards of number no nr num how each the this a side army deck set player total needed "
    "to print n piece pieces unit units"
)
_ID_OR_COUNT = _set("no nr num number cards total liczba nummer numer numéro número")
_WHOLE_CARD = _set("card cards numbers digits values value edges sides code stats")
_ABOUT_A_CARD = _set(
    "name title id index ref row page sum total average note notes comment comments description "
    "level lvl lv tier rank rarity cost price points pts set year date version colour color type"
)
_NAMES = _set("name names title called nom nombre nazwa imię imie titel kartenname cardname")
_OF_A_CARD = _set("card cards s unit piece character creature full the of")

Kind = Literal["edge", "copies", "number", "card", "other", ""]


@lru_cache(maxsize=1024)
def _words(heading: str) -> tuple[str, ...]:
    text = plain(
        re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\w)(?=edge|(?:side|seite|kante)\b)", " ", heading)
    )
    text = text.translate(_UNACCENTED)
    text = re.sub(r"['’]s\b|\(s\)", "", text).replace("#", " no ").replace("×", " x ")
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


def kind_of(heading: str) -> Kind:
    """A "number" may number the cards or count them."""
    words = set(_words(re.sub(r"(?<=\w) *\(.*\)", "", heading)))
    counts = words & _COUNTS or (len(words) > 1 and words & {"cards", "of"})
    if words & _COPIES or (counts and words <= _COUNTS | _BESIDE_A_COUNT):
        return "copies"
    if _edge_name(heading):
        return "edge"
    if len(words) == 1 and words <= _ID_OR_COUNT:
        return "number"
    if words & _ABOUT_A_CARD or ("card" in words and words & _ID_OR_COUNT):
        return "other"
    return "card" if words & _WHOLE_CARD else ""


def heads_names(heading: str) -> bool:
    """ "Card name" does, and "Set name" does not."""
    words = set(_words(re.sub(r"(?<=\w) *\(.*\)", "", heading)))
    return bool(words & _NAMES) and words <= _NAMES | _OF_A_CARD


def heads_a_detail(heading: str) -> bool:
    """Whether a column holds something known that is no name, such as notes or a colour."""
    return bool(set(_words(heading)) & _ABOUT_A_CARD) or kind_of(heading) == "edge"


def names_the_card(heading: str) -> bool:
    return heading.strip(' ,;:"') in _WHOLE_CARD


def is_only_an_edge(heading: str) -> bool:
    return bool(_edge_name(heading)) and set(_words(heading)) <= {*_WAYS, *_BESIDE_A_WAY}


def _edge_names(headings: Sequence[str], edges: int) -> list[str]:
    """Foreign initials are translated, where more of them fit than fit any usual set."""
    names = [_edge_name(heading) for heading in headings]
    initials = ["".join(_words(heading)) for heading in headings]
    foreign = max(_FOREIGN_INITIALS, key=lambda each: len({*each} & {*initials}))
    usual = max(len({*each} & {*names}) for each in _COMPASSES)
    if len({*foreign} & {*initials}) < max(edges, usual + 1):
        return names
    english = dict(zip(foreign, _COMPASSES[0], strict=True))
    return [english.get(initial, "") for initial in initials]


def may_be_foreign(headings: Sequence[str], edges: int) -> bool:
    """Whether initials that were read as English also fit another language, in another way."""
    initials = {_edge_name(heading) for heading in headings} - {""}
    return len(initials) == edges and any(
        initials <= {*each} and any(each[_WAYS[name]] != name for name in initials)
        for each in _FOREIGN_INITIALS
    )


def edge_columns(headings: Sequence[str], edges: int) -> list[list[int]]:
    """For each edge, clockwise, the columns with the best claim to it.

    In "N, E, S, W, L" the L is no edge, because W belongs to the set that the others are from.
    """
    names = _edge_names(headings, edges)

    def claim(column: int) -> tuple[int, bool]:
        company = (len({*each} & {*names}) for each in _COMPASSES if names[column] in each)
        return max(company), is_only_an_edge(headings[column])

    best: list[list[int]] = []
    for way in range(4):
        claims = {place: claim(place) for place, n in enumerate(names) if _WAYS.get(n) == way}
        best.append([place for place in claims if claims[place] == max(claims.values())])
    orders = [[best[way] for way in order] for order in _CLOCKWISE[edges]]
    return max(orders, key=lambda order: sum(claim(each[0])[0] for each in order if each))


def names_four_edges(headings: Sequence[str]) -> bool:
    names = _edge_names([h for h in headings if len(h) == 1 or is_only_an_edge(h)], 4)
    return any({*each} <= {*names} for each in _COMPASSES)


def clockwise(names: Sequence[str], edges: int) -> list[int] | None:
    """The places of a card's edges among some words, if these name each of them once."""
    ways = [_WAYS.get(name) for name in names]
    for order in _CLOCKWISE[edges]:
        if sorted(way for way in ways if way is not None) == sorted(order):
            return [ways.index(way) for way in order]
    return None


def is_not_clockwise(text: str, edges: int) -> bool:
    """Whether text such as "top, bottom, left, right" or "NSEW" names the edges out of turn."""
    words = _words(text)
    for names in (words, *(tuple(word) for word in words if len(word) == edges)):
        if places := clockwise(names, edges):
            return sum(places[n - 1] > places[n] for n in range(edges)) > 1
    return False
