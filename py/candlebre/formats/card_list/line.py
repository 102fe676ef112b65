"""The cards on one line of a list or in one cell, and the lines that hold none."""

import re

from candlebre.core.errors import RecordError
from candlebre.core.setup import CardPattern
from candlebre.formats.card_list.headings import clockwise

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
_LABELLED = re.compile(r"([a-z]+)[ :=,;]*(\d)(?!\d)")
_SPACED = re.compile(r" ?([^\w ]) ?")
_LAST_NUMBER = re.compile(r"[ ,;|]+(\d\d)$")
_COLOUR = re.compile(r"#[\da-f]{6}\b")
# A spreadsheet's errors, such as #N/A and #REF!, are no comments.
_COMMENT = re.compile(r"(?:^| )(?://|#(?![\d,;|]| ?\||n/a|[a-z/0]+[!?]|#+$)).*")
_THOUSANDS = re.compile(r"^(\d)[,.' ](\d{3})$")
_COUNT = re.compile(
    rf"\(?(?:[x×] ?)?(\d{{1,3}}|one|once|{_COUNTED})(?: ?[x×]| cop(?:y|ies)| times)?\)?"
)
_MENTION_OF_COPIES = re.compile(
    rf"(?<![a-z])[x×] ?\d|\d ?[x×](?![a-z])|(?:\d|{_COUNTED}) copies|twice"
)
_TOTAL = re.compile(
    r"[\W\d]*(?:(?:grand|sub|column|edge|card|number of|no\. of)[ -]?)?"
    r"(?:totals?|sums?|averages?|avg|mean|median|max(?:imum)?|min(?:imum)?|count|version|cards"
    r"(?=\W*\d\d?\W*$))(?: (?:of|per|all|cards?|edges?|copies))*[\W\d]*"
)
_YEAR = re.compile(r"(?<![\d#])(?:19[5-9]|20[0-4])\d(?!\d)")
_DATE = re.compile(
    r"(?<![\d/.-])(?:\d{4}([/.-])\d\d?\1\d\d?|\d\d?([/.-])\d\d?\2\d\d(?:\d\d)?)\b(?![/.-]\d)"
)


def usual_sum(pattern: CardPattern) -> int:
    return sum(map(int, pattern.standard[0]))


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(_COLOUR.sub("", line)))


def is_total(line: str) -> bool:
    """Whether its only words are a label such as "Total". "Total Eclipse" is a name."""
    return bool(_TOTAL.fullmatch(line))


def is_dated(line: str, pattern: CardPattern) -> bool:
    """Whether a line has a date or a year, and no card. 2077 has the usual sum, so it is a card."""
    usual = usual_sum(pattern)
    rest = _YEAR.sub(
        lambda year: year[0] if sum(map(int, year[0])) == usual else "", _DATE.sub("", line)
    )
    return rest != line and not has_digits_of_a_card(rest, len(pattern.edges))


def is_only_words(line: str) -> bool:
    """Such as a title, "44 cards" or "Set 2, for 3 players"."""
    digits = len(re.findall(r"\d", _COMMENT.sub("", line)))
    return not digits or (digits < 3 and bool(re.search(r"[^\W\d_]{2}", line)))


def has_card(line: str, edges: int) -> bool:
    return bool(re.search(_card(edges), _SPACED.sub(r"\1", line)))


def has_digits_of_a_card(line: str, edges: int) -> bool:
    return has_card(line, edges) or len(re.findall(r"\b\d\b", line)) >= edges


def has_number_word(line: str) -> bool:
    return bool(re.search(rf"\b(?:{_COUNTED})\b", line))


def is_a_count(text: str) -> bool:
    """Whether text such as "x2" or "twice" can only be a number of copies."""
    return bool(_COUNT.fullmatch(text)) and not text.isdecimal()


def mentions_copies(text: str) -> bool:
    return bool(_MENTION_OF_COPIES.search(text))


def cards_in_cell(line: str, edges: int) -> list[str]:
    """`line` is in lower case, with single spaces. Raises RecordError unless it is all cards."""
    line = _THOUSANDS.sub(r"\1\2", _COMMENT.sub("", _COLOUR.sub("", line)).strip(" ,;"))
    line = _ASIDE.sub("", _with_times_signs(line)).strip()
    if not _is_spelled_out(line, edges):
        line = _NUMBERING.sub("", line).strip()
    if found := _LAST_NUMBER.search(line):
        digits = re.findall(r"\d", line[: found.start()])
        if len(digits) == edges and sum(map(int, digits)) == int(found[1]):
            line = line[: found.start()]  # It is the card's sum.
    if labelled := _labelled_card(line, edges):
        return [labelled]
    cards = []
    for part in re.split(r"[,;]", line) if _COPIES.search(line) or " x" in line else [line]:
        cards += _with_copies(part.strip(), edges) if re.search(r"\d", part) else []
    return cards


def copies_in(text: str) -> int:
    found = _COUNT.fullmatch(text)
    count = found and (int(found[1]) if found[1].isdecimal() else _COUNTS.get(found[1], 1))
    if count is None or count > MOST_COPIES:
        raise RecordError(f"The number of copies should be a whole number, up to {MOST_COPIES}.")
    return count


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


def _card(edges: int) -> str:
    """A card is its digits together, or apart with the same mark between each two."""
    together = rf"(?<!\d)\d{{{edges}}}(?!\d)"
    apart = rf"(?<!\d)\d([^\w]|[x_])\d(?:\1\d){{{edges - 2}}}(?!\d|\1\d)"
    return f"{together}|{apart}"


def _plain_cards(text: str, edges: int) -> list[str]:
    text = _SPACED.sub(r"\1", text)
    cards, end, rest = [], 0, ""
    for found in re.finditer(_card(edges), text):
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
