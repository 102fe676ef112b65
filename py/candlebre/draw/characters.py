"""How a card shows who it is: a disc with its colour and picture, and a label with its name."""

from functools import lru_cache

from candlebre.draw import card_pictures, marks
from candlebre.draw.art import Character
from candlebre.draw.geometry import Point, at
from candlebre.draw.markup import Markup, join, tag
from candlebre.draw.widths import FIRST_WIDE, ems, letters_of
from candlebre.i18n import _

COLOURS = {
    "": (_("White"), "#fffdf6"),
    "yellow": (_("Yellow"), "#ffe873"),
    "orange": (_("Orange"), "#ffbe6b"),
    "pink": (_("Pink"), "#ffc2e2"),
    "purple": (_("Purple"), "#cfa9f2"),
    # Translators: A pale green.
    "mint": (_("Mint"), "#9cebd3"),
    "green": (_("Green"), "#9fdc6c"),
    "brown": (_("Brown"), "#cfa878"),
    "grey": (_("Grey"), "#c4c2bc"),
}
"""Each title and paint, by a key that is stored. None could pass for a side's red or blue."""

_LARGEST_LETTERS = 4.2
"""Well under a card's numbers, so that a digit in a name cannot pass for one."""
_LINES, _LEADING, _SHORTEST_CUT, _SHORTEST_WIDE_CUT = 3, 1.05, 11, 4


def paint(colour: str) -> str:
    """A colour that this version does not know is white."""
    return COLOURS.get(colour, COLOURS[""])[1]


def picture_of(character: Character) -> Markup:
    """Its picture, 20 units across. Empty if it has none, or one that this device lacks."""
    is_ours = character.picture in card_pictures.TITLES
    return card_pictures.draw(character.picture) if is_ours else character.own_picture


def has_label(character: Character) -> bool:
    """Without a picture, the name goes in the disc."""
    return bool(character.name and picture_of(character))


@lru_cache(maxsize=256)
def draw(
    character: Character,
    disc: Point,
    radius: float,
    label: Point,
    width: float,
    dark: str,
    facing: int = 0,
) -> Markup:
    """The disc and any label, each about its point. The label is `width` wide, and `dark`."""
    picture, name = picture_of(character), character.name
    content = join(
        tag("circle", r=radius, fill=paint(character.colour)),
        tag("g", picture, clip_path="url(#disc)", transform=at(0, 0, 0, radius / 10))
        if picture
        else _lettered(name, 1.7 * radius, 1.1 * radius, marks.INK)[0],
        tag("circle", r=radius, fill="none", stroke=dark, stroke_width=0.45),
    )
    drawn = [tag("g", content, cls="character disc", transform=at(*disc, facing))]
    if has_label(character):
        text, height = _lettered(name, width - 1, 0.66 * width, "#fff")
        plate = marks.plate(width, height + 1, rx=1.4, fill=dark)
        drawn.append(tag("g", plate, text, cls="character name-tag", transform=at(*label, facing)))
    return join(drawn)


def _lettered(name: str, width: float, height: float, fill: str) -> tuple[Markup, float]:
    """A name about the origin, in the largest letters that fit, and the height that it takes."""

    def size_of(lines: list[str]) -> float:
        return min(_LARGEST_LETTERS, width / max(map(ems, lines)), height / len(lines) / _LEADING)

    if not name:
        return Markup(), 0
    ways = (_wrapped(name, length) for length in range(len(name), 0, -1))
    lines = max((lines for lines in ways if len(lines) <= _LINES), key=size_of)
    size = size_of(lines)
    texts = [
        tag(
            "text",
            f"{line} ",
            y=size * (0.33 + _LEADING * (number - (len(lines) - 1) / 2)),
            # No letter may reach a number, whichever font has it.
            textLength=size * ems(line),
            lengthAdjust="spacingAndGlyphs",
        )
        for number, line in enumerate(lines)
    ]
    group = tag("g", texts, font_size=size, font_weight=700, text_anchor="middle", fill=fill)
    return group, size * _LEADING * len(lines)


def _wrapped(name: str, length: int) -> list[str]:
    """Only a long word is cut. Scripts with wide letters need no spaces, so are cut sooner."""
    lines = [""]
    for word in map(letters_of, name.split()):
        cut = max(length, _SHORTEST_WIDE_CUT if min(word) >= FIRST_WIDE else _SHORTEST_CUT)
        for part in ("".join(word[n : n + cut]) for n in range(0, len(word), cut)):
            if lines[-1] and len(lines[-1]) + len(part) >= length:
                lines.append("")
            lines[-1] = f"{lines[-1]} {part}".strip()
    return lines
