"""The typefaces, from their pinned packages: in subsets for the site, and whole for Typst."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from candlebre.draw.marks import FONT
from candlebre.tools import node
from candlebre.tools.checkout import CACHE, PREBUILT, Files, fingerprint, write_file
from candlebre.tools.errors import CommandError


class Subset(NamedTuple):
    """One file of a typeface, which a browser fetches only for a letter in its range."""

    slug: str
    name: str
    weight: int
    letters: str

    @property
    def package(self) -> Path:
        return node.package(f"@fontsource/{self.slug}")

    def file(self, extension: str) -> str:
        return f"{self.slug}-{self.name}-{self.weight}-normal.{extension}"

    def source(self, extension: str) -> Path:
        return self.package / "files" / self.file(extension)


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


def web_fonts() -> Files:
    subsets = (subset for face in TYPEFACES.values() for subset in face)
    return {subset.file("woff2"): subset.source("woff2").read_bytes() for subset in subsets}


def font_face_rules(folder: str) -> str:
    return "".join(
        f'@font-face {{ font-family: "{family}"; font-weight: {weight}; '
        f"unicode-range: {subset.letters}; "
        f'font-display: swap; src: url("{folder}/{subset.file("woff2")}"); }}\n'
        for (family, weight), face in TYPEFACES.items()
        for subset in face
    )


def font_folder() -> Path:
    """A folder with each face as TrueType, and its licence."""
    if PREBUILT.exists():
        return PREBUILT / "fonts"
    folder = CACHE / f"fonts-{fingerprint(web_fonts() | {'': repr(TYPEFACES).encode()})}"
    for face in TYPEFACES.values():
        font = folder / f"{face[0].slug}-{face[0].weight}.ttf"
        if not font.exists():
            for subset in face:
                licence = (subset.package / "LICENSE").read_bytes()
                write_file(folder / f"{subset.slug}-licence.txt", licence)
            write_file(font, _merged(face))
    return folder


def _merged(face: tuple[Subset, ...]) -> bytes:
    """Typst takes one file for each face. Subsets are cut to their ranges, so that none overlap."""
    with TemporaryDirectory() as folder:
        font = Path(folder, "font.ttf")
        parts = [Path(folder, subset.file("ttf")) for subset in face]
        _font_tools("ttLib", f"--output={parts[0]}", face[0].source("woff"))
        for subset, part in zip(face[1:], parts[1:], strict=True):
            kept = f"--unicodes={subset.letters}", "--layout-features=*", "--drop-tables+=STAT"
            _font_tools("subset", subset.source("woff"), *kept, f"--output-file={part}")
        _font_tools("merge", f"--output-file={font}", *parts)
        return font.read_bytes()


def _font_tools(command: str, *arguments: str | Path) -> None:
    """fontTools is run and not imported, because an installed wheel does without it."""
    if not find_spec("fontTools"):
        raise CommandError('A checkout needs fontTools. Run: pip install -e ".[site]"')
    undated = os.environ | {"SOURCE_DATE_EPOCH": "0"}
    subprocess.run(
        [sys.executable, "-m", f"fontTools.{command}", *arguments], env=undated, check=True
    )
