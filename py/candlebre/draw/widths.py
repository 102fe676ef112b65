"""About how wide a text in any script is, for SVG, which cannot fit one to a box."""

import unicodedata

_EMS = {
    letter: ems
    for letters, ems in (("iljI.,:;'’! ", 0.31), ("ftr-/()", 0.4), ("mwMW", 0.85))
    for letter in letters
}
FIRST_WIDE = "\u2600"
"""From here on come emoji, Chinese, Japanese and Korean."""
_JOINER, _SKIN_TONES, _HALVES_OF_FLAGS = "\u200d", range(0x1F3FB, 0x1F400), range(0x1F1E6, 0x1F200)


def fitting_size(text: str, largest: float, room: float) -> float:
    """The size of type in which a line is no longer than `room`."""
    return min(largest, room / max(ems(text), 1))


def ems(text: str) -> float:
    """About how wide bold text is."""
    return sum(
        _EMS.get(letter, 1 if letter >= FIRST_WIDE else 0.67 if letter.isupper() else 0.56)
        + 0.25 * [*map(unicodedata.category, letter)].count("Mc")  # A vowel beside its letter.
        for letter in letters_of(text)
    )


def letters_of(text: str) -> list[str]:
    """Letters as a reader counts them: each with its marks, and each emoji or flag whole."""
    letters: list[str] = []
    for char in text:
        last = letters[-1] if letters else ""
        is_mark = unicodedata.category(char)[0] == "M" or ord(char) in _SKIN_TONES
        ends_flag = len(last) == 1 and all(ord(half) in _HALVES_OF_FLAGS for half in last + char)
        if last and (is_mark or ends_flag or _JOINER in (char, last[-1])):
            letters[-1] += char
        else:
            letters.append(char)
    return letters
