"""The cards on one line of a list or in one cell, and the lines that hold none."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from unicodedata import normalize

from candlebre.core.errors import RecordError
from candlebre.core.notation import plain
from candlebre.core.setup import CardPattern
from candlebre.formats.card_list import words
from candlebre.formats.card_list.headings import clockwise
from candlebre.formats.card_list.words import any_of
from candlebre.i18n import _, ngettext

MOST_COPIES = 100

_COUNTED, _OF = any_of(words.NUMBERS), any_of(words.OF)
_NUMBER = rf"(\d\d?|{_COUNTED})"
_TIMES = rf"{any_of(words.COPIES | words.TIMES)}\b\.?"
_LABEL = rf"(?:{any_of(words.CARD)}(?: n[°º])?|{any_of(words.ID)}\.?|n\.? ?[°º]) ?#?"
_SUM = re.compile(rf"\b{any_of(words.SUM)}[ :]*\d\d\b")
_NUMBERING = re.compile(rf"^(?:#?(?:\d\d?|100)(?:[.)]| ?:) |{_LABEL}(?:\d\d?|100)\b ?[:.)-])")
_REMARK = re.compile(r"\([^()]*[a-zß-ž]{3}[^()]*\)")
_ASIDE = re.compile(rf"{_REMARK.pattern}|= ?\d\d$|{_SUM.pattern}$")
_ROUND_A_NAME = " :;,.=|/()[]{}<>*•·_\"'‘’“”„«»-–—→#"
_PAIRS = dict(zip("\"'‘([{<„«", '"\'’)]}>"»', strict=True))
_IN_A_NAME = r"[^\W\d_]|[\u2600-\u27bf\U0001f300-\U0001faff]"
"""A letter or an emoji."""
_STATISTIC = re.compile(rf"(?<=\d)[ ,;]+{any_of(words.STATISTIC)}[ :=]*\d+\b")
_COPIES = re.compile(r"(?<![\w-])(\d\d?) ?[x×] ?(?=\d)|(?<=\d) ?\(?[x×] ?(\d\d?)\)?$")
_TIMES_BETWEEN_DIGITS = re.compile(r"(?<=\d) ?[x×] ?(?=\d)")
_COUNT_BEFORE = re.compile(
    rf"(?:^(\d\d?)(?=[ -]?{_TIMES}| {_OF} )|(?<!\w )\b({_COUNTED}))"
    rf"(?:[ -]?{_TIMES})?(?: {_OF})? (?=\d)"
)
_COUNT_AFTER = re.compile(
    r"(?<=\d)(?: ?[-–—:;,] ?| | ?(?=\())"
    rf"(?:\((\d\d?)\)|\(?(?:en )?{_NUMBER}[ -]?{_TIMES}\)?|\(?({_COUNTED})\)?"
    rf"|\(?{_TIMES}[ :]+(\d\d?)\)?|\((\d\d?) ?[x×]\))$"
)
_COUNT_BY_NAME = re.compile(
    rf"^{_NUMBER}(?: ?[x×]|[ -]?{_TIMES}(?: {_OF})?) (?=[^\W\d])"
    rf"|(?<=[^\W\d]) ?\([x×]?{_NUMBER}(?: ?[x×]|[ -]?{_TIMES})?\)(?=.*\d)"
)
_NUMBER_BEFORE_NAME = re.compile(r"^(\d\d?) (?=[^\W\d]{2}\D*\d)")
_BEFORE_A_COLON = re.compile(r"(?<![^,;:])([^,;:]+):(?!\d:)(?=([^:]*))")
_NOT_OF_A_NAME = re.compile(
    rf"(?i)(^\W*(?:{_LABEL})?\d+(?!\w)|\(\d\d?\)|\b\d\d?[ -]?(?:[x×]|{_TIMES}|{_OF})(?!\w)"
    r"|(?<!\w)[x×] ?\d\d?\b)"
)
"""Before a colon, a number in a list or a count of copies."""
_DIGITS, _STAND_INS = "0123456789", "".join(map(chr, range(0x1D400, 0x1D40A)))
"""The stand-ins are mathematical letters, which normalised text never has."""
_EDGE = r"(?P<edge>[a-zß-ž]+)"
_LABELLED = (rf"{_EDGE}[ :=,;]*(?P<digit>\d)(?!\d)", rf"(?P<digit>\d)[ :=]*{_EDGE}")
_SPACED = re.compile(r" ?([^\w ]) ?")
_LAST_NUMBER = re.compile(r"[ ,;|]+(\d\d)$")
_COLOUR = re.compile(r"#[\da-f]{6}\b")
# A spreadsheet's errors, such as #N/A and #REF!, are no comments.
_COMMENT = re.compile(r"(?:^| )(?://|#(?![\d,;|]| ?\||n/a|[a-z/0]+[!?]|#+$)).*")
_THOUSANDS = re.compile(r"^(\d)[,.' ](\d{3})$")
_COUNT = re.compile(rf"\(?(?:[x×] ?)?(\d{{1,3}}|{_COUNTED})(?: ?[x×]|[ -]?{_TIMES})?\)?")
_MENTION_OF_COPIES = re.compile(
    rf"(?<![^\W\d])[x×] ?\d|\d ?[x×](?![^\W\d])|(?:\d|\b{_COUNTED})[ -]?{_TIMES}|twice"
)
_SUMMARY = any_of(words.SUM | words.MEAN | words.MEDIAN | words.MOST | words.LEAST | words.VERSION)
_BESIDE_A_TOTAL = any_of(
    {*words.LINKS, *words.CARD, *words.ID_OR_COUNT, *words.COPIES, *words.COUNT} - {"x"}
    | {"grand", "sub", "column", "edge", "edges", "all", "général"}
)
_TOTAL = re.compile(
    rf"[\W\d]*(?:{_BESIDE_A_TOTAL}\.?[ -]?){{0,2}}"
    rf"(?:{_SUMMARY}|count|{any_of(words.CARDS | words.COPIES)}(?=\W*\d\d?\W*$))"
    rf"(?: {_BESIDE_A_TOTAL}){{0,4}}[\W\d]*"
)
_YEAR = re.compile(r"(?<![\d#])(?:19[5-9]|20[0-4])\d(?!\d)")
_DATE = re.compile(
    r"(?<![\d/.-])(?:\d{4}([/.-])\d\d?\1\d\d?|\d\d?([/.-])\d\d?\2\d\d(?:\d\d)?)\b(?![/.-]\d)"
)


def has_usual_sum(digits: Iterable[str], pattern: CardPattern) -> bool:
    return sum(map(int, digits)) == sum(map(int, pattern.standard[0]))


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(_COLOUR.sub("", line)))


def is_total(line: str) -> bool:
    """Whether its only words are a label such as "Total". "Total Eclipse" is a name."""
    return bool(_TOTAL.fullmatch(line))


def is_dated(line: str, pattern: CardPattern) -> bool:
    """Whether a line has a date or a year, and no card. 2077 has the usual sum, so it is a card."""
    rest = _YEAR.sub(lambda y: y[0] if has_usual_sum(y[0], pattern) else "", _DATE.sub("", line))
    return rest != line and not has_digits_of_a_card(rest, len(pattern.edges))


def is_only_words(line: str) -> bool:
    """Such as a title, "44 cards" or "Set 2, for 3 players"."""
    digits = len(re.findall(r"\d", _COMMENT.sub("", line)))
    return not digits or (digits < 3 and bool(re.search(r"[^\W\d_]{2}", line)))


def has_card(line: str, edges: int) -> bool:
    return bool(re.search(_card(edges), _SPACED.sub(r"\1", line)))


def has_digits_of_a_card(line: str, edges: int) -> bool:
    return has_card(line, edges) or len(re.findall(r"\b\d\b", line)) >= edges


def is_a_count(text: str) -> bool:
    """Whether text such as "x2" or "twice" can only be a number of copies."""
    return bool(_COUNT.fullmatch(text)) and not text.isdecimal()


def mentions_copies(text: str) -> bool:
    return bool(_MENTION_OF_COPIES.search(text))


def read(cell: str, pattern: CardPattern) -> tuple[list[str], str]:
    """The cards in a cell's value, and a warning or "". Raises RecordError for other numbers."""
    edges, warning = len(pattern.edges), ""
    line = _THOUSANDS.sub(r"\1\2", _COMMENT.sub("", _COLOUR.sub("", cell)).strip(" ,;"))
    line = _hide_digits_of_names(line, edges)
    line = _with_times_signs(_STATISTIC.sub("", line))
    remarks = " ".join(_REMARK.findall(_SUM.sub("", line)))
    if pattern.allows_copies and re.search(r"(?<!\d)\d\d?(?!\d)", remarks):
        warning = _("The number in brackets was not taken for its copies.")
    line = _ASIDE.sub("", line).strip()
    # In "7. 1. 5. 3", the first number is no number in a list.
    if not re.fullmatch(rf"\d(\. | ?: )\d(?:\1\d){{{edges - 2}}}\.?", line):
        line = _NUMBERING.sub("", line).strip()
    if found := _LAST_NUMBER.search(line):
        digits = re.findall(r"\d", line[: found.start()])
        if len(digits) == edges and sum(map(int, digits)) == int(found[1]):
            line = line[: found.start()]  # The last number is the card's sum.
    if labelled := _labelled_card(line, edges):
        return [labelled], warning
    if (found := _NUMBER_BEFORE_NAME.match(line)) and has_card(line[found.end() :], edges):
        line = line[found.end() :]
        if pattern.allows_copies:
            line += f" x{found[1]}"
            warning = _("The number before the name was taken for its copies.")
    cards = []
    for part in re.split(r"[,;]", line) if _COPIES.search(line) or " x" in line else [line]:
        cards += _with_copies(part.strip(), edges) if re.search(r"\d", part) else []
    if any(_is_more_than_a_name(part, edges) for part in re.split(r"[,;]", line)):
        warning = _("This has more than a name and a card, so a number in it may be no card.")
    return cards, warning


