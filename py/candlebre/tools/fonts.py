"""The three typefaces, for the page and for print."""

import io
from pathlib import Path
from typing import NamedTuple

from candlebre.tools import node
from candlebre.tools.checkout import CACHE, PREBUILT, Files, fingerprint, write_file
from candlebre.tools.errors import CommandError


class Face(NamedTuple):
    family: str
    weight: int

    @property
    def slug(self) -> str:
        return self.family.lower().replace(" ", "-")

    @property
    def package(self) -> str:
        return f"@fontsource/{self.slug}"

    def file(self, extension: str) -> str:
        return f"{self.slug}-latin-{self.weight}-normal.{extension}"

    def source(self, extension: str) -> Path:
        return node.package(self.package) / "files" / self.file(extension)


FACES = (
    Face("Atkinson Hyperlegible", 400),
    Face("Atkinson Hyperlegible", 700),
    Face("Alegreya SC", 700),
)


def web_fonts() -> Files:
    return {face.file("woff2"): face.source("woff2").read_bytes() for face in FACES}


def font_face_rules(folder: str) -> str:
    """The zero is left to the device's own typeface, because a slashed one passes for an 8."""
    return "".join(
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; '
        "unicode-range: U+0-2F, U+31-FFFF; "
        f'font-display: swap; src: url("{folder}/{face.file("woff2")}"); }}\n'
        for face in FACES
    )


def font_folder() -> Path:
    """A folder with each face as TrueType, and its licence."""
    if PREBUILT.exists():
        return PREBUILT / "fonts"
    folder = CACHE / f"fonts-{fingerprint(web_fonts())}"
    for face in FACES:
        font = folder / f"{face.slug}-{face.weight}.ttf"
        if not font.exists():
            licence = (node.package(face.package) / "LICENSE").read_bytes()
            write_file(folder / f"{face.slug}-licence.txt", licence)
            write_file(font, _truetype(face.source("woff")))
    return folder


def _truetype(woff: Path) -> bytes:
    try:
        from fontTools.ttLib import TTFont  # An installed wheel does without it.
    except ModuleNotFoundError:
        raise CommandError('A checkout needs fontTools. Run: pip install -e ".[site]"') from None
    buffer = io.BytesIO()
    with TTFont(woff, recalcTimestamp=False) as font:
        font.flavor = None
        font.save(buffer)
    return buffer.getvalue()
