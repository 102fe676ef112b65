"""The typefaces, in the subsets that the site serves and that a saved picture carries."""

from typing import NamedTuple

from candlebre.draw.marks import FONT


class Subset(NamedTuple):
    """One file of a typeface, which a browser fetches only for a letter in its range."""

    slug: str
    name: str
    weight: int
    letters: str

    def file(self, extension: str = "woff2") -> str:
        return f"{self.slug}-{self.name}-{self.weight}-normal.{extension}"

    def rule(self, family: str, address: str) -> str:
        return (
            f"@font-face {{ font-family: '{family}'; font-weight: {self.weight}; "
            f"unicode-range: {self.letters}; font-display: swap; src: url('{address}'); }}\n"
        )


_BUT_ZERO = "U+0-2F,U+31-FFFF"
"""Atkinson's zero is slashed and passes for an 8, so the device's own typeface draws it."""
_EXTENDED, _ADDITIONAL = "U+100-130,U+132-151,U+154-24F", "U+1E00-1EFF"
"""Letters that the Latin subset lacks. It has those of English, French and Spanish."""
TYPEFACES = {
    (FONT, weight): (
        Subset("atkinson-hyperlegible", "latin", weight, _BUT_ZERO),
        Subset("atkinson-hyperlegible", "latin-ext", weight, _EXTENDED),
        # Only the typeface's second edition has the German ẞ.
        Subset("atkinson-hyperlegible-next", "latin-ext", weight, _ADDITIONAL),
    )
    for weight in (400, 700)
} | {
    ("Alegreya SC", 700): (
        Subset("alegreya-sc", "latin", 700, "U+0-FFFF"),
        Subset("alegreya-sc", "latin-ext", 700, f"{_EXTENDED},{_ADDITIONAL}"),
    )
}
"""By family and weight. Where ranges overlap, a browser tries the later subset first."""
