"""SVG as PNG."""

import struct
import zlib
from functools import cache

import typst

from candlebre.tools.fonts import font_folder

_ONE_PICTURE = b"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let size = sys.inputs.size.split().map(pixels => int(pixels) * 1pt)
#image(bytes(sys.inputs.svg), format: "svg", width: size.at(0), height: size.at(1))
"""
_END_OF_HEADER = 33
_INCHES_IN_A_METRE = 1000 / 25.4


@cache
def typefaces() -> typst.Fonts:
    """Ours, and then typst's own for Greek and Cyrillic. No machine's own fonts change a result."""
    return typst.Fonts(include_system_fonts=False, font_paths=[font_folder()])


def rasterise(svg: str, width: int, height: int) -> bytes:
    inputs = {"svg": svg, "size": f"{width} {height}"}
    return typst.compile(
        _ONE_PICTURE, font_paths=typefaces(), format="png", ppi=72, sys_inputs=inputs
    )


def with_resolution(png: bytes, dots_per_inch: int) -> bytes:
    """Adds the chunk from which a print shop's program learns the picture's true size."""
    per_metre = round(dots_per_inch * _INCHES_IN_A_METRE)
    body = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    chunk = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return png[:_END_OF_HEADER] + chunk + png[_END_OF_HEADER:]