def names(cell: str, cards: list[str], pattern: CardPattern) -> list[str]:
    """The name of each of the cards that were read from a cell, as it was typed, or ""."""
    edges = len(pattern.edges)
    text = _without(_COMMENT, _without(_COLOUR, " ".join(normalize("NFKC", cell).split())))
    found = _names_in(text, edges)
    runs = [len(list(copies)) for __, copies in groupby(cards)]
    if len(found) == len(cards):
        return found
    if len(runs) == 1:
        return (found or [""])[:1] * len(cards)
    if len(found) == len(runs):
        return [name for name, copies in zip(found, runs, strict=True) for __ in range(copies)]
    # Only some of several cards have a name, so each part of the line is read by itself.
    named = []
    with suppress(RecordError):
        for part in re.split("[,;]", text):
            count = len(read(plain(part), pattern)[0])
            named += [*_names_in(part, edges), *[""] * count][:count]
    return named if len(named) == len(cards) else [""] * len(cards)


def _names_in(text: str, edges: int) -> list[str]:
    """The words between the numbers. Words in brackets are a name only if there is no other."""
    text, digits_back = _hide_digits_of_names(text, edges), str.maketrans(_STAND_INS, _DIGITS)
    for extra in (_STATISTIC, _NUMBERING, _COUNT_BY_NAME, _COUNT_BEFORE, _COUNT_AFTER):
        text = _without(extra, text.strip())
    if _labelled_card(plain(_without(_ASIDE, text)), edges):
        labels_before = [edge for edge, __ in re.findall(_LABELLED[0], text.lower())]
        form = _LABELLED[0 if clockwise(labels_before, edges) else 1]
        text = re.sub(f"(?i){form}", "0", text)
    for kept in (_without(_ASIDE, text), _without(_SUM, text)):
        pieces = re.split(r"(?i)(?:(?<![^\W\d])[x×] ?)?\d+(?: ?[x×](?![^\W\d]))?", kept)
        bare = (trimmed(piece, _ROUND_A_NAME).translate(digits_back) for piece in pieces)
        if found := [name for name in bare if re.search(_IN_A_NAME, name)]:
            return found
    return []


