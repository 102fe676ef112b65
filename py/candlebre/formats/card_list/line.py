"""The cards on one line of a list."""

import re

from candlebre.core.errors import RecordError

_COMPASS = {
    **dict.fromkeys(("n", "north", "t", "top", "u", "up"), 0),
    **dict.fromkeys(("e", "east", "r", "right"), 1),
    **dict.fromkeys(("s", "south", "b", "bottom", "base", "d", "down"), 2),
    **dict.fromkeys(("w", "west", "l", "left"), 3),
}
_CLOCKWISE: dict[int, list[tuple[int, ...]]] = {4: [(0, 1, 2, 3)], 3: [(2, 3, 1), (0, 1, 3)]}
"""By a card's edges, the ways that they can face. A triangle points up or down."""
_WORDS = {3: "three", 4: "four"}
MOST_COPIES = 100

_NUMBERING = re.compile(r"^(?:#?(?:\d\d?|100)[.):] |(?:card|no\.?) ?#?(?:\d\d?|100)\b ?[:.)-])")
_ASIDE = re.compile(r"\([^()]*[a-z]{3}[^()]*\)|= ?\d\d$|\b(?:sum|total)[ :]*\d\d$")
_COPIES = re.compile(r"(?<![\w-])(\d\d?) ?[x×] ?(?=\d)|(?<=\d) ?\(?[x×] ?(\d\d?)\)?$")
_TIMES_BETWEEN_DIGITS = re.compile(r"(?<=\d) ?[x×] ?(?=\d)")
_COUNTS = {"two": 2, "twice": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNTED = "|".join(_COUNTS)
_COUNT_WORD = re.compile(rf"(?<![\w] )\b({_COUNTED})(?: copies)?(?: of)? (?=\d)")
_COUNT_AFTER = re.compile(
    r"(?<=\d)(?: ?[-:;,] ?| | ?(?=\())"
    rf"(?:\((\d\d?)\)|\(?(\d\d?) (?:copies|times)\)?|\(?({_COUNTED})(?: copies| times)?\)?)$"
)
_LABELLED = re.compile(r"([a-z]+)[ :=]*(\d)(?!\d)")
_SPACED = re.compile(r" ?([^\w ]) ?")


def clockwise(names: list[str], edges: int) -> list[int] | None:
    """The places of a card's edges among some names, if these name each of them once."""
    ways = [_COMPASS.get(name) for name in names]
    for order in _CLOCKWISE[edges]:
        if sorted(way for way in ways if way is not None) == sorted(order):
            return [ways.index(way) for way in order]
    return None


def way_in(words: str) -> str:
    """The one word in a heading such as "Top value" that names an edge, or ""."""
    found = [word for word in re.findall(r"[a-z]+", words) if word in _COMPASS]
    return found[0] if len(found) == 1 and not re.search(r"\d", words) else ""


def cards_on(line: str, edges: int) -> list[str]:
    """`line` is in lower case, with single spaces. Raises RecordError unless it is all cards."""
    line = _ASIDE.sub("", _with_times_signs(line)).strip()
    if not _is_spelled_out(line, edges):
        line = _NUMBERING.sub("", line).strip()
    if labelled := _labelled_card(line, edges):
        return [labelled]
    cards = []
    for part in re.split(r"[,;]", line) if _COPIES.search(line) or " x" in line else [line]:
        cards += _with_copies(part.strip(), edges) if re.search(r"\d", part) else []
    return cards


def copies_in(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 4 and int(text) <= MOST_COPIES):
        raise RecordError(f"The number of copies should be a whole number, up to {MOST_COPIES}.")
    return int(text)


def _with_times_signs(line: str) -> str:
    """Copies that are counted in words or in brackets are written as "x2"."""
    line = _COUNT_WORD.sub(lambda word: f"{_COUNTS[word[1]]}x ", line)
    line = _COUNT_AFTER.sub(lambda count: f" x{count[1] or count[2] or _COUNTS[count[3]]}", line)
    return re.sub(r"^(\d\d?) (?:copies of|copies|of) (?=\d)", r"\1x ", line)


def _is_spelled_out(line: str, edges: int) -> bool:
    """As in "7. 1. 5. 3", whose first number is no number in a list."""
    return bool(re.fullmatch(rf"\d([.:] )\d(?:\1\d){{{edges - 2}}}\.?", line))


def _labelled_card(line: str, edges: int) -> str:
    """As in "N 7, S 5, E 1, W 3"."""
    pairs = _LABELLED.findall(line)
    places = clockwise([name for name, _ in pairs], edges)
    if places and len(re.findall(r"\d", line)) == edges:
        return "".join(pairs[place][1] for place in places)
    return ""


def _with_copies(part: str, edges: int) -> list[str]:
    copies = _COPIES.search(part)
    if not copies or len(_TIMES_BETWEEN_DIGITS.findall(part)) == edges - 1:
        return _plain_cards(part, edges)
    cards = _plain_cards(part[: copies.start()] + " " + part[copies.end() :], edges)
    if len(cards) != 1:
        raise RecordError("It is not clear which card has the copies. Give each card a line.")
    return cards * copies_in(copies[1] or copies[2])


def _plain_cards(text: str, edges: int) -> list[str]:
    """A card is its digits together, or apart with the same mark between each two."""
    text = _SPACED.sub(r"\1", text)
    together = rf"(?<!\d)\d{{{edges}}}(?!\d)"
    apart = rf"(?<!\d)\d([^\w]|[x_])\d(?:\1\d){{{edges - 2}}}(?!\d|\1\d)"
    cards, end, rest = [], 0, ""
    for found in re.finditer(f"{together}|{apart}", text):
        cards.append("".join(re.findall(r"\d", found[0])))
        rest, end = rest + text[end : found.start()] + " ", found.end()
    if re.search(r"\d", rest + text[end:]):
        raise RecordError(_why_not(re.findall(r"\d+", text), edges))
    return cards


def _why_not(numbers: list[str], edges: int) -> str:
    wanted, digits = _WORDS[edges], len("".join(numbers))
    if len(numbers) == 1 and digits < edges:
        return (
            f"A card has {wanted} numbers, and this has {digits}. If it should start with 0, "
            "a spreadsheet may have dropped that."
        )
    if len(numbers) == 1 or (digits == len(numbers) and digits < edges):
        return f"A card has {wanted} numbers, and this has {digits}."
    if len(numbers) == edges and digits > edges and max(map(len, numbers)) < edges:
        return f"A number on a card is one digit, and {max(numbers, key=len)} is not."
    if digits == len(numbers) == edges:
        return "The marks between these numbers differ, so one may be missing or have a fraction."
    return (
        f"It is not clear which of these numbers make a card of {wanted}. Leave only those, "
        "or add a heading that names each column."
    )
