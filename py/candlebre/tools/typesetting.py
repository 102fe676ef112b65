"""The typefaces, and Typst, which turns templates and SVG into PDF and PNG."""

import json
import struct
import subprocess
import sys
import zlib
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import typst

from candlebre.tools import node
from candlebre.tools.checkout import CACHE, PREBUILT, Files, fingerprint, write_file
from candlebre.tools.errors import CommandError

_ONE_PICTURE = b"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let size = sys.inputs.size.split().map(pixels => int(pixels) * 1pt)
#image(bytes(sys.inputs.svg), format: "svg", width: size.at(0), height: size.at(1))
"""
_ONE_PAGE = b"""
#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.pdf.codepoints().map(str.to-unicode)), format: "pdf")
"""
_END_OF_HEADER = 33
_INCHES_IN_A_METRE = 1000 / 25.4
Data = dict[str, object]
"""What a template is given, as JSON."""
_TEMPLATES = Path(__file__).parent / "print" / "templates"


class Typeface(NamedTuple):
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


TYPEFACES = (
    Typeface("Atkinson Hyperlegible", 400),
    Typeface("Atkinson Hyperlegible", 700),
    Typeface("Alegreya SC", 700),
)


def web_fonts() -> Files:
    return {face.file("woff2"): face.source("woff2").read_bytes() for face in TYPEFACES}


def font_face_rules(folder: str) -> str:
    """The zero is left to the device's own typeface, because a slashed one passes for an 8."""
    return "".join(
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; '
        "unicode-range: U+0-2F, U+31-FFFF; "
        f'font-display: swap; src: url("{folder}/{face.file("woff2")}"); }}\n'
        for face in TYPEFACES
    )


def font_folder() -> Path:
    """A folder with each face as TrueType, and its licence."""
    if PREBUILT.exists():
        return PREBUILT / "fonts"
    folder = CACHE / f"fonts-{fingerprint(web_fonts())}"
    for face in TYPEFACES:
        font = folder / f"{face.slug}-{face.weight}.ttf"
        if not font.exists():
            licence = (node.package(face.package) / "LICENSE").read_bytes()
            write_file(folder / f"{face.slug}-licence.txt", licence)
            write_file(font, _truetype(face.source("woff")))
    return folder


def typeset(template: str, data: Data) -> bytes:
    """A PDF. Text travels as data, so that none becomes markup."""
    made = _compiler().compile(
        _TEMPLATES / f"{template}.typ", root=_TEMPLATES, sys_inputs={"data": json.dumps(data)}
    )
    assert isinstance(made, bytes)
    return made


def photograph(pdf: bytes) -> bytes:
    """A PDF's first page as a PNG, with one pixel for each point.

    Typst's own PNG turns an SVG after it has made pixels of it, which leaves the edges jagged.
    """
    inputs = {"pdf": pdf.decode("latin-1")}
    return typst.compile(_ONE_PAGE, font_paths=_fonts(), format="png", ppi=72, sys_inputs=inputs)


def rasterise(svg: str, width: int, height: int) -> bytes:
    inputs = {"svg": svg, "size": f"{width} {height}"}
    return typst.compile(_ONE_PICTURE, font_paths=_fonts(), format="png", ppi=72, sys_inputs=inputs)


def with_resolution(png: bytes, dots_per_inch: int) -> bytes:
    """Adds the chunk from which a print shop's program learns the picture's true size."""
    per_metre = round(dots_per_inch * _INCHES_IN_A_METRE)
    body = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    chunk = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return png[:_END_OF_HEADER] + chunk + png[_END_OF_HEADER:]


def _truetype(woff: Path) -> bytes:
    """fontTools is run and not imported, because an installed wheel does without it."""
    if not find_spec("fontTools"):
        raise CommandError('A checkout needs fontTools. Run: pip install -e ".[site]"')
    with TemporaryDirectory() as folder:
        font = Path(folder, "font.ttf")
        arguments = ["--no-recalc-timestamp", "--output", str(font), str(woff)]
        subprocess.run([sys.executable, "-m", "fontTools.ttLib", *arguments], check=True)
        return font.read_bytes()


@cache
def _fonts() -> typst.Fonts:
    """Our typefaces, then Typst's for Greek and Cyrillic. A machine's own would vary the result."""
    return typst.Fonts(include_system_fonts=False, font_paths=[font_folder()])


@cache
def _compiler() -> typst.Compiler:
    return typst.Compiler(root=_TEMPLATES, font_paths=_fonts())
