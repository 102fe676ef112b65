"""Colours as people write them, and as WCAG compares them."""

import re

BLACK, WHITE = "#000000", "#ffffff"
READABLE = 4.5
"""The contrast that WCAG AA asks of text."""


def read(text: str) -> str:
    """Three or six hexadecimal digits, with or without #, as #rrggbb. Anything else is ""."""
    digits = text.strip().lower().removeprefix("#")
    if not re.fullmatch("(?:[0-9a-f]{3}){1,2}", digits):
        return ""
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()


def contrast(colour: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (colour, other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_dark(colour: str) -> bool:
    return contrast(colour, WHITE) > contrast(colour, BLACK)


def readable(colour: str, ground: str, wanted: float = READABLE) -> str:
    """The colour, made paler or darker until it stands out from the ground."""
    extreme = WHITE if is_dark(ground) else BLACK
    steps = (mix(colour, extreme, step / 20) for step in range(20))
    return next((each for each in steps if contrast(each, ground) >= wanted), extreme)


def _luminance(colour: str) -> float:
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for share in (byte / 255 for byte in bytes.fromhex(colour[1:]))
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
