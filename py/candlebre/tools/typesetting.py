"""Typst, which turns templates and SVG into PDF and PNG."""

import json
import re
import struct
import zlib
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import typst

from candlebre.tools.typefaces import font_folder

_ONE_LETTER = b"#set document(date: datetime(year: 2000, month: 1, day: 1)); #sys.inputs.a"
_ONE_PAGE = b"""
#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.pdf.codepoints().map(str.to-unicode)), format: "pdf")
"""
_END_OF_HEADER = 33
_INCHES_IN_A_METRE = 1000 / 25.4
Data = dict[str, object]
"""What a template is given, as JSON."""
_TEMPLATES = Path(__file__).parent / "print" / "templates"


class Heading(NamedTuple):
    """A line over a picture, in pixels. It shrinks to its room, whichever font has its letters."""

    text: str
    colour: str
    size: float
    room: float
    middle: float


def typeset(template: str, data: Data) -> bytes:
    """A PDF. Text travels as data, so that none becomes markup."""
    return _compiled(template, data, "pdf")


def photograph(pdf: bytes) -> bytes:
    """A PDF's first page as a PNG, with one pixel for each point.

    Typst's own PNG turns an SVG after it has made pixels of it, which leaves the edges jagged.
    """
    inputs = {"pdf": pdf.decode("latin-1")}
    return typst.compile(
        _ONE_PAGE, font_paths=_fonts_for(""), format="png", ppi=72, sys_inputs=inputs
    )


def rasterise(svg: str, width: int, height: int, heading: Heading | None = None) -> bytes:
    data: Data = {"svg": svg, "size": (width, height), "heading": heading and heading._asdict()}
    return _compiled("picture", data, "png")


def with_resolution(png: bytes, dots_per_inch: int) -> bytes:
    """Adds the chunk from which a print shop's program learns the picture's true size."""
    per_metre = round(dots_per_inch * _INCHES_IN_A_METRE)
    body = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    chunk = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return png[:_END_OF_HEADER] + chunk + png[_END_OF_HEADER:]


def lacking_letters(text: str) -> str:
    """The letters of a text that no font has, not even one of this machine's."""
    return "" if text.isascii() else _lacking(text, _fonts_for(text))


def _compiled(template: str, data: Data, kind: Literal["pdf", "png"]) -> bytes:
    text = json.dumps(data, ensure_ascii=False)
    made = _compiler(_fonts_for(text)).compile(
        _TEMPLATES / f"{template}.typ",
        root=_TEMPLATES,
        format=kind,
        ppi=72,
        sys_inputs={"data": text},
    )
    assert isinstance(made, bytes)
    return made


def _fonts_for(text: str) -> typst.Fonts:
    """A machine's own fonts would vary the result, so they are a last resort."""
    ours = _fonts(with_the_machines=False)
    return _fonts(with_the_machines=True) if _lacking(text, ours) else ours


def _lacking(text: str, fonts: typst.Fonts) -> str:
    letters = dict.fromkeys(re.findall(r"[^\0-~]", text))
    return "".join(letter for letter in letters if not _can_show(letter, fonts))


@cache
def _can_show(letter: str, fonts: typst.Fonts) -> bool:
    """Typst draws a box for a letter that it lacks, and says so only when asked for PDF/A."""
    try:
        typst.compile(_ONE_LETTER, font_paths=fonts, sys_inputs={"a": letter}, pdf_standards="a-2b")
    except typst.TypstError:
        return False
    return True


@cache
def _fonts(with_the_machines: bool) -> typst.Fonts:
    """Our typefaces come first. Those that Typst brings have Greek and Cyrillic."""
    return typst.Fonts(include_system_fonts=with_the_machines, font_paths=[font_folder()])


@cache
def _compiler(fonts: typst.Fonts) -> typst.Compiler:
    return typst.Compiler(root=_TEMPLATES, font_paths=fonts)
