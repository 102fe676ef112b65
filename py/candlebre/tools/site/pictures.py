"""The icons and the link preview, as PNG."""

from functools import partial

import typst

from candlebre.tools.checkout import Files, cached
from candlebre.tools.fonts import font_folder
from candlebre.ui.pages import brand

_ONE_PICTURE = b"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let size = sys.inputs.size.split().map(pixels => int(pixels) * 1pt)
#image(bytes(sys.inputs.svg), format: "svg", width: size.at(0), height: size.at(1))
"""


def picture_files() -> Files:
    icon, full_bleed = brand.icon_svg(), brand.icon_svg(maskable=True)
    pictures = {
        "icon-192.png": (icon, "192 192"),
        "icon-512.png": (icon, "512 512"),
        "icon-maskable.png": (full_bleed, "512 512"),
        "apple-touch-icon.png": (full_bleed, "180 180"),
        "preview.png": (brand.preview_svg(), "1200 630"),
    }
    return {
        name: cached("picture", {size: svg.encode()}, partial(_rasterise, svg, size))
        for name, (svg, size) in pictures.items()
    }


def _rasterise(svg: str, size: str) -> bytes:
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[font_folder()])
    inputs = {"svg": svg, "size": size}
    return typst.compile(_ONE_PICTURE, font_paths=fonts, format="png", ppi=72, sys_inputs=inputs)
