"""The icons and the link preview, as PNG."""

from functools import partial

from candlebre.tools.checkout import Files, cached
from candlebre.tools.raster import rasterise
from candlebre.tools.site.metadata import PREVIEW, PREVIEW_SIZE
from candlebre.tools.site.pages import art
from candlebre.tools.site_choices import Site


def picture_files(site: Site) -> Files:
    icon, full_bleed = art.icon_svg(site), art.icon_svg(site, maskable=True)
    return {
        "icon-192.png": _png(icon, 192, 192),
        "icon-512.png": _png(icon, 512, 512),
        "icon-maskable.png": _png(full_bleed, 512, 512),
        "apple-touch-icon.png": _png(full_bleed, 180, 180),
        PREVIEW: preview(site),
    }


def preview(site: Site) -> bytes:
    return _png(art.preview_svg(site), *PREVIEW_SIZE)


def _png(svg: str, width: int, height: int) -> bytes:
    inputs = {f"{width} {height}": svg.encode()}
    return cached("picture", inputs, partial(rasterise, svg, width, height))