def _hide_digits_of_names(text: str, edges: int) -> str:
    """In "Agent 7: 6262" the colon ends the name, so the 7 must not be read as a number."""

    def hide(found: re.Match[str]) -> str:
        label, rest = found.groups()
        is_name = re.search(_IN_A_NAME, label) and not has_card(label.rstrip(f" {_DIGITS}"), edges)
        if not (is_name and has_card(rest, edges)):
            return found[0]
        parts = _NOT_OF_A_NAME.split(label)
        parts[::2] = [part.translate(str.maketrans(_DIGITS, _STAND_INS)) for part in parts[::2]]
        return "".join(parts) + ":"

    return _BEFORE_A_COLON.sub(hide, text)


def trimmed(text: str, marks: str) -> str:
    """A name without the marks round it, but with the partner of a quote or bracket inside it."""
    name = text.strip(marks)
    before, after = text[: len(text) - len(text.lstrip(marks))], text[len(text.rstrip(marks)) :]
    head = tail = ""
    for opening, closing in _PAIRS.items():
        left, right = re.escape(opening), re.escape(closing)
        if re.search(rf"(?<!\w){left}[^{left}{right}]*$", name):
            tail = max(tail, after[: after.find(closing) + 1], key=len)
        if re.match(rf"[^{left}{right}]*{right}(?!\w)", name) and opening in before:
            head = max(head, before[before.rindex(opening) :], key=len)
    return head + name + tail


