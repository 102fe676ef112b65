"""A card's drawing or photo, as it is stored and sent. Any of it may come from a stranger's file.

A drawing is a list of strokes, and a photo is a small JPEG in base 64. Neither holds markup or an
address, and what is drawn is made afresh from the parts that were checked.
"""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import blake2s

from candlebre.core.errors import RecordError
from candlebre.draw.geometry import at
from candlebre.draw.marks import INK
from candlebre.draw.markup import Markup, tag
from candlebre.i18n import _, pgettext

ID = "own-[0-9a-f]{12}"
LIMIT = 40_000
"""Characters in a drawing or in a photo."""
MOST_STROKES = 300
RADIUS = 100
"""Of the disc that is drawn on, about the origin."""
PHOTO_LIMIT_MB = 30
FRAMING_PIXELS, PHOTO_PIXELS = 1280, 192
"""The longer side of a photo while it is being framed, and as it is kept: 300 dpi on a card."""

PENS = {
    "black": (_("Black"), INK),
    "white": (_("White"), "#ffffff"),
    "red": (pgettext("colour", "Red"), "#dc3b30"),
    "orange": (_("Orange"), "#f58a1f"),
    "yellow": (_("Yellow"), "#ffd426"),
    "green": (_("Green"), "#2f9e44"),
    "blue": (pgettext("colour", "Blue"), "#2f7fe0"),
    "purple": (_("Purple"), "#8347c4"),
    "pink": (_("Pink"), "#f58fb8"),
    "brown": (_("Brown"), "#8a5630"),
}
"""Each title and paint, by a key that is stored."""
THIN, THICK = 8, 24

_STROKE = rf"(?:{'|'.join(PENS)}) (?:{THIN}|{THICK})(?: -?[0-9]{{1,3}} -?[0-9]{{1,3}})+"
"""A pen, its width, and each point."""
_START, _END, _SCAN = b"\xff\xd8", b"\xff\xd9", 0xDA
_FRAMES, _TABLES = (0xC0, 0xC1, 0xC2), (0xC4, 0xDB, 0xDD)
_NO_PHOTO = _("That photo could not be used. Try another.")

Picture = Mapping[str, object]


def drawing(strokes: Sequence[object]) -> Picture:
    """Raises RecordError."""
    if len(strokes) > MOST_STROKES or sum(len(str(each)) for each in strokes) > LIMIT:
        raise RecordError(_("This drawing is full. Undo a line to make room."))
    if not (strokes and all(isinstance(s, str) and re.fullmatch(_STROKE, s) for s in strokes)):
        raise RecordError(_("That could not be drawn."))
    return {"drawing": list(strokes)}


def photo(jpeg: bytes) -> Picture:
    """A JPEG with nothing but its pixels. Raises RecordError."""
    bare, width, height = read_jpeg(jpeg)
    text = b64encode(bare).decode()
    if max(width, height) > PHOTO_PIXELS or len(text) > LIMIT:
        raise RecordError(_NO_PHOTO)
    return {"photo": text}


def read_jpeg(jpeg: bytes) -> tuple[bytes, int, int]:
    """The file without its metadata, and its width and height. Raises RecordError."""
    kept, sizes, place = [_START], [], len(_START)
    while jpeg.startswith(_START) and len(head := jpeg[place : place + 4]) == 4 and head[0] == 0xFF:
        marker, end = head[1], place + 2 + int.from_bytes(head[2:])
        segment = jpeg[place:end]
        if marker == _SCAN:
            # Inside a scan, 0xFF stands only before 0 or a restart marker.
            scan = re.compile(rb"(?:[^\xff]++|\xff[\x00\xd0-\xd7])*+").match(jpeg, end)
            end = scan.end() if scan else end
        elif marker in _FRAMES:
            sizes.append((int.from_bytes(segment[7:9]), int.from_bytes(segment[5:7])))
        if marker in (*_FRAMES, *_TABLES, _SCAN):
            kept.append(jpeg[place:end])
        place = end
        if jpeg.startswith(_END, place) and marker == _SCAN and len(sizes) == 1 and all(sizes[0]):
            return b"".join((*kept, _END)), *sizes[0]
    raise RecordError(_NO_PHOTO)


def read(key: str, stored: Mapping[str, object]) -> Picture | None:
    """The picture, unless it is damaged or is not the one that `key` names."""
    found = None
    with suppress(RecordError, ValueError):
        match stored:
            case {"drawing": list(strokes)}:
                found = drawing(strokes)
            case {"photo": str(text)} if len(text) <= LIMIT:
                found = photo(b64decode(text, validate=True))
    return found if found and id_of(found) == key else None


def id_of(picture: Picture) -> str:
    """A picture is named by its content, so that no other can take its place."""
    content = "\n".join(strokes_of(picture)) or str(picture["photo"])
    return f"own-{blake2s(content.encode(), digest_size=6).hexdigest()}"


def strokes_of(picture: Picture) -> list[str]:
    strokes = picture.get("drawing")
    return list(strokes) if isinstance(strokes, list) else []


def draw(picture: Picture) -> Markup:
    """A picture that has been checked, 20 units across."""
    if strokes := strokes_of(picture):
        return tag("g", map(draw_stroke, strokes), transform=at(0, 0, 0, 10 / RADIUS))
    return image(str(picture["photo"]), -10, -10, 20, 20)


def draw_stroke(stroke: str, element: str | None = None) -> Markup:
    pen, width, *points = stroke.split(maxsplit=2)
    return tag(
        "path",
        id=element,
        d=f"M{points[0]}h0" if points else None,
        fill="none",
        stroke=PENS[pen][1],
        stroke_width=width,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def image(jpeg: str, x: float, y: float, width: float, height: float) -> Markup:
    """`jpeg` is in base 64."""
    href = f"data:image/jpeg;base64,{jpeg}"
    return tag("image", href=href, x=x, y=y, width=width, height=height)