def _without(pattern: re.Pattern[str], text: str) -> str:
    """The patterns are for lower case, but a name keeps its own."""
    return re.sub(f"(?i){pattern.pattern}", "", text)


def has_number_word(line: str) -> bool:
    return not words.MAY_COUNT.isdisjoint(re.findall(r"\w+", line))


def _is_more_than_a_name(text: str, edges: int) -> bool:
    """Whether words stand in two places, as in "todo: try 5551", or one name has two cards."""
    names = [piece for piece in re.split(r"[\d:]", text) if re.search(r"[^\W\d_]{2}", piece)]
    return bool(names) and (len(names) > 1 or len(re.findall(_card(edges), text)) > 1)


def copies_in(text: str) -> int:
    found = _COUNT.fullmatch(text)
    count = found and _count(found)
    if count is None or count > MOST_COPIES:
        message = _("The number of copies should be a whole number, up to {limit}.")
        raise RecordError(message.format(limit=MOST_COPIES))
    return count


def _count(found: re.Match[str]) -> int:
    number = next(filter(None, found.groups()))
    return words.NUMBERS.get(number) or int(number)


def _with_times_signs(line: str) -> str:
    """Copies that are counted in words, in brackets or by the name are written as "x2"."""
    if found := _COUNT_BY_NAME.search(line):
        line = f"{_COUNT_BY_NAME.sub('', line, 1)} x{_count(found)}"
    line = _COUNT_AFTER.sub(lambda count: f" x{_count(count)}", line)
    return _COUNT_BEFORE.sub(lambda count: f"{_count(count)}x ", line)


def _labelled_card(line: str, edges: int) -> str:
    """The card in "N 7, S 5, E 1, W 3" or "7 top, 5 bottom, 3 left, 1 right", or else ""."""
    for form in _LABELLED if len(re.findall(r"\d", line)) == edges else ():
        pairs = list(re.finditer(form, line))
        if places := clockwise([pair["edge"] for pair in pairs], edges):
            return "".join(pairs[place]["digit"] for place in places)
    return ""


def _with_copies(part: str, edges: int) -> list[str]:
    copies = _COPIES.search(part)
    if not copies or len(_TIMES_BETWEEN_DIGITS.findall(part)) == edges - 1:
        return _plain_cards(part, edges)
    cards = _plain_cards(part[: copies.start()] + " " + part[copies.end() :], edges)
    if len(cards) != 1:
        raise RecordError(_("It is not clear which card has the copies. Give each card a line."))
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
        raise RecordError(_why_not(text, edges))
    return cards


def _why_not(text: str, edges: int) -> str:
    numbers = re.findall(r"\d+", text)
    digits = len("".join(numbers))
    if len(numbers) == 1 or (digits == len(numbers) and digits < edges):
        cause = ngettext(
            "A card has {edges} number, and this has {digits}.",
            "A card has {edges} numbers, and this has {digits}.",
            edges,
        )
        if len(numbers) == 1 and digits < edges:
            cause += " " + _("If it should start with 0, a spreadsheet may have dropped that.")
    elif len(numbers) == edges and digits > edges and max(map(len, numbers)) < edges:
        cause = _("A number on a card is one digit, and {longest} is not.")
    elif digits == len(numbers) == edges and re.search(r"\d\W*[a-wyz]\D*\d", text):
        cause = _("The words between these numbers should name each edge once, in full.")
    elif digits == len(numbers) == edges:
        cause = _(
            "The marks between these numbers differ, so one may be missing or have a fraction."
        )
    else:
        cause = _(
            "It is not clear which of these numbers make a card. Leave only those, "
            "or add a heading that names each column."
        )
    return cause.format(edges=edges, digits=digits, longest=max(numbers, key=len))
